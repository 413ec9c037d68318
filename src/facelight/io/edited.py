"""Encoding an edited image so that it keeps all that its file had, but no old preview."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Flag, auto
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from facelight.errors import ImageError
from facelight.io import read
from facelight.io.analysis import SRGB, white_of
from facelight.io.colour import linear_to_srgb
from facelight.io.formats import heif, jpeg, plain, png, raw, tiff
from facelight.io.formats.pixels import channels_of, colour_mode
from facelight.io.formats.pixels import encode as encode
from facelight.io.metadata import exif
from facelight.io.metadata.colour_tags import ColourTags
from facelight.io.metadata.contents import COMMENT, Contents
from facelight.io.turns import Pixels, turned_back

_SCREEN_DPI = (0, 1, 72, 96)  # what programs write when they have no resolution to give


class _Holds(Flag):
    ALPHA = auto()
    INK = auto()
    PROFILE = auto()
    CICP = auto()
    DPI = auto()
    EXIF = auto()  # and XMP
    IPTC = auto()
    TEXT = auto()
    TAGGED = PROFILE | EXIF


@dataclass(frozen=True)
class _Format:
    name: str
    encode: Callable[[Pixels, Contents], bytes]
    holds: _Holds
    bits: int = 8
    longest_side: int = 2**31 - 1


_H = _Holds
_FORMATS = {
    "JPEG": _Format("JPEG", jpeg.encode, ~(_H.ALPHA | _H.CICP), longest_side=65500),
    "PNG": _Format("PNG", png.encode, ~_H.INK, 16),
    "TIFF": _Format("TIFF", tiff.encode, ~(_H.CICP | _H.TEXT), 64),
    "WEBP": _Format("WebP", plain.encode_webp, _H.TAGGED | _H.ALPHA, longest_side=16383),
    "HEIF": _Format(
        "HEIC", heif.encode_heic, _H.TAGGED | _H.ALPHA | _H.CICP, heif.MOST_BITS, 16384
    ),
    "AVIF": _Format(
        "AVIF", heif.encode_avif, _H.TAGGED | _H.ALPHA | _H.CICP, heif.MOST_BITS, 32768
    ),
    "GIF": _Format("GIF", plain.encode_gif, _H.ALPHA | _H.TEXT, longest_side=65535),
    "BMP": _Format("BMP", plain.encode_bmp, _H.DPI),
    "PPM": _Format("PPM", plain.encode_ppm, _H.TEXT, 16),
}
_READERS: dict[str, Callable[[bytes, Image.Image], Contents]] = {
    **{"JPEG": jpeg.contents, "PNG": png.contents, "HEIF": heif.contents, "AVIF": heif.contents},
    **{"WEBP": plain.webp_contents, "GIF": plain.gif_contents},
    **{"BMP": plain.bmp_contents, "PPM": plain.ppm_contents},
}


@dataclass(frozen=True)
class Source:
    """The file that an edited image came from."""

    data: bytes
    format: str  # Pillow's name, or `read.RAW`
    linear: bool

    @property
    def written_format(self) -> str:
        return "TIFF" if self.format == read.RAW else self.format

    def contents(self) -> Contents:
        if self.format == read.RAW:
            return raw.contents(self.data, linear=self.linear)
        if self.format == "TIFF":
            return tiff.contents(self.data)
        with read.open_file(self.data) as image:
            found = _READERS[self.format](self.data, image)
            found.colour = ColourTags.from_info(image.info)
            if (dpi := image.info.get("dpi")) and all(0 < float(x) < 2**16 for x in dpi):
                found.dpi = float(dpi[0]), float(dpi[1])
            return found


def format_of(path: Path) -> str:
    """Pillow's name for the format that an extension stands for."""
    return Image.registered_extensions()[path.suffix.lower()]


def encode_edited(
    pixels: Pixels, source: Source, kind: str | None, *, is_changed: bool
) -> tuple[bytes, list[str]]:
    """A file in the format `kind`, or else in the source's, and names for what it lacks."""
    kind = {None: source.written_format, "MPO": "JPEG"}.get(kind, kind or "")
    if kind == source.format and not is_changed:
        return source.data, []
    with read.explained_errors():
        kept = source.contents()
    target, pixels = _FORMATS[kind], _plain(pixels, keeps_integers=kind == "TIFF")
    if kind != source.format:
        kept = kept.for_another_format()
        _fit_metadata(kept, target)
        pixels = _fit_colour(_fit_alpha(pixels, target), kept, target)
        pixels = _fit_depth(pixels, kept, target)
    if (side := max(_size(pixels))) > target.longest_side:
        raise ImageError(f"a side of {side} pixels is too long for {target.name}: use PNG or TIFF")
    bits = 8 if isinstance(pixels, Image.Image) else min(8 * pixels.itemsize, target.bits)
    if bits < kept.bits:
        kept.dropped.append(f"{kept.bits - bits} of the {kept.bits} bits")
    # JPEG blocks then line up, and so do the maps that come with a picture.
    for turn in reversed(kept.turns):
        pixels = turned_back(pixels, turn)
    if not kept.turns:
        kept.make_upright()
    try:
        return target.encode(pixels, kept), list(dict.fromkeys(kept.dropped))
    except (OSError, RuntimeError, ValueError) as error:
        raise ImageError(f"it cannot be encoded as {target.name}: use PNG or TIFF") from error


