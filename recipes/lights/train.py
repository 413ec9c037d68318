"""Training of the light network."""

from functools import partial
from pathlib import Path

import torch

from facelight.lights import sphere
from facelight.training import light_network
from facelight.training.light_network import LightNetwork
from recipes import shipping
from recipes.fit import ON_GPU, batches, compiled, fit, on_device
from recipes.lights.batches import Batch, Faces
from recipes.lights.losses import FAINTEST, colours_and_strengths, losses
from recipes.mixer.dice import DEVICE

CHECKPOINT = Path(__file__).with_name("checkpoint.pt")
_COUNTS = (840, 144, 20) if ON_GPU else (120, 16, 4)  # rendered heads, relit and official photos
_PARTS = 1 if ON_GPU else 2
_CALIBRATION_BATCHES = 25


def train(faces: Faces, seconds: float) -> LightNetwork:
    network, cells = on_device(LightNetwork()), torch.from_numpy(sphere.directions()).to(DEVICE)
    mix, score = partial(compiled(faces.__call__), *_COUNTS), compiled(losses)
    sources = [batches(mix, Batch.mirrored) for _ in range(_PARTS)]
    parts = [lambda batch=batch: score(batch(), network, cells) for batch in sources]
    fit(network, parts, faces.heads.refill, 0.003, seconds, CHECKPOINT)
    return network


def ship(network: LightNetwork, faces: Faces) -> None:
    photos = []
    for crops, lamps, weights, *_ in (faces(120, 16, 1) for _ in range(_CALIBRATION_BATCHES)):
        is_on = colours_and_strengths(weights)[1][:, :-1] > FAINTEST
        for crop, own, on in zip(crops, lamps, is_on, strict=True):
            photos.append((crop.cpu().numpy(), own[on, :3].cpu().numpy()))
    network.calibration = light_network.calibration(network.cpu(), photos)
    shipping.ship("lights", light_network.export(network))
