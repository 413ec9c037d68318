"""What to change, said to the person in the photo."""

import cmath
import math
from collections.abc import Collection

from facelight.check.measures import Survey
from facelight.lighting import Lighting

_OFF_AXIS = 20  # degrees
_UNEVEN = ("left_right", "side_light", "top_bottom", "zones", "shadow")
_HUES = ("red", "purple", "blue", "blue-green", "green", "yellow", "orange")
_HUE_ANGLES = (0, 50, 100, 170, -135, -90, -45)  # of a cast, in degrees


def advise(failed: Collection[str], survey: Survey, upright: Lighting) -> list[str]:
    advice = []
    if any(name in failed for name in _UNEVEN):
        advice += _on_direction(failed, survey, upright)
    if "glare" in failed:
        advice.append("The skin shines: soften the light or switch off the flash, and blot it.")
    if "clipped" in failed:
        advice.append("Parts of the face are burnt out: lower the exposure, or dim the light.")
    if "lost_shadows" in failed:
        advice.append(
            "Parts of the face are black: add light from the front, or raise the exposure."
        )
    if "colour_cast" in failed:
        turns = [survey.cast / cmath.rect(1, math.radians(angle)) for angle in _HUE_ANGLES]
        hue = _HUES[max(range(len(turns)), key=lambda index: turns[index].real)]
        advice.append(f"The light is {hue}: use white light, or set the camera's white balance.")
    return advice


def _on_direction(failed: Collection[str], survey: Survey, lighting: Lighting) -> list[str]:
    """Unless the lights are plainly on one side, the face shows which side is lit."""
    advice, key = [], lighting.key
    is_sure = "side_light" in failed
    is_from_right = survey.pull > 0 if is_sure else survey.is_left_darker
    sign, yours, images = (1, "left", "right") if is_from_right else (-1, "right", "left")
    azimuth = sign * key.azimuth if key else 0
    side = f"your {yours} (the image's {images})"
    if azimuth > _OFF_AXIS and (is_sure or survey.values["left_right"] < 0.9):
        advice.append(f"The light is {_rounded(azimuth)}° to {side}: turn to face it.")
    elif is_sure or "left_right" in failed:
        advice.append(f"More light falls on {side}: turn towards it, or light the other side too.")
    elevation = key.elevation if key else 0
    if abs(elevation) > 1.5 * _OFF_AXIS or "top_bottom" in failed:
        is_below = elevation < 0 if abs(elevation) > _OFF_AXIS else survey.is_top_darker
        angle = f"{_rounded(abs(elevation))}° " * (abs(elevation) > _OFF_AXIS)
        place, move = ("below", "raise") if is_below else ("above", "lower")
        advice.append(f"The light is {angle}{place} you: {move} it to eye level.")
    return advice or ["Part of the face is in shadow: clear the light's way, or add a soft one."]


def _rounded(angle: float) -> int:
    return 5 * round(angle / 5)
