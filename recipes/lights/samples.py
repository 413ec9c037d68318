"""Training photos, mixed on the fly from the stored heads."""

from functools import cache

import cv2
import numpy as np

from facelight.io.colour import LUMINANCE
from facelight.lights.network import CROP_SIZE, CROP_SPAN
from facelight.training.light_network import Sample
from recipes import store
from recipes.heads import photograph, rigs
from recipes.heads.render import Layers
from recipes.heads.skin import noise

_STEPS = ((np.arange(CROP_SIZE) + 0.5) / CROP_SIZE - 0.5).astype("f") * CROP_SPAN
_X, _Y = np.meshgrid(_STEPS, _STEPS)


def random_photo(
    rng: np.random.Generator, record: np.void, *, clean: bool = False, softboxes: bool = False
) -> Sample:
    """The head under a random rig. `reframe` turns this into what the network gets.

    A `clean` photo comes from a faultless camera, mostly in a studio or in perfectly flat light.
    """
    rig, layers = _random_rig(rng, record, clean, softboxes), store.layers_of(record)
    light = (_clean_photograph if clean else _photograph)(rng, layers, rig)
    crop = cv2.cvtColor(light, cv2.COLOR_RGB2RGBA)
    if rng.random() < 0.03:  # a cut-out
        crop[..., 3] = layers.coverage > 0.5
    strengths = rig.strengths
    lit, total = np.flatnonzero(strengths), strengths.sum() + rig.ambient
    lights = np.zeros((rigs.MAX_LIGHTS, 5), np.float32)
    lights[: len(lit), :3] = record["directions"][lit]
    lights[: len(lit), 3] = strengths[lit] / total
    lights[: len(lit), 4] = record["softness"][lit]
    return Sample(crop, lights, rig.ambient / total)


def reframe(rng: np.random.Generator, sample: Sample) -> Sample:
    """The photo in colour or grey, whole or ending inside the crop."""
    mix = np.eye(4)
    mix[:3, :3] = rng.dirichlet([3, 6, 1.5]) if rng.random() < 0.25 else np.eye(3)
    crop, kind = cv2.transform(sample.crop, mix), rng.random()
    if kind < 0.4:
        low, high = (0.78, 1.15) if kind < 0.27 else (0.8, 2.2)
        left, right, top, bottom = rng.uniform(low, high, 4).tolist()
        tilt = float(rng.normal(0, 0.04))
        x, y = _X + tilt * _Y, _Y - tilt * _X
        inside = (x > -left) & (x < right) & (y > -top) & (y < bottom)
        # Beyond its edge there is nothing, or a black or white border.
        border = (0, 0, 0, 0) if rng.random() < 0.85 else (*[rng.random() < 0.3] * 3, 1)
        outside = cv2.merge([np.full_like(_X, value) for value in border])
        crop = cv2.copyTo(crop, inside.view(np.uint8), outside)
    return Sample(crop, sample.lights, sample.ambient)


def _random_rig(
    rng: np.random.Generator, record: np.void, clean: bool, softboxes: bool
) -> rigs.Rig:
    weights = np.zeros((len(record["diffuse"]), 3), np.float32)
    kind = rng.random()
    if clean and kind < 0.08:
        weights[-4] = rigs.random_tint(rng, 0.1)
    elif kind < 0.12:
        weights[store.FREE_LAMPS :] = record["environment"]
        # A light right behind the head cannot be told from the face, so it is switched off.
        weights[:-4][record["directions"][:, 2] < -0.6] = 0
    else:
        lamps = record["directions"][: store.FREE_LAMPS], record["softness"][: store.FREE_LAMPS]
        free = rigs.random_rig(
            rng, *lamps, studio=0.8 if clean else 0.5, softboxes=softboxes
        ).weights
        weights[: store.FREE_LAMPS], weights[-4:] = free[:-4], free[-4:]
    return rigs.Rig(weights)


