"""The finder's first stage: a small network scans each pyramid level for faces at any roll."""

import cmath
import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils import networks
from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment
from facelight.faces.pyramid import Pyramid

STRIDE = 8  # pixels from one cell of the network's output to the next
UNIT = 10.5  # a level is searched for faces whose unit is within half an octave of this
_MARGIN = 8  # of black around a level, which is how training shows the edge of a picture
_THRESHOLD = -1.8  # a logit


def local_contrast(grey: NDArray[Any]) -> Floats:
    """Detail relative to the detail nearby: the same in deep shadow as in full light."""
    detail = grey.astype(np.float32)
    detail -= cv2.boxFilter(grey, cv2.CV_32F, (11, 11))
    nearby: NDArray[Any] = cv2.blur(np.abs(detail), (11, 11))
    nearby += np.float32(0.01 * grey.max() + 0.25)
    detail /= nearby
    return detail


def propose(pyramid: Pyramid) -> list[Alignment]:
    """The peaks of the network's score on every level below the full size."""
    proposals = []
    for number, level in enumerate(pyramid.levels[1:], start=1):
        padded = cv2.copyMakeBorder(level, _MARGIN, _MARGIN, _MARGIN, _MARGIN, cv2.BORDER_CONSTANT)
        cells = networks.shipped("proposer")(local_contrast(padded)[None, None])[0][0]
        is_peak = (cells[0] > _THRESHOLD) & (cells[0] == cv2.dilate(cells[0], np.ones((3, 3))))
        for row, column in np.argwhere(is_peak).tolist():
            x, y, octaves, cosine, sine = cells[1:, row, column].tolist()
            centre = STRIDE * complex(column + x, row + y) + ((STRIDE - 1) / 2 - _MARGIN) * (1 + 1j)
            axis = cmath.rect(UNIT * 2**octaves, math.atan2(sine, cosine))
            proposals.append(Alignment(centre, axis).scaled(2**number))
    return proposals
