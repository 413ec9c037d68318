"""Random numbers for a batch."""

import math

import torch
from torch import Tensor

from recipes.mixer.ops import grey, warm

ON_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if ON_GPU else "cpu")
_POOL = 200  # numbers of each kind, drawn at once


class Dice:
    """Gives tensors of shape (copies · n, channels, 1, 1), in which each copy is the same."""

    def __init__(self, n: int, copies: int = 1) -> None:
        self._uniform = torch.rand(n, _POOL, 1, 1, device=DEVICE).repeat(copies, 1, 1, 1)
        self._normal = torch.randn(n, _POOL, 1, 1, device=DEVICE).repeat(copies, 1, 1, 1)
        self._used = 0

    def _next(self, pool: Tensor, channels: int) -> Tensor:
        self._used += channels
        return pool.narrow(1, self._used - channels, channels)

    def uniform(self, low: float = 0, high: float = 1, channels: int = 1) -> Tensor:
        return low + (high - low) * self._next(self._uniform, channels)

    def log_uniform(self, low: float, high: float) -> Tensor:
        return self.uniform(math.log(low), math.log(high)).exp()

    def normal(self, mean: float = 0, spread: float = 1, channels: int = 1) -> Tensor:
        return mean + spread * self._next(self._normal, channels)

    def chance(self, probability: Tensor | float) -> Tensor:
        """1 or 0."""
        return (self.uniform() < probability).float()

    def pick(self, bank: Tensor) -> Tensor:
        rows = (self.uniform().flatten() * len(bank)).long().clamp(max=len(bank) - 1)
        return bank[rows].float()

    def tint(self, spread: Tensor | float) -> Tensor:
        """A colour of luminance 1, mostly between warm and cool."""
        colour = (spread * (warm(self.normal()) + self.normal(0, 0.3, 3))).exp()
        return colour / grey(colour)
