"""What is reported for each face."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from facelight.faces.face import Face
from facelight.io.colour import linear_to_srgb
from facelight.lighting import WHITE, Colour, Lighting, temperature


@dataclass(frozen=True)
class LitFace(Lighting, Face):
    """A `Face` and its `Lighting` in one: `box`, `landmarks`, `lights`, `key` and `ambient`."""

    @classmethod
    def from_face(cls, face: Face, lighting: Lighting) -> LitFace:
        return cls(
            face.box,
            face.landmarks,
            lighting.lights,
            lighting.ambient,
            score=face.score,
            ambient_colour=lighting.ambient_colour,
        )

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        return Face.to_dict(self) | Lighting.to_dict(self)


def summary(lighting: Lighting) -> list[tuple[float, str]]:
    """Each light's share of the face's light and its colour in a word, then the ambient light's.

    Strengths stand in for shares that were not measured. Such a colour has no word.
    """
    is_measured = lighting.ambient_share is not None
    shares = [(x.share or 0) if is_measured else x.strength for x in lighting.lights]
    shares.append(max(1 - sum(shares), 0))
    colours = [*(light.colour for light in lighting.lights), lighting.ambient_colour]
    return list(zip(shares, map(_name, colours), strict=True))


def _name(colour: Colour) -> str:
    return f"{kelvins}K" if (kelvins := temperature(colour)) else as_hex(colour)


def as_hex(colour: Colour) -> str:
    """As #rrggbb at full brightness, or nothing if it was not measured."""
    if colour == WHITE:
        return ""
    return "#" + bytes(round(255 * c) for c in linear_to_srgb(np.divide(colour, max(colour)))).hex()
