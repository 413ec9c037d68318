"""From layers and a rig to what a camera would store."""

from functools import cache

import cv2
import numpy as np
from PIL import Image

from facelight.io.colour import LUMINANCE, linear_to_srgb, srgb_to_linear
from recipes import data
from recipes.heads.render import Layers
from recipes.heads.rigs import Rig, random_tint

DECODE = srgb_to_linear(np.arange(256, dtype="f") / 255)
_SCATTER = np.float32([0.9, 0.45, 0.3])  # red light travels furthest under the skin


def to_single(values: np.ndarray) -> np.ndarray:
    """As float32. From float16, OpenCV is many times faster than NumPy."""
    return cv2.addWeighted(values, 1, values, 0, 0, dtype=cv2.CV_32F)


def mix(stack: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """The sum of layers, each in its colour."""
    used = np.flatnonzero(colours.any(axis=1))
    if not len(used):
        return np.zeros((*stack.shape[1:], 3), np.float32)
    flat = to_single(stack[used].reshape(len(used), -1))
    return (flat.T @ colours[used].astype("f")).reshape(*stack.shape[1:], 3)


def shade(layers: Layers, rig: Rig, scatter: float = 0.0) -> tuple[np.ndarray, np.ndarray]:
    """Diffuse shading and the specular layer, in colour. `scatter` is a radius in pixels."""
    weights = rig.weights
    diffuse = mix(layers.diffuse, weights)
    if scatter:
        spread = cv2.GaussianBlur(diffuse, (0, 0), scatter) - diffuse
        diffuse += spread * cv2.merge([to_single(layers.skin_mask) * share for share in _SCATTER])
    diffuse += mix(layers.bounce, weights * layers.skin_colour)
    return np.maximum(diffuse, 0), np.maximum(mix(layers.specular, weights), 0)


@cache
def backgrounds(*, set_aside: bool = False) -> list[np.ndarray]:
    paths = data.files("backgrounds", set_aside=set_aside)
    return [np.asarray(Image.open(path).convert("RGB")) for path in paths]


def random_patch(rng: np.random.Generator, photo: np.ndarray, size: int) -> np.ndarray:
    shortest = min(photo.shape[:2])
    side = int(shortest * 0.1 ** rng.random())
    top, left = (rng.integers(extent - side + 1) for extent in photo.shape[:2])
    return cv2.resize(photo[top : top + side, left : left + side], (size, size))


def random_backdrop(rng: np.random.Generator, size: int, *, set_aside: bool = False) -> np.ndarray:
    """Linear light: a piece of a photo, a plain wall or darkness."""
    kind = rng.random()
    if kind < 0.3:
        colour = random_tint(rng, 0.4) * rng.random() ** 2 * (kind < 0.22)
        return np.tile(colour.astype("f"), size * size).reshape(size, size, 3)
    photos = backgrounds(set_aside=set_aside)
    return cv2.LUT(random_patch(rng, photos[rng.integers(len(photos))], size), DECODE)


def expose(light: np.ndarray, face: np.ndarray, level: float) -> np.ndarray:
    """Scale the light so that the bright parts of `face`, a piece of it, come to `level`."""
    return light * exposure(face, level)


def exposure(face: np.ndarray, level: float) -> np.float32:
    values = (face @ LUMINANCE).ravel()
    rank = int(0.97 * len(values))
    return np.float32(level / max(np.partition(values, rank)[rank], 1e-5))


def develop(rng: np.random.Generator, light: np.ndarray) -> np.ndarray:
    """Exposed linear light through a random lens, sensor, tone curve and JPEG, to 8-bit sRGB."""
    if rng.random() < 0.18:
        light = cv2.GaussianBlur(light, (0, 0), rng.uniform(0.4, 1.2))
    if rng.random() < 0.25:  # veiling glare
        light = light + np.float32(light.mean() * 0.1 * rng.random() ** 2)
    root = np.sqrt(light)  # where photon noise is uniform
    if rng.random() < 0.5:
        grain = rng.standard_normal(light.shape[:2], np.float32)
        root += cv2.merge([grain * np.float32(0.025 * rng.random() ** 2)] * 3)
    curve = tone_curve(rng.integers(2000))
    pixels = curve.take((root * 511.5 + 0.5).astype(np.int32), mode="clip")
    if rng.random() < 0.25:  # sharpening, or a phone's local contrast
        amount, reach = rng.uniform(0.1, 0.6), int(rng.choice([3, 5, 11]))
        pixels = cv2.addWeighted(pixels, 1 + amount, cv2.blur(pixels, (reach, reach)), -amount, 0)
    if rng.random() < 0.2:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 98))]
        pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_UNCHANGED)
    return pixels


@cache
def tone_curve(camera: int) -> np.ndarray:
    """The 8-bit value for each of 1024 steps in the square root of the light, from 0 to 2."""
    rng, light = np.random.default_rng(camera), np.linspace(0, 2, 1024) ** 2
    if rng.random() < 0.6:  # most raise contrast, roll highlights off and move the black point
        light = 0.4 * (light / 0.4) ** np.exp(rng.normal(0.13, 0.17))
        shoulder = rng.uniform(1.5, 6)
        light = 1.1 * light / (1 + light**shoulder) ** (1 / shoulder) - 0.004 * rng.random() ** 2
    return (255 * linear_to_srgb(light)).round().astype(np.uint8)
