"""From an image's coordinates to lights: the one non-negative fit, the threshold and grouping."""

import math
from dataclasses import dataclass

import numpy as np

from facelight._utils.types import Floats
from facelight.lighting import Light, Lighting, to_angles

_THRESHOLD = 0.2  # of the strongest light, which the fit spreads over up to four lamps
_GROUP = math.cos(math.radians(25))


@dataclass(frozen=True, eq=False)
class Solver:
    """Every method minimises |image · projection - intensities · references| in some space."""

    projection: Floats  # (dimensions, r)
    references: Floats  # (lamps, r)
    uncertainty_scale: float = 0.0  # the uncertainty of a lone light, in degrees

    def intensities(self, coordinates: Floats) -> Floats:
        """The non-negative a_i of (5), (7) and (14)."""
        from scipy.optimize import nnls

        target = coordinates @ self.projection
        return np.asarray(nnls(self.references.T, target, maxiter=30 * len(self.references))[0])

    def lighting(self, coordinates: Floats, directions: Floats) -> Lighting:
        """What falls below the threshold, or on a lamp without direction, counts as ambient."""
        shares = self.intensities(coordinates)
        shares /= shares.sum() or 1
        lit = np.flatnonzero(shares * directions.any(axis=1))
        strongest = ((directions[lit] @ directions[lit].T > _GROUP) @ shares[lit]).max(initial=0)
        lit = lit[shares[lit] > _THRESHOLD * min(strongest, 4 * shares.max())]
        lights = []
        for group in group_lamps(directions[lit], shares[lit]):
            strength, total = shares[lit[group]].sum(), shares[lit[group]] @ directions[lit[group]]
            # The disc of light whose mean vector is as short as the group's.
            softness = math.acos(min(2 * math.hypot(*total) / float(strength) - 1, 1))
            uncertainty = min(self.uncertainty_scale / math.sqrt(strength), 90)
            lights.append(
                Light(*to_angles(total), float(strength), math.degrees(softness), uncertainty)
            )
        lights.sort(key=lambda light: -light.strength)
        return Lighting(tuple(lights), max(1 - sum(light.strength for light in lights), 0.0))


def group_lamps(directions: Floats, intensities: Floats) -> list[list[int]]:
    """Greedy groups, in each of which every lamp lies within 25° of the mean vector.

    The closest pairs of lamps are offered to each other first.
    """
    cosines, vectors = directions @ directions.T, directions * intensities[:, None]
    firsts, seconds = np.nonzero(np.triu(cosines > 2 * _GROUP**2 - 1, 1))
    groups = [[lamp] for lamp in range(len(directions))]
    for pair in np.argsort(-cosines[firsts, seconds], kind="stable"):
        first, second = groups[firsts[pair]], groups[seconds[pair]]
        if first is not second:
            joined = first + second
            total = vectors[joined].sum(axis=0)
            if (directions[joined] @ total).min() > _GROUP * math.hypot(*total):
                for lamp in joined:
                    groups[lamp] = joined
    return [group for lamp, group in enumerate(groups) if lamp == group[0]]
