"""The aligned grey crop of a face that a recogniser wants, with its lighting removed."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment
from facelight.faces.crop import light_patch
from facelight.faces.given import FacesLike
from facelight.faces.search import chosen, faces_to_edit
from facelight.filters import FILTERS
from facelight.filters.common import blur
from facelight.io.analysis import LINEAR, Scalable
from facelight.io.channels import swapped
from facelight.io.colour import LUMINANCE, linear_to_srgb
from facelight.io.editable import EditableImage
from facelight.io.read import ImageLike, open_image
from facelight.maps import portrait
from facelight.maps.gains import GainMap
from facelight.maps.head import FaceMaps

METHODS = ("combined", *FILTERS)
Size = int | tuple[int, int]

_SIZE = 112
_SPAN, _RAISED = 2.82, 0.4  # in the face's units; they put the landmarks where ArcFace does
_GRAIN, _SURROUNDS = 0.012, (0.02, 0.04, 0.08)  # widths, in those units
_BRIGHT_SHARE = 0.15
_DEVIATIONS = 3.0  # from the mean to black and to white


def normalize(
    image: ImageLike,
    *,
    size: Size | None = None,
    face: int = 1,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    method: str = "combined",
) -> NDArray[np.uint8] | Image.Image:
    """One face, aligned and in grey, with its lighting removed.

    Parameters
    ----------
    image, faces, linear, bgr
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
    opened = open_image(swapped(image, bgr), linear=linear)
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
    photo, found = faces_to_edit(image, faces, cropped=cropped, thorough=thorough)
    width, height = _sides(size or (image.size if cropped else _SIZE))
    photo = image.photo() if cropped or height > _SIZE else photo
    crops = []
    for index in chosen(found, face):
        if cropped:
            steps = np.divide(image.size, (width, height))
            to_image = np.column_stack([np.diag(steps), (steps - 1) / 2])
            light = photo.luminance((width, height))
        else:
            to_image = _alignment(found[index].alignment, width, height)
            light = light_patch(photo, to_image, (width, height))[..., :3] @ LUMINANCE
        if method == "combined":
            unit = found[index].alignment.unit / np.linalg.norm(to_image[:, 1])
            head = FaceMaps.from_photo(photo, found, index, size=portrait.CLOSE_UP)
            values = _features(_evened(light, to_image, head), float(unit))
        else:  # the classical filters are defined on values as files store them
            values = FILTERS[method](light if photo.encoding == LINEAR else linear_to_srgb(light))
        crops.append(_to_bytes(values))
    return crops


def _evened(light: Floats, to_image: Floats, head: FaceMaps) -> Floats:
    if not light.any():  # the network would paint a face on it
        return light
    to_crop = cv2.invertAffineTransform(to_image) @ np.vstack([head.to_image, (0, 0, 1)])
    gains = GainMap(head.light, head.to_frontal * head.ownership[..., None], head.floor, to_crop)
    gains.apply(EditableImage(even := light.copy(), LINEAR), 1)
    return even


def _features(even: Floats, unit: float) -> Floats:
    """A retinex with balanced contrast. What is brighter than its surround counts little, since
    that is mostly shine or a shadow's rim, while eyes, brows, nostrils and lips are darker.
    """
    smooth = blur(even, _GRAIN * unit)
    smooth += 0.02 * smooth.mean() + 1e-20
    ratios = np.sum([np.log(smooth / blur(smooth, width * unit)) for width in _SURROUNDS], axis=0)
    contrast = blur(np.abs(ratios), _SURROUNDS[-1] * unit)
    ratios /= np.sqrt(contrast + 0.5 * contrast.mean() + 1e-3)
    values = np.tanh(ratios / (3 * np.abs(ratios).mean() + 0.01))
    return np.asarray(np.minimum(values, _BRIGHT_SHARE * values))


def _sides(size: Size) -> tuple[int, int]:
    width, height = np.broadcast_to(size, 2).tolist()
    return width, height


def _alignment(alignment: Alignment, width: int, height: int) -> Floats:
    raised = Alignment(alignment.centre - 1j * _RAISED * alignment.axis, alignment.axis)
    to_image = raised.crop_to_image(height, _SPAN)
    to_image[:, 2] += to_image[:, 0] * (height - width) / 2
    return to_image


def _to_bytes(values: NDArray[Any]) -> NDArray[np.uint8]:
    """The mean is mid grey. Rounding errors in a blank image are not stretched."""
    spread = max(float(values.std()), 1e-3) * _DEVIATIONS
    return np.asarray((128 + (values - values.mean()) * (127.5 / spread)).clip(0, 255), np.uint8)
