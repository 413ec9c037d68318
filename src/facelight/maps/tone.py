"""Keeps a person's skin colour through a change of light. Maps lie over the portrait crop."""

from operator import truediv

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.io.colour import LUMINANCE
from facelight.maps import portrait

_MIDDLE_TONES = 0.4, 0.8  # quantiles: darker skin is tinted by its surroundings, lighter by shine
_LEAST_FACTOR = 0.45
_BROAD = np.ones((7, 7), np.uint8)


def lit_level(values: Floats, skin: Floats) -> float:
    """The mean of the highest quarter of the values on the face's skin."""
    sample = values[portrait.FACE][skin[portrait.FACE] > 0.5]
    rank = 3 * len(sample) // 4
    return max(float(np.partition(sample, rank)[rank:].mean()) if len(sample) else 0, 1e-20)


def corrections(
    before: Floats, after: Floats, floor: float, skin: Floats, features: Floats, burnt: Floats
) -> Floats:
    """Log gains that give changed skin its old hue, and keep its lit parts from getting lighter.

    Eyes and mouth, the `features`, keep theirs. Where `burnt` is 1 the photo has clipped, and has
    no hue of its own.
    """
    on_face = skin[portrait.FACE] > 0.5
    if (has_hue := on_face & (burnt[portrait.FACE] < 0.5)).sum() > 0.1 * on_face.sum():
        on_face = has_hue
    if not on_face.any():
        return np.zeros_like(before)
    old, new = (np.log(light + floor) for light in (before, after))
    old_grey, new_grey = old @ LUMINANCE, new @ LUMINANCE
    sample = old[portrait.FACE][on_face]
    low, high = (int(share * len(sample)) for share in _MIDDLE_TONES)
    middle = sample[(sample @ LUMINANCE).argsort()[low : high + 1]].mean(axis=0)
    stray = cv2.GaussianBlur(new - new_grey[..., None] - (middle - middle @ LUMINANCE), (0, 0), 1)
    change = cv2.GaussianBlur(np.abs(new_grey - old_grey), (0, 0), 1.5)
    patches = cv2.morphologyEx(burnt * (features == 0), cv2.MORPH_OPEN, _BROAD)  # and not teeth
    burnt = np.asarray(cv2.blur(cv2.dilate(patches, np.ones((9, 9))), (7, 7)))  # with a pale rim
    burnt *= smoothstep(0.1, 0.25, change[portrait.FACE].mean())
    trust = np.maximum(0.75 * smoothstep(0.15, 1, np.asarray(change)), burnt) * (1 - 0.8 * features)
    hue = -stray * trust[..., None]
    after = np.exp(new + hue) - floor
    # Shine must not count, or dark skin would rise to it. It is narrow, and has no red less blue.
    broad = (cv2.morphologyEx(x @ LUMINANCE, cv2.MORPH_OPEN, _BROAD) for x in (before, after))
    factor = truediv(*(lit_level(np.asarray(light), skin) for light in broad))
    redness = [lit_level(light[..., 0] - light[..., 2], skin) for light in (before, after)]
    if redness[0] > 0.2 * lit_level(before[..., 0], skin):
        factor = min(factor, redness[0] / redness[1])
    return np.asarray(
        (hue + np.log(np.clip(factor, _LEAST_FACTOR, 1))) * skin[..., None], np.float32
    )
