"""Directions and angles.

x points to image right, y up and z towards the camera. A direction points towards the light.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from facelight._utils.types import Floats


def to_direction(azimuth: ArrayLike, elevation: ArrayLike) -> Floats:
    """Unit vectors, shape (..., 3), for angles in degrees."""
    az, el = np.radians(np.broadcast_arrays(azimuth, elevation))
    return np.stack([np.sin(az) * np.cos(el), np.sin(el), np.cos(az) * np.cos(el)], axis=-1)


def to_angles(direction: ArrayLike) -> tuple[float, float]:
    """Azimuth and elevation, in degrees, of a vector of any length."""
    x, y, z = np.asarray(direction, dtype=float).tolist()
    return math.degrees(math.atan2(x, z)), math.degrees(math.atan2(y, math.hypot(x, z)))


def angle_between(first: Floats, second: Floats) -> Floats:
    """Degrees between unit vectors, which broadcast along all axes but the last."""
    angles: Floats = np.degrees(np.arccos(np.clip((first * second).sum(axis=-1), -1, 1)))
    return angles


def roll(directions: Floats, axis: ArrayLike) -> Floats:
    """Turn about z, so that x comes to point along `axis`: x + iy in an image, with y down."""
    axis = np.asarray(axis)
    turned = (directions[..., 0] - 1j * directions[..., 1]) * axis / np.abs(axis)
    return np.stack([turned.real, -turned.imag, directions[..., 2]], axis=-1)


def soft_cosine(cosine: Floats, radius: Floats | float) -> Floats:
    """Irradiance from a disc of `radius` radians: the cosine, rounded off where the disc sets."""
    edge = np.maximum(0.85 * np.tan(radius), 1e-3)
    setting = np.clip(cosine + edge, 0, None) ** 2 / (4 * edge)
    return np.where(cosine > edge, cosine, setting)
