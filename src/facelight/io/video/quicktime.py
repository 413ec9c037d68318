"""The boxes in which MOV and MP4 files hold their tags.

FFmpeg reads only some tags, and writes a phone's in another place. So the boxes are copied whole.
"""

import struct
from io import SEEK_END
from typing import BinaryIO

from facelight.io.formats.boxes import Box, boxes_in
from facelight.io.metadata.segments import without_jpegs

_TAGS = (b"udta", b"meta")
_CHAPTERS, _XMP = b"chpl", b"XMP_"
_XMP_UUID = bytes.fromhex("be7acfcb97a942e89c71999491e3afac")
_PICTURE_ITEMS = tuple(b"data" + kind.to_bytes(4) for kind in (13, 14, 27))  # JPEG, PNG and BMP


def copy_tags(old: BinaryIO, new: BinaryIO) -> None:
    """Those of the movie and its picture track, without pictures and XMP. FFmpeg wrote `new`."""
    (_, theirs), (start, ours) = _header(old), _header(new)
    picture = next((list(boxes_in(box.payload)) for box in theirs if _is_picture_track(box)), [])
    boxes = [
        _joined(box.name, _with_tags(list(boxes_in(box.payload)), picture))
        if _is_picture_track(box)
        else box
        for box in _with_tags(ours, theirs)
    ]
    _replace_header(new, start, boxes)


def add_xmp(new: BinaryIO, packet: bytes, kind: str) -> None:
    """Where that kind of container has it."""
    if kind == "mp4":
        new.seek(0, SEEK_END)
        new.write(bytes(Box(b"uuid", _XMP_UUID + packet)))
        return
    start, boxes = _header(new)
    notes = [box for box in _user_data(boxes) if box.name != _XMP] + [Box(_XMP, packet)]
    others = [box for box in boxes if box.name != b"udta"]
    _replace_header(new, start, [*others, _joined(b"udta", notes)])


def _header(file: BinaryIO) -> tuple[int, list[Box]]:
    """Where the `moov` box starts, and what it holds."""
    end, start = file.seek(0, SEEK_END), 0
    while start + 8 <= end:
        file.seek(start)
        size, name = struct.unpack(">I4s", file.read(8))
        size = int.from_bytes(file.read(8)) if size == 1 else size or end - start
        if name == b"moov":
            return start, list(boxes_in(file.read(max(min(start + size, end) - file.tell(), 0))))
        start += max(size, 8)
    return end, []


def _replace_header(file: BinaryIO, start: int, boxes: list[Box]) -> None:
    """FFmpeg writes it last, so no frame moves."""
    file.seek(start)
    file.write(bytes(_joined(b"moov", boxes)))
    file.truncate()


def _with_tags(ours: list[Box], theirs: list[Box]) -> list[Box]:
    notes = [box for box in _user_data(theirs) if box.name not in (_CHAPTERS, _XMP)]
    notes = _without_pictures(notes) + [box for box in _user_data(ours) if box.name == _CHAPTERS]
    keys = _without_pictures([box for box in theirs if box.name == b"meta"])
    others = [box for box in ours if box.name not in _TAGS]
    return others + keys + ([_joined(b"udta", notes)] if notes else [])


def _user_data(boxes: list[Box]) -> list[Box]:
    return [note for box in boxes if box.name == b"udta" for note in boxes_in(box.payload)]


def _without_pictures(boxes: list[Box]) -> list[Box]:
    kept = []
    for name, payload in boxes:
        if name == b"meta":
            head = 0 if any(payload[:4]) else 4  # QuickTime's has no version
            parts = _without_pictures(list(boxes_in(payload[head:])))
            kept.append(Box(name, payload[:head] + b"".join(map(bytes, parts))))
        elif name == b"ilst":
            kept.append(_joined(name, [item for item in boxes_in(payload) if _is_text(item)]))
        elif b"\x89PNG\r\n" not in payload:
            kept.append(Box(name, without_jpegs(payload)))
    return kept


def _is_text(item: Box) -> bool:
    is_picture = item.name == b"covr" or item.payload[4:].startswith(_PICTURE_ITEMS)
    return not is_picture and b"<x:xmpmeta" not in item.payload


def _is_picture_track(box: Box) -> bool:
    media = dict(boxes_in(box.payload)).get(b"mdia", b"") if box.name == b"trak" else b""
    return dict(boxes_in(media)).get(b"hdlr", b"")[8:12] == b"vide"


def _joined(name: bytes, boxes: list[Box]) -> Box:
    return Box(name, b"".join(map(bytes, boxes)))
