"""The windows to normalise: those that the cascades find, or the caller's own."""

from collections.abc import Sequence

from facelight.errors import ImageError, NoFaceError
from facelight.faces.search import chosen, faces_to_edit
from facelight.io.box import Box
from facelight.io.editable import EditableImage
from facelight.maps.search import Search
from facelight.papers.glare_cascade import cascade
from facelight.papers.glare_cascade.lookup import Window

Boxes = Sequence[Sequence[float]]


def find_windows(image: EditableImage, search: Search, number: int | None) -> list[Window]:
    """The paper has one search and takes each frame alone: it is not thorough, and not smoothed."""
    photo = image.photo()
    grey, scale = photo.grey(), photo.scale
    if search.faces is not None:
        faces = faces_to_edit(photo, search.faces, cropped=False)[1]
        places = [face.box.scaled(scale) for face in faces]
    else:
        places = [Box(0, 0, *grey.shape[::-1])] if search.cropped else cascade.find_faces(grey)
    if not places:
        raise NoFaceError
    windows = [
        _window(image, box.scaled(1 / scale), index + 1)
        for index in chosen(places, number)
        for box in cascade.find_windows(grey, places[index])
    ]
    return [window for window in windows if window.drop.any()]


def given_windows(image: EditableImage, boxes: Boxes) -> list[Window]:
    return [_window(image, Box.from_edges(x, y, x + w, y + h), None) for x, y, w, h in boxes]


def _window(image: EditableImage, box: Box, face: int | None) -> Window:
    if not (inside := box.within(image.size)).area:
        raise ImageError("a box lies outside the image of {} × {} pixels".format(*image.size))
    return Window.from_box(image, inside, face)
