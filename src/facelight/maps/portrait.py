"""The crop that the surface network sees: head, hair, neck and shoulders, or a close-up."""

import math
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment, Points
from facelight.faces.face import Face
from facelight.io.colour import LUMINANCE

SIZE, SPAN = 256, 6.0  # in pixels, and in the face's units
CLOSE_UP = 128  # the size of its middle, which holds the face and takes a quarter of the time
UNIT = SIZE / SPAN
CLOSE_UP_SPAN = CLOSE_UP / UNIT
_DARKEST = 10  # a face whose bright parts are darker than white by more is underexposed
_HEAD = -0.55j  # the middle of a head with its hair, above that of the face
_FADE_FROM = 0.6  # of the way from the middle to the rim


def to_image(alignment: Alignment, size: int, step: float = 1) -> Floats:
    """The affine map into the image, from a map with one pixel for `step` of the crop."""
    return alignment.crop_to_image(size, size * step / UNIT)


@cache
def places(size: int) -> Points:
    """Where the crop's pixels lie, in the face's units."""
    steps = (np.arange(size) - (size - 1) / 2) / UNIT
    return np.asarray(steps + 1j * steps[:, None], np.complex64)


def on_face(values: Floats, step: float = 1) -> Floats:
    """A sample from the brows to the lips, of a map with one pixel for `step` of the crop."""
    middle, stride = len(values) // 2, math.ceil(2 / step)
    top, bottom, left, right = (middle + round(reach / step) for reach in (-34, 36, -28, 28))
    return values[top:bottom:stride, left:right:stride]


def white_of(crop: Floats) -> float:
    """1, unless the face is very dark or beyond 1."""
    face = on_face(crop)
    values = (face[..., :3] @ LUMINANCE)[face[..., 3] > 0]
    bright = float(np.quantile(values, 0.97)) if values.size else 0
    return 1.0 if not bright else 2 * bright if bright > 1.001 else min(_DARKEST * bright, 1)


def extended(values: Floats, opacity: Floats) -> Floats:
    """Maps, channels last, carried a pixel past the photo's edge, so that they hold up to it."""
    inside = opacity.astype(np.uint8)
    if inside.all():
        return values
    rows, columns = np.nonzero(cv2.dilate(inside, np.ones((3, 3))) > inside)
    steps = np.indices((3, 3)).reshape(2, 9, 1) - 1
    near = tuple(np.clip(np.array([rows, columns])[:, None] + steps, 0, len(values) - 1))
    values = values.copy()
    weights = inside[near] / inside[near].sum(0)
    values[rows, columns] = np.einsum("np,npc->pc", weights, values[near])
    return values


def ownership(faces: Sequence[Face], index: int, size: int) -> Floats:
    """How much of each pixel of a face's crop is its own: not at the rim, not another head's."""
    own, local, alignment = _rim(size), places(size), faces[index].alignment
    for other in (face.alignment for face in (*faces[:index], *faces[index + 1 :])):
        if abs(other.centre - alignment.centre) < SPAN * (other.unit + alignment.unit):
            theirs = other.to_local(alignment.to_image(local))
            own = own * smoothstep(-0.2, 0.2, abs(theirs - _HEAD) - abs(local - _HEAD))
    return np.asarray(own, np.float32)


@cache
def _rim(size: int) -> Floats:
    """New light fades out slowly over the chest and shoulders, but not over the head."""
    across = np.linspace(-1, 1, size, dtype=np.float32)
    ramp = smoothstep(1, 0.85, abs(across))
    if size == CLOSE_UP:
        return np.outer(ramp, ramp)
    below = smoothstep(1, _FADE_FROM, np.hypot(0.8 * across, np.maximum(across, 0)[:, None]))
    return np.asarray(np.outer(ramp, ramp) * below)
