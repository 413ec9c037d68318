"""Portraits with their right answers: rendered heads, relit photos, and photos as taken."""

from typing import NamedTuple

import torch
from torch import Tensor

from facelight.maps.head import FRONT, SHEEN
from facelight.maps.portrait import UNIT
from recipes.banks import hints
from recipes.banks.heads import Heads
from recipes.banks.photos import Drawn, Photos
from recipes.mixer import camera, rigs
from recipes.mixer.dice import Dice
from recipes.mixer.ops import blur, grey, mean, shrink, smoothstep, warm
from recipes.mixer.relit import relit
from recipes.mixer.scene import Scene, joined, masked, shade, shading_of
from recipes.mixer.stage import Stage

_LAMP_CHANCES = [(0.95, 1), (0.35, 0.22), (0.1, 0.07), (0, 0)]
# Light is even enough to stay as it is below the first deviation of its logarithm over the face,
# and is replaced whole above the second.
_EVEN_ENOUGH = 0.11, 0.24
_DIFFUSE_ENOUGH = 0.15, 0.5  # the ambient shares over which the sky's sheen ceases to be glare
# Real photos in even light have some shade in their hollows and under the chin, which rendered
# heads get from this share of a sky.
_SKYLIGHT = 0.45
_TRUST_IN_TEACHER = 0.45  # the weight of its light on a photo as taken
_TRUST_IN_MATTE = 0.6  # that a real photo has no more shine than the teacher saw


class Counts(NamedTuple):
    rendered: int
    relit: int
    as_taken: int


class Batch(NamedTuple):
    photo: Tensor
    opacity: Tensor
    targets: Tensor  # the matte photo, even light, and matte frontal light
    shape: Tensor  # at half size
    masks: Tensor
    known: Tensor  # where each mask is
    trust: Tensor  # (n, 3, 1, 1): the weights of new light, of the shape, and of excess shine
    lamp: Tensor  # one for each rendered head, which come first
    lit: Tensor  # its diffuse and specular light, at half size

    def mirrored(self) -> Batch:
        flipped = Batch(*(x.flip(3) if x.ndim == 4 else x.clone() for x in self))
        flipped.shape[:, 0] *= -1
        flipped.lamp[:, 0] *= -1
        return flipped


class Portraits:
    """The middle `size` pixels of the crop. That share is `in_lab`: tight, grey, linear, and under
    one hard lamp in the dark, as in a data set.

    With `by_hints`, photos as taken teach only their rough masks, not the teacher's maps.
    """

    def __init__(self, heads: Heads, photos: Photos, size: int, in_lab: float) -> None:
        self.heads, self.photos, self.in_lab = heads, photos, in_lab
        self.stage = Stage(size, size / UNIT)

    @torch.no_grad()
    def __call__(self, counts: Counts, *, by_hints: bool = False) -> Batch:
        stage, n = self.stage, counts.rendered + counts.relit
        dice, rows = Dice(counts.rendered), self.heads.rows(counts.rendered)
        in_lab = Dice(n).chance(self.in_lab)
        hard = torch.maximum(dice.chance(0.35), in_lab[: counts.rendered])
        chosen = rigs.choose_lamps(self.heads.free_lamps(rows), hard)
        scene = rendered = self.heads.scene(stage, rows, chosen)
        backdrop = stage.backdrop(dice)
        opacity = torch.ones_like(backdrop[:, :1])
        if counts.relit:
            dice = Dice(counts.relit)
            real = self.photos.draw(counts.relit, stage.size, stage.span, "evenly lit")
            lamps = rigs.random_lamps(counts.relit, rigs.LAMPS)
            scene = joined(scene, relit(stage, real.frontal, real.shape, real.masks, lamps))
            own = real.photo * dice.normal(-0.1, 0.4).exp()
            backdrop = torch.cat(
                [backdrop, torch.lerp(stage.backdrop(dice), own, dice.chance(0.75))]
            )
            opacity = torch.cat([opacity, real.opacity])

        dice = Dice(n)
        skylight = _SKYLIGHT * (1 - in_lab)
        skylight[counts.rendered :] = 0
        versions, masks = _photographed(stage, masked(stage, scene), backdrop, in_lab, skylight)
        opacity = opacity * stage.opacity(dice, 0.08 + in_lab, 0.36)
        plain = torch.maximum(dice.chance(0.15), in_lab)
        known, trust = torch.ones_like(masks), torch.ones_like(plain).repeat(1, 3, 1, 1)
        trust[counts.rendered :, 2] = _TRUST_IN_MATTE
        lit = versions, opacity, plain, in_lab, scene.shape, masks, known, trust

        taken = self.photos.draw(counts.as_taken, stage.size, stage.span, "all")
        both = zip(lit, _as_taken(stage, taken, by_hints), strict=True)
        versions, opacity, plain, in_lab, shape, masks, known, trust = map(torch.cat, both)
        dice = Dice(len(plain))
        cast, is_grey = dice.tint(0.1), torch.maximum(dice.chance(0.1), in_lab)
        versions = [version * cast for version in versions.split(3, 1)]
        photo, *targets = camera.develop(stage, versions, plain, is_grey)
        answers = torch.cat(targets, 1), shrink(shape, 2), masks, known, trust
        return Batch(photo, opacity, *answers, rendered.lamps[:, 0], _first_lamp(rendered))


