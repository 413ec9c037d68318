"""A small map that lies over a part of a large image."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from facelight._utils.types import Floats
from facelight.io.box import Box

_BAND = 64  # pixels: smaller pieces cost more in calls than they save


class Overlay:
    """`to_image` is the affine map from the pixels of `values` into the image."""

    def __init__(self, values: Floats, to_image: Floats) -> None:
        # Its outer pixels hold up to its edge, and it is zero beyond.
        self._values = cv2.copyMakeBorder(values, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
        self._to_image = to_image @ np.array([[1, 0, -1], [0, 1, -1], [0, 0, 1]])

    def boxes(self) -> Iterator[Box]:
        """Separate boxes that cover the part of the image in which the map is not zero."""
        rows, columns = np.nonzero(np.logical_or.reduce([c != 0 for c in cv2.split(self._values)]))
        if not len(rows):
            return
        x, y = self._to_image @ np.stack([columns, rows, np.ones_like(rows)])
        reach_x, reach_y = np.abs(self._to_image[:, :2]).sum(axis=1) + 1
        top, bottom = math.floor(y.min() - reach_y), math.ceil(y.max() + reach_y)
        step = max(round(3 * reach_y), _BAND)
        for row in range(top, bottom, step):
            near = np.sort(x[(y > row - reach_y) & (y < row + step + reach_y)])
            for run in np.split(near, np.flatnonzero(np.diff(near) > 2 * reach_x + _BAND) + 1):
                if len(run):
                    left, right = math.floor(run[0] - reach_x), math.ceil(run[-1] + reach_x)
                    yield Box(left, row, right - left, step)

    def over(self, box: Box) -> Floats:
        """The map at each pixel of `box`."""
        matrix = self._to_image - [[0, 0, box.x], [0, 0, box.y]]
        return np.asarray(cv2.warpAffine(self._values, matrix, (box.width, box.height)))
