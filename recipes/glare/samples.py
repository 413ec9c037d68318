"""Faces with and without shine. The sheen of mostly even light does not count as shine."""

from dataclasses import dataclass

import cv2
import numpy as np

from facelight.io.colour import LUMINANCE
from facelight.maps import portrait
from facelight.maps.portrait import FACE
from recipes import store
from recipes.editing import camera, photos
from recipes.editing.camera import Camera, field, triple
from recipes.heads import photograph, rigs
from recipes.heads.photograph import to_single

_PLACES = portrait.places()
_UNIT = portrait.SIZE / portrait.SPAN


@dataclass(frozen=True)
class Pair:
    """Pixels are 8-bit sRGB."""

    photo: np.ndarray
    shiny: np.ndarray  # the photo without its grain
    matte: np.ndarray
    opacity: np.ndarray
    dullest: np.ndarray | None = None  # a real photo's `matte` without all that may be shine
    weights: np.ndarray | float = 1.0


def rendered(rng: np.random.Generator, record: np.void) -> Pair:
    layers = store.layers_of(record)
    rig = rigs.random_rig(rng, record["directions"], record["softness"], 0.35, softboxes=True)
    shading, _ = photograph.shade(layers, rig, rng.uniform(0.4, 1.3) * (rng.random() < 0.7))
    skin = to_single(layers.skin_mask)
    matte = shading * camera.marked(rng, to_single(layers.albedo))
    of_lamps = photograph.mix(layers.specular[:-4], rig.weights[:-4])
    of_sky = np.maximum(photograph.mix(layers.specular[-4:], rig.weights[-4:]), 0)
    kind = rng.random()
    if rig.ambient < 0.25:
        of_lamps += of_sky
    elif kind > 0.1:
        matte += of_sky * np.float32(rng.random())
    matte += of_lamps * triple(1 - skin)
    patches = field(rng, 6, 14) * np.float32(0.45 * rng.random())
    patches += field(rng, 64, 128) * np.float32(0.3 * rng.random())
    shine = of_lamps * triple(skin * cv2.exp(patches + np.float32(rng.normal(0.3, 0.5))))
    # Light skin needs more shine before any shows.
    shine *= np.float32(
        (kind > 0.13) * max(record["skin_colour"][1] / 0.08, 1) ** (0.6 * rng.random())
    )
    if rng.random() < 0.12:
        shine += triple(_blobs(rng) * skin * np.float32((matte[FACE] @ LUMINANCE).mean()))
    level = np.exp(rng.normal(-0.4, 0.35)) if rng.random() < 0.88 else rng.uniform(0.9, 2)
    level *= (record["skin_colour"][1] / 0.4) ** (0.55 * rng.random())  # dark skin comes out darker
    exposure = photograph.exposure((matte + shine)[FACE], level)
    matte = matte * exposure + camera.backdrop(rng, to_single(layers.coverage))
    lens = Camera(rng)
    shiny = lens.ideal(matte + shine * exposure)
    return Pair(lens.flawed(shiny), shiny, lens.ideal(matte), camera.random_opacity(rng))


def real(rng: np.random.Generator, heads: np.ndarray) -> Pair:
    """A photo, mostly with shine added: from blobs, or from a head in much the same pose."""
    record, matte = photos.random_photo(rng, fairface=0.5, congress=0.3, london=0.2)
    skin, grey = record["skin"] / np.float32(255), matte @ LUMINANCE
    level = np.median(grey[FACE])
    kind, shine = rng.random(), np.zeros_like(grey)
    if kind < 0.35:
        shine = _blobs(rng)
    elif kind < 0.7:
        head = camera.head_like(rng, heads, record["landmarks"])
        shine = to_single(
            head["specular"][rng.choice(np.flatnonzero(head["directions"][:, 2] > 0.6))]
        )
        shine = shine * np.float32(
            rng.uniform(0.4, 2) / (np.partition(shine[FACE], -6, None)[-6] + 0.02)
        )
        shine *= np.minimum(cv2.blur(grey, (3, 3)) / (level + 1e-4), 1) ** 2
    shine = shine * skin * level * cv2.exp(field(rng, 64, 128) * np.float32(0.25 * rng.random()))
    shine = cv2.transform(triple(shine), np.diag(rigs.random_tint(rng, 0.08)))
    lens, exposure = Camera(rng), np.float32(np.exp(rng.normal(0, 0.2)))
    shiny, opacity = lens.ideal((matte + shine) * exposure), camera.random_opacity(rng)
    dullest = matte - triple(photos.possible_shine(record["pixels"], skin, _UNIT))
    matte, dullest = (lens.ideal(light * exposure) for light in (matte, dullest))
    # Of hair, ears and neck nothing is known, so they count for little.
    weights = np.maximum(skin, np.maximum(record["features"] | record["beyond"], 0.03))
    return Pair(shiny, shiny, matte, opacity * record["opacity"], dullest, weights)


def _blobs(rng: np.random.Generator) -> np.ndarray:
    """Spots that no shape explains, as from sweat or cream, relative to the skin's light."""
    total = np.zeros(_PLACES.shape, np.float32)
    for _ in range(rng.integers(1, 4)):
        centre = complex(rng.uniform(-0.75, 0.75), rng.uniform(-1.3, 1))
        offsets = (_PLACES - centre) * np.complex64(np.exp(1j * rng.uniform(0, np.pi)))
        width, height = (rng.uniform(0.06, 0.3) * np.exp(rng.normal(0, 0.25, 2))).tolist()
        squared = (offsets.real / width) ** 2 + (offsets.imag / height) ** 2
        total += np.exp(-np.minimum(squared / 2, 20)) * np.float32(0.3 * 10 ** rng.random())
    return total
