"""Filters that take the lighting to be the image's slow changes, and divide by it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import cv2
import numpy as np

from facelight.filters.common import Grey, blur, each_image, log


@each_image
def single_scale_retinex(image: Grey, sigma: float = 4.0) -> Grey:
    """The log of the image over its Gaussian surround (Jobson, Rahman and Woodell 1997)."""
    return np.asarray(np.log((image + 1) / (blur(image, sigma) + 1)))


@each_image
def multi_scale_retinex(image: Grey, sigmas: Sequence[float] = (2, 4, 8)) -> Grey:
    """The mean of single-scale retinexes (Jobson, Rahman and Woodell 1997)."""
    return np.asarray(log(image) - sum(log(blur(image, sigma)) for sigma in sigmas) / len(sigmas))


@each_image
def homomorphic(image: Grey, sigma: float = 6.0, low: float = 0.1, high: float = 1.0) -> Grey:
    """The log image with its `low` and `high` frequencies scaled, then exp (Oppenheim 1968).

    The high-pass is Gaussian, and `sigma` is its width in the image.
    """
    logs = log(image)
    return np.asarray(np.exp(cv2.addWeighted(logs, high, blur(logs, sigma), low - high, 0)))


@each_image
def dct(image: Grey, diagonals: int = 20) -> Grey:
    """The log image without the first diagonals of its DCT (Chen, Er and Wu 2006)."""
    logs = log(image)
    down, across = (_cosines(side, diagonals) for side in image.shape)
    slow = down @ logs @ across.T
    slow[np.add.outer(np.arange(len(down)), np.arange(len(across))) >= diagonals] = 0
    return np.asarray(logs - down.T @ slow @ across)


@each_image
def self_quotient(image: Grey, sizes: Sequence[int] = (5, 9, 13)) -> Grey:
    """The mean log of the image over its weighted Gaussian blurs (Wang, Li and Wang 2004).

    Each blur, of an odd size and a quarter of that as its deviation, leaves out the smaller of
    its window's two parts, those above and below the mean, so that it does not cross an edge.
    """
    return np.asarray(log(image) - sum(log(_one_sided_blur(image, s)) for s in sizes) / len(sizes))


def _one_sided_blur(image: Grey, size: int) -> Grey:
    (height, width), reach = image.shape, size // 2
    padded = cv2.copyMakeBorder(image, reach, reach, reach, reach, cv2.BORDER_REFLECT)
    mean = cv2.blur(image, (size, size), borderType=cv2.BORDER_REFLECT) - 1e-3
    taps = cv2.getGaussianKernel(size, size / 4).ravel()
    count, weight, total = np.zeros((3, height, width), np.float32)
    for row, column in product(range(size), repeat=2):
        neighbour, tap = (
            padded[row : row + height, column : column + width],
            taps[row] * taps[column],
        )
        is_above = (neighbour >= mean).astype(np.float32)
        count += is_above
        cv2.scaleAdd(is_above, float(tap), weight, weight)
        cv2.scaleAdd(is_above * neighbour, float(tap), total, total)
    whole = cv2.sepFilter2D(image, -1, taps, taps, borderType=cv2.BORDER_REFLECT)
    mostly_above = count > size**2 / 2
    kept = np.where(mostly_above, total, whole - total) / np.where(mostly_above, weight, 1 - weight)
    return np.asarray(kept.clip(0))


@lru_cache(maxsize=16)
def _cosines(length: int, count: int) -> Grey:
    """The first rows of the orthonormal DCT-II."""
    frequencies = np.arange(min(count, length))[:, None]
    rows = np.cos(np.pi * frequencies * (np.arange(length) + 0.5) / length)
    return np.asarray(rows * np.sqrt((1 + (frequencies > 0)) / length), np.float32)
