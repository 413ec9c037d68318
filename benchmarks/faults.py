"""Faults that are staged on good photos, by other code than the fault network learns from."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

from benchmarks.fix import BLUE, TUNGSTEN, times
from benchmarks.shadows import places
from benchmarks.sitters import Sitter
from facelight._utils.maths import smoothstep
from facelight.io.colour import LUMINANCE, linear_to_srgb, srgb_to_linear

STRENGTHS = "mild", "clear", "strong"
Rng = np.random.Generator


class Staged(NamedTuple):
    measure: str  # that should be named first
    strengths: tuple[float, float, float]
    spoil: Callable[[Sitter, float, Rng], np.ndarray]

    def __call__(self, sitter: Sitter, strength: str, seed: int = 0) -> np.ndarray:
        amount = self.strengths[STRENGTHS.index(strength)]
        return self.spoil(sitter, amount, np.random.default_rng(seed))


def _places(sitter: Sitter) -> np.ndarray:
    return places(sitter.pixels, sitter.face)


def _from_eyes(sitter: Sitter) -> np.ndarray:
    """Places from the nearer eye."""
    left, right = sitter.face.alignment.to_local(sitter.face.points[:2])
    local = _places(sitter)
    return local - np.where(local.real < 0, left, right)


def _painted(pixels: np.ndarray, colour: np.ndarray | float, opacity: np.ndarray) -> np.ndarray:
    light = srgb_to_linear(pixels / 255)
    light = light + (colour - light) * np.asarray(opacity)[..., None]
    return (255 * linear_to_srgb(light)).round().astype(np.uint8)


def _darkened(sitter: Sitter, share: np.ndarray) -> np.ndarray:
    return times(sitter.pixels, 1 - share[..., None])


def _overexposed(sitter: Sitter, level: float, _: Rng) -> np.ndarray:
    """The middle tone of the face comes to that level."""
    face = srgb_to_linear(sitter.pixels[abs(_places(sitter)) < 0.8] / 255) @ LUMINANCE
    return times(sitter.pixels, level / np.median(face))


def _backlit(sitter: Sitter, stops: float, _: Rng) -> np.ndarray:
    return _painted(times(sitter.pixels, 2**-stops), 1, 0.95 * (1 - sitter.person))


def _tinted(colour: np.ndarray) -> Callable[[Sitter, float, Rng], np.ndarray]:
    return lambda sitter, power, _: times(sitter.pixels, 0.85 * colour**power)


def _mixed(sitter: Sitter, power: float, rng: Rng) -> np.ndarray:
    side = smoothstep(-0.6, 0.6, _places(sitter).real * rng.choice([1, -1]))[..., None]
    return times(sitter.pixels, 0.85 * (TUNGSTEN**side * BLUE ** (1 - side)) ** power)


def _bar(sitter: Sitter, depth: float, rng: Rng) -> np.ndarray:
    """Across the forehead, or the cheeks."""
    middle = complex(rng.normal(0, 0.1), rng.choice([-0.9, 0]))
    local = (_places(sitter) - middle) * np.exp(1j * rng.normal(0, 0.3))
    half = rng.uniform(0.08, 0.2)
    inside = np.minimum(half - abs(local.imag), rng.uniform(0.5, 1.2) - abs(local.real))
    return _darkened(sitter, depth * smoothstep(-0.03, 0.03, inside) * sitter.person)


def _edge(sitter: Sitter, depth: float, rng: Rng) -> np.ndarray:
    across = (_places(sitter) * np.exp(2j * np.pi * rng.random())).real + rng.normal(0, 0.15)
    return _darkened(sitter, depth * smoothstep(-0.08, 0.08, across))


def _sockets(sitter: Sitter, depth: float, _: Rng) -> np.ndarray:
    local = _from_eyes(sitter)
    return _darkened(sitter, depth * np.exp(-(np.hypot(local.real / 0.3, local.imag / 0.2) ** 4)))


def _in_glasses(sitter: Sitter) -> tuple[np.ndarray, np.ndarray]:
    """The pixels, and the lenses' mask."""
    local = _from_eyes(sitter)
    radius = np.hypot(local.real / 0.38, local.imag / 0.28)
    rims = smoothstep(0.12, 0.04, abs(radius - 1))
    return _painted(sitter.pixels, 0.02, rims), smoothstep(1, 0.92, radius)


