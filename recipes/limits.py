"""Derives the default limits of `check`: `python -m recipes.limits`.

Each limit is the strictest, in steps of 0.01, that 99% of every group of well-lit training faces
meet. The groups are the London portraits, and rendered heads of light, medium and dark skin.
The Congress portraits are often lit from the side, so they count only for the colour cast, and
those that are not for the balance of top and bottom.
No limit is below 0.05, since a smaller patch is no fault.
"""

from collections.abc import Iterator

import numpy as np

from facelight import check_lighting
from facelight.check.limits import LIMITS, LOWER_BOUNDS
from facelight.io.colour import linear_to_srgb
from facelight.lighting import to_direction
from recipes import data
from recipes.heads import photograph, rigs
from recipes.heads.head import random_head
from recipes.heads.render import Lamps, render

_FARTHEST = 20  # degrees from the camera, for the lamp on a well-lit head
_FIXED = {"zones": 0.5, "side_light": 0.35}  # ICAO's rule, and all the light on such a lamp
_TONES = {"light": (0, 0.35), "medium": (0.35, 0.7), "dark": (0.7, 1)}
_HEADS = 250  # of each
_SIZE, _SPAN, _FACE = 128, 4.0, np.s_[38:92, 42:86]


def well_lit(rng: np.random.Generator, low: float, high: float) -> Iterator[tuple]:
    """Frontal heads under one lamp near the camera and some ambient light, with their landmarks."""
    for _ in range(_HEADS):
        head = random_head(rng, max_yaw=12, tone=rng.uniform(low, high))
        place = _FARTHEST * rng.random() * np.exp(2j * np.pi * rng.random())
        direction = to_direction(place.real, place.imag)
        lamp = Lamps(direction[None], rng.uniform(4, 30, 1), np.array([1e3]))
        layers = render(rng, head, lamp, head.alignment, _SIZE, _SPAN)
        weights, ambient = np.zeros((5, 3), "f"), rng.uniform(0.2, 0.5)
        weights[0], weights[1] = 1 - ambient, ambient
        shading, specular = photograph.shade(layers, rigs.Rig(weights), 0.7)
        light = shading * layers.albedo + specular
        # Cameras expose dark skin more, but it still comes out darker.
        level = rng.uniform(0.5, 0.8) * (layers.skin_colour[1] / 0.45) ** 0.4
        light = photograph.expose(light, light[_FACE], level)
        light += 0.5 * (1 - layers.coverage[..., None])
        yield (255 * linear_to_srgb(light)).round().astype(np.uint8), layers.landmarks


def main() -> None:
    rng = np.random.default_rng(17)
    groups = {"London": [check_lighting(path)[0] for path in data.files("london")]}
    for name, tones in _TONES.items():
        groups[name] = [check_lighting(i, faces=[five])[0] for i, five in well_lit(rng, *tones)]
    print(
        "measure", *(f"{name} ({len(faces)})" for name, faces in groups.items()), "limit", sep="\t"
    )
    vivid = [face for path in data.files("congress") for face in check_lighting(path)[:1]]
    frontal = [face for face in vivid if not {"left_right", "side_light"} & set(face.failed)]
    congress = {"colour_cast": [vivid], "top_bottom": [frontal]}
    for name in LIMITS:
        judged = [*groups.values(), *congress.get(name, [])]
        sign = -1 if name in LOWER_BOUNDS else 1
        values = [[sign * face.measures[name].value for face in faces] for faces in judged]
        worst = np.array([np.quantile(group, 0.99) for group in values])
        limit = _FIXED.get(name) or max(sign * np.ceil(100 * worst.max()) / 100, 0.05)
        print(name, *(sign * worst).round(3), limit, sep="\t")


if __name__ == "__main__":
    main()
