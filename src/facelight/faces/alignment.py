"""A face's own coordinate system, and square crops in it.

Points are complex numbers x + iy in pixels, with y down and 0 at the centre of the first pixel,
so that turning and scaling is one multiplication.
"""

import cmath
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats

Points = NDArray[np.complexfloating[Any, Any]]

HALF_PIXEL = 0.5 + 0.5j  # from the corner of the image to the point 0
# The order of the five landmarks in the mirrored image.
MIRRORED = [1, 0, 2, 4, 3]


def to_points(xy: Floats) -> Points:
    return np.asarray(xy[..., 0] + 1j * xy[..., 1])


def to_xy(points: Points) -> Floats:
    return np.stack([points.real, points.imag], axis=-1)


def rescale[Place: (complex, Points)](points: Place, factor: float) -> Place:
    """Where points lie once their image is resized by `factor`."""
    return (points + HALF_PIXEL) * factor - HALF_PIXEL


@dataclass(frozen=True)
class Alignment:
    """Where a face is, how large and how rolled.

    `centre` lies midway between the eyes and the mouth. `axis` points along the eyes, and its
    length is the face's unit: about the distance from eyes to mouth.
    """

    centre: complex
    axis: complex

    @classmethod
    def from_landmarks(cls, landmarks: Points) -> Alignment:
        """From two eyes, a nose tip and two mouth corners."""
        left_eye, right_eye, _, left_lip, right_lip = landmarks.tolist()
        eyes, mouth = (left_eye + right_eye) / 2, (left_lip + right_lip) / 2
        across, down = 1.1 * (right_eye - left_eye), (mouth - eyes) / 1j
        # Turning shortens one span and nodding the other, so the longer one counts for more.
        unit = ((abs(across) ** 4 + abs(down) ** 4) / 2) ** 0.25
        return cls((eyes + mouth) / 2, cmath.rect(unit, cmath.phase(across + down)))

    @property
    def unit(self) -> float:
        return abs(self.axis)

    def to_local(self, points: Points) -> Points:
        return (points - self.centre) / self.axis

    def to_image(self, points: Points) -> Points:
        return points * self.axis + self.centre

    def crop_to_image(self, size: int, span: float) -> Floats:
        """The affine map from a crop of `size` pixels and `span` units into the image."""
        step = self.axis * span / size
        corner = self.centre - step * (size - 1) / 2 * (1 + 1j)
        return np.array([[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag]])

    def crop(
        self, image: NDArray[Any], size: int, span: float, border: int = cv2.BORDER_CONSTANT
    ) -> NDArray[Any]:
        """An upright square around the face, interpolated without averaging."""
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        matrix = self.crop_to_image(size, span)
        return cv2.warpAffine(image, matrix, (size, size), flags=flags, borderMode=border)

    def scaled(self, factor: float) -> Alignment:
        """The same in an image resized by `factor`."""
        return Alignment(rescale(self.centre, factor), self.axis * factor)
