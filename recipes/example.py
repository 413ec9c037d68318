"""Rebuild examples/portrait.jpg, the mean head with a mean skin: `python -m recipes.example`."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from facelight import Light, Lighting
from facelight.io.colour import linear_to_srgb, srgb_to_linear
from facelight.lighting.colours import parse_colour
from recipes import data
from recipes.heads import dress, head, shape, skin
from recipes.heads.pathtrace import pathtrace

LIGHTING = Lighting((Light(-40, 25, 0.62, 8), Light(60, 0, 0.26, 15)), ambient=0.12)


def write_dim_copy(folder: Path) -> None:
    """Two and a half stops under, and in the light of a bulb."""
    light = srgb_to_linear(np.asarray(Image.open(folder / "portrait.jpg")) / 255)
    pixels = 255 * linear_to_srgb(light * parse_colour("3400K") * 2**-2.5)
    Image.fromarray(pixels.round().astype(np.uint8)).save(folder / "dim.jpg", quality=92)


def main() -> None:
    rng = np.random.default_rng(3)
    vertices = shape.model()["neutral"] + shape.expression({"mouthSmile": 0.2})
    colour, flat = skin.colour_of(0.42), np.ones((skin.SIZE, skin.SIZE), np.float32)
    texture = skin.textures()[0].mean(axis=0, dtype=np.float32)
    surface = skin.Skin(colour, colour * np.exp(texture), flat, 0 * flat)
    shirt = dress.shirt(rng)
    collar_up = shirt.vertices + np.array([0, 1.8, 0])
    worn = [replace(shirt, vertices=collar_up, colour=np.float32([0.05, 0.1, 0.2]))]
    sitter = head.assemble(rng, vertices, surface, worn, np.array([8, 2, 0]), distance=150)
    traced = pathtrace(sitter, LIGHTING.lights, LIGHTING.ambient, 640, 36, samples=144)
    light = 1.7 * traced[..., :3] + np.array([0.09, 0.11, 0.13]) * (1 - traced[..., 3:])
    folder = data.ROOT / "examples"
    pixels = (255 * linear_to_srgb(light)).round().astype(np.uint8)
    Image.fromarray(pixels).save(folder / "portrait.jpg", quality=92)
    write_dim_copy(folder)
    (folder / "portrait.jpg").copy(data.ROOT / "src/facelight/web/page/example.jpg")
    (folder / "portrait.json").write_text(json.dumps(LIGHTING.to_dict(), indent=2) + "\n")


if __name__ == "__main__":
    main()
