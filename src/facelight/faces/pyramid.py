"""A grey image at every half size."""

import math
from typing import Any

import cv2
from numpy.typing import NDArray

from facelight.faces.alignment import Alignment

_SHORTEST_SIDE = 14  # of a level: the tightest crop of the smallest face that can be seen


class Pyramid:
    def __init__(self, grey: NDArray[Any]) -> None:
        self.levels = [grey]
        while min(self.levels[-1].shape) >= 2 * _SHORTEST_SIDE:
            height, width = (side // 2 for side in self.levels[-1].shape)
            even = self.levels[-1][: 2 * height, : 2 * width]
            self.levels.append(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))

    def crop(self, alignment: Alignment, size: int, span: float) -> NDArray[Any]:
        """`Alignment.crop` from the level that is nearest above the crop's own resolution."""
        level = math.floor(math.log2(alignment.unit * span / size) + 0.15)
        level = min(max(level, 0), len(self.levels) - 1)
        return alignment.scaled(0.5**level).crop(self.levels[level], size, span)
