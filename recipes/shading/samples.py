"""Faces in any light, each beside itself in soft light from the front."""

from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight.edits import outline
from facelight.io.colour import LUMINANCE, linear_to_srgb
from facelight.maps import portrait
from facelight.maps.head import FRONT_SHARE
from facelight.maps.portrait import FACE
from recipes import store
from recipes.editing import camera, photos
from recipes.editing.camera import Camera, field, triple
from recipes.heads import photograph, rigs
from recipes.heads.photograph import to_single
from recipes.heads.render import Layers

_PLACES = portrait.places()
_INNER_FACE = np.hypot(_PLACES.real / 0.95, _PLACES.imag / 0.95) < 1
_CLOSING = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (13, 13))


@dataclass(frozen=True)
class Pair:
    photo: np.ndarray  # 8-bit sRGB
    even: np.ndarray  # the same, and as `photo` beyond the skin
    opacity: np.ndarray
    known: np.ndarray  # the weight of each pixel of `even`
    shape: (
        np.ndarray
    )  # normals; depth; skin; 1 where all are known, -1 for skin alone; 1 if roughly


def rendered(rng: np.random.Generator, record: np.void) -> Pair:
    layers = store.layers_of(record)
    albedo, coverage = _lifelike(rng, layers, record), to_single(layers.coverage)
    scatter, gloss = rng.uniform(0.4, 1.3) * (rng.random() < 0.7), np.exp(rng.normal(-0.2, 0.5))
    (shading, specular), (front, front_specular) = _lit_and_even(rng, layers, record, scatter)
    skin, depth = _skin_and_depth(layers)
    if rng.random() < 0.2:  # a dark collar up to the jaw, which is no shadow
        collar = _collar(rng, depth)
        cloth = (rigs.random_tint(rng, 0.2) * 0.004 * 15 ** rng.random()).astype(np.float32)
        albedo += (cloth - albedo) * triple(collar)
        specular, skin = specular * triple(1 - collar), skin * (1 - collar)
    lit = shading * albedo + specular * np.float32(gloss)
    even = front * albedo + front_specular * np.float32(0.7 * gloss)
    level = np.exp(rng.normal(-0.5, 0.35))
    level *= (record["skin_colour"][1] / 0.4) ** (0.5 * rng.random())
    exposure = photograph.exposure(lit[FACE], level if rng.random() < 0.9 else level * 0.2)
    backdrop, lens = camera.backdrop(rng, coverage), Camera(rng, grey_chance=0.3, linear_chance=0.3)
    photo = lens.ideal(lit * exposure + backdrop)
    even = lens.ideal((lit + (even - lit) * triple(skin)) * exposure + backdrop)
    shape = cv2.merge([*cv2.split(to_single(layers.normals)), depth, skin, skin * 0 + 1, skin * 0])
    photo = _starved(rng, lens.flawed(photo))
    return Pair(photo, even, camera.random_opacity(rng, tight=0.3), np.ones_like(skin), shape)


def _lifelike(rng: np.random.Generator, layers: Layers, record: np.void) -> np.ndarray:
    """The albedo with what photos show: deep brows and eyes, and skin that darkens at its rim."""
    albedo = camera.marked(rng, to_single(layers.albedo))
    skin, facing = to_single(layers.skin_mask), to_single(layers.normals)[..., 2].clip(0.15, 1)
    darker = np.log(np.clip(albedo[..., 1] / record["skin_colour"][1], 0.2, 1))
    logs = skin * (rng.uniform(0.2, 1) * darker + rng.uniform(0.1, 0.7) * np.log(facing))
    eyes = _PLACES[tuple(record["landmarks"][:2, ::-1].round().clip(0, 127).astype(int).T)]
    apart = np.minimum(*(abs(_PLACES - eye).astype(np.float32) for eye in eyes))
    socket = rng.uniform(0.05, 0.5) * np.exp(-((apart / 0.27) ** 2))
    logs -= socket + rng.uniform(0, 0.45) * (1 - skin) * smoothstep(0.24, 0.18, apart)
    return albedo * triple(np.exp(logs, dtype=np.float32))


