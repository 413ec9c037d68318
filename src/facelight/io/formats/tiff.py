"""TIFF: its pages, the layouts that Pillow would cut or misread, and its tags."""

import io
import json
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.ExifTags import Base

from facelight.io.analysis import white_of
from facelight.io.formats.pixels import channels_of, colour_mode, profile_for, straight
from facelight.io.metadata import exif, photoshop, xmp
from facelight.io.metadata.colour_tags import ColourTags
from facelight.io.metadata.contents import Contents
from facelight.io.metadata.ifd import BYTE, UNDEFINED, Entry, Structure
from facelight.io.turns import TURNS, Pixels, turned

if TYPE_CHECKING:
    from tifffile import TiffFile, TiffPage

SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_WHITE_IS_ZERO, _GREY, _RGB, _INK, _LAB = 0, 1, 2, 5, 8  # photometric interpretations
_COLOURS = {_WHITE_IS_ZERO: 1, _GREY: 1, _RGB: 3, _INK: 4}  # and their channels
_PREMULTIPLIED, _ALPHA = 1, 2  # kinds of extra sample
_INCHES = {2: 1, 3: 2.54}  # in each unit of resolution
_RARE_COMPRESSIONS = (34712, 34887, 34933, 50001, 50002, 52546)  # JPEG 2000, LERC, PNG, WebP, JXL
_LARGEST_THUMBNAIL = 256
_LAYERS = 37724  # Photoshop's, which show the old picture
_BLOCKS = {Base.XMLPacket, Base.IPTCNAA, Base.ImageResources}
_LAYOUT = {  # the tags that say how the pixels are stored
    *(*range(254, 267), 273, *range(277, 285), *range(288, 294), 296, 317, 320),
    *(*range(322, 331), *range(338, 343), 347, 400, *range(512, 533)),
    *(Base.InterColorProfile, 32997, 32998, 50674),
}

logging.getLogger("tifffile").addHandler(logging.NullHandler())  # or it prints beside our errors


@dataclass
class Tiff(Contents):
    is_packed: bool = False
    resolution: tuple[Any, int] | None = None  # with its unit
    extras: NDArray[Any] | None = None  # the channels beyond colour and alpha, upright
    extra_kinds: tuple[int, ...] = ()
    alpha_place: int = 0  # among them


def open_tiff(data: bytes) -> TiffFile:
    from tifffile import TiffFile

    file = TiffFile(io.BytesIO(data))
    link = file.pages.next_page_offset or 0
    if any(data[link : link + file.tiff.offsetsize]):  # tifffile would pass over the lost pages
        raise EOFError("truncated")
    return file


def pictures_in(file: TiffFile) -> list[TiffPage]:
    """The pages, without thumbnails and masks."""
    pages = [page.aspage() for page in file.pages]
    largest = max(pages, key=lambda page: page.imagewidth * page.imagelength)

    def is_picture(page: TiffPage) -> bool:
        scale = page.imagewidth / largest.imagewidth
        is_small = max(page.imagewidth, page.imagelength) <= _LARGEST_THUMBNAIL and scale <= 0.5
        is_copy = is_small and abs(largest.imagelength * scale - page.imagelength) < 2
        return page is largest or not (page.is_reduced or page.is_mask or is_copy)

    return list(filter(is_picture, pages))


def is_beyond_pillow(page: TiffPage) -> bool:
    """Whether it has more than 8 bits, more than its colours, or a rare compression."""
    if page.photometric not in _COLOURS or page.dtype is None:
        return False
    has_extras = page.samplesperpixel > _COLOURS[page.photometric] and page.bitspersample == 8
    is_rare = page.compression in _RARE_COMPRESSIONS and page.bitspersample == 8
    return page.dtype.kind == "f" or page.dtype == np.uint16 or has_extras or is_rare


def colour_of(page: TiffPage) -> ColourTags:
    return ColourTags.from_info({"icc_profile": page.iccprofile})


