"""An image at full size, as it is edited. Pixels that no edit changes keep their exact values."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from facelight.errors import ImageError
from facelight.lighting import Floats
from facelight.media import read
from facelight.media.edited import Source, write_edited
from facelight.media.photo import LINEAR, SRGB, Encoding, Photo, reduction

Box = tuple[int, int, int, int]  # left, top, right, bottom
Pixels = NDArray[Any] | Image.Image

_EDITABLE_MODES = ("L", "LA", "RGB", "RGBA", "CMYK", "I", "F", "I;16", "I;16B", "I;16L")
_STRIP = 32_000  # pixels that are edited at once, which then stay in the processor's cache


class Canvas:
    """Upright pixels of its own, their encoding, and the file that they came from."""

    def __init__(self, pixels: Pixels, encoding: Encoding, source: Source | None = None) -> None:
        self.pixels, self.encoding, self._source = pixels, encoding, source
        self.is_changed = False

    @classmethod
    def of(cls, image: read.ImageLike, *, linear: bool = False) -> Canvas:
        if isinstance(image, np.ndarray):
            return cls(image.copy(), LINEAR if linear else SRGB)
        if isinstance(image, Photo):
            raise TypeError("a Photo may have been shrunk for analysis, so it cannot be edited")
        read.check_type(image)
        with read.explained_errors():
            if isinstance(image, Image.Image):
                return cls._of_pillow(ImageOps.exif_transpose(image), linear)
            return cls._of_file(Path(image), linear)

    @classmethod
    def _of_file(cls, path: Path, linear: bool) -> Canvas:
        with Image.open(path, formats=read.FORMATS) as image:
            reduction(*image.size)
            # The further pictures in a camera's JPEG are previews and gain maps.
            if image.format != "MPO" and (frames := getattr(image, "n_frames", 1)) > 1:
                raise ImageError(f"it holds {frames} pictures, and editing would keep only one")
            if (deep := read.read_deep_colour(path, image)) is not None:
                source = Source.of(path, image, is_deep=True)
                return cls(deep, read.encoding_of(image, linear), source)
            image.load()
            source = Source.of(path, image)
            ImageOps.exif_transpose(image, in_place=True)
            return cls._of_pillow(image, linear, source)

    @classmethod
    def _of_pillow(cls, image: Image.Image, linear: bool, source: Source | None = None) -> Canvas:
        is_keyed = "transparency" in image.info and not image.mode.startswith("I")
        if is_keyed or image.mode not in _EDITABLE_MODES:
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        return cls(image, read.encoding_of(image, linear), source)

    @cached_property
    def photo(self) -> Photo:
        """The image for analysis. Ask for it before any edit."""
        if isinstance(self.pixels, Image.Image):
            return read.from_pillow(self.pixels, self.encoding == LINEAR)
        return Photo.of(self.pixels, self.encoding)

    @property
    def size(self) -> tuple[int, int]:
        if isinstance(self.pixels, Image.Image):
            return self.pixels.size
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def has_white(self) -> bool:
        """Whether light clips at 1. Only floats in linear light go beyond."""
        if isinstance(self.pixels, Image.Image):
            return self.pixels.mode != "F" or self.encoding != LINEAR
        return self.pixels.dtype.kind != "f" or self.encoding != LINEAR

    def edit(self, box: Box, change: Callable[[Floats, Box], Floats]) -> None:
        """Replace the light in `box`, strip by strip, by `change(light, strip)`.

        Light is linear, of shape (height, width, 1 or 3), in the image's own primaries.
        """
        left, top, right, bottom = np.clip(box, 0, self.size * 2).tolist()
        step = _STRIP // max(right - left, 1) + 1
        for row in range(top, bottom if right > left else top, step):
            strip = left, row, right, min(row + step, bottom)
            old = self._read(strip)
            new = self._edited(old, change, strip)
            if not np.array_equal(old, new):
                self._write(strip, new)
                self.is_changed = True

    def save(self, path: Path) -> None:
        """Write the image with the depth, alpha, profile and orientation of its file."""
        assert self._source
        write_edited(self.pixels, self._source, path, is_changed=self.is_changed)

    def result(self) -> Pixels:
        """What an editing function returns: the kind that it was given, and an array for a path."""
        if self._source and isinstance(self.pixels, Image.Image):
            if self.pixels.mode == "CMYK":
                profile = self.encoding.profile
                return np.array(
                    profile.apply(self.pixels) if profile else self.pixels.convert("RGB")
                )
            return np.array(self._read((0, 0, *self.size)))
        return self.pixels

    def _edited(
        self, stored: NDArray[Any], change: Callable[[Floats, Box], Floats], strip: Box
    ) -> NDArray[Any]:
        is_ink = isinstance(self.pixels, Image.Image) and self.pixels.mode == "CMYK"
        channels = stored.reshape(*stored.shape[:2], -1)
        colour = (
            _ink_to_colour(stored) if is_ink else channels[..., : 3 if channels.shape[2] > 2 else 1]
        )
        colour = np.ascontiguousarray(colour, colour.dtype.newbyteorder("="))
        curve = SRGB if is_ink else self.encoding.tone_curve
        light = curve.to_linear(colour).reshape(colour.shape).astype(np.float32, copy=False)
        changed = change(light, strip)
        new = curve.to_stored(changed, colour)
        if is_ink:
            new, colour = _colour_to_ink(new, stored), stored
        if new.dtype != np.uint8 or is_ink:  # these do not come back exactly from linear light
            new = np.where((changed == light).all(axis=2, keepdims=True), colour, new)
        if new.shape != channels.shape:
            new = np.dstack([new, channels[..., -1]])
        return new.astype(stored.dtype, copy=False).reshape(stored.shape)

    def _read(self, box: Box) -> NDArray[Any]:
        if isinstance(self.pixels, Image.Image):
            piece = np.asarray(self.pixels.crop(box))
            if self.pixels.mode == "I" and not 0 <= piece.min() <= piece.max() < 2**16:
                raise ImageError("32-bit whole numbers cannot be edited: save it with 16 bits")
            return piece.astype(np.uint16) if self.pixels.mode == "I" else piece
        return self.pixels[box[1] : box[3], box[0] : box[2]]

    def _write(self, box: Box, values: NDArray[Any]) -> None:
        if isinstance(self.pixels, Image.Image):
            values = values.astype(np.int32) if self.pixels.mode == "I" else values
            size = values.shape[1], values.shape[0]
            self.pixels.paste(Image.frombytes(self.pixels.mode, size, values.tobytes()), box)
        else:
            self.pixels[box[1] : box[3], box[0] : box[2]] = values


def _ink_to_colour(ink: NDArray[Any]) -> Floats:
    paper = 1 - ink.astype(np.float32) / 255
    return paper[..., :3] * paper[..., 3:]


def _colour_to_ink(colour: Floats, old: NDArray[Any]) -> NDArray[np.uint8]:
    """With the old black, or as much less as the colour needs."""
    unblack = np.maximum(1 - old[..., 3:] / 255, colour.max(axis=2, keepdims=True))
    paper = np.dstack([colour / np.maximum(unblack, 1e-6), unblack])
    return np.asarray(255.5 - 255 * paper, np.uint8)