def _first_lamp(scene: Scene) -> Tensor:
    diffuse, bounce, specular = shrink(scene.layers[:, 0], 2).split(1, 1)
    coverage = shrink(scene.masks[:, :1], 2).clamp(min=0.05)
    return (torch.cat([diffuse + 0.3 * bounce, specular], 1) / coverage).clamp(0, 2)


def _lit(stage: Stage, scene: Scene, in_lab: Tensor, skylight: Tensor) -> list[Tensor]:
    """The person in random light; without shine; in even light; and matte in frontal light."""
    dice, skin = Dice(len(in_lab)), scene.masks[:, 1:2]
    weights = rigs.random_weights(dice, torch.maximum(dice.chance(0.4), in_lab), _LAMP_CHANCES)
    weights[:, 1 : rigs.LAMPS] *= 1 - in_lab[..., 0]
    frontal_weights = rigs.frontal_weights(weights, FRONT.strength)
    nearly_frontal = dice.chance(0.1) * dice.uniform(0.5, 1.2).clamp(max=1)
    weights = torch.lerp(weights, frontal_weights, nearly_frontal[..., 0])
    scatter, unshaded = dice.uniform(0, 1.1), shade(scene, weights)
    shadow = stage.cast_shadow(dice, scene.shape[:, 3:4]) * dice.chance(0.42) * (1 - in_lab)
    key = weights[:, 0, :, None, None, None] * scene.layers[:, None, 0]
    shaded, front = unshaded - key * shadow[:, None], shade(scene, frontal_weights)
    shading, open_shading, frontal = (
        shading_of(scene, x, scatter) for x in (shaded, unshaded, front)
    )

    patchy = 0.3 * dice.uniform() * dice.pick(stage.middle) + 0.4 * dice.uniform() * dice.pick(
        stage.fine
    )
    gloss = (dice.normal(0.15, 0.5) + patchy).exp() * dice.chance(0.86)
    oily = (grey(scene.tone) / 0.08).clamp(min=1) ** (0.6 * dice.uniform() ** 2)
    gloss = gloss * (1 + (oily - 1) * skin)  # light skin needs more shine before any shows
    specular, open_specular, sheen = (
        x[:, :, 2].clamp(min=0) * gloss for x in (shaded, unshaded, front)
    )
    rest = specular * (1 - skin)  # of hair and eyes, which no edit changes
    from_sky = weights[:, rigs.SKY :].mT @ scene.layers[:, rigs.SKY :, 2].flatten(2)
    from_sky = torch.minimum(from_sky.view_as(rest).clamp(min=0) * gloss, specular)
    from_sky = from_sky * smoothstep(*_DIFFUSE_ENOUGH, grey(weights[:, rigs.SKY, :, None, None]))

    # Every version has the brightness and the colour of the photo's lit skin.
    level = stage.lit_colour(shading)
    sky = scene.layers[:, rigs.SKY] + 0.6 * scene.layers[:, rigs.SKY + 2]  # brightest overhead
    soft = torch.lerp(frontal, sky[:, :1] + sky[:, 1:2] * scene.tone, skylight)
    frontal_scale, soft_scale, open_scale = (
        level / stage.lit_colour(x) for x in (frontal, soft, open_shading)
    )
    in_soft = (soft * scene.albedo + SHEEN * sheen * skin) * soft_scale + rest
    in_front = frontal * frontal_scale * scene.albedo + rest
    as_it_is = (open_shading * scene.albedo + open_specular * skin) * open_scale + rest
    replaced = smoothstep(*_EVEN_ENOUGH, _unevenness(stage, scene, open_shading, frontal))
    even = torch.lerp(as_it_is, in_soft, replaced)
    diffuse = shading * scene.albedo
    spots = stage.spots(dice) * dice.chance(0.07) * skin * shading * grey(scene.tone)
    return [diffuse + specular + spots, diffuse + rest + from_sky * skin, even, in_front]


