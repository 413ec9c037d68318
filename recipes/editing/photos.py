"""The real training photos as portrait crops, with what their landmarks tell of each pixel."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from facelight import Face, estimate_lights
from facelight.faces.alignment import to_points, to_xy
from facelight.io.colour import LUMINANCE, linear_to_srgb
from facelight.io.read import read_photo
from facelight.maps import portrait
from recipes import data, labels
from recipes.heads.photograph import DECODE

_IMAGE = (portrait.SIZE, portrait.SIZE)
_RECORD = np.dtype(
    [
        ("pixels", "u1", (*_IMAGE, 3)),
        ("opacity", "u1", _IMAGE),
        ("skin", "u1", _IMAGE),  # 0 to 255: the face from brow to chin, without its features
        ("features", "?", _IMAGE),  # eyes and the inside of the mouth
        ("beyond", "?", _IMAGE),  # too far out to be the head or the neck
        ("landmarks", "f4", (5, 2)),
        ("collection", "U10"),
    ]
)


@cache
def photos() -> np.ndarray:
    return np.load(data.cached("portrait-photos.npy", _cut_out))


@cache
def _collections() -> dict[str, np.ndarray]:
    names = photos()["collection"]
    rows = {name: np.flatnonzero(names == name) for name in set(names.tolist())}
    return rows | {"even": np.load(data.cached("portrait-photos-even.npy", _find_even))}


def _find_even(path: Path) -> None:
    """The rows that the light network labels as lit from near the camera."""

    def slant(record: np.void) -> float:
        image = np.dstack([record["pixels"], 255 * record["opacity"]])
        (face,) = estimate_lights(image, faces=[record["landmarks"]])
        return sum(light.strength * (1 - light.direction[2]) for light in face.lights)

    np.save(path, np.flatnonzero([slant(record) < 0.09 for record in photos()]))


def random_photo(rng: np.random.Generator, **chances: float) -> tuple[np.void, np.ndarray]:
    """A record and its linear light, from a collection or from the "even" photos of them all."""
    rows = _collections()[rng.choice(list(chances), p=list(chances.values()))]
    record = photos()[rows[rng.integers(len(rows))]]
    return record, cv2.LUT(record["pixels"], DECODE)


def possible_shine(pixels: np.ndarray, skin: np.ndarray, unit: float) -> np.ndarray:
    """The white light by which skin is both brighter and paler than the skin around it."""
    is_skin = skin > 0.5
    usual = np.median(pixels[is_skin][::4], axis=0) if is_skin.any() else 0
    filled = np.where(is_skin[..., None], pixels, np.uint8(usual))
    light, nearby = (
        cv2.LUT(x, DECODE) for x in (filled, cv2.medianBlur(filled, int(0.7 * unit) | 1))
    )
    hue = (nearby[..., 2] / (nearby[..., 0] + 1e-3)).clip(0, 0.9)
    whiter = (light[..., 2] - hue * light[..., 0]) / (1 - hue)
    return 0.8 * np.minimum(whiter, (light - nearby) @ LUMINANCE).clip(0) * skin


def _cut_out(path: Path) -> None:
    labelled = [pair for pair in labels.labelled_photos() if np.isfinite(pair[1]).all()]
    records = np.zeros(len(labelled), _RECORD)
    for record, (file, points) in zip(records, labelled, strict=True):
        photo = read_photo(file)
        face = Face.at(to_points(labels.five_of_68(points)), photo.size)
        crop = portrait.crop(photo, face)
        view = portrait.view(face.alignment).to_local(to_points(points))
        points = to_xy(view) * portrait.SIZE / portrait.SPAN + (portrait.SIZE - 1) / 2
        inner, features = masks(points, _IMAGE, portrait.SIZE / portrait.SPAN)
        across = np.abs(portrait.places().real - view[:17].real.mean())
        record["pixels"] = 255 * linear_to_srgb(crop[..., :3]) + 0.5
        record["opacity"] = crop[..., 3]
        record["skin"] = cv2.GaussianBlur(inner, (0, 0), 1)
        record["features"] = features
        record["beyond"] = across > np.where(portrait.places().imag > 0.8, 1.15, 1.55)
        record["landmarks"] = labels.five_of_68(points)
        record["collection"] = file.relative_to(data.DATA).parts[0]
    np.save(path, records)


def masks(points: np.ndarray, shape: tuple[int, int], unit: float) -> tuple[np.ndarray, np.ndarray]:
    """From 68 landmarks, as 0 or 255: the face without its features, and those features."""

    def filled(*outlines: np.ndarray) -> np.ndarray:
        mask = np.zeros(shape, np.uint8)
        for outline in outlines:
            cv2.fillConvexPoly(mask, cv2.convexHull((outline * 16).astype(np.int32)), 255, shift=4)
        return mask

    features = filled(points[36:42], points[42:48], points[60:68])
    face = filled(np.vstack([points[:17], points[17:27] - (0, 0.4 * unit)]))
    margin = np.ones((round(unit / 10) | 1,) * 2)
    return cv2.erode(face & ~cv2.dilate(features, margin), margin), features
