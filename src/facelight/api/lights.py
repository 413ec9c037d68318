"""From an image to the lighting on each of its faces."""

from facelight.faces.search import FacesLike, search
from facelight.io.read import ImageLike, open_image
from facelight.lights import network
from facelight.lights.result import LitFace
from facelight.papers.class_model.methods import METHODS as PAPER_METHODS
from facelight.papers.class_model.model import ClassModel, ModelLike

METHODS = ("network", *PAPER_METHODS)


def estimate_lights(
    image: ImageLike,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    thorough: bool = False,
    method: str | None = None,
    model: ModelLike | None = None,
    front: ImageLike | None = None,
) -> list[LitFace]:
    """Find the lights on every face in an image.

    Parameters
    ----------
    image
        A path, a file's bytes, a Pillow image, or a grey, RGB or RGBA array of uint8, uint16 or
        float (0 to 1).
    faces
        Skips the search: the result of `find_faces`, or five (x, y) landmarks for each face
        (two eyes, the nose tip, two mouth corners).
    cropped
        The image is one upright, tight crop of a face.
    linear
        Pixel values are linear light. Otherwise the embedded profile, or sRGB, applies.
    thorough
        Also seek tiny faces in a large photo that has only large ones at first sight.
    method
        The name of the algorithm. The default is "network", or the first that `model` has.
    model
        A `ClassModel` or its file. Without one, the paper's methods use a model of rendered heads.
    front
        For "known-face": the same face lit from the front, cropped and encoded like `image`.

    Returns
    -------
    One result a face, largest first or in the order of `faces`. Empty if there is no face.

    Raises
    ------
    ImageError
        If the image cannot be read.
    ModelError
        If the model cannot be read, or lacks the method.
    """
    if chosen := choose_model(method, model, front):
        reading = {"cropped": cropped, "linear": linear, "thorough": thorough}
        return chosen.estimate(image, faces=faces, method=method, front=front, **reading)
    opened = open_image(image, linear=linear)
    photo, found = search(opened, faces, cropped=cropped, thorough=thorough)
    return [LitFace.from_face(f, network.upright(photo, f).rolled(f.alignment.axis)) for f in found]


def choose_model(
    method: str | None, model: ModelLike | None, front: ImageLike | None
) -> ClassModel | None:
    """The class model that a method runs on. None stands for the shipped network."""
    if method and method not in METHODS:
        raise ValueError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
    is_default = model is None and front is None and method in (None, "network")
    return None if is_default else ClassModel.from_any(model)
