"""The glare network and its training."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from facelight.maps.portrait import SIZE
from facelight.training import exchange, loop
from recipes import shipping, store
from recipes.editing.batches import twice
from recipes.editing.camera import to_crop
from recipes.editing.unet import UNet
from recipes.glare import samples
from recipes.heads.photograph import DECODE

SHARDS = 6
_BATCH = 32
_REAL = 0.2  # the share of real photos
_STEPS = 10000
_BOLDNESS = 1.7  # how much more it costs to leave shine than to take too much
_DARK = 0.004  # added before a square root, so that errors are weighed much as in sRGB


class GlareNetwork(UNet):
    def __init__(self) -> None:
        super().__init__(maps=3)

    def forward(self, crop: Tensor) -> Tensor:
        """The shine in each channel, in linear light. It is white unless there is reason."""
        share, tint = super().forward(crop).split([1, 2], dim=1)
        grey = functional.conv2d(crop.permute(0, 3, 1, 2)[:, :3], self.luminance)
        shine = torch.sigmoid(2 * share - 3) * grey
        tint = shine * (1 + torch.tanh(0.5 * tint))
        return torch.cat([tint[:, :1], shine, tint[:, 1:]], dim=1)


def train() -> None:
    torch.manual_seed(0)
    network, shards = GlareNetwork(), [store.portraits(number) for number in range(SHARDS)]

    def sample(rng: np.random.Generator) -> loop.Batch:
        heads = shards[rng.integers(len(shards))]
        is_real = rng.random() < _REAL
        pair = (
            samples.real(rng, heads)
            if is_real
            else samples.rendered(rng, heads[rng.integers(len(heads))])
        )
        versions = pair.shiny, pair.matte, pair.matte if pair.dullest is None else pair.dullest
        shiny, matte, dullest = (cv2.LUT(pixels, DECODE) for pixels in versions)
        bounds = np.sqrt(dullest + _DARK), np.sqrt(matte + _DARK)
        return to_crop(pair.photo, pair.opacity), shiny, *bounds, pair.opacity * pair.weights

    def losses(
        crops: Tensor, shiny: Tensor, least: Tensor, most: Tensor, weights: Tensor
    ) -> dict[str, Tensor]:
        left = shiny - network(crops).permute(0, 2, 3, 1)
        left = functional.leaky_relu(left, 0.01).add(_DARK).clamp(min=1e-4).sqrt()
        # Shine is rare, so without this factor the safest answer would nearly always be none.
        misses = functional.leaky_relu(left - left.detach().clamp(least, most), 1 / _BOLDNESS)
        costs = functional.smooth_l1_loss(
            misses, torch.zeros_like(misses), reduction="none", beta=0.05
        )
        return {"shine": 600 * (weights[..., None] * costs).mean()}

    shipping.fit("glare", network, twice(sample, _BATCH), losses, _STEPS, 0.012)
    shipping.ship("glare", exchange.export(network, torch.ones(2, SIZE, SIZE, 4), (0,)))
