"""The container of HEIC and AVIF (ISO/IEC 23008-12): items, their properties and references.

No encoder at hand writes gain maps or depth maps, so a new picture is put into the old container.
"""

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_IN_FILE, _IN_META = 0, 1  # where an item's data are
_ESSENTIAL = 0x80


class Box(NamedTuple):
    name: bytes
    payload: bytes

    def __bytes__(self) -> bytes:
        return (len(self.payload) + 8).to_bytes(4) + self.name + self.payload


class Reference(NamedTuple):
    kind: bytes
    source: int
    targets: list[int]


class Group(NamedTuple):
    kind: bytes
    number: int
    members: list[int]
    rest: bytes


@dataclass
class Item:
    kind: bytes
    data: bytes = b""
    naming: bytes = b"\0"  # its name, and what else its kind asks for
    flags: int = 0
    storage: int = _IN_FILE
    properties: dict[Box, bool] = field(default_factory=dict)  # in order; whether each is essential

    def find(self, name: bytes, start: bytes | tuple[bytes, ...] = b"") -> bytes:
        """The payload of a property, or nothing."""
        boxes = (box for box in self.properties if box.name == name)
        return next((box.payload for box in boxes if box.payload.startswith(start)), b"")


@dataclass
class Container:
    brands: list[bytes]  # the major one, its version, and the compatible ones
    handler: bytes
    primary: int
    items: dict[int, Item]
    references: list[Reference]
    groups: list[Group]
    others: list[Box]  # at the top of the file

    @classmethod
    def parse(cls, data: bytes) -> Container:
        top = list(boxes_in(data))
        brands, meta = dict(top)[b"ftyp"], dict(boxes_in(dict(top)[b"meta"][4:]))
        items = _items(meta[b"iinf"])
        _add_data(items, meta[b"iloc"], {_IN_FILE: data, _IN_META: meta.get(b"idat", b"")})
        _add_properties(items, meta[b"iprp"])
        return cls(
            [brands[at : at + 4] for at in range(0, len(brands), 4)],
            meta[b"hdlr"],
            int.from_bytes(meta[b"pitm"][4:]),
            items,
            list(_references(meta.get(b"iref", bytes(4)))),
            list(_groups(meta.get(b"grpl", b""))),
            [box for box in top if box.name not in (b"ftyp", b"meta", b"mdat", b"free", b"skip")],
        )

    def sources(self, kind: bytes, target: int) -> list[int]:
        """The items that refer to one."""
        found = (r.source for r in self.references if r.kind == kind and target in r.targets)
        return [number for number in found if number in self.items]

    def parts(self, number: int) -> list[int]:
        """The items that one is derived from, such as its tiles."""
        found = (r.targets for r in self.references if (r.kind, r.source) == (b"dimg", number))
        return [part for targets in found for part in targets if part in self.items]

    def free_number(self) -> int:
        return max([*self.items, *(group.number for group in self.groups)]) + 1

    def remove(self, number: int) -> None:
        """With its parts, and the items that only describe it. The primary item stays."""
        if number != self.primary and number in self.items:
            del self.items[number]
            notes = [r.source for r in self.references if r[::2] == (b"cdsc", [number])]
            for other in self.parts(number) + self.sources(b"auxl", number) + notes:
                self.remove(other)

    def __bytes__(self) -> bytes:
        brands = bytes(Box(b"ftyp", b"".join(self.brands)))
        start = len(brands) + len(self._meta(0)) + 8
        boxes = [Box(b"mdat", self._stored(_IN_FILE)), *self.others]
        return b"".join([brands, self._meta(start), *map(bytes, boxes)])

    def _stored(self, storage: int) -> bytes:
        return b"".join(item.data for item in self.items.values() if item.storage == storage)

    def _meta(self, start: int) -> bytes:
        """For a file whose items' data begin at `start`."""
        count, offsets = len(self.items), {_IN_FILE: start, _IN_META: 0}
        known = list(dict.fromkeys(box for item in self.items.values() for box in item.properties))
        size = 1 if len(known) < _ESSENTIAL else 2  # of a property's index
        infos, places, links = b"", b"", b""
        for number, item in sorted(self.items.items()):
            head = struct.pack(">IHH", 2 << 24 | item.flags, number, 0)
            infos += bytes(Box(b"infe", head + item.kind + item.naming))
            links += struct.pack(">HB", number, len(item.properties))
            for box, is_essential in item.properties.items():
                mark = _ESSENTIAL << 8 * (size - 1) if is_essential else 0
                links += (known.index(box) + 1 | mark).to_bytes(size)
        for number, item in self.items.items():
            extent = offsets[item.storage], len(item.data)
            places += struct.pack(">4H2I", number, item.storage, 0, 1, *extent)
            offsets[item.storage] += len(item.data)
        properties = bytes(Box(b"ipco", b"".join(map(bytes, known))))
        properties += bytes(Box(b"ipma", struct.pack(">II", size - 1, count) + links))
        boxes = {
            b"hdlr": self.handler,
            b"pitm": struct.pack(">IH", 0, self.primary),
            b"iloc": struct.pack(">IHH", 1 << 24, 0x4400, count) + places,  # 4-byte extents
            b"iinf": struct.pack(">IH", 0, count) + infos,
            b"iref": self._packed_references(),
            b"iprp": properties,
            b"grpl": self._packed_groups(),
            b"idat": self._stored(_IN_META),
        }
        children = (bytes(Box(name, payload)) for name, payload in boxes.items() if payload)
        return bytes(Box(b"meta", bytes(4) + b"".join(children)))

    def _packed_references(self) -> bytes:
        packed = b""
        for kind, source, targets in self.references:
            if source in self.items and (left := [each for each in targets if each in self.items]):
                numbers = struct.pack(f">{len(left) + 2}H", source, len(left), *left)
                packed += bytes(Box(kind, numbers))
        return packed and bytes(4) + packed

    def _packed_groups(self) -> bytes:
        packed = b""
        for kind, number, members, rest in self.groups:
            if left := [each for each in members if each in self.items]:
                numbers = struct.pack(f">{len(left) + 3}I", 0, number, len(left), *left)
                packed += bytes(Box(kind, numbers + rest))
        return packed


