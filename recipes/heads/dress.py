"""What a head wears: hair, glasses, hats and clothes, fitted to its skin vertices."""

from dataclasses import replace

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from recipes.heads import shape
from recipes.heads.mesh import Part, vertex_normals


def random_hair_colour(rng: np.random.Generator, tone: float) -> np.ndarray:
    if rng.random() < 0.15:  # grey to white
        return rng.uniform(0.1, 0.6 - 0.3 * tone) * np.float32([1, 0.97, 0.93])
    level = np.exp(np.log(0.01) + rng.random() ** (1.5 + 4 * tone) * np.log(45))
    return (level * np.array([1, 0.68, 0.42]) ** rng.uniform(0.3, 1.4)).astype("f")


def cloth_colour(rng: np.random.Generator) -> np.ndarray:
    level = np.exp(rng.uniform(np.log(0.015), np.log(0.9)))
    return (level * rng.uniform(0.1, 1, 3) ** rng.choice([0.1, 1.2])).astype("f")


def _streaks(rng: np.random.Generator, rows: int, columns: int, cells: int) -> np.ndarray:
    coarse = rng.standard_normal((rng.integers(2, rows), cells), np.float32)
    return cv2.resize(coarse, (columns, rows), interpolation=cv2.INTER_CUBIC)


