"""What is measured on a face. Each is a ratio or lost information, and never mere brightness."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats
from facelight.faces.crop import is_grey
from facelight.faces.face import Face
from facelight.io.analysis import LINEAR, AnalysisImage
from facelight.io.colour import LUMINANCE
from facelight.lighting import Lighting
from facelight.maps import portrait
from facelight.maps.head import FaceMaps

Mask = NDArray[np.bool_]

_ZONE = 0.13  # half its side, in the face's units
_SHADOW = 0.4  # of the light on the lit parts
_UNSURE = 20  # degrees: flat light can give rise to such lights
_GLARE, _BRIGHT = 0.15, 0.5  # of white; dark skin gets more exposure, which shows harmless sheen
_CLIPPED = 0.96  # in two channels
_FEWEST_LEVELS = 12  # of 255: darker pixels hold little but noise
# All skin lies near this line in log(red / green) and log(blue / green).
_SKIN_COLOURS = complex(0.25, -0.05), complex(1.0, -0.6)


@dataclass(frozen=True, eq=False)
class Survey:
    """Values by name, and where each finds fault within the close-up of the face."""

    values: dict[str, float]
    faults: dict[str, Mask]
    is_left_darker: bool  # of the image, when the face is upright
    is_top_darker: bool
    cast: complex  # from the nearest skin colour, in log(red / green) and log(blue / green)
    pull: float  # of the lights, towards the image's right


def survey(photo: AnalysisImage, face: Face, upright: Lighting) -> Survey:
    head = FaceMaps.from_photo(photo, [face], 0, size=portrait.CLOSE_UP)
    white, floor = head.white, head.floor / head.white
    light, matte, even = (
        x / white for x in (head.light, head.after(head.to_matte), head.after(head.to_frontal))
    )
    places, zones, inner = _layout(face)
    inner &= head.opacity > 0
    if not inner.any():
        inner = np.ones_like(inner)
    # In a black picture no skin is seen, and all of the face's place is judged.
    is_skin = head.skin > 0.5
    skin = inner & is_skin if np.mean(is_skin[inner]) > 0.3 else inner
    grey, shine, even = matte @ LUMINANCE, light - matte, even[..., 1]
    # The share of the light that each point gets, whatever its own colour.
    received = (matte[..., 1] + floor) / (even + floor)
    received /= _quantile(received[skin], 0.8)

    left, top = places.real < 0, places.imag < -0.1
    sides = [skin & side & (abs(places.real) > 0.2) for side in (left, ~left)]
    across, down = _means(grey, sides), _means(received, [skin & top, skin & ~top])
    zone_ratio, dark_zone = _four_zones(matte + 1e-9, even, [zone & skin for zone in zones])
    red, green, blue = cv2.split(light * white)
    step, top_level = _FEWEST_LEVELS / 255, max(white, 1)
    black = step / 12 if photo.encoding != LINEAR else step / 4 * (photo.pixels.itemsize == 1)
    faults = {
        "shadow": skin & (received < _SHADOW),
        "glare": skin
        & (shine[..., 1] * white > _GLARE * top_level)
        & (green > _BRIGHT * top_level),
        "clipped": skin & (np.minimum(red, np.maximum(green, blue)) > _CLIPPED) & (white <= 1),
        "lost_shadows": skin & (np.maximum(red, green) <= black),
    }
    values = {name: float(mask.sum() / skin.sum()) for name, mask in faults.items()}
    cast = 0j if is_grey(light) else _cast(light[skin & (received > 0.6)])
    values |= {"left_right": _ratio(across), "top_bottom": _ratio(down), "zones": zone_ratio}
    values["colour_cast"] = min(abs(cast), 1)
    # A light far behind brightens only the face's rim, which the halves do not show.
    sure = [light for light in upright.lights if light.uncertainty < _UNSURE]
    values["side_light"] = abs(pull := float(sum(x.strength * x.direction[0] for x in sure)))
    faults["side_light"] = sides[pull > 0]
    is_left_darker, is_top_darker = across[0] < across[1], down[0] < down[1]
    faults |= {"left_right": sides[not is_left_darker], "top_bottom": skin & (top == is_top_darker)}
    faults |= {"zones": dark_zone, "colour_cast": skin}
    return Survey(values, faults, is_left_darker, is_top_darker, cast, pull)


def _layout(face: Face) -> tuple[NDArray[Any], list[Mask], Mask]:
    """Places from the face's midline; the zones of cheeks, forehead and chin; the inner face."""
    left_eye, right_eye, nose, left_lip, right_lip = face.alignment.to_local(face.points).tolist()
    turned, places = min(max(nose.real, -0.6), 0.6), portrait.places(portrait.CLOSE_UP)
    centres = [
        0.55 * left_eye + 0.45 * left_lip - 0.1 - 0.2 * turned + 0.05j,
        0.55 * right_eye + 0.45 * right_lip + 0.1 - 0.2 * turned + 0.05j,
        (left_eye + right_eye) / 2 - 0.55j,
        (left_lip + right_lip) / 2 + 0.42j,
    ]
    zones = [
        (abs(places.real - centre.real) < _ZONE) & (abs(places.imag - centre.imag) < _ZONE)
        for centre in centres
    ]
    inner = np.hypot((places.real + 0.5 * turned) / 0.8, (places.imag + 0.08) / 1.15) < 1
    for centre, reach in ((left_eye, 0.22), (right_eye, 0.22), ((left_lip + right_lip) / 2, 0.42)):
        inner &= np.hypot((places - centre).real / reach, (places - centre).imag / 0.15) > 1
    return places - 0.3 * turned, zones, inner


def _four_zones(matte: Floats, even: Floats, zones: list[Mask]) -> tuple[float, Mask]:
    """The darkest zone over the brightest in their worst channel, and that zone.

    A forehead or chin that would differ much from the cheeks in even light too is covered.
    """
    own = _means(even, zones)
    cheeks = max(own[:2])
    bare = [
        zone
        for number, (zone, level) in enumerate(zip(zones, own, strict=True))
        if zone.sum() > 40 and (number < 2 or 0.65 * cheeks <= level <= 1.6 * cheeks)
    ]
    if not bare:
        return 0.0, zones[0]
    means = np.array([matte[zone].mean(axis=0) for zone in bare])
    ratios = (means / means.max(axis=0)).min(axis=1)
    return float(ratios.min()), bare[ratios.argmin()]


def _cast(skin: Floats) -> complex:
    red, green, blue = np.log(skin.sum(axis=0) + 1e-9).tolist()
    colour, (pale, deep) = complex(red - green, blue - green), _SKIN_COLOURS
    return colour - pale - (deep - pale) * min(max(((colour - pale) / (deep - pale)).real, 0), 1)


def _means(values: Floats, masks: list[Mask]) -> list[float]:
    return [cv2.mean(values, mask.view(np.uint8))[0] for mask in masks]


def _ratio(pair: list[float]) -> float:
    return min(pair) / max(pair) if max(pair) > 0 else 1.0


def _quantile(values: Floats, share: float) -> float:
    rank = int(share * len(values))
    return float(np.partition(values, rank)[rank])
