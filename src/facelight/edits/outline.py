"""Carries new light from the skin that the network is sure of to the rest of the head's skin.

Otherwise a high forehead, an ear or the neck would keep its old light, as a bright rim.
"""

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.maps import portrait

_CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
_TO_HUE_AND_GREY = np.array([[1, -1, 0], [0, -1, 1], [0.3, 0.6, 0.1]], np.float32)


def spread(gains: Floats, light: Floats, skin: Floats, share: Floats) -> Floats:
    """The gains on `skin`, carried on over what is `joined` to it."""
    core = np.asarray(cv2.erode(skin, _CROSS), np.float32)
    reach = np.maximum(skin, joined(light, skin) * share)
    reach = smoothstep(0.08, 0.95, np.asarray(cv2.GaussianBlur(reach, (5, 5), 0.8)))
    far = _nearby(gains, core)
    return np.asarray((far + (gains - far) * cv2.blur(core, (3, 3))[..., None]) * reach[..., None])


def joined(light: Floats, skin: Floats, steps: int = 16) -> Floats:
    """What lies within that many pixels of `skin`, behind no edge, in much the same colour."""
    logs = np.asarray(cv2.transform(np.log(light), _TO_HUE_AND_GREY), np.float32)
    red, blue, grey = cv2.split(logs - _nearby(logs, np.asarray(cv2.erode(skin, _CROSS))))
    shine = 0.5 * grey.clip(0, 0.6)  # which makes skin paler
    alike = smoothstep(0.4, 0.15, cv2.magnitude(red, blue) - shine)
    alike *= smoothstep(1.4, 0.8, np.abs(grey + 0.25))
    edges = cv2.morphologyEx(logs, cv2.MORPH_GRADIENT, _CROSS) @ np.array([2, 1.5, 1], np.float32)
    passing = smoothstep(1.3, 0.45, np.asarray(edges)) * smoothstep(
        1.5, 1.2, abs(portrait.places().real)
    )
    passing = np.minimum(passing * 1.1, 1 - 0.5 / steps)
    for _ in range(steps):
        skin = np.maximum(skin, np.minimum(cv2.dilate(skin, _CROSS) * passing, alike))
    return np.asarray(np.minimum(cv2.dilate(skin, _CROSS), alike))  # the last pixel before an edge


def _nearby(values: Floats, weights: Floats) -> Floats:
    """The weighted mean around each point, which reaches far beyond where there is weight."""
    small = cv2.resize(
        np.dstack([values * weights[..., None], weights]), (32, 32), interpolation=cv2.INTER_AREA
    )
    small = cv2.GaussianBlur(small, (15, 15), 1.2)
    return np.asarray(cv2.resize(small[..., :3] / (small[..., 3:] + 1e-12), values.shape[1::-1]))