class _Reader(io.BytesIO):
    def number(self, size: int) -> int:
        if len(data := self.read(size)) < size:
            raise ValueError("a box ends too soon")
        return int.from_bytes(data)

    def version_and_flags(self) -> tuple[int, int]:
        return self.number(1), self.number(3)


def boxes_in(data: bytes) -> Iterator[Box]:
    at = 0
    while at + 8 <= len(data):
        (size, name), head = struct.unpack_from(">I4s", data, at), 8
        if size == 1:
            size, head = int.from_bytes(data[at + 8 : at + 16]), 16
        size = max(size or len(data) - at, head)
        yield Box(name, data[at + head : at + size])
        at += size


def _items(payload: bytes) -> dict[int, Item]:
    items = {}
    for _, entry in boxes_in(payload[8 if payload[0] else 6 :]):
        version, flags = (box := _Reader(entry)).version_and_flags()
        number, _protection = box.number(4 if version > 2 else 2), box.number(2)
        items[number] = Item(box.read(4), naming=box.read(), flags=flags)
    return items


def _add_data(items: dict[int, Item], payload: bytes, stores: dict[int, bytes]) -> None:
    version, _ = (box := _Reader(payload)).version_and_flags()
    offset_size, length_size, base_size, index_size = (int(x, 16) for x in box.read(2).hex())
    number_size = 4 if version > 1 else 2
    for _ in range(box.number(number_size)):
        item = items.get(box.number(number_size), Item(b""))
        item.storage = box.number(2) & 15 if version else _IN_FILE
        store, _file, base = stores[item.storage], box.number(2), box.number(base_size)
        for _ in range(box.number(2)):
            box.number(index_size if version else 0)
            start = base + box.number(offset_size)
            item.data += store[start : start + (box.number(length_size) or len(store))]
            if len(item.data) > len(store):
                raise ValueError("an item is larger than its file")


def _add_properties(items: dict[int, Item], payload: bytes) -> None:
    boxes = list(boxes_in(payload))
    known = list(boxes_in(dict(boxes)[b"ipco"]))
    for box in (_Reader(each.payload) for each in boxes if each.name == b"ipma"):
        version, flags = box.version_and_flags()
        size = 2 if flags & 1 else 1
        for _ in range(box.number(4)):
            item = items.get(box.number(4 if version else 2), Item(b""))
            for _ in range(box.number(1)):
                is_essential, index = divmod(box.number(size), _ESSENTIAL << 8 * (size - 1))
                if index:
                    item.properties[known[index - 1]] = bool(is_essential)


def _references(payload: bytes) -> Iterator[Reference]:
    size = 4 if payload[0] else 2
    for kind, entry in boxes_in(payload[4:]):
        box = _Reader(entry)
        yield Reference(kind, box.number(size), [box.number(size) for _ in range(box.number(2))])


def _groups(payload: bytes) -> Iterator[Group]:
    for kind, entry in boxes_in(payload):
        box = _Reader(entry[4:])
        yield Group(kind, box.number(4), [box.number(4) for _ in range(box.number(4))], box.read())
