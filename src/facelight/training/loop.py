"""The training loop that all networks share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from facelight._utils.progress import Progress, silent
from facelight.training.muon import Muon

Batch = tuple[NDArray[Any], ...]

_CHECKPOINT_STEPS = 250


@contextmanager
def _without_denormals() -> Iterator[None]:
    """Gradients that have all but vanished slow a CPU down."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_without_denormals()
def fit(
    network: nn.Module,
    make_batch: Callable[[np.random.Generator, int], Batch],
    losses: Callable[..., dict[str, Tensor]],
    steps: int,
    rate: float,
    adam_rate: float = 0.003,
    *,
    checkpoint: Path | None = None,
    progress: Progress = silent,
) -> None:
    """Train `network` in place, carrying on from `checkpoint` if that exists.

    `losses` takes the arrays of a batch as tensors. Layers named `head` are output layers.
    """
    network.to(memory_format=torch.channels_last).train()
    hidden: list[Tensor] = []
    others: list[Tensor] = []
    for key, weight in network.named_parameters():
        (hidden if weight.ndim > 1 and "head" not in key else others).append(weight)
    optimisers = [
        Muon(hidden, rate, 0.03),
        torch.optim.AdamW(others, adam_rate, (0.9, 0.98), fused=True),
    ]
    rates = [optimiser.defaults["lr"] for optimiser in optimisers]
    parts: list[nn.Module | torch.optim.Optimizer] = [network, *optimisers]
    done = 0
    if checkpoint and checkpoint.exists():
        done, *states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for step in progress(range(done + 1, steps + 1), "training"):
        share = min(max(step / 50, 5 * step / steps), 1, 1.4 * (1.005 - step / steps))
        for optimiser, peak in zip(optimisers, rates, strict=True):
            optimiser.param_groups[0]["lr"] = peak * share
        terms = losses(*map(torch.from_numpy, make_batch(np.random.default_rng([3, step]), step)))
        network.zero_grad()
        torch.autograd.backward(list(terms.values()))
        for optimiser in optimisers:
            optimiser.step()
        if checkpoint and (step % _CHECKPOINT_STEPS == 0 or step == steps):
            partial = checkpoint.with_suffix(".partial")
            torch.save([step, *(part.state_dict() for part in parts)], partial)
            partial.replace(checkpoint)
    network.eval()


def stack(samples: Iterable[tuple[Any, ...]]) -> Batch:
    return tuple(np.stack(column, dtype=np.float32) for column in zip(*samples, strict=True))
