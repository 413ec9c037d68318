"""Bouganis and Brookes's illumination compensation (15): the ratio of two class mean images."""

from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.errors import NoFaceError
from facelight.faces.face import Face
from facelight.faces.search import chosen
from facelight.io.editable import EditableImage
from facelight.lighting import Light, Lighting
from facelight.maps.gains import GainMap
from facelight.maps.search import Search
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

    def gain_maps(
        self, image: EditableImage, search: Search, number: int | None, target: Lighting | None
    ) -> list[GainMap]:
        """For that face or for all: to `target`, or without one to light from the front."""
        fitted, gain_maps = self.model.fitted, []
        photo, faces = fitted.framing.search(
            image, search.faces, cropped=search.cropped, thorough=search.thorough
        )
        if not faces:
            raise NoFaceError
        for face in (faces[index] for index in chosen(faces, number)):
            patch = search.smoothing.values(face, "patch", fitted.framing.patch(photo, face))
            upright = target.rolled(face.alignment.axis.conjugate()) if target else _FRONT
            gain_maps.append(_ratio(fitted, patch, face, upright))
        return gain_maps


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
