"""Heads as layers of light, which add up to any lighting."""

from typing import NamedTuple

import torch
from torch import Tensor

from recipes.mixer.dice import Dice
from recipes.mixer.ops import blur, grey, smoothstep
from recipes.mixer.stage import Stage


class Scene(NamedTuple):
    layers: Tensor  # (n, layers, 3, h, w): diffuse, bounced and specular light; see `rigs`
    lamps: Tensor  # (n, LAMPS, 4): direction, and softness in degrees
    albedo: Tensor
    tone: Tensor  # the albedo of bare skin, (n, 3, 1, 1)
    shape: Tensor  # normals, depth in units, and openness to the sky
    masks: Tensor  # of the person, the skin and lenses


def joined(*scenes: Scene) -> Scene:
    return Scene(*map(torch.cat, zip(*scenes, strict=True)))


def shade(scene: Scene, weights: Tensor) -> Tensor:
    """The sum of the first layers, each in its colour: (n, RGB, 3 kinds of light, h, w)."""
    n, count, _ = weights.shape
    mixed = weights.mT @ scene.layers[:, :count].flatten(2)
    return mixed.view(n, 3, *scene.layers.shape[2:])


def shading_of(scene: Scene, mixed: Tensor, scatter: Tensor) -> Tensor:
    """Diffuse light with its bounce. Red travels furthest under the skin."""
    diffuse, bounce, _ = mixed.unbind(2)
    spread = blur(diffuse) if diffuse.shape[2] < 128 else blur(blur(diffuse, 5))
    reach = torch.cat([0.9 * scatter, 0.45 * scatter, 0.3 * scatter], 1) * scene.masks[:, 1:2]
    return (torch.lerp(diffuse, spread, reach) + bounce * scene.tone).clamp(min=0)


def lifelike(stage: Stage, scene: Scene) -> Scene:
    """A rendered head with blotches, pores, moles, and the dark brows and rims of photos."""
    dice, skin = Dice(len(scene.albedo)), scene.masks[:, 1:2]
    marks = dice.pick(stage.middle)
    marks = torch.lerp(marks, 0.7 * (marks + marks.flip(3)), dice.chance(0.5))
    logs = 0.09 * dice.uniform() * marks + 0.07 * dice.uniform() * dice.pick(stage.fine)
    logs = logs - dice.chance(0.3) * dice.uniform() * smoothstep(2.6, 3.4, dice.pick(stage.fine))
    darker = (scene.albedo[:, 1:2] / scene.tone[:, 1:2]).clamp(0.2, 1).log()
    rim = dice.uniform(0, 0.45) * scene.shape[:, 2:3].clamp(0.15, 1).log()
    hollows = dice.uniform(-0.4, 0.7).clamp(min=0) * scene.shape[:, 4:].clamp(min=0.05).log()
    logs = logs + skin * (dice.uniform(0, 0.9) * darker + rim + hollows)
    logs = logs + (1 - skin) * 0.3 * dice.uniform() ** 3 * dice.pick(stage.fine)
    redness = 0.05 * dice.uniform() * dice.pick(stage.middle)
    albedo = scene.albedo * torch.cat([logs + redness, logs - redness, logs - redness], 1).exp()
    # Less pigment is lighter and whiter, as shine is.
    pale = dice.chance(0.15) * dice.uniform(0, 0.25) * skin * dice.pick(stage.middle)
    albedo = albedo.clamp(1e-4, 0.95) ** (1 - pale.clamp(-0.3, 0.4) * grey(scene.tone) ** 0.5)
    return scene._replace(albedo=albedo)


def masked(stage: Stage, scene: Scene) -> Scene:
    """Now and then, cloth over the nose and mouth."""
    dice, (person, skin, lens) = Dice(len(scene.albedo)), scene.masks.split(1, 1)
    cloth = dice.chance(0.07) * person * stage.face_mask(dice)
    colour = dice.tint(dice.uniform(0, 0.6)) * dice.log_uniform(0.006, 0.9)
    colour = (colour * (0.3 * dice.uniform() ** 2 * dice.pick(stage.middle)).exp()).clamp(max=0.9)
    albedo = torch.lerp(scene.albedo, colour, cloth)
    return scene._replace(albedo=albedo, masks=torch.cat([person, skin * (1 - cloth), lens], 1))
