"""The square on which heads are shown, and what else appears on it."""

import math

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from recipes.heads import photograph
from recipes.mixer.dice import DEVICE, Dice
from recipes.mixer.ops import decode, grey, mean, smoothstep

_FIELDS = 1024  # of each kind of noise
_BACKDROP_PIXELS = 10**8


class Stage:
    """`size` pixels and `span` units wide. `x` and `y` are in units from the face, with y down.

    `broad`, `middle` and `fine` are banks of noise with a deviation of 1.
    """

    def __init__(self, size: int, span: float) -> None:
        self.size, self.span = size, span
        steps = ((torch.arange(size, device=DEVICE) + 0.5) / size - 0.5) * span
        self.y, self.x = (v.contiguous() for v in torch.meshgrid(steps, steps, indexing="ij"))
        self.broad, self.middle = self._noise(1, 1.7), self._noise(1.5, 3, 8)
        self.fine = self._noise(12, 22, 40)
        rng, photos = np.random.default_rng(0), photograph.backgrounds()
        chosen = rng.integers(len(photos), size=_BACKDROP_PIXELS // size**2)
        patches = np.stack([photograph.random_patch(rng, photos[k], size) for k in chosen])
        self._backdrops = torch.from_numpy(patches).to(DEVICE).permute(0, 3, 1, 2).contiguous()

    @property
    def unit(self) -> float:
        """In pixels."""
        return self.size / self.span

    def _noise(self, *cells_a_unit: float) -> Tensor:
        total = torch.zeros(_FIELDS, 1, self.size, self.size, device=DEVICE)
        for density in cells_a_unit:
            cells = max(2, min(self.size, round(density * self.span)))
            coarse = torch.randn(_FIELDS, 1, cells, cells, device=DEVICE)
            coarse *= torch.rand(_FIELDS, 1, 1, 1, device=DEVICE)
            total += functional.interpolate(coarse, self.size, mode="bicubic")
        return (total / total.std()).half()

    def face(self, images: Tensor) -> Tensor:
        """Samples from the brows to the lips."""
        pixel, middle = self.unit, self.size // 2
        step = max(1, round(pixel / 10))
        rows = slice(middle - round(0.8 * pixel), middle + round(0.85 * pixel), step)
        columns = slice(middle - round(0.66 * pixel), middle + round(0.66 * pixel), step)
        return images[..., rows, columns]

    def bright(self, light: Tensor) -> Tensor:
        """The 97th percentile of the face's luminance."""
        values = grey(self.face(light)).flatten(1)
        return values.topk(values.shape[1] // 33, 1)[0][:, -1].view(-1, 1, 1, 1) + 1e-6

    def lit_colour(self, shading: Tensor) -> Tensor:
        """The mean of the brighter part of the face."""
        face = self.face(shading)
        return mean(face, grey(face) ** 2 + 1e-9) + 1e-5

    def backdrop(self, dice: Dice) -> Tensor:
        """A piece of a photo, or a wall."""
        photo = decode(dice.pick(self._backdrops) / 255)
        wall = dice.tint(0.35 * dice.uniform()) * dice.uniform() ** 1.5 * dice.chance(0.8)
        wall = wall * (0.25 * dice.uniform() * dice.pick(self.broad)).exp()
        return torch.where(dice.chance(0.35) > 0, wall, photo) * dice.normal(-0.2, 0.6).exp()

    def cast_shadow(self, dice: Dice, depth: Tensor) -> Tensor:
        """The share of a lamp that is stopped by an edge, a corner, a bar, a blind or leaves.

        Some bars are short, as the shadow of a finger or a lock of hair is.
        """
        turn, kind, wobble = dice.uniform(0, 2 * math.pi), dice.uniform(), dice.pick(self.broad)
        turn = torch.lerp(turn, (turn * 2 / math.pi).round() * math.pi / 2, dice.chance(0.3))
        slant = dice.normal(0, 0.5, 2) * dice.chance(0.7) * depth  # the shadow bends over the face
        across, along = turned(self.x + slant[:, :1], self.y + slant[:, 1:], turn)
        offset = across + dice.normal(0, 0.45) + 0.15 * dice.uniform() ** 2 * wobble
        corner = dice.chance(0.4) * dice.uniform(0, 1.5) * (along + dice.normal(0, 0.4)).abs()
        bar = dice.log_uniform(0.035, 0.5) - offset.abs()
        length = torch.where(dice.chance(0.45) > 0, dice.uniform(0.2, 0.9), 9)
        bar = torch.minimum(bar, length - (along + dice.normal(0, 0.5)).abs())
        period = dice.uniform(0.08, 0.3)
        blind = period * ((across + 0.05 * wobble) / period + dice.uniform(0, 7)).sin()
        leaves = 0.15 * (dice.pick(self.middle) + wobble - dice.uniform(0, 0.8))
        level = torch.where(kind < 0.4, offset - corner, bar)
        level = torch.where(kind < 0.68, level, torch.where(kind < 0.76, blind, leaves))
        width = dice.log_uniform(0.01, 0.25)
        return dice.uniform(0.7, 1.4).clamp(max=1) * smoothstep(-width, width, level)

    def face_mask(self, dice: Dice) -> Tensor:
        """The mask of cloth over the nose and mouth."""
        top = dice.normal(-0.15, 0.1) + dice.uniform(0, 0.35) * self.x**2
        bottom = dice.uniform(1.1, 1.5) - dice.uniform(0.1, 0.5) * self.x**2
        sides = dice.uniform(0.8, 1.2) - self.x.abs()
        inside = torch.minimum(torch.minimum(self.y - top, bottom - self.y), sides)
        return smoothstep(0, 0.03, inside)

    def obstacle(self, dice: Dice) -> Tensor:
        """The mask of a hand, a microphone or the like."""
        x, y = self.x - dice.normal(0, 1.1), self.y - dice.normal(0.9, 0.9)
        a, b = turned(x, y, dice.uniform(0, math.pi))
        reach = (a / dice.uniform(0.05, 0.45)) ** 2 + (b / dice.uniform(0.15, 1.1)) ** 2
        return smoothstep(1.1, 0.9, reach + 0.15 * dice.pick(self.middle))

    def spots(self, dice: Dice) -> Tensor:
        """Shine that no shape explains, as from sweat or cream, relative to the skin's light."""
        total = 0
        for chance in (1, 0.6, 0.3):
            x, y = self.x - dice.uniform(-0.75, 0.75), self.y - dice.uniform(-1.3, 1)
            a, b = turned(x, y, dice.uniform(0, math.pi))
            widths = dice.uniform(0.06, 0.3) * dice.normal(0, 0.25, 2).exp()
            squared = (a / widths[:, :1]) ** 2 + (b / widths[:, 1:]) ** 2
            total = total + dice.chance(chance) * dice.log_uniform(0.25, 3) * (-squared / 2).exp()
        return total

    def lens_glare(self, dice: Dice, lens: Tensor) -> Tensor:
        """A window, a screen or a flash, mirrored alike in both lenses."""
        field = torch.lerp(dice.pick(self.middle), dice.pick(self.broad), dice.chance(0.25))
        twin = field.roll(round(0.9 * self.unit), 3)
        field = torch.where(self.x < dice.normal(0, 0.1), field, 0.85 * twin + 0.4 * field)
        cut, width = dice.uniform(-0.5, 1.6), dice.log_uniform(0.03, 0.6)
        texture = (0.25 * dice.uniform() ** 2 * dice.pick(self.fine)).exp()
        colour = (dice.normal(0, 0.5, 3) * dice.chance(0.5)).exp() * dice.log_uniform(0.04, 0.9)
        patch = smoothstep(cut - width, cut + width, field)
        x, y = self.x - dice.normal(0, 0.1), self.y + dice.normal(0.47, 0.07)
        a, b = turned(x - 0.47 * x.sign(), y, dice.normal(0, 0.4))
        pane = torch.maximum(a.abs() - dice.uniform(0.03, 0.25), b.abs() - dice.uniform(0.02, 0.16))
        patch = torch.lerp(patch, smoothstep(0.15 * width, -0.15 * width, pane), dice.chance(0.45))
        return dice.chance(0.7) * lens * patch * texture * colour

    def sunglasses(self, dice: Dice, lens: Tensor) -> Tensor:
        """The share of light that passes the lenses."""
        stopped = dice.chance(0.22) * (1 - dice.log_uniform(0.01, 0.5) * dice.tint(0.25))
        return 1 - stopped * smoothstep(0.4, 0.7, lens)

    def opacity(self, dice: Dice, tight: Tensor | float, loose: float) -> Tensor:
        """1 within the photo's edges, which have those chances to cut the face or the head."""
        kind = dice.uniform()
        reach = torch.where(kind < tight, dice.uniform(0.76, 1.2, 4), dice.uniform(1.0, 3.4, 4))
        left, right, top, bottom = torch.where(kind < tight + loose, reach, 9).split(1, 1)
        x, y = turned(self.x, self.y, dice.normal(0, 0.04))
        return ((x > -left) & (x < right) & (y > -top) & (y < bottom)).float()


def turned(x: Tensor, y: Tensor, turn: Tensor) -> tuple[Tensor, Tensor]:
    return x * turn.cos() + y * turn.sin(), y * turn.cos() - x * turn.sin()
