"""The aligned crop of a face in linear light."""

import math

import cv2
import numpy as np

from facelight._utils.maths import zoom
from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment
from facelight.io.analysis import AnalysisImage

_MOST_SAMPLES = 4  # along each side of a crop's pixel


def light_crop(photo: AnalysisImage, alignment: Alignment, size: int, span: float) -> Floats:
    """`light_patch` for an upright square of `span` units around a face."""
    return light_patch(photo, alignment.crop_to_image(size, span), (size, size))


def light_patch(photo: AnalysisImage, to_image: Floats, size: tuple[int, int]) -> Floats:
    """Linear RGB and opacity, shape (height, width, 4). Beyond the photo, opacity is 0.

    `to_image` is the affine map from the patch into the image.
    """
    to_pixels = (zoom(photo.scale) @ np.vstack([to_image, [0, 0, 1]]))[:2]
    samples = min(math.ceil(math.hypot(*to_pixels[:, 0])), _MOST_SAMPLES)
    fine = cv2.warpAffine(
        photo.pixels,
        to_pixels @ zoom(1 / samples),
        (size[0] * samples, size[1] * samples),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    light = cv2.resize(photo.to_light(fine), size, interpolation=cv2.INTER_AREA)
    patch = np.asarray(light, np.float32)
    inside = patch[..., 3] > 0.5
    columns, rows = np.arange(size[0]), np.arange(size[1])[:, None]
    for (across, down, start), extent in zip(to_pixels, photo.pixels.shape[1::-1], strict=True):
        inside &= abs(across * columns + (down * rows + start + 0.5 - extent / 2)) < extent / 2
    patch[..., 3] = inside
    return patch


def dim_below_white(crop: Floats) -> float:
    """Scale, in place, a crop whose face is beyond white, which networks would take for clipping.

    Returns the factor.
    """
    third = len(crop) // 3
    peak = float(crop[third:-third, third:-third, :3].max())
    factor = 0.7 / peak if peak > 1.001 else 1
    crop[..., :3] *= factor
    return factor


def with_mirror(crop: Floats) -> Floats:
    """A network's batch. The mirrored crop is a second opinion, and makes answers symmetric."""
    return np.stack([crop, crop[:, ::-1]])


def is_grey(light: Floats) -> bool:
    red, green, blue, *_ = cv2.split(light)
    difference = max(cv2.norm(red, green, cv2.NORM_INF), cv2.norm(blue, green, cv2.NORM_INF))
    return difference <= 1e-3 * float(green.max())
