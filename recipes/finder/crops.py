"""The crops from which the second and third stages learn."""

import numpy as np

from facelight.faces.alignment import Alignment
from recipes.finder import scenes, sprites
from recipes.finder.alarms import FRAME
from recipes.finder.masks import wear_mask
from recipes.finder.pasting import choose, random_turn, warp


def near(rng: np.random.Generator, place: Alignment, spread: float) -> Alignment:
    shift, turn = rng.normal(0, spread, (2, 2)) @ (1, 1j)
    return Alignment(place.to_image(shift), place.axis * np.exp(turn.real + 1.4j * turn.imag))


def no_face(
    rng: np.random.Generator, place: Alignment, size: int, alarms: np.ndarray
) -> np.ndarray:
    """One of the false alarms, or else a piece of a face, or an ear or neck beside one."""
    kind = rng.random()
    if kind < 0.22:
        scale = rng.uniform(2.3, 5) if kind < 0.12 else rng.uniform(0.8, 2.3)
        away = rng.uniform(0 if kind < 0.12 else 1.25, 2.4) * random_turn(rng, 0)
        axis = place.axis * scale * random_turn(rng, 0.4)
        whole = Alignment(place.centre + away * axis, axis)
        return scenes.paste_face(rng, scenes.backdrop(rng, size), whole)[0]
    alarm, frame = choose(rng, alarms)[:, :: rng.choice([1, -1])], FRAME
    if rng.random() < 0.15:  # a mask alone makes no face
        alarm, frame = warp(alarm, frame, sprites.FRAME, sprites.SIZE), sprites.FRAME
        alarm = wear_mask(rng, alarm, rng.normal(0, 0.25), scenes.backdrop(rng, sprites.SIZE))
    canvas = warp(alarm, frame, place, size)
    return scenes.surround(rng, canvas, place) if kind > 0.75 else canvas


def photographed(
    rng: np.random.Generator, canvas: np.ndarray, place: Alignment, *, hard: bool
) -> np.ndarray:
    if hard and rng.random() < 0.13:
        canvas = scenes.cast_shadow(rng, canvas, place)
    canvas = scenes.degrade(rng, canvas)
    return scenes.cut_off(rng, canvas, place) if rng.random() < 0.3 else canvas
