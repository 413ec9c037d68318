"""Carries a change of light from a small crop to the full-size image."""

from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils.maths import brightest
from facelight._utils.types import Floats
from facelight.io.box import Box
from facelight.io.colour import LUMINANCE
from facelight.io.editable import EditableImage
from facelight.io.overlay import Overlay
from facelight.maps.matting import Outline

_FAINT_EDGE = 0.15  # in log light: weaker differences are texture, and gains do not follow them
_CLEAN_GAIN = 3.0  # what is lifted by more than this keeps less and less of its grain


@dataclass(frozen=True, eq=False)
class GainMap:
    """Light becomes (light + floor) · exp(gains) - floor. Maps are linear RGB over a crop.

    With a floor, the gains also follow the image's edges: around each point they are a linear
    function of the log light, as in He, Sun and Tang's guided filter. The sharp edge of a shadow
    is then met by an equally sharp gain. With an outline, they end there.
    """

    light: Floats
    gains: Floats
    floor: float
    to_image: Floats
    outline: Outline | None = None

    def apply(self, editable: EditableImage, strength: float) -> None:
        gains, floor = strength * self.gains, np.float32(self.floor or 1e-30)
        only_darkens, only_lifts = gains.max() <= 0, gains.min() >= 0
        if editable.has_white and not only_darkens:
            gains = gains - _excess(self.light, gains)[..., None]
        logs = np.log(self.light + floor)
        grey = gains @ LUMINANCE
        slope = _slope(logs @ LUMINANCE, grey) if self.floor else np.zeros_like(grey)
        offsets = gains - slope[..., None] * logs
        if editable.is_grey:
            offsets = offsets @ LUMINANCE
        overlay = Overlay(np.dstack([offsets, slope]), self.to_image)
        share_in = self.outline and self.outline.over_image(self.to_image, len(gains))

        def change(light: Floats, strip: Box) -> Floats:
            *shifts, slopes = cv2.split(overlay.over(strip))
            lifted = light + floor
            logs = np.log(lifted)
            gain = logs * cv2.merge([slopes] * len(shifts)).reshape(light.shape)
            gain += cv2.merge(shifts).reshape(light.shape)
            if share_in:
                gain *= cv2.merge([share_in(logs, strip)] * len(shifts)).reshape(light.shape)
            if only_darkens:
                np.minimum(gain, 0, out=gain)
            elif only_lifts:
                np.maximum(gain, 0, out=gain)
            np.exp(gain, out=gain)
            gain -= 1
            gain *= lifted
            return np.asarray(np.add(light, gain, out=gain))

        editable.edit(overlay.boxes(), change)


def _slope(logs: Floats, gains: Floats) -> Floats:
    def mean(values: Floats) -> Floats:
        return np.asarray(cv2.blur(values, (3, 3)))

    covariance = mean(logs * gains) - mean(logs) * mean(gains)
    slope = mean(covariance / (mean(logs**2) - mean(logs) ** 2 + _FAINT_EDGE**2)).clip(-1, 0.5)
    kept = np.minimum(np.sqrt(_CLEAN_GAIN * np.exp(-gains)), 1)
    return np.asarray(((1 + slope) * kept - 1) * (gains != 0))


def _excess(light: Floats, gains: Floats) -> Floats:
    """What to take from the gains, so that light bends towards white instead of clipping."""
    old, new = brightest(light), brightest(light * np.exp(gains))
    growth = (new**2) ** 2 - (old**2) ** 2
    return np.asarray(np.log1p(growth.clip(min=0)) / 4)
