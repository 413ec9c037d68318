"""What the formats ask of pixels, be they an array or a Pillow image."""

import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from facelight.io.analysis import white_of
from facelight.io.metadata.contents import Contents
from facelight.io.turns import Pixels


def encode(image: Image.Image, kind: str, **options: object) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def channels_of(pixels: Pixels) -> int:
    if isinstance(pixels, Image.Image):
        return len(pixels.getbands())
    return int(np.atleast_3d(pixels).shape[2])


def colour_mode(pixels: Pixels) -> str:
    """L, RGB or CMYK."""
    if isinstance(pixels, Image.Image) and pixels.mode == "CMYK":
        return "CMYK"
    return "RGB" if channels_of(pixels) > 2 else "L"


def profile_for(pixels: Pixels, kept: Contents) -> bytes:
    return kept.colour.as_profile(colour_mode(pixels))


def straight(colour: NDArray[Any], opacity: NDArray[Any]) -> NDArray[Any]:
    """Colours as they were before they were multiplied by their opacity."""
    white = white_of(colour)
    plain = colour / np.where(opacity > 0, opacity / np.float32(white), 1)
    if colour.dtype.kind != "f":
        plain = np.minimum(plain + 0.5, white)
    return np.asarray(plain, colour.dtype)
