"""Bouganis and Brookes's illumination compensation (15): the ratio of two class mean images."""

import cv2
import numpy as np

from facelight.classes.framing import Framing
from facelight.classes.parts import Parts
from facelight.lighting import Floats, Lighting

# Where the face is predicted darker than this share of its lit parts, the photo says little about
# it. The same is added above and below the line, so the gain is bounded and 1 where both are dark.
_FLOOR = 0.03
_BLUR = 0.012  # of the patch's height: this face's shadows do not end where the mean face's do


def gain(parts: Parts, patch: Floats, target: Lighting) -> Floats:
    """What turns the patch into one under `target`, whose lit parts are as bright as before."""
    intensities = parts.solvers["mean"].intensities(parts.coordinates(patch))
    region, blur = parts.framing.region(), _BLUR * len(patch)

    def predicted(weights: Floats) -> Floats:
        image = cv2.GaussianBlur(
            parts.mean_image(weights), (0, 0), blur, borderType=cv2.BORDER_REPLICATE
        )
        return np.asarray(image / max(np.quantile(image[region], 0.9), 1e-9) + _FLOOR)

    if not intensities.any():
        return np.ones_like(patch)
    ratio = predicted(parts.intensities(target)) / predicted(intensities)
    return np.asarray(ratio ** _fade(parts.framing))


def _fade(framing: Framing) -> Floats | float:
    """From 1 within the face to 0 at its outline. A crop is changed all over."""
    if framing.crop_size:
        return 1.0
    places = framing.places()
    radius = np.hypot(places.real / 1.12, places.imag / 1.42)
    ramp = ((1 - radius) / 0.4).clip(0, 1)
    return np.asarray(ramp * ramp * (3 - 2 * ramp))
