"""The building blocks of all networks."""

from contextlib import AbstractContextManager, nullcontext

import torch
from torch import Tensor, nn

HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


def autocast(network: nn.Module) -> AbstractContextManager[object]:
    """Trains in bfloat16 on the processors where that is faster."""
    device = next(network.parameters()).device.type
    is_faster = network.training and (HAS_BFLOAT16 or device == "cuda")
    return torch.autocast(device, torch.bfloat16) if is_faster else nullcontext()


def conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def dense(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, outputs, bias=False), nn.BatchNorm1d(outputs), nn.ReLU())


def stage(inputs: int, outputs: int, residuals: int) -> nn.Sequential:
    """To half the size."""
    blocks = (Residual(conv(outputs, outputs)) for _ in range(residuals))
    return nn.Sequential(conv(inputs, outputs, 2), *blocks)


def zeroed(layer: nn.Conv2d | nn.Linear) -> nn.Module:
    for weight in layer.parameters():
        nn.init.zeros_(weight)
    return layer


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        change: Tensor = super().forward(x)  # type: ignore[no-untyped-call]
        return x + change


class PositionalEmbedding(nn.Module):
    """Tells the convolutions where on the face they are."""

    def __init__(self, channels: int, size: int) -> None:
        super().__init__()
        self.offsets = nn.Parameter(torch.zeros(size * size * channels))
        self.shape = (1, size, size, channels)

    def forward(self, features: Tensor) -> Tensor:
        return features + 4 * self.offsets.view(self.shape).permute(0, 3, 1, 2).to(features.dtype)
