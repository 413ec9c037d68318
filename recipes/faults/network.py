"""The fault network: a small U-Net whose deepest map also sees the whole crop."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.maps.faults import SIZE, SPAN, FaultMaps
from facelight.training.layers import PositionalEmbedding, autocast, conv, stage, zeroed
from recipes.mixer.ops import blur, grey, resize, shrink
from recipes.surface.layers import Decoder, descend

SHARES = len(FaultMaps._fields) - 2  # the maps that run from 0 to 1
_WIDTHS = 32, 56, 96
_FACE = slice(round(SIZE * (0.5 - 0.8 / SPAN)), round(SIZE * (0.5 + 0.8 / SPAN)))


class FaultNetwork(nn.Module):
    """From crops in linear RGB and opacity to `FaultMaps` at half the size; logits in training."""

    def __init__(self) -> None:
        super().__init__()
        fine, middle, coarse = _WIDTHS
        first = nn.Sequential(
            conv(10, 16, 2, kernel=2), stage(16, fine, 1), PositionalEmbedding(fine, SIZE // 4)
        )
        self.down = nn.ModuleList([first, stage(fine, middle, 1), stage(middle, coarse, 2)])
        self.context = nn.Sequential(nn.Linear(2 * coarse, coarse), nn.ReLU())
        self.mix, self.decoder = conv(coarse, coarse), Decoder([*_WIDTHS], 1)
        self.head = zeroed(nn.Conv2d(fine, 4 * len(FaultMaps._fields), 1))

    def forward(self, crop: Tensor) -> Tensor:
        colour, opacity = crop.permute(0, 3, 1, 2).split([3, 1], 1)
        colour = colour * opacity
        face = colour[..., _FACE, _FACE]
        tone = face.mean((2, 3), keepdim=True)
        logs = (colour / (tone + 0.02 * grey(tone) + 1e-7) + 0.03).log()  # blind to complexion
        hues = 3 * (logs[:, ::2] - logs[:, 1:2])
        green = colour[:, 1:2].clamp(max=1)
        # Shadows are steps in log light: near each pixel, and against the brightest around it.
        own = logs[:, 1:2]
        fine = (6 * (own - blur(own))).tanh()
        brightest = resize(functional.max_pool2d(shrink(own, 4), 3, 1, 1), SIZE)
        steps = 2 * fine, 3 * (1.5 * (brightest - own)).tanh()
        views = torch.cat([logs, hues, 2 * green.sqrt(), green**8, opacity, *steps], 1)
        with autocast(self):
            *skips, deep = descend(self.down, views.contiguous(memory_format=torch.channels_last))
            whole = self.context(torch.cat([deep.mean((2, 3)), deep.amax((2, 3)) / 4], 1))
            features = self.decoder([*skips, deep + self.mix(deep + whole[..., None, None])])
        shares, hues = functional.pixel_shuffle(self.head(features.float()), 2).split(SHARES, 1)
        logits = 2 * shares - 3
        return torch.cat([logits if self.training else logits.sigmoid(), 0.2 * hues], 1)
