"""From an image to the lighting on each of its faces."""

from facelight.api.methods import choose_model
from facelight.faces.given import FacesLike
from facelight.faces.search import search
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import Scalable
from facelight.io.channels import swapped
from facelight.io.read import ImageLike, open_image
from facelight.lights import network
from facelight.lights.result import LitFace
from facelight.papers.class_model.model import ClassModel, ModelLike


def estimate_lights(
    image: ImageLike,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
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
        Skips the search: the result of `find_faces`, or for each face a box (x, y, width, height),
        five (x, y) landmarks (two eyes, the nose tip, two mouth corners) or dlib's 68.
    cropped
        The image is one upright, tight crop of a face.
    linear
        Pixel values are linear light. Otherwise the embedded profile, or sRGB, applies.
    bgr
        Colour arrays, given and returned, have blue first, as in OpenCV.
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
    chosen = choose_model(method, model, front)
    if chosen and front is not None:
        chosen = chosen.with_front(swapped(front, bgr), cropped=cropped, linear=linear)
    opened = open_image(swapped(image, bgr), linear=linear)
    return lights_of(opened, faces, method, chosen, cropped=cropped, thorough=thorough)


def lights_of(
    image: Scalable,
    faces: FacesLike | None,
    method: str | None,
    model: ClassModel | None,
    smoothing: Smoothing = NO_SMOOTHING,
    *,
    cropped: bool,
    thorough: bool,
) -> list[LitFace]:
    """By that class model, or else by the shipped network."""
    if model:
        return model.estimate(
            image,
            faces=faces,
            cropped=cropped,
            thorough=thorough,
            method=method,
            smoothing=smoothing,
        )
    photo, found = search(image, faces, cropped=cropped, thorough=thorough)
    return [
        LitFace.from_face(face, network.upright(photo, face, smoothing).rolled(face.alignment.axis))
        for face in found
    ]
