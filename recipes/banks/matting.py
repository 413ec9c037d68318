"""Moves the soft outline of a teacher's mask onto the photo's own edge."""

import torch
from torch import Tensor

from recipes.mixer.ops import blur, smoothstep

_REACH = 9  # pixels


def snapped(pixels: Tensor, person: Tensor, opacity: Tensor) -> Tensor:
    """Each pixel's place between the colours on either side, where those are plain and apart."""

    def nearby(is_sure: Tensor) -> tuple[Tensor, Tensor]:
        weights = (blur(is_sure.float()) > 0.99) * opacity
        moments = torch.cat([pixels, pixels.square().sum(1, keepdim=True), weights**0], 1)
        sums = blur(blur(moments * weights, _REACH), _REACH)
        mean, square, _ = (sums / (sums[:, 4:] + 1e-6)).split([3, 1, 1], 1)
        return mean, (square - mean.square().sum(1, keepdim=True)).abs() + (sums[:, 4:] < 1e-3)

    (front, front_variance), (back, back_variance) = nearby(person > 0.9), nearby(person < 0.1)
    contrast = (front - back).square().sum(1, keepdim=True)
    alpha = ((pixels - back) * (front - back)).sum(1, keepdim=True) / (contrast + 1e-6)
    trust = contrast / (contrast + front_variance + 4 * back_variance + 0.003)
    is_unsure = (blur(person, 5) - 0.5).abs() < 0.47
    return torch.lerp(person, smoothstep(0, 0.8, alpha), smoothstep(0.4, 0.8, trust) * is_unsure)
