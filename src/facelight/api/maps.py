"""From an image to the layers that its edits are made from."""

from facelight.faces.given import FacesLike
from facelight.io.channels import swapped
from facelight.io.editable import EditableImage
from facelight.io.read import ImageLike
from facelight.maps.layers import Maps


def estimate_maps(
    image: ImageLike,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    thorough: bool = False,
) -> Maps:
    """Split every head into albedo, shading and shine, with its normals, depth and masks.

    Parameters
    ----------
    image, faces, cropped, linear, bgr, thorough
        As for `estimate_lights`.

    Returns
    -------
    The layers, at the image's size. As `maps=`, they save edits of the image most of their time.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    editable = EditableImage.from_image(swapped(image, bgr), linear=linear)
    return Maps(editable, faces, cropped=cropped, thorough=thorough)
