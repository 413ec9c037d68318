"""How well found lights agree with true ones."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations
from statistics import fmean, pstdev

import numpy as np

from facelight.lighting import Light, angle_between

_NO_MATCH = 45.0  # degrees


@dataclass(frozen=True)
class LightScores:
    error: float  # the mean angle of matched lights, in degrees
    deviation: float  # of those angles
    missed: float  # the share of true lights without a match
    spurious: float  # found lights without a match, for each image
    covered: float  # the share of matched lights that lie within their own uncertainty


def match_lights(found: Sequence[Light], true: Sequence[Light]) -> list[tuple[Light, Light, float]]:
    """Pairs (found, true, degrees apart), one to one, by least total angle.

    A pair 45° or more apart is no match. Every pairing is tried, so this suits up to eight lights.
    """
    ours, theirs = (np.reshape([x.direction for x in lights], (-1, 3)) for lights in (found, true))
    angles = angle_between(ours[:, None], theirs).tolist()
    if len(found) <= len(true):
        pairings = (list(enumerate(order)) for order in permutations(range(len(true)), len(found)))
    else:
        orders = permutations(range(len(found)), len(true))
        pairings = ([(i, j) for j, i in enumerate(order)] for order in orders)
    best = min(pairings, key=lambda pairs: sum(angles[i][j] for i, j in pairs))
    return [(found[i], true[j], angles[i][j]) for i, j in best if angles[i][j] < _NO_MATCH]


def score_lights(images: Iterable[tuple[Sequence[Light], Sequence[Light]]]) -> LightScores:
    """Scores over images, each given as (found lights, true lights). NaN where undefined."""
    images = list(images)
    matches = [match for found, true in images for match in match_lights(found, true)]
    angles = [angle for _, _, angle in matches]
    found_count, true_count = (sum(len(image[side]) for image in images) for side in (0, 1))
    return LightScores(
        error=fmean(angles) if angles else math.nan,
        deviation=pstdev(angles) if angles else math.nan,
        missed=1 - len(matches) / true_count if true_count else math.nan,
        spurious=(found_count - len(matches)) / len(images) if images else math.nan,
        covered=fmean(a <= light.uncertainty for light, _, a in matches) if angles else math.nan,
    )
