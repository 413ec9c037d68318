"""Fills a folder with rendered heads: `python -m recipes.banks.renders KIND FOLDER FILES`."""

import itertools
import os
import sys
import time
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from facelight.faces.alignment import Alignment, to_xy
from facelight.maps.head import FRONT
from recipes.heads import render, rigs
from recipes.heads.head import Head
from recipes.heads.mesh import unit
from recipes.heads.sitter import random_sitter


class Kind(NamedTuple):
    size: int  # pixels
    span: float  # units
    lamps: int  # to choose from
    heads_a_file: int


KINDS = {
    "portraits": Kind(256, 6.0, 9, 1),
    "sitters": Kind(128, 5.0, 7, 4),  # without hats, whose shadows no layer tells apart
    "faces": Kind(64, 2.9, 16, 16),
}
_FRONT = render.Lamps(FRONT.direction[None], np.array([FRONT.softness]), np.array([1e4]))
_RIM_VERTICES = 125  # of the wire around a lens


def _lenses(head: Head, view: Alignment, size: int, span: float) -> np.ndarray:
    mask = np.zeros((size, size), np.uint8)
    for part in head.parts:
        if len(part.vertices) == _RIM_VERTICES:
            rim = view.to_local(head.project(part.vertices.reshape(5, -1, 3)[:4].mean(axis=0)))
            points = (to_xy(rim) * size / span + (size - 1) / 2) * 16
            cv2.fillPoly(mask, [points.astype(np.int32)], 255, cv2.LINE_AA, 4)
    return mask / 255


def record(rng: np.random.Generator, kind: str) -> dict[str, np.ndarray]:
    """`layers` has the free lamps, the front lamp or an environment's four, and four skies."""
    size, span, count, _ = KINDS[kind]
    head = random_sitter(rng, detailed=kind != "faces", hats=kind != "sitters")
    fixed, environment = _FRONT, np.zeros((8, 3))
    if kind == "faces":
        fixed, rig = rigs.random_environment(rng)
        environment = rig.weights
    lamps = rigs.random_lamps(rng, count) + fixed
    shift, turn = rng.normal(0, 0.04, (2, 2)) @ (1, 1j)  # as the face finder errs
    view = Alignment(head.alignment.to_image(shift), head.alignment.axis * np.exp(turn))
    x = render.render(rng, head, lamps, view, size, span, falloff=rng.uniform(0.9, 1.25))
    middle = np.s_[size * 3 // 8 : size * 5 // 8, size * 7 // 16 : size * 9 // 16]
    depth = (x.depth - x.depth[middle].mean()).clip(-3, 1.5)
    openness = (x.diffuse[-4] / np.maximum(x.coverage, 0.05)).clip(0, 1)
    return {
        "layers": np.stack([x.diffuse, x.bounce, x.specular.clip(-50, 50)], axis=1).astype("f2"),
        "albedo": x.albedo.transpose(2, 0, 1).clip(0, 1).astype("f2"),
        "shape": np.float16([*unit(x.normals).transpose(2, 0, 1), depth, openness]),
        "masks": np.float16([x.coverage, x.skin_mask, _lenses(head, view, size, span)]),
        "lamps": np.c_[lamps.directions, lamps.softness].astype("f"),
        "environment": environment.astype("f"),
        "tone": x.skin_colour.astype("f")[:, None, None],
    }


def main(kind: str, folder: Path, most_files: int) -> None:
    """Until the process that started this one ends. It rests while that many files wait."""
    cv2.setNumThreads(1)
    os.nice(10)
    rng, parent = np.random.default_rng(), os.getppid()
    for number in itertools.count():
        while len(list(folder.iterdir())) > most_files and os.getppid() == parent:
            time.sleep(1)
        if os.getppid() != parent:
            return
        records = [record(rng, kind) for _ in range(KINDS[kind].heads_a_file)]
        layout = [(key, value.dtype, value.shape) for key, value in records[0].items()]
        partial = folder / f"{os.getpid()}-{number}.partial"
        with partial.open("wb") as file:
            np.save(file, np.array([tuple(r.values()) for r in records], layout))
        partial.rename(partial.with_suffix(".npy"))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
