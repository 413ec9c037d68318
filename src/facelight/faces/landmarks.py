"""The finder's second stage: a network looks at one place, judges it and marks five points."""

from dataclasses import dataclass

import numpy as np

from facelight._utils import networks
from facelight.faces.alignment import MIRRORED, Alignment, Points, to_points
from facelight.faces.pyramid import Pyramid

CROP_SIZE = 48
CROP_SPAN = 3.4


@dataclass(frozen=True)
class Detection:
    logit: float  # that it is a face, as a logarithm
    alignment: Alignment
    landmarks: Points


def locate(pyramid: Pyramid, alignments: list[Alignment], *, mirror: bool) -> list[Detection]:
    """What the network sees near each place, with `mirror` averaged over the mirror image too."""
    if not alignments:
        return []
    crops = [pyramid.crop(alignment, CROP_SIZE, CROP_SPAN) for alignment in alignments]
    if mirror:
        crops += [crop[:, ::-1] for crop in crops]
    output = networks.shipped("landmarks")(np.array(crops, np.float32)[:, None])[0].astype(float)
    logit, points = output[:, 0], to_points(output[:, 1:].reshape(-1, 5, 2))
    if mirror:
        count = len(alignments)
        logit = (logit[:count] + logit[count:]) / 2
        points = (points[:count] - points[count:, MIRRORED].conj()) / 2
    landmarks = [
        alignment.to_image(five) for alignment, five in zip(alignments, points, strict=True)
    ]
    return [
        Detection(o, Alignment.from_landmarks(five), five)
        for o, five in zip(logit, landmarks, strict=True)
    ]
