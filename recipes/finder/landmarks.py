"""The second stage: is this a face, and where are its five landmarks?"""

from functools import cache, partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.faces.alignment import Alignment, to_xy
from facelight.faces.landmarks import CROP_SIZE, CROP_SPAN, locate
from facelight.faces.proposals import propose
from facelight.faces.pyramid import Pyramid
from facelight.training import exchange, loop
from facelight.training.layers import Residual, conv, dense
from recipes import data, shipping
from recipes.finder import scenes

_CROP = Alignment((CROP_SIZE - 1) / 2 * (1 + 1j), CROP_SIZE / CROP_SPAN)
_KEPT_SIZE = 72  # a false alarm is stored with a margin, so that it can be moved about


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


@cache
def _false_alarms(hard: bool) -> np.ndarray:
    name = "false-alarms-hard.npy" if hard else "false-alarms.npy"
    return np.load(data.cached(name, partial(_collect_false_alarms, hard)))


def _collect_false_alarms(hard: bool, path: Path) -> None:
    """Crops of clutter that the first stage takes for faces, or with `hard`, both stages nearly."""
    rng, crops = np.random.default_rng(6 + hard), []
    while len(crops) < (3000 if hard else 100_000):
        pyramid = Pyramid(scenes.degrade(rng, scenes.backdrop(rng, 256)))
        pyramid.levels.insert(0, pyramid.levels[0].repeat(2, axis=0).repeat(2, axis=1))
        alignments = propose(pyramid)
        for _ in range(2 * hard):
            alignments = [
                face.alignment
                for face in locate(pyramid, alignments, mirror=False)
                if face.logit > -2
            ]
        span = CROP_SPAN * _KEPT_SIZE / CROP_SIZE
        crops += [pyramid.crop(alignment, _KEPT_SIZE, span) for alignment in alignments]
    np.save(path, np.array(crops))


def _near(rng: np.random.Generator, spread: float) -> Alignment:
    """A frame near the crop's own."""
    shift, turn = rng.normal(0, spread, (2, 2)) @ (1, 1j)
    return Alignment(_CROP.to_image(shift), _CROP.axis * np.exp(turn.real + 1.4j * turn.imag))


def _face(rng: np.random.Generator, hard: bool) -> tuple[np.ndarray, Alignment, np.ndarray]:
    alignment = _near(rng, rng.choice([0.05, 0.12, 0.2]))
    if rng.random() < 0.1:  # the first stage can be wrong about the roll altogether
        alignment = Alignment(alignment.centre, alignment.axis * scenes.random_turn(rng, 0))
    canvas, landmarks = scenes.paste_face(
        rng, scenes.backdrop(rng, CROP_SIZE), alignment, hard=hard
    )
    return canvas, alignment, _CROP.to_local(landmarks)


def _other(rng: np.random.Generator, hard: bool) -> tuple[np.ndarray, Alignment, np.ndarray]:
    alignment, kind = _near(rng, 0.08), rng.random()
    if kind < 0.22:  # a piece of a face, or an ear or neck beside one
        scale = rng.uniform(2.3, 5) if kind < 0.12 else rng.uniform(0.8, 2.3)
        away = rng.uniform(0 if kind < 0.12 else 1.25, 2.4) * scenes.random_turn(rng, 0)
        axis = _CROP.axis * scale * scenes.random_turn(rng, 0.4)
        whole = Alignment(_CROP.centre + away * axis, axis)
        canvas, _ = scenes.paste_face(rng, scenes.backdrop(rng, CROP_SIZE), whole)
    else:
        alarms = _false_alarms(hard and rng.random() < 0.25)
        kept = alarms[rng.integers(len(alarms))]
        view = Alignment(alignment.centre + (_KEPT_SIZE - CROP_SIZE) / 2 * (1 + 1j), alignment.axis)
        canvas = view.crop(kept, CROP_SIZE, CROP_SPAN)[:, :: rng.choice([1, -1])].copy()
        if kind > 0.75:
            canvas = scenes.surround(rng, canvas, alignment)
    return canvas, alignment, np.full(5, complex(np.nan, np.nan))


def _sample(rng: np.random.Generator, hard: bool) -> loop.Batch:
    is_face = rng.random() < 0.58
    canvas, alignment, landmarks = _face(rng, hard) if is_face else _other(rng, hard)
    if hard and rng.random() < 0.13:
        canvas = scenes.cast_shadow(rng, canvas, alignment)
    canvas = scenes.degrade(rng, canvas)
    if rng.random() < 0.3:
        canvas = scenes.cut_off(rng, canvas, alignment)
    return canvas[None], np.array(is_face), to_xy(landmarks)


def train(network: Landmarks, *, hard: bool) -> None:
    def losses(grey: Tensor, is_face: Tensor, landmarks: Tensor) -> dict[str, Tensor]:
        output, known = network(grey), landmarks.isfinite().all(2).all(1)
        miss = output[known, 1:].view(-1, 5, 2) - landmarks[known]
        return {
            "score": functional.binary_cross_entropy_with_logits(output[:, 0], is_face),
            "landmarks": 2 * (miss.square().sum(2) + 1e-4).sqrt().mean(),
        }

    def batch(rng: np.random.Generator, _step: int) -> loop.Batch:
        return loop.stack([_sample(rng, hard) for _ in range(160)])

    name, steps, rate = ("landmarks-hard", 3000, 0.005) if hard else ("landmarks", 20000, 0.015)
    shipping.fit(name, network, batch, losses, steps, rate)
    example = torch.zeros(2, 1, CROP_SIZE, CROP_SIZE)
    shipping.ship("landmarks", exchange.export(network, example, (0,)))
