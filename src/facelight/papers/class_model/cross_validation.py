"""Trying a method on a part of its own database, to fit its uncertainty or to choose PDV's λ."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from facelight.lighting import Light
from facelight.lights.scores import match_lights, score_lights
from facelight.papers.class_model import methods, mixtures
from facelight.papers.class_model.database import Indices, Selection
from facelight.papers.class_model.solver import Solver
from facelight.papers.class_model.subspace import Samples

_LAMBDAS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 1)
_FOLDS = 4
_NO_MATCH = 45.0  # degrees: what a missed or a spurious light costs


def set_aside(subjects: Indices, lamps: Indices, fold: int = 1) -> Selection:
    """A quarter of the subjects or, if there are too few, of the lamps."""
    return np.asarray((subjects if subjects.max() + 1 >= _FOLDS else lamps) % _FOLDS == fold)


def uncertainty_scale(samples: Samples, method: Callable[[Samples], Solver]) -> float:
    """The scale with which four in five of the lights lie within their uncertainty."""
    scaled = [
        angle * math.sqrt(light.strength)
        for found, true in _validate(samples, method, fold=1, trials=60)
        for light, _, angle in match_lights(found, true)
    ]
    return float(np.quantile(scaled, 0.8)) if scaled else _NO_MATCH


def best_lambda(samples: Samples) -> float:
    """By cross-validation: the least angle a true light, counting those missed and spurious."""

    def cost(balance: float) -> float:
        method = partial(methods.pdv, balance=balance)
        images = [pair for fold in range(_FOLDS) for pair in _validate(samples, method, fold, 90)]
        scores, true_lights = score_lights(images), sum(len(true) for _, true in images)
        wrong = scores.missed + scores.spurious * len(images) / true_lights
        return float(np.nan_to_num(scores.error)) * (1 - scores.missed) + _NO_MATCH * wrong

    return min(_LAMBDAS, key=cost)


def _validate(
    samples: Samples, method: Callable[[Samples], Solver], fold: int, trials: int
) -> list[tuple[tuple[Light, ...], list[Light]]]:
    """Found and true lights, for mixtures of one to three images that the method did not see."""
    is_test = set_aside(samples.subjects, samples.lamps, fold)
    seen = samples.select(~is_test)
    rows = np.flatnonzero(is_test & samples.directions[samples.lamps].any(axis=1))
    if len(seen.means) < 2 or not len(rows):
        return []
    solver, rng, images = method(seen), np.random.default_rng(fold), []
    for trial in range(trials):
        own = rows[samples.subjects[rows] == samples.subjects[rng.choice(rows)]]
        chosen = mixtures.choose_lights(rng, samples.directions[samples.lamps[own]], 1 + trial % 3)
        if chosen:
            coordinates = mixtures.add(list(samples.values[own[chosen[0]]]), chosen[1])
            images.append((solver.lighting(coordinates, seen.directions).lights, chosen[1]))
    return images
