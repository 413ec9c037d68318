"""HEIC and AVIF. An edited picture takes the old one's place among its maps and metadata."""

import io
import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
import pillow_heif
from numpy.typing import NDArray
from PIL import Image

from facelight.io.formats.boxes import Box, Container, Item, Reference
from facelight.io.formats.pixels import channels_of, profile_for, straight
from facelight.io.metadata import exif, photoshop, xmp
from facelight.io.metadata.colour_tags import SRGB_CICP, UNSPECIFIED, Cicp
from facelight.io.metadata.contents import QUALITY, TRAILER, Contents
from facelight.io.turns import Pixels, Turn, upright_turn

MOST_BITS = 12
_HEVC_PRESET = "ultrafast"
_AV1_SPEED = 8  # of 10
_IDENTITY, _BT709, _BT601, _BT2020 = 0, 1, 6, 9  # matrices in H.273. Lossless files have the first.
_HEVC_LOSSLESS, _AV1_LOSSLESS = -1, 100  # as qualities
_ALPHA = (b"urn:mpeg:hevc:2015:auxid:1\0", b"urn:mpeg:mpegB:cicp:systems:auxiliary:alpha")
_DEPTH = (b"urn:mpeg:hevc:2015:auxid:2\0", b"urn:mpeg:mpegB:cicp:systems:auxiliary:depth")
_PROFILES = (b"prof", b"rICC")
_XMP = b"application/rdf+xml\0"
# The properties that say how the old pixels were coded.
_CODING = (b"hvcC", b"av1C", b"ispe", b"pixi", b"a1op", b"a1lx", b"lsel", b"oinf", b"tols")
_ROTATIONS = {1: Turn.ROTATE_90, 2: Turn.ROTATE_180, 3: Turn.ROTATE_270}


@dataclass
class Heif(Contents):
    container: Container | None = None
    chroma: int = 420
    matrix: int = _BT601


def avif_info(data: bytes) -> dict[str, Any]:
    """What Pillow leaves out of an AVIF's `info`."""
    container = Container.parse(data)
    flags = (_property(container, b"av1C") or bytes(3))[2]
    info: dict[str, Any] = {
        "bit_depth": (12 if flags & 0x20 else 10) if flags & 0x40 else 8,
        "chroma": {0: 444, 0x08: 422}.get(flags & 0x0C, 420),
    }
    if (nclx := _nclx(container)) and nclx[:2] != UNSPECIFIED:
        info["nclx_profile"] = {"color_primaries": nclx[0], "transfer_characteristics": nclx[1]}
    return info


def deep_pixels(data: bytes, image: Image.Image) -> NDArray[np.uint16]:
    """Those of a file with 10 or 12 bits, scaled to 16."""
    if image.format == "HEIF":
        pixels = np.array(file := pillow_heif.open_heif(data, convert_hdr_to_8bit=False))
        if file.premultiplied_alpha:
            pixels[..., :-1] = straight(pixels[..., :-1], pixels[..., -1:])
        return pixels
    import imagecodecs

    bits = image.info["bit_depth"]
    levels = np.linspace(0, 2**16 - 1, 2**bits).round().astype(np.uint16)
    return np.asarray(levels.take(imagecodecs.avif_decode(data, 0), mode="clip"))


def contents(data: bytes, image: Image.Image) -> Heif:
    container = Container.parse(data)
    found = Heif(container=container, bits=image.info["bit_depth"])
    found.chroma = image.info.get("chroma", found.chroma)
    if (nclx := _nclx(container)) and nclx[2] in (_IDENTITY, _BT709, _BT2020):
        found.matrix = nclx[2]
    primary = container.items[container.primary]
    if image.format == "HEIF":  # whose decoder has turned it
        found.turns = [turn for box in primary.properties if (turn := _turn(box)) is not None]
        _uncrop(primary)
    elif (turn := upright_turn(image)) is not None:
        found.turns = [turn]
    _remove_old_picture(container)
    _read_notes(found, container)
    for number in container.sources(b"auxl", container.primary):
        found.own.append(_name_of_map(container.items[number].find(b"auxC")[4:]))
    if container.sources(b"dimg", container.primary):
        found.own.append("the gain map")
    if primary.find(b"clli") or primary.find(b"mdcv"):
        found.own.append("the HDR light levels")
    clips = [box for box in container.others if box.name == b"mpvd"]
    if clips:
        found.own.append("the motion photo's clip")
    if clips != container.others:
        found.dropped.append(TRAILER)
    container.others = clips
    return found


