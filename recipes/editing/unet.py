"""The network that turns a portrait crop into maps of the same size."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.io.colour import LUMINANCE
from facelight.training.layers import PositionalEmbedding, Residual, autocast, conv, dense

_WIDTHS = (16, 32, 56, 88)  # at a half, a quarter, an eighth and a sixteenth of the size


def face_level(crop: Tensor, luminance: Tensor) -> Tensor:
    """The mean luminance from brow to mouth, shape (n, 1, 1, 1)."""
    face = crop[:, 40:96, 44:84]
    grey = (face[..., :3] * luminance.flatten()).sum(3, keepdim=True) * face[..., 3:]
    return grey.mean((1, 2), keepdim=True) + 1e-6


class UNet(nn.Module):
    luminance: Tensor

    def __init__(self, maps: int) -> None:
        super().__init__()
        a, b, c, d = _WIDTHS
        self.down = nn.ModuleList(
            [
                conv(7, a, 2, kernel=4),
                nn.Sequential(conv(a, b, 2), Residual(conv(b, b))),
                nn.Sequential(conv(b, c, 2), PositionalEmbedding(c, 16), Residual(conv(c, c))),
                nn.Sequential(conv(c, d, 2), Residual(conv(d, d))),
            ]
        )
        # What holds for the whole face: its lights, its pose and the colour of its skin.
        self.whole = nn.Sequential(conv(d, 48, 2), nn.Flatten(), dense(48 * 16, 128), dense(128, d))
        self.middle = Residual(conv(d, d))
        self.narrow = nn.ModuleList(nn.Conv2d(i, o, 1) for i, o in ((d, c), (c, b), (b, a)))
        self.up = nn.ModuleList(conv(width, width) for width in (c, b, a))
        self.head = nn.Conv2d(a, 4 * maps, 3, padding=1)
        nn.init.zeros_(self.head.weight)
        self.register_buffer("luminance", torch.from_numpy(LUMINANCE).view(1, 3, 1, 1))

    def forward(self, crop: Tensor) -> Tensor:
        """From RGBA crops in which white is 1, channels last, to maps with channels first."""
        colour, opacity = crop.permute(0, 3, 1, 2).split([3, 1], dim=1)
        colour = colour * opacity
        grey = functional.conv2d(colour, self.luminance)
        # As ratios, dark skin and low exposure look like any other face. Clipping is absolute.
        level = face_level(crop, self.luminance)
        logs = torch.log(colour / level + 0.03)
        redness = logs[:, :1] - logs[:, 2:]
        redness = redness - redness[..., 40:96, 44:84].mean((2, 3), keepdim=True)
        ratio, clipping = (grey / level).clamp(max=6) - 1, colour[:, :1].clamp(max=1) ** 3
        views = [logs + 0.5, 2 * redness * opacity, ratio, 2 * clipping, opacity]
        stacked = torch.cat(views, dim=1).contiguous(memory_format=torch.channels_last)
        with autocast(self):
            return self._maps(stacked).float()

    def _maps(self, x: Tensor) -> Tensor:
        skips = []
        for block in self.down:
            skips.append(x := block(x))
        x = self.middle(x + self.whole(x)[..., None, None])
        for narrow, block, skip in zip(self.narrow, self.up, skips[-2::-1], strict=True):
            x = block(skip + functional.interpolate(narrow(x), scale_factor=2.0, mode="bilinear"))
        return functional.pixel_shuffle(self.head(x), 2)
