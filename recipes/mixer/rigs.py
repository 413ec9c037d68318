"""Random lamps, and the colours in which they are mixed."""

import math

import torch
from torch import Tensor

from recipes.mixer.dice import DEVICE, Dice
from recipes.mixer.ops import warm

LAMPS = 4  # in a scene. Its layers are these, a lamp at the camera, and skies of 1, x, y and z
FRONT, SKY = LAMPS, LAMPS + 1
_APART = math.cos(math.radians(30))


def random_lamps(n: int, count: int) -> Tensor:
    """Rows of direction and softness in degrees, distributed as those of the rendered heads."""
    kind, u, v, hard, soft = torch.rand(5, n, count, device=DEVICE)
    a, b = torch.randn(2, n, count, device=DEVICE)
    is_flash = kind < 0.05
    azimuth = torch.where(is_flash, 5 * a, 42 * a).deg2rad()
    elevation = torch.where(is_flash, 4 + 5 * b, 20 + 22 * b).deg2rad()
    level = elevation.cos()
    usual = torch.stack([azimuth.sin() * level, elevation.sin(), azimuth.cos() * level], -1)
    furthest_back = torch.where(kind < 0.6, -0.55, -0.1)
    z, turn = furthest_back + (1 - furthest_back) * u, 2 * math.pi * v
    ring = (1 - z * z).sqrt()
    anywhere = torch.stack([ring * turn.cos(), ring * turn.sin(), z], -1)
    softness = torch.where(hard < 0.5, 0.3 + 3.7 * soft, 4 + 41 * soft**1.4)
    directions = torch.where(kind[..., None] < 0.35, usual, anywhere)
    return torch.cat([directions, softness[..., None]], -1)


def choose_lamps(lamps: Tensor, hard: Tensor) -> Tensor:
    """The indices of LAMPS in each row that lie apart; the hard ones first where `hard` is 1."""
    order = torch.rand_like(lamps[..., 0]) + hard.view(-1, 1) * lamps[..., 3] / 25
    close = (lamps[..., :3] @ lamps[..., :3].mT > _APART).float()
    close = close + 100 * torch.eye(lamps.shape[1], device=DEVICE)
    rows, chosen = torch.arange(len(lamps), device=DEVICE), []
    for _ in range(LAMPS):
        chosen.append(order.argmin(1))
        order = order + 10 * close[rows, chosen[-1]]
    return torch.stack(chosen, 1)


def random_weights(dice: Dice, studio: Tensor, chances: list[tuple[float, float]]) -> Tensor:
    """The colour of each layer, (n, layers, 3). A studio has little ambient light.

    `chances` are those that each lamp is on, elsewhere and in a studio.
    """
    draw = dice.uniform()
    on = torch.cat([draw < a + (b - a) * studio for a, b in chances], 1).float()
    least = 0.12 + 0.28 * studio
    strengths = on * (least + (1 - least) * dice.uniform(channels=LAMPS))
    ambient = torch.where(studio > 0, 0.3 * dice.uniform() ** 3, 0.75 * dice.uniform() ** 1.3)
    ambient = torch.where(on[:, :1] > 0, ambient + 0.002, 1)
    strengths = (1 - ambient) * strengths / (strengths.sum(1, keepdim=True) + 1e-9)
    spread = torch.where(dice.chance(0.08) > 0, 0.45, 0.22 * dice.uniform() ** 1.5)
    lamps = [strength * dice.tint(spread) for strength in strengths.split(1, 1)]
    sun = warm(dice.chance(0.2) * dice.uniform(0.05, 0.3)).exp()  # warmer than the sky
    lamps[0], sky = lamps[0] * sun**0.6, ambient * dice.tint(spread) / sun**0.7
    slopes = [dice.normal(*s).clamp(-0.5, 0.5) for s in ((0, 0.1), (0.15, 0.18), (0.1, 0.18))]
    return torch.stack([*lamps, 0 * sky, sky, *(sky * slope for slope in slopes)], 1)[..., 0, 0]


def frontal_weights(like: Tensor, share: float) -> Tensor:
    """That share of white light from the camera, and the rest from all around."""
    layer = torch.arange(like.shape[1], device=DEVICE)[:, None]
    return (share * (layer == FRONT) + (1 - share) * (layer == SKY)).expand_as(like)
