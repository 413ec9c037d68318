"""How far the surface and the lamp network are from the right answers."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipes.fit import Losses
from recipes.mixer.ops import grey, mean, shrink, smoothstep, wide_blur
from recipes.surface.batches import Batch
from recipes.surface.networks import Maps, on_face

_DARK = 0.006  # of the face's light: added before a root is taken
_BOLDNESS = 1.6  # how much more it costs to leave shine than to take too much
_FORGIVEN = 0.8  # the share of an error in the face's overall colour that is scored apart


def _huber(miss: Tensor, beta: float) -> Tensor:
    return functional.smooth_l1_loss(miss, torch.zeros_like(miss), reduction="none", beta=beta)


def _edges(miss: Tensor, weights: Tensor) -> Tensor:
    """The error's own edges, which show as seams."""
    down, across = miss.diff(dim=2).abs(), miss.diff(dim=3).abs()
    return (down * weights[:, :, 1:]).mean() + (across * weights[..., 1:]).mean()


def _seams(miss: Tensor, weights: Tensor) -> Tensor:
    scales = (1, 1), (2, 0.7), (4, 0.5), (8, 0.3)
    return sum(share * _edges(shrink(miss, k), shrink(weights, k)) for k, share in scales)


def _contrast(ours: Tensor, truth: Tensor, weights: Tensor) -> Tensor:
    """The error in how much detail each area has. Where detail is uncertain, the other losses
    would rather have none, and faces would turn to wax.
    """

    def detail(image: Tensor, factor: int) -> Tensor:
        image = shrink(image, factor)
        # Over two pixels, or a chequerboard would pass for detail.
        down = image[:, :, 2:, 1:-1] - image[:, :, :-2, 1:-1]
        across = image[:, :, 1:-1, 2:] - image[:, :, 1:-1, :-2]
        return functional.avg_pool2d(down.abs() + across.abs(), 4, ceil_mode=True)

    return sum(
        (share * (detail(ours, k) - detail(truth, k)).abs() * shrink(weights, 4 * k)).mean()
        for k, share in ((1, 1), (2, 0.7), (4, 0.5))
    )


def losses(batch: Batch, surface: nn.Module, lamp: nn.Module | None = None) -> Losses:
    maps = surface(torch.cat([batch.photo, batch.opacity], 1).permute(0, 2, 3, 1))
    person, skin, lens = batch.masks.split(1, 1)
    face = torch.maximum(torch.maximum(skin, lens), wide_blur(skin, 8) * person)
    weights = (0.15 + 0.35 * person + face + lens) * batch.opacity
    terms = _shine(batch, maps, weights) | _light(batch, maps, weights)
    solid = shrink(batch.opacity * (0.3 * person + 0.9 * face), 2) * (shrink(person, 2) > 0.6)
    solid, miss = solid * batch.trust[:, 1:2], maps.shape - batch.shape
    terms["normals"] = 22 * (solid * miss[:, :3].abs()).mean() + 12 * _edges(miss[:, :3], solid)
    terms["depth"] = 4 * (solid * miss[:, 3:].abs()).mean() + 12 * _edges(miss[:, 3:4], solid)
    terms["masks"] = 12 * functional.binary_cross_entropy_with_logits(
        maps.logits, batch.masks.clamp(0, 1), batch.known * batch.opacity
    )
    if lamp is not None:
        n = len(batch.lamp)
        masks = shrink(maps.logits[:n].detach().sigmoid(), 2)
        lit = lamp(maps.shape[:n].detach(), masks, batch.lamp)
        weights = shrink((0.3 * person + skin)[:n] * batch.opacity[:n], 2)
        ours, truth = (lit + 0.004).sqrt(), (batch.lit + 0.004).sqrt()
        miss = ours - truth
        diffuse, specular = (_huber(miss, 0.08) * weights).mean((0, 2, 3))
        terms["lamp"] = 10 * diffuse + 30 * specular + 3 * _edges(miss, weights)
        terms["lamp"] = terms["lamp"] + 2 * _contrast(ours, truth, weights)
    return terms


def _roots(light: Tensor, level: Tensor) -> Tensor:
    """They weigh errors much as the eye does."""
    return (functional.leaky_relu(light / level, 0.002) + _DARK).clamp(min=1e-4).sqrt()


def _shine(batch: Batch, maps: Maps, weights: Tensor) -> Losses:
    """Shine is rare, so but for `_BOLDNESS` the safest answer would nearly always be none."""
    level, matte = grey(on_face(batch.photo)) + 1e-4, batch.targets[:, :3]
    miss = _roots(batch.photo - maps.shine, level) - _roots(matte, level)
    # A real photo may have more shine than the teacher saw.
    lopsided = torch.where(miss > 0, _BOLDNESS, batch.trust[:, 2:]) * miss
    return {"shine": 200 * (_huber(lopsided, 0.08) * weights).mean() + 12 * _seams(miss, weights)}


def _light(batch: Batch, maps: Maps, weights: Tensor) -> Losses:
    person, skin, _ = batch.masks.split(1, 1)
    level, trust = grey(on_face(batch.targets[:, 3:6])) + 1e-4, batch.trust[:, :1]
    ours = _roots(torch.cat([maps.even, maps.frontal], 1), level)
    truth, weights = _roots(batch.targets[:, 3:], level), weights * trust
    # How bright the face should be is uncertain, and would drown the errors in its pattern.
    overall = mean(ours, skin * weights + 1e-4) / mean(truth, skin * weights + 1e-4)
    truth = truth * (1 + _FORGIVEN * person * (overall.detach().clamp(0.6, 1.6) - 1))
    miss = ours - truth
    # Lifting what should stay dark, such as hair, lashes and nostrils, shows as fog.
    our_grey, true_grey = (x.unflatten(1, (2, 3)).mean(2) for x in (ours, truth))
    fog = (our_grey - true_grey).relu() * smoothstep(0.75, 0.3, true_grey)
    return {
        "even": 45 * (_huber(miss, 0.02) * weights).mean(),
        "fog": 70 * (fog * weights).mean(),
        "contrast": 27 * _contrast(our_grey, true_grey, weights),
        "level": 8 * (_huber(overall.log(), 0.01) * (skin * weights).mean((2, 3), True)).mean(),
        "hue": 30 * ((miss[:, 0::3] - miss[:, 2::3]).abs() * weights).mean(),
        "seams": 28 * _seams(our_grey - true_grey, weights),
    }
