"""The light network and its loss.

The lights of a photo are taken as a Poisson process on the sphere. For each direction the network
gives the expected number of lights there, and the strength and softness that one would have.
"""

from collections import deque

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.lights import sphere
from facelight.media.colour import LUMINANCE
from recipes import training
from recipes.lights.samples import Sample, random_photo, reframe
from recipes.training import Residual, conv, dense

_BATCH = 192
_CLEAN_FROM_STEP = 7250
_TARGET_WIDTH = 4.0  # degrees
_WIDEST_LIGHT = 50.0  # degrees


class Place(nn.Module):
    """Tells the convolutions where on the face they are."""

    def __init__(self, channels: int, size: int) -> None:
        super().__init__()
        self.offsets = nn.Parameter(torch.zeros(size * size * channels))
        self.shape = (1, size, size, channels)

    def forward(self, features: Tensor) -> Tensor:
        return features + 4 * self.offsets.view(self.shape).permute(0, 3, 1, 2)


class LightNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(5, 24, 2),
            conv(24, 48, 2),
            Place(48, 16),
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
        self.register_buffer("fine", _smooth_basis(9, 256))
        self.register_buffer("coarse", _smooth_basis(20, 48))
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
        features = self.body(torch.cat(views, dim=1).contiguous(memory_format=torch.channels_last))
        density, strength, softness, ambient = self.head(features).split([256, 48, 48, 1], dim=1)
        return (
            density @ self.fine - 6,
            torch.sigmoid(strength @ self.coarse),
            torch.sigmoid(softness @ self.coarse - 1) * _WIDEST_LIGHT,
            torch.sigmoid(ambient[:, 0] - 1),
            self.calibration.clone(),
        )


def _smooth_basis(degrees: float, count: int) -> Tensor:
    """Bumps around `count` cells that lie far from each other."""
    cells, chosen = sphere.directions(), [0]
    while len(chosen) < count:
        chosen.append(int((cells @ cells[chosen].T).max(axis=1).argmin()))
    bumps = sphere.window(cells[chosen], degrees)
    return torch.from_numpy(2 * bumps / bumps.sum(axis=0) * (bumps > 1e-4))


def train(network: LightNetwork, shards: list[np.ndarray], *, softboxes: bool) -> None:
    """The long round, mostly with hard lamps, or the short one with `softboxes` that follows it."""
    usual = shards[0]["landmarks"].mean(axis=0)
    # Mixing a photo costs nearly as much as learning from it, so each comes back once, mirrored.
    recent: deque[list[Sample]] = deque(maxlen=60)

    def new_photo(rng: np.random.Generator, step: int) -> Sample:
        # Late in training, clean photos of straighter heads teach the faint cues of a third light.
        clean = (softboxes or step > _CLEAN_FROM_STEP) and rng.random() < 0.55
        picks = rng.integers([len(shards), len(shards[0])], size=(1 + clean, 2))
        heads = [shards[shard][head] for shard, head in picks]
        straightest = min(heads, key=lambda head: np.abs(head["landmarks"] - usual).sum())
        return random_photo(
            rng, straightest, clean=clean, softboxes=softboxes and rng.random() < 0.8
        )

    def batch(rng: np.random.Generator, step: int) -> training.Batch:
        recent.append([new_photo(rng, step) for _ in range(_BATCH // 2)])
        samples = [reframe(rng, photo, mirror=False) for photo in recent[-1]]
        samples += [reframe(rng, photo, mirror=True) for photo in recent[0]]
        crops, lights, ambient = training.stack([(s.crop, s.lights, s.ambient) for s in samples])
        blobs = sphere.window(lights[..., :3], _TARGET_WIDTH) * (lights[..., 3:4] > 0)
        blobs /= blobs.sum(axis=2, keepdims=True) + 1e-6
        return crops, blobs, lights[..., 3:4], lights[..., 4:], ambient

    def losses(
        crops: Tensor, blobs: Tensor, strengths: Tensor, softnesses: Tensor, ambients: Tensor
    ) -> dict[str, Tensor]:
        log_density, strength, softness, ambient, _ = network(crops)
        expected = log_density.clamp(max=2).exp().sum() + 7 * functional.relu(log_density - 2).sum()
        # An absolute error asks for the median, and that is "hard" whenever in doubt.
        miss = softness[:, None] - softnesses
        softness_loss = 0.005 * miss.square() if softboxes else 0.02 * miss.abs()
        return {
            "where": (expected - (blobs.sum(1) * log_density).sum()) / _BATCH,
            "strength": 3 * (blobs * (strength[:, None] - strengths).abs()).sum() / _BATCH,
            "softness": (blobs * softness_loss).sum() / _BATCH,
            "ambient": 4 * functional.l1_loss(ambient, ambients),
        }

    name, steps, rate = ("lights-soft", 1500, 0.002) if softboxes else ("lights", 13000, 0.008)
    training.fit(name, network, batch, losses, steps, rate)
