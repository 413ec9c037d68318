"""The directions that the light network scores, and how its scores become lights."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats
from facelight.lighting import angle_between

CELLS = 640  # about 7° apart
_FURTHEST_BACK = -0.64  # the z of 130° from the camera; lights beyond barely touch the face
_NEIGHBOURS = 20  # of a cell: enough to reach _PEAK_SPACING
_LOWEST_PEAK = 0.015  # lower ones are ripples, far too light to be reported
_PEAK_WIDTH = 5.0  # degrees: scores are blurred by this much before peaks are sought
_PEAK_SPACING = 17.0  # degrees: nearer peaks are one light
_REACH = 38.0  # degrees: how far from a peak a cell still counts towards it
_FOCUS = 18.0  # degrees: the deviation of the window in which a peak is centred


@cache
def directions() -> Floats:
    """Unit vectors, shape (CELLS, 3). Reversing their order mirrors them left to right."""
    index = np.arange(CELLS // 2)
    # Half of a golden spiral: equal areas along z, and turns that fill the right side evenly.
    z = 1 - (1 - _FURTHEST_BACK) * (index + 0.5) / len(index)
    turn = np.pi * ((index + 0.8) * 0.6180339887 % 1)
    right = np.stack([np.sqrt(1 - z**2) * np.sin(turn), np.sqrt(1 - z**2) * np.cos(turn), z], 1)
    return np.concatenate([right, right[::-1] * (-1, 1, 1)], dtype=np.float32)


def window(centres: Floats, degrees: float) -> Floats:
    """A Gaussian of the angle between each centre and each cell."""
    return _gaussian(centres @ directions().T, degrees)


def _gaussian(cosines: Floats, degrees: float) -> Floats:
    exponent = (cosines - 1) / math.radians(degrees) ** 2
    return np.asarray(np.exp(np.maximum(exponent, -40)), np.float32)


@cache
def _neighbours() -> tuple[NDArray[np.intp], Floats, NDArray[np.bool_]]:
    """The cells around each cell, their weights in its blur, and which lie within a peak."""
    # A matrix product of this size would wake BLAS's threads, which then spin for a while.
    cosines = np.einsum("ki,kj->ij", *[directions().T.copy()] * 2)
    nearest = np.argpartition(-cosines, _NEIGHBOURS, axis=1)[:, :_NEIGHBOURS].copy()
    cosines = np.take_along_axis(cosines, nearest, axis=1)
    return nearest, _gaussian(cosines, _PEAK_WIDTH), cosines > math.cos(math.radians(_PEAK_SPACING))


@dataclass(frozen=True)
class Peak:
    direction: Floats
    mass: float  # the expected number of lights in it
    spread: float  # the mean angle of its weights from `direction`, in degrees
    weights: Floats  # over the cells, summing to 1


def find_peaks(density: Floats) -> list[Peak]:
    """Split the expected number of lights in each cell among its peaks, heaviest first."""
    cells, (nearest, blur, is_close) = directions(), _neighbours()
    height = np.einsum("ij,ij->i", blur, density.take(nearest))
    rivals = height.take(nearest) * is_close
    tops = np.flatnonzero((height >= rivals.max(axis=1)) & (height > _LOWEST_PEAK))
    if not len(tops):
        return []
    cosines = cells[tops] @ cells.T
    owned = (cosines == cosines.max(axis=0)) & (cosines > np.cos(np.radians(_REACH)))
    peaks = []
    for centre, share in zip(cells[tops], owned * density, strict=True):
        for _ in range(2):
            weights = share * window(centre, _FOCUS)
            centre = weights @ cells
            centre /= np.linalg.norm(centre)
        weights /= weights.sum()
        spread = angle_between(cells, centre) @ weights
        peaks.append(Peak(centre, float(share.sum()), float(spread), weights))
    return sorted(peaks, key=lambda peak: -peak.mass)
