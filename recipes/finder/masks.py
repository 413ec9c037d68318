"""Face masks and sunglasses, drawn on sprites."""

import cv2
import numpy as np

from recipes.finder import drawings, sprites
from recipes.finder.pasting import blend
from recipes.heads.skin import noise

_Y = ((np.arange(sprites.SIZE, dtype="f") - sprites.FRAME.centre.real) / sprites.UNIT)[:, None]
_X = _Y.T


def wear_sunglasses(
    rng: np.random.Generator, grey: np.ndarray, eyes: np.ndarray, mirrored: np.ndarray
) -> np.ndarray:
    """The sprite behind dark lenses, which reflect a little of the picture `mirrored`."""
    turns = np.exp(2j * np.pi * np.arange(25) / 24)
    squarish = turns / (turns.real**4 + turns.imag**4) ** rng.uniform(0, 0.25)
    lens = squarish.real * rng.uniform(0.36, 0.5) * abs(eyes[1] - eyes[0])
    lens = lens + 1j * (squarish.imag * rng.uniform(0.2, 0.4) + 0.05)
    glass = cv2.convertScaleAbs(mirrored, alpha=0.6 * rng.random() ** 3, beta=rng.uniform(0, 35))
    cover, rim = np.zeros_like(grey), int(255 * rng.random() ** 3)
    for eye in eyes:
        drawings.fill(cover, sprites.FRAME.to_image(eye + lens), int(rng.integers(200, 256)))
    grey = blend(grey, glass, cover)
    for line in (eyes[0] + lens, eyes[1] + lens, eyes.mean() + np.array([-0.15, 0.15]) - 0.1j):
        drawings.stroke(grey, sprites.FRAME.to_image(line), rim)
    return grey


def wear_mask(
    rng: np.random.Generator, grey: np.ndarray, nose: complex, pattern: np.ndarray
) -> np.ndarray:
    """The sprite behind a surgical or cloth mask, which now and then has the pattern."""
    turned = np.clip(nose.real, -0.6, 0.6)
    bridge = rng.uniform(-0.38, -0.08) if rng.random() < 0.9 else rng.uniform(0.1, 0.3)
    half = np.array([0.25, 0.9, 0.95, 0.72, 0.3]) * rng.uniform(0.88, 1.15)
    heights = np.array([bridge + 0.05, rng.uniform(-0.2, 0.15), 0.45, 0.98, 1.3])
    heights[3:] *= rng.uniform(0.95, 1.2)
    sides = [
        s * half + turned * np.array([0.6, -0.7, -0.6, -0.3, 0.2]) + 1j * heights for s in (1, -1)
    ]
    points = np.r_[0.7 * turned + 1j * bridge, sides[0], sides[1][::-1]]
    points += rng.normal(0, 0.03, (len(points), 2)) @ (1, 1j)
    for _ in range(rng.integers(3)):  # cutting the corners rounds them
        step = np.roll(points, -1) - points
        points = np.column_stack([points + step / 4, points + 3 * step / 4]).ravel()
    cover = np.zeros_like(grey)
    drawings.fill(cover, sprites.FRAME.to_image(points), 255)
    for side, sign in zip(sides, (1, -1), strict=True):  # the loops to the ears
        for corner, reach in ((side[1], 0.25 - 0.25j), (side[3], 0.45 - 0.6j)):
            ends = np.array([corner, corner + complex(sign * reach.real, reach.imag)])
            drawings.stroke(cover, sprites.FRAME.to_image(ends), int(rng.integers(256)))
    cloth = cv2.convertScaleAbs(_cloth(rng, grey, turned, pattern))
    return blend(grey, cloth, cv2.GaussianBlur(cover, (3, 3), 0.6))


def _cloth(
    rng: np.random.Generator, grey: np.ndarray, turned: float, pattern: np.ndarray
) -> np.ndarray:
    x, size = _X - 0.8 * turned, sprites.SIZE
    tone = rng.choice([rng.uniform(10, 50), rng.uniform(50, 170), rng.uniform(170, 245)])
    if rng.random() < 0.2:
        tone = tone + rng.random() * (pattern - tone)
    wrinkles = noise(rng, 9, size)
    pleats = (rng.uniform(2.5, 5) * (_Y + rng.normal(0, 0.12) * x**2) + 0.15 * wrinkles) % 1 - 0.5
    relief = (
        rng.uniform(-0.15, 0.3) * pleats * (rng.random() < 0.6)
        + rng.normal(0, 0.06) * np.tanh(12 * x)  # the seam of a respirator
        - rng.uniform(0, 0.25) * (x**2 + (_Y - 0.2).clip(0) ** 2)
        + 0.08 * rng.random() * wrinkles
    )
    light = cv2.blur(grey, (25, 25)) + np.float32(10)  # as on the face beneath
    return (
        tone
        * np.exp(relief * (rng.random() < 0.9))
        * (light / light[64, 64]) ** (0.7 * rng.random())
    )
