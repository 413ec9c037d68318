"""The default method of evening out and relighting: from a head's maps to gains."""

import cv2
import numpy as np

from facelight._utils.maths import resized, weighted
from facelight._utils.types import Floats
from facelight.io.colour import LUMINANCE
from facelight.io.editable import EditableImage
from facelight.lighting import Lighting
from facelight.maps import portrait
from facelight.maps.gains import GainMap
from facelight.maps.head import SHEEN, FaceMaps
from facelight.maps.search import Search

_BOUNCE = 0.06  # the share of the light that reaches a surface by way of its neighbours


class NetworkRelighter:
    usual_ambient = 0.15
    needs_faces = True

    def gain_maps(
        self, image: EditableImage, search: Search, number: int | None, target: Lighting | None
    ) -> list[GainMap]:
        """For that face or for all: to `target`, or without one to even light."""
        heads = search.heads(image, number).values()
        return [maps.gain_map(relit(maps, target) if target else even(maps)) for maps in heads]


def even(maps: FaceMaps) -> Floats:
    return _colour_kept(maps, _reflections_kept(maps, maps.to_even))


def relit(maps: FaceMaps, lighting: Lighting) -> Floats:
    """To `lighting`, in which the face's lit parts are as bright as they were."""
    diffuse, specular = lighting.ambient * maps.openness, np.zeros_like(maps.openness)
    for light in lighting.rolled(maps.face.alignment.axis.conjugate()).lights:
        lamp = maps.under(light)
        diffuse, specular = diffuse + light.strength * lamp[0], specular + light.strength * lamp[1]
    frontal, evened, size = maps.after(maps.to_frontal), maps.after(maps.to_even), len(maps.skin)
    ratio = weighted(_shading(maps, frontal, diffuse), 1 / maps.frontal[0])
    shine = _gloss(maps, evened - frontal) * resized(specular, size) * maps.skin
    lit = frontal * resized(ratio, size) + shine[..., None]
    lit *= _lit_level(evened) / _lit_level(lit)
    return _colour_kept(maps, _reflections_kept(maps, maps.gains_to(lit)))


def _shading(maps: FaceMaps, frontal: Floats, diffuse: Floats) -> Floats:
    """In colour. Light that bounces off skin takes its colour, so shadows there are warm."""
    tone = portrait.on_face(frontal).mean((0, 1)) + 1e-20
    hue = 1 + maps.masks[..., 1:2] * (tone / (tone @ LUMINANCE) - 1)
    bounced = weighted(hue, _BOUNCE * np.asarray(cv2.blur(diffuse, (21, 21))))
    return np.asarray(np.maximum(diffuse[..., None] + bounced, 0))


def _gloss(maps: FaceMaps, sheen: Floats) -> float:
    """How much the skin shines, from the sheen that it has in even light."""
    specular = portrait.on_face(resized(maps.frontal[1], len(sheen)) * maps.skin)
    fit = (portrait.on_face(sheen) @ LUMINANCE * specular).sum() / (
        np.square(specular).sum() + 1e-9
    )
    return max(float(fit) / SHEEN, 0)


def _lit_level(light: Floats) -> float:
    """The mean of the brightest quarter of the face."""
    values = (portrait.on_face(light) @ LUMINANCE).ravel()
    rank = 3 * len(values) // 4
    return float(np.partition(values, rank)[rank:].mean()) + 1e-20


def _reflections_kept(maps: FaceMaps, gains: Floats) -> Floats:
    """Those that hide an eye."""
    if not maps.lost_eyes.any():
        return gains
    reflections = weighted(maps.light - maps.after(maps.to_matte), maps.lost_eyes)
    return maps.gains_to(maps.after(gains) + reflections)


def _colour_kept(maps: FaceMaps, gains: Floats) -> Floats:
    """Off the skin only brightness changes, so that eyes, teeth, hair and cloth keep their hue."""
    grey = (gains @ LUMINANCE)[..., None]
    return np.asarray(grey + weighted(gains - grey, maps.skin))
