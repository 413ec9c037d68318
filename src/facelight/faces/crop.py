"""The aligned crop of a face in linear light."""

import math

import cv2
import numpy as np

from facelight.faces.frame import HALF_PIXEL, Frame
from facelight.lighting import Floats
from facelight.media.photo import Photo

_MOST_SAMPLES = 4  # along each side of a crop's pixel


def light_crop(photo: Photo, frame: Frame, size: int, span: float) -> Floats:
    """Linear RGB and opacity, shape (size, size, 4). Beyond the photo, opacity is 0."""
    frame = frame.scaled(photo.scale)
    samples = min(math.ceil(frame.unit * span / size), _MOST_SAMPLES)
    fine = photo.to_light(frame.crop(photo.pixels, size * samples, span, cv2.BORDER_REPLICATE))
    crop = np.asarray(cv2.resize(fine, (size, size), interpolation=cv2.INTER_AREA), np.float32)
    steps = ((np.arange(size) + 0.5) / size - 0.5) * span
    points = frame.to_image(steps + 1j * steps[:, None]) + HALF_PIXEL
    height, width = photo.pixels.shape[:2]
    inside = (abs(points.real - width / 2) < width / 2) & (
        abs(points.imag - height / 2) < height / 2
    )
    crop[..., 3] = inside & (crop[..., 3] > 0.5)
    return crop
