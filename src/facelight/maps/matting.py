"""Moves the soft outline of a person's mask onto the photo's own edge, at any size."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.io.box import Box
from facelight.io.overlay import Overlay

_SQUARE = np.ones((3, 3), np.uint8)
_REACH = 7  # pixels at half the crop's size, over which colours are gathered
_LEAST_CONTRAST = 0.05  # in log light
_DOUBLING = np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]])
_ONES = np.ones(3, np.float32)


@dataclass(frozen=True, eq=False)
class Outline:
    """Near the outline, a pixel's colour tells where it lies between the background's and the
    person's. So its share of the person is linear in its log light, as in Levin, Lischinski and
    Weiss's colour line model. Maps have half the crop's size.
    """

    line: Floats  # the factors of red, green and blue, and a constant
    core: Floats  # 1 well inside the person
    near: Floats  # 1 wherever a pixel may be the person's

    @classmethod
    def from_mask(cls, light: Floats, floor: float, person: Floats, opacity: Floats) -> Outline:
        logs, opacity, person = _halved(np.log(light + floor)), _halved(opacity), _halved(person)
        is_seen = opacity > 0.99
        core = _eroded(((person > 0.8) | ~is_seen)) * is_seen
        outside = _eroded(((person < 0.2) | ~is_seen)) * is_seen
        person = _nearby(person[..., None] / np.maximum(opacity, 0.1)[..., None], opacity, 1)[0][..., 0]
        moments = np.dstack([logs, np.square(logs) @ _ONES])
        (front, has_front), (back, has_back) = (_nearby(moments, x, _REACH) for x in (core, outside))
        front_spread, back_spread = (x[..., 3] - np.square(x[..., :3]) @ _ONES for x in (front, back))
        step = front[..., :3] - back[..., :3]
        contrast = np.square(step) @ _ONES
        doubt = 0.3 * abs(front_spread) + 4 * abs(back_spread) + _LEAST_CONTRAST**2
        band = cv2.blur((1 - cv2.erode(core, _SQUARE)) * (1 - cv2.erode(outside, _SQUARE)), (3, 3))
        trust = smoothstep(0.3, 0.7, contrast / (contrast + doubt)) * smoothstep(0, 0.5, band)
        trust *= has_front * has_back
        factors = step * (trust / (contrast + 1e-6))[..., None]
        constant = (1 - trust) * person - (factors * back[..., :3]) @ _ONES
        near = cv2.dilate(np.float32(person > 0.15), _SQUARE)
        return cls(np.dstack([factors, constant]), core, near)

    def padded(self, values: Floats) -> Floats:
        """A map of the crop, carried from the person's core past the outline, and 0 beyond."""
        size = values.shape[:2]
        around = _nearby(_halved(values), self.core, 5)[0]
        own = self.core
        padding = cv2.resize(around * ((1 - own) * self.near)[..., None], size)
        return np.asarray(values * cv2.resize(own, size)[..., None] + padding)

    def over_image(self, to_image: Floats) -> Callable[[Floats, Box], Floats]:
        """A function from the log light in a box of the image to its share of the person."""
        overlay = Overlay(self.line, to_image @ _DOUBLING)

        def share(logs: Floats, box: Box) -> Floats:
            line = overlay.over(box)
            return smoothstep(0.2, 0.85, (logs * line[..., :3]) @ _ONES + line[..., 3])

        return share


def _halved(values: Floats) -> Floats:
    return np.asarray(cv2.resize(values, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))


def _eroded(mask: Floats) -> Floats:
    return np.asarray(cv2.erode(mask.view(np.uint8), _SQUARE), np.float32)


def _nearby(values: Floats, weights: Floats, reach: int) -> tuple[Floats, Floats]:
    """The weighted mean around each point, and whether there is any weight."""
    sums, total = (
        cv2.GaussianBlur(x, (2 * reach + 1,) * 2, reach / 3) for x in (values * weights[..., None], weights)
    )
    return sums.reshape(values.shape) / (total[..., None] + 1e-9), total > 1e-5
