"""Recognition on Yale B: `python -m benchmarks.recognition`."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import cv2
import dlib
import numpy as np

from benchmarks import report, yale
from benchmarks.yale import CROPS
from facelight import even_light, normalize
from facelight.io.colour import linear_to_srgb
from facelight.recognition.normalize import METHODS

_SUBSETS = (12, 25, 50, 77)  # degrees off axis
_COLUMNS = "To 12°", "To 25°", "To 50°", "To 77°", "Beyond", "All"
Describe = Callable[[np.ndarray, int], np.ndarray]


def rank_1(name: str, describe: Describe, every: int = 1) -> None:
    """Each probe goes to the front-lit image whose description is nearest."""
    people = yale.subjects()
    gallery = np.array([describe(flashes[0][1], number) for number, flashes in enumerate(people)])
    subsets, hits = [], []
    for number, flashes in enumerate(people):
        for light, image in flashes[1 + number % every :: every]:
            likeness = gallery @ describe(image, number) - np.square(gallery).sum(axis=1) / 2
            subsets.append(
                np.searchsorted(_SUBSETS, np.degrees(np.arccos(light.direction[2])) - 0.01)
            )
            hits.append(likeness.argmax() == number)
    shares = np.bincount(subsets, hits) / np.bincount(subsets)
    report.row(name, *(f"{share:.1%}" for share in (*shares, np.mean(hits))))


def correlating(change: Describe) -> Describe:
    def describe(image: np.ndarray, subject: int) -> np.ndarray:
        values = change(image, subject).ravel().astype(np.float32)
        values -= values.mean()
        return values / (np.linalg.norm(values) or 1)

    return describe


def classical() -> None:
    report.header("Method", *_COLUMNS)
    rank_1("None", correlating(lambda image, _: image))
    for method in METHODS:
        change = partial(normalize, method=method, **CROPS)
        rank_1(f"`{method}`", correlating(lambda image, _, change=change: change(image)))
    rank_1("Equation 15", correlating(yale.compensated))
    rank_1("`even`", correlating(lambda image, _: even_light(image, **CROPS)))


def modern() -> None:
    """dlib's ResNet, in sRGB. All crops get one alignment, so that it cannot give anyone away."""
    models = Path(find_spec("face_recognition_models").origin).with_name("models")
    network = dlib.face_recognition_model_v1(
        str(models / "dlib_face_recognition_resnet_model_v1.dat")
    )
    marker = dlib.shape_predictor(str(models / "shape_predictor_5_face_landmarks.dat"))

    def as_photo(image: np.ndarray) -> np.ndarray:
        grey = cv2.convertScaleAbs(
            linear_to_srgb(image * (0.8 / np.percentile(image, 99))), alpha=255
        )
        return cv2.cvtColor(np.pad(grey, 60), cv2.COLOR_GRAY2RGB)

    box = dlib.rectangle(45, 70, 243, 268)
    marks = [marker(as_photo(flashes[0][1]), box).parts() for flashes in yale.subjects()]
    usual = np.mean([[(point.x, point.y) for point in five] for five in marks], axis=0).round()
    shape = dlib.full_object_detection(box, [dlib.point(int(x), int(y)) for x, y in usual])

    def describe(image: np.ndarray, _subject: int) -> np.ndarray:
        return np.array(network.compute_face_descriptor(as_photo(image), shape))

    report.header("dlib's ResNet", *_COLUMNS)
    rank_1("As taken", describe, every=3)
    even = partial(even_light, **CROPS)
    rank_1("After `even`", lambda i, n: describe(even(i / np.float32(255)), n), every=3)


if __name__ == "__main__":
    classical()
    modern()
