"""How the light lies on the skin. Each measure is a ratio or lost detail, never brightness."""

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.check.finding import Finding, Mask, mean
from facelight.faces.alignment import Points
from facelight.faces.face import Face
from facelight.io.analysis import LINEAR, AnalysisImage
from facelight.io.colour import LUMINANCE, linear_to_srgb
from facelight.lighting import Lighting
from facelight.maps import portrait
from facelight.maps.head import FaceMaps

_SPAN = portrait.CLOSE_UP_SPAN
_ZONE = 0.3  # its side, as a share of the distance between the eyes
_FEWEST = 40  # pixels of skin in a zone that is not covered
_SHADOW = 0.4  # of the light on the lit parts
_UNSURE = 16, 24  # degrees: flat light can give rise to such lights
_GLARE, _BRIGHT = 0.15, 0.5  # of white; dark skin gets more exposure, which shows harmless sheen
_CLIPPED = 0.96  # in two channels
_MOSTLY_BLACK = 0.5  # of the skin: more cannot be brought back
_FEWEST_LEVELS = 12  # of 255: darker pixels hold little but noise


def measure(photo: AnalysisImage, head: FaceMaps, upright: Lighting) -> dict[str, Finding]:
    """`head` is a close-up."""
    white, floor = head.white, head.floor / head.white
    light, matte, even = (
        x / white for x in (head.light, head.after(head.to_matte), head.after(head.to_frontal))
    )
    places, zones, inner = _layout(head.face)
    inner &= head.opacity > 0
    if not inner.any():
        inner = np.ones_like(inner)
    # In a black picture no skin is seen, and all of the face's place is judged.
    is_skin = head.skin > 0.5
    skin = inner & is_skin if np.mean(is_skin[inner]) > 0.3 else inner
    # The share of the light that each point gets, whatever its own colour.
    received = (matte[..., 1] + floor) / (even[..., 1] + floor)
    received /= np.quantile(received[skin], 0.8)

    red, green, blue = cv2.split(head.light)
    step, top_level = _FEWEST_LEVELS / 255, max(white, 1)
    black = step / 12 if photo.encoding != LINEAR else step / 4 * (photo.pixels.itemsize == 1)
    shine = (light - matte)[..., 1] * white
    patches = {
        "shadow": received < _SHADOW,
        "glare": (shine > _GLARE * top_level) & (green > _BRIGHT * top_level),
        "clipped": (np.minimum(red, np.maximum(green, blue)) > _CLIPPED) & (white <= 1),
        "lost_shadows": np.maximum(red, green) <= black,
    }
    findings = {name: Finding(x[skin].mean(), x & skin, _SPAN) for name, x in patches.items()}
    lost = findings["lost_shadows"]
    findings["lost_shadows"] = lost._replace(is_lost=bool(lost.value > _MOSTLY_BLACK))

    left, right, top = places.real < -0.2, places.real > 0.2, places.imag < -0.1
    pull = _pull(upright)
    side, away = (1, left) if pull > 0 else (-1, right)
    return findings | {
        "left_right": _halves(matte @ LUMINANCE, skin & left, skin & right),
        "top_bottom": _halves(received, skin & ~top, skin & top),
        "side_light": Finding(abs(pull), skin & away, _SPAN, side=side),
        "zones": _four_zones(linear_to_srgb(matte), even[..., 1], [zone & skin for zone in zones]),
    }


def _pull(lighting: Lighting) -> float:
    """To the right. A light far behind brightens only the face's rim, which the halves do not show.

    A light whose place is unsure can offset the others, but cannot add to them.
    """
    pulls = np.array([light.strength * light.direction[0] for light in lighting.lights])
    sureness = 1 - smoothstep(*_UNSURE, [light.uncertainty for light in lighting.lights])
    return float(np.median([0, pulls.sum(), pulls @ sureness]))


def _layout(face: Face) -> tuple[Points, list[Mask], Mask]:
    """Places from the face's midline; the zones of cheeks, forehead and chin; the inner face."""
    left_eye, right_eye, nose, left_lip, right_lip = face.alignment.to_local(face.points).tolist()
    eyes, mouth = (left_eye + right_eye) / 2, (left_lip + right_lip) / 2
    turned, places = min(max(nose.real, -0.6), 0.6), portrait.places(portrait.CLOSE_UP)
    half, down = _ZONE * abs(right_eye - left_eye) / 2, (mouth - eyes) / 2
    cheeks = [left_eye + down + half * (1j - 1), right_eye + down + half * (1j + 1)]
    zones = [
        (abs(places.real - centre.real) < half) & (abs(places.imag - centre.imag) < half)
        for centre in (*(cheek - 0.2 * turned for cheek in cheeks), eyes - down, mouth + down)
    ]
    inner = np.hypot((places.real + 0.5 * turned) / 0.8, (places.imag + 0.08) / 1.15) < 1
    for centre, reach in ((left_eye, 0.22), (right_eye, 0.22), (mouth, 0.42)):
        inner &= np.hypot((places - centre).real / reach, (places - centre).imag / 0.15) > 1
    return places - 0.3 * turned, zones, inner


def _halves(values: Floats, first: Mask, second: Mask) -> Finding:
    """The darker over the brighter."""
    darker, brighter = sorted(means := (mean(values, first), mean(values, second)))
    side, mask = (1, first) if means[0] < means[1] else (-1, second)
    return Finding(darker / brighter if brighter > 0 else 1, mask, _SPAN, side=side)


def _four_zones(stored: Floats, even: Floats, zones: list[Mask]) -> Finding:
    """The darkest zone over the brightest in their worst channel.

    `stored` is without shine, which on dark skin would fail a well-lit forehead.
    A forehead or chin that would differ much from the cheeks in even light too is covered.
    """
    own = [mean(even, zone) for zone in zones]
    cheeks = max(own[:2])
    bare = [
        zone
        for number, (zone, level) in enumerate(zip(zones, own, strict=True))
        if zone.sum() > _FEWEST and (number < 2 or 0.65 * cheeks <= level <= 1.6 * cheeks)
    ]
    if not bare:
        return Finding(1, zones[0], _SPAN)
    means = np.array([stored[zone].mean(axis=0) for zone in bare]) + 1e-9
    ratios = (means / means.max(axis=0)).min(axis=1)
    return Finding(ratios.min(), bare[ratios.argmin()], _SPAN)
