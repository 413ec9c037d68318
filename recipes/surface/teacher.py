"""The teacher: a surface network on DINOv2, whose features are alike for rendered and real heads.

It labels the real photos, and does not ship.
"""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.training.layers import Residual, conv
from recipes.mixer.ops import encode, resize
from recipes.surface.layers import Decoder, Transformer, descend
from recipes.surface.networks import Surface

_WIDTH, _BLOCKS, _GRID, _PATCH = 384, 12, 16, 14


class Dino(nn.Module):
    """DINOv2-small (Oquab et al. 2023) at 224 pixels: the features of every third block."""

    def __init__(self) -> None:
        super().__init__()
        self.patches = nn.Conv2d(3, _WIDTH, _PATCH, _PATCH)
        self.first = nn.Parameter(torch.zeros(1, 1, _WIDTH))
        self.places = nn.Parameter(torch.zeros(1, _GRID**2, _WIDTH))
        self.blocks = nn.ModuleList(Transformer(_WIDTH, 4 * _WIDTH) for _ in range(_BLOCKS))

    def forward(self, pixels: Tensor) -> Tensor:
        x = self.patches((resize(pixels, _GRID * _PATCH) - 0.45) / 0.226)
        x = torch.cat([self.first.expand(len(x), 1, -1), x.flatten(2).mT + self.places], 1)
        taps = [functional.layer_norm(y[:, 1:], (_WIDTH,)) for y in descend(self.blocks, x)[2::3]]
        return torch.cat(taps, 2).unflatten(1, (_GRID, _GRID)).permute(0, 3, 1, 2)


class Teacher(nn.Module):
    """A body for `Surface`. DINOv2's first three blocks do not learn."""

    def __init__(self) -> None:
        super().__init__()
        self.pretrained = Dino().requires_grad_(False)
        self.pretrained.blocks[3:].requires_grad_(True)
        self.down = nn.ModuleList([conv(8, 32, 2, kernel=4), conv(32, 64, 2), conv(64, 128, 2)])
        self.deep = nn.Sequential(conv(4 * _WIDTH, 256, kernel=1), Residual(conv(256, 256)))
        self.decoder = Decoder([32, 64, 128, 256])

    def forward(self, views: Tensor, ratios: Tensor) -> Tensor:
        deep = self.deep(self.pretrained(encode(ratios / (ratios + 2.2))))
        return self.decoder([*descend(self.down, views), deep])


def load(path: Path) -> Surface:
    """From a file in which each large weight is a pair: 8-bit values, and their scales."""
    state = {}
    for key, weight in torch.load(path).items():
        name = key if key.startswith(("head", "body")) else f"body.{key}"
        state[name.replace("dino", "pretrained")] = (
            weight[0] * weight[1] if isinstance(weight, tuple) else weight
        )
    network = Surface(Teacher())
    network.load_state_dict(state)
    return network


def save(network: Surface, path: Path) -> None:
    def packed(weight: Tensor) -> Tensor | tuple[Tensor, Tensor]:
        if weight.numel() < 50000 or len(weight) == 1:
            return weight.clone()
        scale = weight.abs().amax(tuple(range(1, weight.ndim)), keepdim=True) / 127 + 1e-12
        return (weight / scale).round().char().contiguous(), scale

    torch.save({key: packed(weight.cpu()) for key, weight in network.state_dict().items()}, path)
