"""Portraits with staged faults, and the maps of those."""

import math
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from facelight.maps.faults import SIZE, SPAN
from facelight.maps.head import FRONT
from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.faults import props
from recipes.mixer import camera, rigs
from recipes.mixer.dice import DEVICE, Dice
from recipes.mixer.ops import blur, grey, mean, resize, shrink, smoothstep, warm
from recipes.mixer.relit import relit
from recipes.mixer.scene import Scene, joined, shade, shading_of
from recipes.mixer.stage import Stage, turned

_LAMP_CHANCES = [(0.95, 1), (0.35, 0.3), (0.1, 0.07), (0, 0)]
_BESIDE_EYES = 14  # pixels from an eye to the cheek and to the forehead
_PLAIN_SHADOW = 0.12, 0.4  # the shares of the light over which a shadow comes to count
_PLAIN_GLARE = 0.04, 0.35  # likewise for a reflection, of white
_SUNGLASSES = 0.45, 0.25  # the shares of the light that pass lenses which come to hide the eyes


class Sitting(NamedTuple):
    """People before anything is staged, well exposed."""

    photo: Tensor
    opacity: Tensor
    masks: Tensor  # of the person, the skin and lenses
    depth: Tensor
    light: Tensor  # on each point, as a ratio to frontal light
    glare: Tensor  # that is in their lenses already


class Batch(NamedTuple):
    photo: Tensor
    opacity: Tensor
    targets: Tensor  # `FaultMaps`, at half the size
    weights: Tensor  # of those


class Spoilt:
    def __init__(self, heads: Heads, photos: Photos) -> None:
        self.heads, self.photos, self.stage = heads, photos, Stage(SIZE, SPAN)
        x, y = self.stage.x, self.stage.y
        self.oval = smoothstep(1.1, 0.9, torch.hypot(x / 1.05, (y + 0.15) / 1.45))
        self.eyes = smoothstep(1.2, 0.8, torch.hypot((x.abs() - 0.45) / 0.3, (y + 0.48) / 0.22))

    @torch.no_grad()
    def __call__(self, rendered: int, relit: int, as_taken: int) -> Batch:
        both = zip(self._lit(rendered, relit), self._as_taken(as_taken), strict=True)
        return self._staged(Sitting(*map(torch.cat, both)))

    def _lit(self, rendered: int, count: int) -> Sitting:
        """Rendered heads and relit photos, whose own shadows are no fault of another thing."""
        stage, rows = self.stage, self.heads.rows(rendered)
        chosen = rigs.choose_lamps(self.heads.free_lamps(rows), Dice(rendered).chance(0.35))
        real = self.photos.draw(count, SIZE, SPAN, "evenly lit")
        lamps = rigs.random_lamps(count, rigs.LAMPS)
        own = relit(stage, real.frontal, real.shape, real.masks, lamps)
        scene = joined(self.heads.scene(stage, rows, chosen), own)
        person, light = _lighted(stage, scene)
        backdrop = torch.cat([stage.backdrop(Dice(rendered)), real.photo])
        opacity = torch.cat([torch.ones_like(light[:rendered, :1]), real.opacity])
        photo = person + backdrop * (1 - scene.masks[:, :1]).clamp(min=0)
        return Sitting(photo, opacity, scene.masks, scene.shape[:, 3:4], light, 0 * opacity)

    def _as_taken(self, count: int) -> Sitting:
        real = self.photos.draw(count, SIZE, SPAN, "portraits")
        floor = 0.03 * self.stage.bright(real.photo)
        light = blur((grey(real.matte) + floor) / (grey(real.frontal) + floor)).expand(
            -1, 3, -1, -1
        )
        glare = grey(real.photo - real.matte) * real.masks[:, 2:]
        return Sitting(real.photo, real.opacity, real.masks, real.shape[:, 3:4], light, glare)

    def _staged(self, sitting: Sitting) -> Batch:
        stage, photo, n = self.stage, sitting.photo.clone(), len(sitting.photo)
        dice, (person, skin, lenses) = Dice(n), sitting.masks.split(1, 1)
        face = smoothstep(0.2, 0.6, blur(skin + lenses + self.eyes * person, 5)) * self.oval
        rows, own = _some(0.4, n)
        photo[rows] = torch.lerp(props.wall(stage, own), photo[rows], person[rows])
        rows, own = _some(0.08, n)
        photo[rows] += stage.spots(own) * skin[rows] * grey(stage.lit_colour(photo[rows]))

        gains, (passing, on_wall) = _unevenness(stage, person), _shadows(stage, sitting)
        photo *= gains * torch.lerp(on_wall, passing, person)
        glare, hidden = _dress(stage, photo, skin, lenses)
        hidden = torch.maximum(hidden, self._dark_glasses(sitting))
        (rows, own), is_faceless, is_grey = _some(0.02, n), 0 * dice.uniform(), dice.chance(0.08)
        photo[rows], is_faceless[rows] = stage.backdrop(own), 1
        (photo,) = camera.develop(stage, [_exposed(photo, person)], dice.chance(0.6), is_grey)
        opacity = sitting.opacity * stage.opacity(dice, 0.04, 0.3)
        opacity = opacity * ((person > 0.5) | (dice.uniform() > 0.02))  # a cut-out

        bare = face * (1 - hidden)
        light = sitting.light * gains
        received = grey(light * passing)
        logs = (light + 0.03 * grey(stage.lit_colour(light))).log()
        tint = torch.cat(
            [logs[:, :1] - logs[:, 2:], 2 * logs[:, 1:2] - logs[:, ::2].sum(1, True)], 1
        )
        lit = bare * opacity * (received / stage.bright(light * passing)).clamp(max=1).sqrt()
        around = (blur(received * bare, 7).roll(_BESIDE_EYES * way, 2) for way in (1, -1))
        maps = [
            _edge(grey(passing)) * bare,
            _edge(grey(on_wall)) * (1 - person) * (1 - hidden),
            smoothstep(*_PLAIN_GLARE, glare + sitting.glare),
            hidden * self.oval,
        ]
        maps = [x * (1 - is_faceless) for x in maps] + [is_faceless.expand_as(face)]
        maps.append((1 - received / (torch.maximum(*around) + 1e-6)).clamp(0, 1))
        maps.append((tint - mean(tint, lit)) / 2 * (1 - is_grey))
        near = 0.05 + self.oval.expand_as(face)
        of_shadows = _balanced(maps[0], near), _balanced(maps[1], torch.ones_like(near))
        on_skin = [x * (1 - is_faceless) for x in (bare * self.eyes, lit, lit)]
        weights = torch.cat([*of_shadows, near, near, near, *on_skin], 1) * opacity
        return Batch(photo, opacity, shrink(torch.cat(maps, 1), 2), shrink(weights, 2))

    def _dark_glasses(self, sitting: Sitting) -> Tensor:
        """The mask of those that the people wear of their own."""
        _, skin, lenses = sitting.masks.split(1, 1)
        brightness = grey(sitting.photo) / (grey(sitting.light) + 0.1)
        passing = mean(brightness, lenses**2) / (mean(brightness, skin * self.oval) + 1e-6)
        return lenses * smoothstep(*_SUNGLASSES, passing) * (lenses.sum((2, 3), True) > 100)


