"""Small grey scenes: faces pasted on clutter, then badly lit, cropped and exposed."""

from functools import cache

import cv2
import numpy as np

from facelight.faces.alignment import MIRRORED, Alignment, to_points, to_xy
from recipes.finder import clutter, sprites
from recipes.finder.masks import wear_mask, wear_sunglasses
from recipes.finder.pasting import blend, blobs, choose, random_blob, random_turn, warp

_RAMP = np.arange(256, dtype=np.float32) / 255


def backdrop(rng: np.random.Generator, size: int) -> np.ndarray:
    spot = rng.uniform(40, clutter.SIZE - 40, 2) @ (1, 1j)
    view = Alignment(spot, rng.uniform(0.4, 1.8) * random_turn(rng, 0.5))
    return view.crop(choose(rng, clutter.pictures()), size, size, cv2.BORDER_REFLECT)


def paste_face(
    rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment, *, hard: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """The canvas with a random face at `alignment`, and the face's landmarks (NaN if unknown).

    `hard` stretches faces, covers some, and shows more that the labeller missed, mostly profiles.
    """
    is_real = rng.random() < 0.68
    sprite = choose(rng, sprites.real() if is_real else sprites.rendered())
    if hard and is_real and rng.random() < 0.12:
        sprite = choose(rng, _unlabelled())
        alignment = Alignment(alignment.to_image(complex(rng.normal(0, 0.2))), alignment.axis)
    grey, landmarks = sprite["grey"], sprite["landmarks"]
    alpha = cv2.min(sprite["alpha"], choose(rng, blobs())) if is_real else sprite["alpha"]
    if is_real and rng.random() < 0.18:
        grey = cv2.multiply(grey, _shading_for(rng, landmarks), scale=1 / 215)
    if hard and np.isfinite(landmarks[2]) and rng.random() < 0.17:
        grey = wear_mask(rng, grey, landmarks[2], backdrop(rng, sprites.SIZE))
    elif hard and np.isfinite(landmarks[2]) and rng.random() < 0.15:
        grey = wear_sunglasses(rng, grey, landmarks[:2], backdrop(rng, sprites.SIZE))
    both = cv2.merge([grey, alpha])
    if rng.random() < 0.5:
        both, landmarks = cv2.flip(both, 1), -landmarks[MIRRORED].conj()
    if hard:
        both, landmarks = _stretch(rng, both, landmarks)
    source = sprites.FRAME
    if alignment.unit < 0.55 * sprites.UNIT or rng.random() < 0.1:
        both = cv2.resize(both, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        source = source.scaled(0.5)
    both = warp(both, source, alignment, len(canvas))
    canvas = blend(canvas, *cv2.split(both))
    if rng.random() < 0.1:  # a hand or a microphone
        spot = alignment.to_image(rng.uniform(0.7, 1.2) * random_turn(rng, 0))
        canvas = paste_patch(rng, canvas, Alignment(spot, alignment.axis * rng.uniform(0.15, 0.3)))
    return canvas, alignment.to_image(landmarks)


@cache
def _unlabelled() -> np.ndarray:
    return sprites.real()[np.isnan(sprites.real()["landmarks"][:, 0])]


def _stretch(
    rng: np.random.Generator, sprite: np.ndarray, landmarks: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    linear = np.eye(2) + rng.normal(0, [[0.08, 0.05], [0.03, 0.04]])
    middle = np.full(2, sprites.FRAME.centre.real)
    matrix = np.column_stack([linear, middle - linear @ middle])
    return cv2.warpAffine(sprite, matrix, sprite.shape[:2]), to_points(to_xy(landmarks) @ linear.T)


def cast_shadow(rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Darken one side of a line near the middle of `alignment`, often to black."""
    steps = np.arange(len(canvas), dtype=np.float32)
    across = rng.choice([1, -1]) * random_turn(rng, 0.85) / alignment.axis
    distance = steps * across.real - steps[:, None] * across.imag - (alignment.centre * across).real
    light = (0.5 + (distance + rng.normal(0.05, 0.13)) / rng.uniform(0.03, 0.6)).clip(0, 1)
    return (canvas * np.maximum(light, rng.uniform(-0.3, 0.3))).astype(np.uint8)


def _shading_for(rng: np.random.Generator, landmarks: np.ndarray) -> np.ndarray:
    """The shading of a rendered head that is turned much the same way."""
    heads = sprites.rendered()
    choices = rng.integers(len(heads), size=16)
    return heads["shading"][choices[np.argmin(abs(heads["landmarks"][choices, 2] - landmarks[2]))]]


def paste_patch(rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Paste clutter as if it were a face, so that a pasted edge gives nothing away."""
    return blend(canvas, backdrop(rng, len(canvas)), random_blob(rng, alignment, len(canvas)))


def surround(rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Paste what the canvas shows at `alignment` on other clutter."""
    return blend(backdrop(rng, len(canvas)), canvas, random_blob(rng, alignment, len(canvas)))


def cut_off(rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Blank what lies beyond the edges of a tightly cropped picture of `alignment`."""
    kind = rng.random()
    low, high = (0.8, 1.15) if kind < 0.4 else (1.2, 1.8) if kind < 0.7 else (0.7, 4)
    left, right, top, bottom = rng.uniform(low, high, 4)
    corners = np.array(
        [-left - 1j * top, right - 1j * top, right + 1j * bottom, 1j * bottom - left]
    )
    corners = alignment.to_image(corners * np.exp(1j * rng.normal(0, 0.05)))
    inside = np.zeros_like(canvas)
    polygon = (16 * corners).view(float).reshape(4, 2).astype(np.int32)
    cv2.fillConvexPoly(inside, polygon, 255, cv2.LINE_AA, shift=4)
    return blend(
        np.full_like(canvas, 0 if rng.random() < 0.85 else rng.integers(256)), canvas, inside
    )


def degrade(rng: np.random.Generator, canvas: np.ndarray) -> np.ndarray:
    """Blur, noise, and exposure from nearly black to blown out."""
    if rng.random() < 0.2:
        canvas = cv2.GaussianBlur(canvas, (0, 0), rng.uniform(0.4, 1.1))
    kind = rng.random()
    gain = 0.08 ** rng.random() if kind < 0.15 else rng.uniform(1.2, 2.1) if kind < 0.27 else 1
    power = rng.uniform(1.5, 2.6) if kind > 0.87 else np.exp(rng.normal(0, 0.25))
    light = cv2.LUT(canvas, (255 * gain * _RAMP**power).astype(np.float32))
    if rng.random() < 0.3:
        light += rng.standard_normal(light.shape, np.float32) * (5 * gain * rng.random() ** 2 + 0.3)
    return cv2.convertScaleAbs(cv2.max(light, 0))
