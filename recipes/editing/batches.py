"""Batches in which each photo is used twice, since mixing one costs a good part of a step."""

from collections import deque
from collections.abc import Callable

import numpy as np
import torch

from facelight.training import loop


def twice(
    sample: Callable[[np.random.Generator], loop.Batch], size: int
) -> Callable[[np.random.Generator, int], loop.Batch]:
    """The first half of each batch is new. The second is an earlier half, mirrored."""
    recent: deque[loop.Batch] = deque(maxlen=40)

    def batch(rng: np.random.Generator, _step: int) -> loop.Batch:
        recent.append(loop.stack(sample(rng) for _ in range(size // 2)))
        halves = zip(
            map(torch.from_numpy, recent[-1]), map(torch.from_numpy, recent[0]), strict=True
        )
        return tuple(torch.cat([new, old.flip(2)]).numpy() for new, old in halves)

    return batch