def _edge(passing: Tensor) -> Tensor:
    """The band along the inside of a shadow's edge. Its middle looks like any other dim light."""
    nearby = resize(functional.max_pool2d(shrink(passing, 2), 7, 1, 3), SIZE)
    return smoothstep(*_PLAIN_SHADOW, 1 - passing / nearby)


def _balanced(target: Tensor, weights: Tensor) -> Tensor:
    """Or the many edges of dappled light would outweigh the one of a plain shadow."""
    return weights * (1 + 2 * target) / (1 + 8 * mean(target, weights))


def _some(share: float, n: int) -> tuple[Tensor, Dice]:
    """That share of a batch's rows, and dice for them."""
    rows = torch.randperm(n, device=DEVICE)[: math.ceil(share * n)]
    return rows, Dice(len(rows))


def _lighted(stage: Stage, scene: Scene) -> tuple[Tensor, Tensor]:
    """The person in random light, and its ratio to frontal light."""
    dice = Dice(len(scene.albedo))
    weights = rigs.random_weights(dice, dice.chance(0.3), _LAMP_CHANCES)
    frontal = rigs.frontal_weights(weights, FRONT.strength)
    weights = torch.lerp(weights, frontal, (dice.chance(0.5) * dice.uniform(0.4, 1))[..., 0])
    mixed, front = shade(scene, weights), shade(scene, frontal[..., :1].expand_as(frontal))
    shine = mixed[:, :, 2].clamp(min=0) * dice.normal(0, 0.5).exp()
    person = shading_of(scene, mixed, dice.uniform()) * scene.albedo + shine
    level = dice.normal(-0.5, 0.25).exp() * (grey(scene.tone) / 0.45) ** dice.uniform(0.2, 0.6)
    light = (mixed[:, :, 0] + 0.3 * mixed[:, :, 1]).clamp(min=0) / (front[:, :, 0] + 0.05)
    return person * level / stage.bright(person), light + 1e-4


