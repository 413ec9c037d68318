"""A face in an image."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from facelight._utils.types import Floats
from facelight.faces.alignment import HALF_PIXEL, Alignment, Points, to_points
from facelight.io.box import Box

# The outline from brow to chin and cheek to cheek, as an ellipse in the face's own units.
_HALF_WIDTH, _HALF_HEIGHT = 1.05, 1.35


@dataclass(frozen=True)
class Face:
    """Where a face is, in pixels of the upright image.

    Attributes
    ----------
    box
        x, y, width and height, cut off at the image's edges.
    landmarks
        The (x, y) of two eyes, the nose tip and two mouth corners. Each pair starts with the one
        that is on the left when the face is upright. Empty where a class model takes a crop as it
        is.
    score
        How sure the finder is that this is a face, from 0 to 1. A search reports those above 0.5. A
        face whose landmarks the caller gave has 1.
    """

    box: Box
    landmarks: tuple[tuple[float, float], ...]
    score: float = field(default=1.0, kw_only=True, compare=False)

    @staticmethod
    def at(landmarks: Points, size: tuple[int, int], score: float = 1.0) -> Face:
        """The face with these landmarks, in an image of this width and height."""
        alignment = Alignment.from_landmarks(landmarks)
        # The nose shows which way the head is turned; the rest of the face lies the other way.
        turned = float(np.clip(alignment.to_local(landmarks)[2].real, -0.6, 0.6))
        centre = alignment.centre + alignment.axis * complex(-0.75 * turned, -0.15)
        across, down = alignment.axis * _HALF_WIDTH, alignment.axis * 1j * _HALF_HEIGHT
        half = np.hypot([across.real, across.imag], [down.real, down.imag])
        corners = np.array([centre.real, centre.imag]) + 0.5 + [-half, half]
        points = tuple((point.real, point.imag) for point in landmarks.tolist())
        return Face(Box.from_edges(*corners.ravel().tolist()).within(size), points, score=score)

    @staticmethod
    def from_landmarks(landmarks: Floats, size: tuple[int, int]) -> Face:
        """Like `at`, for five (x, y) pairs from another detector, in either left-right order."""
        points = to_points(landmarks)
        down = points[3:].mean() - points[:2].mean()
        for pair in ([0, 1], [3, 4]):
            if ((points[pair[1]] - points[pair[0]]) * down.conjugate()).imag > 0:
                points[pair] = points[pair[::-1]]
        if Alignment.from_landmarks(points).unit < 2 or not all(
            (face := Face.at(points, size)).box[2:]
        ):
            raise ValueError("the landmarks must be in pixels, and mark a face inside the image")
        return face

    @property
    def points(self) -> Points:
        """The landmarks as complex numbers."""
        return to_points(np.array(self.landmarks))

    @property
    def alignment(self) -> Alignment:
        if not self.landmarks:
            x, y, width, height = self.box
            return Alignment(
                complex(x + width / 2, y + height / 2) - HALF_PIXEL, max(width, height) / 3
            )
        return Alignment.from_landmarks(self.points)

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        landmarks = [[round(x, 1), round(y, 1)] for x, y in self.landmarks]
        return {"box": list(self.box), "landmarks": landmarks, "score": round(self.score, 3)}
