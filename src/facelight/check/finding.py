"""What each measure gives."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats
from facelight.faces.alignment import Points, to_points

Mask = NDArray[np.bool_]

_SPECK = 6  # pixels of a mask: what is smaller gets no outline


class Finding(NamedTuple):
    """A value, and where the fault would be in a square of `span` units around the face."""

    value: float
    mask: Mask
    span: float
    is_lost: bool = False  # what it hides cannot be brought back
    side: int = 0  # that has more light on the upright face: 1 for the right or the top, else -1
    hue: str = ""

    def outlines(self) -> list[Points]:
        """Closed polygons, in the face's units."""
        size = len(self.mask)
        smooth = cv2.GaussianBlur(self.mask.astype(np.float32), (0, 0), 0.9)
        fine = (cv2.resize(smooth, None, fx=2, fy=2) > 0.4).view(np.uint8)
        found, _ = cv2.findContours(fine, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        polygons: list[NDArray[Any]] = [
            cv2.approxPolyDP(x, 1, closed=True) for x in found if cv2.contourArea(x) > 4 * _SPECK
        ]
        return [to_points((x[:, 0] + 0.5) / size - 1) * self.span / 2 for x in polygons]


def mean(values: Floats, mask: Mask) -> float:
    """0 if the mask is empty."""
    return cv2.mean(values, mask.view(np.uint8))[0]