def _skull(skin: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centre and radii of an ellipsoid that just holds the cranium."""
    crown = skin[shape.model()["neutral"][shape.SKIN, 1] > 6.5]
    low, high = crown.min(axis=0), crown.max(axis=0)
    centre = np.array([(low[0] + high[0]) / 2, low[1] - 1.5, (low[2] + high[2]) / 2])
    radii = high - centre
    return centre, radii * np.percentile(np.linalg.norm((crown - centre) / radii, axis=1), 97)


def _dome(polar: np.ndarray, around: np.ndarray) -> np.ndarray:
    """Points on the unit sphere, by angle from the top and angle from the front."""
    ring = np.sin(polar)
    return np.stack([ring * np.sin(around), np.cos(polar), ring * np.cos(around)], axis=-1)


def hair(rng: np.random.Generator, skin: np.ndarray, colour: np.ndarray) -> Part:
    """Strands that run from the crown over the skull, then fall straight down."""
    rows, columns = 16, 120
    centre, radii = _skull(skin)
    around = np.linspace(-np.pi, np.pi, columns)
    parted = around + rng.normal(0, 0.15)
    # How far each strand runs, in radians: it reaches the brow at 1.45 and the chin at 2.9.
    fringe = rng.uniform(1.1, 1.5) if rng.random() < 0.2 else rng.uniform(0.6, 1.0)
    sides = rng.uniform(2.2, 3.8) if rng.random() < 0.45 else rng.uniform(1.55, 1.9)
    opening = rng.uniform(0.65, 1.0)
    length = fringe + rng.normal(0, 0.15) * np.sin(2 * parted) * (fringe > 1.1)
    length = length + (sides - length) * smoothstep(opening - 0.2, opening + 0.3, np.abs(parted))
    length += rng.uniform(0.01, 0.07) * rng.standard_normal(columns)
    run = np.linspace(0.01, 1, rows)[:, None] * length
    volume = rng.uniform(0.2, 1.5) if rng.random() < 0.8 else rng.uniform(1.5, 4.5)
    taper = np.where(length < 2, smoothstep(1.05, 0.55, np.linspace(0, 1, rows))[:, None], 1)
    waves = 0.25 * _streaks(rng, rows, columns, 24) + 0.12 * _streaks(rng, rows, columns, columns)
    lift = (volume + waves * rng.uniform(0.4, 1.5)) * taper + 0.1
    grid = centre + _dome(np.minimum(run, 1.7), around) * (radii + lift[..., None])
    grid[..., 1] -= np.maximum(run - 1.7, 0) * radii[1]
    strands = np.exp(0.3 * _streaks(rng, rows, columns, columns))[..., None]
    return Part.sheet(grid, np.minimum(colour * strands, 0.85), rng.uniform(0.005, 0.03), 0.4)


def hat(rng: np.random.Generator, skin: np.ndarray) -> list[Part]:
    """A woollen hat, a cap with a peak, or a hat with a brim."""
    centre, radii = _skull(skin)
    colour = cloth_colour(rng)
    around = np.linspace(-np.pi, np.pi, 33)
    polar = np.linspace(0.01, 1, 8)[:, None] * (rng.uniform(1.3, 1.5) - 0.12 * np.cos(around))
    crown = centre + _dome(polar, around) * (radii + rng.uniform(0.8, 1.6))
    parts = [Part.sheet(crown, colour)]
    if rng.random() < 0.65:
        peak = np.maximum(np.cos(around), 0) ** 0.7 if rng.random() < 0.6 else np.ones(33)
        outward = np.stack([np.sin(around), np.full(33, rng.uniform(-0.2, 0.3)), np.cos(around)], 1)
        edge = crown[-1] + outward * (0.05 + peak[:, None] * rng.uniform(3, 7))
        parts.append(Part.sheet(np.stack([crown[-1], edge]), colour))
    return parts


def glasses(rng: np.random.Generator, landmarks: np.ndarray, darkened: float = 0.25) -> list[Part]:
    """Rims, a bridge and arms. That share of pairs has dark lenses."""
    colour = cloth_colour(rng) * rng.choice([0.1, 1])
    thickness, squareness = rng.uniform(0.05, 0.28), rng.uniform(0.5, 1)
    radii = rng.uniform([2.3, 1.3], [2.9, 2.3])
    front, dark = landmarks[27, 2] + rng.uniform(0.5, 1.0), rng.random() < darkened
    turn = np.linspace(0, 2 * np.pi, 25)
    outline = np.stack([np.cos(turn), np.sin(turn)], axis=1)
    outline = np.sign(outline) * np.abs(outline) ** squareness * radii
    parts, hinges = [], []
    for side, eye in ((-1, landmarks[36:42]), (1, landmarks[42:48])):
        xy = outline * (side, 1) + (side * (radii[0] + 0.75), eye[:, 1].mean() - 0.3)
        rim = np.column_stack([xy, front - 0.025 * xy[:, 0] ** 2])
        ear = landmarks[8 + 8 * side] + (side * 0.5, 0.6, -2)
        parts += [_wire(rim, thickness, colour), _wire(np.stack([rim[1], ear]), thickness, colour)]
        hinges.append(rim[11])
        if dark:
            lens = np.stack(
                [rim, np.broadcast_to(rim.mean(axis=0) + np.array([0, 0, 0.3]), rim.shape)]
            )
            parts.append(Part.sheet(lens, np.full(3, rng.uniform(0.003, 0.03)), 0.04, 0.1))
    return [*parts, _wire(np.stack(hinges), thickness, colour)]


def _wire(path: np.ndarray, radius: float, colour: np.ndarray) -> Part:
    along = np.gradient(path, axis=0)
    first = np.cross(along, (0.01, 0.02, 1))
    sides = np.stack([first, np.cross(along, first)])
    sides *= radius / np.linalg.norm(sides, axis=-1, keepdims=True)
    return Part.sheet(path + np.concatenate([sides, -sides, sides[:1]]), colour, 0.04, 0.2)


def shirt(rng: np.random.Generator) -> Part:
    """A collar, shoulders and a chest."""
    around = np.linspace(-np.pi, np.pi, 41)
    drop = np.array([0, 1.5, 4, 6.5, 12, 25, 60])[:, None]
    width = np.array([6.8, 8.0, 14, 20, 23, 24, 24])[:, None] * rng.uniform(0.95, 1.1)
    depth = np.array([7.0, 7.8, 9.0, 10.5, 12, 13, 13])[:, None]
    neckline = rng.uniform(-12, -8) - rng.uniform(2, 6) * np.maximum(np.cos(around), 0) ** 2
    grid = np.stack([width * np.sin(around), neckline - drop, depth * np.cos(around) - 1], axis=-1)
    pattern = np.exp(rng.uniform(0, 0.5) * rng.standard_normal((7, 41, 1)))
    shirt = Part.sheet(grid, np.minimum(cloth_colour(rng) * pattern, 0.9))
    folds = vertex_normals(shirt.vertices, shirt.triangles) * rng.normal(0, 0.2, (7 * 41, 1))
    return replace(shirt, vertices=shirt.vertices + folds)
