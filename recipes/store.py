"""Rendered heads on disk, one layer a lamp, ready to be mixed into training photos."""

from collections.abc import Callable
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from facelight.faces.alignment import Alignment
from facelight.lights.network import CROP_SIZE, CROP_SPAN
from facelight.maps import portrait
from recipes import data
from recipes.heads import rigs
from recipes.heads.head import Head, random_head
from recipes.heads.render import FRONT, Lamps, Layers, render

HEADS_IN_SHARD = 500
FREE_LAMPS = 16  # of a face; the lamps after these belong to an environment map
_PORTRAIT_LAMPS = 9  # after the one at the camera

Record = dict[str, Any]


def faces(number: int, *, set_aside: bool = False) -> np.ndarray:
    """A shard of crops for the light network, rendered on first use."""
    return _shard("heads", [1, number, set_aside], _face)


def portraits(number: int, *, set_aside: bool = False) -> np.ndarray:
    """A shard of crops for the editing networks. Lamp 0 is a soft one at the camera."""
    return _shard("portraits", [13, number, set_aside], _portrait)


def layers_of(record: np.void) -> Layers:
    stored = (field.name for field in fields(Layers) if field.name in record.dtype.names)
    return Layers(**{name: record[name] for name in stored})


def _shard(
    kind: str, seed: list[int], make: Callable[[np.random.Generator, bool], Record]
) -> np.ndarray:
    _, number, set_aside = seed

    def build(path: Path) -> None:
        rng, records = np.random.default_rng(seed), None
        for index in range(HEADS_IN_SHARD):
            values = make(rng, bool(set_aside))
            if records is None:
                layout = [(k, "f2" if v.size > 1000 else "f4", v.shape) for k, v in values.items()]
                records = np.zeros(HEADS_IN_SHARD, layout)
            records[index] = tuple(values.values())
        np.save(path, records)

    path = data.cached(f"{kind}-{number:02}{'-set-aside' * set_aside}.npy", build)
    return np.asarray(np.load(path, mmap_mode="r"))


def _face(rng: np.random.Generator, set_aside: bool) -> Record:
    head = _head(rng, set_aside)
    free = rigs.random_lamps(rng, FREE_LAMPS)
    fixed, environment = rigs.random_environment(rng)
    record = _record(rng, head, free + fixed, head.alignment, CROP_SIZE, CROP_SPAN)
    del record["depth"]
    return record | {"environment": environment.weights}


def _portrait(rng: np.random.Generator, set_aside: bool) -> Record:
    head = _head(rng, set_aside)
    skin = replace(head.parts[0], roughness=rng.uniform(0.14, 0.48))  # from oily to dry
    head = replace(head, parts=[skin, *head.parts[1:]])
    lamps = FRONT + rigs.random_lamps(rng, _PORTRAIT_LAMPS)
    return _record(rng, head, lamps, portrait.view(head.alignment), portrait.SIZE, portrait.SPAN)


def _head(rng: np.random.Generator, set_aside: bool) -> Head:
    return random_head(rng, max_yaw=rng.choice([45, 65], p=[0.85, 0.15]), set_aside=set_aside)


def _record(
    rng: np.random.Generator, head: Head, lamps: Lamps, view: Alignment, size: int, span: float
) -> Record:
    # The face finder's landmarks are a little off, and so are these crops.
    shift, turn = rng.normal(0, 0.045, (2, 2)) @ (1, 1j)
    view = Alignment(view.to_image(shift), view.axis * np.exp(turn))
    layers = render(rng, head, lamps, view, size, span, falloff=rng.uniform(0.9, 1.25))
    return asdict(layers) | {"directions": lamps.directions, "softness": lamps.softness}
