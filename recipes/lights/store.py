"""Rendered heads on disk, one layer a lamp, ready to be mixed into training photos."""

from dataclasses import asdict, fields
from functools import partial
from pathlib import Path

import numpy as np

from facelight.faces.frame import Frame
from facelight.lights.network import CROP_SIZE, CROP_SPAN
from recipes import data
from recipes.heads import rigs
from recipes.heads.head import random_head
from recipes.heads.render import Lamps, Layers, render

HEADS_IN_SHARD = 500
FREE_LAMPS = 16  # the lamps after these belong to an environment map
_LAMPS = FREE_LAMPS + rigs.MAX_LIGHTS
_IMAGE = (CROP_SIZE, CROP_SIZE)
_RECORD = np.dtype(
    [
        ("directions", "f4", (_LAMPS, 3)),
        ("softness", "f4", _LAMPS),
        ("environment", "f4", (rigs.MAX_LIGHTS + 4, 3)),
        ("landmarks", "f4", (5, 2)),
        ("skin_colour", "f4", 3),
        *[(name, "f2", _IMAGE) for name in ("coverage", "skin_mask")],
        *[(name, "f2", (*_IMAGE, 3)) for name in ("albedo", "normals")],
        *[(name, "f2", (_LAMPS + 4, *_IMAGE)) for name in ("diffuse", "bounce", "specular")],
    ]
)


def shard(number: int, *, set_aside: bool = False) -> np.ndarray:
    """The records of HEADS_IN_SHARD heads, rendered on first use."""
    name = f"heads-{number:02}{'-set-aside' * set_aside}.npy"
    return np.asarray(np.load(data.cached(name, partial(_build, number, set_aside)), mmap_mode="r"))


def layers_of(record: np.void) -> Layers:
    return Layers(**{field.name: record[field.name] for field in fields(Layers)})


def _build(number: int, set_aside: bool, path: Path) -> None:
    rng = np.random.default_rng([1, number, set_aside])
    records = np.zeros(HEADS_IN_SHARD, _RECORD)
    for record in records:
        head = random_head(rng, max_yaw=rng.choice([45, 65], p=[0.85, 0.15]), set_aside=set_aside)
        free = rigs.random_lamps(rng, FREE_LAMPS)
        fixed, environment = rigs.random_environment(rng)
        lamps = Lamps(
            *map(np.concatenate, zip(vars(free).values(), vars(fixed).values(), strict=True))
        )
        # The face finder's landmarks are a little off, and so are these crops.
        shift, turn = rng.normal(0, 0.045, (2, 2)) @ (1, 1j)
        view = Frame(head.frame.to_image(shift), head.frame.axis * np.exp(turn))
        falloff = rng.uniform(0.9, 1.25)
        layers = render(rng, head, lamps, view, CROP_SIZE, CROP_SPAN, falloff=falloff)
        values = asdict(layers) | asdict(lamps) | {"environment": environment.weights}
        for name in _RECORD.names:
            record[name] = values[name]
    np.save(path, records)
