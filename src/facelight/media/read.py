"""The one door for images: a file, a Pillow image or an array comes in, a Photo goes out."""

import io
import os
import warnings
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from facelight.errors import ImageError
from facelight.media.photo import LINEAR, SRGB, Encoding, Photo, Scalable, check_pixels, reduction

File = Path | bytes
ImageLike = str | os.PathLike[str] | bytes | Image.Image | NDArray[Any] | Scalable

# Pillow's names. It reads more, but some of those run other programs.
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP", "PPM", "HEIF", "AVIF")
EXTENSIONS = {
    *(".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".gif", ".bmp"),
    *(".pgm", ".ppm", ".heic", ".heif", ".avif"),
}
RAW_EXTENSIONS = {
    *(".3fr", ".arw", ".cr2", ".cr3", ".crw", ".dcr", ".dng", ".erf", ".iiq", ".kdc", ".mef"),
    *(".mos", ".mrw", ".nef", ".nrw", ".orf", ".pef", ".raf", ".rw2", ".rwl", ".sr2", ".srf"),
    ".srw",
}
VIDEO_FORMATS = {  # FFmpeg's names
    **{".mp4": "mp4", ".m4v": "mp4", ".mov": "mov", ".mkv": "matroska", ".webm": "webm"},
    **{".avi": "avi", ".mpg": "mpeg", ".mpeg": "mpeg", ".mts": "mpegts", ".m2ts": "mpegts"},
}
_GREY_MODES = ("1", "L", "I", "F", "I;16", "I;16B", "I;16L", "I;16N")
_TURNS = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_QUARTER_TURNS = [_TURNS[orientation] for orientation in (5, 6, 7, 8)]

pillow_heif.register_heif_opener()


def read_photo(image: ImageLike, *, linear: bool = False) -> Photo:
    """Load an image, upright. With `linear`, its values are taken as light whatever it says."""
    return open_image(image, linear=linear).photo()


def open_image(image: ImageLike, *, linear: bool = False) -> Scalable:
    """Like `read_photo`, for a caller that may need only a smaller size."""
    if isinstance(image, Photo | _Jpeg):  # already open
        return image
    if isinstance(image, np.ndarray):
        check_pixels(image, encoding := LINEAR if linear else SRGB)
        return Photo.of(image, encoding)
    if isinstance(image, Image.Image):
        with explained_errors():
            return from_pillow(ImageOps.exif_transpose(image), linear)
    with closing(pictures(as_file(image), linear=linear)) as each:
        first = next(each)
    if first.number is not None:
        warnings.warn("only the first picture is read: facelight.batch reads all", stacklevel=3)
    return first.image


@dataclass(frozen=True)
class Picture:
    """An image file's only picture, or one frame or page of several."""

    image: Scalable
    number: int | None = None  # from 0
    time: float | None = None  # seconds; pages have none


def pictures(file: File, *, linear: bool = False) -> Generator[Picture]:
    """Every frame or page of an image file."""
    with explained_errors(), open_file(file) as image:
        if isinstance(image, JpegImageFile):
            turns = upright_turn(image) in _QUARTER_TURNS
            yield Picture(_Jpeg(file, linear, image.size[::-1] if turns else image.size))
        elif (count := count_pictures(image)) == 1:
            yield Picture(_decoded(file, image, linear))
        else:
            time = 0.0
            for number in range(count):
                image.seek(number)
                photo = _decoded(file, image, linear, may_be_deep=False)
                duration = image.info.get("duration")
                yield Picture(photo, number, None if duration is None else time / 1000)
                time += duration or 0


def count_pictures(image: Image.Image) -> int:
    """The further pictures in a camera's JPEG are previews and gain maps."""
    return 1 if image.format == "MPO" else int(getattr(image, "n_frames", 1))


def as_file(image: object) -> File:
    if not isinstance(image, str | os.PathLike | bytes):
        raise TypeError(f"expected a path, a Pillow image or an array, not {type(image).__name__}")
    return image if isinstance(image, bytes) else Path(image)


def open_file(file: File) -> ImageFile.ImageFile:
    return Image.open(io.BytesIO(file) if isinstance(file, bytes) else file, formats=FORMATS)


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
    except Image.DecompressionBombError as error:
        raise ImageError(f"too large: {error}") from None
    except MemoryError:
        raise ImageError("there is not enough memory for it") from None
    except Exception as error:  # decoders report damage with errors of every kind
        reason = getattr(error, "strerror", None) or f"the image is damaged: {error}"
        raise ImageError(" ".join(reason.split())) from error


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
        with open_file(path):
            return True
    except Image.DecompressionBombError:
        return True
    except (OSError, ValueError):
        return False


@dataclass(frozen=True)
class _Jpeg:
    """Not yet decoded, since that is faster at a smaller size."""

    file: File
    linear: bool
    size: tuple[int, int]

    def photo(self, shrink: int = 1) -> Photo:
        shrink = max(shrink, reduction(*self.size))
        with explained_errors(), open_file(self.file) as image:
            image.draft(None, (max(image.width // shrink, 1), max(image.height // shrink, 1)))
            ImageOps.exif_transpose(image, in_place=True)
            return from_pillow(image, self.linear, self.size, shrink)


def _decoded(
    file: File, image: ImageFile.ImageFile, linear: bool, *, may_be_deep: bool = True
) -> Photo:
    reduction(*image.size)
    _refuse_misread_tiff(image)
    if may_be_deep and (deep := read_deep_colour(file, image)) is not None:
        return Photo.of(deep, encoding_of(image, linear))
    image.load()
    is_upright = upright_turn(image) is None
    return from_pillow(image if is_upright else ImageOps.exif_transpose(image), linear)


def _refuse_misread_tiff(image: Image.Image) -> None:
    """Stop at the two 16-bit layouts that our decoders would scramble without a word."""
    tags = getattr(image, "tag_v2", {})
    if 16 not in tags.get(ExifTags.Base.BitsPerSample, ()):
        return
    if tags.get(ExifTags.Base.PlanarConfiguration) == 2 and len(image.getbands()) > 1:
        raise ImageError("a 16-bit TIFF stored channel by channel: save it with interleaved pixels")
    if tags.get(ExifTags.Base.PhotometricInterpretation) == 0:
        raise ImageError("a 16-bit TIFF in which 0 is white: save it with 0 as black")


def read_deep_colour(file: File, image: ImageFile.ImageFile) -> NDArray[Any] | None:
    """The upright pixels of an open file with 16-bit colour, which Pillow would cut to 8 bits."""
    _refuse_misread_tiff(image)
    if image.format == "HEIF" and image.info["bit_depth"] > 8:
        return np.array(pillow_heif.open_heif(content(file), convert_hdr_to_8bit=False))
    layouts = str([tile.args for tile in image.tile])
    if image.mode not in ("RGB", "RGBA") or not (";16" in layouts or "65535" in layouts):
        return None
    with open_file(file) as unread:
        unread.verify()  # names the damage, which OpenCV would not
    pixels = cv2.imdecode(np.frombuffer(content(file), np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise ImageError("the image is damaged: its 16-bit pixels cannot be decoded")
    pixels = cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB if image.mode == "RGB" else cv2.COLOR_BGRA2RGBA)
    if image.format == "TIFF" or (turn := upright_turn(image)) is None:  # OpenCV turns a TIFF
        return pixels
    return np.dstack([np.asarray(Image.fromarray(c).transpose(turn)) for c in cv2.split(pixels)])


def upright_turn(image: Image.Image) -> Image.Transpose | None:
    """What the EXIF orientation asks for."""
    return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))


def from_pillow(
    image: Image.Image, linear: bool, size: tuple[int, int] | None = None, shrink: int = 1
) -> Photo:
    encoding = encoding_of(image, linear)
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
    return Photo.of(pixels, encoding, size, shrink)


def encoding_of(image: Image.Image, linear: bool) -> Encoding:
    if linear:
        return LINEAR
    if profile := image.info.get("icc_profile"):
        mode = "L" if image.mode in _GREY_MODES else "CMYK" if image.mode == "CMYK" else "RGB"
        return Encoding(profile=_to_srgb(profile, mode))
    if image.info.get("gamma") and "srgb" not in image.info:
        return Encoding(power=1 / image.info["gamma"])
    return SRGB


@lru_cache(maxsize=16)
def _to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None for a profile that is damaged or meant for other pixels, which viewers ignore too."""
    srgb = ImageCms.createProfile("sRGB")
    try:
        return ImageCms.buildTransform(
            io.BytesIO(profile), srgb, mode, "RGB", flags=ImageCms.Flags.NOCACHE
        )
    except ImageCms.PyCMSError:
        return None
