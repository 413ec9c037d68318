"""Each filter as its paper defines it, in plain SciPy: the reference for tests and for speed.

Images are float64, from 0 to 255.
"""

from collections.abc import Callable

import numpy as np
from scipy import fft, interpolate, ndimage, sparse, stats
from scipy.ndimage import gaussian_filter as blur
from scipy.sparse.linalg import spsolve


def equalize(image: np.ndarray) -> np.ndarray:
    ranks = stats.rankdata(image.round(), "max").reshape(image.shape)
    return 255 * (ranks - ranks.min()) / (image.size - ranks.min())


def clahe(image: np.ndarray) -> np.ndarray:
    """For sides that eight tiles divide."""
    levels, (height, width) = image.round().astype(int), np.divide(image.shape, 8)
    tiles = levels.reshape(8, int(height), 8, int(width)).swapaxes(1, 2).reshape(8, 8, -1)
    counts = np.apply_along_axis(np.bincount, 2, tiles, minlength=256)
    clipped = counts.clip(0, int(8 * height * width / 256))
    curves = (clipped + (counts - clipped).mean(axis=2, keepdims=True)).cumsum(axis=2)
    rows, columns = (np.indices(image.shape) / [[[height]], [[width]]] - 0.5).clip(0, 7)
    axes, points = [np.arange(n) for n in curves.shape], np.dstack([rows, columns, levels])
    return interpolate.interpn(axes, curves, points) * 255 / (height * width)


def single_scale_retinex(image: np.ndarray, sigma: float = 4) -> np.ndarray:
    return np.log1p(image) - np.log1p(blur(image, sigma))


def multi_scale_retinex(image: np.ndarray) -> np.ndarray:
    return np.mean([single_scale_retinex(image, sigma) for sigma in (2, 4, 8)], axis=0)


def homomorphic(image: np.ndarray) -> np.ndarray:
    slow = blur(np.log1p(image), 6)
    return np.exp(0.1 * slow + (np.log1p(image) - slow))


def self_quotient(image: np.ndarray) -> np.ndarray:
    def smoothed(size: int) -> np.ndarray:
        bell = stats.norm.pdf(np.arange(size), size // 2, size / 4)
        windows = np.lib.stride_tricks.sliding_window_view(
            np.pad(image, size // 2, "symmetric"), (size, size)
        )
        above = windows >= ndimage.uniform_filter(image, size)[..., None, None] - 1e-3
        weights = np.outer(bell, bell) * (above == (above.mean((2, 3), keepdims=True) > 0.5))
        return (weights * windows).sum((2, 3)) / weights.sum((2, 3))

    return np.mean([np.log1p(image) - np.log1p(smoothed(size)) for size in (5, 9, 13)], axis=0)


def dct(image: np.ndarray) -> np.ndarray:
    spectrum = fft.dctn(np.log1p(image), norm="ortho")
    return fft.idctn(spectrum * (np.indices(image.shape).sum(axis=0) >= 20), norm="ortho")


def difference_of_gaussians(image: np.ndarray) -> np.ndarray:
    return blur(np.log1p(image), 1) - blur(np.log1p(image), 2)


def tan_triggs(image: np.ndarray) -> np.ndarray:
    band = blur(image**0.2, 1) - blur(image**0.2, 2)
    band /= np.mean(np.abs(band) ** 0.1) ** 10
    band /= np.mean(np.minimum(10, np.abs(band)) ** 0.1) ** 10
    return 10 * np.tanh(band / 10)


def gradientfaces(image: np.ndarray) -> np.ndarray:
    down, across = (blur(blur(image, 0.75), 0.75, order) for order in ((1, 0), (0, 1)))
    return np.arctan2(down, across) % (2 * np.pi)


def weberfaces(image: np.ndarray) -> np.ndarray:
    smooth = blur(image, 1)
    return np.arctan(2 * (9 * smooth - ndimage.convolve(smooth, np.ones((3, 3)))) / (smooth + 0.01))


def isotropic(image: np.ndarray) -> np.ndarray:
    return _over_lighting(image + 1, lambda first, _: np.full(len(first), 10.0))


def anisotropic(image: np.ndarray) -> np.ndarray:
    return _over_lighting(image + 1, lambda a, b: 1 / (np.abs(a - b) / np.minimum(a, b) + 0.02))


def _over_lighting(
    image: np.ndarray, weigh: Callable[[np.ndarray, np.ndarray], np.ndarray]
) -> np.ndarray:
    index, pixels = np.arange(image.size).reshape(image.shape), image.ravel()
    first = np.r_[index[:, :-1].ravel(), index[:-1].ravel()]
    second = np.r_[index[:, 1:].ravel(), index[1:].ravel()]
    identity = sparse.eye_array(image.size, format="csr")
    differences = identity[first] - identity[second]
    weights = sparse.diags_array(weigh(pixels[first], pixels[second]))
    lighting = spsolve((identity + differences.T @ weights @ differences).tocsc(), pixels)
    return image / lighting.reshape(image.shape)
