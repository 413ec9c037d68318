"""The default method: a network reads a face's shape, and how it would look lit from the front."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils import networks
from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.faces.face import Face
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import AnalysisImage
from facelight.maps import portrait, tone
from facelight.maps.gains import GainMap

FRONT_SHARE = 0.85  # of even light, from a soft lamp at the camera; the rest comes from all around
FLOOR = 0.02  # of the face's mean light: added before gains apply, so that black can be lifted
_NO_SKIN = -5.0  # a logit


@dataclass(frozen=True, eq=False)
class FaceMaps:
    """Maps over a face's portrait crop. Light is linear RGB in the image's own units."""

    light: Floats
    gains: Floats  # that make it even, as for a `GainMap`
    floor: float
    magnitude: float  # how much they change the face, from 0 to 1
    skin: Floats  # 1 on the face, ears and neck, and 0 where nothing is to change
    ownership: Floats  # of each pixel that is not another face's
    normals: Floats
    depth: Floats  # in pixels of the crop
    to_image: Floats

    @classmethod
    def from_photo(
        cls,
        photo: AnalysisImage,
        faces: list[Face],
        index: int,
        smoothing: Smoothing = NO_SMOOTHING,
    ) -> FaceMaps:
        crop, white = portrait.exposed(portrait.crop(photo, faces[index]))
        (floors, *ours), (_, *mirrored) = portrait.with_flip("shading", crop)
        mirrored[1][0] *= -1  # the x of its normals
        maps = (np.concatenate(ours) + np.concatenate(mirrored)) / 2
        maps = portrait.extended(maps.transpose(1, 2, 0), crop)
        maps = smoothing.map(faces[index], "shading", maps, crop)
        gains, slopes, depth, logit = (maps[..., k].copy() for k in (slice(3), slice(3, 5), 5, 6))
        light, floor = crop[..., :3] * white, float(floors.flat[0]) * white
        ownership, logit = portrait.ownership(faces, index), _without_strays(logit)
        skin = smoothstep(-2.5, 1.5, logit) * ownership
        reach = smoothstep(_NO_SKIN, -1, np.asarray(cv2.dilate(logit, np.ones((3, 3))))) * ownership
        gains = gains[..., [1, 1, 1]] if portrait.is_grey(crop) else gains
        gains *= reach[..., None]
        even = np.maximum((light + floor) * np.exp(gains) - floor, 0)
        magnitude = float(smoothstep(0.15, 0.65, gains[portrait.FACE][..., 1].std()))
        toning = tone.corrections(
            _matte(crop, magnitude) * white,
            even,
            floor,
            skin * crop[..., 3],
            features=portrait.features(faces[index]),
            burnt=smoothstep(0.65, 0.9, crop[..., 0]) * (white == 1),
        )
        gains += smoothing.map(faces[index], "tone", portrait.extended(toning, crop), crop)
        facing = np.sqrt(np.maximum(1 - slopes[..., 0] ** 2 - slopes[..., 1] ** 2, 0.01))
        normals = np.dstack([slopes, facing])
        depth *= portrait.SIZE / portrait.SPAN
        to_image = portrait.to_image(faces[index])
        return cls(light, gains, floor, magnitude, skin, ownership, normals, depth, to_image)

    @property
    def even(self) -> Floats:
        return np.asarray(
            np.maximum((self.light + self.floor) * np.exp(self.gains) - self.floor, 0)
        )

    def change(self, further_gains: Floats | float) -> GainMap:
        """To even light, and on from there."""
        return GainMap(self.light, self.gains + further_gains, self.floor, self.to_image)


def _without_strays(logit: Floats) -> Floats:
    """What looks like skin but does not touch the face is background."""
    count, pieces = cv2.connectedComponents((logit > _NO_SKIN).view(np.uint8))
    touches = np.bincount(pieces[portrait.FACE].ravel(), minlength=count) > 0
    return np.where(touches[np.asarray(pieces, int)], logit, np.float32(_NO_SKIN))


def _matte(crop: Floats, share: float) -> Floats:
    """Without that share of its shine: shadows rise to the lit skin's own light, not its sheen."""
    light = crop[..., :3]
    if not share:
        return light
    shine = networks.shipped("glare")(crop[None])[0][0].transpose(1, 2, 0)
    shine = shine[..., 1:2] if portrait.is_grey(crop) else shine
    return np.asarray(np.maximum(light - share * shine, 0.2 * light))
