"""Faces under other lights."""

import math
from collections.abc import Sequence

from facelight.classes.model import ClassModel, ModelLike
from facelight.errors import NoFaceError
from facelight.faces.finder import FacesLike
from facelight.lighting import Light, Lighting
from facelight.media.canvas import Canvas, Pixels
from facelight.media.read import ImageLike
from facelight.shading import quotient
from facelight.shading.gain import apply_gain

METHODS = ("quotient",)
FRONT = Lighting((Light(0, 0),), 0.0)
LightsLike = Lighting | Light | Sequence[Light | Sequence[float]]


def even_light(
    image: ImageLike,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    method: str = "quotient",
    model: ModelLike | None = None,
) -> Pixels:
    """Every face as if lit from the front. See `relight` for the parameters."""
    return relight(
        image, FRONT, faces=faces, cropped=cropped, linear=linear, method=method, model=model
    )


def relight(
    image: ImageLike,
    lights: LightsLike,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    method: str = "quotient",
    model: ModelLike | None = None,
) -> Pixels:
    """Every face under other lights. Its lit parts stay as bright as they were.

    Parameters
    ----------
    image, faces, cropped, linear
        As for `estimate_lights`.
    lights
        A `Lighting`, or lights: each a `Light` or (azimuth, elevation[, strength]).
    method
        The name of the algorithm.
    model
        A `ClassModel` or its file. The default is one of rendered heads.

    Returns
    -------
    A Pillow image for a Pillow image. Otherwise an array of the same shape and type.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    if method not in METHODS:
        raise ValueError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
    target, canvas = as_lighting(lights), Canvas.of(image, linear=linear)
    relight_canvas(canvas, target, ClassModel.of(model), faces=faces, cropped=cropped)
    return canvas.result()


def relight_canvas(
    canvas: Canvas,
    target: Lighting,
    model: ClassModel,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
) -> None:
    framing, photo = model.parts.framing, canvas.photo
    if not (found := framing.faces(photo, faces, cropped=cropped)):
        raise NoFaceError
    patches = [framing.patch(photo, face) for face in found]
    for face, patch in zip(found, patches, strict=True):
        upright = target.rolled(face.frame.axis.conjugate())
        apply_gain(canvas, quotient.gain(model.parts, patch, upright), framing.to_image(face))


def as_lighting(lights: LightsLike) -> Lighting:
    """Check what a caller may pass."""
    if not isinstance(lights, Lighting):
        items = [lights] if isinstance(lights, Light) else lights
        lights = Lighting(tuple(x if isinstance(x, Light) else Light(*x) for x in items), 0.0)
    strengths = [lights.ambient, *(light.strength for light in lights.lights)]
    if not (0 < sum(strengths) < math.inf and min(strengths) >= 0):
        raise ValueError("strengths cannot be negative, and there must be some light")
    if not all(abs(x.azimuth) <= 360 and abs(x.elevation) <= 90 for x in lights.lights):
        raise ValueError("an azimuth is from -360 to 360 degrees, and an elevation from -90 to 90")
    return lights
