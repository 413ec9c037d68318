"""How much of a `Balance` is a fault. `fix` repairs that much, and `check` reports it."""

import numpy as np

from facelight._utils.maths import brightest, smoothstep
from facelight._utils.types import Floats
from facelight.lights.balance import Balance

# An error counts from the first of these multiples of its doubt, and in full from the second.
_EXPOSURE_OFF, _BEYOND_HIGHLIGHTS, _COLOUR_OFF = (3.0, 6.0), (3.0, 5.0), (3.0, 5.0)
_DIM = 1.0, 1.7  # in log light below white: highlights that make a scene dim
_MOST_COLOUR = 1.3, 0.5  # of warmth and greenness, in log light
_UNSURE_COLOUR = 0.35  # the share of a cast that stays where its size is in doubt
_UNSEEN = 0.02, 0.06  # in log light: a smaller correction is not worth changing a photo for
_MOST_DARKENING = -0.6  # in log light: more would turn burnt-out skin grey
_LEAST_BACKLIGHT = 0.25  # in log light: less is left to the exposure


def needed(balance: Balance, scene: Floats) -> Floats:
    """The correction, as far as it is beyond doubt."""
    doubt, colour = balance.doubt, balance.correction[1:]
    is_off_colour = smoothstep(*_COLOUR_OFF, np.linalg.norm(colour / doubt[1:]))
    # Under light of nearly one colour the other channels hold mostly noise, so some cast stays.
    colour = colour * is_off_colour / (1 + np.linalg.norm(colour / _MOST_COLOUR) ** 4) ** 0.25
    colour *= 1 - _UNSURE_COLOUR * smoothstep(0.07, 0.2, doubt[1])
    exposure, headroom = balance.correction[0], _headroom(scene)
    # A photo with a cast, or without highlights, was not made with care, so less evidence will do.
    carelessness = max(is_off_colour, smoothstep(*_DIM, headroom))
    is_under = smoothstep(*_EXPOSURE_OFF, exposure * (1 + 2 * carelessness) / doubt[0])
    # Beyond where the highlights are white, it takes more: dark skin is not backlight.
    plain = np.clip(exposure, 0, headroom)
    is_beyond = smoothstep(*_BEYOND_HIGHLIGHTS, abs(exposure - plain) / doubt[0])
    exposure = plain * is_under + max(exposure - plain, _MOST_DARKENING) * is_beyond
    wanted = np.array([exposure, *colour])
    return np.asarray(wanted * smoothstep(*_UNSEEN, abs(wanted).max()))


def backlight(exposure: float, scene: Floats) -> float:
    """The part of a correction of exposure that the highlights of `scene` leave no room for."""
    beyond = exposure - _headroom(scene)
    return beyond * float(smoothstep(_LEAST_BACKLIGHT, 2 * _LEAST_BACKLIGHT, beyond))


def highlights(scene: Floats) -> float:
    """Their light in a thumbnail. Lamps and glints do not count."""
    return float(np.quantile(brightest(scene), 0.95))


def _headroom(scene: Floats) -> float:
    """The log gain that takes the scene's highlights to white."""
    return max(float(np.log(0.95 / (highlights(scene) + 1e-9))), 0)
