"""Crops of faces with their lights: rendered heads, and relit photos."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.mixer import camera, rigs
from recipes.mixer.dice import DEVICE, Dice
from recipes.mixer.ops import grey, mean, warm
from recipes.mixer.relit import relit
from recipes.mixer.scene import Scene, joined, masked, shade, shading_of
from recipes.mixer.stage import Stage

_LAMP_CHANCES = [(0.9, 1), (0.45, 0.76), (0.17, 0.44), (0.04, 0.05)]
_OUTDOORS = 8  # one rendered head in this many is lit by an environment map


class Batch(NamedTuple):
    crops: Tensor  # with their channels last
    lamps: Tensor
    weights: Tensor  # the colour of each layer
    received: Tensor  # how much light the face gets from each layer
    portraits: Tensor  # official ones as they were taken, then the same with other backgrounds

    def mirrored(self) -> Batch:
        lamps = torch.cat([-self.lamps[..., :1], self.lamps[..., 1:]], 2)
        return self._replace(
            crops=self.crops.flip(2), lamps=lamps, portraits=self.portraits.flip(2)
        )


class Faces:
    def __init__(self, heads: Heads, photos: Photos) -> None:
        self.heads, self.photos, self.stage = heads, photos, Stage(*heads.kind[:2])

    @torch.no_grad()
    def __call__(self, rendered: int, real: int, as_taken: int) -> Batch:
        stage, dice, rows = self.stage, Dice(rendered + real), self.heads.rows(rendered)
        # Faint cues, such as those of a third light, are only learned from clean photos.
        is_rendered = torch.arange(rendered + real, device=DEVICE).view(-1, 1, 1, 1) < rendered
        clean = dice.chance(0.55) * is_rendered
        studio = dice.chance(0.45 + 0.4 * clean)
        in_lab = clean * studio * dice.chance(0.42)  # as in a data set: tight, and mostly grey
        hard = torch.maximum(studio * dice.chance(0.35), in_lab)
        weights = rigs.random_weights(dice, studio, _LAMP_CHANCES)

        n = rendered // _OUTDOORS
        indoors = rigs.choose_lamps(self.heads.free_lamps(rows), hard[:rendered])[n:]
        lobes = torch.arange(rigs.LAMPS, device=DEVICE).expand(n, -1) + self.heads.kind.lamps
        is_marked = dice.chance(1 - 0.8 * clean + 0.4 * in_lab)[:rendered]
        scene = self.heads.scene(stage, rows, torch.cat([lobes, indoors]), is_marked)
        of_lobes, of_skies = self.heads.arrays["environment"][rows[:n]].split(rigs.LAMPS, 1)
        of_lobes = of_lobes * (scene.lamps[:n, :, 2:3] > -0.6)
        weights = torch.cat([torch.cat([of_lobes, 0 * of_lobes[:, :1], of_skies], 1), weights[n:]])

        photos = self.photos.draw(real, stage.size, stage.span, "evenly lit")
        lamps = rigs.random_lamps(real, 16)
        lamps = lamps.take_along_dim(rigs.choose_lamps(lamps, hard[rendered:])[..., None], 1)
        scene = joined(scene, relit(stage, photos.frontal, photos.shape, photos.masks, lamps))
        inside = torch.cat([torch.ones_like(scene.masks[:rendered, :1]), photos.opacity])
        cast = dice.tint(0.08 + 0.3 * dice.chance(0.12))  # a wrong white balance tints every light
        cast, is_gelled = cast * _gel(dice, dice.chance(0.14)), dice.chance(0.2)
        gels = torch.cat([_gel(dice, is_gelled).view(-1, 1, 3) for _ in range(rigs.LAMPS)], 1)
        weights = torch.cat([weights[:, : rigs.LAMPS] * gels, weights[:, rigs.LAMPS :]], 1)
        weights = weights * cast.view(-1, 1, 3)
        crops = _photographed(stage, masked(stage, scene), weights, cast, inside, clean, in_lab)
        face = scene.masks[:, 1:2] * (torch.hypot(stage.x, stage.y / 1.3) < 1)
        received = mean(scene.layers[:, :, 0], face).flatten(1) * grey(weights.mT).squeeze(1)
        return Batch(
            crops.permute(0, 2, 3, 1), scene.lamps, weights, received, self._portraits(as_taken)
        )

    def _portraits(self, n: int) -> Tensor:
        stage, dice = self.stage, Dice(n)
        drawn = self.photos.draw(n, stage.size, stage.span, "official")
        person, is_cut_out = drawn.masks[:, :1], dice.chance(0.6)
        behind = torch.lerp(stage.backdrop(dice), dice.chance(0.5), dice.chance(0.6))
        moved = torch.lerp(behind, drawn.photo, torch.maximum(person, is_cut_out))
        gain = dice.tint(0.05) * dice.uniform(0.7, 1.1)
        photos = torch.cat([gain * drawn.photo, gain * moved]).clamp(max=1)
        opacity = torch.cat([drawn.opacity, drawn.opacity * (1 - is_cut_out * (person < 0.5))])
        return torch.cat([photos, opacity], 1).permute(0, 2, 3, 1)


def _gel(dice: Dice, is_on: Tensor) -> Tensor:
    """A colour of luminance 1 and of any hue."""
    colour = (is_on * (dice.normal(0, 0.33, 3) + warm(dice.normal(0, 0.25)))).exp()
    return colour / grey(colour)


def _moved(dice: Dice, images: Tensor) -> Tensor:
    """Most are shifted and stretched a little, so that no head is learnt by heart."""
    stretch, shift = (dice.normal(0, spread, 2)[..., 0] for spread in (0.025, 0.02))
    change = torch.cat([stretch * torch.eye(2, device=DEVICE), shift], 2)
    theta = torch.eye(2, 3, device=DEVICE) + change * dice.chance(0.8)[..., 0]
    grid = functional.affine_grid(theta, images.shape, align_corners=False)
    return functional.grid_sample(images, grid, "bilinear", "border", False)


def _photographed(
    stage: Stage,
    scene: Scene,
    weights: Tensor,
    cast: Tensor,
    inside: Tensor,
    clean: Tensor,
    in_lab: Tensor,
) -> Tensor:
    dice, person = Dice(len(weights)), scene.masks[:, :1]
    plain = torch.maximum(dice.chance(0.1), clean)
    shadow = stage.cast_shadow(dice, scene.shape[:, 3:4]) * dice.chance(0.06) * (1 - plain)
    key = weights[:, 0, :, None, None, None] * scene.layers[:, None, 0]
    mixed = shade(scene, weights) - key * shadow[:, None]
    gloss = dice.normal(-0.05, 0.45) + 0.3 * dice.uniform() * dice.pick(stage.middle)
    light = shading_of(scene, mixed, dice.uniform(-0.15, 0.75).clamp(min=0)) * scene.albedo
    light = light + mixed[:, :, 2].clamp(min=0) * gloss.exp() * dice.chance(0.96)
    level = torch.lerp(
        dice.normal(-0.5, 0.35).exp(), dice.log_uniform(0.015, 2), dice.chance(0.07 - 0.07 * clean)
    )
    backdrop = stage.backdrop(dice) * cast * (1 - person).clamp(min=0)
    light = light * (level / stage.bright(light)) + backdrop
    light = light + 0.6 * level * stage.lens_glare(dice, scene.masks[:, 2:]) * (1 - clean)
    light, person, inside = _moved(dice, torch.cat([light, person, inside], 1)).split([3, 1, 1], 1)
    hidden = stage.obstacle(dice) * dice.chance(0.14) * (1 - plain)
    light = torch.lerp(light, stage.backdrop(dice) * level, hidden)
    (photo,) = camera.develop(stage, [light], plain, dice.chance(0.1 + 0.7 * in_lab))

    opacity = inside.round() * stage.opacity(dice, 0.06 + 0.8 * in_lab, 0.13)
    is_cut_out = dice.chance(0.14) * (1 - in_lab)
    opacity = opacity * (1 - is_cut_out * (person < dice.uniform(0.3, 1)))
    # Beyond its edge a photo is absent, or black or white.
    photo = torch.lerp(dice.chance(0.3).expand_as(photo), photo, opacity)
    return torch.cat([photo, torch.maximum(opacity, dice.chance(0.15))], 1)
