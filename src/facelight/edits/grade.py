"""Exposure, backlight and white balance: what `fix` does to the whole image."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils.maths import brightest, weighted
from facelight._utils.types import Floats
from facelight.io.box import Box
from facelight.io.colour import LUMINANCE
from facelight.io.editable import EditableImage
from facelight.io.overlay import Overlay
from facelight.lights.balance import FROM_AXES, Balance
from facelight.lights.correction import backlight

_BLACK = -7.0  # the log light of a face that has only a few levels left
_KNEE = 0.8  # of white: from here on, lifted light bends towards it
_BEND = 2.5  # how sharply a lift against the light gives way to the window
_TEXTURE = 0.3  # in log light: weaker differences keep their contrast under that lift


@dataclass(frozen=True)
class Grade:
    """Logarithms of gains. Backlight is lifted on top of the exposure, short of the window."""

    exposure: float = 0
    backlight: float = 0
    warmth: float = 0
    greenness: float = 0

    @classmethod
    def from_correction(cls, correction: Floats, scene: Floats) -> Grade:
        """The exposure rises as far as the highlights of `scene`, a thumbnail, allow."""
        exposure, warmth, greenness = correction.tolist()
        lift = backlight(exposure, scene)
        return cls(exposure - lift, lift, warmth, greenness)

    def apply(self, editable: EditableImage, scene: Floats, skin: Floats) -> None:
        """`scene` is a thumbnail of the image, and `skin` the colour that has to come out right."""
        gains = np.exp(FROM_AXES[:, 1:] @ (self.warmth, self.greenness))
        lift, dimming = math.exp(max(self.exposure, 0)), math.exp(min(self.exposure, 0))
        gains *= lift * (skin @ LUMINANCE) / (skin * gains @ LUMINANCE)
        own = np.array([lift]) if editable.is_grey else editable.encoding.own_gains(skin, gains)
        has_white, own = editable.has_white, own.astype(np.float32)

        def exposed(light: Floats) -> Floats:
            return _shouldered(_dimmed(light, dimming), own) if has_white else light * dimming * own

        keeps_whites = bool(has_white and own.min() < 0.999)
        if self.backlight:
            level = float((skin * gains).max())
            against = _Lift(exposed(scene[..., : len(own)]), self.backlight, level, editable.size)
            whole = [Box(0, 0, *editable.size)]
            editable.edit(whole, lambda x, box: against(exposed(x), box), keeps_whites=keeps_whites)
        elif self.exposure or self.warmth or self.greenness:
            editable.edit_tones(exposed, keeps_whites=keeps_whites)


def combined(balances: Sequence[Balance], sizes: Sequence[float]) -> Balance | None:
    """One for all faces that are not black, in which large and clear ones count most.

    The exposure rises no further than the brightest face can bear.
    """
    pairs = [pair for pair in zip(balances, sizes, strict=True) if pair[0].skin[0] > _BLACK]
    if not pairs:
        return None
    rows = np.array([one for one, _ in pairs])
    weights = np.square([size / one.doubt for one, size in pairs])
    mean = Balance(*(np.average(rows[:, field], 0, weights) for field in range(3)))
    mean.correction[0] = min(one.correction[0] for one, _ in pairs)
    return mean


def _dimmed(light: Floats, gain: float) -> Floats:
    """Less and less towards white, since what is burnt out would turn grey."""
    return light if gain == 1 else light * (gain + (1 - gain) * light**2)


def _shouldered(light: Floats, gains: Floats) -> Floats:
    """Times the gains, with the highlights bent so that white stays white."""
    lifted = light * gains
    over = np.maximum(lifted - _KNEE, 0)
    bend = 1 / (1 - _KNEE) - 1 / (np.maximum(gains, 1) - _KNEE)
    return np.asarray(lifted - over + over / (1 + bend * over), np.float32)


class _Lift:
    """Lifts what is as dark as the person by that log gain, and leaves what is behind them.

    A tone curve acts on a base layer that is smooth but for edges (He, Sun and Tang 2010). It only
    rises, so there are no halos, and no mask has to know where the person's body ends.
    """

    def __init__(self, scene: Floats, gain: float, skin: float, size: tuple[int, int]) -> None:
        levels, wanted = brightest(scene), np.exp(gain)
        windows = levels[levels * wanted > 1]
        window = min(
            max(np.quantile(windows, 0.25) if windows.size else 1, 0.7, 1.5 * wanted * skin), 1
        )
        # The curve bends before the window, so it starts steeper, to lift the skin in full.
        bent = (skin / window) ** _BEND
        steepest = max((wanted**-_BEND - bent) / max(1 - bent, 1e-3), (1.4 * wanted) ** -_BEND)
        self._gain, self._window = np.float32(steepest ** (-1 / _BEND)), np.float32(window)
        self._floor = np.float32(0.01 / wanted)
        logs = np.log(levels + self._floor)
        mean = cv2.blur(logs, (5, 5))
        variance = abs(cv2.blur(logs**2, (5, 5)) - mean**2)
        slope = variance / (variance + _TEXTURE**2)
        lines = cv2.blur(np.dstack([slope, (1 - slope) * mean]), (3, 3))
        x, y = np.divide(size, levels.shape[::-1])
        self._lines = Overlay(
            np.asarray(lines, np.float32), np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2]])
        )

    def __call__(self, light: Floats, box: Box) -> Floats:
        slope, offset = cv2.split(self._lines.over(box))
        levels = brightest(light)
        base = slope * np.log(levels + self._floor) + offset
        near = np.exp(_BEND * np.minimum(base - np.log(self._window), 0))
        gains = self._gain * np.exp(np.log1p((self._gain**_BEND - 1) * near) / -_BEND)
        # A glint that the base does not show would clip.
        return weighted(light, np.maximum(np.minimum(gains, 1 / (levels + 1e-9)), 1))
