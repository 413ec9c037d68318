"""Test images with several lights, which are sums of images with one."""

import math

import numpy as np

from facelight._utils.types import Floats
from facelight.io.colour import linear_to_srgb
from facelight.lighting import Light, to_angles

_APART = math.cos(math.radians(40))
_TRIES = 200


def choose_lights(
    rng: np.random.Generator, directions: Floats, count: int
) -> tuple[list[int], list[Light]] | None:
    """`count` of the directions, at least 40° apart, and their lights, of strength 0.5 to 1.

    None if the directions have no room for that many.
    """
    for _ in range(_TRIES):
        picks = rng.integers(len(directions), size=(20, count))
        cosines = directions[picks] @ directions[picks].swapaxes(1, 2)
        for rows in picks[(np.triu(cosines, 1) <= _APART + 1e-6).all(axis=(1, 2))].tolist():
            return rows, [Light(*to_angles(directions[row]), rng.uniform(0.5, 1)) for row in rows]
    return None


def add(values: list[Floats], lights: list[Light]) -> Floats:
    return np.asarray(sum(light.strength * v for light, v in zip(lights, values, strict=True)))


def photograph(light: Floats) -> np.ndarray:
    """8-bit sRGB, with the 99.5th percentile at 0.9."""
    rank = int(0.995 * (light.size - 1))
    exposure = 0.9 / max(float(np.partition(light.ravel(), rank)[rank]), 1e-20)
    return np.asarray(255 * linear_to_srgb(light * np.float32(exposure)) + 0.5, np.uint8)
