"""What is reported for each face."""

from dataclasses import dataclass
from typing import Any

from facelight.faces.face import Face
from facelight.io.colour import to_hex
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

    Strengths stand in for shares that were not measured. Light in a grey photo has no such word.
    """
    shares = [x.strength if x.share is None else x.share for x in lighting.lights]
    shares.append(max(1 - sum(shares), 0))
    colours = [*(light.colour for light in lighting.lights), lighting.ambient_colour]
    names = [""] * len(colours) if set(colours) == {WHITE} else map(_name, colours)
    return list(zip(shares, names, strict=True))


def _name(colour: Colour) -> str:
    return f"{kelvins}K" if (kelvins := temperature(colour)) else to_hex(colour)