def _unevenness(stage: Stage, person: Tensor) -> Tensor:
    """Now and then, gains that fall off across the face, darken the eyes, or have two colours."""

    def ramp(dice: Dice, narrowest: float, widest: float) -> Tensor:
        turn = dice.uniform(0, 2 * math.pi)
        turn = torch.lerp(turn, (turn / math.pi).round() * math.pi, dice.chance(0.5))
        width = dice.log_uniform(narrowest, widest)
        return smoothstep(-width, width, turned(stage.x, stage.y, turn)[0] + dice.normal(0, 0.2))

    gains, n = torch.ones_like(person).repeat(1, 3, 1, 1), len(person)
    rows, dice = _some(0.05, n)
    gains[rows] *= 1 - dice.uniform(0.3, 0.9) * ramp(dice, 0.7, 2)
    rows, dice = _some(0.17, n)
    eyes = props.around_eyes(stage, dice, dice.uniform(0.22, 0.45), dice.uniform(0.14, 0.33))
    edge = dice.uniform(0.3, 1)
    gains[rows] *= 1 - dice.uniform(0.25, 0.96) * smoothstep(1 + edge, 1 - edge, eyes)
    rows, dice = _some(0.12, n)
    colour = warm(dice.normal(0, 0.4)) + dice.normal(0, 0.35, 3) * dice.chance(0.35)
    hue = (colour * (2 * ramp(dice, 0.1, 1.5) - 1)).exp()
    gains[rows] *= hue / grey(hue)
    return 1 + (gains - 1) * torch.maximum(person, Dice(n).chance(0.6))


def _shadows(stage: Stage, sitting: Sitting) -> tuple[Tensor, Tensor]:
    """The share of the light that reaches the person, and the wall."""
    passing, on_wall = torch.ones_like(sitting.photo), torch.ones_like(sitting.photo)
    rows, dice = _some(0.45, len(passing))
    shadow, own = stage.cast_shadow(dice, sitting.depth[rows]), Dice(len(rows))
    shadow = torch.lerp(shadow, props.bar(stage, own), own.chance(0.45))
    under_skin = (blur(shadow, 5) - shadow) * sitting.masks[rows, 1:2] * dice.uniform()
    shadow = shadow + torch.cat([0.9 * under_skin, 0.45 * under_skin, 0.3 * under_skin], 1)
    tint = warm(dice.normal(0.02, 0.15) * dice.chance(0.5)).exp()
    passing[rows] -= shadow * (1 - (dice.uniform(0.08, 0.65) * tint).clamp(max=0.9))
    on_wall[rows] += (passing[rows] - 1) * dice.chance(0.25)
    rows, dice = _some(0.35, len(passing))
    shadow = props.wall_shadow(stage, dice, sitting.masks[rows, :1])
    on_wall[rows] *= (1 - shadow) ** dice.tint(0.05)
    return passing, on_wall


def _dress(stage: Stage, photo: Tensor, skin: Tensor, lenses: Tensor) -> tuple[Tensor, Tensor]:
    """Add glasses, reflections and covers. Returns the reflections' light and the covers' mask."""
    glare, hidden = torch.zeros_like(skin), torch.zeros_like(skin)
    has_glasses = lenses.sum((1, 2, 3)) > 20
    rows = (has_glasses | (torch.rand(len(photo), device=DEVICE) < 0.17)).nonzero()[:, 0]
    dice, is_drawn = Dice(len(rows)), ~has_glasses[rows, None, None, None]
    drawn, frame = (x * is_drawn for x in props.glasses(stage, dice))
    lenses = smoothstep(0.3, 0.7, lenses[rows]) + drawn
    passing = stage.sunglasses(dice, lenses)
    mirrored = props.reflection(stage, dice, lenses) * dice.chance(0.65)
    rim = dice.log_uniform(0.005, 0.5) ** 1.5 * dice.tint(0.3)
    photo[rows] = torch.lerp(photo[rows] * passing + mirrored, rim, frame)
    glare[rows], hidden[rows] = grey(mirrored), smoothstep(*_SUNGLASSES, grey(passing))

    rows, dice = _some(0.12, len(photo))
    mask, thing = props.cover(stage, dice, photo[rows], skin[rows])
    photo[rows] = torch.lerp(photo[rows], thing, mask)
    glare[rows], hidden[rows] = glare[rows] * (1 - mask), torch.maximum(hidden[rows], mask)
    return glare, hidden


def _exposed(photo: Tensor, person: Tensor) -> Tensor:
    """With the faults that other measures find: too dark or bright, backlit, hazy, tinted."""
    dice = Dice(len(photo))
    is_backlit = dice.chance(0.04)
    stops = torch.where(
        dice.chance(0.06) + is_backlit > 0, dice.uniform(-4.5, 0), dice.normal(0, 0.3)
    )
    exposure = 2 ** (stops + dice.chance(0.03) * dice.uniform(0, 2.5))
    gains = torch.lerp(exposure, dice.uniform(1, 4), is_backlit * (1 - person))
    photo = photo * gains * dice.tint(0.05 + 0.45 * dice.chance(0.15))
    return torch.lerp(photo, dice.uniform(0.2, 0.9), dice.chance(0.03) * dice.uniform(0, 0.6))
