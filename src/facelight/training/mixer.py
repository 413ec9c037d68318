"""Endless training photos from a few subjects' one-light images, since images add."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from facelight._utils.types import Floats
from facelight.lighting import roll
from facelight.lights.network import CROP_SIZE
from facelight.training.light_network import Sample
from facelight.training.surface import Surface

_COUNT_CHANCES = (0.2, 0.33, 0.43, 0.04)  # of one to four lights
_APART = np.cos(np.radians(33))  # lights that are closer count as one soft light
_STRAY = 0.22  # radians along each axis, by which a lamp is moved
_SAME = np.cos(np.radians(3))


class Mixer:
    """Each subject is a stack of grey images in linear light, and their light directions."""

    def __init__(self, subjects: Sequence[tuple[Floats, Floats]]) -> None:
        self._subjects = subjects
        self._surfaces = [Surface.from_images(*subject) for subject in subjects]
        # Under all lights at once, a subject shows little but its albedo.
        self._flat = [images.mean(axis=0) for images, _ in subjects]
        self._albedos = [flat + 0.1 * flat.mean() for flat in self._flat]

    def sample(self, rng: np.random.Generator) -> Sample:
        subject, other = rng.integers(len(self._subjects), size=2).tolist()
        images, directions = self._subjects[subject]
        lights = np.zeros((len(_COUNT_CHANCES), 5), np.float32)
        ambient = 0.5 * rng.random() ** 2 if rng.random() < 0.15 else 0.0
        image = self._flat[subject] * np.float32(2 * ambient)
        chosen = _choose(rng, directions)
        strengths = rng.uniform(0.4, 1, len(chosen))
        strengths *= (1 - ambient) / strengths.sum()
        likeness = rng.uniform(0, 0.5) if rng.random() < 0.25 else 0
        # A network that saw only the rig's lamps would take every light for one of them.
        surface = self._surfaces[subject] if rng.random() < 0.55 else None
        for row, (lamp, strength) in enumerate(zip(chosen, strengths.tolist(), strict=True)):
            lit, direction = images[lamp], directions[lamp]
            cosines = self._subjects[other][1] @ direction
            if likeness and cosines.max() > _SAME:  # someone between two subjects
                lit = lit + likeness * (self._subjects[other][0][cosines.argmax()] - lit)
            if surface and rng.random() < 0.8:
                direction = direction + rng.normal(0, _STRAY, 3)
                direction /= np.linalg.norm(direction)
                lit = surface.relit(lamp, direction, rng.uniform(0, 0.4), rng.uniform(10, 50))
            image += strength * lit
            lights[row, :4] = *direction, strength
        if not likeness and rng.random() < 0.35:
            image *= cv2.pow(self._albedos[other] / self._albedos[subject], rng.uniform(-0.5, 1))
        turn = np.radians(rng.normal(0, 2.5))
        lights[:, :3] = roll(lights[:, :3], np.exp(1j * turn))
        crop = cv2.cvtColor(_photograph(rng, _reshape(rng, image, turn)), cv2.COLOR_GRAY2RGBA)
        sample = Sample(np.asarray(crop), lights, ambient)
        return sample.mirrored() if rng.random() < 0.5 else sample


def _choose(rng: np.random.Generator, directions: Floats) -> list[int]:
    count = 1 + np.searchsorted(np.cumsum(_COUNT_CHANCES), rng.random())
    chosen: list[int] = []
    free = np.ones(len(directions), bool)
    while len(chosen) < count and free.any():
        candidates = np.flatnonzero(free)
        chosen.append(int(candidates[rng.integers(len(candidates))]))
        free &= directions @ directions[chosen[-1]] < _APART
    return chosen


@cache
def _fields() -> tuple[Floats, Floats]:
    """Smooth random images with a deviation near 1: broad ones, and ones with finer detail."""
    rng, size = np.random.default_rng(0), (CROP_SIZE, CROP_SIZE)

    def noise(cells: int) -> Floats:
        coarse = rng.standard_normal((cells, cells), np.float32)
        return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC))

    broad = np.stack([noise(3 + index % 4) for index in range(1000)])
    return broad, np.stack([(noise(4) + noise(9) + noise(24)) / 2 for _ in range(1000)])


def _reshape(rng: np.random.Generator, image: Floats, turn: float) -> Floats:
    """The network's crop of a slightly different shape, turned clockwise by `turn` radians."""
    height, width = image.shape
    steps = (np.arange(CROP_SIZE, dtype=np.float32) + 0.5) / CROP_SIZE - 0.5
    zoom_x, zoom_y = np.exp(rng.normal(0, 0.025) + rng.normal(0, 0.02, 2)).tolist()
    x, y = steps * (width * zoom_x), steps[:, None] * (height * zoom_y)
    bends = _fields()[0][rng.integers(1000, size=2)] * np.float32(0.0075 * height)
    left, top = (rng.normal(0, 0.012 * height, 2) + np.subtract((width, height), 1) / 2).tolist()
    cosine, sine = float(np.cos(turn)), float(np.sin(turn))
    across, down = cosine * x + (sine * y + left), cosine * y + (top - sine * x)
    maps = across + bends[0], down + bends[1]
    return np.asarray(cv2.remap(image, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))


def _photograph(rng: np.random.Generator, light: Floats) -> Floats:
    """Other markings, and the faults of a camera."""
    light = light * cv2.exp(_fields()[1][rng.integers(1000)] * np.float32(0.15 * rng.random()))
    if rng.random() < 0.7:
        light = np.asarray(cv2.GaussianBlur(light, (3, 3), rng.uniform(0.3, 0.7)))
    light *= np.float32(rng.uniform(0.7, 1.15) / (light.max() + 1e-9))
    return np.asarray(cv2.pow(light.clip(0, 1), np.exp(rng.normal(0, 0.06))))
