"""Shadows, two colours of light, shine, reflections and lack of light: what `fix` does to a head.

Each function gives gains, as far as the face needs them, and how far that is from 0 to 1.
"""

from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.maths import halved, resized, smoothstep, weighted
from facelight._utils.types import Floats
from facelight.edits.relight import even
from facelight.faces.smoothing import Smoothing
from facelight.io.colour import LUMINANCE
from facelight.lights import balance
from facelight.lights.balance import FROM_AXES, TO_AXES
from facelight.maps import portrait
from facelight.maps.head import FaceMaps

Repair = tuple[Floats, float]

# A fault counts from the first value of each pair, and in full from the second.
_DARKER = 3.0, 5.5  # multiples of its doubt by which a face is too dark
_HARSH = 1.4, 2.0  # log light between lit and shaded skin
_PATCHY = 0.08, 0.12  # the deviation of the log light from what the face's shape explains
_VERY_PATCHY = 0.36, 0.44  # the same, where it needs no other sign
_UNEXPLAINED = 0.5, 0.65  # that between its sides, as a share of the whole deviation
_SHARP = 0.22, 0.16  # the share of the skin that is neither lit nor shaded
_MIXED = 0.26, 0.42  # the difference in log colour between the two sides
_SHINY = 18, 40  # grey levels that shine adds to the skin
_REFLECTED = 15, 35  # and to lenses
_MOST_LIFT = 1.2  # in log light: with more, a head would glow above its body
_FILL = 0.2  # the share of even light that softens harsh light
_MATTEST = 0.5  # the most of the shine that goes: skin without any looks dead
_FEWEST = 200  # pixels of skin from which anything can be told


def exposure(maps: FaceMaps, smoothing: Smoothing) -> Repair:
    """For one who stands in less light than the others."""
    seen = balance.estimate(*maps.as_photo())
    lack, doubt, _ = smoothing.values(maps.face, "exposure", np.array(seen))[:, 0]
    gains = np.full_like(maps.light, min(lack, _MOST_LIFT))
    return gains, float(smoothstep(*_DARKER, lack / doubt))


def shadows(maps: FaceMaps, smoothing: Smoothing, *, to_even: bool) -> Repair:
    """Cast shadows go. Harsh light gets a fill, which keeps its direction and the skin's relief."""
    gains = even(maps)
    gains -= np.maximum(maps.shine_gains(), np.minimum(gains, 0))  # which is a repair of its own
    contrast, is_cast = smoothing.values(maps.face, "shadows", _measure_shadows(maps))
    if to_even:
        return gains, float(smoothstep(0.05, 0.15, contrast))
    need = max(smoothstep(*_HARSH, contrast), is_cast)
    filled = np.log1p(_FILL * np.expm1(gains))
    return filled + np.float32(is_cast / (need or 1)) * (gains - filled), float(need)


def _measure_shadows(maps: FaceMaps) -> Floats:
    """The log light between lit and shaded skin, and how surely another thing casts the shade."""
    skin = _skin(maps)
    if skin.sum() < _FEWEST:
        return np.zeros(2)
    logs, (x, y, z, _, openness) = halved(maps.to_even @ LUMINANCE), maps.shape.transpose(2, 0, 1)

    def smooth(*layers: Floats, by: float) -> Floats:
        weighted_layers = weighted(np.dstack([np.ones_like(x), *layers]), skin.astype(np.float32))
        sums = cv2.GaussianBlur(weighted_layers, (0, 0), by)[skin]
        return np.asarray(sums / sums[:, :1])

    fine = smooth(logs, by=1.5)[:, 1]
    lit, shaded = np.quantile(fine, [0.1, 0.95])
    depths = (fine - lit) / (shaded - lit + 1e-6)
    is_sharp = smoothstep(*_SHARP, np.mean((depths > 0.25) & (depths < 0.7)))
    *terms, broad = smooth(x, y, z, x * x, y * y, x * y, openness, logs, by=2.5).T
    rests = np.zeros(skin.shape)
    rests[skin] = broad - np.linalg.lstsq(np.transpose(terms), broad)[0] @ terms
    # Eye sockets, folds and glasses shade both sides of a face alike.
    rest, lopsided = rests[skin].std(), (rests - rests[:, ::-1])[skin].std()
    is_unexplained = smoothstep(*_UNEXPLAINED, lopsided / (broad.std() + 1e-6))
    signs = is_sharp, is_unexplained, smoothstep(*_VERY_PATCHY, rest)
    return np.array([shaded - lit, smoothstep(*_PATCHY, rest) * np.max(signs)])


def mixed_light(maps: FaceMaps, smoothing: Smoothing) -> Repair:
    """A face is nearly symmetric in colour, so a difference between its sides is the light's."""
    skin, light = _skin(maps), halved(maps.in_even_light)  # or shade would pass for a colour
    if skin.sum() < _FEWEST:
        return np.zeros_like(maps.light), 0
    hues = np.log(light + maps.floor) @ TO_AXES[1:].T
    weights = skin * np.sqrt(light[..., 1].clip(0))
    columns = [
        cv2.GaussianBlur(x.sum(0)[None], (0, 0), 3)[0] for x in (weighted(hues, weights), weights)
    ]
    profile = columns[0] / (columns[1][:, None] + 1e-12)
    seen = np.flatnonzero(weights.sum(0) > 0.25 * weights.sum(0).max())
    # From the face's midline outwards, and beyond the face as at its edge.
    steps, middle = np.arange(len(profile)), (seen[0] + seen[-1]) / 2
    here = steps.clip(seen[0], seen[-1])
    uneven = (profile[here] - profile[(2 * middle - here).astype(int)]) / 2
    uneven = smoothing.values(maps.face, "mixed light", uneven)
    uneven = uneven - np.average(uneven, 0, columns[1])
    size = np.linalg.norm(uneven[seen[-1]] - uneven[seen[0]])
    gains = np.asarray(-uneven @ FROM_AXES[:, 1:].T, np.float32)[None]
    return resized(gains, len(maps.light)), float(smoothstep(*_MIXED, size))


def shine(maps: FaceMaps, smoothing: Smoothing) -> Repair:
    gains = weighted(maps.shine_gains(), 1 - maps.lenses)
    level = np.quantile(portrait.on_face(maps.lift(gains)), [0.97])
    return _MATTEST * gains, smoothstep(*_SHINY, smoothing.values(maps.face, "shine", level)).item()


def reflections(maps: FaceMaps, smoothing: Smoothing) -> Repair:
    """Those that hide an eye stay."""
    if maps.masks[..., 2].max() < 0.5:
        return np.zeros_like(maps.light), 0
    gains = weighted(maps.shine_gains(), maps.lenses * (1 - maps.lost_eyes))
    level = smoothing.values(maps.face, "reflections", np.quantile(maps.lift(gains), [0.9985]))
    return gains, smoothstep(*_REFLECTED, level).item()


def _skin(maps: FaceMaps) -> NDArray[np.bool_]:
    """That of the face, at half the crop's size."""
    return _oval() & (maps.masks[..., 1] * halved(maps.opacity) > 0.6) & (maps.masks[..., 2] < 0.2)


@cache
def _oval() -> NDArray[np.bool_]:
    places = portrait.places(portrait.SIZE)[::2, ::2]
    return np.asarray(np.hypot(places.real / 0.85, (places.imag + 0.1) / 1.2) < 1)
