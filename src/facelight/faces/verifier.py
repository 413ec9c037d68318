"""The finder's third stage: a network with pretrained features gives a second opinion."""

from dataclasses import replace

import numpy as np

from facelight._utils import networks
from facelight.faces.landmarks import Detection
from facelight.faces.pyramid import Pyramid

CROP_SIZE = 72
CROP_SPAN = 3.8
_SURE = 8.0  # a logit of the second stage that needs no second opinion


def verified(pyramid: Pyramid, face: Detection) -> Detection:
    """With a weighted mean of the logits of both stages, which are misled by different things."""
    if face.logit > _SURE:
        return face
    crop = pyramid.crop(face.alignment, CROP_SIZE, CROP_SPAN)
    (logits,) = networks.shipped("verifier")(np.array([[crop], [crop[:, ::-1]]], np.float32))
    return replace(face, logit=0.6 * face.logit + 0.4 * float(logits.mean()))