def encode_heic(pixels: Pixels, kept: Contents) -> bytes:
    own, (primaries, transfer) = kept if isinstance(kept, Heif) else Heif(), _cicp(pixels, kept)
    values, mode = np.asarray(pixels), ("L", "LA", "RGB", "RGBA")[channels_of(pixels) - 1]
    if (bits := _bits(values, kept)) > 8:  # the encoder cuts bits off, so round first
        half = 1 << (15 - bits)
        values, mode = np.minimum(values, 2**16 - 1 - half) + half, f"{mode};16"
    pillow_heif.encode(
        mode,
        values.shape[1::-1],
        values.tobytes(),
        file := io.BytesIO(),
        quality=_HEVC_LOSSLESS if own.matrix == _IDENTITY else QUALITY,
        enc_params={"preset": _HEVC_PRESET},
        bit_depth=bits,
        chroma=own.chroma,
        color_primaries=primaries,
        transfer_characteristics=transfer,
        matrix_coefficients=own.matrix,
        full_range_flag=1,
    )
    return _with_contents(file.getvalue(), pixels, kept)


def encode_avif(pixels: Pixels, kept: Contents) -> bytes:
    import imagecodecs

    own, (primaries, transfer) = kept if isinstance(kept, Heif) else Heif(), _cicp(pixels, kept)
    values = np.asarray(pixels)
    if (bits := _bits(values, kept)) > 8:
        values = np.linspace(0, 2**bits - 1, 2**16).round().astype(np.uint16).take(values)
    bare = imagecodecs.avif_encode(
        values,
        _AV1_LOSSLESS if own.matrix == _IDENTITY else QUALITY,
        speed=_AV1_SPEED,
        bitspersample=bits,
        pixelformat=f"yuv{own.chroma}" if channels_of(pixels) > 2 else None,
        primaries=primaries,
        transfer=transfer,
        matrix=own.matrix,
    )
    return _with_contents(bytes(bare), pixels, kept)


def _bits(values: NDArray[Any], kept: Contents) -> int:
    return 8 if values.dtype == np.uint8 else 10 if kept.bits == 10 else MOST_BITS


def _cicp(pixels: Pixels, kept: Contents) -> Cicp:
    if isinstance(kept, Heif) and kept.container and (nclx := _nclx(kept.container)):
        return nclx[0], nclx[1]
    return kept.colour.cicp or (UNSPECIFIED if profile_for(pixels, kept) else SRGB_CICP)


def _with_contents(bare: bytes, pixels: Pixels, kept: Contents) -> bytes:
    new = Container.parse(bare)
    if isinstance(kept, Heif) and kept.container:
        return bytes(_transplanted(new, kept.container))
    if kept.colour.profile or (not kept.colour.cicp and profile_for(pixels, kept)):
        new.items[new.primary].properties[Box(b"colr", b"prof" + profile_for(pixels, kept))] = False
    notes = [Item(b"Exif", _exif_item(kept.exif))] if kept.exif else []
    for note in notes + ([Item(b"mime", kept.xmp, b"\0" + _XMP)] if kept.xmp else []):
        new.items[number := new.free_number()] = note
        new.references.append(Reference(b"cdsc", number, [new.primary]))
    return bytes(new)


