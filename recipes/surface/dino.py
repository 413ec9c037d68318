"""The surface network's body, on DINOv2, whose features are alike for rendered and real heads."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.training.layers import Residual, conv
from recipes.mixer.ops import encode, resize
from recipes.surface.layers import Decoder, Transformer, descend

_WIDTH, _GRID, _PATCH = 384, 16, 14
_TAPPED = 3  # every third block's features are used, and the first three do not learn


class Dino(nn.Module):
    """The first blocks of DINOv2-small (Oquab et al. 2023), with a patch for every 16 pixels."""

    def __init__(self, blocks: int) -> None:
        super().__init__()
        self.patches = nn.Conv2d(3, _WIDTH, _PATCH, _PATCH)
        self.first = nn.Parameter(torch.zeros(1, 1, _WIDTH))
        self.places = nn.Parameter(torch.zeros(1, _GRID**2, _WIDTH))
        self.blocks = nn.ModuleList(Transformer(_WIDTH, 4 * _WIDTH) for _ in range(blocks))

    def forward(self, pixels: Tensor) -> Tensor:
        grid = pixels.shape[2] // 16
        middle = slice((_GRID - grid) // 2, (_GRID + grid) // 2)
        places = self.places.unflatten(1, (_GRID, _GRID))[:, middle, middle].flatten(1, 2)
        x = self.patches((resize(pixels, grid * _PATCH) - 0.45) / 0.226)
        x = torch.cat([self.first.expand(len(x), 1, -1), x.flatten(2).mT + places], 1)
        taps = descend(self.blocks, x)[_TAPPED - 1 :: _TAPPED]
        features = torch.cat([functional.layer_norm(tap[:, 1:], (_WIDTH,)) for tap in taps], 2)
        return features.unflatten(1, (grid, grid)).permute(0, 3, 1, 2)


class DinoBody(nn.Module):
    """A U-Net whose smallest map comes from DINOv2. The teacher has all 12 of its blocks."""

    def __init__(self, blocks: int = 12, residuals: int = 0) -> None:
        super().__init__()
        self.pretrained = Dino(blocks).requires_grad_(False)
        self.pretrained.blocks[_TAPPED:].requires_grad_(True)
        self.down = nn.ModuleList([conv(8, 32, 2, kernel=4), conv(32, 64, 2), conv(64, 128, 2)])
        narrow = conv(blocks // _TAPPED * _WIDTH, 256, kernel=1)
        self.deep = nn.Sequential(narrow, Residual(conv(256, 256)))
        self.decoder = Decoder([32, 64, 128, 256], residuals)

    def forward(self, views: Tensor, ratios: Tensor) -> Tensor:
        deep = self.deep(self.pretrained(encode(ratios / (ratios + 2.2))))
        return self.decoder([*descend(self.down, views), deep])
