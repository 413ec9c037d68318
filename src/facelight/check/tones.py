"""Exposure, backlight, colour and contrast: the faults of the picture as a whole."""

import cmath
import math

import numpy as np

from facelight._utils.maths import brightest
from facelight._utils.types import Floats
from facelight.check.finding import Finding
from facelight.io.analysis import AnalysisImage
from facelight.io.colour import LUMINANCE
from facelight.lights import balance, correction
from facelight.maps import faults
from facelight.maps.head import FaceMaps

_STOP = math.log(2)
_DARKEST = 0.002  # the share of the close-up that its darkest features take
_FACE = np.hypot(faults.PLACES.real / 1.0, (faults.PLACES.imag + 0.1) / 1.35) < 1
# By the angle of a cast, from warm towards green.
_HUES = {"orange": 0, "yellow": 25, "green": 80, "blue-green": 140, "blue": 180}
_HUES |= {"purple": -110, "red": -45}


def measure(photo: AnalysisImage, head: FaceMaps, scene: Floats) -> dict[str, Finding]:
    """`head` is a close-up, and `scene` a thumbnail of the photo."""
    seen = balance.estimate(photo, head.face)
    exposure, warmth, greenness = correction.needed(seen, scene).tolist()
    backlight, cast = correction.backlight(exposure, scene), -complex(warmth, greenness)
    hue = max(_HUES, key=lambda name: (cast / cmath.rect(1, math.radians(_HUES[name]))).real)
    stops = {
        "exposure": max(exposure - backlight, 0) / _STOP,
        "backlight": backlight / _STOP,
        "colour_cast": abs(cast) / _STOP,
    }
    values = stops | {"contrast": _contrast(head, scene)}
    return {name: Finding(value, _FACE, faults.SPAN, hue=hue) for name, value in values.items()}


def _contrast(head: FaceMaps, scene: Floats) -> float:
    """Pupils, nostrils and lashes are nearly black on everyone, unless a haze lies over them."""
    if not (is_seen := head.opacity > 0).any():
        return 0
    black = np.quantile((head.light @ LUMINANCE)[is_seen], _DARKEST)
    own = float(np.quantile(brightest(head.light)[is_seen], 0.97))
    white = max(correction.highlights(scene), own)
    return float(1 - black / white) if white > 0 else 0
