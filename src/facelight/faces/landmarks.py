"""The finder's second stage: a network looks at one place, judges it and marks five points."""

import numpy as np

from facelight import networks
from facelight.faces.frame import MIRRORED, Frame, Points, to_points
from facelight.faces.pyramid import Pyramid
from facelight.lighting import Floats

CROP_SIZE = 48
CROP_SPAN = 3.4


def locate(pyramid: Pyramid, frames: list[Frame], *, mirror: bool) -> list[tuple[float, Points]]:
    """For each frame, the log-odds of a face near it, and that face's landmarks.

    With `mirror`, each is the mean of the answers for the crop and for its mirror image.
    """
    if not frames:
        return []
    crops = np.array([pyramid.crop(frame, CROP_SIZE, CROP_SPAN) for frame in frames], np.float32)
    scores, points = _run(crops)
    if mirror:
        other_scores, other_points = _run(crops[..., ::-1].copy())
        scores = (scores + other_scores) / 2
        points = (points - other_points[:, MIRRORED].conj()) / 2
    return [
        (float(score), frame.to_image(five))
        for frame, score, five in zip(frames, scores, points, strict=True)
    ]


def _run(crops: Floats) -> tuple[Floats, Points]:
    output = networks.run("landmarks", crops[:, None])[0]
    return output[:, 0], to_points(output[:, 1:].reshape(-1, 5, 2).astype(float))
