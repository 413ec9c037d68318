"""An image at full size, as it is edited. Pixels that no edit changes keep their exact values."""

import copy
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from facelight._utils.threads import map_on_two
from facelight._utils.types import Floats
from facelight.errors import ImageError
from facelight.io import read
from facelight.io.analysis import (
    LINEAR,
    SRGB,
    AnalysisImage,
    Encoding,
    check_pixels,
    reduction,
    white_of,
)
from facelight.io.box import Box
from facelight.io.edited import Source, encode_edited
from facelight.io.turns import Pixels as Pixels
from facelight.io.whites import with_whites_kept

_EDITABLE_MODES = ("L", "LA", "RGB", "RGBA", "CMYK", "I", "F", "I;16", "I;16B", "I;16L")
_STRIP = 32_000  # pixels that are edited at once, which then stay in the processor's cache
_WORTH_A_THREAD = 150_000  # pixels


class EditableImage:
    """Upright pixels of its own, their encoding, and the file that they came from."""

    def __init__(self, pixels: Pixels, encoding: Encoding, source: Source | None = None) -> None:
        self.pixels, self.encoding, self._source = pixels, encoding, source
        self.is_changed = False
        self._mask: NDArray[np.uint8] | None = None
        self.dropped: list[str] = []  # what the file had and the last `encode` could not keep

    @classmethod
    def from_image(cls, image: read.ImageLike, *, linear: bool = False) -> EditableImage:
        if isinstance(image, np.ndarray):
            check_pixels(image, encoding := LINEAR if linear else SRGB)
            return cls(image.copy(), encoding)
        if isinstance(image, AnalysisImage):
            raise TypeError(
                "an AnalysisImage may have been shrunk for analysis, so it cannot be edited"
            )
        file = image if isinstance(image, Image.Image) else read.as_file(image)
        with read.explained_errors():
            if isinstance(file, Image.Image):
                encoding = read.encoding_of(file, linear)
                return cls._from_pillow(ImageOps.exif_transpose(file), encoding)
            return cls._from_file(file, linear)

    @classmethod
    def _from_file(cls, file: read.File, linear: bool) -> EditableImage:
        with closing(read.decode(file, linear=linear)) as pictures:
            picture = next(pictures)
        if picture.count > 1:
            raise ImageError(f"it holds {picture.count} pictures, and editing would keep only one")
        source = Source(read.content(file), picture.format, linear)
        if isinstance(picture.pixels, Image.Image):
            return cls._from_pillow(picture.pixels, picture.encoding, source)
        return cls(picture.pixels, picture.encoding, source)

    @classmethod
    def _from_pillow(
        cls, image: Image.Image, encoding: Encoding, source: Source | None = None
    ) -> EditableImage:
        is_keyed = "transparency" in image.info and not image.mode.startswith("I")
        if is_keyed or image.mode not in _EDITABLE_MODES:
            # A grey profile would not fit colour.
            colour = "L" if image.mode in ("1", "L") and encoding.profile else "RGB"
            image = image.convert(f"{colour}A" if image.has_transparency_data else colour)
        if image.readonly:  # mapped from its file; otherwise two threads might each copy it
            image = image.copy()
        return cls(image, encoding, source)

    def copy(self) -> EditableImage:
        same = copy.copy(self)
        same.pixels = self.pixels.copy()
        return same

    def resampled(self, box: Box, size: tuple[int, int]) -> EditableImage:
        """A box within the image, at a width and height no larger than its own."""
        if isinstance(self.pixels, Image.Image) and not self.pixels.mode.startswith("I"):
            pixels = self.pixels.resize(size, Image.Resampling.HAMMING, box.edges, reducing_gap=2)
            return EditableImage(pixels if self._is_ink else np.array(pixels), self.encoding)
        stored = self._read(box)
        stored = stored.astype(stored.dtype.newbyteorder("="), copy=False)
        stored = stored.astype(np.float32) if stored.dtype == np.float16 else stored
        return EditableImage(cv2.resize(stored, size, interpolation=cv2.INTER_AREA), self.encoding)

    def photo(self, shrink: int = 1) -> AnalysisImage:
        """The image for analysis, that many times smaller. It is valid until the first edit."""
        if not isinstance(self.pixels, Image.Image):
            return AnalysisImage.from_pixels(self.pixels, self.encoding, None, shrink)
        image, shrink = self.pixels, max(shrink, reduction(*self.size))
        if shrink > 1 and not image.mode.startswith("I;"):
            image = image.reduce(shrink)
        return read.from_pillow(image, self.encoding, self.size, shrink)

    def light(self) -> Floats:
        """All of it in linear sRGB, shape (height, width, 3)."""
        if isinstance(self.pixels, Image.Image) and self._is_ink:
            return SRGB.to_linear(self._without_ink(self.pixels))
        stored = self.stored(Box(0, 0, *self.size))
        light = self.encoding.to_linear(stored if stored.shape[2] == 3 else stored[..., 0])
        return np.asarray(light if light.ndim == 3 else np.dstack([light] * 3), np.float32)

    def opacity(self) -> Floats | None:
        """From 0 to 1, or None if it has no alpha channel."""
        channels = np.atleast_3d(self._read(Box(0, 0, *self.size)))
        if self._is_ink or channels.shape[2] % 2:
            return None
        return np.asarray(channels[..., -1] / np.float32(white_of(channels)), np.float32)

    @property
    def has_file(self) -> bool:
        return self._source is not None

    @property
    def is_grey(self) -> bool:
        return self.stored(Box(0, 0, 1, 1)).size == 1

    @property
    def size(self) -> tuple[int, int]:
        if isinstance(self.pixels, Image.Image):
            return self.pixels.size
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def has_white(self) -> bool:
        """Whether light clips at 1. Only HDR, and floats in linear light, go beyond."""
        if self.encoding.hdr:
            return False
        if isinstance(self.pixels, Image.Image):
            return self.pixels.mode != "F" or self.encoding.power != 1
        return self.pixels.dtype.kind != "f" or self.encoding.power != 1

    def limit_to(self, mask: NDArray[np.uint8]) -> None:
        """Let edits count in full where `mask` is 255, and not at all where it is 0."""
        (width, height), (rows, columns) = self.size, mask.shape
        if abs(columns * height - rows * width) > max(width + height, rows + columns):
            raise ImageError(
                f"the mask is {columns} × {rows} pixels, which is not the shape of the image's "
                f"{width} × {height}"
            )
        method = cv2.INTER_AREA if columns > width else cv2.INTER_LINEAR
        self._mask = np.asarray(cv2.resize(mask, self.size, interpolation=method), np.uint8)

    def allows(self, box: Box) -> bool:
        """Whether the mask lets edits reach a fair part of a box."""
        part = None if self._mask is None else self._mask[box.within(self.size).slices]
        return part is None or bool(part.size and part.mean() > 25)

    def edit(
        self,
        boxes: Iterable[Box],
        change: Callable[[Floats, Box], Floats],
        *,
        keeps_whites: bool = False,
    ) -> None:
        """Replace the light in separate boxes, strip by strip, by `change(light, strip)`.

        Light is linear, of shape (height, width, 1 or 3), in the image's own primaries. With
        `keeps_whites`, what was burnt out is neither dimmed nor tinted.
        """
        curve = SRGB if self._is_ink else self.encoding.tone_curve

        def change_stored(strip: Box, stored: NDArray[Any]) -> NDArray[Any]:
            light = curve.to_linear(stored).reshape(stored.shape).astype(np.float32, copy=False)
            changed = change(light, strip)
            new = curve.to_stored(changed, stored)
            if new.dtype == np.uint8:  # only these come back exactly from linear light
                return new
            return np.where((changed == light).all(axis=2, keepdims=True), stored, new)

        self._in_strips(boxes, change_stored, keeps_whites)

    def edit_tones(self, change: Callable[[Floats], Floats], *, keeps_whites: bool) -> None:
        """`edit` for the whole image and a `change` that takes each channel on its own."""
        sample, whole = self.stored(Box(0, 0, 1, 1)), [Box(0, 0, *self.size)]
        if sample.dtype != np.uint8:
            self.edit(whole, lambda light, _: change(light), keeps_whites=keeps_whites)
            return
        curve, levels = self.encoding.tone_curve, np.arange(256, dtype=np.uint8)[None]
        table = curve.to_stored(change(np.dstack([curve.to_linear(levels)] * sample.size)), levels)
        self._in_strips(whole, lambda _, old: cv2.LUT(old, table).reshape(old.shape), keeps_whites)

    def _in_strips(
        self,
        boxes: Iterable[Box],
        change: Callable[[Box, NDArray[Any]], NDArray[Any]],
        keeps_whites: bool,
    ) -> None:
        def changed(strip: Box, old: NDArray[Any]) -> NDArray[Any]:
            return with_whites_kept(old, change(strip, old)) if keeps_whites else change(strip, old)

        strips: list[Box] = []
        for box in boxes:
            x, y, width, height = inside = box.within(self.size)
            step = _STRIP // max(width, 1) + 1
            rows = range(y, y + height if inside.area else y, step)
            strips += [Box(x, row, width, min(step, y + height - row)) for row in rows]
        map_on_two(
            lambda strip: self.edit_stored(strip, partial(changed, strip)),
            strips,
            is_worthwhile=sum(strip.area for strip in strips) > _WORTH_A_THREAD,
        )

    def stored(self, box: Box) -> NDArray[Any]:
        """The stored values in a box within the image, shape (height, width, 1 or 3)."""
        return self._colour(self._read(box))

    def edit_stored(self, box: Box, change: Callable[[NDArray[Any]], NDArray[Any]]) -> None:
        """Replace `stored(box)` by what `change` makes of it."""
        old = self._read(box)
        colour, channels = self._colour(old), np.atleast_3d(old)
        new = change(colour)
        if self._mask is not None:
            new = _blend(colour, new, self._mask[box.slices][..., None])
        if np.array_equal(new, colour):
            return
        if self._is_ink:
            is_same = (new == colour).all(axis=2, keepdims=True)
            new = np.where(is_same, old, _colour_to_ink(new, old))
        elif new.shape != channels.shape:
            new = np.dstack([new, channels[..., -1]])
        self._write(box, new.astype(old.dtype, copy=False).reshape(old.shape))
        self.is_changed = True

    def encode(self, kind: str | None = None) -> bytes:
        """A file with all that its own had, or in another format. See `dropped` for the rest."""
        assert self._source
        data, self.dropped = encode_edited(
            self.pixels, self._source, kind, is_changed=self.is_changed
        )
        return data

    @property
    def media_type(self) -> str:
        assert self._source
        Image.init()  # Pillow has not yet met the format of a file that others have read
        return Image.MIME[self._source.written_format]

    def result(self) -> Pixels:
        """What an editing function returns: the kind that it was given, and an array for a path."""
        if self._source and isinstance(self.pixels, Image.Image):
            if self._is_ink:
                return self._without_ink(self.pixels)
            return np.array(self._read(Box(0, 0, *self.size)))
        return self.pixels

    @property
    def _is_ink(self) -> bool:
        return isinstance(self.pixels, Image.Image) and self.pixels.mode == "CMYK"

    def _without_ink(self, image: Image.Image) -> NDArray[np.uint8]:
        profile = self.encoding.profile
        return np.array(profile.apply(image) if profile else image.convert("RGB"))

    def _colour(self, stored: NDArray[Any]) -> NDArray[Any]:
        if self._is_ink:
            return _ink_to_colour(stored)
        channels = np.atleast_3d(stored)
        colour = channels[..., : 3 if channels.shape[2] > 2 else 1]
        return np.ascontiguousarray(colour, colour.dtype.newbyteorder("="))

    def _read(self, box: Box) -> NDArray[Any]:
        if isinstance(self.pixels, Image.Image):
            piece = np.asarray(self.pixels.crop(box.edges))
            if self.pixels.mode == "I" and not 0 <= piece.min() <= piece.max() < 2**16:
                raise ImageError("32-bit whole numbers cannot be edited: save it with 16 bits")
            return piece.astype(np.uint16) if self.pixels.mode == "I" else piece
        return self.pixels[box.slices]

    def _write(self, box: Box, values: NDArray[Any]) -> None:
        if isinstance(self.pixels, Image.Image):
            values = values.astype(np.int32) if self.pixels.mode == "I" else values
            size = values.shape[1], values.shape[0]
            self.pixels.paste(Image.frombytes(self.pixels.mode, size, values.tobytes()), box.edges)
        else:
            self.pixels[box.slices] = values


def _blend(old: NDArray[Any], new: NDArray[Any], mask: NDArray[np.uint8]) -> NDArray[Any]:
    weights = mask / np.float32(255)
    mixed = old * (1 - weights) + new * weights
    mixed = np.asarray(mixed if old.dtype.kind == "f" else mixed.round(), old.dtype)
    return np.where(new == old, old, mixed)


def _ink_to_colour(ink: NDArray[Any]) -> Floats:
    paper = 1 - ink.astype(np.float32) / 255
    return paper[..., :3] * paper[..., 3:]


def _colour_to_ink(colour: Floats, old: NDArray[Any]) -> NDArray[np.uint8]:
    """With the old black, or as much less as the colour needs."""
    unblack = np.maximum(1 - old[..., 3:] / 255, colour.max(axis=2, keepdims=True))
    paper = np.dstack([colour / np.maximum(unblack, 1e-6), unblack])
    return np.asarray(255.5 - 255 * paper, np.uint8)
