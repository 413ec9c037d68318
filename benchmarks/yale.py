"""Lights on Yale B, which no shipped model has seen: `python -m benchmarks.yale`."""

import re
from collections.abc import Iterator
from itertools import combinations

import numpy as np
from PIL import Image

from benchmarks import report
from facelight import Light, estimate_lights
from facelight.lighting import angle_between
from facelight.media.colour import linear_to_srgb
from facelight.metrics import score_lights
from recipes import data

Flash = tuple[Light, np.ndarray]


def subjects() -> list[list[Flash]]:
    """Each subject's usable images, with their lights on our axes."""
    people = []
    for folder in sorted((data.DATA / "yale_b").glob("yaleB*")):
        flashes = []
        for path in sorted(folder.glob("*A[+-]*.pgm")):
            azimuth, elevation = map(int, re.findall(r"[+-]\d+", path.stem))
            if (azimuth, elevation) != (95, 0) or int(folder.name[-2:]) < 34:
                flashes.append((Light(-azimuth, elevation), np.asarray(Image.open(path))))
        people.append(flashes)
    return people


def mixtures(count: int, trials: int) -> Iterator[tuple[np.ndarray, list[Light]]]:
    """Sums of `count` images of one subject, as 8-bit sRGB, with lights at least 40° apart."""
    rng, people = np.random.default_rng(count), subjects()
    for trial in range(trials):
        flashes = people[trial % len(people)]
        while True:
            lights, images = zip(
                *(flashes[i] for i in rng.choice(len(flashes), count)), strict=True
            )
            pairs = combinations(lights, 2)
            if all(angle_between(a.direction, b.direction) >= 40 for a, b in pairs):
                break
        light = np.tensordot(rng.uniform(0.5, 1, count), images, 1)
        light *= 0.9 / np.percentile(light, 99.5)
        yield (255 * linear_to_srgb(light)).round().astype(np.uint8), list(lights)


if __name__ == "__main__":
    report.header("Lights", *report.SCORE_COLUMNS)
    for lights_count in (1, 2, 3):
        scores = score_lights(
            (estimate_lights(image, cropped=True)[0].lights, true)
            for image, true in mixtures(lights_count, 1400)
        )
        report.row(lights_count, *report.score_cells(scores))
