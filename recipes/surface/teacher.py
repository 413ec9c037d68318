"""The teacher, which labels the real photos and does not ship."""

from functools import partial
from pathlib import Path

import torch

from recipes import data, weights
from recipes.banks.photos import Photos
from recipes.fit import ON_GPU, fit, on_device
from recipes.surface.batches import Counts, Portraits
from recipes.surface.dino import DinoBody
from recipes.surface.losses import losses
from recipes.surface.networks import Surface

_GIVEN = data.TRAINING / "teacher.pt"
_IMPROVED, _LABELS = data.OUT / "teacher.pt", data.OUT / "photo-labels.pt"
_ROUNDS = (0.4, Counts(42, 12, 10)), (0.6, Counts(30, 26, 8))  # shares of the time, and batches


def load() -> Surface:
    """The one that `improve` has made, or else the one that comes with the data."""
    network = Surface(DinoBody())
    state = weights.unpack(torch.load(_IMPROVED if _IMPROVED.exists() else _GIVEN))
    if not _IMPROVED.exists():
        names = {key: key if key.startswith("head") else f"body.{key}" for key in state}
        state = {name.replace("dino", "pretrained"): state[key] for key, name in names.items()}
        for key in ("head.weight", "head.bias"):  # it lacks the last outputs, and tints of shine
            state[key] = torch.cat([state[key], network.state_dict()[key][len(state[key]) :]])
            state[key][4:12] = 0
    network.load_state_dict(state)
    return on_device(network)


def label(photos: Photos) -> None:
    """A CPU takes minutes over it, so there the labels are kept in a file."""
    if ON_GPU:
        photos.label(load())
        return

    def build(path: Path) -> None:
        photos.label(load())
        torch.save([photos.labels, photos.shape], path)

    photos.labels, photos.shape = torch.load(data.cached(_LABELS.name, build), mmap=True)


def improve(portraits: Portraits, seconds: float) -> None:
    """For each round it labels the photos anew, and learns from them relit. It needs a GPU."""
    network, refill = load(), portraits.heads.refill
    for number, (share, counts) in enumerate(_ROUNDS, start=1):
        portraits.photos.label(network)
        batch = partial(portraits, counts, by_hints=True)
        checkpoint = data.OUT / f"teacher-{number}.pt"
        fit(
            network,
            [lambda b=batch: losses(b(), network)],
            refill,
            0.005,
            share * seconds,
            checkpoint,
        )
    torch.save(weights.pack(network.state_dict()), _IMPROVED)
    _LABELS.unlink(missing_ok=True)
