"""The default method of evening out and relighting: from a head's maps to gains."""

import cv2
import numpy as np

from facelight._utils.types import Floats
from facelight.io.colour import LUMINANCE
from facelight.io.editable import EditableImage
from facelight.lighting import Lighting
from facelight.maps import portrait
from facelight.maps.gains import GainMap
from facelight.maps.head import FaceMaps
from facelight.maps.search import Search

_SCATTER = np.array([0.7, 0.35, 0.2], np.float32)  # red travels furthest under the skin
_BOUNCE = 0.06  # the share of its light that skin throws back on itself, in its own colour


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
    return _colour_kept(maps, maps.to_even)


def relit(maps: FaceMaps, lighting: Lighting) -> Floats:
    """To `lighting`, in which the face's lit parts are as bright as they were."""
    diffuse, specular = lighting.ambient * maps.openness, np.zeros_like(maps.openness)
    for light in lighting.rolled(maps.face.alignment.axis.conjugate()).lights:
        lamp = maps.under(light)
        diffuse, specular = diffuse + light.strength * lamp[0], specular + light.strength * lamp[1]
    frontal, size = maps.after(maps.to_frontal), maps.skin.shape
    ratio = cv2.resize(_on_skin(maps, frontal, diffuse) / maps.frontal[0][..., None], size)
    shine = _gloss(maps, frontal) * cv2.resize(specular, size) * maps.skin
    lit = frontal * ratio + shine[..., None]
    lit *= _lit_level(maps, maps.after(maps.to_even)) / _lit_level(maps, lit)
    return _colour_kept(maps, maps.gains_to(lit))


def _on_skin(maps: FaceMaps, frontal: Floats, diffuse: Floats) -> Floats:
    """Shading in colour. Light spreads under skin and bounces off it, so its shadows are warm."""
    tone = portrait.on_face(frontal).mean((0, 1)) + 1e-20
    skin = cv2.resize(maps.skin, diffuse.shape)
    scattered = (cv2.GaussianBlur(diffuse, (0, 0), 1) - diffuse) * skin
    bounced = _BOUNCE * cv2.blur(diffuse, (21, 21))
    warmth = 1 + skin[..., None] * (tone / (tone @ LUMINANCE) - 1)
    return np.asarray(
        diffuse[..., None] + scattered[..., None] * _SCATTER + bounced[..., None] * warmth
    )


def _gloss(maps: FaceMaps, frontal: Floats) -> float:
    """How much the skin shines, from the sheen that it has in even light."""
    specular = portrait.on_face(cv2.resize(maps.frontal[1], maps.skin.shape) * maps.skin)
    sheen = portrait.on_face(maps.after(maps.to_even) - frontal) @ LUMINANCE
    return max(2 * float((sheen * specular).sum() / (np.square(specular).sum() + 1e-9)), 0)


def _lit_level(maps: FaceMaps, light: Floats) -> float:
    """The mean of the brightest quarter of the face."""
    values = (portrait.on_face(light) @ LUMINANCE).ravel()
    rank = 3 * len(values) // 4
    return float(np.partition(values, rank)[rank:].mean()) + 1e-20


def _colour_kept(maps: FaceMaps, gains: Floats) -> Floats:
    """Off the skin only brightness changes, so that eyes, teeth, hair and cloth keep their hue."""
    grey = (gains @ LUMINANCE)[..., None]
    return grey + (gains - grey) * maps.skin[..., None]
