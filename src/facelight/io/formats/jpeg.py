"""JPEG: the segments before the picture, and the maps and clips that phones append to it."""

import hashlib
import io
import re
import struct
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PIL import Image, JpegImagePlugin

from facelight.io.formats.pixels import encode as encode_plain
from facelight.io.formats.pixels import profile_for
from facelight.io.metadata import exif, photoshop, xmp
from facelight.io.metadata.contents import QUALITY, TRAILER, Contents
from facelight.io.metadata.segments import JPEG_START, Segment, jpegs_in, segments
from facelight.io.turns import Pixels, upright_turn

_APP0, _APP1, _APP2, _APP11, _APP13, _APP14, _APP15 = 0xE0, 0xE1, 0xE2, 0xEB, 0xED, 0xEE, 0xEF
_COMMENT = 0xFE
_FRAMES = (0xC1, 0xC2, 0xC3)  # the kinds that may have more than 8 bits
_LONGEST = 65533  # payload of a segment
_JFIF, _MPF, _PHOTOSHOP = b"JFIF\0", b"MPF\0", b"Photoshop 3.0\0"
_JFIF_HEAD = 12  # bytes, before the size of its thumbnail
_XMP, _MORE_XMP = b"http://ns.adobe.com/xap/1.0/\0", b"http://ns.adobe.com/xmp/extension/\0"
_MORE_XMP_HEAD = len(_MORE_XMP) + 40  # with a digest, the full length and an offset
_ISO_GAIN_MAP = b"urn:iso:std:iso:ts:21496:-1"
_REDONE = (exif.PREFIX, b"ICC_PROFILE\0", _MPF, b"JFXX\0")  # the last is a thumbnail
_GAIN_MAP = re.compile(rb"hdr-gain-map|hdrgainmap|HDRGainMap|" + _ISO_GAIN_MAP)
_CLIP = re.compile(rb"\0\0\0.ftyp|MotionPhoto_Data", re.DOTALL)  # MP4, or Samsung's mark
_MPF_PRIMARY = 0x030000
_GREY = 3  # levels by which the channels of a grey picture may differ


@dataclass
class Jpeg(Contents):
    coding: dict[str, Any] = field(default_factory=dict)  # Pillow's options
    jfif: bytes = b""
    others: list[Segment] = field(default_factory=list)
    more_xmp: bytes = b""
    trailer: bytes = b""
    maps: list[slice] = field(default_factory=list)  # in the trailer


def bits_of(data: bytes) -> int:
    """Of each sample, by the frame's header."""
    return next((payload[0] for marker, payload, _ in segments(data) if marker in _FRAMES), 0)


def contents(data: bytes, image: Image.Image) -> Jpeg:
    assert isinstance(image, JpegImagePlugin.JpegImageFile)
    found = Jpeg(turns=[turn] if (turn := upright_turn(image)) is not None else [])
    found.coding = {
        # Pillow cannot write 4:4:0, as a lossless turn leaves it, or 4:1:1. Those become 4:4:4.
        "subsampling": max(JpegImagePlugin.get_sampling(image), 0),
        "progressive": "progressive" in image.info,
    }
    if image.quantization:
        found.coding["qtables"] = image.quantization
    else:
        found.coding["quality"] = 100
        found.dropped.append("lossless coding")
    every, more_xmp, unknown = list(segments(data)), [], []
    for segment in every:
        marker, payload, _ = segment
        if marker == _COMMENT and any(jpegs_in(payload)):
            continue  # a preview
        if marker == _COMMENT:
            found.add_comment(payload)
            found.others.append(segment)
        elif not _APP0 <= marker <= _APP15 or marker == _APP14 or payload.startswith(_REDONE):
            continue
        elif payload.startswith(_JFIF):
            found.jfif = payload[:_JFIF_HEAD] + b"\0\0"
        elif payload.startswith(_XMP) and not found.xmp:
            found.xmp = xmp.without_previews(payload.removeprefix(_XMP))
        elif payload.startswith(_MORE_XMP):
            more_xmp.append(payload)
        elif payload.startswith(_PHOTOSHOP):
            found.photoshop += payload.removeprefix(_PHOTOSHOP)
        elif marker == _APP11 and payload.startswith(b"JP"):  # signed, and so void after an edit
            found.dropped.append("the content credentials")
        else:
            unknown.append(segment)
    if stored := image.info.get("exif"):  # which Pillow joins, if it runs through several segments
        found.add_exif(stored)
    found.photoshop = photoshop.without_previews(found.photoshop)
    _add_more_xmp(found, more_xmp)
    _add_unknown(found, unknown)
    _add_trailer(found, data, every[-1].end, image)
    return found


