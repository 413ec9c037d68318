"""Red-eye, which needs a closer look than any network takes."""

import math

import cv2
import numpy as np

from facelight.check.finding import Finding
from facelight.faces.alignment import Alignment
from facelight.faces.crop import light_crop
from facelight.faces.face import Face
from facelight.io.analysis import AnalysisImage
from facelight.maps import faults

_SIZE, _SPAN = 40, 0.6  # of the crop of an eye: in pixels, and in the face's units
_PUPIL, _REACH = 0.035, 0.11  # in units: its radius, and how far from the landmark it may lie
_NOISE = 0.12  # of the light around the eye: darker colours cannot be told
_PALEST = 0.3  # log red over green: skin is redder, unless the light is blue or green
_TURNED = 0.3  # in units, from the nose to the midline
_DISTANCES = np.hypot(*(np.indices((_SIZE, _SIZE)) - (_SIZE - 1) / 2)) * _SPAN / _SIZE


def red_eye(photo: AnalysisImage, face: Face) -> Finding:
    """By how many stops the redder pupil is redder than what is around it."""
    eyes, turned = face.points[:2], face.alignment.to_local(face.points)[2].real
    if abs(turned) > _TURNED:  # the far eye may be hidden
        eyes = eyes[[int(turned < 0)]]
    stops = [_redness(photo, Alignment(eye, face.alignment.axis)) for eye in eyes.tolist()]
    places = face.alignment.to_local(eyes)[np.array(stops) >= max(stops) / 2]
    mask = (abs(faults.PLACES[..., None] - places) < 0.2).any(axis=2)
    return Finding(max(stops), mask, faults.SPAN)


def _redness(photo: AnalysisImage, eye: Alignment) -> float:
    red, green, blue, _ = cv2.split(light_crop(photo, eye, _SIZE, _SPAN))
    is_around = _DISTANCES > 2 * _REACH
    floor = _NOISE * np.median(green[is_around]) + 0.003
    logs = np.log((red + floor) / (np.maximum(green, 0.5 * blue) + floor))
    smooth = cv2.GaussianBlur(logs, (0, 0), _PUPIL * _SIZE / _SPAN / 2)
    excess = smooth[_DISTANCES < _REACH].max() - max(np.quantile(smooth[is_around], 0.9), _PALEST)
    return max(float(excess), 0) / math.log(2)
