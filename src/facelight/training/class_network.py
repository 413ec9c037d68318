"""Teaches the shipped light network a user's own class."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch

from facelight._utils.networks import MODELS
from facelight._utils.progress import Progress
from facelight._utils.types import Floats
from facelight.training import exchange, light_network, loop
from facelight.training.light_network import LightNetwork
from facelight.training.mixer import Mixer

_BATCH = 96
_RATE = 0.008
_CALIBRATION_PHOTOS = 1000


def train(subjects: Sequence[tuple[Floats, Floats]], steps: int, progress: Progress) -> bytes:
    """A network as ONNX, from each subject's grey images and their light directions."""
    mixer = Mixer(subjects)

    def batch(rng: np.random.Generator, _step: int) -> loop.Batch:
        return light_network.to_batch([mixer.sample(rng) for _ in range(_BATCH)])

    rng, network = np.random.default_rng(0), LightNetwork()
    exchange.restore(network, MODELS / "lights.onnx", torch.from_numpy(batch(rng, 0)[0]))
    losses = partial(light_network.losses, network)
    loop.fit(network, batch, losses, steps, _RATE, progress=progress)
    return light_network.finish(network, (mixer.sample(rng) for _ in range(_CALIBRATION_PHOTOS)))
