"""From layers and a rig to what a camera would store."""

from functools import cache

import cv2
import numpy as np
from PIL import Image

from facelight.io.colour import LUMINANCE, srgb_to_linear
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
