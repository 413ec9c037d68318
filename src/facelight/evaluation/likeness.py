"""The steps of Álvarez Morales et al.'s similarity experiment, on grey 8-bit images."""

import math
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from facelight._utils.types import Floats
from facelight.faces.alignment import to_points
from facelight.faces.face import Face

_SIZE = 51, 55  # width and height
_LEFT_EYE, _RIGHT_EYE = 12 + 19j, 38 + 19j  # as the image shows them
# Forehead, cheeks, nose and chin, in the face's units.
_PLACES = (-0.35 - 0.88j, 0.35 - 0.88j, -0.55 + 0.02j, 0.55 + 0.02j, -0.15j, 0.85j)


def glare_copies(
    image: NDArray[np.uint8], face: Face, *, count: int = 5, seed: int = 0
) -> list[NDArray[np.uint8]]:
    """Copies with two bright, soft spots each, on the forehead, cheeks, nose or chin."""
    rng, copies = np.random.default_rng(seed), []
    rows, columns = np.indices(image.shape)
    places = face.alignment.to_local(np.asarray(columns + 1j * rows))
    for _ in range(count):
        copy = image.astype(float)
        for centre in rng.choice(_PLACES, 2, replace=False):
            offsets = places - centre - complex(*rng.normal(0, 0.05, 2))
            copy += rng.uniform(90, 150) * np.exp(-(abs(offsets / rng.uniform(0.13, 0.2)) ** 2) / 2)
        copies.append(copy.clip(0, 255).round().astype(np.uint8))
    return copies


def geometric_normalisation(image: NDArray[Any], eyes: ArrayLike) -> Floats:
    """55 rows by 51 columns, smoothed by a 5 × 5 Gaussian, with both eyes in fixed places."""
    left, right = sorted(to_points(np.asarray(eyes, float)).tolist(), key=lambda eye: eye.real)
    step = (right - left) / (_RIGHT_EYE - _LEFT_EYE)
    origin = left - step * _LEFT_EYE
    matrix = np.array([[step.real, -step.imag, origin.real], [step.imag, step.real, origin.imag]])
    smooth, flags = cv2.GaussianBlur(image.astype(np.float32), (5, 5), 0), cv2.WARP_INVERSE_MAP
    return np.asarray(
        cv2.warpAffine(smooth, matrix, _SIZE, None, flags | cv2.INTER_LINEAR, cv2.BORDER_REPLICATE)
    )


def frequency_representation(image: Floats) -> Floats:
    """The real part of the Fourier transform of the complex first derivative."""
    down, across = np.gradient(image)
    return np.asarray(np.fft.fft2(across + 1j * down).real)


def normalised_correlation(first: ArrayLike, second: ArrayLike) -> float:
    """Of two arrays less their means: 1 if they are alike, and 0 if one is constant."""
    a, b = (values - values.mean() for values in map(_flat, (first, second)))
    return float(np.einsum("i,i", a, b)) / (
        math.sqrt(np.einsum("i,i", a, a) * np.einsum("i,i", b, b)) or 1
    )


def similarity(
    first: NDArray[Any], second: NDArray[Any], eyes: Sequence[Sequence[float]]
) -> tuple[float, float]:
    """The normalised correlation of two aligned faces in the image and the frequency domain."""
    faces = [geometric_normalisation(image, eyes) for image in (first, second)]
    spectra = map(frequency_representation, faces)
    return normalised_correlation(*faces), normalised_correlation(*spectra)


def _flat(values: ArrayLike) -> Floats:
    return np.asarray(values, float).ravel()
