"""Applies a small map of gains to the full-size image."""

import numpy as np

from facelight.lighting import Floats
from facelight.media.canvas import Box, Canvas
from facelight.media.overlay import Overlay


def apply_gain(canvas: Canvas, gain: Floats, to_image: Floats) -> None:
    """`to_image` is the affine map from `gain` into the image. Beyond the map, nothing changes."""
    overlay = Overlay(gain.astype(np.float32) - 1, to_image)

    def change(light: Floats, strip: Box) -> Floats:
        factor = overlay.over(strip) + 1
        if canvas.has_white:
            # What is brightened bends towards white, in its own hue, instead of clipping.
            peak = np.square(np.square(brightest_channel(light)))
            factor /= np.sqrt(np.sqrt(1 + (np.square(np.square(factor)) - 1).clip(0) * peak))
        return light * factor[..., None]

    canvas.edit(overlay.box, change)


def brightest_channel(light: Floats) -> Floats:
    return np.asarray(np.maximum.reduce([*np.moveaxis(light, 2, 0)]))
