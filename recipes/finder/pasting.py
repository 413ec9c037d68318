"""Pasting sprites on grey canvases."""

from functools import cache

import cv2
import numpy as np

from facelight.faces.alignment import Alignment
from recipes.finder import sprites
from recipes.heads.skin import noise


def warp(image: np.ndarray, source: Alignment, target: Alignment, size: int) -> np.ndarray:
    """The image as a `size` canvas shows it when `source` lands on `target`."""
    middle = source.to_image(target.to_local((size - 1) / 2 * (1 + 1j)))
    return Alignment(middle, source.axis / target.axis).crop(image, size, size)


def blend(canvas: np.ndarray, top: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    weight = alpha.astype(np.float32)
    return cv2.blendLinear(top, canvas, weight, 255 - weight)


def choose(rng: np.random.Generator, items: list | np.ndarray) -> np.ndarray:
    return items[rng.integers(len(items))]


def random_turn(rng: np.random.Generator, upright: float) -> complex:
    """A roll that is small with the chance `upright`, and otherwise anything."""
    return np.exp(1j * (rng.normal(0, 0.25) if rng.random() < upright else rng.uniform(0, 6.283)))


@cache
def blobs() -> list[np.ndarray]:
    """Irregular masks that hold at least a face."""
    rng = np.random.default_rng(4)
    steps = np.linspace(-sprites.SPAN / 2, sprites.SPAN / 2, sprites.SIZE)
    radius = np.hypot(1.1 * steps, steps[:, None])
    edges = [
        rng.uniform(1.5, 2.9) + 0.15 * noise(rng, 8, sprites.SIZE) - radius for _ in range(300)
    ]
    return [(255 * (edge / rng.uniform(0.05, 0.5)).clip(0, 1)).astype("u1") for edge in edges]


def random_blob(rng: np.random.Generator, alignment: Alignment, size: int) -> np.ndarray:
    return warp(choose(rng, blobs()), sprites.FRAME, alignment, size)