def _size(pixels: Pixels) -> tuple[int, ...]:
    return pixels.size if isinstance(pixels, Image.Image) else pixels.shape[1::-1]


def _plain(pixels: Pixels, *, keeps_integers: bool) -> Pixels:
    """An 8-bit Pillow image without metadata of its own, or else an array."""
    if not isinstance(pixels, Image.Image):
        return pixels
    if not pixels.mode.startswith(("I", "F")):
        pixels.info = {}
        return pixels
    values = np.asarray(pixels)
    if pixels.mode == "F" or (pixels.mode == "I" and keeps_integers and values.max() >= 2**16):
        return values
    if not 0 <= values.min() <= values.max() < 2**16:
        raise ImageError("32-bit whole numbers cannot be edited: save it with 16 bits")
    return values.astype(np.uint16)


def _fit_metadata(kept: Contents, target: _Format) -> None:
    holds = target.holds
    if _H.EXIF in holds and target.name != "PNG":
        comments = [each for each in kept.text if each[0] == COMMENT and _H.TEXT in holds]
        kept.exif, rest = exif.with_text(kept.exif, [t for t in kept.text if t not in comments])
        kept.text = comments + rest
    has_dpi = kept.dpi and round(kept.dpi[0]) not in _SCREEN_DPI
    parts = {
        "the EXIF data": (kept.exif, _H.EXIF),
        "the XMP data": (kept.xmp, _H.EXIF),
        "the IPTC and Photoshop data": (kept.photoshop, _H.IPTC),
        "the comments and text": (kept.text, _H.TEXT),
        "the resolution": (has_dpi, _H.DPI),
    }
    kept.dropped += [name for name, (part, need) in parts.items() if part and need not in holds]


def _fit_alpha(pixels: Pixels, target: _Format) -> Pixels:
    if channels_of(pixels) == len(colour_mode(pixels)):
        return pixels
    values = np.asarray(pixels)
    alpha, white = values[..., -1], white_of(values)
    if _H.ALPHA in target.holds:
        if target.name == "GIF" and ((alpha > 0) & (alpha < white)).any():
            raise ImageError("GIF cannot hold its partial transparency: use PNG or WebP")
        return pixels
    if alpha.min() < white:
        raise ImageError(f"{target.name} cannot hold its transparency: use PNG or WebP")
    return _like(pixels, values[..., :3] if values.shape[2] > 2 else values[..., 0])


def _fit_colour(pixels: Pixels, kept: Contents, target: _Format) -> Pixels:
    """Where its colour space cannot be recorded, it is converted to sRGB and so looks the same."""
    mode, holds = colour_mode(pixels), target.holds
    encoding = kept.colour.encoding(mode)
    if encoding.hdr:
        if _H.CICP not in holds:
            raise ImageError(f"{target.name} cannot hold its HDR colours: use PNG, HEIC or AVIF")
        return pixels
    if mode == "CMYK" and _H.INK not in holds:
        assert isinstance(pixels, Image.Image)
        kept.colour = ColourTags()
        kept.dropped.append("the CMYK colour space")
        rgb = encoding.profile.apply(pixels) if encoding.profile else pixels.convert("RGB")
        return _plain(rgb, keeps_integers=False)
    can_tag = _H.PROFILE in holds and not (mode == "L" and target.name == "WebP")
    if can_tag or encoding == SRGB:
        return pixels
    kept.colour = ColourTags()
    kept.dropped.append("the colour profile (the colours are converted to sRGB)")
    values = np.atleast_3d(np.array(pixels))
    colour = values[..., : len(mode)]
    light = encoding.to_linear(np.ascontiguousarray(colour if mode == "RGB" else colour[..., 0]))
    srgb = np.atleast_3d(linear_to_srgb(light))[..., : len(mode)] * white_of(values)
    colour[:] = srgb if values.dtype.kind == "f" else srgb.round()
    return _like(pixels, values if values.shape[2] > 1 else values[..., 0])


def _fit_depth(pixels: Pixels, kept: Contents, target: _Format) -> Pixels:
    if isinstance(pixels, Image.Image) or target.name == "TIFF":
        return pixels
    if pixels.dtype.kind == "f":
        if pixels.max() > 1:
            raise ImageError(f"{target.name} cannot hold its values beyond white: use TIFF")
        pixels = (np.maximum(pixels, 0) * np.float32(2**16 - 1) + 0.5).astype(np.uint16)
    if target.bits > 8:
        return pixels
    return Image.fromarray(cv2.convertScaleAbs(pixels, alpha=1 / 257))


def _like(pixels: Pixels, values: NDArray[Any]) -> Pixels:
    values = np.ascontiguousarray(values)
    return Image.fromarray(values) if isinstance(pixels, Image.Image) else values
