"""WebP, GIF, BMP and PPM, which Pillow writes with all that they hold."""

import re
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from facelight.io.formats.pixels import encode, profile_for
from facelight.io.metadata import xmp
from facelight.io.metadata.contents import QUALITY, TRAILER, Contents
from facelight.io.turns import Pixels

_RIFF_HEADER = 12
_WEBP_CHUNKS = {b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP", b"EXIF", b"XMP "}
_PPM_HEADER = re.compile(rb"P.(?:(?:\s|#[^\r\n]*+)++(?P<last>\d++)){2,3}")
_WITHOUT_WHITE = (b"P1", b"P4", b"Pf")  # other headers end in the value of white


@dataclass
class WebP(Contents):
    is_lossless: bool = False


def webp_contents(data: bytes, image: Image.Image) -> WebP:
    names, at = set(), _RIFF_HEADER
    while at + 8 <= len(data):
        names.add(data[at : at + 4])
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    found = WebP(xmp=xmp.without_previews(image.info.get("xmp", b"")), is_lossless=b"VP8L" in names)
    if stored := image.info.get("exif"):
        found.add_exif(stored)
    if names - _WEBP_CHUNKS:
        found.dropped.append("another program's private data")
    return found


def encode_webp(pixels: Pixels, kept: Contents) -> bytes:
    assert isinstance(pixels, Image.Image)
    options: dict[str, Any] = {"exif": kept.exif, "xmp": kept.xmp}
    options["lossless"] = isinstance(kept, WebP) and kept.is_lossless
    profile = profile_for(pixels, kept)
    return encode(pixels, "WEBP", quality=QUALITY, exact=True, icc_profile=profile, **options)


def gif_contents(data: bytes, image: Image.Image) -> Contents:
    found = Contents()
    if comment := image.info.get("comment"):
        found.add_comment(comment)
    if b"\x0bXMP DataXMP" in data:
        found.dropped.append("the XMP data")
    if b"\x0bICCRGBG1012" in data:
        found.dropped.append("the colour profile")
    if not data.rstrip(b"\0").endswith(b"\0;"):
        found.dropped.append(TRAILER)
    return found


def encode_gif(pixels: Pixels, kept: Contents) -> bytes:
    assert isinstance(pixels, Image.Image)
    if not pixels.getcolors(256):
        kept.dropped.append("colours beyond 256")
    return encode(pixels, "GIF", comment=b"\n".join(kept.comments()))


def bmp_contents(data: bytes, image: Image.Image) -> Contents:
    start, size = int.from_bytes(data[10:14], "little"), int.from_bytes(data[2:6], "little")
    is_padded = image.mode == "RGB" and image.info["compression"] == 0 and data[28:30] == b" \0"
    is_lost = {
        "the colour profile": data[70:74] == b"DEBM",  # the header's type of colour space
        # The header does not call it alpha, but some programs do.
        "the fourth channel": is_padded and len(set(data[start + 3 : size : 4])) > 1,
        TRAILER: size > start and any(data[size:]),
    }
    return Contents(dropped=[name for name in is_lost if is_lost[name]])


def encode_bmp(pixels: Pixels, kept: Contents) -> bytes:
    assert isinstance(pixels, Image.Image)
    return encode(pixels, "BMP", dpi=kept.dpi or (0, 0))


def ppm_contents(data: bytes, image: Image.Image) -> Contents:
    found, header = Contents(), _PPM_HEADER.match(data)
    if header and not data.startswith(_WITHOUT_WHITE):
        found.bits = int(header["last"]).bit_length()
    for comment in re.findall(rb"# ?([^\r\n]*)", header[0] if header else b""):
        found.add_comment(comment)
    return found


def deep_ppm_pixels(data: bytes) -> NDArray[np.uint16] | None:
    """Those of a colour file with more than 8 bits, scaled to 16."""
    header = _PPM_HEADER.match(data)
    if not header or (white := int(header["last"])) < 2**8:
        return None
    if data.startswith(b"P6"):
        width, height = map(int, re.sub(rb"#[^\r\n]*", b"", header[0]).split()[1:3])
        if len(data) <= header.end() + 6 * width * height:
            raise EOFError("truncated")
    stored = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if stored is None:
        raise ValueError("no pixels")
    levels = np.linspace(0, 2**16 - 1, white + 1).round().astype(np.uint16)
    rgb = np.asarray(stored, np.uint16)[..., ::-1]
    return np.asarray(levels.take(rgb, mode="clip"))


def encode_ppm(pixels: Pixels, kept: Contents) -> bytes:
    values = np.asarray(pixels)
    if values.dtype.kind == "f":  # a PFM file, which has no comments
        return encode(Image.fromarray(values), "PPM")
    lines = [b"P5" if values.ndim == 2 else b"P6"]
    lines += [b"# " + line for comment in kept.comments() for line in comment.splitlines()]
    lines += [b"%d %d" % values.shape[1::-1], b"%d" % np.iinfo(values.dtype).max]
    return b"\n".join([*lines, values.astype(values.dtype.newbyteorder(">")).tobytes()])
