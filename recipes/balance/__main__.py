"""Rebuild the network that judges exposure and white balance: `python -m recipes.balance`."""

import numpy as np
import torch
from torch import Tensor

from facelight.lights.balance import CROP_SIZE
from facelight.training import exchange, loop
from recipes import shipping
from recipes.balance import samples
from recipes.balance.network import BalanceNetwork

_STEPS, _BATCH, _RATE = 2200, 64, 0.008


def losses(network: BalanceNetwork, crops: Tensor, true: Tensor) -> dict[str, Tensor]:
    correction, doubt, skin = network(crops)
    errors = correction - true.where(true.isfinite(), correction.detach())
    likelihood = (errors.abs() / doubt + doubt.log()) * true.isfinite()
    # A best guess leans towards the usual complexion, so dark skin would be lifted.
    tones = (skin + true)[:, 0].detach()
    tones = tones - tones.mean()
    lean = (errors[:, 0] * tones).mean() / tones.square().mean()
    return {"error": likelihood.mean(0) @ torch.tensor([1, 0.6, 0.3]), "lean": 4 * lean.square()}


def main() -> None:
    torch.manual_seed(0)
    network, photos = BalanceNetwork(), samples.read_photos()
    chances = samples.chances(photos)

    def batch(rng: np.random.Generator, _step: int) -> loop.Batch:
        rows = rng.choice(len(photos), _BATCH, p=chances)
        return loop.stack(samples.spoilt(rng, photos[row]) for row in rows)

    shipping.fit("balance", network, batch, lambda *x: losses(network, *x), _STEPS, _RATE)
    shipping.ship("balance", exchange.export(network, torch.ones(2, CROP_SIZE, CROP_SIZE, 4), (0,)))


if __name__ == "__main__":
    main()
