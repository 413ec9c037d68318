"""From an image to its glare, and to the image without it."""

from facelight._utils.types import PathLike
from facelight.api.editing import check_strength, finish, open_for_editing
from facelight.api.methods import GLARE, choose_glare_method
from facelight.faces.given import FacesLike
from facelight.io.channels import swapped
from facelight.io.editable import EditableImage, Pixels
from facelight.io.read import ImageLike
from facelight.maps.glare import Glare
from facelight.maps.layers import Maps
from facelight.maps.search import Search
from facelight.papers.glare_cascade.windows import Boxes, given_windows


def find_glare(
    image: ImageLike,
    *,
    face: int | None = None,
    faces: FacesLike | None = None,
    maps: Maps | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    method: str | None = None,
    boxes: Boxes | None = None,
) -> Glare:
    """Where the skin of each face shines. See `remove_glare` for the parameters."""
    editable = EditableImage.from_image(swapped(image, bgr), linear=linear)
    search = Search(faces=faces, maps=maps, cropped=cropped)
    return glare_of(editable, search, method, boxes, face)


def remove_glare(
    image: ImageLike,
    *,
    strength: float = 1.0,
    face: int | None = None,
    only: ImageLike | None = None,
    faces: FacesLike | None = None,
    maps: Maps | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    method: str | None = None,
    boxes: Boxes | None = None,
    out: PathLike | None = None,
    overwrite: bool = False,
) -> Pixels:
    """Take the shine off every face's skin and glasses. All other pixels keep their values.

    Parameters
    ----------
    image, faces, cropped, linear, bgr
        As for `estimate_lights`.
    strength
        How much of the shine goes, from 0 to 1.
    face
        The number of the one face to change, from 1 for the largest.
    only
        A mask of the image's shape, as a file, a Pillow image or an array. The edit counts in full
        where it is white, in part where it is grey, and not at all where it is black.
    maps
        The result of `estimate_maps` for this image, which saves finding them again. If the image
        has changed since, they are found anew. Only the method "network" reads them.
    method
        "network", the default, or "cascade", which is that of Álvarez Morales et al.
    boxes
        Windows to normalise by the "cascade" method, each x, y, width and height, instead of
        those that it would find.
    out, overwrite
        Also save the result in this file, with all that the image's own file had, as the command
        does. An existing file is only replaced with `overwrite`, and an input never.

    Returns
    -------
    A Pillow image for a Pillow image. Otherwise an array of the same shape and type.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    check_strength(strength)
    editable = open_for_editing(swapped(image, bgr), only, linear=linear)
    search = Search(faces=faces, maps=maps, cropped=cropped)
    glare_of(editable, search, method, boxes, face).remove_from(editable, strength)
    return finish(editable, out, image, only, overwrite=overwrite, bgr=bgr)


def glare_of(
    editable: EditableImage,
    search: Search,
    method: str | None,
    boxes: Boxes | None = None,
    face: int | None = None,
) -> Glare:
    find = GLARE[choose_glare_method(method, boxes, face)]
    repairs = find(editable, search, face) if boxes is None else given_windows(editable, boxes)
    return Glare(editable.size, repairs)
