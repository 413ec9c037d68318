"""Filters that keep only the differences between neighbouring pixels."""

import math

import cv2
import numpy as np

from facelight.filters.common import Grey, blur, each_image, log

_FLAT = 1e-4  # less contrast than this is rounding


@each_image
def difference_of_gaussians(image: Grey, inner: float = 1.0, outer: float = 2.0) -> Grey:
    """A band of the log image, between two deviations."""
    logs = log(image)
    return np.asarray(blur(logs, inner) - blur(logs, outer))


@each_image
def tan_triggs(
    image: Grey,
    gamma: float = 0.2,
    inner: float = 1.0,
    outer: float = 2.0,
    alpha: float = 0.1,
    tau: float = 10.0,
) -> Grey:
    """Gamma, a difference of Gaussians, then contrast equalisation (Tan and Triggs 2010)."""
    lifted = _power(image, gamma)
    band = blur(lifted, inner) - blur(lifted, outer)
    powers = _power(np.abs(band), alpha)
    if cv2.norm(band, cv2.NORM_INF) < _FLAT:
        return np.zeros_like(band)
    first = cv2.mean(powers)[0]
    second = cv2.mean(np.minimum(powers, tau**alpha * first))[0]
    band *= 1 / (tau * second ** (1 / alpha))
    return np.asarray(tau * np.tanh(band, out=band))


@each_image
def gradientfaces(image: Grey, sigma: float = 0.75) -> Grey:
    """The angle, from 0 to 2π, of the smoothed image's gradient (Zhang et al. 2009)."""
    reach = int(4 * sigma + 0.5)
    bell = cv2.getGaussianKernel(2 * reach + 1, sigma).ravel()
    slope, smooth = bell * np.arange(-reach, reach + 1) / sigma**2, blur(image, sigma)
    across = cv2.sepFilter2D(smooth, -1, slope, bell, borderType=cv2.BORDER_REFLECT)
    down = cv2.sepFilter2D(smooth, -1, bell, slope, borderType=cv2.BORDER_REFLECT)
    return cv2.phase(across, down)


@each_image
def weberfaces(image: Grey, sigma: float = 1.0, size: int = 3, alpha: float = 2.0) -> Grey:
    """The arctangent of each pixel's relative excess over its neighbours (Wang et al. 2011)."""
    smooth = blur(image, sigma)
    around = cv2.boxFilter(smooth, -1, (size, size), normalize=False, borderType=cv2.BORDER_REFLECT)
    excess = cv2.addWeighted(smooth, alpha * size**2, around, -alpha, 0)
    # OpenCV's angles are several times faster than NumPy's, and 0.0002 out at most.
    return np.asarray(math.pi / 2 - cv2.phase(excess, smooth + 0.01))


def _power(values: Grey, exponent: float) -> Grey:
    """By log and exp, which NumPy vectorises."""
    logs = np.log(np.maximum(values, 1e-30))
    logs *= exponent
    return np.asarray(np.exp(logs, out=logs))
