"""The lighting scores of ISO/IEC 29794-5, by the formulas of OFIQ 1.0.3 and with our own masks."""

import math
from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats
from facelight.check.finding import Mask
from facelight.faces.alignment import Alignment, Points, to_xy
from facelight.faces.crop import is_grey, light_patch
from facelight.faces.face import Face
from facelight.io.analysis import AnalysisImage
from facelight.io.colour import LUMINANCE, linear_to_srgb, srgb_to_linear
from facelight.maps import faults, portrait
from facelight.maps.head import FaceMaps

_SIZE = 616
_LANDMARKS = np.array([251 + 272j, 364 + 272j, 308 + 336j, 262 + 402j, 355 + 402j])
# The left half of the mean outline from brows to chin, which stands in for 98 landmarks.
_HULL_X = np.array([250, 225, 207, 174, 176, 183, 204, 234, 270, 307])
_HULL_Y = np.array([226, 226, 235, 281, 325, 372, 433, 464, 482, 489])
_TO_XYZ = np.array(
    [[0.43605, 0.38508, 0.14309], [0.22249, 0.71689, 0.06062], [0.01393, 0.09710, 0.71419]]
) / np.array([[0.964221], [1], [0.825211]])
_KAPPA = 24289 / 27  # as in OFIQ; the CIE has 24389 / 27


def _sigmoid(x: float, middle: float, width: float) -> float:
    return 1 / (1 + math.exp((middle - x) / width))


_FORMULAS: dict[str, Callable[[float], float]] = {
    "BackgroundUniformity": lambda g: 190 * (1 - _sigmoid(g, 10, 100)),
    "IlluminationUniformity": lambda d: 100 * d**0.3,
    "LuminanceMean": lambda m: 100 * _sigmoid(m, 0.2, 0.05) * (1 - _sigmoid(m, 0.8, 0.05)),
    "LuminanceVariance": lambda v: 100 * math.sin(math.pi * 60 * v / (60 * v + 1)),
    "UnderExposurePrevention": lambda u: 120 * (0.832 - _sigmoid(u, 0.92, 0.05)),
    "OverExposurePrevention": lambda o: 1 / (o + 0.01),
    "DynamicRange": lambda h: 12.5 * h,
    "NaturalColour": lambda d: 200 * (1 - _sigmoid(d, 0, 10)),
}
NAMES = tuple(_FORMULAS)


def score(name: str, raw: float) -> int:
    """From 0 to 100; higher is better.

    >>> score("DynamicRange", 6.91)
    86
    """
    return min(max(math.floor(_FORMULAS[name](raw) + 0.5), 0), 100)


def scores(photo: AnalysisImage, face: Face, cover: Floats) -> dict[str, int | None]:
    """None for a score whose region is empty. `cover` is the map of the fault network."""
    raw = raw_values(photo, face, cover)
    return {name: score(name, raw[name]) if name in raw else None for name in NAMES}


def raw_values(photo: AnalysisImage, face: Face, cover: Floats) -> dict[str, float]:
    step, origin = np.polyfit(_LANDMARKS, face.points, 1)
    to_image = np.array([[step.real, -step.imag, origin.real], [step.imag, step.real, origin.imag]])
    patch = light_patch(photo, to_image, (_SIZE, _SIZE))
    light = patch[..., :3].clip(0, 1) * patch[..., 3:]
    levels = np.floor(255 * (light @ LUMINANCE) + 0.5).astype(np.uint8)
    view = Alignment((face.alignment.centre - origin) / step, face.alignment.axis / step)

    def aligned(values: Floats, span: float) -> Floats:
        to_aligned, size = view.crop_to_image(len(values), span), (_SIZE, _SIZE)
        return np.asarray(cv2.warpAffine(values, to_aligned, size, borderMode=cv2.BORDER_REPLICATE))

    person = aligned(FaceMaps.from_photo(photo, [face], 0).masks[..., 0].copy(), portrait.SPAN)
    hull = np.c_[np.r_[_HULL_X, _SIZE - 1 - _HULL_X[::-1]], np.r_[_HULL_Y, _HULL_Y[::-1]]]
    points = (face.points - origin) / step
    hull[:, 0] -= round(points[2].real - _LANDMARKS[2].real)  # away from the nose of a turned face
    region = cv2.fillConvexPoly(np.zeros_like(levels), hull, 1) > 0
    return (
        _of_face(levels[region])
        | _of_exposure(levels[region & (aligned(cover, faults.SPAN) < 0.5)])
        | _of_cheeks(light, levels, region, points)
        | _of_background(levels, (person < 0.5) & (patch[..., 3] > 0))
    )


def _histogram(levels: NDArray[np.uint8]) -> Floats:
    return np.bincount(levels.ravel(), minlength=256) / levels.size


def _of_face(levels: NDArray[np.uint8]) -> dict[str, float]:
    shares = (histogram := _histogram(levels))[histogram > 0]
    return {
        "LuminanceMean": float(levels.mean() / 255),
        "LuminanceVariance": float(levels.var() / 255**2),
        "DynamicRange": float(-shares @ np.log2(shares)),
    }


def _of_exposure(levels: NDArray[np.uint8]) -> dict[str, float]:
    if not levels.size:
        return {}
    under, over = float(np.mean(levels <= 25)), float(np.mean(levels >= 247))
    return {"UnderExposurePrevention": under, "OverExposurePrevention": over}


def _of_cheeks(
    light: Floats, levels: NDArray[np.uint8], region: Mask, points: Points
) -> dict[str, float]:
    (left, top_left), (right, top_right) = to_xy(points[:2]).round().astype(int).tolist()
    side = int(0.3 * abs(points[1] - points[0]))
    drop = int(abs(points[3:].mean() - points[:2].mean()) / 2)
    squares = [
        np.s_[top + drop : top + drop + side, start : start + side]
        for top, start in ((top_left, left), (top_right, right - side))
    ]
    if not all(levels[square].size for square in squares):
        return {}
    histograms = [_histogram(levels[square] * region[square]) for square in squares]
    stored = [linear_to_srgb(light[square]) * region[square][..., None] for square in squares]
    colour = srgb_to_linear(np.mean([x.mean(axis=(0, 1)) for x in stored], axis=0))
    return {
        "IlluminationUniformity": float(np.minimum(*histograms).sum()),
        "NaturalColour": 0 if is_grey(light) else _unnaturalness(colour),
    }


def _unnaturalness(colour: Floats) -> float:
    """The distance in CIELAB from a box of skin colours."""
    xyz = _TO_XYZ @ colour
    x, y, z = np.where(xyz > 216 / 24389, np.cbrt(xyz), (_KAPPA * xyz + 16) / 116).tolist()
    a, b = 500 * (x - y), 200 * (y - z)
    return 100 if min(a, b) < 0 else math.hypot(max(5 - a, a - 25, 0), max(5 - b, b - 35, 0))


def _of_background(levels: NDArray[np.uint8], background: Mask) -> dict[str, float]:
    small, mask = (
        cv2.resize(x[:-210, 62:-62], (354, 292)) for x in (levels, background.view("u1"))
    )
    if not (mask := cv2.erode(mask, np.ones((4, 4), np.uint8))).any():
        return {}
    slopes = (cv2.Scharr(small, cv2.CV_32F, *axis) for axis in ((1, 0), (0, 1)))
    return {"BackgroundUniformity": float(np.hypot(*slopes)[mask > 0].mean())}
