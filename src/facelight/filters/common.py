"""What all filters share."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, Protocol

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from facelight.errors import ImageError

Grey = NDArray[Any]  # float32, from 0 to 255


class Filter[**Options](Protocol):
    def __call__(self, image: ArrayLike, *args: Options.args, **kwargs: Options.kwargs) -> Grey: ...


def each_image[**Options](function: Callable[Concatenate[Grey, Options], Grey]) -> Filter[Options]:
    """Makes a filter of one `Grey` image take any image or stack."""

    @wraps(function)
    def filter_all(image: ArrayLike, *args: Options.args, **kwargs: Options.kwargs) -> Grey:
        stack = np.asarray(image)
        if (
            stack.ndim < 2
            or not all(stack.shape[-2:])
            or (stack.ndim > 2 and 1 < stack.shape[-1] < 5)
        ):
            raise ImageError(f"a filter takes grey images, (..., height, width), not {stack.shape}")
        if stack.ndim == 2:
            return function(_scaled(stack), *args, **kwargs)
        results = np.empty(stack.shape, np.float32)
        for index in np.ndindex(stack.shape[:-2]):
            results[index] = function(_scaled(stack[index]), *args, **kwargs)
        return results

    return filter_all


def _scaled(image: NDArray[Any]) -> Grey:
    grey, brightest = image.astype(np.float32, order="C"), float(image.max())
    if image.dtype.kind in "fi":
        if not math.isfinite(brightest):
            raise ImageError("the image holds NaN or infinite values")
        np.maximum(grey, 0, out=grey)
    grey *= np.float32(255 / brightest if brightest > 1e-30 else 0)
    return grey


def blur(image: Grey, sigma: float) -> Grey:
    return cv2.GaussianBlur(image, (0, 0), sigma, borderType=cv2.BORDER_REFLECT)


def log(image: Grey) -> Grey:
    """Of one more than the image, so that black has one."""
    shifted = image + 1
    return np.asarray(np.log(shifted, out=shifted))
