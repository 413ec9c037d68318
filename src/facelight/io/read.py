"""The one door for images: a file, a Pillow image or an array becomes an AnalysisImage."""

import io
import os
import re
import warnings
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

from facelight.errors import ImageError
from facelight.io.analysis import (
    LINEAR,
    SRGB,
    AnalysisImage,
    Encoding,
    Scalable,
    check_pixels,
    reduction,
)
from facelight.io.formats import heif, jpeg, plain, png, raw, tiff
from facelight.io.formats.pixels import colour_mode
from facelight.io.metadata.colour_tags import ColourTags
from facelight.io.turns import QUARTER_TURNS, Pixels, turned, upright, upright_turn

File = Path | bytes
ImageLike = str | os.PathLike[str] | bytes | Image.Image | NDArray[Any] | Scalable

# Pillow's names. It reads more, but some of those run other programs.
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "PPM", "HEIF", "AVIF")
EXTENSIONS = {
    *(".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".gif", ".bmp"),
    *(".pgm", ".ppm", ".heic", ".heif", ".avif"),
}
RAW = "RAW"  # the name of all cameras' raw formats
RAW_EXTENSIONS = raw.EXTENSIONS
VIDEO_FORMATS = {  # FFmpeg's names
    **{".mp4": "mp4", ".m4v": "mp4", ".mov": "mov", ".mkv": "matroska", ".webm": "webm"},
    **{".avi": "avi", ".mpg": "mpeg", ".mpeg": "mpeg", ".mts": "mpegts", ".m2ts": "mpegts"},
}
_GREY_MODES = ("1", "L", "I", "F", "I;16", "I;16B", "I;16L", "I;16N")
_HEAD = 16  # bytes that tell a format

pillow_heif.register_heif_opener()


def read_photo(image: ImageLike, *, linear: bool = False) -> AnalysisImage:
    """Load an image, upright. With `linear`, its values are taken as light whatever it says."""
    return open_image(image, linear=linear).photo()


def open_image(image: ImageLike, *, linear: bool = False) -> Scalable:
    """Like `read_photo`, for a caller that may need only a smaller size."""
    if isinstance(image, AnalysisImage | _Jpeg):  # already open
        return image
    if isinstance(image, np.ndarray):
        check_pixels(image, encoding := LINEAR if linear else SRGB)
        return AnalysisImage.from_pixels(image, encoding)
    if isinstance(image, Image.Image):
        with explained_errors():
            return from_pillow(ImageOps.exif_transpose(image), encoding_of(image, linear))
    with closing(pictures(as_file(image), linear=linear)) as each:
        first = next(each)
    if first.number is not None:
        warnings.warn("only the first picture is read: facelight.batch reads all", stacklevel=3)
    return first.image


@dataclass(frozen=True)
class Frame:
    """An image file's only picture, or one frame or page of several."""

    image: Scalable
    number: int | None = None  # from 0
    time: float | None = None  # seconds; pages have none


@dataclass(frozen=True)
class Decoded:
    """A picture at its full size and depth, upright."""

    pixels: Pixels
    encoding: Encoding
    format: str  # of its file
    count: int = 1  # of the pictures in that file
    duration: float | None = None  # milliseconds

    def photo(self) -> AnalysisImage:
        if isinstance(self.pixels, Image.Image):
            return from_pillow(self.pixels, self.encoding)
        return AnalysisImage.from_pixels(self.pixels, self.encoding)


def pictures(file: File, *, linear: bool = False) -> Generator[Frame]:
    """Every frame or page of an image file."""
    with explained_errors():
        if _head(file).startswith(b"\xff\xd8"):
            with open_file(file) as image:
                turns = upright_turn(image) in QUARTER_TURNS
            yield Frame(_Jpeg(file, linear, image.size[::-1] if turns else image.size))
            return
        time = 0.0
        for number, picture in enumerate(decode(file, linear=linear)):
            if picture.count == 1:
                yield Frame(picture.photo())
            else:
                start = None if picture.duration is None else time / 1000
                yield Frame(picture.photo(), number, start)
                time += picture.duration or 0


def decode(file: File, *, linear: bool) -> Generator[Decoded]:
    """The pictures of a file, without its previews and maps. Each is valid until the next."""
    head = _head(file)
    if _is_raw(file, head):
        yield Decoded(raw.develop(content(file), linear=linear), LINEAR if linear else SRGB, RAW)
    elif head.startswith(tiff.SIGNATURES):
        yield from _decode_tiff(content(file), linear)
    else:
        with open_file(file) as image:
            kind = "JPEG" if image.format == "MPO" else str(image.format)
            count = 1 if kind == "JPEG" else int(getattr(image, "n_frames", 1))
            for number in range(count):
                if count > 1:
                    image.seek(number)
                reduction(*image.size)
                pixels = _deep_pixels(file, image) if count == 1 else None
                shown = upright(image, in_place=count == 1) if pixels is None else pixels
                encoding = encoding_of(image, linear)
                yield Decoded(shown, encoding, kind, count, image.info.get("duration"))


def as_file(image: object) -> File:
    if not isinstance(image, str | os.PathLike | bytes):
        raise TypeError(f"expected a path, a Pillow image or an array, not {type(image).__name__}")
    return image if isinstance(image, bytes) else Path(image)


def open_file(file: File) -> ImageFile.ImageFile:
    """By Pillow, with the colour tags and depth that it leaves out of `info`."""
    try:
        image = Image.open(io.BytesIO(file) if isinstance(file, bytes) else file, formats=FORMATS)
    except UnidentifiedImageError:
        if _head(file).startswith(b"\xff\xd8") and (bits := jpeg.bits_of(content(file))) > 8:
            raise ImageError(f"a {bits}-bit JPEG cannot be read: save it as TIFF or PNG") from None
        raise
    if image.format == "PNG" and (cicp := png.cicp_of(content(file))):
        image.info["cicp"] = cicp
    elif image.format == "AVIF":
        image.info.update(heif.avif_info(content(file)).items())
    return image


def content(file: File) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()


@contextmanager
def explained_errors() -> Iterator[None]:
    """Turns whatever a decoder raises into an ImageError."""
    try:
        yield
    except ImageError:
        raise
    except UnidentifiedImageError:
        raise ImageError("not an image in a known format, or its header is damaged") from None
    except Image.DecompressionBombError:
        limit = 2 * (Image.MAX_IMAGE_PIXELS or 0) // 10**6
        raise ImageError(
            f"too large: it has over {limit} megapixels, twice PIL.Image.MAX_IMAGE_PIXELS"
        ) from None
    except MemoryError:
        raise ImageError("there is not enough memory for it") from None
    except Exception as error:  # decoders report damage with errors of every kind
        if isinstance(error, OSError) and error.strerror:
            raise ImageError(error.strerror) from error
        if re.search("truncated|end of file|not enough image data", str(error), re.IGNORECASE):
            raise ImageError("the image is damaged: its file is truncated") from error
        if "MAX_TEXT" in str(error):
            reason = "a compressed text or profile in it is over 1 MB, or all its text over 64 MB"
            raise ImageError(f"{reason}: remove that, or store it uncompressed") from error
        raise ImageError("the image is damaged, or of a kind that cannot be decoded") from error


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_FORMATS


def edited_name(name: Path) -> str:
    """What an input's edited copy is called. A camera's raw file becomes a TIFF."""
    return f"{name}.tif" if name.suffix.lower() in RAW_EXTENSIONS else str(name)


def is_image(path: Path) -> bool:
    """Whether a file in a folder is meant as an image, by its name or else by its content."""
    if path.suffix.lower() in EXTENSIONS | RAW_EXTENSIONS and not path.name.startswith("."):
        return True
    if not path.is_file():
        return False
    try:
        if (head := _head(path)).startswith(tiff.SIGNATURES) or raw.SIGNATURE.match(head):
            return True
        with Image.open(path, formats=FORMATS):
            return True
    except Image.DecompressionBombError:
        return True
    except OSError, ValueError, RuntimeError:
        return False


@dataclass(frozen=True)
class _Jpeg:
    """Not yet decoded, since that is faster at a smaller size."""

    file: File
    linear: bool
    size: tuple[int, int]

    def photo(self, shrink: int = 1) -> AnalysisImage:
        shrink = max(shrink, reduction(*self.size))
        with explained_errors(), open_file(self.file) as image:
            image.draft(None, (max(image.width // shrink, 1), max(image.height // shrink, 1)))
            encoding = encoding_of(image, self.linear)
            return from_pillow(upright(image, in_place=True), encoding, self.size, shrink)


def _head(file: File) -> bytes:
    if isinstance(file, bytes):
        return file[:_HEAD]
    with file.open("rb") as opened:
        return opened.read(_HEAD)


def _is_raw(file: File, head: bytes) -> bool:
    if raw.SIGNATURE.match(head):
        return True
    if not head.startswith(tiff.SIGNATURES):
        return False
    is_named = isinstance(file, Path) and file.suffix.lower() in RAW_EXTENSIONS
    return is_named or raw.has_sensor_data(content(file))


def _decode_tiff(data: bytes, linear: bool) -> Iterator[Decoded]:
    pages = tiff.pictures_in(tiff.open_tiff(data))
    for page in pages:
        reduction(page.imagewidth, page.imagelength)
        if tiff.is_beyond_pillow(page):
            pixels = tiff.pixels_of(page)
            encoding = LINEAR if linear else tiff.colour_of(page).encoding(colour_mode(pixels))
        else:
            (image := open_file(data)).seek(page.index)
            pixels, encoding = upright(image, in_place=True), encoding_of(image, linear)
        yield Decoded(pixels, encoding, "TIFF", len(pages))


def _deep_pixels(file: File, image: ImageFile.ImageFile) -> NDArray[Any] | None:
    """The upright pixels of a file with more than 8 bits, where Pillow would lose some."""
    if image.format in ("HEIF", "AVIF"):
        if image.info["bit_depth"] <= 8:
            return None
        return turned(heif.deep_pixels(content(file), image), upright_turn(image))
    if image.format == "PPM":
        return plain.deep_ppm_pixels(content(file)) if image.mode == "RGB" else None
    layouts, key = str([tile.args for tile in image.tile]), image.info.get("transparency")
    is_whole = image.mode not in ("RGB", "RGBA") and key is None
    if is_whole or ";16" not in layouts or image.format == "BMP":
        return None
    with open_file(file) as unread:
        unread.verify()  # names the damage, which OpenCV would not
    pixels = cv2.imdecode(np.frombuffer(content(file), np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise ImageError("the image is damaged: its 16-bit pixels cannot be decoded")
    channels = {"RGB": [2, 1, 0], "RGBA": [0, 3] if "LA;" in layouts else [2, 1, 0, 3]}
    pixels = np.atleast_3d(pixels).take(channels.get(image.mode, [0]), axis=2)
    if key is not None:
        pixels = np.dstack([pixels, (pixels != key).any(axis=2) * np.uint16(2**16 - 1)])
    return turned(pixels, upright_turn(image))


def from_pillow(
    image: Image.Image, encoding: Encoding, size: tuple[int, int] | None = None, shrink: int = 1
) -> AnalysisImage:
    if image.mode in ("CMYK", "LAB") and encoding.profile:
        image, encoding = encoding.profile.apply(image), SRGB
    elif image.has_transparency_data and not image.mode.startswith("I"):
        image = image.convert("RGBA")
    elif image.mode == "1":
        image = image.convert("L")
    elif image.mode not in ("RGB", *_GREY_MODES):
        image = image.convert("RGB")
    pixels = np.asarray(image)
    if image.mode == "I":  # 16-bit PGM comes this way, and 32-bit TIFF
        pixels = (pixels.clip(0) / np.float32(max(65535, pixels.max()))).astype(np.float32)
    return AnalysisImage.from_pixels(pixels, encoding, size, shrink)


def encoding_of(image: Image.Image, linear: bool) -> Encoding:
    if linear:
        return LINEAR
    mode = "L" if image.mode in (*_GREY_MODES, "LA") else "CMYK" if image.mode == "CMYK" else "RGB"
    return ColourTags.from_info(image.info).encoding(mode)
