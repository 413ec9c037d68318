"""Radiance .hdr files."""

import re
from pathlib import Path

import cv2
import numpy as np

from facelight._utils.types import Floats
from facelight.errors import ImageError
from facelight.io.analysis import reduction


def read_radiance(path: Path) -> Floats:
    """Linear RGB of an equirectangular map."""
    stored = path.read_bytes()
    if not (size := re.match(rb"#\?.{0,9999}?\n-Y (\d+) \+X (\d+)", stored, re.DOTALL)):
        raise ImageError("not a Radiance .hdr file, or its header is damaged")
    height, width = map(int, size.groups())
    reduction(width, height)
    if not height or abs(width / height - 2) > 0.1:
        raise ImageError(f"an environment map is twice as wide as high, not {width} × {height}")
    pixels = cv2.imdecode(np.frombuffer(stored, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None or not pixels.any():
        raise ImageError("the map is damaged, or black")
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB), np.float32)
