"""The surface network, which reads a head, and the lamp network, which lights it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.maps.head import FLOOR
from facelight.training.layers import autocast, conv
from recipes.mixer.ops import blur, grey, resize, soft_cosine, unit
from recipes.surface.layers import Decoder, descend, stage, zeroed

FACE = (..., slice(94, 164), slice(100, 156))  # from the brows to the lips


class Surface(nn.Module):
    """From linear RGB and opacity, channels last, with white at 1: a floor, gains, shape, masks.

    Light becomes (light + floor) · exp(gains) - floor. Three RGB gains lead to the matte photo, to
    even light, and to matte frontal light. Shape is normals, depth in units and openness to the
    sky, at half the size. Masks are the logits of person, skin and lenses.
    """

    def __init__(self, body: nn.Module) -> None:
        super().__init__()
        self.body, self.head = body, zeroed(nn.Conv2d(32, 4 * 12 + 5 + 2, 1))

    def forward(self, crop: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        colour, opacity = crop.permute(0, 3, 1, 2).split([3, 1], 1)
        colour = colour * opacity
        level = grey(colour[FACE]).mean((2, 3), keepdim=True) + 1e-6
        ratios = colour / level  # in which dark skin looks like any other
        logs = (ratios + 0.03).log()
        redness = logs[:, :1] - logs[:, 2:]
        redness = 2 * (redness - redness[FACE].mean((2, 3), keepdim=True)) * opacity
        clipping = 2 * colour[:, ::2].clamp(max=1) ** 3
        views = torch.cat(
            [logs + 0.5, redness, grey(ratios).clamp(max=6) - 1, clipping, opacity], 1
        )
        with autocast(self):
            features = self.body(views.contiguous(memory_format=torch.channels_last), ratios)
        fine, shape, fading = self.head(features.float()).split([48, 5, 2], 1)
        gains, masks = functional.pixel_shuffle(fine, 2).split([9, 3], 1)
        common, red, blue = gains.unflatten(1, (3, 3)).unbind(2)
        colours = torch.stack([common + 0.3 * red, common, common + 0.3 * blue], 2)
        matte, frontal, change = colours.unbind(1)
        # A share of the photo's own finest detail fades: the edge of a shadow, or a glint.
        detail, fading = blur(logs, 5) - logs, resize(fading, crop.shape[1])
        matte = 0.5 * matte + fading[:, :1] * detail
        frontal = 2 * frontal + fading[:, 1:] * detail
        slopes, facing, depth, openness = shape.split([2, 1, 1, 1], 1)
        shape = torch.cat(
            [unit(torch.cat([slopes, facing + 1], 1)), depth, 0.5 * openness + 0.8], 1
        )
        return (
            FLOOR * level,
            torch.cat([matte, frontal + 0.5 * change, frontal], 1),
            shape,
            4 * masks,
        )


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
