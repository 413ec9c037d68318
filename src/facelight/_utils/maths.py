"""Small maths."""

import numpy as np

from facelight._utils.types import Floats


def smoothstep(low: float, high: float, x: Floats) -> Floats:
    """From 0 at `low` to 1 at `high`, without corners."""
    t = np.clip((x - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))
