"""Lights on Yale B, which no shipped model has seen: `python -m benchmarks.yale`."""

from collections.abc import Callable
from functools import cache
from itertools import groupby

import numpy as np
from PIL import Image

from benchmarks import report
from facelight import ClassModel, Light, even_light
from facelight.metrics import evaluate, normalised_correlation
from facelight.papers.class_model.folder import read_dataset
from recipes import data

YALE = data.DATA / "yale_b"
CROPS = {"cropped": True, "linear": True}
Flash = tuple[Light, np.ndarray]


@cache
def subjects() -> list[list[Flash]]:
    """Each subject's usable images with their lights, the front-lit one first."""
    labels = sorted(read_dataset(YALE, **CROPS).labels, key=lambda one: (one.subject, -one.depth))
    return [
        [(Light(one.azimuth, one.elevation), np.asarray(Image.open(one.path))) for one in own]
        for _, own in groupby(labels, lambda one: one.subject)
    ]


@cache
def model_without(half: int) -> ClassModel:
    """A class model of the 14 subjects whose numbers are not even (0) or not odd (1)."""
    return ClassModel.fit(sorted(YALE.iterdir())[1 - half :: 2], method="mean", **CROPS)


def compensated(image: np.ndarray, subject: int) -> np.ndarray:
    """Equation 15, by a model that has not seen the subject."""
    return even_light(image, model=model_without(subject % 2), **CROPS)


def evening(even: Callable[[np.ndarray, int], np.ndarray]) -> float:
    """The mean correlation of `even(image, subject)` with the subject's front-lit image."""
    return np.mean(
        [
            normalised_correlation(even(image, subject), front)
            for subject, ((_, front), *others) in enumerate(subjects())
            for _, image in others
        ]
    )


if __name__ == "__main__":
    report.header("Lights", *report.SCORE_COLUMNS)
    for count, scores in (
        evaluate(YALE, method="shipped", trials=50, **CROPS).scores["shipped"].items()
    ):
        report.row(count, *report.score_cells(scores))
