"""Finds faces: the first stage proposes places, and the second moves onto each and judges it."""

import math
from dataclasses import replace
from typing import TypeVar

import numpy as np

from facelight.faces.face import Face
from facelight.faces.frame import Frame, rescale
from facelight.faces.landmarks import Sighting, locate
from facelight.faces.proposals import propose
from facelight.faces.pyramid import Pyramid
from facelight.media.photo import Photo

_Face = TypeVar("_Face", bound=Face)

_SMALLEST_UNIT = 8  # pixels: a face half as large as we look for
_EDGE = 0.2  # units: with its middle nearer the image's edge, too little of a face shows
_NEEDED_ODDS = 0.9  # log-odds, for a face that fills the image
_ODDS_FOR_HALVING = 1.1  # a smaller face could be in more places, so it needs more evidence
_SECOND_LOOK = 3.0  # how far below the needed odds a first look may fall
_SETTLED = 0.12  # a frame that moves by fewer units than this needs no further look
_STILL = 0.25  # a change of light alone can move a frame by this many units


def find(photo: Photo, cropped: bool) -> list[Face]:
    """Every face from 40 of the photo's own pixels across, or the one of which it is a crop."""
    pyramid = Pyramid(photo.grey())
    found = [_align_crop(pyramid)] if cropped else _search(pyramid)
    faces = [Face.at(rescale(face.landmarks, 1 / photo.scale), photo.size) for face in found]
    return [replace(faces[0], box=(0, 0, *photo.size))] if cropped else largest_first(faces)


def largest_first(faces: list[_Face]) -> list[_Face]:
    return sorted(faces, key=lambda face: -face.box[2] * face.box[3])


def has_stayed(photo: Photo, face: Face) -> bool:
    """Whether a face that was found in another photo is in the same place in this one."""
    frame = face.frame.scaled(photo.scale)
    (seen,) = locate(Pyramid(photo.grey()), [frame], mirror=False)
    return seen.odds > 0 and _shift(frame, seen.frame) < _STILL


def _search(pyramid: Pyramid) -> list[Sighting]:
    height, width = pyramid.levels[0].shape
    side = math.sqrt(width * height)

    def is_likely(face: Sighting, slack: float) -> bool:
        x, y, unit = face.frame.centre.real, face.frame.centre.imag, face.frame.unit
        if unit < _SMALLEST_UNIT or min(x, y, width - x, height - y) < _EDGE * unit:
            return False
        halvings = math.log2(max(side / (3 * unit), 1))
        return face.odds + slack > _NEEDED_ODDS + _ODDS_FOR_HALVING * halvings

    faces = locate(pyramid, propose(pyramid), mirror=False)
    faces = _distinct([face for face in faces if is_likely(face, _SECOND_LOOK)], apart=0.5)
    faces = settle(pyramid, [face.frame for face in faces])
    return _distinct([face for face in faces if is_likely(face, 0)], apart=1.1)


def _align_crop(pyramid: Pyramid) -> Sighting:
    height, width = pyramid.levels[0].shape
    centre, side = complex(width - 1, height - 1) / 2, math.sqrt(width * height)
    starts = [Frame(centre, side * share) for share in (0.48, 0.33, 0.22)]
    return max(settle(pyramid, starts), key=lambda face: face.odds)


def settle(pyramid: Pyramid, frames: list[Frame], looks: int = 2) -> list[Sighting]:
    """Look at each frame, and again from the new place where it has moved much."""
    faces = locate(pyramid, frames, mirror=True)
    moved = [k for k, face in enumerate(faces) if _shift(frames[k], face.frame) >= _SETTLED]
    if moved and looks > 1:
        again = settle(pyramid, [faces[k].frame for k in moved], looks - 1)
        for k, face in zip(moved, again, strict=True):
            faces[k] = face
    return faces


def _shift(old: Frame, new: Frame) -> float:
    return (abs(new.centre - old.centre) + abs(new.axis - old.axis)) / old.unit


def _distinct(faces: list[Sighting], apart: float) -> list[Sighting]:
    """Those that lie `apart` units from every likelier one."""
    if len(faces) < 2:
        return faces
    faces = sorted(faces, key=lambda face: -face.odds)
    centres = np.array([face.frame.centre for face in faces])
    reaches = np.array([apart * face.frame.unit for face in faces])
    free, kept = np.ones(len(faces), bool), []
    for index, face in enumerate(faces):
        if free[index]:
            kept.append(face)
            free &= abs(centres - centres[index]) > np.maximum(reaches, reaches[index])
    return kept