def _unevenness(stage: Stage, scene: Scene, shading: Tensor, frontal: Tensor) -> Tensor:
    """How far the face's shading is from a blend of frontal and ambient light, in any colour."""
    ideal = stage.face(frontal + scene.layers[:, rigs.SKY, :1]) + 0.02
    ours, skin = stage.face(shading), stage.face(scene.masks[:, 1:2]) + 1e-3
    logs = ((ours / (mean(ours, skin) + 1e-6) + 0.02) / ideal).log()
    return grey(mean((logs - mean(logs, skin)) ** 2, skin)).sqrt()


def _photographed(
    stage: Stage, scene: Scene, backdrop: Tensor, in_lab: Tensor, skylight: Tensor
) -> tuple[Tensor, Tensor]:
    """The four versions, exposed and among other things, and the masks of what shows."""
    dice, (photo, matte, even, frontal) = Dice(len(in_lab)), _lit(stage, scene, in_lab, skylight)
    level = dice.normal(-0.5, 0.4).exp() * (grey(scene.tone) / 0.45) ** (0.5 * dice.uniform())
    under, over = dice.log_uniform(0.07, 0.4), 1 + 1.2 * dice.chance(0.08)
    level = level * torch.where(dice.chance(0.08) > 0, under, over)
    exposure = level / stage.bright(photo)
    unburnt = exposure * (1 / stage.bright(even * exposure)).clamp(max=1)
    glare = stage.lens_glare(dice, scene.masks[:, 2:]) * level.clamp(max=1)
    passing = stage.sunglasses(dice, scene.masks[:, 2:])
    exposure, unburnt = exposure * passing, unburnt * passing
    versions = [photo * exposure + glare, matte * exposure, even * unburnt, frontal * unburnt]
    backdrop = backdrop * (1 - scene.masks[:, :1]).clamp(min=0)
    hidden, thing = stage.obstacle(dice) * dice.chance(0.08), stage.backdrop(dice) * level
    versions = [torch.lerp(version + backdrop, thing, hidden) for version in versions]
    return torch.cat(versions, 1), scene.masks * (1 - hidden)


def _as_taken(stage: Stage, real: Drawn, by_hints: bool) -> tuple[Tensor, ...]:
    """Photos in their own light, half of them with a shadow thrown across."""
    dice, person = Dice(len(real.photo)), real.masks[:, :1]
    shadow = stage.cast_shadow(dice, real.shape[:, 3:4]) * dice.chance(0 if by_hints else 0.55)
    under_skin = (blur(blur(shadow, 5)) - shadow) * real.masks[:, 1:2] * dice.uniform()
    shadow = shadow + torch.cat([0.9 * under_skin, 0.45 * under_skin, 0.3 * under_skin], 1)
    tint = warm(dice.normal(0.04, 0.15) * dice.chance(0.7)).exp()
    passing = 1 - shadow * (1 - (dice.log_uniform(0.03, 0.6) * tint).clamp(max=0.9))
    wall = 1 + (passing - 1) * dice.chance(0.5)  # which keeps its shadow
    shine = (real.photo - real.matte) * (1 - shadow * dice.chance(0.6))
    skin_light = grey(stage.lit_colour(real.matte)) * real.masks[:, 1:2] * (1 - shadow)
    shine = shine + stage.spots(dice) * dice.chance(0.25) * dice.tint(0.08) * skin_light
    shine = shine + stage.lens_glare(dice, smoothstep(0.3, 0.7, real.masks[:, 2:]))
    on_all, kept = torch.lerp(wall, passing, person), stage.lit_colour(passing)
    evened = torch.lerp(wall, kept, person)
    versions = [
        (real.matte + shine) * on_all,
        real.matte * on_all,
        real.even * evened,
        real.frontal * evened,
    ]
    level = dice.normal(-0.1, 0.3).exp().clamp(max=1.15) / grey(kept) ** dice.uniform()

    masks, known = (
        hints.masks(real.hints) if by_hints else (real.masks, torch.ones_like(real.masks))
    )
    one = torch.ones_like(level)
    trust = torch.cat([_TRUST_IN_TEACHER * one, one, _TRUST_IN_MATTE * one], 1)
    trust = torch.maximum(trust, real.is_studio)
    opacity = real.opacity * stage.opacity(dice, 0.06, 0.2)
    versions = torch.cat(versions, 1).clamp(min=0) * level
    return versions, opacity, one, 0 * one, real.shape, masks, known, trust * (not by_hints)
