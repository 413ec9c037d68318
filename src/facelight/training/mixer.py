"""Endless training photos from a few subjects' one-light images, since images add."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from facelight._utils.types import Floats
from facelight.lighting import angle_between, roll
from facelight.lights import sphere
from facelight.lights.network import CROP_SIZE
from facelight.training.light_network import TARGET_WIDTH
from facelight.training.surface import Surface

_COUNT_CHANCES = (0.2, 0.33, 0.43, 0.04)  # of one to four lights
_CANDIDATES = 16  # directions, among which those lights find room
_APART = np.cos(np.radians(33))  # lights that are closer count as one soft light
_REACH = 8, 27  # degrees from a lamp to a light that is made up, on dense and sparse rigs
_SAME = np.cos(np.radians(3))
_LEAST_PRIOR = 0.03  # or nothing would keep lights out from between the lamps


class Sample(NamedTuple):
    crop: Floats  # linear RGB and opacity
    lights: Floats  # rows of direction and strength; unused ones are zero
    ambient: float
    prior: Floats  # how much likelier than usual each cell was to get a light

    def mirrored(self) -> Sample:
        flip = np.array([-1, 1, 1, 1], np.float32)
        return Sample(self.crop[:, ::-1], self.lights * flip, self.ambient, self.prior[::-1])


class Subject:
    """A stack of grey images in linear light, and their light directions.

    Without a shape, it is only shown under its own lamps, and their places are learned too.
    """

    def __init__(self, images: Floats, directions: Floats, *, is_shaped: bool = True) -> None:
        self.images, self.directions = images, directions
        self.surface = Surface.from_images(images, directions) if is_shaped else None
        self.flat = images.mean(axis=0)  # under all lights at once, it shows little but its albedo
        self.albedo = self.flat + 0.1 * self.flat.mean()
        angles = angle_between(directions[:, None], directions)
        gaps = np.where(angles > 3, angles, 180).min(axis=1)
        reach = np.clip(1.4 * np.quantile(gaps, 0.8), *_REACH)
        is_near = (directions @ sphere.directions().T).max(axis=0) > np.cos(np.radians(reach))
        self.cells = sphere.directions()[is_near] if is_near.any() else directions
        # A lamp is drawn as often as the cells that it stands for.
        claims = sphere.window(directions, 2 * TARGET_WIDTH)[:, is_near].astype(float)
        areas = (claims / claims.sum(axis=0)).sum(axis=1) + 1e-3
        self.chances = areas / areas.sum()
        blobs = sphere.window(directions, TARGET_WIDTH)
        prior = (areas / blobs.sum(axis=1)) @ blobs + _LEAST_PRIOR
        self.prior = np.where(is_near & bool(self.surface), prior, 1)


class Mixer:
    """A photo has the rig's own lamps, or else lights from anywhere near them, which are made up.

    A network can tell the two kinds apart, and would take every real light for one of the lamps.
    So each sample comes with the prior of its kind, which the loss takes out.
    """

    def __init__(self, subjects: Sequence[Subject], made_up: float = 0.5) -> None:
        self._subjects, self._made_up = subjects, made_up

    def sample(self, rng: np.random.Generator) -> Sample:
        pair = rng.integers(len(self._subjects), size=2).tolist()
        subject, other = (self._subjects[index] for index in pair)
        surface = subject.surface if rng.random() < self._made_up else None
        if surface:
            candidates = rng.choice(subject.cells, _CANDIDATES)
            candidates = candidates + rng.normal(0, 0.04, candidates.shape)
            candidates /= np.linalg.norm(candidates, axis=1, keepdims=True)
        else:
            candidates = rng.choice(subject.directions, _CANDIDATES, p=subject.chances)
        directions = _apart(candidates)[: 1 + rng.choice(len(_COUNT_CHANCES), p=_COUNT_CHANCES)]
        ambient = 0.5 * rng.random() ** 2 if rng.random() < 0.15 else 0.0
        strengths = rng.uniform(0.4, 1, len(directions))
        strengths *= (1 - ambient) / strengths.sum()
        likeness = rng.uniform(0, 0.5) if rng.random() < 0.25 else 0
        image = subject.flat * np.float32(2 * ambient)
        for direction, strength in zip(directions, strengths.tolist(), strict=True):
            lamp, cosines = (subject.directions @ direction).argmax(), other.directions @ direction
            lit = subject.images[lamp]
            if surface:
                lit = surface.relit(int(lamp), direction, rng.uniform(0, 0.4), rng.uniform(10, 50))
            elif likeness and cosines.max() > _SAME:  # someone between two subjects
                lit = lit + likeness * (other.images[cosines.argmax()] - lit)
            image += strength * lit
        if not likeness and rng.random() < 0.35:
            image *= cv2.pow(other.albedo / subject.albedo, rng.uniform(-0.5, 1))
        turn = np.radians(rng.normal(0, 2.5))
        lights = np.zeros((len(_COUNT_CHANCES), 4), np.float32)
        lights[: len(directions)] = np.c_[roll(directions, np.exp(1j * turn)), strengths]
        crop = cv2.cvtColor(_photograph(rng, _reshape(rng, image, turn)), cv2.COLOR_GRAY2RGBA)
        prior = np.ones_like(subject.prior) if surface else subject.prior
        sample = Sample(np.asarray(crop), lights, ambient, prior)
        return sample.mirrored() if rng.random() < 0.5 else sample


def _apart(candidates: Floats) -> Floats:
    """Those that keep their distance from the ones taken before them."""
    taken: list[int] = []
    for index, row in enumerate((candidates @ candidates.T >= _APART).tolist()):
        if not any(row[earlier] for earlier in taken):
            taken.append(index)
    return candidates[taken]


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
