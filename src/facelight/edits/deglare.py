"""The default method of removing glare."""

from facelight.faces.search import FacesLike, faces_to_edit
from facelight.faces.smoothing import Smoothing
from facelight.io.editable import EditableImage
from facelight.maps.shine import Layer


def find_shine(
    image: EditableImage,
    faces: FacesLike | None,
    smoothing: Smoothing,
    *,
    cropped: bool,
    thorough: bool,
) -> list[Layer]:
    photo, found = faces_to_edit(image, faces, cropped=cropped, thorough=thorough)
    return [Layer.from_photo(photo, found, index, smoothing) for index in range(len(found))]