def encode(pixels: Pixels, kept: Contents) -> bytes:
    assert isinstance(pixels, Image.Image)
    own = kept if isinstance(kept, Jpeg) else Jpeg(coding={"quality": QUALITY})
    options = {"icc_profile": profile_for(pixels, kept), "dpi": kept.dpi or (0, 0)}
    bare = encode_plain(pixels, "JPEG", **own.coding, **options)
    first, header, start = next(segments(bare)), [], 2
    if first.marker == _APP0:  # which must stay the first
        header, start = [Segment(_APP0, own.jfif or first.payload)], first.end
    single = {"the EXIF data": (exif.PREFIX, kept.exif), "the XMP data": (_XMP, kept.xmp)}
    for name, (prefix, block) in single.items():
        if len(prefix + block) > _LONGEST:
            kept.dropped.append(name)
        elif block:
            header.append(Segment(_APP1, prefix + block))
    for at, piece in _pieces(own.more_xmp, _MORE_XMP_HEAD):
        place = struct.pack(">II", len(own.more_xmp), at)
        header.append(Segment(_APP1, _MORE_XMP + _digest(own.more_xmp) + place + piece))
    for _, piece in _pieces(kept.photoshop, len(_PHOTOSHOP)):
        header.append(Segment(_APP13, _PHOTOSHOP + piece))
    for comment in [] if own is kept else kept.comments():
        header += [Segment(_COMMENT, piece) for _, piece in _pieces(comment, 0)]
    head, rest = bare[:2] + b"".join(map(bytes, header + own.others)), bare[start:]
    index = _index(own.maps, len(head), len(rest)) if own.maps else b""
    return b"".join([head, index, rest, own.trailer])


def _add_more_xmp(found: Jpeg, payloads: list[bytes]) -> None:
    """Extended XMP, which the main packet names by its digest."""
    if not payloads:
        return
    whole = b"".join(payload[_MORE_XMP_HEAD:] for payload in sorted(payloads))
    found.more_xmp = xmp.without_previews(whole)
    old_digest = payloads[0].removeprefix(_MORE_XMP)[:32]
    found.xmp = found.xmp.replace(old_digest, _digest(found.more_xmp))
    found.own.append("the depth map" if b"GDepth:Data" in whole else "the extended XMP data")


def _add_unknown(found: Jpeg, unknown: list[Segment]) -> None:
    """A maker's preview may run through all the segments of one marker."""
    previews = {marker for marker, payload, _ in unknown if JPEG_START.search(payload)}
    for marker, payload, _ in unknown:
        name = f"the APP{marker - _APP0} segment"
        if payload.startswith(_ISO_GAIN_MAP):
            found.others.append(Segment(marker, payload))
        elif marker in previews:
            found.dropped.append(name)
        else:
            found.others.append(Segment(marker, xmp.without_previews(payload)))
            found.own.append(name)


def _add_trailer(found: Jpeg, data: bytes, end: int, image: Image.Image) -> None:
    """Keeps maps and a clip where they are, since XMP and makers' tables give their places."""
    trailer = bytearray(data[end:])
    clip = _CLIP.search(trailer)
    listed = (getattr(image, "mpinfo", None) or {}).get(0xB002, [])
    previews = [each["Size"] for each in listed if "Thumbnail" in each["Attribute"]["MPType"]]
    pictures = list(jpegs_in(bytes(trailer[: clip.start() if clip else None])))
    for place in pictures:
        if name := _name_of_map(bytes(trailer[place]), data):
            found.maps.append(place)
            found.own.append(name)
        else:  # it shows the old light
            trailer[place] = bytes(place.stop - place.start)
    if len(pictures) > len(found.maps) + len(previews):
        found.dropped.append("the second picture")
    if clip:
        found.own.append("the motion photo's clip")
    if clip or found.maps:
        found.trailer = bytes(trailer)
    elif trailer.strip(b"\0\xff") and not previews:
        found.dropped.append(TRAILER)


def _name_of_map(picture: bytes, main: bytes) -> str | None:
    if _GAIN_MAP.search(picture) and b"Container:Directory" not in picture:
        return "the gain map"
    if b"AuxiliaryImageType" in picture or (_is_grey(picture) and not _is_grey(main)):
        return "the depth map or matte"
    return None


def _is_grey(picture: bytes) -> bool:
    try:
        with JpegImagePlugin.JpegImageFile(io.BytesIO(picture)) as image:
            image.draft(None, (1, 1))
            return bool(np.ptp(np.atleast_3d(np.asarray(image)), axis=2).max() <= _GREY)
    except OSError, SyntaxError:
        return False


def _index(maps: list[slice], before: int, after: int) -> bytes:
    """The list of a file's pictures (CIPA DC-007), between so many bytes of the first."""
    count, table_at = len(maps) + 1, 50
    payload = _MPF + b"MM\0*" + struct.pack(">IH", 8, 3)
    payload += struct.pack(">HHI4s", 0xB000, 7, 4, b"0100")
    payload += struct.pack(">HHII", 0xB001, 4, 1, count)
    payload += struct.pack(">HHIII", 0xB002, 7, 16 * count, table_at, 0)
    trailer_at = table_at + 16 * count + after  # offsets count from the "MM"
    payload += struct.pack(">4I", _MPF_PRIMARY, before + 4 + len(_MPF) + trailer_at, 0, 0)
    for place in maps:
        payload += struct.pack(">4I", 0, place.stop - place.start, trailer_at + place.start, 0)
    return bytes(Segment(_APP2, payload))


def _pieces(data: bytes, head: int) -> list[tuple[int, bytes]]:
    size = _LONGEST - head
    return [(at, data[at : at + size]) for at in range(0, len(data), size)]


def _digest(packet: bytes) -> bytes:
    return hashlib.md5(packet, usedforsecurity=False).hexdigest().upper().encode()
