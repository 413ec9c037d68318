"""The directories of tags in TIFF and EXIF, moved about without decoding their values.

Pillow's would change types and replace every letter outside ASCII, and tifffile writes no EXIF.
"""

import struct
from typing import NamedTuple

from PIL.ExifTags import IFD, Base

BYTE, ASCII, LONG, UNDEFINED = 1, 2, 4, 7
_SIZES = {1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4}
_SIZES |= {16: 8, 17: 8, 18: 8, 129: 1}  # BigTIFF's, and the UTF-8 of EXIF 3
_UNSIGNED = {2: "H", 4: "I", 8: "Q"}
_BIG_TIFF = 43
_CHILDREN = {None: (IFD.Exif, IFD.GPSInfo), IFD.Exif: (IFD.Interop,)}
# Maker notes whose offsets count from their own start. Others break when they are moved.
_MOVABLE_NOTES = (b"Apple iOS", b"Nikon\0\2", b"FUJIFILM", b"OLYMPUS\0", b"OM SYSTEM", b"PENTAX ")


class Entry(NamedTuple):
    type: int
    length: int  # in values
    value: bytes
    place: int = 0  # of the value, in the data that it was read from


Directory = dict[int, Entry]


class Structure:
    """Data that begin with a TIFF header. What lies beyond their end is passed over."""

    def __init__(self, data: bytes) -> None:
        if len(data) < 8 or data[:2] not in (b"II", b"MM"):
            raise ValueError("no TIFF header")
        self.data, self.order = bytearray(data), "<" if data[:2] == b"II" else ">"
        self._word = 8 if self._number(2, 2) == _BIG_TIFF else 4  # the size of an offset
        self._count = 8 if self._word == 8 else 2  # and of a directory's number of entries

    @classmethod
    def empty(cls, order: str = "<") -> Structure:
        return cls(b"II*\0\0\0\0\0" if order == "<" else b"MM\0*\0\0\0\0")

    @property
    def first_offset(self) -> int:
        return self._number(self._word, self._word)

    def first(self) -> Directory:
        return self.directory(self.first_offset)

    def directory(self, offset: int) -> Directory:
        entries, word = {}, self._word
        for at in self._entry_places(offset):
            tag, kind = self._number(at, 2), self._number(at + 2, 2)
            length, place = self._number(at + 4, word), at + 4 + word
            if (size := length * _SIZES.get(kind, 0)) > word:
                place = self._number(place, word)
            if size and place + size <= len(self.data):
                entries[tag] = Entry(kind, length, bytes(self.data[place : place + size]), place)
        return entries

    def numbers(self, entry: Entry) -> tuple[int, ...]:
        code = _UNSIGNED.get(_SIZES[entry.type], "B")
        return struct.unpack(f"{self.order}{entry.length}{code}", entry.value)

    def overwrite(self, entry: Entry, value: bytes) -> None:
        self.data[entry.place : entry.place + len(entry.value)] = value

    def unlink_second(self) -> Directory:
        """End the chain after the first directory, and give the one that followed."""
        link = self._entry_places(self.first_offset).stop
        if not link or not (offset := self._number(link, self._word)):
            return {}
        self.data[link : link + self._word] = bytes(self._word)
        return self.directory(offset)

    def replace_first(self, entries: Directory) -> None:
        """Nothing moves: the new directory goes to the end."""
        self.data[self._word : 2 * self._word] = self.pack(self._append(entries), self._word)

    def adopt(
        self, other: Structure, entries: Directory, dropped: list[str], parent: IFD | None = None
    ) -> Directory:
        """Entries of a structure in the same byte order, whose subdirectories are copied here."""
        entries = dict(entries)
        if (note := entries.get(Base.MakerNote)) and not note.value.startswith(_MOVABLE_NOTES):
            del entries[Base.MakerNote]
            dropped.append("the camera maker's notes")
        for tag in _CHILDREN.get(parent, ()):
            if tag in entries:
                child = other.directory(other.numbers(entries[tag])[0])
                offset = self._append(self.adopt(other, child, dropped, tag))
                entries[tag] = Entry(LONG, 1, self.pack(offset, 4))
        return entries

    def pack(self, number: int, size: int) -> bytes:
        return number.to_bytes(size, "little" if self.order == "<" else "big")

    def _number(self, at: int, size: int) -> int:
        return int.from_bytes(self.data[at : at + size], "little" if self.order == "<" else "big")

    def _entry_places(self, offset: int) -> range:
        start, step = offset + self._count, 4 + 2 * self._word
        count = min(self._number(offset, self._count), (len(self.data) - start) // step)
        return range(start, start + max(count, 0) * step, step) if offset else range(0)

    def _append(self, entries: Directory) -> int:
        table, word = self.pack(len(entries), self._count), self._word
        for tag, (kind, length, value, _) in sorted(entries.items()):
            if len(value) > word:
                value = self.pack(self._add(value), word)
            table += self.pack(tag, 2) + self.pack(kind, 2) + self.pack(length, word)
            table += value.ljust(word, b"\0")
        return self._add(table + bytes(word))

    def _add(self, value: bytes) -> int:
        self.data += bytes(len(self.data) % 2) + value
        return len(self.data) - len(value)
