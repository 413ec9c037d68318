"""Encoding an edited image so that it keeps all that its file had, but no old thumbnail."""

from __future__ import annotations

import io
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin

from facelight.media.read import File, content, upright_turn

_QUALITY = 95  # where the input has no JPEG tables to reuse
_OPPOSITE_TURNS = {
    Image.Transpose.ROTATE_90: Image.Transpose.ROTATE_270,
    Image.Transpose.ROTATE_270: Image.Transpose.ROTATE_90,
}
_PNG_HEADER = 33  # bytes: the signature and the IHDR chunk


@dataclass(frozen=True)
class Source:
    """What an edited image keeps of its file."""

    file: File
    format: str
    turn: Image.Transpose | None  # that made it upright
    exif: bytes
    metadata: dict[str, Any]  # Pillow's options for saving in any format
    coding: dict[str, Any]  # and for saving in the same one

    @classmethod
    def of(cls, file: File, image: Image.Image, *, is_deep: bool = False) -> Source:
        metadata = {key: image.info[key] for key in ("icc_profile", "dpi") if image.info.get(key)}
        if image.mode == "LAB":  # which is edited as sRGB
            metadata.pop("icc_profile", None)
        if (gamma := image.info.get("gamma")) and "srgb" not in image.info:
            metadata["pnginfo"] = PngImagePlugin.PngInfo()
            metadata["pnginfo"].add(b"gAMA", struct.pack(">I", round(gamma * 100_000)))
        kind = image.format or ""
        coding: dict[str, Any] = {"quality": _QUALITY}
        if isinstance(image, JpegImagePlugin.JpegImageFile):
            kind, coding = "JPEG", _jpeg_coding(image)
        elif kind == "TIFF":
            is_packed = image.info.get("compression", "raw") != "raw"
            coding = {"compression": "tiff_adobe_deflate"} if is_packed else {}
        elif kind == "PNG" and (image.mode == "I;16" or is_deep):  # others get an alpha channel
            coding = {"transparency": image.info.get("transparency")}
        elif kind == "WEBP":
            coding |= {"lossless": b"VP8L" in content(file), "exact": True}
        exif = b"" if kind == "TIFF" else image.info.get("exif", b"")
        return cls(file, kind, upright_turn(image), exif, metadata, coding)


def format_of(path: Path) -> str:
    """Pillow's name for the format that an extension stands for."""
    return Image.registered_extensions()[path.suffix.lower()]


def encode(image: Image.Image, kind: str, **options: object) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def encode_edited(
    pixels: NDArray[Any] | Image.Image, source: Source, kind: str | None, *, is_changed: bool
) -> bytes:
    """In the format `kind`, or else in the source's."""
    kind = kind or source.format
    if kind == source.format and not is_changed:
        return content(source.file)
    coding = {} if kind == "TIFF" else {"quality": _QUALITY}
    options = source.metadata | (source.coding if kind == source.format else coding)
    # A JPEG is stored as it came, so that its blocks line up and next to nothing is lost.
    turn = source.turn if kind == source.format == "JPEG" else None
    if source.exif and kind != "TIFF":
        options["exif"] = _exif(source.exif, is_upright=turn is None)
    if isinstance(pixels, np.ndarray) and kind in ("PNG", "TIFF", "PPM", "HEIF"):
        return _encode_deep(pixels, kind, options)
    image = _for_format(pixels, kind)
    if turn is not None:
        image = image.transpose(_OPPOSITE_TURNS.get(turn, turn))
    return encode(image, kind, **options)


def _jpeg_coding(image: JpegImagePlugin.JpegImageFile) -> dict[str, Any]:
    return {"qtables": image.quantization, "subsampling": JpegImagePlugin.get_sampling(image)}


def _exif(stored: bytes, *, is_upright: bool) -> bytes:
    """Without the thumbnail, which Pillow leaves out, or the maker's note, which may hold one."""
    exif = Image.Exif()
    try:
        exif.load(stored)
        if ExifTags.IFD.Exif in exif:
            exif.get_ifd(ExifTags.IFD.Exif).pop(ExifTags.Base.MakerNote, None)
        if is_upright:
            exif.pop(ExifTags.Base.Orientation, None)
        return exif.tobytes()
    except (struct.error, SyntaxError, TypeError, ValueError, AttributeError):  # a damaged tag
        orientation = exif.get(ExifTags.Base.Orientation, 1)
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = 1 if is_upright else orientation
        return exif.tobytes()


def _for_format(pixels: NDArray[Any] | Image.Image, kind: str) -> Image.Image:
    """A Pillow image without metadata of its own, cut to 8 bits if the format holds no more."""
    if isinstance(pixels, Image.Image):
        if not pixels.mode.startswith("I") or kind in ("TIFF", "PPM"):
            pixels.info = {}
            return pixels.copy() if hasattr(pixels, "tag_v2") else pixels
        pixels = np.asarray(pixels).astype(np.uint16)
        if kind == "PNG":
            return Image.fromarray(pixels)
    return Image.fromarray(cv2.convertScaleAbs(pixels, alpha=1 / 257))


def _encode_deep(pixels: NDArray[Any], kind: str, options: dict[str, Any]) -> bytes:
    """16-bit colour, which Pillow cannot write."""
    has_alpha, file = pixels.shape[2:] == (4,), io.BytesIO()
    if kind == "HEIF":
        mode = "I;16" if pixels.ndim == 2 else "RGBA;16" if has_alpha else "RGB;16"
        kept = {key: options[key] for key in ("icc_profile", "exif") if key in options}
        size = pixels.shape[1::-1]
        pillow_heif.encode(mode, size, pixels.tobytes(), file, quality=_QUALITY, **kept)
        return file.getvalue()
    if kind == "TIFF":
        import tifffile

        profile, dpi = options.get("icc_profile"), options.get("dpi")
        tifffile.imwrite(
            file, pixels, compression="zlib", metadata=None, iccprofile=profile, resolution=dpi
        )
        return file.getvalue()
    code = cv2.COLOR_RGBA2BGRA if has_alpha else cv2.COLOR_RGB2BGR
    ordered = pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, code)
    encoded = cv2.imencode(f".{kind.lower()}", ordered)[1].tobytes()
    if kind == "PPM":
        return encoded
    carrier = encode(Image.new("RGB", (1, 1)), kind, **options)  # has the chunks of the metadata
    chunks = carrier[_PNG_HEADER : carrier.rindex(b"IDAT") - 4]
    return encoded[:_PNG_HEADER] + chunks + encoded[_PNG_HEADER:]
