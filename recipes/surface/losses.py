"""How far the surface and the lamp network are from the right answers."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.fit import Losses
from recipes.mixer.ops import shrink, wide_blur
from recipes.surface.batches import Batch
from recipes.surface.networks import FACE


def _huber(miss: Tensor, beta: float) -> Tensor:
    return functional.smooth_l1_loss(miss, torch.zeros_like(miss), reduction="none", beta=beta)


def _edges(miss: Tensor, weights: Tensor) -> Tensor:
    """The error's own edges, which show as seams."""
    down, across = miss.diff(dim=2).abs(), miss.diff(dim=3).abs()
    return (down * weights[:, :, 1:]).mean() + (across * weights[..., 1:]).mean()


def losses(batch: Batch, surface: nn.Module, lamp: nn.Module | None = None) -> Losses:
    crop = torch.cat([batch.photo, batch.opacity], 1).permute(0, 2, 3, 1)
    floor, gains, shape, logits = surface(crop)
    person, skin, lens = batch.masks.split(1, 1)
    face = torch.maximum(torch.maximum(skin, lens), wide_blur(skin, 8) * person)
    terms = _light(batch, floor, gains, 0.25 + 0.25 * person + face + lens)
    solid = shrink(batch.opacity * (0.3 * person + 0.9 * face), 2) * (shrink(person, 2) > 0.6)
    solid, miss = solid * batch.trust[:, 1:], shape - batch.shape
    terms["normals"] = 30 * (solid * miss[:, :3].abs()).mean() + 15 * _edges(miss[:, :3], solid)
    terms["depth"] = 5 * (solid * miss[:, 3:].abs()).mean() + 15 * _edges(miss[:, 3:4], solid)
    terms["masks"] = 12 * functional.binary_cross_entropy_with_logits(
        logits, batch.masks.clamp(0, 1), batch.known * batch.opacity
    )
    if lamp is not None:
        n = len(batch.lamp)
        lit = lamp(shape[:n].detach(), shrink(logits[:n].detach().sigmoid(), 2), batch.lamp)
        weights = shrink((0.3 * person + skin)[:n] * batch.opacity[:n], 2)
        miss = (lit + 0.004).sqrt() - (batch.lit + 0.004).sqrt()
        diffuse, specular = (_huber(miss, 0.08) * weights).mean((0, 2, 3))
        terms["lamp"] = 10 * diffuse + 30 * specular + 3 * _edges(miss, weights)
    return terms


def _light(batch: Batch, floor: Tensor, gains: Tensor, weights: Tensor) -> Losses:
    """Roots weigh errors much as the eye does. The face's own level is their unit."""
    weights = weights * batch.opacity * batch.trust[:, :1]
    level = batch.targets[:, 3:6][FACE].mean((1, 2, 3), keepdim=True) + floor + 1e-4
    roots = ((batch.photo + floor) / level).sqrt().repeat(1, 3, 1, 1)
    miss = roots * (gains / 2).clamp(max=4).exp() - ((batch.targets + floor) / level).sqrt()
    costs, green = _huber(miss, 0.01) * weights, miss[:, 1::3]
    scales = (1, 1), (2, 0.7), (4, 0.5)
    seams = sum(share * _edges(shrink(green, k), shrink(weights, k)) for k, share in scales)
    return {
        "matte": 80 * costs[:, :3].mean(),
        "even": 45 * costs[:, 3:].mean(),
        "hue": 30 * ((miss[:, 0::3] - miss[:, 2::3]).abs() * weights).mean(),
        "seams": 40 * seams,
    }
