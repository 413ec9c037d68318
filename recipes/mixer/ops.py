"""Small image operations."""

import torch
from torch import Tensor
from torch.nn import functional


def grey(x: Tensor) -> Tensor:
    return 0.2126 * x[:, :1] + 0.7152 * x[:, 1:2] + 0.0722 * x[:, 2:3]


def smoothstep(low: Tensor | float, high: Tensor | float, x: Tensor) -> Tensor:
    t = ((x - low) / (high - low)).clamp(0, 1)
    return t * t * (3 - 2 * t)


def unit(x: Tensor) -> Tensor:
    return x * ((x * x).sum(1, keepdim=True) + 1e-12).rsqrt()


def mean(x: Tensor, weights: Tensor) -> Tensor:
    """Of each channel of each image."""
    return (x * weights).sum((2, 3), keepdim=True) / (weights.sum((2, 3), keepdim=True) + 1e-9)


def blur(x: Tensor, side: int = 3) -> Tensor:
    """A box filter. On a CPU, sums of slices are several times as fast as pooling."""
    padded = functional.pad(x, [side // 2] * 4, "replicate")
    if x.is_cuda:
        return functional.avg_pool2d(padded, side, 1)
    height, width = x.shape[2:]
    rows = sum(padded[..., k : k + height, :] for k in range(side))
    return sum(rows[..., k : k + width] for k in range(side)) / side**2


def shrink(x: Tensor, factor: int) -> Tensor:
    return functional.avg_pool2d(x, factor) if factor > 1 else x


def resize(x: Tensor, size: int) -> Tensor:
    return functional.interpolate(x, (size, size), mode="bilinear")


def wide_blur(x: Tensor, factor: int) -> Tensor:
    return resize(blur(shrink(x, factor)), x.shape[2])


def power(x: Tensor, exponent: Tensor | float) -> Tensor:
    """On a CPU, this is three times as fast as `**`."""
    return (exponent * x.clamp(min=1e-9).log()).exp()


def encode(x: Tensor) -> Tensor:
    """From linear light to sRGB."""
    x = x.clamp(0, 1)
    return torch.where(x <= 0.0031308, 12.92 * x, 1.055 * power(x, 1 / 2.4) - 0.055)


def decode(x: Tensor) -> Tensor:
    return torch.where(x <= 0.04045, x / 12.92, power((x + 0.055) / 1.055, 2.4))


def soft_cosine(cosine: Tensor, radius: Tensor) -> Tensor:
    """Lambert's law for a lamp of that angular radius, which sets gradually."""
    edge = (0.85 * radius.tan()).clamp(min=1e-3)
    return torch.where(cosine > edge, cosine, (cosine + edge).clamp(min=0) ** 2 / (4 * edge))


def warm(amount: Tensor) -> Tensor:
    """The logarithm of a colour between cool (negative) and warm."""
    return torch.cat([amount, 0 * amount, -1.3 * amount], 1)
