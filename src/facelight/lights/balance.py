"""How far a face's exposure and white balance are off, whatever its complexion.

The network sees a crop only as ratios to the face's mean colour. From the whites of the eyes, the
teeth, shine, hair and clothes, it tells what that colour would be in a well-made photo.
"""

from typing import NamedTuple

import cv2
import numpy as np

from facelight._utils import networks
from facelight._utils.types import Floats
from facelight.faces.crop import dim_below_white, light_crop, with_mirror
from facelight.faces.face import Face
from facelight.io.analysis import AnalysisImage
from facelight.io.colour import LUMINANCE

CROP_SIZE, CROP_SPAN = 112, 4.0  # in pixels, and in the face's units
_LEAST_DOUBT = 0.2, 0.055, 0.03  # by which well-made photos differ anyway
_DARKEST_SKIN = np.log(0.06)  # no complexion is darker in a well-made photo
_TONED = 0.018  # in log light: how little a toned print strays from one hue for each brightness

# From log red, green and blue to log luminance, warmth and greenness, and back.
TO_AXES = np.array([LUMINANCE, [0.5, 0, -0.5], [-0.5, 1, -0.5]], np.float32)
FROM_AXES = np.linalg.inv(TO_AXES)


class Balance(NamedTuple):
    """Each is three logarithms: of brightness, warmth and greenness."""

    correction: Floats  # what a well-made photo has more of; brightness is the skin's luminance
    doubt: Floats  # the mean error to expect of that
    skin: Floats  # the face's mean colour, as it is


def estimate(photo: AnalysisImage, face: Face) -> Balance:
    crop = light_crop(photo, face.alignment, CROP_SIZE, CROP_SPAN)
    dimming = np.log(dim_below_white(crop))
    outputs = networks.shipped("balance")(with_mirror(crop))
    correction, doubt, skin = (output.mean(axis=0) for output in outputs)
    correction[0], skin[0] = correction[0] + dimming, skin[0] - dimming
    if _is_toned(crop):
        correction[1:] = 0
    before, after = np.log(np.exp([skin, skin + correction] @ FROM_AXES.T) @ LUMINANCE)
    correction[0] = max(after, _DARKEST_SKIN) - before
    return Balance(correction, doubt.clip(_LEAST_DOUBT, 1), skin)


def _is_toned(crop: Floats) -> bool:
    """Whether the face is grey, or a print in one tone such as sepia."""
    face = crop[CROP_SIZE // 4 : -CROP_SIZE // 4, CROP_SIZE // 3 : -CROP_SIZE // 3]
    # JPEG keeps colour at a lower resolution, so single pixels stray.
    face = np.asarray(cv2.resize(face, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA))
    colours = face[face[..., 3] > 0.99][:, :3]
    if not colours.any():
        return True
    logs = np.log(colours / colours.mean() + 0.01) @ TO_AXES.T
    curve = np.vander(logs[:, 0], 4)
    return bool((logs[:, 1:] - curve @ np.linalg.lstsq(curve, logs[:, 1:])[0]).std() < _TONED)
