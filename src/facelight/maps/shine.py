"""The default method: a network estimates the specular layer, which is then subtracted."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.faces.face import Face
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import AnalysisImage
from facelight.io.box import Box
from facelight.io.colour import LUMINANCE, linear_to_srgb
from facelight.io.editable import EditableImage
from facelight.io.overlay import Overlay
from facelight.maps import portrait
from facelight.maps.glare import GlareRegion

# In grey levels of 255, by which shine lifts a pixel.
_FAINTEST = 2.0  # what is fainter stays
_WHOLE = 8.0  # from here on, all of it goes
REGION_EDGE = 12.0
REGION_PEAK = 18.0  # shine that nowhere reaches this is no glare
_SMALLEST_REGION = 4  # pixels of the crop
_SPARKLE = 1.0  # how much of the fine detail is shine too, for each share of the light that is


@dataclass(frozen=True, eq=False)
class Layer:
    """The shine on one face, in its portrait crop."""

    light: Floats  # linear RGB in which white is 1
    shine: Floats  # the part of it that goes
    white: float  # in the image's own units
    to_image: Floats
    size: tuple[int, int]
    number: int

    @classmethod
    def from_photo(
        cls,
        photo: AnalysisImage,
        faces: list[Face],
        index: int,
        smoothing: Smoothing = NO_SMOOTHING,
    ) -> Layer:
        crop, white = portrait.exposed(portrait.crop(photo, faces[index]))
        (ours,), (mirrored,) = portrait.with_flip("glare", crop)
        light = np.ascontiguousarray(crop[..., :3])
        shine = np.dstack(list(ours + mirrored)) / 2
        if portrait.is_grey(crop):
            shine = shine[..., [1, 1, 1]]
        own = crop[..., 3] * portrait.ownership(faces, index)
        shine = np.minimum(shine, 0.9 * light) * own[..., None]
        shine *= _visible(lift(light, shine))[..., None]
        if not patches(lift(light, shine), REGION_EDGE, REGION_PEAK):
            shine[:] = 0
        shine = smoothing.map(faces[index], "shine", shine, crop)
        shine = np.minimum(portrait.extended(shine, crop), 0.9 * light)
        return cls(light, shine, white, portrait.to_image(faces[index]), photo.size, index + 1)

    @cached_property
    def lift(self) -> Floats:
        return lift(self.light, self.shine)

    @cached_property
    def regions(self) -> list[GlareRegion]:
        """The strongest first."""
        found, scale = [], abs(np.linalg.det(self.to_image[:, :2]))
        for patch in patches(self.lift, REGION_EDGE, REGION_PEAK):
            rows, columns = np.nonzero(patch)
            x, y = self.to_image @ np.stack([columns, rows, np.ones_like(rows)]) + 0.5
            reach = scale**0.5 / 2
            edges = x.min() - reach, y.min() - reach, x.max() + reach, y.max() + reach
            box, peak = Box.from_edges(*edges).within(self.size), round(self.lift[patch].max())
            if box.area:
                found.append(GlareRegion(box, round(len(rows) * scale), peak, self.number))
        return sorted(found, key=lambda region: -region.peak)

    def apply(self, editable: EditableImage, strength: float) -> None:
        """Each pixel loses its share of the shine, and part of its difference from its neighbours.

        Where the photo is clipped it has no such difference, and takes the skin's colour.
        """
        share = strength * self.shine / (self.light + 1e-6)
        sparkle = np.minimum(_SPARKLE * share[..., 1:2], 0.6)
        gains = (1 - share) * (1 - sparkle) - 1
        offsets = sparkle * (1 - share) * self.light * self.white
        if editable.is_grey:
            gains, offsets = gains[..., 1], offsets[..., 1]
        gain, offset = Overlay(gains, self.to_image), Overlay(offsets, self.to_image)

        def change(light: Floats, strip: Box) -> Floats:
            less = gain.over(strip).reshape(light.shape)
            less *= light
            less += offset.over(strip).reshape(light.shape)
            return light + np.minimum(less, 0, out=less)

        editable.edit(gain.boxes(), change)

    def paint(self, mask: NDArray[np.uint8]) -> None:
        overlay = Overlay(self.lift, self.to_image)
        for box in overlay.boxes():
            if (part := mask[(inside := box.within(self.size)).slices]).size:
                levels = np.ceil(overlay.over(inside)).clip(0, 255)
                np.maximum(part, levels.astype(np.uint8), out=part)


def lift(light: Floats, shine: Floats) -> Floats:
    """By how many sRGB grey levels the shine raises each pixel."""
    grey = light @ LUMINANCE
    return 255 * (linear_to_srgb(grey) - linear_to_srgb(grey - shine @ LUMINANCE))


def patches(levels: Floats, edge: float, peak: float) -> list[NDArray[np.bool_]]:
    """The connected areas above `edge` that reach `peak` and are more than a speck."""
    count, labels = cv2.connectedComponents((levels > edge).view(np.uint8))
    areas = np.bincount(labels[levels > max(edge, REGION_EDGE)], minlength=count)
    strong = np.unique(labels[levels >= peak])
    return [labels == label for label in strong if areas[label] >= _SMALLEST_REGION]


def _visible(levels: Floats) -> Floats:
    """1 for shine that belongs to a region of glare, fading to 0 around it."""
    levels = np.asarray(cv2.GaussianBlur(levels, (3, 3), 0.5))
    belongs = np.zeros(levels.shape, bool)
    for patch in patches(levels, _FAINTEST, REGION_PEAK):
        belongs |= patch
    return smoothstep(_FAINTEST, _WHOLE, levels) * belongs
