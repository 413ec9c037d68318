"""Rebuild the light network: `python -m recipes.lights`."""

import numpy as np
import torch

from facelight import Light
from facelight.lighting import to_angles
from facelight.lights.network import CROP_SIZE, interpret, with_mirror
from facelight.metrics import match_lights
from recipes import data, training
from recipes.lights import store
from recipes.lights.network import LightNetwork, train
from recipes.lights.samples import random_photo, reframe

_SHARDS = 24


@torch.no_grad()
def calibrate(network: LightNetwork, heads: np.ndarray) -> None:
    """Fit the uncertainty so that it holds four in five of the true lights on these heads."""
    rng, pairs = np.random.default_rng(10), []
    for record in [*heads] * 8:
        sample = reframe(
            rng, random_photo(rng, record, clean=rng.random() < 0.5, softboxes=True), mirror=False
        )
        outputs = network(torch.from_numpy(with_mirror(sample.crop)))
        found = interpret([output.numpy() for output in outputs]).lights
        true = [Light(*to_angles(light[:3])) for light in sample.lights if light[3]]
        pairs += [(light.uncertainty, angle) for light, _, angle in match_lights(found, true)]
    groups = np.array_split(np.log(sorted(pairs)), 8)
    points = [(group[:, 0].mean(), np.quantile(group[:, 1], 0.8)) for group in groups]
    power, log_factor = np.polyfit(*zip(*points, strict=True), 1)
    network.calibration = torch.tensor([np.exp(log_factor), power], dtype=torch.float32)


def main() -> None:
    torch.manual_seed(0)
    network, shards = LightNetwork(), [store.shard(number) for number in range(_SHARDS)]
    for softboxes in (False, True):
        train(network, shards, softboxes=softboxes)
    calibrate(network, store.shard(0, set_aside=True))
    example = torch.ones(2, CROP_SIZE, CROP_SIZE, 4)
    training.export(network, example, (0,), data.MODELS / "lights.onnx")


if __name__ == "__main__":
    main()
