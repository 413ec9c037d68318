"""The first stage: a score, a position, a size and a roll for each cell of a pyramid level."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from facelight.faces.alignment import Alignment
from facelight.faces.proposals import STRIDE, UNIT, local_contrast
from facelight.training import exchange, loop
from facelight.training.layers import Residual, conv
from recipes import shipping
from recipes.finder import scenes
from recipes.finder.pasting import random_turn

_SCENE = 64
_steps = np.arange(_SCENE // STRIDE) * STRIDE + (STRIDE - 1) / 2
_CELLS = _steps + 1j * _steps[:, None]


class Proposer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(1, 8, 2, kernel=4),
            conv(8, 16, 2, kernel=4),
            conv(16, 32, 2, kernel=4),
            Residual(conv(32, 32)),
            conv(32, 32),
            conv(32, 64, kernel=1),
        )
        self.head = nn.Conv2d(64, 6, 1)
        nn.init.constant_(self.head.bias[:1], -4)

    def forward(self, contrast: Tensor) -> Tensor:
        return self.head(self.body(contrast))


def _sample(rng: np.random.Generator, hard: bool) -> loop.Batch:
    """A scene; each cell's label (1 face, 0 none, -1 either); and what it should predict."""
    canvas, alignments = scenes.backdrop(rng, _SCENE), []
    kind = rng.random()
    for _ in range(1 if kind < 0.45 else 3):
        octaves = rng.uniform(-0.62, 0.62) if rng.random() < 0.9 else rng.uniform(-1.2, 2)
        centre = rng.uniform(9, _SCENE - 9, 2) @ (1, 1j)
        alignment = Alignment(centre, UNIT * 2**octaves * random_turn(rng, 0.6))
        if all(
            abs(centre - other.centre) > 1.4 * (alignment.unit + other.unit) for other in alignments
        ):
            if rng.random() < 0.15:
                canvas = scenes.paste_patch(rng, canvas, alignment)
            else:
                canvas, _ = scenes.paste_face(rng, canvas, alignment, hard=hard)
                alignments.append(alignment)
    if hard and kind < 0.45 and rng.random() < 0.35:
        canvas = scenes.cast_shadow(rng, canvas, alignment)
    canvas = scenes.degrade(rng, canvas)
    if kind < 0.22:
        canvas = scenes.cut_off(rng, canvas, alignment)
    label, target = np.zeros(_CELLS.shape), np.zeros((5, *_CELLS.shape))
    for face in alignments:
        offset, octaves = face.centre - _CELLS, np.log2(face.unit / UNIT)
        label[(abs(offset) < max(0.8 * face.unit, 10)) & (abs(octaves) < 1.1)] = -1
        near = (abs(offset) < 6) & (abs(octaves) < 0.62)
        label[near] = 1
        turn = face.axis / face.unit
        target[:2, near] = offset[near].real / STRIDE, offset[near].imag / STRIDE
        target[2:, near] = np.array([octaves, turn.real, turn.imag])[:, None]
    return local_contrast(canvas)[None], label, target


def train(network: Proposer, *, hard: bool) -> None:
    def losses(contrast: Tensor, label: Tensor, target: Tensor) -> dict[str, Tensor]:
        output, face = network(contrast), (label == 1).float()
        entropy = functional.binary_cross_entropy_with_logits(output[:, 0], face, reduction="none")
        error = functional.smooth_l1_loss(output[:, 1:], target, reduction="none", beta=0.2)
        return {
            "score": (entropy * (label >= 0)).sum() / face.sum(),
            "place": (error[:, :3].sum(1) * face).sum() / face.sum(),
            "roll": (error[:, 3:].sum(1) * face).sum() / face.sum(),
        }

    def batch(rng: np.random.Generator, _step: int) -> loop.Batch:
        return loop.stack([_sample(rng, hard) for _ in range(128)])

    name, steps, rate = ("proposer-hard", 4000, 0.005) if hard else ("proposer", 13000, 0.015)
    shipping.fit(name, network, batch, losses, steps, rate)
    shipping.ship("proposer", exchange.export(network, torch.zeros(1, 1, 64, 80), (2, 3)))
