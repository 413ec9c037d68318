"""Rendered people set aside, as a studio would photograph them for an ID."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from facelight import Face, find_faces
from facelight.io.colour import linear_to_srgb
from facelight.lighting import to_direction
from recipes import data
from recipes.heads import dress, photograph, rigs, shape, sitter, skin
from recipes.heads.head import assemble
from recipes.heads.render import Lamps, render

TONES = {"lightest": (0, 0.2), "darkest": (0.8, 1)}
COUNT = 300  # of each
_SIZE, _SPAN, _FACE = 208, 5.2, np.s_[72:138, 78:130]
_FARTHEST = 15  # degrees from the camera, for the lamp of good light


class Sitter(NamedTuple):
    pixels: np.ndarray
    face: Face
    person: np.ndarray  # its mask, from 0 to 1

    @classmethod
    def from_rgba(cls, rgba: np.ndarray) -> Sitter:
        pixels = rgba[..., :3].copy()
        return cls(pixels, find_faces(pixels)[0], rgba[..., 3] / np.float32(255))


def photographs(number: int, tone: str, *, set_aside: bool = True) -> dict[str, np.ndarray]:
    """In "good" light, and lit from the "side" or from "above". Alpha is the person's mask."""
    rng = np.random.default_rng([19, number])
    vertices, level = shape.random_shape(rng, 0.3), rng.uniform(*TONES[tone])
    colour = dress.random_hair_colour(rng, level)
    worn = [*sitter.clothes(rng), sitter.hair(rng, vertices[shape.SKIN], colour)]
    if number % 5 == 4:
        worn += dress.glasses(rng, vertices[shape.model()["landmarks68"]], darkened=0)
    surface = skin.random_skin(rng, level, colour, set_aside=set_aside)
    head = assemble(rng, vertices, surface, worn, rng.normal(0, (3, 3, 2)), 150)

    near = _FARTHEST * rng.random() * np.exp(1j * rng.uniform(0, np.pi))
    side, above = rng.uniform(45, 80) * (-1) ** number, rng.uniform(60, 75)
    places = {"good": (near.real, near.imag), "side": (side, 10), "above": (0, above)}
    directions = np.array([to_direction(*place) for place in places.values()])
    lamps = Lamps(directions, rng.uniform((12, 3, 3), 30), np.full(3, 1e3))
    layers = render(rng, head, lamps, head.alignment, _SIZE, _SPAN)
    # Cameras expose dark skin more, but it still comes out darker.
    brightness = rng.uniform(0.55, 0.75) * (layers.skin_colour[1] / 0.45) ** 0.5
    wall = rng.uniform(0.45, 0.85) * rigs.random_tint(rng, 0.06) * (1 - layers.coverage[..., None])
    images = {}
    for lamp, name in enumerate(places):
        weights = np.zeros((7, 3), "f")
        weights[3] = rng.uniform(0.3, 0.55) if name == "good" else rng.uniform(0.03, 0.15)
        weights[lamp] = 1 - weights[3]
        shading, specular = photograph.shade(layers, rigs.Rig(weights), 0.7)
        light = shading * layers.albedo + specular
        pixels = linear_to_srgb(photograph.expose(light, light[_FACE], brightness) + wall)
        images[name] = (255 * np.dstack([pixels, layers.coverage])).round().astype(np.uint8)
    return images


def stored(number: int, tone: str, light: str = "good") -> Sitter:
    """`photographs`, which are rendered once."""
    folder = data.cached(f"{tone}-sitters", partial(_render, tone))
    return Sitter.from_rgba(np.asarray(Image.open(folder / f"{number}-{light}.png")))


def _render(tone: str, folder: Path) -> None:
    folder.mkdir()
    for number in range(COUNT):
        for light, image in photographs(number, tone).items():
            Image.fromarray(image).save(folder / f"{number}-{light}.png", compress_level=1)
