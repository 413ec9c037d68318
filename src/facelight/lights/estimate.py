"""From an image to the lighting on each of its faces."""

from dataclasses import dataclass
from typing import Any

from facelight.faces.crop import light_crop
from facelight.faces.face import Face
from facelight.faces.finder import FacesLike, find_faces, given_faces
from facelight.lighting import Lighting
from facelight.lights import network
from facelight.media.photo import Photo
from facelight.media.read import ImageLike, read_photo


@dataclass(frozen=True)
class LitFace(Lighting, Face):
    """A `Face` and its `Lighting` in one: `box`, `landmarks`, `lights`, `key` and `ambient`."""

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        return Face.to_dict(self) | Lighting.to_dict(self)


def _by_network(photo: Photo, face: Face) -> Lighting:
    frame = face.frame
    crop = light_crop(photo, frame, network.CROP_SIZE, network.CROP_SPAN)
    return network.estimate(crop, frame.axis)


METHODS = {"network": _by_network}


def estimate_lights(
    image: ImageLike,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    method: str = "network",
) -> list[LitFace]:
    """Find the lights on every face in an image.

    Parameters
    ----------
    image
        A path, a Pillow image, or a grey, RGB or RGBA array of uint8, uint16 or float (0 to 1).
    faces
        Skips the search: the result of `find_faces`, or five (x, y) landmarks for each face
        (two eyes, the nose tip, two mouth corners).
    cropped
        The image is one upright, tight crop of a face.
    linear
        Pixel values are linear light. Otherwise the embedded profile, or sRGB, applies.
    method
        The name of the algorithm.

    Returns
    -------
    One result a face, largest first or in the order of `faces`. Empty if there is no face.

    Raises
    ------
    ImageError
        If the image cannot be read.
    """
    if method not in METHODS:
        raise ValueError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
    photo = read_photo(image, linear=linear)
    results = []
    for face in find_faces(photo, cropped=cropped) if faces is None else given_faces(faces, photo):
        lighting = METHODS[method](photo, face)
        results.append(LitFace(face.box, face.landmarks, lighting.lights, lighting.ambient))
    return results
