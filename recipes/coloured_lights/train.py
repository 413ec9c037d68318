"""Training of the light network, and the calibration of its uncertainty."""

from pathlib import Path

import torch

from facelight.lights import sphere
from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.coloured_lights.batches import Faces
from recipes.coloured_lights.network import Lights, losses
from recipes.fit import ON_GPU, compiled, fit, on_device
from recipes.mixer.dice import DEVICE
from recipes.surface import teacher
from recipes.surface.train import TEACHER


def open_faces() -> Faces:
    gigabytes = 0.2 * torch.cuda.mem_get_info()[1] / 2**30 if ON_GPU else 8
    faces = Faces(Heads("faces", gigabytes), Photos())
    faces.photos.label(on_device(teacher.load(TEACHER)))
    faces.heads.wait_for(1500)
    return faces


def train_lights(faces: Faces, seconds: float, checkpoint: Path) -> Lights:
    network, cells = on_device(Lights()), torch.from_numpy(sphere.directions()).to(DEVICE)
    counts = (768, 256) if ON_GPU else (144, 48)
    batch, score = compiled(faces.__call__), compiled(losses)

    def step() -> dict[str, torch.Tensor]:
        return score(network, cells, *batch(*counts))

    fit(network, step, faces.heads.refill, 0.007, seconds, checkpoint)
    return network
