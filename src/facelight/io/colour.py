"""Conversions between stored pixel values and linear light."""

from functools import lru_cache

import numpy as np

from facelight._utils.types import Floats
from facelight.lighting import colours

Chromaticities = tuple[float, ...]  # CIE x and y of white, red, green and blue

LUMINANCE = colours.LUMINANCE.astype(np.float32)  # of linear sRGB

_D65, _C, _P3 = (0.3127, 0.329), (0.31, 0.316), (0.68, 0.32, 0.265, 0.69, 0.15, 0.06)
BT709 = (*_D65, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)  # which sRGB shares
PRIMARIES: dict[int, Chromaticities] = {  # by their code in ITU-T H.273
    4: (*_C, 0.67, 0.33, 0.21, 0.71, 0.14, 0.08),  # BT.470 M
    5: (*_D65, 0.64, 0.33, 0.29, 0.6, 0.15, 0.06),  # BT.601, 625 lines
    **dict.fromkeys((6, 7), (*_D65, 0.63, 0.34, 0.31, 0.595, 0.155, 0.07)),  # BT.601, 525 lines
    8: (*_C, 0.681, 0.319, 0.243, 0.692, 0.145, 0.049),  # film
    9: (*_D65, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046),  # BT.2020
    11: (0.314, 0.351, *_P3),  # DCI-P3
    12: (*_D65, *_P3),  # Display P3
    22: (*_D65, 0.63, 0.34, 0.295, 0.605, 0.155, 0.077),  # EBU 3213
}
_BRADFORD = np.array(
    [[0.8951, 0.2664, -0.1614], [-0.7502, 1.7135, 0.0367], [0.0389, -0.0685, 1.0296]]
)

# The curves of ITU-R BT.2100. Light is 1 at the reference white of BT.2408, and goes beyond.
_PQ_M1, _PQ_M2 = 2610 / 16384, 2523 / 32
_PQ_C1, _PQ_C2, _PQ_C3 = 107 / 128, 2413 / 128, 2392 / 128
_PQ_PEAK = 10_000 / 203
_HLG_A, _HLG_B, _HLG_C = 0.17883277, 0.28466892, 0.55991073
_HLG_PEAK = 3.7741  # puts the reference white at a signal of 75%


def srgb_to_linear(values: Floats) -> Floats:
    """Decode sRGB values in 0 to 1."""
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def linear_to_srgb(values: Floats) -> Floats:
    """Encode linear light as sRGB, clipped to 0 to 1."""
    values = np.clip(values, 0, 1)
    return np.where(values <= 0.0031308, values * 12.92, 1.055 * values ** (1 / 2.4) - 0.055)


def pq_to_linear(values: Floats) -> Floats:
    root = np.minimum(values, 1) ** (1 / _PQ_M2)
    ratio = np.maximum(root - _PQ_C1, 0) / (_PQ_C2 - _PQ_C3 * root)
    return np.asarray(_PQ_PEAK * ratio ** (1 / _PQ_M1))


def linear_to_pq(light: Floats) -> Floats:
    root = np.clip(light / _PQ_PEAK, 0, 1) ** _PQ_M1
    return np.asarray(((_PQ_C1 + _PQ_C2 * root) / (1 + _PQ_C3 * root)) ** _PQ_M2)


def hlg_to_linear(values: Floats) -> Floats:
    """The light of the scene, without the contrast that a display adds."""
    high = (np.exp((values - _HLG_C) / _HLG_A) + _HLG_B) / 12
    return np.asarray(_HLG_PEAK * np.where(values <= 0.5, values**2 / 3, high))


def linear_to_hlg(light: Floats) -> Floats:
    scaled = np.clip(light / _HLG_PEAK, 0, 1) * 12
    high = _HLG_A * np.log(np.maximum(scaled, 1) - _HLG_B) + _HLG_C
    return np.asarray(np.where(scaled <= 1, np.sqrt(scaled) / 2, high))


@lru_cache(maxsize=16)
def matrix_to_srgb(primaries: Chromaticities) -> Floats:
    """Turns linear RGB in these primaries into linear sRGB. White stays white (Bradford)."""
    return np.asarray(np.linalg.solve(_to_cones(BT709), _to_cones(primaries)), np.float32)


def _to_cones(primaries: Chromaticities) -> Floats:
    """From linear RGB to cone responses that are 1 for its white."""
    x, y = np.reshape(primaries, (4, 2)).T
    cones = _BRADFORD @ np.array([x, y, 1 - x - y])
    white, colours = cones[:, 0], cones[:, 1:]
    return np.asarray(colours * np.linalg.solve(colours, white) / white[:, None])
