"""PNG: the chunks around the pixels."""

import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from PIL import Image, PngImagePlugin

from facelight.io.formats.pixels import encode as encode_plain
from facelight.io.formats.pixels import profile_for
from facelight.io.metadata import photoshop, xmp
from facelight.io.metadata.colour_tags import Cicp
from facelight.io.metadata.contents import TRAILER, Contents
from facelight.io.metadata.segments import without_jpegs
from facelight.io.turns import Pixels

Chunk = tuple[bytes, bytes]  # name and payload

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LAYOUT = slice(8, 10)  # of the header chunk: depth and colour type
_COLOUR = (b"cICP", b"iCCP", b"sRGB", b"gAMA", b"cHRM")
# These describe how the old pixels were stored.
_OUTDATED = (b"PLTE", b"IDAT", b"IEND", b"tRNS", b"sBIT", b"hIST", b"iDOT", b"acTL", b"fcTL")
_OWN = {
    **dict.fromkeys((b"mDCV", b"cLLI"), "the HDR light levels"),
    **dict.fromkeys((b"pCAL", b"sCAL"), "the calibration"),
    **{b"tIME": "the time of the last change", b"sPLT": "the suggested palette"},
    b"bKGD": "the background colour",
}
_XMP = "XML:com.adobe.xmp"
_RAW = "Raw profile type "  # ImageMagick's text for blocks of other formats, in hexadecimal
_INCH = 0.0254  # metres


@dataclass
class Png(Contents):
    layout: bytes = b""
    chunks: list[Chunk] = field(default_factory=list)


def cicp_of(data: bytes) -> Cicp | None:
    for name, payload in _chunks(data):
        if name == b"cICP" and len(payload) == 4:
            return payload[0], payload[1]
        if name == b"IDAT":
            break
    return None


def contents(data: bytes, image: Image.Image) -> Png:
    found = Png()
    end = len(_SIGNATURE)
    for name, payload in _chunks(data):
        end += len(payload) + 12
        if name == b"IHDR":
            found.layout, found.bits = payload[_LAYOUT], payload[_LAYOUT][0]
        elif name == b"eXIf":
            found.add_exif(payload)
        elif name in (b"tEXt", b"zTXt", b"iTXt"):
            _add_text(found, name, payload)
        elif name in (*_COLOUR, b"pHYs"):
            found.chunks.append((name, payload))
        elif name in _OWN or name[3:].islower():  # which marks a chunk as safe to copy
            found.chunks.append((name, without_jpegs(payload)))
            found.own.append(_OWN.get(name, "another program's private data"))
        elif name not in _OUTDATED:
            is_signed = name == b"caBX"
            found.dropped.append(
                "the content credentials" if is_signed else "another program's private data"
            )
    if any(data[end:]):
        found.dropped.append(TRAILER)
    found.photoshop = photoshop.without_previews(found.photoshop)
    return found


def encode(pixels: Pixels, kept: Contents) -> bytes:
    if isinstance(pixels, Image.Image):
        bare = encode_plain(pixels, "PNG")
    else:  # Pillow cannot write 16-bit colour
        import imagecodecs

        bare = bytes(imagecodecs.png_encode(pixels, level=1))
    header = next(_chunks(bare))
    chunks = kept.chunks if isinstance(kept, Png) else _new_chunks(pixels, kept)
    if isinstance(kept, Png) and kept.layout != header[1][_LAYOUT] and b"bKGD" in dict(chunks):
        chunks = [chunk for chunk in chunks if chunk[0] != b"bKGD"]
        kept.dropped.append(_OWN[b"bKGD"])
    if kept.exif:
        chunks.append((b"eXIf", kept.exif))
    if kept.xmp:
        chunks.append((b"iTXt", _XMP.encode() + bytes(5) + kept.xmp))
    if block := kept.photoshop:
        lines = f"\niptc\n{len(block):8}\n{block.hex(chr(10), -36)}\n"
        chunks.append((b"zTXt", f"{_RAW}iptc\0\0".encode() + zlib.compress(lines.encode())))
    end = len(_SIGNATURE + _packed(header))
    return b"".join([bare[:end], *map(_packed, chunks), bare[end:]])


def _new_chunks(pixels: Pixels, kept: Contents) -> list[Chunk]:
    """The colour, resolution and text of a file in another format."""
    chunks = [(b"cICP", bytes([*kept.colour.cicp, 0, 1]))] if kept.colour.cicp else []
    if profile := profile_for(pixels, kept):
        chunks.append((b"iCCP", b"ICC profile\0\0" + zlib.compress(profile)))
    if kept.dpi:
        chunks.append((b"pHYs", struct.pack(">IIB", *(round(x / _INCH) for x in kept.dpi), 1)))
    return chunks + [(b"iTXt", key.encode() + bytes(5) + text.encode()) for key, text in kept.text]


def _add_text(found: Png, name: bytes, payload: bytes) -> None:
    try:
        keyword, text = _text(name, payload)
        if keyword == _XMP:
            found.xmp = xmp.without_previews(text)
        elif not (keyword.startswith(_RAW) and _add_raw(found, keyword.removeprefix(_RAW), text)):
            found.text.append((keyword, text.decode("utf-8" if name == b"iTXt" else "latin-1")))
            found.chunks.append((name, payload))
    except ValueError, IndexError, zlib.error:
        found.dropped.append("the damaged text")


def _add_raw(found: Png, kind: str, text: bytes) -> bool:
    """Whether it is a block that may hold a preview."""
    block = bytes.fromhex(text.split(maxsplit=2)[2].decode())
    if kind == "xmp" or block.startswith(b"http:"):
        found.xmp = found.xmp or xmp.without_previews(block[block.index(b"<") :])
    elif kind in ("exif", "APP1"):
        found.add_exif(block)
    elif kind in ("iptc", "8bim") and block.startswith(b"\x1c"):
        found.photoshop = photoshop.with_iptc(found.photoshop, block)
    elif kind in ("iptc", "8bim"):
        found.photoshop = photoshop.with_iptc(block, photoshop.iptc_of(found.photoshop))
    else:
        return False
    return True


def _text(name: bytes, payload: bytes) -> tuple[str, bytes]:
    keyword, text = payload.split(b"\0", 1)
    is_packed = name == b"zTXt" or (name == b"iTXt" and text[0])
    if name != b"tEXt":
        text = text[1:] if name == b"zTXt" else text[2:].split(b"\0", 2)[2]
    if is_packed:  # Pillow has refused a file with more
        text = zlib.decompressobj().decompress(text, PngImagePlugin.MAX_TEXT_CHUNK)
    return keyword.decode("latin-1"), text


def _chunks(data: bytes) -> Iterator[Chunk]:
    at, name = len(_SIGNATURE), b""
    while at + 8 <= len(data) and name != b"IEND":
        size, name = struct.unpack_from(">I4s", data, at)
        yield name, data[at + 8 : at + 8 + size]
        at += size + 12


def _packed(chunk: Chunk) -> bytes:
    name, payload = chunk
    return len(payload).to_bytes(4) + name + payload + zlib.crc32(name + payload).to_bytes(4)
