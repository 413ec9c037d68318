"""Lights and their angles.

x points to image right, y up and z towards the camera. A direction points towards the light.
"""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]

SOFT = 10.0  # degrees: a light with at least this radius is called soft


def to_direction(azimuth: ArrayLike, elevation: ArrayLike) -> Floats:
    """Unit vectors, shape (..., 3), for angles in degrees."""
    az, el = np.broadcast_arrays(np.radians(azimuth), np.radians(elevation))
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
    turned = (directions[..., 0] - 1j * directions[..., 1]) * axis / np.abs(axis)
    return np.stack([turned.real, -turned.imag, directions[..., 2]], axis=-1)


def smoothstep(low: float, high: float, x: Floats) -> Floats:
    """From 0 at `low` to 1 at `high`, without corners."""
    t = np.clip((x - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def soft_cosine(cosine: Floats, radius: Floats | float) -> Floats:
    """Irradiance from a disc of `radius` radians: the cosine, rounded off where the disc sets."""
    edge = np.maximum(0.85 * np.tan(radius), 1e-3)
    setting = np.clip(cosine + edge, 0, None) ** 2 / (4 * edge)
    return np.where(cosine > edge, cosine, setting)


@dataclass(frozen=True)
class Light:
    """One distant light.

    Attributes
    ----------
    azimuth
        Degrees: 0 at the camera, positive to image right, beyond ±90 behind the face.
    elevation
        Degrees, positive up.
    strength
        Its share of all light, measured on a surface that faces it.
    softness
        Its angular radius in degrees.
    uncertainty
        The radius in degrees that holds the true direction four times in five.
    """

    azimuth: float
    elevation: float
    strength: float = 1.0
    softness: float = 0.0
    uncertainty: float = 0.0

    @property
    def direction(self) -> Floats:
        """The unit vector towards the light."""
        az, el = math.radians(self.azimuth), math.radians(self.elevation)
        return np.array([math.sin(az) * math.cos(el), math.sin(el), math.cos(az) * math.cos(el)])

    def describe(self) -> str:
        """Where the light is, in plain words. Left and right are the image's.

        >>> Light(-40.2, 25).describe()
        '40° to the left, 25° up'
        """
        azimuth, elevation = round(self.azimuth), round(self.elevation)
        words = []
        if azimuth:
            words.append(f"{abs(azimuth)}° to the {'left' if azimuth < 0 else 'right'}")
        if elevation:
            words.append(f"{abs(elevation)}° {'down' if elevation < 0 else 'up'}")
        if abs(azimuth) > 90:
            words.append("from behind")
        return ", ".join(words) or "at the camera"


@dataclass(frozen=True)
class Lighting:
    """The lights on one face, strongest first. Their strengths and `ambient` sum to 1."""

    lights: tuple[Light, ...]
    ambient: float

    @property
    def key(self) -> Light | None:
        """The strongest light, or None in flat light."""
        return self.lights[0] if self.lights else None

    def rolled(self, axis: complex) -> Lighting:
        """From an upright crop to its photo, in which the crop's x axis points along `axis`."""
        lights = []
        for light in self.lights:
            azimuth, elevation = to_angles(roll(light.direction, axis))
            lights.append(replace(light, azimuth=azimuth, elevation=elevation))
        return Lighting(tuple(lights), self.ambient)

    def shade(self, normals: Floats) -> Floats:
        """The linear brightness of a white matte surface with these unit normals, (..., 3)."""
        total = np.full(normals.shape[:-1], self.ambient, dtype=float)
        for light in self.lights:
            radius = math.radians(light.softness)
            total += light.strength * soft_cosine(normals @ light.direction, radius)
        return total

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints. The rounded shares still sum to 1."""
        lights = [
            {name: round(value, 3 if name == "strength" else 1) for name, value in fields.items()}
            for fields in map(asdict, self.lights)
        ]
        ambient = round(1.0 - sum(light["strength"] for light in lights), 3)
        return {"lights": lights, "ambient": max(0.0, ambient)}
