"""The default method of evening out and relighting: from a head's maps to gains."""

from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils.maths import resized, smoothstep, weighted
from facelight._utils.types import Floats
from facelight.edits.look import shading
from facelight.faces.smoothing import Smoothing
from facelight.io.colour import LUMINANCE
from facelight.io.editable import EditableImage
from facelight.lighting import WHITE, Colour, Lighting, as_colour
from facelight.lights import balance, network
from facelight.maps.gains import GainMap
from facelight.maps.head import SHEEN, FaceMaps
from facelight.maps.search import Search

_BOUNCE = 0.06  # the share of the light that reaches a surface by way of its neighbours
_OWN_SHINE = 0.35  # the share that stays under copied light
_MOST_IN_CHANNEL = 2.0  # a vivid light is dimmed to this, or it would burn that channel out
_PUREST = 0.03  # the least of any channel in a light's colour
_ALIKE = 0.03, 0.2  # the mean difference in log shading up to which, and beyond which not


@dataclass(frozen=True)
class NetworkRelighter:
    is_added: bool = False  # the target comes on top of the photo's own light
    is_copy: bool = False  # it was measured elsewhere, so its colours replace the photo's
    level: float | None = None  # its log brightness, against that of a well-made photo
    is_absolute: bool = False  # the face is as bright or as dark as the target makes it

    usual_ambient = 0.15
    needs_faces = True

    def gain_maps(
        self, image: EditableImage, search: Search, number: int | None, target: Lighting | None
    ) -> list[GainMap]:
        """For that face or for all: to `target`, or without one to even light."""
        heads = search.heads(image, number).values()
        return [maps.gain_map(self.gains(maps, target, search.smoothing)) for maps in heads]

    def gains(self, maps: FaceMaps, target: Lighting | None, smoothing: Smoothing) -> Floats:
        if target is None:
            return even(maps)
        if self.is_added:
            return added(maps, target)
        if self.is_copy:
            own = network.upright(*maps.as_photo())
            gains = relit_like(maps, target, own)
            if (colour := mean_colour(target)) != WHITE:
                cast = np.log(np.maximum(colour, _PUREST) / np.maximum(mean_colour(own), _PUREST))
                gains = gains + smoothing.values(maps.face, "cast", cast).astype(np.float32)
        else:
            gains = relit(maps, target, is_absolute=self.is_absolute)
        if self.level is not None:
            correction = balance.estimate(*maps.as_photo()).correction
            gains = gains + smoothing.values(maps.face, "level", correction)[0] + self.level
        return gains


def even(maps: FaceMaps) -> Floats:
    return _colour_kept(maps, _reflections_kept(maps, maps.to_even))


def relit(
    maps: FaceMaps, lighting: Lighting, white: Colour = WHITE, *, is_absolute: bool = False
) -> Floats:
    """To `lighting`, in which the face's lit parts are as bright as they were.

    If it `is_absolute`, only a light of strength 1 in front makes them so. Light of the colour
    `white` looks as the photo's own does.
    """
    lit, tint = _lit(maps, lighting, white)
    usual = maps.in_frontal_light if is_absolute else lit
    lit *= _lit_level(maps, maps.in_even_light) / _lit_level(maps, usual)
    return np.asarray(_colour_kept(maps, _reflections_kept(maps, maps.gains_to(lit))) + tint)


def relit_like(maps: FaceMaps, lighting: Lighting, own: Lighting) -> Floats:
    """To another photo's lighting in this one's colour, from the face's `own`, which is upright.

    The more alike the two are, the more stays of what relighting alone would change.
    """
    own = own.rolled(maps.face.alignment.axis)
    likeness = smoothstep(*_ALIKE[::-1], abs(shading(lighting) - shading(own)).mean())
    gains = relit(maps, lighting, mean_colour(lighting))
    if likeness:
        gains -= np.float32(likeness) * relit(maps, own, mean_colour(own))
    # Dark skin looks ashen with only the highlights that relighting gives it.
    shine = weighted(maps.light - maps.after(maps.shine_gains()), 1 - maps.lenses)
    return maps.gains_to(maps.after(gains) + np.float32(_OWN_SHINE * (1 - likeness)) * shine)


def added(maps: FaceMaps, lighting: Lighting) -> Floats:
    """A light of strength 1 in front adds as much as the face's lit parts have."""
    lit, tint = _lit(maps, lighting, WHITE)
    lit *= _lit_level(maps, maps.in_even_light) / _lit_level(maps, maps.in_frontal_light)
    gains = _colour_kept(maps, maps.gains_to(maps.light + lit))
    return np.asarray(np.log1p(np.expm1(gains).clip(0) * np.exp(tint)))


def mean_colour(lighting: Lighting) -> Colour:
    """Of the light that a face gets."""
    normals = np.array([(0.7, 0, 0.7), (-0.7, 0, 0.7), (0, 0.5, 0.87)])
    return as_colour(lighting.shade(normals, colour=True).sum(axis=0))


def _lit(maps: FaceMaps, lighting: Lighting, white: Colour) -> tuple[Floats, Floats | float]:
    """The head if those lights were white, and the gains that give them their colours."""
    lights = lighting.rolled(maps.face.alignment.axis.conjugate()).lights
    lamps = [maps.under(light) for light in lights]
    layers = np.dstack([maps.openness, *(diffuse for diffuse, _ in lamps)])
    strengths = np.array([lighting.ambient, *(light.strength for light in lights)], np.float32)
    diffuse, size = layers @ strengths, len(maps.light)
    specular = sum(
        (x.strength * lamp[1] for x, lamp in zip(lights, lamps, strict=True)), 0 * diffuse
    )
    frontal, evened = maps.in_frontal_light, maps.in_even_light
    ratio = weighted(_shading(maps, frontal, diffuse), 1 / maps.frontal[0])
    shine = _gloss(maps, evened - frontal) * resized(specular, size) * maps.skin
    lit = frontal * resized(ratio, size) + shine[..., None]
    colours = np.maximum([lighting.ambient_colour, *(x.colour for x in lights)], _PUREST)
    colours /= np.maximum(colours.max(axis=1, keepdims=True) / _MOST_IN_CHANNEL, 1)
    if (colours == 1).all():
        return lit, 0
    parts = (layers.clip(0) + _BOUNCE) * strengths
    hues = weighted(parts @ np.float32(colours / np.maximum(white, _PUREST)), 1 / parts.sum(2))
    return lit, resized(np.log(hues), size)


def _shading(maps: FaceMaps, frontal: Floats, diffuse: Floats) -> Floats:
    """In colour. Light that bounces off skin takes its colour, so shadows there are warm."""
    tone = maps.on_face(frontal).mean((0, 1)) + 1e-20
    hue = 1 + maps.masks[..., 1:2] * (tone / (tone @ LUMINANCE) - 1)
    reach = len(diffuse) // 6 | 1
    bounced = weighted(hue, _BOUNCE * np.asarray(cv2.blur(diffuse, (reach, reach))))
    return np.asarray(np.maximum(diffuse[..., None] + bounced, 0))


def _gloss(maps: FaceMaps, sheen: Floats) -> float:
    """How much the skin shines, from the sheen that it has in even light."""
    specular = maps.on_face(resized(maps.frontal[1], len(sheen)) * maps.skin)
    fit = (maps.on_face(sheen) @ LUMINANCE * specular).sum() / (np.square(specular).sum() + 1e-9)
    return max(float(fit) / SHEEN, 0)


def _lit_level(maps: FaceMaps, light: Floats) -> float:
    """The mean of the brightest quarter of the face."""
    values = (maps.on_face(light) @ LUMINANCE).ravel()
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
