"""Rebuild the shading network, starting from the glare network: `python -m recipes.shading`."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from facelight._utils import networks
from facelight.maps.head import FLOOR
from facelight.maps.portrait import SIZE
from facelight.training import exchange, loop
from recipes import shipping, store
from recipes.editing.batches import twice
from recipes.editing.camera import to_crop
from recipes.editing.unet import UNet, face_level
from recipes.glare import network as glare
from recipes.heads.photograph import DECODE
from recipes.shading import samples

_BATCH = 32
_REAL = 0.45  # the share of real photos
_STEPS = 15500


class ShadingNetwork(UNet):
    def __init__(self) -> None:
        super().__init__(maps=7)

    def forward(self, crop: Tensor) -> tuple[Tensor, ...]:
        """A floor for the light, the log gain above it, normals, depth, and skin's a logit."""
        gain, tint, slopes, depth, skin = super().forward(crop).split([1, 2, 2, 1, 1], dim=1)
        gains = 2 * gain + functional.pad(0.3 * tint, (0, 0, 0, 0, 0, 1))[:, [0, 2, 1]]
        return FLOOR * face_level(crop, self.luminance), gains, slopes, depth, 4 * skin


def main() -> None:
    torch.manual_seed(0)
    network, shards = ShadingNetwork(), [store.portraits(number) for number in range(glare.SHARDS)]

    def sample(rng: np.random.Generator) -> loop.Batch:
        heads = shards[rng.integers(len(shards))]
        if rng.random() < _REAL:
            pair = samples.real(rng, heads)
        else:
            pair = samples.rendered(rng, heads[rng.integers(len(heads))])
        even = cv2.LUT(pair.even, DECODE)
        return to_crop(pair.photo, pair.opacity), even, pair.known * pair.opacity, pair.shape

    def losses(crops: Tensor, even: Tensor, known: Tensor, shape: Tensor) -> dict[str, Tensor]:
        floor, gains, slopes, depth, logit = network(crops)
        light, even, shape = (x.permute(0, 3, 1, 2) for x in (crops[..., :3], even, shape))
        opacity, skin, is_known = crops[:, None, ..., 3], shape[:, 4:5], shape[:, 5:6]
        # Roots weigh errors much as the eye does. The face's own level is their unit.
        unit = even[..., 40:96, 44:84].mean((1, 2, 3), keepdim=True) + 1e-4
        miss = ((light + floor) / unit).sqrt() * (gains / 2).clamp(max=4).exp()
        miss = miss - ((even + floor) / unit).sqrt()
        weights = known[:, None] * (0.8 + 0.7 * skin)
        grey = miss[:, 1:2]
        seams = (grey.diff(dim=2).abs() * weights[:, :, 1:]).mean()
        seams += (grey.diff(dim=3).abs() * weights[..., 1:]).mean()
        solid = opacity * skin * is_known.clamp(min=0)
        sides = torch.tensor([1.0, -1.0]).repeat_interleave(len(crops) // 2)  # half are mirrored
        normals = torch.cat([shape[:, :1] * sides.view(-1, 1, 1, 1), shape[:, 1:2]], dim=1)
        strays = torch.cat([slopes - normals, 0.5 * (depth - shape[:, 3:4].clamp(-1.5, 1.5))], 1)
        costs = functional.smooth_l1_loss(miss, torch.zeros_like(miss), reduction="none", beta=0.04)
        doubt = functional.binary_cross_entropy_with_logits(logit, skin, opacity * is_known.abs())
        return {
            "even": 20 * (weights * costs).mean(),
            "seams": 15 * seams,
            "shape": 14 * (solid * strays.abs()).mean(),
            "form": 10 * functional.avg_pool2d(opacity * shape[:, 6:] * strays, 8).abs().mean(),
            "skin": 3 * doubt,
        }

    rng, start = np.random.default_rng(1), glare.GlareNetwork()
    examples = torch.from_numpy(loop.stack(sample(rng) for _ in range(2 * _BATCH))[0])
    exchange.restore(start, networks.MODELS / "glare.onnx", examples)
    network.load_state_dict({k: v for k, v in start.state_dict().items() if "head" not in k}, False)
    shipping.fit("shading", network, twice(sample, _BATCH), losses, _STEPS, 0.012)
    shipping.ship("shading", exchange.export(network, torch.ones(2, SIZE, SIZE, 4), (0,)))


if __name__ == "__main__":
    main()
