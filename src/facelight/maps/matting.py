"""Moves the soft outline of a person's mask onto the photo's own edge, at any size."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.maths import resized, shrunk, smoothstep, weighted, zoom
from facelight._utils.types import Floats
from facelight.io.box import Box
from facelight.io.colour import LUMINANCE
from facelight.io.overlay import Overlay

_SQUARE = np.ones((3, 3), np.uint8)
_REACH = 7  # pixels at half the crop's size, over which colours are gathered
# Distances between colours, in log light. Beyond the second, a colour is not the background's.
_ALIKE, _UNLIKE = 0.05, 1.1
# A mask above these outweighs colour, as a white collar before a pale wall needs.
_SURE = 0.93, 0.99
_ONES = np.ones(3, np.float32)


@dataclass(frozen=True, eq=False)
class Outline:
    """Near the outline and before a plain background, a pixel is the person's as far as its colour
    is unlike that background, as in a chroma key. Elsewhere the mask decides.

    Maps have half the crop's size.
    """

    key: Floats  # the background's log light, and the share of the person for each step from it
    mask: Floats  # the share that colour does not decide
    core: Floats  # 1 well inside the person
    near: Floats  # 1 wherever a pixel may be the person's

    @classmethod
    def from_mask(cls, logs: Floats, person: Floats, opacity: Floats) -> Outline:
        is_seen = opacity > 0.99
        inner = _eroded(is_seen)  # the mask is unsure at the photo's edge
        person = np.where(inner, person, _nearby(person, inner, 2)[0])
        core, outside = (
            _eroded(sure | ~is_seen) * is_seen for sure in (person > 0.8, person < 0.2)
        )
        front, has_front = _nearby(logs, core, _REACH)
        moments, has_back = _nearby(np.dstack([logs, np.square(logs) @ _ONES]), outside, _REACH)
        back = moments[..., :3]
        variance = abs(moments[..., 3] - np.square(back) @ _ONES)
        contrast = np.minimum(np.square(front - back) @ _ONES, _UNLIKE**2)
        is_plain = smoothstep(0.5, 0.8, contrast / (contrast + 4 * variance + _ALIKE**2))
        band = (1 - cv2.erode(core, _SQUARE)) * (1 - cv2.erode(outside, _SQUARE))
        is_near = smoothstep(0, 0.5, np.asarray(cv2.blur(band, (3, 3)))) * _eroded(
            has_front & has_back
        )
        trust = is_plain * is_near * smoothstep(*_SURE[::-1], person)
        key = np.dstack([back, trust / np.sqrt(contrast + 1e-6)])
        return cls(key, (1 - trust) * person, core, 1 - _eroded(person <= 0.15))

    def padded(self, gains: Floats, logs: Floats) -> Floats:
        """Gains of the crop, carried from the person's core past the outline, and 0 beyond.

        A pixel there is partly background. It goes no further than to the core's new brightness,
        or a lifted cheek would get a halo from a bright wall. `logs` is the old log luminance.
        """
        size, grey = len(gains), gains @ LUMINANCE
        around, goal = (
            resized(_nearby(shrunk(x, len(self.core)), self.core, 5)[0], size)
            for x in (gains, logs + grey)
        )
        allowed = ((goal - logs) / (around @ LUMINANCE + 1e-20)).clip(0, 1)
        inner, outer = (resized(x, size) for x in (self.core, (1 - self.core) * self.near))
        return weighted(gains, inner) + weighted(around, allowed * outer)

    def over_image(self, to_image: Floats, size: int) -> Callable[[Floats, Box], Floats]:
        """A function from the log light in a box of the image to its share of the person.

        `to_image` is the affine map of a crop of that size.
        """
        to_image = to_image @ zoom(size / len(self.mask))
        keys, masks = (Overlay(x, to_image) for x in (self.key, self.mask))

        def share(logs: Floats, box: Box) -> Floats:
            key = keys.over(box)
            distance = np.sqrt(np.square(logs - cv2.cvtColor(key, cv2.COLOR_RGBA2RGB)) @ _ONES)
            return smoothstep(0.2, 0.85, masks.over(box) + key[..., 3] * distance)

        return share


def _eroded(mask: NDArray[np.bool_]) -> Floats:
    return np.asarray(cv2.erode(mask.view(np.uint8), _SQUARE), np.float32)


def _nearby(values: Floats, weights: Floats, reach: int) -> tuple[Floats, NDArray[np.bool_]]:
    """The weighted mean around each point, and whether there is any weight."""
    size, sigma = (2 * reach + 1,) * 2, reach / 3
    sums, total = (cv2.GaussianBlur(x, size, sigma) for x in (weighted(values, weights), weights))
    return weighted(
        np.asarray(sums, np.float32), np.asarray(1 / (total + 1e-9), np.float32)
    ), total > 1e-5
