"""The faces on a canvas, found without searching more pixels than they need."""

from collections.abc import Sequence

from facelight.errors import NoFaceError
from facelight.faces.face import Face
from facelight.faces.finder import FacesLike, locate_faces
from facelight.media.canvas import Canvas
from facelight.media.photo import Photo

_FIRST_SIDE = 1100  # pixels: the longer side of the first, coarsest search is no more than this
_AMPLE_UNIT = 34  # pixels: with a smaller face, still smaller ones are likely, and crops are soft


def faces_to_edit(
    canvas: Canvas, faces: FacesLike | None, *, cropped: bool
) -> tuple[Photo, list[Face]]:
    """The faces, and the image at a size that shows them well. Raises NoFaceError."""
    factor = 1 << ((max(canvas.size) - 1) // _FIRST_SIDE).bit_length()
    while True:
        photo = canvas.photo(factor)
        found = locate_faces(photo, faces, cropped=cropped)
        if found and min(face.frame.unit for face in found) * photo.scale >= _AMPLE_UNIT:
            return photo, found
        if factor <= canvas.least_reduction:
            if not found:
                raise NoFaceError
            return photo, found
        factor //= 2


def chosen(faces: Sequence[Face], number: int | None) -> Sequence[int]:
    """The index of the face with this number, or of all of them."""
    if number is None:
        return range(len(faces))
    if number < 1:
        raise ValueError("faces are numbered from 1")
    if number > len(faces):
        raise NoFaceError(f"no face {number}: the image has {len(faces)}")
    return [number - 1]
