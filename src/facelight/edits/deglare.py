"""The default method of removing glare: the shine that shows is taken from skin and lenses."""

from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.maths import smoothstep, weighted
from facelight._utils.types import Floats
from facelight.faces.smoothing import Smoothing
from facelight.io.box import Box
from facelight.io.editable import EditableImage
from facelight.io.overlay import Overlay
from facelight.maps.gains import GainMap
from facelight.maps.glare import REGION_EDGE, REGION_PEAK, GlareRegion, patches
from facelight.maps.head import FaceMaps
from facelight.maps.search import Search

# In grey levels of 255, by which shine lifts a pixel.
_FAINTEST = 2.0  # what is fainter stays
_WHOLE = 8.0  # from here on, all of it goes
_SMALLEST_REGION = 8  # pixels of the crop


def find_shine(image: EditableImage, search: Search, face: int | None) -> list[Shine]:
    heads = search.heads(image, face).items()
    return [Shine(maps, glare_gains(maps, search.smoothing), image.size, n) for n, maps in heads]


def glare_gains(maps: FaceMaps, smoothing: Smoothing) -> Floats:
    """Those that take off the shine that shows."""
    gains = maps.shine_gains()
    wanted = _visible(maps.lift(gains)) * (1 - maps.lost_eyes[..., None])
    return gains * smoothing.map(maps.face, "glare", wanted, maps.light)


def deglared(maps: FaceMaps, gains: Floats) -> FaceMaps:
    """The head after such gains. New light finds its skin duller by as much."""
    gone, had = (
        maps.on_face(maps.light - maps.after(x)).sum() for x in (gains, maps.shine_gains())
    )
    even = maps.in_even_light
    sheen = weighted(even - maps.in_frontal_light, maps.skin).clip(0)
    duller = maps.gains_to(even - sheen * np.float32(gone / (had or 1)))
    return replace(maps.edited(gains), to_matte=maps.to_matte - gains, to_even=duller - gains)


@dataclass(frozen=True, eq=False)
class Shine:
    """The glare on one face."""

    maps: FaceMaps
    gains: Floats
    size: tuple[int, int]  # of the image
    number: int

    @cached_property
    def lift(self) -> Floats:
        return self.maps.lift(self.gains)

    @cached_property
    def regions(self) -> list[GlareRegion]:
        """The strongest first."""
        to_image = self.maps.to_image
        found, scale = [], abs(np.linalg.det(to_image[:, :2]))
        for patch in patches(self.lift, REGION_EDGE, REGION_PEAK, _SMALLEST_REGION):
            rows, columns = np.nonzero(patch)
            x, y = to_image @ np.stack([columns, rows, np.ones_like(rows)]) + 0.5
            reach = scale**0.5 / 2
            edges = x.min() - reach, y.min() - reach, x.max() + reach, y.max() + reach
            box, peak = Box.from_edges(*edges).within(self.size), round(self.lift[patch].max())
            if box.area:
                found.append(GlareRegion(box, round(len(rows) * scale), peak, self.number))
        return sorted(found, key=lambda region: -region.peak)

    def apply(self, editable: EditableImage, strength: float) -> None:
        if self.gains.any():
            maps = self.maps
            gains = GainMap(maps.light, self.gains, maps.floor, maps.to_image)
            gains.apply(editable, strength)

    def paint(self, mask: NDArray[np.uint8]) -> None:
        at_least_one = np.where(self.gains[..., 1] < 0, np.maximum(self.lift, 1), 0)
        overlay = Overlay(at_least_one, self.maps.to_image)
        for box in overlay.boxes():
            if (part := mask[(inside := box.within(self.size)).slices]).size:
                levels = np.ceil(overlay.over(inside)).clip(0, 255)
                np.maximum(part, levels.astype(np.uint8), out=part)


def _visible(levels: Floats) -> Floats:
    """1 for shine that belongs to a region of glare, fading to 0 around it."""
    levels = np.asarray(cv2.GaussianBlur(levels, (3, 3), 0.7))
    belongs = np.zeros(levels.shape, bool)
    for patch in patches(levels, _FAINTEST, REGION_PEAK, _SMALLEST_REGION):
        belongs |= patch
    return smoothstep(_FAINTEST, _WHOLE, levels)[..., None] * belongs[..., None]
