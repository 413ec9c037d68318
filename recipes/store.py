"""Rendered heads on disk, one layer a lamp, ready to be mixed into training photos."""

from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

import numpy as np

from facelight.faces.alignment import Alignment
from facelight.lights.network import CROP_SIZE, CROP_SPAN
from recipes import data
from recipes.heads import rigs
from recipes.heads.head import random_head
from recipes.heads.render import Layers, render

HEADS_IN_SHARD = 500
FREE_LAMPS = 16  # of a face; the lamps after these belong to an environment map


def layers_of(record: np.void) -> Layers:
    stored = (field.name for field in fields(Layers) if field.name in record.dtype.names)
    return Layers(**{name: record[name] for name in stored})


def faces(number: int, *, set_aside: bool = False) -> np.ndarray:
    """A shard of crops for the light network, rendered on first use."""

    def build(path: Path) -> None:
        rng, records = np.random.default_rng([1, number, set_aside]), None
        for index in range(HEADS_IN_SHARD):
            values = _face(rng, set_aside)
            if records is None:
                layout = [(k, "f2" if v.size > 1000 else "f4", v.shape) for k, v in values.items()]
                records = np.zeros(HEADS_IN_SHARD, layout)
            records[index] = tuple(values.values())
        np.save(path, records)

    path = data.cached(f"heads-{number:02}{'-set-aside' * set_aside}.npy", build)
    return np.asarray(np.load(path, mmap_mode="r"))


def _face(rng: np.random.Generator, set_aside: bool) -> dict[str, Any]:
    head = random_head(rng, max_yaw=rng.choice([45, 65], p=[0.85, 0.15]), set_aside=set_aside)
    free = rigs.random_lamps(rng, FREE_LAMPS)
    fixed, environment = rigs.random_environment(rng)
    lamps = free + fixed
    # The face finder's landmarks are a little off, and so are these crops.
    shift, turn = rng.normal(0, 0.045, (2, 2)) @ (1, 1j)
    view = Alignment(head.alignment.to_image(shift), head.alignment.axis * np.exp(turn))
    layers = render(rng, head, lamps, view, CROP_SIZE, CROP_SPAN, falloff=rng.uniform(0.9, 1.25))
    record = asdict(layers) | {"directions": lamps.directions, "softness": lamps.softness}
    del record["depth"]
    return record | {"environment": environment.weights}
