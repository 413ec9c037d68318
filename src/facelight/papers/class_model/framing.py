"""Cropping, resizing and aligning: the patch of a photo that a class model looks at."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats
from facelight.errors import ImageError
from facelight.faces.alignment import Points, to_xy
from facelight.faces.crop import light_patch
from facelight.faces.face import Face
from facelight.faces.given import FacesLike
from facelight.faces.search import search
from facelight.io.analysis import AnalysisImage, Scalable
from facelight.io.box import Box
from facelight.io.colour import LUMINANCE

_AREA = 100 * 80  # pixels, as in the paper
_FACE_HEIGHT = 2.9  # of an aligned patch, in the face's units
_USUAL_LANDMARKS = np.array([-0.47 - 0.49j, 0.47 - 0.49j, 0.05j, -0.42 + 0.49j, 0.42 + 0.49j])
_SIZE_TOLERANCE = 1.25


@dataclass(frozen=True)
class Framing:
    """Patches of `size`, width and height: of aligned faces, or of whole crops as they are."""

    size: tuple[int, int]
    crop_size: tuple[int, int] | None = None  # of a training image, if they were crops

    @classmethod
    def for_faces(cls, size: tuple[int, int] | None = None) -> Framing:
        return cls(size or (80, 100))

    @classmethod
    def for_crops(cls, crop_size: tuple[int, int], size: tuple[int, int] | None = None) -> Framing:
        scale = min(math.sqrt(_AREA / math.prod(crop_size)), 1)
        width, height = (max(round(side * scale), 1) for side in crop_size)
        return cls(size or (width, height), crop_size)

    def search(
        self, image: Scalable, given: FacesLike | None, *, cropped: bool, thorough: bool = False
    ) -> tuple[AnalysisImage, list[Face]]:
        """What to look at. A crop that is taken as it is counts as a face without landmarks."""
        if not self.crop_size:
            return search(image, given, cropped=cropped, thorough=thorough)
        photo = image.photo()
        if given is not None:
            raise ValueError("this model takes whole crops as they are, so it has no use for faces")
        ratios = (max(a / b, b / a) for a, b in zip(photo.size, self.crop_size, strict=True))
        if not cropped and max(ratios) > _SIZE_TOLERANCE:
            raise ImageError(
                "the model was trained on crops of about {} × {} pixels and this is {} × {}: "
                "crop it like them, and say that it is cropped".format(*self.crop_size, *photo.size)
            )
        return photo, [Face(Box(0, 0, *photo.size), ())]

    def to_image(self, face: Face) -> Floats:
        """The affine map from the patch into the image; for a face, the best fit of landmarks."""
        if self.crop_size:
            x, y = np.divide(face.box[2:], self.size)
            return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2]], float)
        usual = (
            to_xy(_USUAL_LANDMARKS) * self.size[1] / _FACE_HEIGHT + np.subtract(self.size, 1) / 2
        )
        fit = np.linalg.lstsq(np.c_[usual, np.ones(5)], np.array(face.landmarks), rcond=None)
        return np.asarray(fit[0].T)

    def patch(self, photo: AnalysisImage, face: Face | None) -> Floats:
        """Linear luminance, shape (height, width). Without a face, of the whole photo."""
        if face and face.landmarks:
            return np.asarray(
                light_patch(photo, self.to_image(face), self.size)[..., :3] @ LUMINANCE
            )
        return photo.luminance(self.size)

    def places(self) -> Points:
        """Where the pixels of an aligned patch lie, in the face's units."""
        x, y = (np.arange(side) - (side - 1) / 2 for side in self.size)
        return np.asarray((x + 1j * y[:, None]) * _FACE_HEIGHT / self.size[1])

    def region(self) -> NDArray[np.bool_]:
        """The pixels that show the class: on a face, those clear of hair and background."""
        if self.crop_size:
            return np.ones(self.size[::-1], bool)
        places = self.places()
        return np.asarray(abs(places.real / 0.75) ** 3 + abs(places.imag) ** 3 < 1)