def pixels_of(page: TiffPage) -> Pixels:
    """The upright colours and alpha of a page that `is_beyond_pillow`."""
    samples, count = _samples(page), _COLOURS[page.photometric]
    colour, alpha = samples[..., :count], _alpha_of(page)
    if page.photometric == _INK:
        ink = (colour * np.float32(255 / white_of(colour)) + 0.5).astype(np.uint8)
        return Image.frombytes("CMYK", ink.shape[1::-1], ink.tobytes())
    if page.photometric == _WHITE_IS_ZERO:
        colour = white_of(colour) - colour
    if alpha is not None:
        opacity = samples[..., count + alpha, None]
        if page.extrasamples[alpha : alpha + 1] == (_PREMULTIPLIED,):
            colour = straight(colour, opacity)
        colour = np.dstack([colour, opacity])
    pixels = np.ascontiguousarray(colour[..., 0] if colour.shape[2] == 1 else colour)
    return Image.fromarray(pixels) if pixels.dtype == np.uint8 else pixels


def contents(data: bytes) -> Tiff:
    file = open_tiff(data)
    (page,) = pictures_in(file)
    found = Tiff(colour_of(page), int(np.max(page.bitspersample)), is_packed=page.compression != 1)
    if Base.XResolution in page.tags:
        found.resolution = page.resolution, page.resolutionunit
        if inches := _INCHES.get(page.resolutionunit):
            found.dpi = page.resolution[0] * inches, page.resolution[1] * inches
    outdated = {*_LAYOUT, _LAYERS, *([Base.ImageDescription] if page.is_shaped else [])}
    # Where a thumbnail comes first, it is the one that has the tags about the photo.
    offsets = file.pages.first.offset, page.offset
    add_tags(found, data, offsets, lambda tag: tag not in outdated)
    if page.is_shaped:
        _add_description(found, page.shaped_description or "")
    if any(not other.aspage().is_reduced for other in page.pages or ()):
        found.dropped.append("the pictures within its page")
    if _LAYERS in page.tags:
        found.dropped.append("the layers")
    if any(other.index != page.index and not other.aspage().is_reduced for other in file.pages):
        found.dropped.append("the thumbnail or mask on another page")
    if page.photometric == _LAB:  # which is edited as sRGB
        found.colour = ColourTags()
        found.dropped.append("the Lab colour space")
    if is_beyond_pillow(page):
        _add_extras(found, page)
    return found


def add_tags(
    found: Contents, data: bytes, offsets: Iterable[int], is_kept: Callable[[int], bool]
) -> None:
    """The directories as EXIF, but for the blocks that other formats hold apart. Later tags win."""
    file = Structure(data)
    entries = {tag: e for at in offsets for tag, e in file.directory(at).items() if is_kept(tag)}
    blocks = {tag: entries.pop(tag).value if tag in entries else b"" for tag in _BLOCKS}
    found.xmp = xmp.without_previews(blocks[Base.XMLPacket])
    resources = photoshop.with_iptc(blocks[Base.ImageResources], blocks[Base.IPTCNAA])
    found.photoshop = photoshop.without_previews(resources)
    if entries:
        block = Structure.empty(file.order)
        block.replace_first(block.adopt(file, entries, found.dropped))
        found.exif = exif.without_previews(bytes(block.data))


