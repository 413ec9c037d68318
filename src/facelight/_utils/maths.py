"""Small maths."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from facelight._utils.types import Floats


def smoothstep(low: float, high: float, x: ArrayLike) -> Floats:
    """From 0 at `low` to 1 at `high`, without corners."""
    t = np.clip((np.asarray(x) - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def weighted(values: Floats, weights: Floats) -> Floats:
    """Each channel of an image times one map. Broadcasting would take four times as long."""
    channels = values.size // weights.size
    return np.asarray(values * cv2.merge([weights] * channels).reshape(values.shape))


def brightest(light: Floats) -> Floats:
    """Each pixel's largest channel."""
    return np.asarray(np.maximum.reduce(cv2.split(light)))


def halved(values: Floats) -> Floats:
    return np.asarray(cv2.resize(values, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))


def shrunk(square: Floats, size: int) -> Floats:
    return np.asarray(cv2.resize(square, (size, size), interpolation=cv2.INTER_AREA))


def resized(square: Floats, size: int) -> Floats:
    """For enlarging, or for shrinking by up to half."""
    return np.asarray(cv2.resize(square, (size, size)))


def zoom(factor: float) -> Floats:
    """The 3 × 3 matrix that takes pixels to their places in an image resized by `factor`."""
    shift = (factor - 1) / 2
    return np.array([[factor, 0, shift], [0, factor, shift], [0, 0, 1]])