@cache
def _blotches() -> np.ndarray:
    """Smooth fields of colour with a deviation near 1, half of them symmetric like a face."""
    rng, fields = np.random.default_rng(7), []
    for index in range(3000):
        field = sum(noise(rng, cells, CROP_SIZE) * rng.random() for cells in (4, 9, 24))
        redness = noise(rng, 6, CROP_SIZE)[..., None] * np.float32([0.3, -0.3, -0.3])
        field = field[..., None] + redness
        fields.append(field + field[:, ::-1] if index % 2 else field)
    return np.array(fields, np.float32)


def _backdrop(rng: np.random.Generator, layers: Layers) -> np.ndarray:
    backdrop = photograph.random_backdrop(rng, CROP_SIZE)
    showing = np.maximum(1 - photograph.to_single(layers.coverage), 0)
    return backdrop * cv2.merge([showing * np.float32(np.exp(rng.normal(-0.3, 0.6)))] * 3)


def _clean_photograph(rng: np.random.Generator, layers: Layers, rig: rigs.Rig) -> np.ndarray:
    shading, specular = photograph.shade(layers, rig, max(rng.uniform(-0.4, 0.9), 0))
    light = shading * photograph.to_single(layers.albedo)
    light += specular * np.float32(np.exp(rng.normal(0, 0.3)))
    # Skin mirrors the sky most at its rim, which shows on dark skin and is no lamp.
    rim = (1 - photograph.to_single(layers.normals)[..., 2]).clip(0, 1) ** 3
    rim *= photograph.to_single(layers.diffuse[-4]) * np.float32(0.2 * rng.random() * rig.ambient)
    light += cv2.merge([np.maximum(rim, 0)] * 3)
    light = photograph.expose(light, light[16:52:2, 16:48:2], rng.uniform(0.3, 0.9))
    return cv2.pow(np.minimum(light + _backdrop(rng, layers), 1), np.exp(rng.normal(0.04, 0.08)))


def _photograph(rng: np.random.Generator, layers: Layers, rig: rigs.Rig) -> np.ndarray:
    def blotch(amount: float) -> np.ndarray:
        return cv2.exp(_blotches()[rng.integers(len(_blotches()))] * np.float32(amount))

    scatter = rng.uniform(0.4, 1.0) if rng.random() < 0.75 else 0
    shading, specular = photograph.shade(layers, rig, scatter)
    albedo = photograph.to_single(layers.albedo) * blotch(0.1 * rng.random() ** 1.5)
    if rng.random() < 0.5:  # real skin is often darker in its hollows
        openness = photograph.to_single(layers.diffuse[-4]).clip(0.05, 1) ** (0.7 * rng.random())
        albedo *= cv2.merge([openness] * 3)
    light = shading * albedo
    light += specular * blotch(0.25 * rng.random()) * np.float32(np.exp(rng.normal(-0.1, 0.45)))
    level = np.exp(rng.normal(-0.55, 0.35)) if rng.random() < 0.92 else 0.015 * 130 ** rng.random()
    light = photograph.expose(light, light[16:52:2, 16:48:2], level)
    light += _backdrop(rng, layers)
    if rng.random() < 0.1:  # a hand, a microphone, a lock of hair or a glint on glasses
        thing = photograph.random_backdrop(rng, CROP_SIZE)
        mask = np.zeros((CROP_SIZE, CROP_SIZE), np.uint8)
        shape = (rng.uniform(0, CROP_SIZE, 2), rng.uniform(2, [16, 36]), rng.uniform(0, 180))
        light = cv2.copyTo(thing * np.float32(level), cv2.ellipse(mask, shape, 1, -1), light)
    saturation = LUMINANCE + (np.eye(3) - LUMINANCE) * rng.uniform(0.7, 1.35)
    mix = saturation * rigs.random_tint(rng, 0.12)  # and white balance
    pixels = photograph.develop(rng, np.maximum(cv2.transform(light, mix), 0))
    return cv2.LUT(pixels, photograph.DECODE)
