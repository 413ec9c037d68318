"""The segments of a JPEG, and the JPEGs that lie within other data, as previews do."""

import re
from collections.abc import Iterator
from typing import NamedTuple

START_OF_SCAN, END_OF_IMAGE = 0xDA, 0xD9
# Some cameras spoil a preview's first byte.
JPEG_START = re.compile(rb"\xd8\xff[\xc4\xdb\xe0-\xef\xfe]")
_MARKER = re.compile(rb"\xff([^\x00\xff\xd0-\xd8])")


class Segment(NamedTuple):
    marker: int
    payload: bytes
    end: int = 0

    def __bytes__(self) -> bytes:
        return bytes([0xFF, self.marker]) + (len(self.payload) + 2).to_bytes(2) + self.payload


def segments(data: bytes, start: int = 0) -> Iterator[Segment]:
    """Those of the JPEG at `start`, up to and with its end mark."""
    while found := _MARKER.search(data, start):
        marker, start = found[1][0], found.end()
        if marker == END_OF_IMAGE:
            yield Segment(marker, b"", start)
            return
        end = start + int.from_bytes(data[start : start + 2])
        yield Segment(marker, data[start + 2 : end], end)
        start = end


def jpegs_in(data: bytes) -> Iterator[slice]:
    at = 1
    while found := JPEG_START.search(data, at):
        start, at, is_header = found.start() - 1, found.end(), True
        for marker, _, end in segments(data, start):
            is_header = is_header and marker != START_OF_SCAN
            if is_header and data[end : end + 1] != b"\xff":  # a chance likeness
                break
            if marker == END_OF_IMAGE and not is_header:
                yield slice(start, at := end)


def without_jpegs(data: bytes) -> bytes:
    """With zeros in their place, so that every offset still holds."""
    blanked = bytearray(data)
    for place in jpegs_in(data):
        blanked[place] = bytes(place.stop - place.start)
    return bytes(blanked)
