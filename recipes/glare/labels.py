"""Glare on real photos, model-labelled by the surface network."""

import cv2
import numpy as np

from facelight import Face
from facelight.io.analysis import AnalysisImage
from facelight.maps import glare
from facelight.maps.head import FaceMaps
from facelight.maps.portrait import CLOSE_UP

_CLEAR = 30  # grey levels, by which shine lifts such a region's peak
_BRIGHT = 150  # the grey level of its core
_SMALLEST = 0.1  # the side of a square as large as its core, in the face's units: 7 mm
_STANDS_OUT = 1.25  # its core over the skin around; equation 1 changes nothing below 1.2


def lift_of(photo: AnalysisImage, face: Face) -> np.ndarray:
    """The grey levels by which shine lifts each pixel of the photo."""
    maps = FaceMaps.from_photo(photo, [face], 0, size=CLOSE_UP)
    return cv2.warpAffine(maps.lift(maps.shine_gains()), maps.to_image, photo.size)


def clear_cores(grey: np.ndarray, lift: np.ndarray, unit: float) -> list[np.ndarray]:
    """The bright middles of the regions that anyone would call glare, as masks."""
    cores = []
    for patch in glare.patches(lift, glare.REGION_EDGE, _CLEAR):
        parts = cv2.connectedComponents(np.uint8(patch & (lift > 0.55 * lift[patch].max())))[1]
        core = parts == parts.flat[(lift * patch).argmax()]
        if (side := np.sqrt(core.sum())) < _SMALLEST * unit:
            continue
        reach = int(side / 2) + 2
        inner, outer = (cv2.dilate(np.uint8(core), np.ones((n * reach + 1,) * 2)) for n in (1, 2))
        level = np.quantile(grey[core], 0.75)
        if level > max(_BRIGHT, _STANDS_OUT * np.quantile(grey[outer > inner], 0.6)):
            cores.append(core)
    return cores
