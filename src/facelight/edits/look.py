"""The look of a portrait, which others can be given: its light, exposure and white balance."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.edits.targets import read_lighting
from facelight.errors import ImageError
from facelight.faces.search import faces_to_edit
from facelight.io.colour import LUMINANCE
from facelight.io.radiance import read_radiance
from facelight.io.read import ImageLike, open_image
from facelight.lighting import Lighting
from facelight.lights import balance, network
from facelight.lights.balance import Balance

_MEANT = 1.5, 3.5  # multiples of its doubt, from which an offset is part of a look
_MIDDLE_GREY = 0.18
_BEYOND_WHITE = 7  # how many times more light a burnt-out window or lamp is taken to have
# Normals from which the shadings of two lightings are compared.
_NORMALS = np.array([(x, y, 1) for x in (-1.5, -0.5, 0.5, 1.5) for y in (-0.8, 0, 0.8)])
_NORMALS /= np.linalg.norm(_NORMALS, axis=1, keepdims=True)


@dataclass(frozen=True)
class Look:
    lighting: Lighting
    offset: tuple[float, ...]  # from a well-made photo, in log brightness, warmth and greenness

    @classmethod
    def from_image(cls, image: ImageLike, *, cropped: bool = False, linear: bool = False) -> Look:
        """That of its largest face. Raises NoFaceError."""
        photo, (face, *_) = faces_to_edit(open_image(image, linear=linear), None, cropped=cropped)
        lighting = network.upright(photo, face).rolled(face.alignment.axis)
        seen = balance.estimate(photo, face)
        is_meant = smoothstep(*_MEANT, abs(seen.correction) / seen.doubt)
        return cls(lighting, tuple((-seen.correction * is_meant).tolist()))

    @classmethod
    def from_scene(cls, image: ImageLike, *, linear: bool = False) -> Look:
        """A rough one for a person in that picture, as if it went on behind the camera."""
        opened = open_image(image, linear=linear)
        photo = opened.photo(max(max(opened.size) // 256, 1))
        light = cv2.resize(photo.to_light(photo.pixels), (32, 32), interpolation=cv2.INTER_AREA)[
            ..., :3
        ]
        if not light.any():
            raise ImageError("it is black")
        level = np.log(np.median(light @ LUMINANCE) / _MIDDLE_GREY + 0.05).clip(max=0)
        light = light * (1 + _BEYOND_WHITE * smoothstep(0.7, 1, light.max(axis=2, keepdims=True)))
        # Only a part of a scene's colour is that of its light.
        light = (light + (light @ LUMINANCE)[..., None]) / 2
        around = np.hstack([light[:, 16:], light[:, ::-1], light[:, :16]])
        return cls(Lighting.from_environment_map(around), (float(level), 0, 0))

    @classmethod
    def from_environment_map(cls, path: Path) -> Look:
        """A radiance of 1 all around is the light of a well-made photo."""
        lighting = read_lighting(path)
        radiance = read_radiance(path) @ LUMINANCE
        rows, columns = ((np.arange(side) + 0.5) / side * np.pi for side in radiance.shape)
        facing = np.outer(np.sin(rows) ** 2, (-np.cos(2 * columns)).clip(0))
        return cls(lighting, (float(np.log(np.average(radiance, weights=facing) + 1e-4)), 0, 0))

    @classmethod
    def typical(cls, looks: Sequence[Look]) -> Look:
        """The lighting that is most like the others, and the median exposure and colour."""
        shadings = np.array([shading(look.lighting) for look in looks])
        middle = abs(shadings - np.median(shadings, axis=0)).sum(axis=1).argmin()
        offset = np.median([look.offset for look in looks], axis=0)
        return cls(looks[int(middle)].lighting, tuple(offset.tolist()))

    def correction(self, seen: Balance) -> Floats:
        return np.asarray(seen.correction + self.offset)


def shading(lighting: Lighting) -> Floats:
    """A few numbers that are alike for lightings that look alike."""
    light = lighting.shade(_NORMALS)
    return np.asarray(np.log(light / light.mean() + 0.1))
