"""XMP packets. Properties are cut out of the text, and all else stays as it is."""

import re

_PREVIEWS = rb"\w+:Thumbnails|(?:xmp|xap)GImg:image|GImage:\w+"
# What describes other parts of the file: gain maps, clips and further packets.
_LINKS = rb"G?Container:Directory|hdrgm:\w+|G?Camera:(?:MotionPhoto|MicroVideo)\w*"
_EXTENSION = rb"xmpNote:HasExtendedXMP"


def without_previews(packet: bytes) -> bytes:
    return _without(packet, _PREVIEWS)


def without_links(packet: bytes) -> bytes:
    return _without(packet, _LINKS + b"|" + _EXTENSION)


def orientation(packet: bytes | str) -> int:
    text = packet if isinstance(packet, str) else packet.decode("latin-1")
    found = re.search(r"""tiff:Orientation\s*(?:=\s*["']|>)\s*(\d)""", text)
    return int(found[1]) if found else 1


def upright(packet: bytes) -> bytes:
    return _without(packet, rb"tiff:Orientation")


def _without(packet: bytes, names: bytes) -> bytes:
    """A property is an attribute, an empty element or an element."""
    attribute = rb"""\s(?:%b)\s*=\s*(?:"[^"]*"|'[^']*')""" % names
    element = rb"<(%b)(?=[\s/>])[^<>]*?(?:/>|>.*?(?:</\1\s*>|\Z))" % names
    return re.sub(attribute + b"|" + element, b"", packet, flags=re.DOTALL)
