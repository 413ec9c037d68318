"""Burnt-out pixels under a gain below 1. Their light was more than they say."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight.io.analysis import white_of

_NEARLY = 0.9  # of the stored white: from here on, a value may have been cut off
_STEEPNESS = 3  # how much faster than white itself the floor under near-white falls


def with_whites_kept(old: NDArray[Any], new: NDArray[Any]) -> NDArray[Any]:
    """A channel that was cut off ends no lower than the middle one, and white stays white."""
    white = white_of(old)
    if old.max() <= _NEARLY * white:
        return new
    kept, channels = new, cv2.split(old)
    if len(channels) == 3:
        a, b, c = cv2.split(new)
        low, high = cv2.min(a, b), cv2.max(a, b)
        middle = cv2.max(low, cv2.min(high, c))
        lack = cv2.subtract(cv2.merge([middle] * 3), new)
        is_cut = cv2.addWeighted(old, 1 / (1 - _NEARLY), old, 0, white * _NEARLY / (_NEARLY - 1))
        kept = cv2.add(new, cv2.multiply(lack.clip(0), is_cut.clip(0, white), scale=1 / white))
    least = np.minimum.reduce(channels)
    floor = cv2.addWeighted(least, _STEEPNESS, least, 0, white * (1 - _STEEPNESS)).clip(max=white)
    return np.asarray(np.maximum(kept, cv2.merge([floor] * len(channels)).reshape(old.shape)))
