"""The network and its losses. Lights are a Poisson process on the sphere."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.training.layers import PositionalEmbedding, Residual, autocast, conv, dense
from facelight.training.light_network import smooth_basis
from recipes.coloured_lights.batches import Batch
from recipes.fit import Losses
from recipes.mixer import rigs
from recipes.mixer.ops import grey
from recipes.surface.layers import stage, zeroed

_TARGET_WIDTH = math.radians(4)
_WIDEST_LIGHT = 50.0  # degrees
_FAINTEST = 0.02  # the share of the light that a lamp needs to count


class Lights(nn.Module):
    """From linear RGB and opacity: the outputs of a class model's network, tints and shares.

    A tint is log red/green and log blue/green, and a share is that of the light on the face.
    Each comes for every direction, and then for the ambient light.
    """

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(8, 32, 2, kernel=4),
            Residual(conv(32, 32)),
            conv(32, 96, 2),
            PositionalEmbedding(96, 16),
            Residual(conv(96, 96)),
            stage(96, 160, 2),
            conv(160, 224, 2),
            conv(224, 96, kernel=1),
            nn.Flatten(),
            dense(96 * 16, 512),
            Residual(dense(512, 512)),
            Residual(dense(512, 512)),
        )
        self.register_buffer("fine", smooth_basis(8, 320).float())
        self.register_buffer("coarse", smooth_basis(20, 48).float())
        self.register_buffer("calibration", torch.ones(2), persistent=False)
        self.parts = [len(self.fine), 5 * len(self.coarse), 2, 2]
        self.head = zeroed(nn.Linear(512, sum(self.parts)))

    def forward(self, crop: Tensor) -> tuple[Tensor, ...]:
        colour, opacity = crop.permute(0, 3, 1, 2).split([3, 1], 1)
        colour = colour * opacity
        ratios = colour / (grey(colour[..., 16:52, 16:48]).mean((2, 3), keepdim=True) + 1e-6)
        lightness = [grey(ratios).clamp(max=6) - 1, 0.5 * (grey(ratios) + 0.005).log()]
        clipping = 2 * colour[:, ::2].clamp(max=1) ** 3
        views = torch.cat([(ratios + 0.04).log() + 0.5, *lightness, clipping, opacity], 1)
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


def colours_and_strengths(weights: Tensor) -> tuple[Tensor, Tensor]:
    """Of each lamp, and last of the ambient light."""
    colours = torch.cat([weights[:, : rigs.LAMPS], weights[:, rigs.SKY, None]], 1).clamp(min=0)
    strengths = grey(colours.mT).squeeze(1)
    return colours, strengths / (strengths.sum(1, keepdim=True) + 1e-9)


def losses(batch: Batch, network: Lights, cells: Tensor) -> Losses:
    crops, lamps, weights, received = batch
    colours, strengths = colours_and_strengths(weights)
    shares = (received / received.sum(1, keepdim=True).clamp(min=1e-6))[:, : rigs.LAMPS, None]
    shares = shares.clamp(0, 1)
    tints = ((colours[..., ::2] + 1e-6) / (colours[..., 1:2] + 1e-6)).log().clamp(-1.5, 1.5)
    in_colour = ((crops[:, 32, :, 0] - crops[:, 32, :, 2]).abs().mean(1) > 1e-4)[:, None]
    tint_weights, of_lamps = strengths * in_colour, strengths[:, :-1, None]
    blobs = (((lamps[..., None, :3] * cells).sum(3) - 1) / _TARGET_WIDTH**2).clamp(min=-40).exp()
    blobs = blobs / (blobs.sum(2, keepdim=True) + 1e-6) * (of_lamps > _FAINTEST) / len(crops)

    log_density, strength, softness, ambient, _, tint, ambient_tint, share, rest = network(crops)
    expected = log_density.clamp(max=2).exp() + 7 * functional.relu(log_density - 2)
    off_tint = (tint[:, None] - tints[:, :-1, :, None]).abs().sum(2) * tint_weights[:, :-1, None]
    off_ambient = (ambient_tint - tints[:, -1]).abs().sum(1) * tint_weights[:, -1]
    too_hard = lamps[..., 3:] - softness[:, None]
    # Most lamps are hard, so a plain median would call every doubtful one hard.
    off_softness = (too_hard.square() + 4).sqrt() + 0.25 * too_hard
    off_rest = functional.l1_loss(rest, 1 - shares.sum((1, 2)))
    return {
        "where": expected.sum(1).mean() - (blobs.sum(1) * log_density).sum(),
        "strength": 3 * (blobs * (strength[:, None] - of_lamps).abs()).sum(),
        "softness": 0.05 * (blobs * off_softness).sum(),
        "ambient": 4 * functional.l1_loss(ambient, strengths[:, -1]),
        "tint": 2 * ((blobs * off_tint).sum() + off_ambient.mean()),
        "share": 2 * ((blobs * (share[:, None] - shares).abs()).sum() + off_rest),
    }
