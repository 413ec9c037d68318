"""The aligned grey crop of a face that a recogniser wants, with its lighting removed."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from facelight.faces.crop import light_patch
from facelight.faces.face import Face
from facelight.faces.frame import Frame
from facelight.faces.search import FacesLike, chosen, faces_to_edit
from facelight.filters import FILTERS
from facelight.lighting import Floats
from facelight.media.colour import LUMINANCE, linear_to_srgb
from facelight.media.photo import LINEAR, Photo, Scalable
from facelight.media.read import ImageLike, open_image

METHODS = ("combined", *FILTERS)
Size = int | tuple[int, int]

_SIZE = 112
_SPAN, _RAISED = 2.82, 0.4  # units of the face's frame, which put the landmarks where ArcFace does
_DEVIATIONS = 3.0  # from the mean to black and to white


def normalize(
    image: ImageLike,
    *,
    size: Size | None = None,
    face: int = 1,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    method: str = "combined",
) -> NDArray[np.uint8] | Image.Image:
    """One face, aligned and in grey, with its lighting removed.

    Parameters
    ----------
    image, faces, linear
        As for `estimate_lights`.
    size
        The side of the crop, or its width and height: by default 112.
    face
        The number of the face, from 1 for the largest.
    cropped
        The image is one crop of a face. It is not aligned, and keeps its size unless one is given.
    method
        "combined", or a name in `facelight.filters.FILTERS`.

    Returns
    -------
    8-bit grey: a Pillow image for a Pillow image, and otherwise an array.
    """
    check(method, size)
    opened = open_image(image, linear=linear)
    (crop,) = normalize_faces(opened, size, face, faces, cropped=cropped, method=method)
    return Image.fromarray(crop) if isinstance(image, Image.Image) else crop


def check(method: str, size: Size | None) -> None:
    if method not in METHODS:
        raise ValueError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
    if size is not None and not 8 <= np.min(size) <= np.max(size) <= 2048:
        raise ValueError("the size must be from 8 to 2048 pixels")


def normalize_faces(
    image: Scalable,
    size: Size | None,
    face: int | None,
    faces: FacesLike | None = None,
    *,
    cropped: bool,
    thorough: bool = False,
    method: str,
) -> list[NDArray[np.uint8]]:
    """That face, or all of them."""
    if cropped:
        photo = image.photo()
        chosen([Face((0, 0, *photo.size), ())], face)
        lights = [photo.luminance(_sides(size or photo.pixels.shape[1::-1]))]
    else:
        photo, found = faces_to_edit(image, faces, cropped=False, thorough=thorough)
        width, height = _sides(size or _SIZE)
        photo = image.photo() if height > _SIZE else photo
        lights = [_aligned(photo, found[i].frame, width, height) for i in chosen(found, face)]
    if method == "combined":
        return [_to_bytes(combined(light)) for light in lights]
    # The classical filters are defined on values as files store them.
    stored = lights if photo.encoding == LINEAR else map(linear_to_srgb, lights)
    return [_to_bytes(FILTERS[method](values)) for values in stored]


def _sides(size: Size) -> tuple[int, int]:
    width, height = np.broadcast_to(size, 2).tolist()
    return width, height


def _aligned(photo: Photo, frame: Frame, width: int, height: int) -> Floats:
    raised = Frame(frame.centre - 1j * _RAISED * frame.axis, frame.axis)
    to_image = raised.crop_to_image(height, _SPAN)
    to_image[:, 2] += to_image[:, 0] * (height - width) / 2
    return np.asarray(light_patch(photo, to_image, (width, height))[..., :3] @ LUMINANCE)


def _to_bytes(values: NDArray[Any]) -> NDArray[np.uint8]:
    """The mean is mid grey. Rounding errors in a blank image are not stretched."""
    spread = max(float(values.std()), 1e-3) * _DEVIATIONS
    return np.asarray((128 + (values - values.mean()) * (127.5 / spread)).clip(0, 255), np.uint8)
