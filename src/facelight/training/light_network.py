"""The light network, its loss and its calibration.

The lights of a photo are taken as a Poisson process on the sphere. For each direction the network
gives the expected number of lights there, and the strength and softness that one would have.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight._utils.types import Floats
from facelight.io.colour import LUMINANCE
from facelight.lighting import Light, to_angles
from facelight.lights import sphere
from facelight.lights.network import CROP_SIZE, Outputs, interpret, with_mirror
from facelight.lights.scores import match_lights
from facelight.training import exchange, loop
from facelight.training.layers import PositionalEmbedding, Residual, autocast, conv, dense

_TARGET_WIDTH = 4.0  # degrees
_WIDEST_LIGHT = 50.0  # degrees


@dataclass(frozen=True)
class Sample:
    crop: Floats  # linear RGB and opacity, as the network gets it
    lights: Floats  # rows of direction, strength and softness; unused ones are zero
    ambient: float

    def mirrored(self) -> Sample:
        flip = np.array([-1, 1, 1, 1, 1], np.float32)
        return Sample(np.asarray(cv2.flip(self.crop, 1)), self.lights * flip, self.ambient)


class LightNetwork(nn.Module):
    fine: Tensor
    coarse: Tensor
    luminance: Tensor
    calibration: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(5, 24, 2),
            conv(24, 48, 2),
            PositionalEmbedding(48, 16),
            Residual(conv(48, 48)),
            conv(48, 80, 2),
            Residual(conv(80, 80)),
            conv(80, 128, 2),
            conv(128, 64, kernel=1),
            nn.Flatten(),
            dense(64 * 16, 320),
            Residual(dense(320, 320)),
            Residual(dense(320, 320)),
        )
        # Neighbouring cells share their weights through smooth bases, which is faster to learn.
        self.register_buffer("fine", smooth_basis(9, 256))
        self.register_buffer("coarse", smooth_basis(20, 48))
        self.register_buffer("luminance", torch.from_numpy(LUMINANCE).view(1, 3, 1, 1))
        # A peak's uncertainty is the first value, times its spread to the power of the second.
        self.register_buffer("calibration", torch.ones(2), persistent=False)
        self.head = nn.Linear(320, 256 + 2 * 48 + 1)
        nn.init.zeros_(self.head.weight)

    def forward(self, crop: Tensor) -> tuple[Tensor, ...]:
        """From RGBA crops to log density, strength, softness, ambient, calibration."""
        crop = crop.permute(0, 3, 1, 2)
        opacity = crop[:, 3:]
        colour = crop[:, :3] * opacity
        grey = (colour * self.luminance).sum(1, keepdim=True)
        # Only ratios are shown, so that dark skin and low exposure look like any other face.
        level = grey[..., 16:52, 16:48].mean((2, 3), keepdim=True) + 1e-6
        views = [torch.log(colour / level + 0.04) + 0.5, (grey / level).clamp(max=6) - 1, opacity]
        stacked = torch.cat(views, dim=1).contiguous(memory_format=torch.channels_last)
        with autocast(self):
            features = self.body(stacked).float()
        density, strength, softness, ambient = self.head(features).split([256, 48, 48, 1], dim=1)
        return (
            density @ self.fine - 6,
            torch.sigmoid(strength @ self.coarse),
            torch.sigmoid(softness @ self.coarse - 1) * _WIDEST_LIGHT,
            torch.sigmoid(ambient[:, 0] - 1),
            self.calibration.clone(),
        )


def smooth_basis(degrees: float, count: int) -> Tensor:
    """Bumps around `count` cells that lie far from each other."""
    cells, chosen = sphere.directions(), [0]
    while len(chosen) < count:
        chosen.append(int((cells @ cells[chosen].T).max(axis=1).argmin()))
    bumps = sphere.window(cells[chosen], degrees)
    return torch.from_numpy(2 * bumps / bumps.sum(axis=0) * (bumps > 1e-4))


def to_batch(samples: Sequence[Sample]) -> loop.Batch:
    """The crops, then the targets that `losses` takes."""
    crops, lights, ambient = loop.stack((s.crop, s.lights, s.ambient) for s in samples)
    blobs = sphere.window(lights[..., :3], _TARGET_WIDTH) * (lights[..., 3:4] > 0)
    blobs /= blobs.sum(axis=2, keepdims=True) + 1e-6
    return crops, blobs, lights[..., 3:4], lights[..., 4:], ambient


def losses(network: LightNetwork, *batch: Tensor, softboxes: bool = False) -> dict[str, Tensor]:
    """With `softboxes`, softness is fitted by its mean: its median is "hard" whenever in doubt."""
    crops, blobs, strengths, softnesses, ambients = batch
    log_density, strength, softness, ambient, _ = network(crops)
    expected = log_density.clamp(max=2).exp().sum() + 7 * functional.relu(log_density - 2).sum()
    miss = softness[:, None] - softnesses
    softness_loss = 0.005 * miss.square() if softboxes else 0.02 * miss.abs()
    return {
        "where": (expected - (blobs.sum(1) * log_density).sum()) / len(crops),
        "strength": 3 * (blobs * (strength[:, None] - strengths).abs()).sum() / len(crops),
        "softness": (blobs * softness_loss).sum() / len(crops),
        "ambient": 4 * functional.l1_loss(ambient, ambients),
    }


@torch.no_grad()
def finish(network: LightNetwork, samples: Iterable[Sample]) -> bytes:
    """The network as ONNX, its uncertainty fitted to hold four in five of these samples' lights."""
    pairs = []
    for sample in samples:
        outputs = network(torch.from_numpy(with_mirror(sample.crop)))
        found = interpret(Outputs(*(output.numpy() for output in outputs))).lights
        true = [Light(*to_angles(light[:3])) for light in sample.lights if light[3]]
        pairs += [(light.uncertainty, angle) for light, _, angle in match_lights(found, true)]
    groups = np.array_split(np.log(np.maximum(sorted(pairs), 0.01)), 8)
    spreads = [group[:, 0].mean() for group in groups]
    power, log_factor = np.polyfit(spreads, [np.quantile(g[:, 1], 0.8) for g in groups], 1)
    network.calibration = torch.tensor([np.exp(log_factor), power], dtype=torch.float32)
    return exchange.export(network, torch.ones(2, CROP_SIZE, CROP_SIZE, 4), (0,))
