"""OpenCV's order of channels."""

from typing import cast

import numpy as np


def swapped[T](image: T, bgr: bool) -> T:
    """With `bgr`, a colour array with its red and blue exchanged. Anything else as it is."""
    if bgr and isinstance(image, np.ndarray) and image.shape[2:] in ((3,), (4,)):
        return cast(T, image.take([2, 1, 0, 3][: image.shape[2]], axis=2))
    return image
