"""Rebuild the light network: `python -m recipes.lights`."""

from collections import deque
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch

from facelight.training import light_network, loop
from facelight.training.light_network import LightNetwork, Sample
from recipes import shipping, store
from recipes.lights.samples import random_photo, reframe

SHARDS = 24
_BATCH = 192


@dataclass(frozen=True)
class Round:
    name: str
    steps: int
    rate: float
    clean_from_step: int  # clean photos of straighter heads teach the faint cues of a third light
    softboxes: float  # the share of studios that may have soft lamps


ROUNDS = (
    Round("lights", 13000, 0.008, clean_from_step=7250, softboxes=0),
    Round("lights-soft", 1500, 0.002, clean_from_step=0, softboxes=0.8),
    Round("lights-long", 8000, 0.005, clean_from_step=0, softboxes=0.45),
)


def train(network: LightNetwork, shards: list[np.ndarray], plan: Round) -> None:
    usual = shards[0]["landmarks"].mean(axis=0)
    # Mixing a photo costs nearly as much as learning from it, so each comes back once, mirrored.
    recent: deque[list[Sample]] = deque(maxlen=60)

    def new_photo(rng: np.random.Generator, step: int) -> Sample:
        clean = step > plan.clean_from_step and rng.random() < 0.55
        picks = rng.integers([len(shards), len(shards[0])], size=(1 + clean, 2))
        heads = [shards[shard][head] for shard, head in picks]
        straightest = min(heads, key=lambda head: np.abs(head["landmarks"] - usual).sum())
        return random_photo(rng, straightest, clean=clean, softboxes=rng.random() < plan.softboxes)

    def batch(rng: np.random.Generator, step: int) -> loop.Batch:
        recent.append([new_photo(rng, step) for _ in range(_BATCH // 2)])
        photos = recent[-1] + [photo.mirrored() for photo in recent[0]]
        return light_network.to_batch([reframe(rng, photo) for photo in photos])

    losses = partial(light_network.losses, network, softboxes=plan.softboxes > 0)
    shipping.fit(plan.name, network, batch, losses, plan.steps, plan.rate)


def ship(network: LightNetwork) -> None:
    rng = np.random.default_rng(10)
    unseen = (
        reframe(rng, random_photo(rng, record, clean=rng.random() < 0.5, softboxes=True))
        for record in [*store.faces(0, set_aside=True)] * 8
    )
    shipping.ship("lights", light_network.finish(network, unseen))


def main() -> None:
    torch.manual_seed(0)
    network, shards = LightNetwork(), [store.faces(number) for number in range(SHARDS)]
    for plan in ROUNDS:
        train(network, shards, plan)
    ship(network)


if __name__ == "__main__":
    main()
