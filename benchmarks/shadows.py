"""Evening out real photos, in colour: `python -m benchmarks.shadows`."""

from collections.abc import Callable
from functools import cache

import cv2
import numpy as np
from PIL import Image

from benchmarks import report
from facelight import Face, even_light, find_faces
from facelight._utils.maths import smoothstep
from facelight.io.colour import linear_to_srgb, srgb_to_linear
from recipes import data

COLUMNS = "Shadow pairs", "Their complexion", "Half shaded", "Evenly lit"
Edit = Callable[..., np.ndarray]  # of an image and `faces`
Sitting = tuple[np.ndarray, Face]


def places(pixels: np.ndarray, face: Face) -> np.ndarray:
    rows, columns = np.indices(pixels.shape[:2])
    return face.alignment.to_local(columns + 1j * rows)


def lab(pixels: np.ndarray, face: Face) -> np.ndarray:
    """The colours of the inner face, after a slight blur."""
    smooth = cv2.GaussianBlur(pixels / np.float32(255), (0, 0), 0.03 * face.alignment.unit)
    local = places(pixels, face)
    return cv2.cvtColor(smooth, cv2.COLOR_RGB2Lab)[np.hypot(local.real / 0.75, local.imag) < 1]


def delta_e(first: np.ndarray, second: np.ndarray, face: Face) -> float:
    return float(np.linalg.norm(lab(first, face) - lab(second, face), axis=1).mean())


def sitting(image: Image.Image) -> Sitting:
    pixels = np.asarray(image.convert("RGB"))
    return pixels, find_faces(pixels)[0]


@cache
def _pairs() -> list[tuple[np.ndarray, np.ndarray, Face]]:
    """With a cast shadow, without it, and the face."""
    folder = data.DATA / "shadow_pairs"
    return [
        (np.asarray(Image.open(a).convert("RGB")), *sitting(Image.open(b)))
        for a, b in zip(*(sorted((folder / k).iterdir()) for k in ("shaded", "free")), strict=True)
    ]


@cache
def _studio() -> list[Sitting]:
    return [sitting(Image.open(path).reduce(2)) for path in data.files("london", set_aside=True)]


def half_shaded(pixels: np.ndarray, face: Face, number: int) -> np.ndarray:
    """Two and a half stops less on one side of a line through the face."""
    across = (places(pixels, face) * np.exp(2.4j * number)).real
    light = srgb_to_linear(pixels / 255) * (1 - 0.82 * smoothstep(-0.08, 0.08, across))[..., None]
    return (255 * linear_to_srgb(light)).round().astype(np.uint8)


def scores(even: Edit) -> list[float]:
    """The mean ΔE for each of COLUMNS."""
    apart, complexion, shaded, moved = [], [], [], []
    for with_shadow, without, face in _pairs():
        first, second = (even(image, faces=face) for image in (with_shadow, without))
        apart.append(delta_e(first, second, face))
        medians = (np.median(lab(image, face), axis=0) for image in (first, without))
        complexion.append(np.linalg.norm(np.subtract(*medians)))
    for number, (pixels, face) in enumerate(_studio()):
        shaded.append(delta_e(even(half_shaded(pixels, face, number), faces=face), pixels, face))
        moved.append(delta_e(even(pixels, faces=face), pixels, face))
    return [float(np.mean(values)) for values in (apart, complexion, shaded, moved)]


if __name__ == "__main__":
    report.header("Evening, ΔE", *COLUMNS)
    for name, edit in (("None", lambda image, **_: image), ("`network`", even_light)):
        report.row(name, *(f"{score:.1f}" for score in scores(edit)))
