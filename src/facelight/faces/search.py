"""The faces in an image, found without decoding or searching more pixels than they need."""

from collections.abc import Sequence

from facelight.errors import NoFaceError
from facelight.faces import finder
from facelight.faces.face import Face
from facelight.faces.given import FacesLike, as_faces
from facelight.io.analysis import AnalysisImage, Scalable, reduction
from facelight.io.channels import swapped
from facelight.io.read import ImageLike, open_image

_FIRST_SIDE = 1100  # pixels: the longer side of the first, coarsest search is no more than this
_AMPLE_UNIT = 34  # pixels: with a smaller face, still smaller ones are likely, and crops are soft


def find_faces(
    image: ImageLike,
    *,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    thorough: bool = False,
) -> list[Face]:
    """Find every face, at any roll, from 40 pixels across.

    Parameters
    ----------
    image
        A path, a file's bytes, a Pillow image, or a grey, RGB or RGBA array of uint8, uint16 or
        float.
    cropped
        The image is one upright, tight crop of a face: only its landmarks are sought.
    linear
        Pixel values are linear light. Otherwise the embedded profile, or sRGB, applies.
    bgr
        Colour arrays, given and returned, have blue first, as in OpenCV.
    thorough
        Also seek tiny faces in a large photo that has only large ones at first sight.

    Returns
    -------
    The faces, largest first.
    """
    opened = open_image(swapped(image, bgr), linear=linear)
    return search(opened, None, cropped=cropped, thorough=thorough)[1]


def search(
    image: Scalable, faces: FacesLike | None, *, cropped: bool, thorough: bool = False
) -> tuple[AnalysisImage, list[Face]]:
    """The image at a size that shows its faces well, and those: the caller's, or else ours."""
    given, least = None if faces is None else as_faces(faces, image), reduction(*image.size)
    factor = least if thorough else 1 << ((max(image.size) - 1) // _FIRST_SIDE).bit_length()
    while True:
        found = finder.find(photo := image.photo(factor), cropped) if given is None else given
        smallest = min((face.alignment.unit for face in found), default=0)
        if factor <= least or smallest >= _AMPLE_UNIT * factor:
            return photo if given is None else image.photo(factor), found
        factor //= 2


def faces_to_edit(
    image: Scalable, faces: FacesLike | None, *, cropped: bool, thorough: bool = False
) -> tuple[AnalysisImage, list[Face]]:
    """`search` for a job that needs a face. Raises NoFaceError."""
    photo, found = search(image, faces, cropped=cropped, thorough=thorough)
    if not found:
        raise NoFaceError
    return photo, found


def chosen(faces: Sequence[object], number: int | None) -> Sequence[int]:
    """The index of the face with this number, or of all of them."""
    if number is None:
        return range(len(faces))
    if number < 1:
        raise ValueError("faces are numbered from 1")
    if number > len(faces):
        raise NoFaceError(f"no face {number}: the image has {len(faces)}")
    return [number - 1]
