"""The eight ways in which a picture can be stored, for arrays and Pillow images alike."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from facelight.io.metadata import xmp

Pixels = NDArray[Any] | Image.Image
Turn = Image.Transpose

TURNS = {  # that make a picture upright, by its EXIF orientation
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_270,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_90,
}
QUARTER_TURNS = (Turn.TRANSPOSE, Turn.ROTATE_270, Turn.TRANSVERSE, Turn.ROTATE_90)
_OPPOSITES = {Turn.ROTATE_90: Turn.ROTATE_270, Turn.ROTATE_270: Turn.ROTATE_90}


def upright_turn(image: Image.Image) -> Turn | None:
    """What the orientation in EXIF, or else in XMP, asks for."""
    stored = image.getexif().get(ExifTags.Base.Orientation)
    if not stored and image.format != "HEIF":  # whose decoder has turned it
        stored = xmp.orientation(image.info.get("xmp") or b"")  # Pillow misses some of its forms
    return TURNS.get(stored or 1)


def upright(image: Image.Image, *, in_place: bool = False) -> Image.Image:
    """The image itself if it needs no turn. Otherwise, `in_place` frees its pixels."""
    is_turned_on_loading = image.format == "TIFF" and ExifTags.Base.Orientation in image.getexif()
    image.load()
    if is_turned_on_loading or (turn := upright_turn(image)) is None:
        return image
    shown = image.transpose(turn)
    if in_place:
        image.close()
    return shown


def turned(pixels: NDArray[Any], turn: Turn | None) -> NDArray[Any]:
    if turn in QUARTER_TURNS:
        pixels = pixels.swapaxes(0, 1)
    if turn in (Turn.FLIP_LEFT_RIGHT, Turn.ROTATE_180, Turn.ROTATE_270, Turn.TRANSVERSE):
        pixels = pixels[:, ::-1]
    if turn in (Turn.FLIP_TOP_BOTTOM, Turn.ROTATE_180, Turn.ROTATE_90, Turn.TRANSVERSE):
        pixels = pixels[::-1]
    return np.ascontiguousarray(pixels)


def turned_back(pixels: Pixels, turn: Turn) -> Pixels:
    turn = _OPPOSITES.get(turn, turn)
    return pixels.transpose(turn) if isinstance(pixels, Image.Image) else turned(pixels, turn)
