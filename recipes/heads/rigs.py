"""Random lighting: lamps, how they are mixed, and environment maps turned into both."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from facelight.io.colour import LUMINANCE
from facelight.io.radiance import read_radiance
from facelight.lighting import environment, to_direction
from recipes import data
from recipes.heads.render import Lamps

MAX_LIGHTS = environment.LOBES
_APART = np.cos(np.radians(32))  # lights that are closer count as one soft light


@dataclass(frozen=True)
class Rig:
    """The colour of each lamp, then of the four skies: the weights of a head's layers."""

    weights: np.ndarray  # (lamps + 4, 3)

    @property
    def strengths(self) -> np.ndarray:
        return self.weights[:-4] @ LUMINANCE

    @property
    def ambient(self) -> float:
        return float(self.weights[-4] @ LUMINANCE)


def random_direction(rng: np.random.Generator) -> np.ndarray:
    kind = rng.random()
    if kind < 0.05:  # a flash on the camera
        return to_direction(rng.normal(0, 5), rng.normal(4, 5))
    if kind < 0.35:  # lamps, windows and the sun as photographers meet them
        return to_direction(rng.normal(0, 42), rng.normal(20, 22))
    z, turn = rng.uniform(-0.55 if kind < 0.6 else -0.1, 1), rng.uniform(0, 2 * np.pi)
    return np.array([np.sqrt(1 - z * z) * np.cos(turn), np.sqrt(1 - z * z) * np.sin(turn), z])


def random_lamps(rng: np.random.Generator, count: int) -> Lamps:
    directions = np.stack([random_direction(rng) for _ in range(count)])
    hard = rng.random(count) < 0.5
    softness = np.where(hard, rng.uniform(0.3, 4, count), 4 + 41 * rng.random(count) ** 1.4)
    return Lamps(directions, softness, 1 / rng.uniform(0.01, 1, count) ** 2 * 90)


def random_tint(rng: np.random.Generator, spread: float) -> np.ndarray:
    """A colour of luminance 1, mostly between warm and cool."""
    tint = np.exp(spread * (rng.normal() * np.array([1, 0, -1.3]) + 0.3 * rng.normal(size=3)))
    return tint / (tint @ LUMINANCE)


def random_rig(rng: np.random.Generator, directions: np.ndarray, softness: np.ndarray) -> Rig:
    """Up to four lamps and ambient light. Half are studios, with several hard lamps in the dark."""
    is_studio = rng.random() < 0.5
    counts = [0, 0.22, 0.34, 0.38, 0.06] if is_studio else [0.1, 0.4, 0.3, 0.15, 0.05]
    count = np.searchsorted(np.cumsum(counts), rng.random())
    order = rng.random(len(directions)) + is_studio * softness / 25
    close, chosen = (directions @ directions.T > _APART).tolist(), []
    for lamp in order.argsort().tolist():
        if len(chosen) < count and not any(close[lamp][other] for other in chosen):
            chosen.append(lamp)
    strengths = rng.uniform(0.4 if is_studio else 0.15, 1, len(chosen))
    ambient = 0.3 * rng.random() ** 3 if is_studio else 0.75 * rng.random() ** 1.3
    spread = 0.45 if rng.random() < 0.06 else 0.17 * rng.random() ** 1.5
    weights = np.zeros((len(directions) + 4, 3), np.float32)
    for lamp, strength in zip(chosen, strengths, strict=True):
        weights[lamp] = (1 - ambient) * strength / strengths.sum() * random_tint(rng, spread)
    slope = rng.normal([0, 0.15, 0.1], [0.1, 0.18, 0.18]).clip(-0.5, 0.5)
    weights[-4:] = np.outer([1, *slope], random_tint(rng, spread)) * (ambient if chosen else 1)
    return Rig(weights)


def random_environment(rng: np.random.Generator) -> tuple[Lamps, Rig]:
    """An environment map, turned at random, as MAX_LIGHTS lamps and a sky.

    Lamps that the map has no use for get no weight.
    """
    paths = data.files("hdri")
    directions, softness, weights = _decompose(paths[rng.integers(len(paths))])
    turn = Rotation.from_euler("yxz", [rng.uniform(0, 360), *rng.normal(0, 8, 2)], degrees=True)
    weights = np.vstack([weights[:-3], turn.as_matrix() @ weights[-3:]])
    return Lamps(turn.apply(directions), softness, np.full(MAX_LIGHTS, np.inf)), Rig(weights)


@cache
def _decompose(path: Path) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    return environment.decompose(read_radiance(path), LUMINANCE, height=32)
