"""Shadows, reflections, covers and patches of colour, from the maps of the fault network."""

import math

import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.check.finding import Finding, mean
from facelight.faces import finder
from facelight.faces.face import Face
from facelight.io.analysis import AnalysisImage
from facelight.maps import portrait
from facelight.maps.faults import PLACES, SPAN, FaultMaps
from facelight.maps.head import FaceMaps
from facelight.maps.shadows import cast_shadow

_FACE = np.hypot(PLACES.real / 0.9, (PLACES.imag + 0.15) / 1.3) < 1
_FEATURES = np.hypot(PLACES.real / 0.75, (PLACES.imag + 0.05) / 0.85) < 1  # eyes, nose and mouth
_LIKELY = 0.25, 0.65  # over these values of a map, a point comes to count
_EYE = 0.3, 0.2  # half its socket's width and height, in units
_IRIS = 0.09  # its radius
_HIDDEN = 0.6  # the share of it behind a reflection from which it cannot be restored


def measure(photo: AnalysisImage, maps: FaultMaps, head: FaceMaps) -> dict[str, Finding]:
    """`head` is a close-up."""
    eyes = head.face.alignment.to_local(head.face.points[:2]).tolist()
    cover, wall = (smoothstep(*_LIKELY, x) for x in (maps.cover, maps.wall_shadow))
    shadow = cast_shadow(head, maps)
    return {
        "blank": _blank(photo, maps, head.face),
        "covered": Finding(mean(cover, _FEATURES), cover > 0.3, SPAN),
        "cast_shadow": Finding(shadow.share, shadow.edge > 0.3, portrait.CLOSE_UP_SPAN),
        "background_shadow": Finding(float(wall.sum() / _FACE.sum()), wall > 0.3, SPAN),
        "mixed_colour": _mixed_colour(maps),
        "reflections": _reflections(maps, eyes),
        "eye_sockets": _sockets(maps, eyes),
    }


def _blank(photo: AnalysisImage, maps: FaultMaps, face: Face) -> Finding:
    """The finder has a veto, since it knows more kinds of hard face."""
    if (doubt := mean(maps.no_face, _FEATURES)) > _LIKELY[0]:
        doubt = min(doubt, 1 - finder.score_at(photo, face))
    return Finding(doubt, _FACE, SPAN)


def _mixed_colour(maps: FaultMaps) -> Finding:
    """For two colours that each light half of the face, this is their distance in stops."""
    spread = np.std((maps.warmth + 1j * maps.greenness)[_FEATURES])
    return Finding(2 * float(spread) / math.log(2), _FACE, SPAN)


def _nearness(eye: complex) -> Floats:
    """1 on the eye, and 0 beyond its socket."""
    distance = np.hypot((PLACES.real - eye.real) / _EYE[0], (PLACES.imag - eye.imag) / _EYE[1])
    return smoothstep(1.2, 0.3, distance)


def _reflections(maps: FaultMaps, eyes: list[complex]) -> Finding:
    share = max(np.average(maps.reflection, weights=_nearness(eye)) for eye in eyes)
    is_lost = any(mean(maps.reflection, abs(PLACES - eye) < _IRIS) > _HIDDEN for eye in eyes)
    return Finding(float(share), maps.reflection > 0.3, SPAN, is_lost=is_lost)


def _sockets(maps: FaultMaps, eyes: list[complex]) -> Finding:
    """The light that the less dark eye lacks."""
    left, right = map(_nearness, eyes)
    lack = min(np.average(maps.sockets, weights=weights) for weights in (left, right))
    return Finding(float(lack), left + right > 0.1, SPAN)
