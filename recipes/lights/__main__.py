"""Rebuild the light network: `python -m recipes.lights`."""

from collections import deque
from functools import partial

import numpy as np
import torch

from facelight.training import light_network, loop
from facelight.training.light_network import LightNetwork, Sample
from recipes import shipping, store
from recipes.lights.samples import random_photo, reframe

_SHARDS = 24
_BATCH = 192
_CLEAN_FROM_STEP = 7250


def train(network: LightNetwork, shards: list[np.ndarray], *, softboxes: bool) -> None:
    """The long round, mostly with hard lamps, or the short one with `softboxes` that follows it."""
    usual = shards[0]["landmarks"].mean(axis=0)
    # Mixing a photo costs nearly as much as learning from it, so each comes back once, mirrored.
    recent: deque[list[Sample]] = deque(maxlen=60)

    def new_photo(rng: np.random.Generator, step: int) -> Sample:
        # Late in training, clean photos of straighter heads teach the faint cues of a third light.
        clean = (softboxes or step > _CLEAN_FROM_STEP) and rng.random() < 0.55
        picks = rng.integers([len(shards), len(shards[0])], size=(1 + clean, 2))
        heads = [shards[shard][head] for shard, head in picks]
        straightest = min(heads, key=lambda head: np.abs(head["landmarks"] - usual).sum())
        return random_photo(
            rng, straightest, clean=clean, softboxes=softboxes and rng.random() < 0.8
        )

    def batch(rng: np.random.Generator, step: int) -> loop.Batch:
        recent.append([new_photo(rng, step) for _ in range(_BATCH // 2)])
        photos = recent[-1] + [photo.mirrored() for photo in recent[0]]
        return light_network.to_batch([reframe(rng, photo) for photo in photos])

    name, steps, rate = ("lights-soft", 1500, 0.002) if softboxes else ("lights", 13000, 0.008)
    losses = partial(light_network.losses, network, softboxes=softboxes)
    shipping.fit(name, network, batch, losses, steps, rate)


def main() -> None:
    torch.manual_seed(0)
    network, shards = LightNetwork(), [store.faces(number) for number in range(_SHARDS)]
    for softboxes in (False, True):
        train(network, shards, softboxes=softboxes)
    rng = np.random.default_rng(10)
    unseen = (
        reframe(rng, random_photo(rng, record, clean=rng.random() < 0.5, softboxes=True))
        for record in [*store.faces(0, set_aside=True)] * 8
    )
    shipping.ship("lights", light_network.finish(network, unseen))


if __name__ == "__main__":
    main()
