"""Staged reflections in real glasses: `python -m benchmarks.glasses`."""

import cv2
import numpy as np
from PIL import Image

from benchmarks import report
from facelight import Face, estimate_maps, remove_glare
from facelight._utils.maths import smoothstep
from facelight.io.colour import linear_to_srgb, srgb_to_linear
from facelight.maps.glare import REGION_EDGE
from recipes import data


def with_reflection(pixels: np.ndarray, face: Face, seed: int) -> np.ndarray:
    """A window or a screen of some colour, mirrored before each eye."""
    rng, (rows, columns) = np.random.default_rng(seed), np.indices(pixels.shape[:2])
    shift, slant = rng.normal(0, [0.08, 0.04]) @ (1, 1j), np.exp(1j * rng.normal(0, 0.3))
    width, height = rng.uniform([0.08, 0.06], [0.2, 0.12])
    colour = rng.uniform(0.1, 0.5) * np.exp(rng.normal(0, 0.25, 3))
    light = srgb_to_linear(pixels / 255)
    for eye in face.alignment.to_local(face.points[:2]):
        place = (face.alignment.to_local(columns + 1j * rows) - eye - shift) * slant
        outside = np.maximum(abs(place.real) - width, abs(place.imag) - height)
        light += smoothstep(0.03, -0.03, outside)[..., None] * colour
    return (255 * linear_to_srgb(light)).round().astype(np.uint8)


def glasses() -> None:
    """On the portraits set aside in which the network sees lenses before both eyes."""
    pairs = []
    for path in data.files("congress", set_aside=True) + sorted(
        (data.DATA / "nasa" / "portraits").iterdir()
    ):
        maps = estimate_maps(pixels := np.asarray(Image.open(path).convert("RGB")))
        columns, rows = np.round(maps.faces[0].landmarks[:2]).astype(int).T
        if maps.lenses[rows, columns].min() > 0.5:
            clear, seeds = remove_glare(pixels), range(len(pairs), len(pairs) + 6)
            for shiny in (with_reflection(pixels, maps.faces[0], seed) for seed in seeds):
                is_hit = cv2.absdiff(shiny, pixels).max(axis=2) > REGION_EDGE
                misses = shiny - pixels.astype(float), remove_glare(shiny) - clear.astype(float)
                pairs.append([np.square(miss[is_hit]).mean() for miss in misses])
    report.header("Reflections in glasses", "Error down by")
    before, after = np.sum(pairs, axis=0)
    report.row(len(pairs), f"{10 * np.log10(before / after):.1f} dB")


if __name__ == "__main__":
    glasses()
