"""Álvarez Morales et al.'s normalisation of a window by its four corners, through a table."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats
from facelight.io.analysis import white_of
from facelight.io.box import Box
from facelight.io.editable import EditableImage
from facelight.maps.glare import GlareRegion

_CORNER = 8  # a corner is this many times smaller than its window
_FIRST_RATIO, _INTERVAL, _INTERVALS = 1.2, 0.3, 20  # their table 1


def normalise_window(window: NDArray[Any]) -> NDArray[Any]:
    """Stored values, grey or colour. Each channel is compared with its own corners."""
    if window.dtype != np.uint8:
        white = max(white_of(window), float(window.max()))
        values = window * np.float32(255 / white)
        means = [corner_mean(channel) for channel in np.atleast_3d(values).transpose(2, 0, 1)]
        drop = values - _lowered(values, np.squeeze(means))
        lowered = window - drop * (white / 255)
        return np.asarray(lowered if window.dtype.kind == "f" else lowered.round(), window.dtype)
    if window.ndim == 2:
        return cv2.LUT(window, _table()[round(corner_mean(window))])
    rows = [round(corner_mean(channel)) for channel in window.transpose(2, 0, 1)]
    return cv2.LUT(window, _table()[rows].T.copy()[None]).reshape(window.shape)


def corner_mean(channel: NDArray[Any]) -> float:
    """(2): the mean of the largest value in each corner."""
    rows, columns = (len(channel) // _CORNER or 1), (channel.shape[1] // _CORNER or 1)
    top, bottom = channel[:rows], channel[-rows:]
    corners = top[:, :columns], top[:, -columns:], bottom[:, :columns], bottom[:, -columns:]
    return sum([cv2.norm(corner, cv2.NORM_INF) for corner in corners]) / 4


def _lowered(values: Floats, mean: Floats) -> Floats:
    """(1) on a scale of 255: out = in - mean · p / in, with p by the ratio of in to the mean."""
    ratio = values / np.maximum(mean, 1e-6)
    interval = np.minimum(np.floor((ratio - _FIRST_RATIO) / _INTERVAL + 1e-6) + 1, _INTERVALS)
    p = np.where(interval < 1, 0, np.where(interval == 1, 10, 40 * (interval - 1)))
    lowered = values - p / ratio.clip(min=1)
    darkest = values.clip(max=mean)  # in a dark window the formula would turn the brightest black
    return np.asarray(lowered.clip(min=darkest))


@cache
def _table() -> NDArray[np.uint8]:
    """By corner mean and value. The two settle the interval, so it needs no axis of its own."""
    levels = np.arange(256.0)
    return np.asarray(_lowered(levels, levels[:, None]).round(), np.uint8)


@dataclass(frozen=True, eq=False)
class Window:
    """One window to normalise, and by how many grey levels each of its pixels will drop."""

    box: Box
    drop: NDArray[np.uint8]
    face: int | None

    @classmethod
    def from_box(cls, editable: EditableImage, box: Box, face: int | None) -> Window:
        stored = editable.stored(box)
        white = max(white_of(stored), float(stored.max()))
        drop = (stored.astype(np.float32) - normalise_window(stored)).max(axis=2) * (255 / white)
        return cls(box, np.ceil(drop.clip(0, 255)).astype(np.uint8), face)

    @property
    def regions(self) -> list[GlareRegion]:
        area, peak = int(np.count_nonzero(self.drop)), int(self.drop.max())
        return [GlareRegion(self.box, area, peak, self.face)]

    def apply(self, editable: EditableImage, strength: float) -> None:
        def change(stored: NDArray[Any]) -> NDArray[Any]:
            lowered = normalise_window(stored)
            if strength == 1:
                return lowered
            blend = stored + strength * (lowered - stored.astype(float))
            return np.asarray(blend if stored.dtype.kind == "f" else blend.round(), stored.dtype)

        editable.edit_stored(self.box, change)

    def paint(self, mask: NDArray[np.uint8]) -> None:
        np.maximum(mask[self.box.slices], self.drop, out=mask[self.box.slices])