def _starved(rng: np.random.Generator, photo: np.ndarray) -> np.ndarray:
    """Some sensors have few levels in the shadows, and noise."""
    if rng.random() > 0.25:
        return photo
    levels, noise = np.float32(60 * 8 ** rng.random()), triple(field(rng, 128, 128))
    light = cv2.LUT(photo, photograph.DECODE) + (0.25 * noise + np.float32(rng.random())) / levels
    return cv2.convertScaleAbs(linear_to_srgb(light.clip(0, 1)), alpha=255)


def real(rng: np.random.Generator, heads: np.ndarray) -> Pair:
    """An evenly lit photo, mostly under a rendered head's shadows."""
    record, even = photos.random_photo(rng, london=0.25, even=0.75)
    lit, known = even, np.ones(_PLACES.shape, np.float32)
    face = cv2.morphologyEx(record["skin"], cv2.MORPH_CLOSE, _CLOSING) > 100
    grown = outline.joined(even + 0.004, face.astype(np.float32), steps=28) * ~record["beyond"]
    other = record["beyond"] | (_unlike_skin(even, record["skin"]) & (grown < 0.3))
    face |= record["features"] | (grown > 0.45)
    layers = store.layers_of(head := camera.head_like(rng, heads, record["landmarks"]))
    if rng.random() < 0.85:
        (shading, _), (front, _) = _lit_and_even(rng, layers, head, 1.0)
        inside = triple(0.99 * to_single(layers.skin_mask) + 0.01 * to_single(layers.coverage))
        ratio = cv2.blur((shading + 0.003) / (front + 0.013) * inside, (3, 3))
        wide = (cv2.blur(ratio, (21, 21)) + 1e-5) / (cv2.blur(inside, (21, 21)) + 1e-5)
        ratio = (ratio + (1 - cv2.blur(inside, (3, 3))) * wide).clip(0, 2.5)
        # A camera's curve deepens the shadows and their colour.
        ratio = cv2.merge(
            [cv2.pow(c, p) for c, p in zip(cv2.split(ratio), _contrasts(rng), strict=True)]
        )
        around = cv2.blur(cv2.dilate(record["skin"], _CLOSING), (5, 5)) / np.float32(255)
        shaded = np.maximum.reduce([around, to_single(layers.skin_mask), face]) * ~other
        lit = even * (1 + (ratio - 1) * triple(shaded))
        known = np.maximum(record["skin"] / np.float32(255), other | record["features"])
    lens, exposure = Camera(rng, linear_chance=0.8), np.float32(np.exp(rng.normal(0, 0.25)))
    photo, even = (lens.ideal(light * exposure) for light in (lit, even))
    opacity = camera.random_opacity(rng, tight=0.3) * record["opacity"]
    skin, depth = _skin_and_depth(layers)  # of another person, so only their broad form holds
    shape = np.dstack([layers.normals, depth, face, -1.0 * (other | face), skin * face])
    return Pair(_starved(rng, photo), even, opacity, known, shape)


def _skin_and_depth(layers: Layers) -> tuple[np.ndarray, np.ndarray]:
    skin = _face_mask(to_single(layers.skin_mask)) * to_single(layers.coverage)
    depth, on_face = to_single(layers.depth), skin[FACE] > 0.5
    return skin, depth - (depth[FACE][on_face].mean() if on_face.any() else 0)


def _collar(rng: np.random.Generator, depth: np.ndarray) -> np.ndarray:
    below = _PLACES.imag + 0.3 * _PLACES.real**2 - np.float32(rng.uniform(1.1, 1.6))
    return smoothstep(0, 0.04, below) * smoothstep(-0.45, -0.55, depth)


