"""The light network, its main loss and its calibration.

The lights of a photo are taken as a Poisson process on the sphere. For each direction the network
gives the expected number of lights there, and what one would be like.
"""

import math
from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight._utils.types import Floats
from facelight.faces.crop import with_mirror
from facelight.io.colour import LUMINANCE
from facelight.lighting import Light, to_angles
from facelight.lights import sphere
from facelight.lights.network import CROP_SIZE, Outputs, interpret
from facelight.lights.scores import match_lights
from facelight.training import exchange
from facelight.training.layers import (
    PositionalEmbedding,
    Residual,
    autocast,
    conv,
    dense,
    stage,
    zeroed,
)

TARGET_WIDTH = 4.0  # degrees
_WIDEST_LIGHT = 50.0  # degrees


class LightNetwork(nn.Module):
    """From crops in linear RGB and opacity to the `Outputs` of `facelight.lights.network`."""

    fine: Tensor
    coarse: Tensor
    luminance: Tensor
    calibration: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(8, 32, 2, kernel=4),
            conv(32, 64, 2),
            PositionalEmbedding(64, 16),
            Residual(conv(64, 64)),
            stage(64, 128, 2),
            conv(128, 160, 2),
            conv(160, 96, kernel=1),
            nn.Flatten(),
            dense(96 * 16, 512),
            Residual(dense(512, 512)),
            Residual(dense(512, 512)),
        )
        # Neighbouring cells share their weights through smooth bases, which is faster to learn.
        self.register_buffer("fine", smooth_basis(8, 320))
        self.register_buffer("coarse", smooth_basis(20, 48))
        self.register_buffer("luminance", torch.tensor(LUMINANCE).view(3, 1, 1), persistent=False)
        self.register_buffer("calibration", torch.ones(2), persistent=False)
        self.parts = [len(self.fine), 5 * len(self.coarse), 2, 2]
        self.head = zeroed(nn.Linear(512, sum(self.parts)))

    def forward(self, crop: Tensor) -> tuple[Tensor, ...]:
        colour, opacity = torch.split(crop.permute(0, 3, 1, 2), [3, 1], 1)
        colour = colour * opacity
        grey = (colour * self.luminance).sum(1, keepdim=True)
        # Ratios are shown, so that dark skin and low exposure look like any other face.
        level = grey[..., 16:52, 16:48].mean((2, 3), keepdim=True) + 1e-6
        lightness = [(grey / level).clamp(max=6) - 1, 0.5 * (grey / level + 0.005).log()]
        clipping = 2 * colour[:, ::2].clamp(max=1) ** 3
        views = torch.cat([(colour / level + 0.04).log() + 0.5, *lightness, clipping, opacity], 1)
        with autocast(self):
            features = self.body(views.contiguous(memory_format=torch.channels_last))
        density, smooth, ambient, ambient_tint = self.head(features.float()).split(self.parts, 1)
        smooth = smooth.unflatten(1, (5, -1)) @ self.coarse
        return (
            density @ self.fine - 6,
            smooth[:, 0].sigmoid(),
            (smooth[:, 1] - 1).sigmoid() * _WIDEST_LIGHT,
            (ambient[:, 0] - 1).sigmoid(),
            self.calibration.clone(),
            0.2 * smooth[:, 2:4],
            0.2 * ambient_tint,
            smooth[:, 4].sigmoid(),
            (ambient[:, 1] - 1).sigmoid(),
        )


def smooth_basis(degrees: float, count: int) -> Tensor:
    """Bumps around `count` cells that lie far from each other."""
    cells, chosen = sphere.directions(), [0]
    while len(chosen) < count:
        chosen.append(int((cells @ cells[chosen].T).max(axis=1).argmin()))
    bumps = sphere.window(cells[chosen], degrees)
    return torch.from_numpy(2 * bumps / bumps.sum(axis=0) * (bumps > 1e-4))


def blobs(directions: Tensor, cells: Tensor) -> Tensor:
    """Each direction as weights on the cells, which sum to 1."""
    cosines = (directions[..., None, :] * cells).sum(-1)  # a product might be in low precision
    return ((cosines - 1) / math.radians(TARGET_WIDTH) ** 2).clamp(min=-60).softmax(-1)


def poisson_loss(log_density: Tensor, counts: Tensor, prior: Tensor | float = 1) -> Tensor:
    """`counts` are the true lights in each cell. What `prior` explains of them is not learned."""
    expected = log_density.clamp(max=2).exp() + 7 * functional.relu(log_density - 2)
    return (prior * expected - counts * log_density).sum(1).mean()


@torch.no_grad()
def calibration(network: nn.Module, photos: Iterable[tuple[Floats, Floats]]) -> Tensor:
    """The values whose uncertainty holds four in five of these crops' light directions."""
    pairs = []
    for crop, directions in photos:
        outputs = network.eval()(torch.from_numpy(with_mirror(crop)))
        raw = Outputs(*(output.numpy() for output in outputs))._replace(calibration=np.ones(2))
        true = [Light(*to_angles(direction)) for direction in directions]
        matches = match_lights(interpret(raw).lights, true)
        pairs += [(light.uncertainty, angle) for light, _, angle in matches]
    if len(pairs) < 8:  # it has learned nothing yet
        return torch.ones(2)
    spreads, errors = np.log(np.maximum(sorted(pairs), 0.01)).T
    groups = np.array_split(np.arange(len(pairs)), 8)
    usual = [spreads[rows].mean() for rows in groups]
    worst = [np.quantile(errors[rows], 0.8) for rows in groups]
    power = np.polyfit(usual, worst, 1)[0].clip(0.7, 2.5)
    factor = np.exp(np.quantile(errors - power * spreads, 0.8))
    return torch.tensor([factor, power], dtype=torch.float32)


def export(network: nn.Module) -> bytes:
    return exchange.export(network, torch.ones(2, CROP_SIZE, CROP_SIZE, 4), (0,))
