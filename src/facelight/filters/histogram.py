"""Filters that spread the grey levels out."""

import cv2
import numpy as np

from facelight.filters.common import Grey, each_image


@each_image
def equalize(image: Grey) -> Grey:
    """Histogram equalisation, over 256 levels."""
    return cv2.equalizeHist(cv2.convertScaleAbs(image)).astype(np.float32)


@each_image
def clahe(image: Grey, limit: float = 8.0, tiles: int = 8) -> Grey:
    """Contrast-limited adaptive histogram equalisation (Zuiderveld 1994), on `tiles` squared."""
    equaliser = cv2.createCLAHE(limit, (tiles, tiles))
    return equaliser.apply(cv2.convertScaleAbs(image)).astype(np.float32)