def _unlike_skin(light: np.ndarray, skin: np.ndarray) -> np.ndarray:
    """What lies outside an evenly lit face, and is far darker than it or of another colour."""
    logs = cv2.log(cv2.blur(light, (2, 2)) + 0.002)
    apart = logs - np.median(logs[FACE], axis=(0, 1))
    redness, grey = apart[..., 0] - apart[..., 2], apart @ LUMINANCE
    usual = np.median(logs[FACE][..., 0] - logs[FACE][..., 2])
    differs = (redness < -0.65 * usual) & (usual > 0.3)
    differs |= abs(apart[..., 0] - apart[..., 1]) > 0.7
    differs |= (grey < -1.3) & (_PLACES.imag < -1)  # hair
    outside = cv2.morphologyEx(skin, cv2.MORPH_CLOSE, _CLOSING) == 0
    return outside & (differs | (grey < -2.3) | (grey > 1.2))


def _contrasts(rng: np.random.Generator) -> list[float]:
    return (1 + rng.random() * np.array([0.25, 0.35, 0.42])).tolist()


def _lit_and_even(
    rng: np.random.Generator, layers: Layers, record: np.void, scatter: float
) -> list[tuple[np.ndarray, np.ndarray]]:
    """Shading and specular layer under a random rig, and in front light as bright as that."""
    weights = rigs.random_rig(rng, record["directions"], record["softness"], 0.3, True).weights
    if rng.random() < 0.45:  # one hard lamp in the dark
        weights[:] = 0
        weights[np.argmin(record["softness"] / 15 + rng.random(len(record["softness"])))] = 1
        weights[-4] = 0.003 * 20 ** rng.random()
    shading, specular = photograph.shade(layers, rigs.Rig(weights), scatter)
    if rng.random() < 0.15 and weights[:-4].any():  # something casts a shadow on the face
        key = weights * (np.arange(len(weights)) == (weights[:-4] @ LUMINANCE).argmax())[:, None]
        shadow = triple(_shadow(rng))
        own, own_specular = photograph.shade(layers, rigs.Rig(key), scatter)
        shading, specular = shading - 0.96 * shadow * own, specular - shadow * own_specular
    front = np.zeros_like(weights)
    front[0], front[-4] = FRONT_SHARE, 1 - FRONT_SHARE
    front, front_specular = photograph.shade(layers, rigs.Rig(front), scatter)
    scale = _lit_colour(shading) / _lit_colour(front)
    return [(shading.clip(0), specular.clip(0)), (front * scale, front_specular * scale)]


def _lit_colour(shading: np.ndarray) -> np.ndarray:
    """The mean of the brightest quarter of the face."""
    values = shading[36:98:2, 40:88:2].reshape(-1, 3)
    rank = 3 * len(values) // 4
    return values[np.argpartition(values @ LUMINANCE, rank)[rank:]].mean(axis=0) + 1e-5


def _shadow(rng: np.random.Generator) -> np.ndarray:
    """Of an edge, a blind or leaves."""
    kind, across = rng.random(), (_PLACES * np.complex64(np.exp(2j * np.pi * rng.random()))).real
    if kind < 0.45:
        level = across + float(rng.normal(0, 0.4)) + 0.15 * rng.random() * field(rng, 4, 7)
    elif kind < 0.65:
        period = rng.uniform(0.08, 0.25)
        level = period * np.sin((across + 0.05 * field(rng, 4, 7)) / period + 7 * rng.random())
    else:
        level = 0.15 * (field(rng, 6, 14) - float(rng.uniform(0, 0.6)))
    edge = 0.015 * 14 ** rng.random()
    return smoothstep(-edge, edge, level).astype(np.float32)


def _face_mask(skin: np.ndarray) -> np.ndarray:
    """The skin, with the eyes, the mouth and glasses."""
    closed = cv2.morphologyEx(cv2.convertScaleAbs(skin, alpha=255), cv2.MORPH_CLOSE, _CLOSING)
    return np.where(_INNER_FACE, closed / np.float32(255), skin)