def _transplanted(new: Container, old: Container) -> Container:
    """The old container with the new picture, and its alpha, under the old picture's number."""
    numbers = {number: old.free_number() + index for index, number in enumerate(new.items)}
    numbers[new.primary] = old.primary
    properties = old.items[old.primary].properties
    for number, item in new.items.items():
        is_shown = number == new.primary or number in new.sources(b"auxl", new.primary)
        for box, is_essential in properties.items():
            if box.name in (b"clap", b"irot", b"imir"):
                is_kept = is_shown
            else:
                is_coding = box.name in _CODING or box.payload.startswith(b"nclx")
                is_kept = number == new.primary and not is_coding
            if is_kept:
                item.properties[box] = is_essential
        old.items[numbers[number]] = item
    for kind, source, targets in new.references:
        old.references.append(Reference(kind, numbers[source], [numbers[t] for t in targets]))
    more = [brand for brand in old.brands[2:] if brand == b"tmap" or brand.startswith(b"Mi")]
    old.brands = new.brands + [brand for brand in more if brand not in new.brands]
    return old


def _remove_old_picture(container: Container) -> None:
    """Its thumbnails, tiles and alpha. Its own item stays, for the properties."""
    primary, parts = container.items[container.primary], container.parts(container.primary)
    if parts and not primary.find(b"colr", _PROFILES):  # a profile may be on the tiles alone
        tile = container.items[parts[0]].properties
        primary.properties |= {box: False for box in tile if box.payload.startswith(_PROFILES)}
    # Some writers refer to a thumbnail the wrong way round.
    links = [r for r in container.references if r.kind == b"thmb"]
    thumbnails = [
        n for r in links for n in (r.targets if r.source == container.primary else [r.source])
    ]
    alphas = [
        number
        for number in container.sources(b"auxl", container.primary)
        if (container.items[number].find(b"auxC")[4:]).startswith(_ALPHA)
    ]
    for number in thumbnails + parts + alphas:
        container.remove(number)
    # Numbers are given out again, so no mention of a removed item may stay.
    container.references = [
        Reference(kind, source, [target for target in targets if target in container.items])
        for kind, source, targets in container.references
        if source in container.items
    ]
    for group in container.groups:
        group.members[:] = [member for member in group.members if member in container.items]


def _read_notes(found: Heif, container: Container) -> None:
    """Takes the previews out of the items of metadata, and notes those of the picture."""
    own = container.sources(b"cdsc", container.primary)
    for number, item in list(container.items.items()):
        if item.kind == b"Exif":
            (note := Contents(dropped=found.dropped)).add_exif(_exif_block(item.data))
            item.data = _exif_item(note.exif)
            if not note.exif:
                container.remove(number)
            elif number in own:
                found.exif = note.exif
        elif item.kind == b"mime" and _XMP in item.naming:
            item.data = xmp.without_previews(item.data)
            if number in own:
                found.xmp = found.xmp or item.data
        elif item.kind == b"iptc":
            found.photoshop = photoshop.without_previews(photoshop.with_iptc(b"", item.data))
            item.data = photoshop.iptc_of(found.photoshop)
        elif number in own:
            found.own.append("another program's private data")


def _exif_block(stored: bytes) -> bytes:
    return stored[4 + int.from_bytes(stored[:4]) :]


def _exif_item(block: bytes) -> bytes:
    return len(exif.PREFIX).to_bytes(4) + exif.PREFIX + block


def _name_of_map(urn: bytes) -> str:
    if urn.startswith(_DEPTH):
        return "the depth map"
    return "the gain map" if b"gainmap" in urn else "the mattes and other maps"


def _uncrop(item: Item) -> None:
    item.properties = {box: flag for box, flag in item.properties.items() if box.name != b"clap"}


def _turn(box: Box) -> Turn | None:
    if box.name == b"imir":
        return Turn.FLIP_LEFT_RIGHT if box.payload[0] & 1 else Turn.FLIP_TOP_BOTTOM
    return _ROTATIONS.get(box.payload[0] & 3) if box.name == b"irot" else None


def _nclx(container: Container) -> tuple[int, ...]:
    """The codes of primaries, transfer and matrix, if it has them."""
    payload = _property(container, b"colr", b"nclx")
    return struct.unpack_from(">3H", payload, 4) if payload else ()


def _property(container: Container, name: bytes, start: bytes = b"") -> bytes:
    """The picture's, or else its first tile's."""
    numbers = [container.primary, *container.parts(container.primary)[:1]]
    return next(filter(None, (container.items[n].find(name, start) for n in numbers)), b"")
