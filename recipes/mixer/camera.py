"""The camera: from exposed light to what a file would hold."""

import torch
from torch import Tensor

from recipes.mixer.dice import DEVICE, Dice
from recipes.mixer.ops import blur, decode, encode, grey, power, resize, shrink, wide_blur
from recipes.mixer.stage import Stage


def develop(stage: Stage, versions: list[Tensor], plain: Tensor, is_grey: Tensor) -> list[Tensor]:
    """Versions of each picture through one random camera, and back in linear light.

    Only the first is stored in 8 bits. Where `plain` is 1 the camera is linear and has no flaws.
    """
    n, copies = len(plain), len(versions)
    dice, light = Dice(n, copies), torch.cat(versions)
    flawed = 1 - plain.repeat(copies, 1, 1, 1)
    light = _colour(dice, light, is_grey.repeat(copies, 1, 1, 1))

    light = torch.lerp(light, blur(light), dice.chance(0.25) * dice.uniform() * flawed)
    if stage.unit > 32:  # a small face, enlarged
        light = torch.lerp(light, resize(shrink(light, 2), stage.size), dice.chance(0.12))
    average = versions[0].mean((1, 2, 3), keepdim=True).repeat(copies, 1, 1, 1)
    light = light + dice.chance(0.25) * 0.1 * dice.uniform() ** 2 * average * flawed  # a veil
    around = wide_blur((grey(light) + 0.03).log(), round(0.27 * stage.unit))
    tone_mapping = dice.chance(0.28) * dice.uniform(0, 0.35) * flawed  # as a phone's
    light = light * (tone_mapping * (-1.6 - around)).exp()
    grain = torch.randn(n, 1, *light.shape[2:], device=DEVICE).repeat(copies, 1, 1, 1)
    grain = grain * dice.chance(0.6) * 0.022 * dice.uniform() ** 2 * (0.2 + 0.8 * flawed)
    pixels = _tone_curve(dice, (light.sqrt() + grain).clamp(min=1e-4) ** 2, flawed)
    sharpening = dice.chance(0.3) * dice.uniform(0.1, 0.6) * flawed
    photo, *others = (pixels + sharpening * (pixels - blur(pixels))).clamp(0, 1).split(n)
    return [_stored(stage, photo, plain, is_grey), *map(decode, others)]


def _colour(dice: Dice, light: Tensor, is_grey: Tensor) -> Tensor:
    light = torch.lerp(grey(light), light, dice.uniform(0.75, 1.3))
    filters = torch.cat([dice.uniform(0.05, most) for most in (0.65, 1.05, 0.3)], 1)
    mono = (light * filters).sum(1, keepdim=True) / filters.sum(1, keepdim=True)
    toned = mono * dice.tint(0.25 * dice.chance(0.2) * dice.uniform())  # as a sepia print
    return torch.lerp(light, toned, is_grey).clamp(min=0)


def _tone_curve(dice: Dice, light: Tensor, flawed: Tensor) -> Tensor:
    """Most raise contrast, roll highlights off and move the black point."""
    curved = dice.chance(0.7) * flawed
    contrast = (curved * dice.normal(0.18, 0.19) + (1 - flawed) * dice.normal(0.02, 0.06)).exp()
    light = 0.4 * power(light / 0.4, contrast)
    shoulder, black = dice.uniform(1.5, 6), curved * 0.004 * dice.uniform() ** 2
    rolled = 1.1 * light / power(1 + power(light.clamp(max=30), shoulder), 1 / shoulder)
    return encode(torch.lerp(light, rolled, curved) - black)


def _stored(stage: Stage, pixels: Tensor, plain: Tensor, is_grey: Tensor) -> Tensor:
    """With the blotchy colour of compression, or from a linear sensor with few levels."""
    dice = Dice(len(pixels))
    blotches = torch.randn(len(pixels), 3, stage.size // 4, stage.size // 4, device=DEVICE)
    blotches = blotches * dice.chance(0.3) * dice.uniform(0, 0.008) * (1 - is_grey) * (1 - plain)
    pixels = pixels + resize(blotches - grey(blotches), stage.size)
    photo = decode((255 * pixels.clamp(0, 1)).round() / 255)
    levels, noise = dice.log_uniform(80, 640), torch.randn_like(photo[:, :1])
    counts = (photo * levels + dice.uniform(0, 0.5) * noise + dice.uniform(-0.3, 1)).round()
    return torch.lerp(photo, (counts / levels).clamp(0, 1), dice.chance(0.08 + 0.5 * plain))
