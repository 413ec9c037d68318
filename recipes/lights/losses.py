"""What the light network learns."""

import torch
from torch import Tensor
from torch.nn import functional

from facelight.training import light_network
from facelight.training.light_network import LightNetwork, poisson_loss
from recipes.fit import Losses
from recipes.lights.batches import Batch
from recipes.mixer import rigs
from recipes.mixer.ops import grey

FAINTEST = 0.02  # the share of the light that a lamp needs to count
_IN_FRONT = 0.6  # the z of 53° from the camera


def colours_and_strengths(weights: Tensor) -> tuple[Tensor, Tensor]:
    """Of each lamp, and last of the ambient light."""
    colours = torch.cat([weights[:, : rigs.LAMPS], weights[:, rigs.SKY, None]], 1).clamp(min=0)
    strengths = grey(colours.mT).squeeze(1)
    return colours, strengths / (strengths.sum(1, keepdim=True) + 1e-9)


def losses(batch: Batch, network: LightNetwork, cells: Tensor) -> Losses:
    crops, lamps, weights, received, portraits = batch
    colours, strengths = colours_and_strengths(weights)
    shares = (received / received.sum(1, keepdim=True).clamp(min=1e-6))[:, : rigs.LAMPS, None]
    shares = shares.clamp(0, 1)
    tints = ((colours[..., ::2] + 1e-6) / (colours[..., 1:2] + 1e-6)).log().clamp(-1.5, 1.5)
    in_colour = ((crops[:, 32, :, 0] - crops[:, 32, :, 2]).abs().mean(1) > 1e-4)[:, None]
    tint_weights, of_lamps = strengths * in_colour, strengths[:, :-1, None]
    counts = light_network.blobs(lamps[..., :3], cells) * (of_lamps > FAINTEST)
    blobs = counts / len(crops)

    outputs = network(torch.cat([crops, portraits]))
    log_density, strength, softness, ambient, _, tint, ambient_tint, share, rest = (
        output[: len(crops)] for output in outputs
    )
    off_tint = (tint[:, None] - tints[:, :-1, :, None]).abs().sum(2) * tint_weights[:, :-1, None]
    off_ambient = (ambient_tint - tints[:, -1]).abs().sum(1) * tint_weights[:, -1]
    too_hard = lamps[..., 3:] - softness[:, None]
    # Most lamps are hard, so a plain median would call every doubtful one hard.
    off_softness = (too_hard.square() + 4).sqrt() + 0.25 * too_hard
    off_rest = functional.l1_loss(rest, 1 - shares.sum((1, 2)))
    return {
        "where": poisson_loss(log_density, counts.sum(1)),
        "strength": 3 * (blobs * (strength[:, None] - of_lamps).abs()).sum(),
        "softness": 0.05 * (blobs * off_softness).sum(),
        "ambient": 4 * functional.l1_loss(ambient, strengths[:, -1]),
        "tint": 4 * ((blobs * off_tint).sum() + off_ambient.mean()),
        "share": 2 * ((blobs * (share[:, None] - shares).abs()).sum() + off_rest),
    } | _of_portraits(outputs[0][len(crops) :], cells)


def _of_portraits(log_density: Tensor, cells: Tensor) -> Losses:
    """What is known of official portraits: a light in front, and the same on any background.

    Relit photos keep traces of their own light, which the network would learn to overlook.
    """
    density = log_density.clamp(max=2).exp()
    in_front = (density * (cells[:, 2] > _IN_FRONT)).sum(1).clamp(max=1)
    agreed = density.detach().unflatten(0, (2, -1)).mean(0).repeat(2, 1)
    return {
        "front": 0.1 * (in_front - in_front.log() - 1).mean(),
        "steady": 0.3 * (poisson_loss(log_density, agreed) - poisson_loss(agreed.log(), agreed)),
    }
