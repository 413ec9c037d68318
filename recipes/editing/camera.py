"""One random camera and framing for several versions of a portrait."""

from functools import cache

import cv2
import numpy as np

from facelight.io.colour import LUMINANCE, linear_to_srgb
from facelight.maps import portrait
from recipes.heads import photograph, rigs
from recipes.heads.skin import noise

SIZE = portrait.SIZE
_PLACES = portrait.places()


@cache
def _fields(*cells: int) -> np.ndarray:
    rng = np.random.default_rng(cells)
    return np.stack([sum(noise(rng, c, SIZE) * rng.random() for c in cells) for _ in range(600)])


def field(rng: np.random.Generator, *cells: int) -> np.ndarray:
    """Noise with a deviation near 1, with that many cells across at each of its scales."""
    return _fields(*cells)[rng.integers(600)]


def triple(grey: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)


def marked(rng: np.random.Generator, albedo: np.ndarray) -> np.ndarray:
    """With new blotches, redness and pores."""
    markings = triple(field(rng, 6, 14, 40) + field(rng, 64, 128)) * np.float32(0.09)
    markings += cv2.transform(triple(field(rng, 5, 12)), np.diag([0.05, -0.04, -0.05]))
    return albedo * cv2.exp(markings * np.float32(rng.random()))


def head_like(rng: np.random.Generator, heads: np.ndarray, landmarks: np.ndarray) -> np.void:
    """A rendered head in much the same pose."""
    picks = rng.integers(len(heads), size=12)
    return heads[picks[np.abs(heads["landmarks"][picks] - landmarks).sum(axis=(1, 2)).argmin()]]


def backdrop(rng: np.random.Generator, coverage: np.ndarray) -> np.ndarray:
    showing = np.maximum(1 - coverage, 0) * np.float32(np.exp(rng.normal(-0.2, 0.6)))
    return photograph.random_backdrop(rng, SIZE) * triple(showing)


def random_opacity(rng: np.random.Generator, tight: float = 0.2) -> np.ndarray:
    """Most crops lie within their photo. The share `tight` ends at the edges of the face."""
    kind = rng.random()
    if kind > tight + 0.15:
        return np.ones((SIZE, SIZE), np.float32)
    left, right, top, bottom = rng.uniform(0.8, 1.2 if kind < tight else 2.6, 4).tolist()
    places = _PLACES * np.complex64(np.exp(1j * rng.normal(0, 0.04)))
    x, y = places.real, places.imag
    return ((x > -left) & (x < right) & (y > -top) & (y < bottom)).astype(np.float32)


class Camera:
    def __init__(
        self, rng: np.random.Generator, *, grey_chance: float = 0.22, linear_chance: float = 0.1
    ) -> None:
        self._rng, self._table = rng, photograph.tone_curve(rng.integers(2000))[:768:3].copy()
        if rng.random() < linear_chance:
            self._table = (255 * linear_to_srgb((np.arange(256) / 170) ** 2)).round().astype("u1")
        self._blur = rng.uniform(0.4, 1.6) if rng.random() < 0.3 else 0
        mix = (LUMINANCE + (np.eye(3) - LUMINANCE) * rng.uniform(0.75, 1.3)) * rigs.random_tint(
            rng, 0.1
        )
        self._mix = (
            np.tile(rng.dirichlet([3, 6, 1.5]), (3, 1)) if rng.random() < grey_chance else mix
        )

    def ideal(self, light: np.ndarray) -> np.ndarray:
        """8-bit sRGB through its lens, colours and tone curve."""
        light = np.maximum(cv2.transform(light, self._mix), 0)
        if self._blur:
            light = cv2.GaussianBlur(light, (0, 0), self._blur)
        return cv2.LUT(cv2.convertScaleAbs(cv2.sqrt(light), alpha=170), self._table)

    def flawed(self, pixels: np.ndarray) -> np.ndarray:
        """With the grain, sharpening and JPEG of a photo that has been shrunk to the crop."""
        rng = self._rng
        if rng.random() < 0.5:
            grain = triple(field(rng, SIZE, SIZE // 2))
            pixels = cv2.addWeighted(pixels, 1, grain, 4 * rng.random() ** 2, 0, dtype=cv2.CV_8U)
        if rng.random() < 0.2:
            amount = rng.uniform(0.1, 0.6)
            pixels = cv2.addWeighted(pixels, 1 + amount, cv2.blur(pixels, (3, 3)), -amount, 0)
        if rng.random() < 0.15:
            quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(65, 98))]
            pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_UNCHANGED)
        return pixels


def to_crop(pixels: np.ndarray, opacity: np.ndarray) -> np.ndarray:
    crop = cv2.cvtColor(cv2.LUT(pixels, photograph.DECODE), cv2.COLOR_RGB2RGBA)
    crop[..., 3] = opacity
    return crop
