"""Finds faces: the first stage proposes places, and the second moves onto each and judges it."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from facelight.faces.face import Face
from facelight.faces.frame import Frame, Points
from facelight.faces.landmarks import locate
from facelight.faces.proposals import propose
from facelight.faces.pyramid import Pyramid
from facelight.media.photo import Photo
from facelight.media.read import ImageLike, read_photo

FacesLike = Sequence[Face | ArrayLike] | Face | ArrayLike

_NEEDED_ODDS = -1.0  # log-odds, for a face that fills the image
_ODDS_FOR_HALVING = 0.9  # a smaller face could be in more places, so it needs more evidence
_SECOND_LOOK = 3.0  # how far below the needed odds a first look may fall
_SETTLED = 0.12  # a frame that moves by fewer units than this needs no further look


def find_faces(image: ImageLike, *, cropped: bool = False, linear: bool = False) -> list[Face]:
    """Find every face, at any roll, from 40 pixels across.

    Parameters
    ----------
    image
        A path, a Pillow image, or a grey, RGB or RGBA array of uint8, uint16 or float.
    cropped
        The image is one upright, tight crop of a face: only its landmarks are sought.
    linear
        Pixel values are linear light. Otherwise the embedded profile, or sRGB, applies.

    Returns
    -------
    The faces, largest first.
    """
    photo = read_photo(image, linear=linear)
    pyramid = Pyramid(photo.grey())
    found = [_align_crop(pyramid)] if cropped else _search(pyramid)
    half = 0.5 + 0.5j
    faces = [Face.at((points + half) / photo.scale - half, photo.size) for points in found]
    if cropped:
        return [replace(faces[0], box=(0, 0, *photo.size))]
    return sorted(faces, key=lambda face: -face.box[2] * face.box[3])


def given_faces(faces: FacesLike, photo: Photo) -> list[Face]:
    """Faces from what a caller may pass: one or several, each a Face or five landmarks."""
    array = np.array(faces, dtype=object)
    items = [array.tolist()] if array.ndim in (0, 2) else array.tolist()
    return [f if isinstance(f, Face) else Face.from_landmarks(f, photo.size) for f in items]


def _search(pyramid: Pyramid) -> list[Points]:
    height, width = pyramid.levels[0].shape

    def margin(odds: float, frame: Frame) -> float:
        halvings = math.log2(max(math.sqrt(width * height) / (3 * frame.unit), 1))
        return odds - _NEEDED_ODDS - _ODDS_FOR_HALVING * halvings

    proposals = propose(pyramid)
    frames = [frame for _, frame in proposals]
    frames = [frames[i] for i in _distinct([odds for odds, _ in proposals], frames, apart=0.5)]
    looks = [(odds, Frame.of(points)) for odds, points in locate(pyramid, frames, mirror=False)]
    looks = [look for look in looks if look[1].unit > 4 and margin(*look) > -_SECOND_LOOK]
    frames = [frame for _, frame in looks]
    frames = [frames[i] for i in _distinct([odds for odds, _ in looks], frames, apart=0.5)]
    faces = [face for face in _settle(pyramid, frames) if margin(face[0], Frame.of(face[1])) > 0]
    frames = [Frame.of(points) for _, points in faces]
    return [faces[i][1] for i in _distinct([odds for odds, _ in faces], frames, apart=1.1)]


def _align_crop(pyramid: Pyramid) -> Points:
    height, width = pyramid.levels[0].shape
    centre, side = complex(width - 1, height - 1) / 2, math.sqrt(width * height)
    starts = [Frame(centre, max(side * share, 1)) for share in (0.48, 0.33, 0.22)]
    return max(_settle(pyramid, starts), key=lambda face: face[0])[1]


def _settle(pyramid: Pyramid, frames: list[Frame]) -> list[tuple[float, Points]]:
    """Look at each frame, and once more from the new place where it has moved much."""
    faces = locate(pyramid, frames, mirror=True)
    moved = {
        index: new
        for index, (old, (_, points)) in enumerate(zip(frames, faces, strict=True))
        if abs((new := Frame.of(points)).centre - old.centre) + abs(new.axis - old.axis)
        > _SETTLED * old.unit
    }
    for index, face in zip(moved, locate(pyramid, [*moved.values()], mirror=True), strict=True):
        faces[index] = face
    return faces


def _distinct(scores: list[float], frames: list[Frame], apart: float) -> list[int]:
    """The indices of the frames that lie `apart` units from every better one."""
    centres = np.array([frame.centre for frame in frames])
    units = np.array([frame.unit for frame in frames])
    free, kept = np.ones(len(frames), bool), []
    for index in np.argsort(scores)[::-1].tolist():
        if free[index]:
            kept.append(index)
            free &= abs(centres - centres[index]) > apart * np.maximum(units, units[index])
    return kept
