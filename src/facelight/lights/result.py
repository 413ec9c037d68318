"""What is reported for each face."""

from dataclasses import dataclass
from typing import Any

from facelight.faces.face import Face
from facelight.lighting import Lighting


@dataclass(frozen=True)
class LitFace(Lighting, Face):
    """A `Face` and its `Lighting` in one: `box`, `landmarks`, `lights`, `key` and `ambient`."""

    @classmethod
    def from_face(cls, face: Face, lighting: Lighting) -> LitFace:
        return cls(face.box, face.landmarks, lighting.lights, lighting.ambient)

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        return Face.to_dict(self) | Lighting.to_dict(self)
