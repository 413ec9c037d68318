"""What is staged on a good portrait: things before the face, and shadows behind it."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from recipes.mixer.dice import Dice
from recipes.mixer.ops import blur, grey, mean, smoothstep, wide_blur
from recipes.mixer.stage import Stage, turned


def around_eyes(stage: Stage, dice: Dice, width: Tensor, height: Tensor) -> Tensor:
    """The distance from the nearer eye, which is 1 on a round or squarish outline of that size."""
    x = ((stage.x - dice.normal(0, 0.03)).abs() - dice.uniform(0.4, 0.5)).abs() / width
    y = (stage.y + dice.normal(0.48, 0.04)).abs() / height
    ellipse = (x * x + y * y).sqrt()
    return torch.lerp(ellipse, torch.maximum(x, y), dice.uniform(-0.8, 0.9).clamp(min=0))


def glasses(stage: Stage, dice: Dice) -> tuple[Tensor, Tensor]:
    """The masks of drawn lenses and of their frame."""
    distance = around_eyes(stage, dice, dice.uniform(0.3, 0.46), dice.uniform(0.19, 0.38))
    bridge = (stage.x.abs() < 0.2) * ((stage.y + dice.uniform(0.5, 0.6)).abs() < 0.025)
    lenses = smoothstep(1.04, 0.96, distance)
    rim = smoothstep(1, 0, (distance - 1).abs() / dice.uniform(0.08, 0.25))
    return lenses, torch.maximum(rim, bridge * (1 - lenses)) * dice.chance(0.7)


def reflection(stage: Stage, dice: Dice, lenses: Tensor) -> Tensor:
    """Besides those of `Stage.lens_glare`, blobs over one eye or both, and burnt-out ones."""
    size = dice.log_uniform(0.05, 0.35)
    distance = around_eyes(stage, dice, size * dice.uniform(1, 1.6), size)
    edge = dice.log_uniform(0.08, 1)
    blob = smoothstep(1 + edge, 1 - edge, distance) * (stage.x * dice.normal(0, 0.8) < 0.35)
    blob = blob * lenses * dice.log_uniform(0.1, 1.2) * dice.tint(0.3 * dice.uniform() ** 2)
    glare = torch.lerp(stage.lens_glare(dice, lenses), blob, dice.chance(0.4))
    return glare * (1 + 2 * dice.chance(0.3))


def hand(stage: Stage, dice: Dice) -> tuple[Tensor, Tensor]:
    """Its mask and its shading."""
    x, y = stage.x - dice.normal(0, 0.6), stage.y - dice.normal(0.4, 0.6)
    across, along = turned(x, y, dice.normal(0, 0.9))
    width = dice.uniform(0.24, 0.32)
    place = across / width * (1 + dice.uniform(0, 0.25) * along.clamp(max=0))
    finger = place.clamp(-1.99, 1.99).floor() + 0.5
    tip = (-along - 1.1 + 0.15 * (finger + dice.normal(0, 0.5)) ** 2).clamp(min=0) / width
    fingers = 1 - ((place - finger) ** 2 + tip**2) / dice.uniform(0.18, 0.33) - 9 * along.relu()
    palm = 1 - (across / (2.1 * width)) ** 2 - ((along - 1).abs() - 0.7).relu() ** 2 / 0.25
    height = torch.maximum(fingers, 2 * palm).clamp(0, 1)
    return blur((height > 0).float()), 1 - dice.uniform(0.3, 0.7) * (1 - height.sqrt())


def cover(stage: Stage, dice: Dice, photo: Tensor, skin: Tensor) -> tuple[Tensor, Tensor]:
    """The mask and the light of a face mask, a hand, a card or another thing."""
    kind, tone = dice.uniform(), mean(stage.face(photo), stage.face(skin) + 1e-3)
    cloth = dice.tint(dice.uniform(0, 0.6)) * dice.log_uniform(0.004, 0.6)
    cloth = torch.lerp(cloth, 0.75 * dice.tint(0.15), dice.chance(0.3))
    cloth = torch.lerp(cloth, stage.backdrop(dice), dice.chance(0.25))
    pleats = (dice.uniform(12, 30) * (stage.y + 0.1 * dice.pick(stage.broad))).sin()
    relief = 0.2 * dice.uniform() * pleats + 0.25 * dice.uniform() * dice.pick(stage.middle)
    lit = (wide_blur(grey(photo), 16) / grey(tone) + 0.1).clamp(max=2) ** (0.6 * dice.uniform())
    cloth = cloth * torch.lerp(relief.exp() * lit, torch.ones_like(lit), dice.chance(0.3))

    corners = dice.uniform(1.3, 2.6) - stage.x.abs() - stage.y
    worn = stage.face_mask(dice) * smoothstep(0, 0.03, corners)
    a, b = turned(stage.x - dice.normal(0, 0.5), stage.y - dice.normal(0, 0.7), dice.normal(0, 0.3))
    card = blur(((a.abs() < dice.uniform(0.3, 1.2)) & (b.abs() < dice.uniform(0.2, 0.9))).float())
    fingers, shading = hand(stage, dice)
    flesh = tone * dice.tint(0.06) * (dice.normal(0.15, 0.25) + 0.5 * relief).exp() * shading
    mask = torch.where(kind < 0.5, worn, torch.where(kind < 0.62, card, stage.obstacle(dice)))
    return torch.where(kind < 0.75, mask, fingers), torch.where(kind < 0.75, cloth, flesh)


def bar(stage: Stage, dice: Dice) -> Tensor:
    """The shadow of a finger, a strap or a frame, anywhere from the hairline to the chin."""
    x, y = stage.x - dice.normal(0, 0.25), stage.y - dice.uniform(-1.25, 0.8)
    along, across = turned(x, y, dice.normal(0, 0.75))
    across = across + 0.08 * dice.uniform() ** 2 * dice.pick(stage.broad)
    half_width, half_length = dice.log_uniform(0.05, 0.3), dice.log_uniform(0.3, 2)
    inside = torch.minimum(half_width - across.abs(), half_length - along.abs())
    edge = dice.log_uniform(0.02, 0.1)
    return smoothstep(-edge, edge, inside)


def wall(stage: Stage, dice: Dice) -> Tensor:
    """A studio's background: plain, graded, mottled, or with a pool of light."""
    colour = dice.tint(0.5 * dice.uniform() ** 2) * dice.uniform(0.04, 1.1)
    x, y = stage.x - dice.normal(0, 1), stage.y - dice.normal(0.5, 1)
    logs = 0.2 * dice.uniform() * dice.pick(stage.broad) - 0.15 * dice.uniform() * (x * x + y * y)
    return colour * (logs * dice.uniform(-0.6, 1).clamp(min=0)).exp()


