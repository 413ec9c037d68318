"""Bouganis and Brookes's illumination compensation (15): the ratio of two class mean images."""

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.faces.face import Face
from facelight.faces.track import steady
from facelight.io.analysis import AnalysisImage
from facelight.lighting import Lighting
from facelight.maps.gains import GainMap
from facelight.papers.class_model.fitted import FittedModel
from facelight.papers.class_model.framing import Framing

# Where the face is predicted darker than this share of its lit parts, the photo says little about
# it. The same is added above and below the line, so the gain is bounded and 1 where both are dark.
_FLOOR = 0.03
_BLUR = 0.012  # of the patch's height: this face's shadows do not end where the mean face's do


def change(fitted: FittedModel, photo: AnalysisImage, face: Face, target: Lighting) -> GainMap:
    """To the face under `target`, with its lit parts as bright as before."""
    patch, region = (
        steady(face, "patch", fitted.framing.patch(photo, face)),
        fitted.framing.region(),
    )
    intensities = fitted.solvers["mean"].intensities(fitted.coordinates(patch))

    def predicted(weights: Floats) -> Floats:
        mean, blur = fitted.mean_image(weights), _BLUR * len(patch)
        image = cv2.GaussianBlur(mean, (0, 0), blur, borderType=cv2.BORDER_REPLICATE)
        return np.asarray(image / max(np.quantile(image[region], 0.9), 1e-9) + _FLOOR)

    gains = np.log(predicted(fitted.intensities(target)) / predicted(intensities))
    gains *= _fade(fitted.framing) * intensities.any()
    light, gains = (np.dstack([values] * 3).astype(np.float32) for values in (patch, gains))
    return GainMap(light, gains, 0, fitted.framing.to_image(face))


def _fade(framing: Framing) -> Floats | float:
    """From 1 within the face to 0 at its outline. A crop is changed all over."""
    if framing.crop_size:
        return 1.0
    places = framing.places()
    return smoothstep(1, 0.6, np.hypot(places.real / 1.12, places.imag / 1.42))
