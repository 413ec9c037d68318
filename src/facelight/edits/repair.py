"""Shadows, two colours of light, shine and reflections: what `fix` does to a head.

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
from facelight.lights.balance import FROM_AXES, TO_AXES
from facelight.maps import portrait
from facelight.maps.head import FaceMaps

Repair = tuple[Floats, float]

# A fault counts from the first value of each pair, and in full from the second.
_HARSH = 1.35, 1.8  # log light between lit and shaded skin
_CAST = 0.11, 0.15  # the deviation of the log light from what the face's shape explains
_CAST_SHARE = 0.16, 0.24  # the same, as a share of the first
_MIXED = 0.2, 0.36  # the difference in log colour between the two sides
_SHINY = 16, 32  # grey levels that shine adds to the skin
_REFLECTED = 15, 35  # and to lenses
_FLATTERING = 1.0, 0.3  # the log light between the sides that stays: of harsh light, of a shadow
_MATTEST = 0.75  # the most of the shine that goes: skin without any looks dead
_FEWEST = 200  # pixels of skin from which anything can be told


def shadows(maps: FaceMaps, smoothing: Smoothing, *, to_even: bool) -> Repair:
    """Cast shadows go, and harsh light is filled in until it only models the face."""
    gains, skin = even(maps) - maps.shine_gains(), _skin(maps)
    logs = np.asarray(cv2.GaussianBlur(halved(maps.to_even @ LUMINANCE), (0, 0), 1), np.float32)
    if skin.sum() < _FEWEST:
        return gains, float(to_even)
    x, y, z = cv2.split(maps.shape[..., :3])
    terms = np.dstack([np.ones_like(x), x, y, z, x * x, y * y, x * y])
    unexplained = (logs[skin] - terms[skin] @ np.linalg.lstsq(terms[skin], logs[skin])[0]).std()
    measured = np.array([np.ptp(np.quantile(logs[skin], [0.1, 0.95])), unexplained], float)
    contrast, unexplained = smoothing.values(maps.face, "shadows", measured)
    if to_even:
        return gains, float(contrast > 0.1)
    is_cast = smoothstep(*_CAST, unexplained) * smoothstep(
        *_CAST_SHARE, unexplained / (contrast + 1e-6)
    )
    form = terms[..., :4] @ np.linalg.lstsq(terms[skin][:, :4], logs[skin])[0]
    form = np.maximum(cv2.GaussianBlur(form, (0, 0), 2) - np.quantile(form[skin], 0.2), 0)
    kept = np.interp(is_cast, (0, 1), _FLATTERING) / max(contrast, _FLATTERING[0])
    form = np.minimum(resized(np.float32(kept) * form, len(gains)), (gains @ LUMINANCE).clip(0))
    return gains - form[..., None], float(max(smoothstep(*_HARSH, contrast), is_cast))


def mixed_light(maps: FaceMaps, light: Floats, smoothing: Smoothing) -> Repair:
    """A face is nearly symmetric in colour, so a difference between its sides is the light's."""
    skin, light = _skin(maps), halved(light)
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
    return _oval() & (maps.masks[..., 1] * halved(maps.opacity) > 0.6)


@cache
def _oval() -> NDArray[np.bool_]:
    places = portrait.places(portrait.SIZE)[::2, ::2]
    return np.asarray(np.hypot(places.real / 0.85, (places.imag + 0.1) / 1.2) < 1)
