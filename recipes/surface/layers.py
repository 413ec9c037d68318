"""Building blocks of networks that give maps."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.training.layers import Residual, conv

_HEAD_WIDTH = 64


def _faint(width: int) -> Residual:
    """A block that starts by changing little, so that it can join a trained network."""
    block = conv(width, width)
    nn.init.constant_(block[1].weight, 0.1)
    return Residual(block)


def fold_batch_norms(network: nn.Module) -> None:
    """Into the convolutions before them, which is faster and holds for crops of any size."""
    for block in list(network.eval().modules()):
        if isinstance(block, nn.Sequential) and any(isinstance(x, nn.BatchNorm2d) for x in block):
            block[0], block[1] = nn.utils.fuse_conv_bn_eval(block[0], block[1]), nn.Identity()


def descend(blocks: nn.ModuleList, x: Tensor) -> list[Tensor]:
    """What each block gives, when they run in a row."""
    outputs = []
    for block in blocks:
        outputs.append(x := block(x))
    return outputs


class Decoder(nn.Module):
    """Up through `widths`, which run from fine to coarse, with `residuals` more blocks on each."""

    def __init__(self, widths: list[int], residuals: int = 0) -> None:
        super().__init__()
        pairs = list(pairwise(reversed(widths)))
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for coarse, fine in pairs)
        self.up = nn.ModuleList(conv(fine, fine) for _, fine in pairs)
        self.more = nn.ModuleList(
            nn.Sequential(*(_faint(fine) for _ in range(residuals))) for _, fine in pairs
        )

    def forward(self, skips: list[Tensor]) -> Tensor:
        x = skips[-1]
        levels = zip(self.narrow, self.up, self.more, skips[-2::-1], strict=True)
        for narrow, block, more, skip in levels:
            x = narrow(x)
            with torch.autocast(x.device.type, enabled=False):  # which would widen it
                x = functional.interpolate(x, scale_factor=2.0, mode="bilinear")
            x = more(block(skip + x))
        return x


class Transformer(nn.Module):
    """One block, on tokens (n, count, width)."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.norm1, self.norm2 = nn.LayerNorm(width, 1e-6), nn.LayerNorm(width, 1e-6)
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.fc1, self.fc2 = nn.Linear(width, hidden), nn.Linear(hidden, width)
        self.scale1, self.scale2 = (nn.Parameter(torch.ones(width)) for _ in range(2))

    def forward(self, x: Tensor) -> Tensor:
        heads = self.qkv(self.norm1(x)).unflatten(2, (3, -1, _HEAD_WIDTH)).permute(2, 0, 3, 1, 4)
        queries, keys, values = heads.unbind()
        if x.is_cuda:
            attended = functional.scaled_dot_product_attention(queries, keys, values)
        else:  # where this is twice as fast
            attended = (queries / _HEAD_WIDTH**0.5 @ keys.mT).softmax(-1) @ values
        x = x + self.scale1 * self.out(attended.transpose(1, 2).flatten(2))
        return x + self.scale2 * self.fc2(functional.gelu(self.fc1(self.norm2(x))))