def wall_shadow(stage: Stage, dice: Dice, person: Tensor) -> Tensor:
    """That of the person, moved and blurred, or now and then of another thing."""
    turn = math.pi * dice.chance(0.5) + dice.normal(0, 0.4)
    reach, zoom = dice.log_uniform(0.17, 1.4), dice.uniform(0.95, 1.2)
    x = (stage.x - reach * turn.cos()) / zoom
    y = (stage.y - reach * turn.sin().abs()) / zoom
    grid = torch.cat([x, y], 1).permute(0, 2, 3, 1) * (2 / stage.span)
    own = functional.grid_sample(person, grid, padding_mode="border", align_corners=False)
    oval = smoothstep(
        1.03, 0.97, (x / dice.uniform(1, 1.4)) ** 2 + (y / dice.uniform(1.4, 2.2)) ** 2
    )
    kind = dice.uniform()
    other = torch.where(kind < 0.85, oval, stage.cast_shadow(dice, 0 * person))
    shadow, softness = torch.where(kind < 0.7, own, other), dice.uniform(-0.5, 2.5)
    shadow = torch.lerp(blur(shadow), wide_blur(shadow, 2), softness.clamp(0, 1))
    shadow = torch.lerp(shadow, wide_blur(shadow, 4), (softness - 1).clamp(0, 1))
    return shadow * dice.uniform(0.25, 0.85)
