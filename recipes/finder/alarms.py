"""Hard negative mining: crops of new clutter that the finder takes for faces."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from facelight.faces.alignment import Alignment
from facelight.faces.landmarks import locate
from facelight.faces.proposals import propose
from facelight.faces.pyramid import Pyramid
from recipes import data
from recipes.finder import clutter, scenes
from recipes.finder.pasting import random_turn

_SIZE, _SPAN = 96, 5.1  # with a margin, so that a crop can be moved about
FRAME = Alignment((_SIZE - 1) / 2 * (1 + 1j), _SIZE / _SPAN)
_LEAST_LOGIT = -3


def of_proposer(round_: int) -> np.ndarray:
    """The first stage's false alarms, as it was in that round of training."""
    return _mined(f"first-{round_}", 40_000, looks=0)


def of_both(round_: int) -> np.ndarray:
    """Those that the second stage nearly passed too, before that round."""
    return _mined(f"second-{round_}", 6000, looks=2)


@cache
def _mined(name: str, count: int, looks: int) -> np.ndarray:
    def collect(path: Path) -> None:
        rng, crops = np.random.default_rng(list(name.encode())), []
        while len(crops) < count:
            pyramid = Pyramid(scenes.degrade(rng, _view(rng)))
            alignments = propose(pyramid)
            for _ in range(looks):
                seen = locate(pyramid, alignments, mirror=False)
                alignments = [face.alignment for face in seen if face.logit > _LEAST_LOGIT]
            crops += [pyramid.crop(alignment, _SIZE, _SPAN) for alignment in alignments[::2][:3]]
        np.save(path, np.array(crops))

    return np.load(data.cached(f"false-alarms-{name}.npy", collect))


def _view(rng: np.random.Generator) -> np.ndarray:
    picture = clutter.random_picture(rng)
    if rng.random() < 0.5:
        middle = Alignment(clutter.SIZE / 2 * (1 + 1j), random_turn(rng, 0.5))
        picture = middle.crop(picture, clutter.SIZE, clutter.SIZE, cv2.BORDER_REFLECT)
    return cv2.resize(picture, rng.integers(0.7 * clutter.SIZE, 1.5 * clutter.SIZE, 2).tolist())
