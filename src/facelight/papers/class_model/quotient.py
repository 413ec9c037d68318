"""Bouganis and Brookes's illumination compensation (15): the ratio of two class mean images."""

from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.faces.face import Face
from facelight.faces.search import FacesLike
from facelight.faces.smoothing import Smoothing
from facelight.io.analysis import AnalysisImage, Scalable
from facelight.lighting import Light, Lighting
from facelight.maps.gains import GainMap
from facelight.papers.class_model.fitted import FittedModel
from facelight.papers.class_model.framing import Framing
from facelight.papers.class_model.model import ClassModel

_FRONT = Lighting((Light(0, 0),), 0)
# Where the face is predicted darker than this share of its lit parts, the photo says little about
# it. The same is added above and below the line, so the gain is bounded and 1 where both are dark.
_FLOOR = 0.03
_BLUR = 0.012  # of the patch's height: this face's shadows do not end where the mean face's do


@dataclass(frozen=True)
class QuotientRelighter:
    model: ClassModel
    usual_ambient = 0.0

    @property
    def needs_faces(self) -> bool:
        return not self.model.fitted.framing.crop_size

    def search(
        self, image: Scalable, faces: FacesLike | None, *, cropped: bool, thorough: bool
    ) -> tuple[AnalysisImage, list[Face]]:
        return self.model.fitted.framing.search(image, faces, cropped=cropped, thorough=thorough)

    def gains(
        self,
        photo: AnalysisImage,
        faces: list[Face],
        index: int,
        target: Lighting | None,
        smoothing: Smoothing,
    ) -> GainMap:
        """To the face under `target`, or without one lit from the front."""
        fitted, face = self.model.fitted, faces[index]
        patch = smoothing.values(face, "patch", fitted.framing.patch(photo, face))
        return _ratio(fitted, patch, face, target or _FRONT)


def _ratio(fitted: FittedModel, patch: Floats, face: Face, target: Lighting) -> GainMap:
    """The face's lit parts stay as bright as they were."""
    region = fitted.framing.region()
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
