"""The second stage: is this a face, and where are its five landmarks?"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.faces.alignment import Alignment, to_xy
from facelight.faces.landmarks import CROP_SIZE, CROP_SPAN
from facelight.training import exchange, loop
from facelight.training.layers import Residual, conv, dense
from recipes import shipping
from recipes.finder import alarms, crops, scenes
from recipes.finder.pasting import random_turn

ROUNDS = (20000, 0.015), (8000, 0.006), (8000, 0.004)  # steps and rates
_CROP = Alignment((CROP_SIZE - 1) / 2 * (1 + 1j), CROP_SIZE / CROP_SPAN)


class Landmarks(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(2, 16, 2, kernel=4),
            conv(16, 32, 2),
            Residual(conv(32, 32)),
            conv(32, 64, 2),
            Residual(conv(64, 64)),
            conv(64, 96, 2),
            nn.Flatten(),
            dense(96 * 9, 160),
            Residual(dense(160, 160)),
        )
        self.head = nn.Linear(160, 11)
        nn.init.zeros_(self.head.weight)

    def forward(self, grey: Tensor) -> Tensor:
        grey = grey / (grey.amax((2, 3), keepdim=True) + 1)
        views = torch.cat(
            [grey, torch.log(grey + 0.03)], dim=1
        )  # one for highlights, one for shade
        views = views - views.mean((2, 3), keepdim=True)
        views = views / (views.abs().mean((2, 3), keepdim=True) + 0.01)
        return self.head(self.body(views))


def _sample(rng: np.random.Generator, round_: int) -> loop.Batch:
    hard = round_ > 0
    if is_face := rng.random() < 0.58:
        place = crops.near(rng, _CROP, rng.choice([0.05, 0.12, 0.2]))
        if rng.random() < 0.1:  # the first stage can be wrong about the roll altogether
            place = Alignment(place.centre, place.axis * random_turn(rng, 0))
        canvas, points = scenes.paste_face(rng, scenes.backdrop(rng, CROP_SIZE), place, hard=hard)
    else:
        place, points = crops.near(rng, _CROP, 0.08), np.full(5, complex(np.nan, np.nan))
        if hard and rng.random() < 0.35:
            mistakes = alarms.of_both(round_ if rng.random() < 0.7 else 1)
        else:
            mistakes = alarms.of_proposer(min(round_, 1))
        canvas = crops.no_face(rng, place, CROP_SIZE, mistakes)
    canvas = crops.photographed(rng, canvas, place, hard=hard)
    return canvas[None], np.array(is_face), to_xy(_CROP.to_local(points))


def train(network: Landmarks, round_: int) -> None:
    def losses(grey: Tensor, is_face: Tensor, landmarks: Tensor) -> dict[str, Tensor]:
        output, known = network(grey), landmarks.isfinite().all(2).all(1)
        miss = output[known, 1:].view(-1, 5, 2) - landmarks[known]
        return {
            "score": 2 * functional.binary_cross_entropy_with_logits(output[:, 0], is_face),
            "landmarks": 2 * (miss.square().sum(2) + 1e-4).sqrt().mean(),
        }

    def batch(rng: np.random.Generator, _step: int) -> loop.Batch:
        return loop.stack([_sample(rng, round_) for _ in range(160)])

    shipping.fit(f"landmarks-{round_}", network, batch, losses, *ROUNDS[round_])
    example = torch.zeros(2, 1, CROP_SIZE, CROP_SIZE)
    shipping.ship("landmarks", exchange.export(network, example, (0,)))