def _reflections(sitter: Sitter, opacity: float, rng: Rng) -> np.ndarray:
    pixels, lenses = _in_glasses(sitter)
    local = _from_eyes(sitter) - complex(*rng.normal(0, 0.03, 2))
    pane = np.maximum(abs(local.real) / 1.3, abs(local.imag)) / rng.uniform(0.1, 0.2)
    colour = np.array([0.9, 0.95, 1]) ** rng.uniform(0, 4)
    return _painted(pixels, colour, opacity * lenses * smoothstep(1.2, 0.8, pane))


def _sunglasses(sitter: Sitter, opacity: float, _: Rng) -> np.ndarray:
    pixels, lenses = _in_glasses(sitter)
    return _painted(pixels, 0.005, opacity * lenses)


def _red_eye(sitter: Sitter, red: float, rng: Rng) -> np.ndarray:
    pupil = smoothstep(1.2, 0.8, abs(_from_eyes(sitter)) / rng.uniform(0.045, 0.07))
    return _painted(sitter.pixels, np.array([red, 0.02, 0.025]), pupil)


def _wall_shadow(sitter: Sitter, depth: float, rng: Rng) -> np.ndarray:
    unit, person = sitter.face.alignment.unit, sitter.person
    x, y = unit * rng.uniform(0.3, 0.8) * rng.choice([1, -1]), unit * rng.uniform(0, 0.3)
    moved = cv2.warpAffine(person, np.array([[1, 0, x], [0, 1, y]]), person.shape[::-1])
    shadow = cv2.GaussianBlur(moved, (0, 0), unit * rng.uniform(0.02, 0.12))
    return _darkened(sitter, depth * shadow * (1 - person))


def _mask(sitter: Sitter, top: float, rng: Rng) -> np.ndarray:
    local = _places(sitter)
    x, y = abs(local.real), local.imag
    inside = np.minimum.reduce([y - top - 0.2 * x, 1.2 - y, 0.9 - x, 1.6 - x - y])
    colour = np.array([(0.01,) * 3, (0.4, 0.6, 0.75), (0.8,) * 3, (0.05, 0.08, 0.25)])
    return _painted(sitter.pixels, rng.choice(colour), smoothstep(0, 0.03, inside))


FAULTS = {
    "Underexposed": Staged("exposure", (2, 3, 4), lambda x, stops, _: times(x.pixels, 2**-stops)),
    "Overexposed": Staged("clipped", (0.8, 1.2, 2), _overexposed),
    "Backlit": Staged("backlight", (2, 3, 4), _backlit),
    "Haze": Staged("contrast", (0.1, 0.2, 0.35), lambda x, veil, _: _painted(x.pixels, 0.7, veil)),
    "Blue light": Staged("colour_cast", (0.6, 1, 1.4), _tinted(BLUE)),
    "Tungsten": Staged("colour_cast", (0.6, 1, 1.4), _tinted(TUNGSTEN)),
    "Green light": Staged("colour_cast", (0.6, 1, 1.4), _tinted(np.array([0.7, 1.15, 0.7]))),
    "Two colours": Staged("mixed_colour", (0.3, 0.6, 0.9), _mixed),
    "Bar of shadow": Staged("cast_shadow", (0.4, 0.6, 0.8), _bar),
    "Half in shadow": Staged("cast_shadow", (0.4, 0.6, 0.8), _edge),
    "Dark eye sockets": Staged("eye_sockets", (0.5, 0.75, 0.9), _sockets),
    "Reflections": Staged("reflections", (0.2, 0.5, 0.9), _reflections),
    "Red-eye": Staged("red_eye", (0.15, 0.3, 0.6), _red_eye),
    "Shadow on the wall": Staged("background_shadow", (0.3, 0.5, 0.7), _wall_shadow),
    "Mask": Staged("covered", (0.3, 0, -0.25), _mask),
    "Dark glasses": Staged("covered", (0.7, 0.88, 0.97), _sunglasses),
}
