"""The shadow of another thing on a face.

The surface network finds shadows, and the fault network tells them from the head's own.
"""

from typing import NamedTuple

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.maps import faults, portrait
from facelight.maps.faults import FaultMaps
from facelight.maps.head import FaceMaps

_REACH = np.ones((21, 21), np.uint8)  # pixels within which a shadow is compared with lit skin
_DEEP = 0.1, 0.4  # in log light: the steps that come to count
_FOREIGN = 0.35, 0.75  # the values of the fault network's map that do
_CERTAIN = 0.6, 0.85  # and those that need no second opinion


class CastShadow(NamedTuple):
    edge: Floats  # over the head's maps: 1 in a band along the inside of it
    share: float  # of the face, in that band


def cast_shadow(head: FaceMaps, maps: FaultMaps) -> CastShadow:
    size, places = len(head.light), portrait.places(len(head.light))
    face = np.hypot(places.real / 0.9, (places.imag + 0.15) / 1.3) < 1
    lack = np.asarray(cv2.GaussianBlur(head.to_even[..., 1], (0, 0), 1))
    is_deep = smoothstep(*_DEEP, lack - cv2.erode(lack, _REACH))

    zoom = faults.SIZE / faults.SPAN / portrait.UNIT
    shift = (faults.SIZE - 1 - zoom * (size - 1)) / 2
    to_faults, flags = np.array([[zoom, 0, shift], [0, zoom, shift]]), cv2.WARP_INVERSE_MAP
    foreign = cv2.warpAffine(
        maps.cast_shadow, to_faults, (size, size), flags=flags | cv2.INTER_LINEAR
    )
    is_shadow = np.maximum(is_deep, smoothstep(*_CERTAIN, foreign))
    edge = smoothstep(*_FOREIGN, foreign) * is_shadow * head.opacity * face
    return CastShadow(edge, float(edge[face].mean()))
