"""What the editing functions share."""

from facelight.io.editable import EditableImage
from facelight.io.mask import read_mask
from facelight.io.read import ImageLike


def open_for_editing(image: ImageLike, only: ImageLike | None, *, linear: bool) -> EditableImage:
    editable = EditableImage.from_image(image, linear=linear)
    if only is not None:
        editable.limit_to(read_mask(only))
    return editable


def check_strength(strength: float) -> None:
    if not 0 <= strength <= 1:
        raise ValueError("the strength must be from 0 to 1")
