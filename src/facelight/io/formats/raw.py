"""Cameras' raw files, developed by LibRaw."""

import io
import re

import numpy as np
from numpy.typing import NDArray
from PIL import ImageCms
from PIL.ExifTags import IFD, Base

from facelight.errors import ImageError
from facelight.io.analysis import reduction
from facelight.io.formats import tiff
from facelight.io.metadata.colour_tags import ColourTags
from facelight.io.metadata.contents import Contents
from facelight.io.metadata.ifd import Structure

EXTENSIONS = {
    *(".3fr", ".arw", ".cr2", ".cr3", ".crw", ".dcr", ".dng", ".erf", ".iiq", ".kdc", ".mef"),
    *(".mos", ".mrw", ".nef", ".nrw", ".orf", ".pef", ".raf", ".rw2", ".rwl", ".sr2", ".srf"),
    ".srw",
}
# How the files of Canon, Fujifilm, Minolta, Olympus, Panasonic and Phase One begin.
SIGNATURE = re.compile(
    rb"II\*\0....CR|....ftypcrx |II....HEAPCCDR|FUJIFILM|\0MRM|IIR[OS]|MMOR|IIU\0|.{8}IIII",
    re.DOTALL,
)
_SENSOR_DATA = {32803, 34892}  # TIFF's photometric interpretations: a mosaic, and linear raw
_SRGB_CURVE = (2.4, 12.92)  # power, and slope at black
_DESCRIPTIVE = {
    *(Base.ImageDescription, Base.Make, Base.Model, Base.DateTime, Base.Artist, Base.Copyright),
    *(Base.XMLPacket, Base.IPTCNAA, Base.Rating, IFD.Exif, IFD.GPSInfo),
}


def has_sensor_data(data: bytes) -> bool:
    """Whether a TIFF is a raw file, whose first page is then only a preview."""
    file = Structure(data)
    first = file.first()
    children = file.numbers(first[Base.SubIFDs]) if Base.SubIFDs in first else ()
    directories = [first, *map(file.directory, children[:16])]
    kinds = (each.get(Base.PhotometricInterpretation) for each in directories)
    return any(file.numbers(kind)[0] in _SENSOR_DATA for kind in kinds if kind)


def develop(data: bytes, *, linear: bool) -> NDArray[np.uint16]:
    """Upright sRGB, or its linear light, with the camera's white balance and exposure."""
    try:
        import rawpy
    except ImportError:
        raise ImageError(
            "a camera's raw file needs facelight's extra `raw`, which installs rawpy"
        ) from None
    try:
        with rawpy.imread(io.BytesIO(data)) as raw:
            reduction(raw.sizes.width, raw.sizes.height)
            curve = (1, 1) if linear else _SRGB_CURVE
            pixels = raw.postprocess(
                use_camera_wb=True, no_auto_bright=True, output_bps=16, gamma=curve
            )
    except rawpy.LibRawError as error:
        raise ImageError("the raw file is damaged, or its camera is unknown") from error
    return np.asarray(pixels, np.uint16)


def contents(data: bytes, *, linear: bool) -> Contents:
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    found = Contents(ColourTags(gamma=1) if linear else ColourTags(profile=srgb), bits=16)
    if data.startswith((b"II", b"MM")) and b"HEAPCCDR" not in data[:16]:
        tiff.add_tags(found, data, [Structure(data).first_offset], _DESCRIPTIVE.__contains__)
    else:
        found.dropped.append("the camera's metadata")
    return found
