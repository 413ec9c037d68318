"""Training of the light network."""

from functools import partial
from pathlib import Path

import torch

from facelight.lights import sphere
from recipes.coloured_lights.batches import Faces
from recipes.coloured_lights.network import Lights, losses
from recipes.fit import ON_GPU, compiled, fit, on_device
from recipes.mixer.dice import DEVICE

_COUNTS = (768, 256) if ON_GPU else (144, 48)  # rendered heads and relit photos


def train(faces: Faces, seconds: float, checkpoint: Path) -> None:
    network, cells = on_device(Lights()), torch.from_numpy(sphere.directions()).to(DEVICE)
    batch, score = partial(compiled(faces.__call__), *_COUNTS), compiled(losses)
    parts = [lambda: score(batch(), network, cells)]
    fit(network, parts, faces.heads.refill, 0.007, seconds, checkpoint)
