"""The network, which pools what each place tells by how sure it is (Hu, Wang and Lin 2017)."""

import torch
from torch import Tensor, nn

from facelight.lights.balance import CROP_SIZE, CROP_SPAN, TO_AXES
from facelight.training.layers import PositionalEmbedding, Residual, conv, dense, zeroed

_USUAL_SKIN = -1.3, 0.45, -0.12
_USUAL_DOUBT = 0.3, 0.1, 0.04
_POOLS, _WIDTH = 4, 64


class BalanceNetwork(nn.Module):
    """From crops in linear RGB and opacity to the fields of a `Balance`."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(8, 24, 2, kernel=2),
            conv(24, 32, 2),
            PositionalEmbedding(32, CROP_SIZE // 4),
            conv(32, 48, 2),
            Residual(conv(48, 48)),
            conv(48, _WIDTH, kernel=1),
        )
        self.head_of_pools = zeroed(nn.Conv2d(_WIDTH, _POOLS, 1))
        self.neck = nn.Sequential(nn.Dropout(0.1), dense(_POOLS * _WIDTH, 96))
        self.head = zeroed(nn.Linear(96, 6))
        steps = (torch.arange(CROP_SIZE) - (CROP_SIZE - 1) / 2) * CROP_SPAN / CROP_SIZE
        face = torch.hypot(steps / 0.75, steps[:, None]) < 1
        self.register_buffer("face", face.float(), persistent=False)
        self.register_buffer("to_axes", torch.tensor(TO_AXES).T, persistent=False)

    def forward(self, crop: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        colour, opacity = crop.permute(0, 3, 1, 2).split([3, 1], 1)
        colour = colour * opacity
        weights = self.face * colour[:, 1:2].sqrt() + 1e-12  # lit skin counts for more
        skin = (colour * weights).sum((2, 3), keepdim=True) / weights.sum((2, 3), keepdim=True)
        logs = (colour / (skin + 1e-9) + 0.04).log()
        hues = 3 * (logs[:, ::2] - logs[:, 1:2])
        brightest = colour.amax(1, keepdim=True)
        clipped = (50 * brightest - 48.5).clamp(0, 1)
        views = torch.cat([logs, hues, logs[:, 1:2].relu() * 2, clipped, opacity], 1)
        features = self.body(views.contiguous(memory_format=torch.channels_last))
        pools = self.head_of_pools(features).flatten(2).softmax(2)
        pooled = (pools @ features.flatten(2).mT).flatten(1)
        tone, doubt = self.head(self.neck(pooled)).split(3, 1)
        scale, skin = torch.tensor(_USUAL_DOUBT), (skin.flatten(1) + 1e-9).log() @ self.to_axes
        return torch.tensor(_USUAL_SKIN) + 2 * scale * tone - skin, scale * doubt.exp(), skin
