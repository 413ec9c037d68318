"""EXIF blocks. They are changed in place, since makers' notes hold offsets into them."""

from PIL.ExifTags import Base

from facelight.io.metadata import xmp
from facelight.io.metadata.ifd import ASCII, Entry, Structure
from facelight.io.metadata.segments import without_jpegs

PREFIX = b"Exif\0\0"
_THUMBNAIL_TAGS = (
    (Base.JpegIFOffset, Base.JpegIFByteCount),
    (Base.StripOffsets, Base.StripByteCounts),
)
_TEXT_TAGS = {  # by the keywords of PNG
    "Author": Base.Artist,
    "Copyright": Base.Copyright,
    "Description": Base.ImageDescription,
    "Software": Base.Software,
    "Title": Base.DocumentName,
    "Comment": Base.ImageDescription,
}


def without_previews(stored: bytes) -> bytes:
    """Raises ValueError for what is no EXIF block."""
    block = Structure(without_jpegs(stored.removeprefix(PREFIX).removeprefix(PREFIX)))
    if packet := block.first().get(Base.XMLPacket):
        block.overwrite(packet, xmp.without_previews(packet.value).ljust(len(packet.value)))
    thumbnail, data = block.unlink_second(), block.data
    for offsets, sizes in _THUMBNAIL_TAGS:
        if offsets in thumbnail and sizes in thumbnail:
            starts, lengths = block.numbers(thumbnail[offsets]), block.numbers(thumbnail[sizes])
            for start, length in sorted(zip(starts, lengths, strict=False), reverse=True):
                is_last = start + length >= len(data)
                if start:
                    data[start : start + length] = b"" if is_last else bytes(length)
    return bytes(data)


def upright(stored: bytes) -> bytes:
    if not stored:
        return stored
    block = Structure(stored)
    if entry := block.first().get(Base.Orientation):
        block.overwrite(entry, block.pack(1, len(entry.value)))
    return bytes(block.data)


def with_text(stored: bytes, text: list[tuple[str, str]]) -> tuple[bytes, list[tuple[str, str]]]:
    """The block with all text for which it has a free tag, and the other text."""
    block, rest = Structure(stored) if stored else Structure.empty(), []
    entries = block.first()
    for keyword, value in text:
        tag, encoded = _TEXT_TAGS.get(keyword), value.encode() + b"\0"
        entry = Entry(ASCII, len(encoded), encoded)
        if tag is None or entries.setdefault(tag, entry).value != encoded:
            rest.append((keyword, value))
    if rest == text:
        return stored, text
    block.replace_first(entries)
    return bytes(block.data), rest
