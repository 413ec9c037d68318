"""A small map that lies over a part of a large image."""

import cv2
import numpy as np

from facelight.lighting import Floats
from facelight.media.canvas import Box


class Overlay:
    """`to_image` is the affine map from the pixels of `values` into the image."""

    def __init__(self, values: Floats, to_image: Floats) -> None:
        # Its outer pixels hold up to its edge, and it is zero beyond.
        self._values = cv2.copyMakeBorder(values, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
        self._to_image = to_image @ np.array([[1, 0, -1], [0, 1, -1], [0, 0, 1]])

    @property
    def box(self) -> Box:
        """The part of the image in which the map is not zero."""
        used = (self._values != 0).reshape(*self._values.shape[:2], -1).any(axis=2)
        x, y, width, height = cv2.boundingRect(used.view(np.uint8))
        if not width:
            return 0, 0, 0, 0
        corners = np.array([(i, j, 1) for i in (x - 1, x + width) for j in (y - 1, y + height)])
        places = corners @ self._to_image.T
        (left, top), (right, bottom) = np.floor([places.min(axis=0), places.max(axis=0) + 1])
        return int(left), int(top), int(right), int(bottom)

    def over(self, box: Box) -> Floats:
        """The map at each pixel of `box`."""
        left, top, right, bottom = box
        matrix = self._to_image - [[0, 0, left], [0, 0, top]]
        return np.asarray(cv2.warpAffine(self._values, matrix, (right - left, bottom - top)))
