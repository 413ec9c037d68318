"""Shadows, reflections, covers and patches of colour, from the maps of the fault network."""

import math

import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.check.finding import Finding, mean
from facelight.faces.face import Face
from facelight.maps.faults import PLACES, SPAN, FaultMaps

_FACE = np.hypot(PLACES.real / 0.9, (PLACES.imag + 0.15) / 1.3) < 1
_FEATURES = np.hypot(PLACES.real / 0.75, (PLACES.imag + 0.05) / 0.85) < 1  # eyes, nose and mouth
_LIKELY = 0.25, 0.65  # over these values of a map, a point comes to count
_EYE = 0.3, 0.2  # half its socket's width and height, in units
_HIDDEN = 0.55  # the share of an eye behind a reflection from which it cannot be restored
_BLACK = 0.9  # likewise for the share of the light that it lacks


def measure(maps: FaultMaps, face: Face) -> dict[str, Finding]:
    eyes = face.alignment.to_local(face.points[:2]).tolist()
    return {
        "blank": Finding(mean(maps.no_face, _FEATURES), _FACE, SPAN),
        "covered": _area(maps.cover, _FEATURES, _FEATURES),
        "cast_shadow": _area(maps.cast_shadow, _FACE, _FACE),
        "background_shadow": _area(maps.wall_shadow, ~_FACE, _FACE),
        "mixed_colour": _mixed_colour(maps),
        "reflections": _reflections(maps, eyes),
        "eye_sockets": _sockets(maps, eyes),
    }


def _area(values: Floats, within: np.ndarray, unit: np.ndarray) -> Finding:
    """Of what a map finds `within` one region, as a multiple of the area of another."""
    counted = smoothstep(*_LIKELY, values)
    return Finding(counted[within].sum() / unit.sum(), counted > 0.3, SPAN)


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
    return Finding(float(share), maps.reflection > 0.3, SPAN, is_lost=bool(share > _HIDDEN))


def _sockets(maps: FaultMaps, eyes: list[complex]) -> Finding:
    """The light that the less dark eye lacks."""
    left, right = map(_nearness, eyes)
    lack = min(np.average(maps.sockets, weights=weights) for weights in (left, right))
    return Finding(float(lack), left + right > 0.1, SPAN, is_lost=bool(lack > _BLACK))
