"""Training of the light network."""

from functools import partial
from pathlib import Path

import torch

from facelight.lights import sphere
from recipes.coloured_lights.batches import Batch, Faces
from recipes.coloured_lights.network import Lights, losses
from recipes.fit import ON_GPU, batches, compiled, fit, on_device
from recipes.mixer.dice import DEVICE

CHECKPOINT = Path(__file__).with_name("checkpoint.pt")
_COUNTS = (768, 256) if ON_GPU else (112, 32)  # rendered heads and relit photos
_PARTS = 1 if ON_GPU else 2


def train(faces: Faces, seconds: float) -> None:
    network, cells = on_device(Lights()), torch.from_numpy(sphere.directions()).to(DEVICE)
    mix, score = partial(compiled(faces.__call__), *_COUNTS), compiled(losses)
    sources = [batches(mix, Batch.mirrored) for _ in range(_PARTS)]
    parts = [lambda batch=batch: score(batch(), network, cells) for batch in sources]
    fit(network, parts, faces.heads.refill, 0.007, seconds, CHECKPOINT)
