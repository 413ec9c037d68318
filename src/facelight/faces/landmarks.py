"""The finder's second stage: a network looks at one place, judges it and marks five points."""

from dataclasses import dataclass

import numpy as np

from facelight import networks
from facelight.faces.frame import MIRRORED, Frame, Points, to_points
from facelight.faces.pyramid import Pyramid

CROP_SIZE = 48
CROP_SPAN = 3.4


@dataclass(frozen=True)
class Sighting:
    odds: float  # that it is a face, as a logarithm
    frame: Frame
    landmarks: Points


def locate(pyramid: Pyramid, frames: list[Frame], *, mirror: bool) -> list[Sighting]:
    """What the network sees near each frame, with `mirror` averaged over the mirror image too."""
    if not frames:
        return []
    crops = [pyramid.crop(frame, CROP_SIZE, CROP_SPAN) for frame in frames]
    if mirror:
        crops += [crop[:, ::-1] for crop in crops]
    output = networks.shipped("landmarks")(np.array(crops, np.float32)[:, None])[0].astype(float)
    odds, points = output[:, 0], to_points(output[:, 1:].reshape(-1, 5, 2))
    if mirror:
        count = len(frames)
        odds = (odds[:count] + odds[count:]) / 2
        points = (points[:count] - points[count:, MIRRORED].conj()) / 2
    landmarks = [frame.to_image(five) for frame, five in zip(frames, points, strict=True)]
    return [Sighting(o, Frame.of(five), five) for o, five in zip(odds, landmarks, strict=True)]