def encode(pixels: Pixels, kept: Contents) -> bytes:
    import tifffile

    own = kept if isinstance(kept, Tiff) else Tiff(is_packed=True)
    values, mode = np.asarray(pixels), colour_mode(pixels)
    kinds: tuple[int, ...] = (_ALPHA,) if channels_of(pixels) > len(mode) else ()
    if own.extras is not None:
        extras = own.extras
        if extras.dtype != values.dtype:  # deep ink is edited at 8 bits
            extras = (extras * (255 / white_of(extras)) + 0.5).astype(values.dtype)
        values = np.atleast_3d(values)
        colour, alpha, at = values[..., : len(mode)], values[..., len(mode) :], own.alpha_place
        values = np.dstack([colour, extras[..., :at], alpha, extras[..., at:]])
        kinds = own.extra_kinds[:at] + kinds + own.extra_kinds[at:]
    tags = Structure(kept.exif) if kept.exif else Structure.empty()
    resolution, unit = own.resolution or (kept.dpi, None)
    tifffile.imwrite(
        file := io.BytesIO(),
        values,
        byteorder="<" if tags.order == "<" else ">",
        photometric={"L": _GREY, "RGB": _RGB, "CMYK": _INK}[mode],
        planarconfig="contig" if values.ndim == 3 else None,
        extrasamples=kinds or None,
        compression="zlib" if own.is_packed else None,
        predictor=own.is_packed and values.dtype.kind == "u",
        iccprofile=profile_for(pixels, kept) or None,
        resolution=resolution,
        resolutionunit=unit,
        metadata=None,
        software=False,
    )
    new, iptc = Structure(file.getvalue()), photoshop.iptc_of(kept.photoshop)
    described = {tag: entry for tag, entry in tags.first().items() if tag not in _LAYOUT}
    entries = new.adopt(tags, described, kept.dropped)
    resources = b"" if kept.photoshop == photoshop.with_iptc(b"", iptc) else kept.photoshop
    blocks = {
        Base.XMLPacket: Entry(BYTE, len(kept.xmp), kept.xmp),
        Base.IPTCNAA: Entry(UNDEFINED, len(iptc), iptc),
        Base.ImageResources: Entry(BYTE, len(resources), resources),
    }
    new.replace_first(entries | {t: e for t, e in blocks.items() if e.value} | new.first())
    return bytes(new.data)


def _add_description(found: Tiff, stored: str) -> None:
    """The user's part of tifffile's own, whose rest says how the old pixels were stored."""
    try:
        notes = {key: x for key, x in json.loads(stored).items() if key not in ("shape", "axes")}
    except ValueError:  # its old form has nothing but the shape
        return
    if notes:
        found.exif, _ = exif.with_text(found.exif, [("Description", json.dumps(notes))])


def _add_extras(found: Tiff, page: TiffPage) -> None:
    count, alpha = _COLOURS[page.photometric], _alpha_of(page)
    if extras := [index for index in range(page.samplesperpixel - count) if index != alpha]:
        kinds = dict(enumerate(page.extrasamples))
        found.extras = _samples(page)[..., count:][..., extras]
        found.extra_kinds = tuple(kinds.get(index, 0) for index in extras)
        found.alpha_place = alpha or 0
        found.own.append("the extra channels")


def _alpha_of(page: TiffPage) -> int | None:
    """Which of the extra samples is alpha. One that is not declared is taken for it."""
    if page.photometric == _INK:
        return None
    kinds = page.extrasamples or (_ALPHA,) * (page.samplesperpixel - _COLOURS[page.photometric])
    return next((i for i, kind in enumerate(kinds) if kind in (_PREMULTIPLIED, _ALPHA)), None)


def _samples(page: TiffPage) -> NDArray[Any]:
    """All channels, upright, shape (height, width, channels)."""
    planes = page.asarray(squeeze=False, maxworkers=1)[:, 0]
    samples = np.moveaxis(planes, 0, 2).reshape(page.imagelength, page.imagewidth, -1)
    if samples.dtype == np.uint16 and page.bitspersample < 16:
        samples = (samples * ((2**16 - 1) / (2**page.bitspersample - 1)) + 0.5).astype(np.uint16)
    packet = page.tags.valueof(Base.XMLPacket, b"")
    orientation = page.tags.valueof(Base.Orientation) or xmp.orientation(packet)
    return turned(samples, TURNS.get(orientation))
