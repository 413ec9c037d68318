"""The rough, model-labelled masks that come with the crops, 128 pixels wide."""

import cv2
import numpy as np
import torch
from torch import Tensor

UNKNOWN, BACKGROUND, PERSON, SKIN, PERSON_NOT_SKIN, NOT_SKIN = range(6)
_Y, _X = (np.mgrid[:128, :128] - 63.5) * 6 / 128  # in units
_AROUND = (_Y < -1.05) | (np.abs(_X) > 1.25) | (_Y > 1.9)
_FOREHEAD = np.hypot(_X / 0.6, (_Y + 1.0) / 0.3) < 1


def by_colour(bgr: np.ndarray, hint: np.ndarray) -> np.ndarray:
    """Adds a bare forehead to the skin. What lies around the face and is unlike it is not skin."""
    if (hint == SKIN).sum() < 50:
        return hint
    small = cv2.blur(cv2.resize(bgr, (128, 128), interpolation=cv2.INTER_AREA), (2, 2))
    blue, green, red = cv2.split(2.2 * np.log(small / np.float32(255) + 0.04))
    low, middle = np.quantile(green[hint == SKIN], [0.15, 0.5])
    hue = np.hypot(*(x - np.median(x[hint == SKIN]) for x in (red - green, blue - green)))
    unlike = (green < min(low - 0.7, middle - 1.1)) | (hue > 0.55)
    unlike = _AROUND & (cv2.erode(np.uint8(unlike), np.ones((2, 2))) > 0)
    hint = hint.copy()
    hint[_FOREHEAD & (hue < 0.15) & (green > middle - 0.3) & (hint == PERSON)] = SKIN
    hint[unlike & (hint == PERSON)] = PERSON_NOT_SKIN
    hint[unlike & (hint == UNKNOWN)] = NOT_SKIN
    return hint


def masks(hint: Tensor) -> tuple[Tensor, Tensor]:
    """Those of the person, the skin and lenses, and where each is known."""
    person, is_known = (hint >= PERSON) & (hint != NOT_SKIN), hint != UNKNOWN
    known = [is_known & (hint != NOT_SKIN), is_known & (hint != PERSON), hint == BACKGROUND]
    return torch.cat([person, hint == SKIN, hint < 0], 1).float(), torch.cat(known, 1).float()
