"""Path-traced heads of unseen people, with and without their skin's shine, and in other light."""

from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.pathtraced import TONES, random_lighting
from facelight import Lighting
from facelight.io.colour import linear_to_srgb
from recipes import data
from recipes.heads import photograph, rigs
from recipes.heads.head import random_head
from recipes.heads.pathtrace import pathtrace

SCENES = 40
SIZE, WIDTH = 160, 32  # pixels and centimetres
CHIN = 122  # the row, give or take the pose
FACE = np.s_[55:105, 55:105]


def pairs(skin: str, *, oily: bool = False) -> list[tuple[np.ndarray, np.ndarray]]:
    """Shiny and matte pixels of each scene, for the lightest or the darkest skin."""
    folder = data.cached("oily-heads" if oily else "shiny-heads", partial(_trace, oily))
    return [
        tuple(
            np.asarray(Image.open(folder / f"{scene}-{skin}-{k}.png")) for k in ("shiny", "matte")
        )
        for scene in range(SCENES // (1 + oily))
    ]


def relit(skin: str) -> list[tuple[np.ndarray, np.ndarray, Lighting]]:
    """The shiny pixels of every other scene, those of its head in a new lighting, and that."""
    folder, scenes = data.cached("relit-heads", _trace_relit), range(0, SCENES, 2)
    return [
        (shiny, np.asarray(Image.open(folder / f"{scene}-{skin}.png")), _new_lighting(scene))
        for scene, (shiny, _) in zip(scenes, pairs(skin)[::2], strict=True)
    ]


class Scene:
    def __init__(
        self, number: int, tone: float, *, oily: bool = False, max_yaw: float = 30
    ) -> None:
        rng = np.random.default_rng([15, number])
        while (lighting := random_lighting(rng, 1 + number % 2)).lights[0].direction[2] < 0.6:
            pass
        self.lighting = replace(lighting, ambient=lighting.ambient / 2)
        self.tints = np.array([rigs.random_tint(rng, 0.1) for _ in lighting.lights])
        self._backdrop = photograph.random_backdrop(rng, SIZE, set_aside=True)
        self._finish = {
            "roughness": rng.uniform(0.17, 0.4),
            "reflectance": rng.uniform(0.025, 0.055),
        }
        if oily:
            self._finish = {"roughness": self._finish["roughness"] / 2, "reflectance": 0.06}
        self._level, self._exposure = rng.uniform(0.6, 1) * (1 - 0.5 * tone), None
        self._head = random_head(rng, max_yaw=max_yaw, tone=tone, set_aside=True)

    def save(self, path: Path, lighting: Lighting, tints: np.ndarray, **finish: float) -> None:
        """The first picture sets the exposure."""
        skin, *others = self._head.parts
        head = replace(self._head, parts=[replace(skin, **self._finish | finish), *others])
        lit = lighting.lights, lighting.ambient
        traced = pathtrace(head, *lit, SIZE, WIDTH, tints=tints, depth=3, patchy=True)
        self._exposure = self._exposure or photograph.exposure(traced[FACE][..., :3], self._level)
        light = traced[..., :3] * self._exposure + self._backdrop * (1 - traced[..., 3:])
        Image.fromarray((255 * linear_to_srgb(light)).round().astype(np.uint8)).save(path)


def _trace(oily: bool, folder: Path) -> None:
    folder.mkdir()
    for number, (skin, tone) in product(range(SCENES // (1 + oily)), TONES.items()):
        scene = Scene(number, tone, oily=oily)
        for kind, finish in (("shiny", {}), ("matte", {"reflectance": 1e-6})):
            scene.save(
                folder / f"{number}-{skin}-{kind}.png", scene.lighting, scene.tints, **finish
            )


def _new_lighting(number: int) -> Lighting:
    return random_lighting(np.random.default_rng([16, number]), 1 + (number % 6 == 0))


def _trace_relit(folder: Path) -> None:
    folder.mkdir()
    for number, (skin, tone) in product(range(0, SCENES, 2), TONES.items()):
        scene = Scene(number, tone)
        scene.save(folder / f"{number}-{skin}.png", _new_lighting(number), scene.tints[[0, 0]])
