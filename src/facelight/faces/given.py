"""Faces that another detector has found."""

from collections.abc import Sequence
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from facelight._utils.types import Floats
from facelight.faces import finder
from facelight.faces.face import Face
from facelight.io.analysis import Scalable
from facelight.io.box import Box

FacesLike = Sequence[Face | ArrayLike] | Face | ArrayLike

# Among the 68 points of iBUG 300-W, which dlib gives: the eyes, nose tip and mouth corners.
_FIVE_OF_68 = slice(36, 42), slice(42, 48), [30], [48], [54]
_AMPLE_BOX = 100  # pixels across


def as_faces(faces: FacesLike, image: Scalable) -> list[Face]:
    """One or several, each a Face, a box, or 5 or 68 landmarks."""
    array = np.array(faces, dtype=object)
    is_box = array.ndim == 1 and any(isinstance(value, Real) for value in array)
    is_one = is_box or array.ndim == 0 or array.shape[1:] == (2,)
    items = [array.tolist()] if is_one else array.tolist()
    given = [item if isinstance(item, Face) else _read(item, image.size) for item in items]
    boxes = [box for box in given if isinstance(box, Box)]
    inside = iter(_in_boxes(image, boxes))
    return [next(inside) if isinstance(item, Box) else item for item in given]


def _read(item: ArrayLike, size: tuple[int, int]) -> Face | Box:
    values: Floats = np.asarray(item, float)
    if values.shape not in ((4,), (5, 2), (68, 2)) or not np.isfinite(values).all():
        raise ValueError("a face is x, y, width and height, or five or 68 (x, y) points")
    if values.shape == (4,):
        box = Box.from_edges(*values[:2], *values[:2] + values[2:])
        if min(box.within(size)[2:]) < 8:
            raise ValueError("a box must be in pixels, and hold a face inside the image")
        return box
    if len(values) == 68:
        values = np.array([values[points].mean(axis=0) for points in _FIVE_OF_68])
    return Face.from_landmarks(values, size)


def _in_boxes(image: Scalable, boxes: list[Box]) -> list[Face]:
    if not boxes:
        return []
    room = max(min(box.width for box in boxes) // _AMPLE_BOX, 1)
    return finder.in_boxes(image.photo(1 << (room.bit_length() - 1)), boxes)
