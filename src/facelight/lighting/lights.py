"""Lights, and the lighting that they make together."""

import json
import math
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from facelight._utils.files import write_bytes
from facelight._utils.types import Floats
from facelight.lighting import environment, gltf
from facelight.lighting.colours import LUMINANCE, WHITE, Colour, as_colour, temperature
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
        Its part of all light, measured on a surface that faces it.
    softness
        Its angular radius in degrees.
    uncertainty
        The radius in degrees that holds the true direction four times in five.
    colour
        Linear sRGB as the photo shows it, after white balance. It is scaled to a luminance of 1.
    share
        Its share of the light that the face gets, or None where that was not measured.
    """

    azimuth: float
    elevation: float
    strength: float = 1.0
    softness: float = 0.0
    uncertainty: float = 0.0
    colour: Colour = WHITE
    share: float | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", as_colour(self.colour))

    @property
    def temperature(self) -> int | None:
        """The colour in kelvins. None if it is green, pink or vivid, or was not measured."""
        return temperature(self.colour)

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

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        return {
            "azimuth": round(self.azimuth, 1),
            "elevation": round(self.elevation, 1),
            "strength": round(self.strength, 3),
            "softness": round(self.softness, 1),
            "uncertainty": round(self.uncertainty, 1),
            "share": self.share and round(self.share, 3),
            "colour": _rounded(self.colour),
        }

    @staticmethod
    def from_dict(fields: dict[str, Any]) -> Light:
        """The inverse of `to_dict`."""
        numbers = dict(fields)
        colour, share = numbers.pop("colour", None) or WHITE, numbers.pop("share", None)
        angles = {name: float(value) for name, value in numbers.items()}
        return Light(**angles, colour=colour, share=None if share is None else float(share))


@dataclass(frozen=True)
class Lighting:
    """The lights on one face, the key light first. Their strengths and `ambient` sum to 1."""

    lights: tuple[Light, ...]
    ambient: float
    ambient_colour: Colour = field(default=WHITE, kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "ambient_colour", as_colour(self.ambient_colour))

    @property
    def key(self) -> Light | None:
        """The first light, or None in flat light."""
        return self.lights[0] if self.lights else None

    @property
    def ambient_share(self) -> float | None:
        """What the lights' shares leave of 1, or None where they were not measured."""
        shares = [light.share for light in self.lights if light.share is not None]
        return max(1 - math.fsum(shares), 0) if len(shares) == len(self.lights) else None

    @property
    def ambient_temperature(self) -> int | None:
        return temperature(self.ambient_colour)

    def rolled(self, axis: complex) -> Lighting:
        """From an upright crop to its photo, in which the crop's x axis points along `axis`."""
        lights = []
        for light in self.lights:
            azimuth, elevation = to_angles(roll(light.direction, axis))
            lights.append(replace(light, azimuth=azimuth, elevation=elevation))
        return Lighting(tuple(lights), self.ambient, ambient_colour=self.ambient_colour)

    def shade(self, normals: Floats, *, colour: bool = False) -> Floats:
        """The linear brightness of a white matte surface with these unit normals, (..., 3).

        With `colour`, the result has a last axis of red, green and blue.
        """
        layers: list[Floats] = [np.ones(normals.shape[:-1])]
        for light in self.lights:
            layers.append(soft_cosine(normals @ light.direction, math.radians(light.softness)))
        return self._mixed(layers, colour)

    def _mixed(self, layers: list[Floats], colour: bool) -> Floats:
        """The sum of what the ambient light and each light would give at a strength of 1."""
        weights = np.array([self.ambient, *(light.strength for light in self.lights)], float)
        if colour:
            weights = weights[:, None] * [self.ambient_colour, *(x.colour for x in self.lights)]
        return np.asarray(np.stack(layers, axis=-1) @ weights)

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints. The rounded strengths and ambient still sum to 1."""
        lights, share = [light.to_dict() for light in self.lights], self.ambient_share
        return {
            "lights": lights,
            "ambient": max(0.0, round(1.0 - sum(light["strength"] for light in lights), 3)),
            "ambient_share": share and round(share, 3),
            "ambient_colour": _rounded(self.ambient_colour),
        }

    @staticmethod
    def from_dict(fields: dict[str, Any]) -> Lighting:
        """The inverse of `to_dict`."""
        return Lighting(
            tuple(map(Light.from_dict, fields["lights"])),
            float(fields.get("ambient", 0)),
            ambient_colour=fields.get("ambient_colour") or WHITE,
        )

    @staticmethod
    def from_environment_map(radiance: Floats) -> Lighting:
        """The four brightest lobes of a map like `environment_map`'s. The rest is ambient.

        They are in the order of the light that they would give a ball, as the camera sees it.
        """
        luminance = LUMINANCE if radiance.ndim == 3 else np.ones(1)
        directions, softness, weights = environment.decompose(np.atleast_3d(radiance), luminance)
        rgb = np.broadcast_to(weights[:-3], (len(directions) + 1, 3))  # the lobes and the even sky
        *parts, ambient = (weights[:-3] @ luminance / (weights[:-3] @ luminance).sum()).tolist()
        lights = [
            Light(*to_angles(direction), part, float(radius), colour=as_colour(colour))
            for direction, radius, part, colour in zip(
                directions, softness, parts, rgb, strict=False
            )
            if part
        ]
        lights.sort(key=lambda light: -light.strength * (1 + light.direction[2]) ** 2)
        sky = as_colour(rgb[-1]) if ambient > 0 else WHITE
        return Lighting(tuple(lights), ambient, ambient_colour=sky)

    def environment_map(self, height: int = 256, *, colour: bool = False) -> Floats:
        """Equirectangular radiance, shape (height, 2 · height), and with `colour` 3 channels.

        The top row is straight up, the middle column faces the camera, and azimuth falls to the
        right, as in Mitsuba. A white matte surface in it is as bright as `shade` says.
        """
        return self._mixed(environment.radiances(self.lights, height), colour).astype(np.float32)

    def spherical_harmonics(self, *, colour: bool = False) -> Floats:
        """The radiance in the real, orthonormal basis 1, y, z, x, xy, yz, 3z² - 1, xz, x² - y².

        Its shape is (9,), or with `colour` (9, 3).
        """
        return self._mixed(environment.harmonics(self.lights), colour)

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
            return environment.to_hdr(self.environment_map(colour=True))
        harmonics = self.spherical_harmonics().round(6).tolist()
        if kind == "txt":
            return "".join(f"{value}\n" for value in harmonics).encode()
        own = Lighting.to_dict(self) | {
            "spherical_harmonics": harmonics,
            "spherical_harmonics_rgb": self.spherical_harmonics(colour=True).round(6).tolist(),
        }
        return f"{json.dumps(self.to_gltf() if kind == 'gltf' else own, indent=2)}\n".encode()


def _rounded(colour: Colour) -> list[float]:
    return [round(channel, 3) for channel in colour]
