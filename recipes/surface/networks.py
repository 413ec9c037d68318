"""The surface network, which reads a head, and the lamp network, which lights it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.training.layers import autocast, conv, stage, zeroed
from recipes.mixer.ops import blur, grey, resize, soft_cosine, unit, wide_blur
from recipes.surface.layers import Decoder, descend

_CHANNELS = {"fine": 4 * 12, "shape": 5, "gates": 6, "floor": 1}


def on_face(images: Tensor) -> Tensor:
    """The mean from the brows to the lips."""
    middle = images.shape[2] // 2
    return images[..., middle - 34 : middle + 36, middle - 28 : middle + 28].mean((2, 3), True)


class Maps(NamedTuple):
    shine: Tensor  # on skin and lenses
    even: Tensor  # the photo in even light; one that has it stays as it is
    frontal: Tensor  # the photo without shine, under a soft lamp at the camera
    shape: Tensor  # normals, depth in units and openness to the sky, at half the size
    logits: Tensor  # of person, skin and lenses


class Surface(nn.Module):
    """From linear RGB and opacity, channels last, with white at 1, to `Maps`.

    The crop is 256 pixels over 6 units, or the middle of that.
    """

    def __init__(self, body: nn.Module) -> None:
        super().__init__()
        self.body, self.head = body, zeroed(nn.Conv2d(32, sum(_CHANNELS.values()), 1))

    def forward(self, crop: Tensor) -> Maps:
        colour, opacity = crop.permute(0, 3, 1, 2).split([3, 1], 1)
        colour = colour * opacity
        tone = on_face(colour) + 1e-6
        ratios = colour / grey(tone)  # in which dark skin looks like any other
        logs = (ratios + 0.03).log()
        redness = logs[:, :1] - logs[:, 2:]
        redness = 2 * (redness - on_face(redness)) * opacity
        clipping = 2 * colour[:, ::2].clamp(max=1) ** 3
        views = torch.cat(
            [logs + 0.5, redness, grey(ratios).clamp(max=6) - 1, clipping, opacity], 1
        )
        with autocast(self):
            features = self.body(views.contiguous(memory_format=torch.channels_last), ratios)
        # The head as a product, which puts the channels first without a slow copy.
        weight = self.head.weight.flatten(1).expand(len(crop), -1, -1)
        outputs = torch.baddbmm(self.head.bias[:, None], weight, features.float().flatten(2))
        outputs = outputs.unflatten(2, features.shape[2:])
        fine, shape, gates, floor = outputs.split([*_CHANNELS.values()], 1)
        dulling, frontal, change, logits = functional.pixel_shuffle(fine, 2).split(3, 1)

        # Gates let a share of the photo's own detail fade: the edge of a shadow, or a glint.
        smooth, gates = blur(logs, 5), resize(gates, crop.shape[1]).split(1, 1)
        finest, coarser = smooth - logs, wide_blur(logs[:, 1:2], 4) - smooth[:, 1:2]
        frontal = 2 * _tinted(frontal) + gates[1] * finest + gates[3] * coarser
        change = 0.5 * _tinted(change) + gates[4] * finest + gates[5] * coarser
        dulled = 0.5 * dulling[:, :1] + gates[0] * finest[:, 1:2] + gates[2] * coarser
        share = 1 - (-functional.softplus(-20 * dulled - 2) / 20).exp()
        red, blue = (1 + dulling[:, 1:].tanh()).split(1, 1)  # shine is white, unless shown not
        shine = share * colour[:, 1:2] * torch.cat([red, torch.ones_like(red), blue], 1)

        # Gains cannot lift black, so they also act on a floor of the face's own colour.
        floor = tone * (2 * resize(floor, crop.shape[1]) - 5.3).clamp(max=0).exp()
        gains = (g.clamp(max=8).exp() for g in (frontal + change, frontal))
        even, frontal = (colour * gain + floor * (gain - 1).relu() for gain in gains)

        slopes, facing, depth, openness = shape.split([2, 1, 1, 1], 1)
        shape = [unit(torch.cat([slopes, facing + 1], 1)), depth, 0.5 * openness + 0.8]
        return Maps(shine, even, frontal, torch.cat(shape, 1), 4 * logits)


def _tinted(outputs: Tensor) -> Tensor:
    common, red, blue = outputs.split(1, 1)
    return torch.cat([common + 0.3 * red, common, common + 0.3 * blue], 1)


class Lamp(nn.Module):
    """From `Surface`'s shape and masks at half size, and a lamp: its diffuse and specular light.

    A lamp is a direction and a softness in degrees. Cast shadows are included, and lamps add.
    """

    def __init__(self) -> None:
        super().__init__()
        stages = [stage(32, 48, 1), stage(48, 80, 2), stage(80, 112, 2)]
        self.down = nn.ModuleList([conv(16, 32, 2, kernel=4), *stages])
        self.decoder, self.head = Decoder([32, 48, 80, 112]), zeroed(nn.Conv2d(32, 4 * 3, 1))

    def forward(self, shape: Tensor, masks: Tensor, lamp: Tensor) -> Tensor:
        direction, radius = lamp[:, :3, None, None], lamp[:, 3:, None, None] * (torch.pi / 180)
        incidence = (shape[:, :3] * direction).sum(1, keepdim=True)
        along = ((incidence + shape[:, 2:3]) / (2.01 + 2 * direction[:, 2:]).sqrt()).clamp(0, 1)
        lobes = torch.cat([along**12, along**60], 1)
        everywhere = torch.cat([direction, 3 * radius], 1).expand(-1, -1, *shape.shape[2:])
        views = [shape, masks, incidence, lobes, everywhere, soft_cosine(incidence, radius + 0.1)]
        views = torch.cat(views, 1) * (0.25 + 0.75 * masks[:, :1])
        with autocast(self):
            x = self.decoder(
                descend(self.down, views.contiguous(memory_format=torch.channels_last))
            )
        seen, shift, specular = functional.pixel_shuffle(self.head(x.float()), 2).split(1, 1)
        cosine = functional.softplus(12 * incidence + 6 * shift) / 12
        specular = (2 * specular - 4.5 + 2 * lobes[:, :1]).clamp(max=2).exp()
        return torch.cat([1.15 * cosine * (4 * seen + 1).sigmoid(), specular], 1)
