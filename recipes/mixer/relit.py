"""The layers of light of a real photo, from the shape that a teacher network gave it."""

import torch
from torch import Tensor
from torch.nn import functional

from facelight.maps.head import FRONT
from recipes.mixer.dice import DEVICE, Dice
from recipes.mixer.ops import grey, mean, resize, shrink, smoothstep, soft_cosine, unit, wide_blur
from recipes.mixer.rigs import LAMPS
from recipes.mixer.scene import Scene
from recipes.mixer.stage import Stage

_STEPS = 16  # along each ray to a lamp
_FAR = 20  # units from the head back to where there is nothing


def relit(stage: Stage, frontal: Tensor, shape: Tensor, masks: Tensor, lamps: Tensor) -> Scene:
    """`frontal` is the photo in frontal light and without shine."""
    dice, (person, skin, lens) = Dice(len(lamps)), masks.split(1, 1)
    normals, depth, openness = unit(shape[:, :3]), shape[:, 3:4], shape[:, 4:].clamp(0.1, 1)
    zero = torch.zeros_like(lamps[:, :1, :1])
    every = torch.cat([lamps, torch.cat([zero, zero, zero + 1, zero + FRONT.softness], 2)], 1)
    cosine, specular = _reflect(stage, dice, normals, every)
    seen = torch.cat([_visible(stage, depth, person, lamps), torch.ones_like(depth)], 1) * person
    skies = torch.cat([torch.ones_like(depth), normals * (2 / 3)], 1) * openness * person
    diffuse, hollow = torch.cat([cosine * seen, skies], 1), 1.03 - openness
    bounce = wide_blur(diffuse, round(stage.unit / 5.3)) * hollow * person
    tone = mean(stage.face(frontal), stage.face(skin) + 1e-3) + 1e-4
    bare = (2.2 * grey(frontal) / grey(tone) - 0.6).clamp(0, 1) * (0.1 + 0.9 * skin)
    specular = torch.cat([specular * seen, 0.035 * skies], 1) * bare

    # A photo does not tell how dark skin is, but that sets how strong its shine looks.
    level, hue = dice.log_uniform(0.036, 0.45), tone / grey(tone)
    front = FRONT.strength * normals[:, 2:].clamp(min=0.3) + (1 - FRONT.strength) * openness
    albedo = frontal / (front + 0.8 * hollow * hue * level) * (level / grey(tone))
    albedo = albedo * (1 + skin * (hue ** dice.uniform(-0.3, 0.4) - 1))
    layers = torch.stack([diffuse, bounce, specular], 2)
    masks = torch.cat([person, skin * person, lens], 1)
    return Scene(layers, lamps, albedo, (hue * level).clamp(max=0.7), shape, masks)


def _reflect(stage: Stage, dice: Dice, normals: Tensor, lamps: Tensor) -> tuple[Tensor, Tensor]:
    """Diffuse and specular (GGX) light of each lamp, without cast shadows."""
    x, y, z, softness = (lamps[..., k, None, None] for k in range(4))
    radius, (nx, ny, nz) = softness.deg2rad(), normals.split(1, 1)
    cosine = soft_cosine(nx * x + ny * y + nz * z, radius)
    pores = torch.cat([dice.pick(stage.fine), dice.pick(stage.fine), 0 * nz], 1)
    bx, by, bz = unit(normals + dice.uniform(0, 0.06) * pores).split(1, 1)
    halfway = (2 + 2 * z).sqrt()
    along = ((bx * x + by * y + bz * (z + 1)) / halfway).clamp(0, 1)
    alpha2 = dice.uniform(0.14, 0.5) ** 2 + (radius / 2.5) ** 2

    def masking(facing: Tensor) -> Tensor:
        return facing + (alpha2 + (1 - alpha2) * facing**2).sqrt()

    fresnel = dice.uniform(0.5, 1.3) * (0.03 + 0.97 * (1 - halfway / 2) ** 5)
    lobe = alpha2 / (along**2 * (alpha2 - 1) + 1) ** 2
    return cosine, fresnel * lobe * cosine / (masking(cosine) * masking(nz.clamp(0.05, 1)))


def _visible(stage: Stage, depth: Tensor, person: Tensor, lamps: Tensor) -> Tensor:
    """Cast shadows, by marching over the depth map at about 21 pixels a unit."""
    n, factor, scale = len(depth), round(stage.unit / 21), 2 / stage.span
    depth, person = shrink(depth, factor), shrink(person, factor)
    ground = (depth + _FAR) * smoothstep(0.4, 0.7, person)
    columns, rows = (shrink(v[None], factor)[0] for v in (stage.x, stage.y))
    x, y, z, softness = (lamps[..., k, None, None, None] for k in range(4))
    t = 0.06 * (0.24 * torch.arange(_STEPS, device=DEVICE)).exp().view(-1, 1, 1)
    steps = scale * torch.cat([t * x, -t * y], -1).repeat(1, 1, 1, 1, len(rows))
    grid = scale * torch.stack([columns, rows], -1).flatten(1) + steps
    grid = grid.view(n, -1, len(rows), 2)
    there = functional.grid_sample(ground, grid, align_corners=False)
    above = there.view(n, LAMPS, _STEPS, *rows.shape) - depth[:, None]
    penumbra = 0.015 + t * softness.deg2rad().tan()
    hidden = torch.addcmul(-(t * z + _FAR + 0.025) / penumbra, above, 1 / penumbra).amax(2)
    return resize(smoothstep(1, -1, hidden), stage.size)
