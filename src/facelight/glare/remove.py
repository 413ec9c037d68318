"""From an image to its glare, and to the image without it."""

from collections.abc import Sequence

import numpy as np

from facelight.errors import ImageError, NoFaceError
from facelight.faces.search import FacesLike, faces_to_edit, search
from facelight.glare.layer import Layer
from facelight.io.editable import Box, EditableImage, Pixels, check_strength
from facelight.io.read import ImageLike
from facelight.maps.glare import Glare, Repair
from facelight.papers.glare_cascade import cascade
from facelight.papers.glare_cascade.lookup import Window

METHODS = ("network", "cascade")
Boxes = Sequence[Sequence[int]]


def find_glare(
    image: ImageLike,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    method: str | None = None,
    boxes: Boxes | None = None,
) -> Glare:
    """Where the skin of each face shines. See `remove_glare` for the parameters."""
    editable = EditableImage.from_image(image, linear=linear)
    return glare_of(editable, faces=faces, cropped=cropped, method=method, boxes=boxes)


def remove_glare(
    image: ImageLike,
    *,
    strength: float = 1.0,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    method: str | None = None,
    boxes: Boxes | None = None,
) -> Pixels:
    """Take the shine off the skin of every face. All other pixels keep their values.

    Parameters
    ----------
    image, faces, cropped, linear
        As for `estimate_lights`.
    strength
        How much of the shine goes, from 0 to 1.
    method
        "network", the default, or "cascade", which is that of Álvarez Morales et al.
    boxes
        Windows to normalise by the "cascade" method, each x, y, width and height, instead of
        those that it would find.

    Returns
    -------
    A Pillow image for a Pillow image. Otherwise an array of the same shape and type.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    check_strength(strength)
    editable = EditableImage.from_image(image, linear=linear)
    glare = glare_of(editable, faces=faces, cropped=cropped, method=method, boxes=boxes)
    glare.remove_from(editable, strength)
    return editable.result()


def choose_method(method: str | None, boxes: Boxes | None) -> str:
    if method and method not in METHODS:
        raise ValueError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
    if boxes is None:
        return method or "network"
    if method == "network":
        raise ValueError("only the method cascade takes boxes")
    if any(np.shape(box) != (4,) or min(box[2:]) < 1 for box in boxes):
        raise ValueError("a box is four numbers: x, y, and a positive width and height")
    return "cascade"


def glare_of(
    editable: EditableImage,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    thorough: bool = False,
    method: str | None = None,
    boxes: Boxes | None = None,
) -> Glare:
    repairs: Sequence[Repair]
    if choose_method(method, boxes) == "network":
        photo, found = faces_to_edit(editable, faces, cropped=cropped, thorough=thorough)
        repairs = [Layer.of(photo, found, index) for index in range(len(found))]
    elif boxes is None:
        repairs = _found_windows(editable, faces, cropped)
    else:
        corners = [
            _within((x, y, x + width, y + height), editable) for x, y, width, height in boxes
        ]
        repairs = [Window.from_box(editable, box, None) for box in corners]
    return Glare(editable.size, repairs)


def _found_windows(editable: EditableImage, faces: FacesLike | None, cropped: bool) -> list[Window]:
    photo = editable.photo()
    grey, scale = photo.grey(), photo.scale
    if faces is not None:
        boxes = [face.box for face in search(photo, faces, cropped=False)[1]]
        places = [_scaled((x, y, x + width, y + height), scale) for x, y, width, height in boxes]
    else:
        places = [(0, 0, grey.shape[1], grey.shape[0])] if cropped else cascade.find_faces(grey)
    if not places:
        raise NoFaceError
    windows = [
        Window.from_box(editable, _within(_scaled(box, 1 / scale), editable), number)
        for number, place in enumerate(places, start=1)
        for box in cascade.find_windows(grey, place)
    ]
    return [window for window in windows if window.drop.any()]


def _scaled(box: Box, factor: float) -> Box:
    left, top, right, bottom = (round(value * factor) for value in box)
    return left, top, max(right, left + 1), max(bottom, top + 1)


def _within(box: Sequence[float], editable: EditableImage) -> Box:
    left, top, right, bottom = np.clip(np.round(box), 0, editable.size * 2).astype(int).tolist()
    if left >= right or top >= bottom:
        raise ImageError("a box lies outside the image of {} × {} pixels".format(*editable.size))
    return left, top, right, bottom
