"""A user's own mask: where an edit may change the image."""

from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight.errors import ImageError
from facelight.io.editable import EditableImage
from facelight.io.read import ImageLike


def read_mask(mask: ImageLike) -> NDArray[np.uint8]:
    """Upright, with 255 for white and 0 for black or transparent."""
    if isinstance(mask, np.ndarray) and mask.dtype.kind in "biu" and mask.dtype != np.uint16:
        if mask.size and not 0 <= mask.min() <= mask.max() <= 255:
            raise ImageError("the mask: its whole numbers must run from 0 to 255, or be uint16")
        mask = mask.astype(np.uint8, copy=False)
    try:
        pixels = np.atleast_3d(np.asarray(EditableImage.from_image(mask, linear=True).result()))
    except ImageError as error:
        name = f" {mask}" if isinstance(mask, str | Path) else ""
        raise ImageError(f"the mask{name}: {error}") from error
    is_bytes = pixels.dtype == np.uint8
    if not is_bytes:
        white = 1 if pixels.dtype.kind == "f" or pixels.max() <= 1 else 2**16 - 1
        pixels = (pixels * np.float32(255 / white)).round().clip(0, 255).astype(np.uint8)
    weights = np.maximum.reduce(cv2.split(pixels)[: 3 if pixels.shape[2] > 2 else 1])
    if is_bytes and weights.max() == 1:  # segmenters mark their class with 1
        weights = weights * np.uint8(255)
    if pixels.shape[2] in (2, 4):
        weights = cv2.multiply(weights, pixels[..., -1].copy(), scale=1 / 255)
    return np.asarray(weights, np.uint8)
