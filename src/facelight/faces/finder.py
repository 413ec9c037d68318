"""Finds faces: one stage proposes places, a second moves onto each, and a third checks it."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from facelight.errors import NoFaceError
from facelight.faces.alignment import Alignment, rescale
from facelight.faces.face import Face
from facelight.faces.landmarks import Detection, locate
from facelight.faces.proposals import propose
from facelight.faces.pyramid import Pyramid
from facelight.faces.verifier import verified
from facelight.io.analysis import AnalysisImage
from facelight.io.box import Box

_SMALLEST_UNIT = 8  # pixels: a face half as large as we look for
_EDGE = 0.2  # units: with its middle nearer the image's edge, too little of a face shows
_KNOWN_LOGIT = 0.9  # needed where a face is said to be
_NEEDED_LOGIT = 1.4  # in a search, for a face that fills the image
_LOGIT_FOR_HALVING = 0.6  # a smaller face could be in more places, so it needs more evidence
_SECOND_LOOK = 2.8  # how far below the needed logit a first look may fall
_THIRD_LOOK = 1.5  # and a second
_DOUBTFUL = -0.4, 2.0  # a first look between these logits may have had the wrong roll
_SETTLED = 0.12  # a face that moves by fewer units than this needs no further look
_STILL = 0.25  # a change of light alone can move a face by this many units


def find(photo: AnalysisImage, cropped: bool) -> list[Face]:
    """Every face from 40 of the photo's own pixels across, or the one of which it is a crop."""
    pyramid = Pyramid(photo.grey())
    if cropped:
        whole = Box(0, 0, *pyramid.levels[0].shape[::-1])
        found = _align(pyramid, whole)
        return [replace(_face(found, photo, score(found)), box=Box(0, 0, *photo.size))]
    return largest_first([_face(x, photo, score(x, pyramid)) for x in _search(pyramid)])


def in_boxes(photo: AnalysisImage, boxes: list[Box]) -> list[Face]:
    """The face in each box of the image. Raises NoFaceError."""
    pyramid, faces = Pyramid(photo.grey()), []
    for box in boxes:
        looks = (_align(pyramid, box.scaled(photo.scale), roll) for roll in (1, 1j, -1j, -1))
        if not (found := next((face for face in looks if face.logit > _KNOWN_LOGIT), None)):
            raise NoFaceError(f"no face in {tuple(box)}, taken as x, y, width and height")
        faces.append(_face(found, photo, score(found)))
    return faces


def _face(found: Detection, photo: AnalysisImage, sureness: float) -> Face:
    return Face.at(rescale(found.landmarks, 1 / photo.scale), photo.size, sureness)


def score(face: Detection, searched: Pyramid | None = None) -> float:
    """From 0 to 1: 0.5 where the evidence is just enough, in a search or at a known place."""
    return (1 + math.tanh(_margin(face, searched) / 2)) / 2


def _margin(face: Detection, searched: Pyramid | None) -> float:
    if searched is None:
        return face.logit - _KNOWN_LOGIT
    side = math.sqrt(searched.levels[0].size)
    halvings = math.log2(max(side / (3 * face.alignment.unit), 1))
    return face.logit - _NEEDED_LOGIT - _LOGIT_FOR_HALVING * halvings


def largest_first[F: Face](faces: list[F]) -> list[F]:
    return sorted(faces, key=lambda face: -face.box.area)


def has_stayed(photo: AnalysisImage, face: Face) -> bool:
    """Whether a face that was found in another photo is in the same place in this one."""
    alignment = face.alignment.scaled(photo.scale)
    (seen,) = locate(Pyramid(photo.grey()), [alignment], mirror=False)
    return seen.logit > 0 and _shift(alignment, seen.alignment) < _STILL


def score_at(photo: AnalysisImage, face: Face) -> float:
    """How sure the finder is that a face is at that place."""
    return score(settle(Pyramid(photo.grey()), [face.alignment.scaled(photo.scale)])[0])


def _search(pyramid: Pyramid) -> list[Detection]:
    height, width = pyramid.levels[0].shape

    def is_likely(face: Detection, slack: float) -> bool:
        x, y, unit = face.alignment.centre.real, face.alignment.centre.imag, face.alignment.unit
        if unit < _SMALLEST_UNIT or min(x, y, width - x, height - y) < _EDGE * unit:
            return False
        return _margin(face, pyramid) + slack > 0

    faces = locate(pyramid, places := propose(pyramid), mirror=False)
    # Upside down, sunglasses look like a mask, and a mask like hair.
    low, high = _DOUBTFUL
    doubtful = (x for x, face in zip(places, faces, strict=True) if low < face.logit < high)
    turned = locate(pyramid, [Alignment(x.centre, -x.axis) for x in doubtful], mirror=False)
    faces = _non_maximum_suppression([x for x in faces if is_likely(x, _SECOND_LOOK)], apart=0.5)
    faces += [face for face in turned if face.logit > high]
    faces = settle(pyramid, [face.alignment for face in faces])
    faces = _non_maximum_suppression([x for x in faces if is_likely(x, _THIRD_LOOK)], apart=1.1)
    return [face for face in map(partial(verified, pyramid), faces) if is_likely(face, 0)]


def _align(pyramid: Pyramid, box: Box, roll: complex = 1) -> Detection:
    """The face that fills a box."""
    centre = complex(2 * box.x + box.width - 1, 2 * box.y + box.height - 1) / 2
    starts = [Alignment(centre, roll * math.sqrt(box.area) * size) for size in (0.48, 0.33, 0.22)]
    return max(settle(pyramid, starts), key=lambda face: face.logit)


def settle(pyramid: Pyramid, alignments: list[Alignment], looks: int = 2) -> list[Detection]:
    """Look at each place, and again from the new one where it has moved much."""
    faces = locate(pyramid, alignments, mirror=True)
    moved = [k for k, face in enumerate(faces) if _shift(alignments[k], face.alignment) >= _SETTLED]
    if moved and looks > 1:
        again = settle(pyramid, [faces[k].alignment for k in moved], looks - 1)
        for k, face in zip(moved, again, strict=True):
            faces[k] = face
    return faces


def _shift(old: Alignment, new: Alignment) -> float:
    return (abs(new.centre - old.centre) + abs(new.axis - old.axis)) / old.unit


def _non_maximum_suppression(faces: list[Detection], apart: float) -> list[Detection]:
    """Those that lie `apart` units from every likelier one."""
    if len(faces) < 2:
        return faces
    faces = sorted(faces, key=lambda face: -face.logit)
    centres = np.array([face.alignment.centre for face in faces])
    reaches = np.array([apart * face.alignment.unit for face in faces])
    free, kept = np.ones(len(faces), bool), []
    for index, face in enumerate(faces):
        if free[index]:
            kept.append(face)
            free &= abs(centres - centres[index]) > np.maximum(reaches, reaches[index])
    return kept
