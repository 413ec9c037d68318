"""What to change, said to the person in the photo, who keeps facing the camera."""

import math

from facelight.check.finding import Finding
from facelight.check.limits import RULES
from facelight.lighting import Light, Lighting

_OFF_AXIS = 20  # degrees
_SIDES = {1: ("left", "right"), -1: ("right", "left")}  # the person's, and the image's
_ADVICE = {
    "blank": "No face can be made out: take the photo again, with the face in view and lit.",
    "covered": "Part of the face is covered: take off the mask or dark glasses, or move what is "
    "in the way.",
    "contrast": "The photo is hazy: clean the lens, and keep lamps from shining into it.",
    "backlight": "The background is far brighter than you: add light from the front.",
    "exposure": "The photo is too dark: raise the exposure, or add light.",
    "clipped": "Parts of the face are burnt out: lower the exposure, or dim the light.",
    "reflections": "The glasses reflect a light: take them off, or raise that light.",
    "red_eye": "The eyes look red: switch the flash off, or move it away from the lens.",
    "cast_shadow": "Something casts a shadow on the face: move it out of the light's way.",
    "mixed_colour": "Lights of different colours fall on the face: use one kind of light.",
    "colour_cast": "The light is {hue}: use white light, or set the camera's white balance.",
    "eye_sockets": "The eyes lie in shadow: add light from the front, at eye level.",
    "zones": "Forehead, cheeks and chin are not lit alike: add soft light from the front.",
    "shadow": "Part of the face gets little light: add soft light from the front.",
    "lost_shadows": "Parts of the face are black: add light from the front.",
    "glare": "The skin shines: blot it, and soften the light or switch off the flash.",
    "background_shadow": "A shadow falls on the background: step away from the wall, or light it.",
}
_UNEVEN = "side_light", "left_right", "top_bottom", "zones", "shadow", "lost_shadows"
# The faults that may merely follow from another, and then get no advice of their own.
EFFECTS = {
    "blank": tuple(RULES),
    "covered": tuple(RULES.keys() - {"contrast", "background_shadow"}),
    "contrast": ("colour_cast", "glare"),
    "backlight": ("exposure", "lost_shadows", "side_light", "background_shadow"),
    "exposure": ("lost_shadows",),
    "clipped": ("contrast", "glare", "colour_cast"),
    "reflections": ("glare",),
    "cast_shadow": (*_UNEVEN, "eye_sockets"),
    "mixed_colour": ("colour_cast", "zones", "left_right", "side_light"),
    "eye_sockets": ("top_bottom", "zones", "shadow", "lost_shadows"),
    "side_light": ("left_right", "eye_sockets", "zones", "shadow", "lost_shadows"),
    "left_right": ("zones", "shadow", "lost_shadows"),
    "top_bottom": ("zones", "shadow", "lost_shadows"),
    "zones": ("shadow",),
}


def advise(name: str, finding: Finding, lighting: Lighting | None) -> str:
    """`lighting` is what is listed, or None if the face is too far from upright to quote it."""
    if name in ("side_light", "left_right"):
        return _on_side(finding.side, lighting)
    key = lighting.key if lighting else None
    if name == "top_bottom" or (name == "eye_sockets" and _is_steep(key, 1)):
        return _on_height(finding.side or 1, key)
    return _ADVICE[name].format(hue=finding.hue)


def _on_side(side: int, lighting: Lighting | None) -> str:
    """A light is named only if it is listed, and is on the side that the face shows as lit."""
    yours, images = _SIDES[side]
    place = f"your {yours}" + (f" (the image's {images})" if lighting else "")
    lights = lighting.lights if lighting else ()
    lit_from = (x for x in lights if side * x.direction[0] > math.sin(math.radians(_OFF_AXIS)))
    if light := next(lit_from, None):
        which = "The" if light is lights[0] else "A second"
        angle = abs(round(light.azimuth))
        return f"{which} light is {angle}° to {place}: move it next to the camera."
    return f"More light falls on {place}: light the other side too."


def _on_height(side: int, key: Light | None) -> str:
    if key and _is_steep(key, side):
        place, move = ("above", "lower") if side > 0 else ("below", "raise")
        return f"The light is {abs(round(key.elevation))}° {place} you: {move} it to eye level."
    half = "lower" if side > 0 else "upper"
    return f"The {half} half of the face gets less light: add light from the front, at eye level."


def _is_steep(light: Light | None, side: int) -> bool:
    return light is not None and side * light.elevation > _OFF_AXIS
