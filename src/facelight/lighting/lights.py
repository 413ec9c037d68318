"""Lights, and the lighting that they make together."""

import json
import math
import os
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from facelight._utils.files import write_bytes
from facelight._utils.types import Floats
from facelight.lighting import environment, gltf
from facelight.lighting.geometry import roll, soft_cosine, to_angles

EXPORTS = ("gltf", "hdr", "json", "txt")
SOFT = 10.0  # degrees: a light with at least this radius is called soft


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

    @staticmethod
    def from_dict(fields: dict[str, Any]) -> Lighting:
        """The inverse of `to_dict`."""
        lights = (Light(**{k: float(v) for k, v in light.items()}) for light in fields["lights"])
        return Lighting(tuple(lights), float(fields.get("ambient", 0)))

    @staticmethod
    def from_environment_map(radiance: Floats) -> Lighting:
        """The four brightest lobes of a map like `environment_map`'s. The rest is ambient."""
        directions, softness, weights = environment.decompose(radiance[..., None], np.ones(1))
        total = float(weights[:-3].sum())
        lights = [
            Light(*to_angles(direction), float(weight) / total, float(radius))
            for direction, radius, weight in zip(directions, softness, weights[:-4, 0], strict=True)
            if weight
        ]
        lights.sort(key=lambda light: -light.strength)
        return Lighting(tuple(lights), float(weights[-4, 0]) / total)

    def environment_map(self, height: int = 256) -> Floats:
        """Equirectangular radiance, shape (height, 2 · height).

        The top row is straight up, the middle column faces the camera, and azimuth falls to the
        right, as in Mitsuba. A white matte surface in it is as bright as `shade` says.
        """
        return environment.radiance(self, height)

    def spherical_harmonics(self) -> Floats:
        """The radiance in the real, orthonormal basis 1, y, z, x, xy, yz, 3z² - 1, xz, x² - y²."""
        return environment.harmonics(self)

    def to_gltf(self) -> dict[str, Any]:
        """A glTF 2.0 scene of directional lights and a camera that looks at the origin."""
        return gltf.scene(self)

    def export(self, path: str | os.PathLike[str]) -> None:
        """Write a .gltf scene, an .hdr map, .json, or .txt with the nine harmonics."""
        write_bytes(Path(path), self.encode(Path(path).suffix[1:].lower()))

    def encode(self, kind: str) -> bytes:
        """What `export` writes for an extension, given without its dot."""
        if kind not in EXPORTS:
            raise ValueError(f"lights are exported as {', '.join(EXPORTS)}, not as {kind!r}")
        if kind == "hdr":
            return environment.to_hdr(self.environment_map())
        harmonics = self.spherical_harmonics().round(6).tolist()
        if kind == "txt":
            return "".join(f"{value}\n" for value in harmonics).encode()
        own = Lighting.to_dict(self) | {"spherical_harmonics": harmonics}
        return f"{json.dumps(self.to_gltf() if kind == 'gltf' else own, indent=2)}\n".encode()
