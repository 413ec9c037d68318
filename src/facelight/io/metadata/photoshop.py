"""Photoshop's image resources, in which IPTC data travel too."""

import re
from collections.abc import Iterator

from facelight.io.metadata import xmp
from facelight.io.metadata.segments import without_jpegs

_IPTC, _XMP = 0x0404, 0x0424
_THUMBNAILS = (0x0409, 0x040C)
_IPTC_PREVIEW = (b"\2\xc8", b"\2\xc9", b"\2\xca")  # the datasets 2:200 to 2:202
_IPTC_LONG = 0x8000  # marks a length that says how many bytes the real length has
_RESOURCE = re.compile(rb"(?:8BIM|PHUT|DCSR|AgHg|MeSa)(..)(.)", re.DOTALL)


def without_previews(resources: bytes) -> bytes:
    kept = b""
    for number, head, data in _each(resources):
        if number not in _THUMBNAILS:
            clean = {_IPTC: _iptc_without_preview, _XMP: xmp.without_previews}
            kept += _resource(head, clean.get(number, without_jpegs)(data))
    return kept


def iptc_of(resources: bytes) -> bytes:
    return next((data for number, _, data in _each(resources) if number == _IPTC), b"")


def with_iptc(resources: bytes, iptc: bytes) -> bytes:
    """With these IPTC data, if there are any, in place of their own."""
    if not iptc:
        return resources
    others = (_resource(head, data) for number, head, data in _each(resources) if number != _IPTC)
    return _resource(b"8BIM" + _IPTC.to_bytes(2) + b"\0\0", iptc) + b"".join(others)


def _each(resources: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """The number of each resource, all that precedes its size, and its data."""
    at = 0
    while found := _RESOURCE.search(resources, at):
        size_at = found.end() + (found[2][0] | 1)  # past the name, which is padded
        at = size_at + 4 + int.from_bytes(resources[size_at : size_at + 4])
        head = resources[found.start() : size_at]
        yield int.from_bytes(found[1]), head, resources[size_at + 4 : at]


def _resource(head: bytes, data: bytes) -> bytes:
    return head + len(data).to_bytes(4) + data + bytes(len(data) % 2)


def _iptc_without_preview(iptc: bytes) -> bytes:
    kept, at = b"", 0
    while iptc[at : at + 1] == b"\x1c":
        start, size = at + 5, int.from_bytes(iptc[at + 3 : at + 5])
        if size >= _IPTC_LONG:
            start += size - _IPTC_LONG
            size = int.from_bytes(iptc[at + 5 : start])
        if iptc[at + 1 : at + 3] not in _IPTC_PREVIEW:
            kept += iptc[at : start + size]
        at = start + size
    return kept + iptc[at:]
