"""Rebuild the fault network: `python -m recipes.faults`."""

import argparse
import random
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from facelight.maps.faults import SIZE, FaultMaps
from facelight.training import exchange
from recipes import shipping
from recipes.banks.heads import Heads
from recipes.faults import photos
from recipes.faults.batches import Batch, Spoilt
from recipes.faults.network import SHARES, FaultNetwork
from recipes.fit import fit, memory, on_device, restart

CHECKPOINT = Path(__file__).with_name("checkpoint.pt")
_COUNTS = 9, 4, 27  # rendered heads, relit photos, and photos as taken: mixed at once
_BATCH, _REUSE, _STORED = 16, 4, 1500  # how many samples a step takes, how often each, and from
_KEPT = 176  # pixels across each photo
_WORTH = FaultMaps(20, 10, 25, 8, 2, 3, 6, 6)  # of each map's loss


def replayed(mix: Callable[[], Batch]) -> Iterator[Batch]:
    """Mixing costs more than learning, so samples come back, mirrored and shifted."""
    stored: deque[tuple[Tensor, ...]] = deque(maxlen=_STORED)

    def moved(sample: tuple[Tensor, ...]) -> list[Tensor]:
        shift, axes = torch.randint(-1, 2, (2,)), random.choice([[], [2]])
        steps = [(shift * (2 * x.shape[2] // SIZE)).tolist() for x in sample]
        return [x.flip(axes).roll(step, (1, 2)) for x, step in zip(sample, steps, strict=True)]

    while True:
        stored.extend(zip(*mix(), strict=True))
        for _ in range(_REUSE * sum(_COUNTS) // _BATCH):
            samples = map(moved, random.sample(stored, _BATCH))
            yield Batch(*map(torch.stack, zip(*samples, strict=True)))


def losses(network: FaultNetwork, batches: Iterator[Batch]) -> dict[str, Tensor]:
    photo, opacity, targets, weights = next(batches)
    maps = network(torch.cat([photo, opacity], 1).permute(0, 2, 3, 1))
    (logits, hues), (shares, true_hues) = maps.split(SHARES, 1), targets.split(SHARES, 1)
    errors = [
        functional.binary_cross_entropy_with_logits(logits, shares, reduction="none"),
        functional.smooth_l1_loss(hues, true_hues, reduction="none", beta=0.2),
    ]
    means = (torch.cat(errors, 1) * weights).sum((0, 2, 3)) / weights.sum((0, 2, 3))
    return dict(zip(FaultMaps._fields, means * means.new_tensor(_WORTH), strict=True))


def ship(network: FaultNetwork) -> None:
    shipping.ship("faults", exchange.export(network.cpu(), torch.ones(2, SIZE, SIZE, 4), (0,)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seconds", type=float, default=4000, help="for the whole of the training")
    add("--again", action="store_true", help="train on from a finished checkpoint, as long again")
    options = parser.parse_args()
    if options.again:
        restart(CHECKPOINT)
    spoilt = Spoilt(heads := Heads("sitters", 0.3 * memory()), photos.labelled())
    spoilt.photos.shrink(_KEPT)
    heads.wait_for(100)
    network = on_device(FaultNetwork())
    parts = [partial(losses, network, replayed(partial(spoilt, *_COUNTS))) for _ in range(2)]
    fit(network, parts, heads.refill, 0.006, options.seconds, CHECKPOINT)
    ship(network)


if __name__ == "__main__":
    main()
