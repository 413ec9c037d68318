"""The finder's first stage: a small network scans each pyramid level for faces at any roll."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight import networks
from facelight.faces.frame import Frame
from facelight.faces.pyramid import Pyramid
from facelight.lighting import Floats

STRIDE = 8  # pixels from one cell of the network's output to the next
UNIT = 10.5  # a level is searched for faces whose unit is within half an octave of this
_MARGIN = 8  # of black around a level, which is how training shows the edge of a picture
_THRESHOLD = -1.2


def local_contrast(grey: NDArray[Any]) -> Floats:
    """Detail relative to the detail nearby: the same in deep shadow as in full light."""
    values = grey.astype(np.float32)
    detail = values - cv2.blur(values, (11, 11))
    floor = 0.01 * float(grey.max()) + 0.25
    return np.asarray(detail / (cv2.blur(np.abs(detail), (11, 11)) + floor), np.float32)


def propose(pyramid: Pyramid) -> list[tuple[float, Frame]]:
    """Places that may hold a face, with their log-odds."""
    proposals = []
    for number, level in enumerate(pyramid.levels[1:], start=1):
        padded = cv2.copyMakeBorder(level, _MARGIN, _MARGIN, _MARGIN, _MARGIN, cv2.BORDER_CONSTANT)
        cells = networks.run("proposer", local_contrast(padded)[None, None])[0][0]
        is_peak = (cells[0] > _THRESHOLD) & (cells[0] == cv2.dilate(cells[0], np.ones((3, 3))))
        for row, column in np.argwhere(is_peak).tolist():
            score, x, y, octaves, cosine, sine = cells[:, row, column].tolist()
            centre = STRIDE * complex(column + x, row + y) + ((STRIDE - 1) / 2 - _MARGIN) * (1 + 1j)
            axis = UNIT * 2**octaves * np.exp(1j * np.arctan2(sine, cosine))
            proposals.append((score, Frame(centre, complex(axis)).scaled(2**number)))
    return proposals
