"""The crop that the editing networks see: the whole head and the top of the neck."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from facelight._utils import networks
from facelight._utils.maths import smoothstep
from facelight._utils.threads import map_on_two
from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment, Points
from facelight.faces.crop import light_patch
from facelight.faces.face import Face
from facelight.io.analysis import AnalysisImage
from facelight.io.colour import LUMINANCE

SIZE = 128
SPAN = 4.2  # in the face's units
FACE = np.s_[40:96:2, 44:84:2]  # a sample of the pixels from brow to mouth
_RAISED = 0.15  # units: the crop's middle above the face's
_DARKEST = 10  # a face whose bright parts are darker than white by more is underexposed


def view(alignment: Alignment) -> Alignment:
    return Alignment(alignment.centre - 1j * _RAISED * alignment.axis, alignment.axis)


def to_image(face: Face) -> Floats:
    """The affine map from the crop into the image."""
    return view(face.alignment).crop_to_image(SIZE, SPAN)


def crop(photo: AnalysisImage, face: Face) -> Floats:
    """Linear RGB and opacity, shape (SIZE, SIZE, 4)."""
    return light_patch(photo, to_image(face), (SIZE, SIZE))


@cache
def places() -> Points:
    """Where the crop's pixels lie, in the face's units."""
    steps = ((np.arange(SIZE) + 0.5) / SIZE - 0.5) * SPAN
    return np.asarray(steps + 1j * (steps[:, None] - _RAISED), np.complex64)


def features(face: Face) -> Floats:
    """1 on the eyes and the mouth, fading to 0 around them."""
    left_eye, right_eye, _, *lips = face.alignment.to_local(face.points).tolist()
    ovals = (left_eye, 0.22), (right_eye, 0.22), (sum(lips) / 2, 0.42)
    x, y = places().real[0], places().imag[:, :1]
    squares = [((x - c.real) / reach) ** 2 + ((y - c.imag) / 0.15) ** 2 for c, reach in ovals]
    return smoothstep(1.5, 0.5, np.minimum.reduce(squares))


def exposed(crop: Floats) -> tuple[Floats, float]:
    """The crop over its white, and that white: 1, unless the face is very dark or beyond 1."""
    face = crop[FACE]
    values = (face[..., :3] @ LUMINANCE)[face[..., 3] > 0]
    bright = float(np.quantile(values, 0.97)) if values.size else 0
    white = 1.0 if not bright else 2 * bright if bright > 1.001 else min(_DARKEST * bright, 1)
    return np.asarray(crop / np.array([white, white, white, 1], np.float32)), white


def with_flip(name: str, crop: Floats) -> list[list[Floats]]:
    """A shipped network's maps for the crop, and for its mirror image, turned back."""
    ours, mirrored = map_on_two(networks.shipped(name), [crop[None], crop[None, :, ::-1].copy()])
    return [[maps[0] for maps in ours], [maps[0, ..., ::-1] for maps in mirrored]]


def extended(values: Floats, crop: Floats) -> Floats:
    """Maps, channels last, carried a pixel past the photo's edge, so that they hold up to it."""
    if (opacity := crop[..., 3]).all():
        return values
    inside = opacity.astype(np.uint8)
    rows, columns = np.nonzero(cv2.dilate(inside, np.ones((3, 3))) > inside)
    steps = np.indices((3, 3)).reshape(2, 9, 1) - 1
    near = tuple(np.clip(np.array([rows, columns])[:, None] + steps, 0, SIZE - 1))
    values = values.copy()
    values[rows, columns] = np.einsum(
        "np,npc->pc", opacity[near] / opacity[near].sum(0), values[near]
    )
    return values


def is_grey(crop: Floats) -> bool:
    red, green, blue, _ = cv2.split(crop)
    return max(cv2.norm(red, green, cv2.NORM_INF), cv2.norm(blue, green, cv2.NORM_INF)) < 1e-3


def ownership(faces: Sequence[Face], index: int) -> Floats:
    """How much of each pixel of a face's crop is its own: not at the rim, not another face's."""
    own, local = _rim(), places()
    for other in (*faces[:index], *faces[index + 1 :]):
        if abs(other.alignment.centre - faces[index].alignment.centre) < SPAN * (
            other.alignment.unit + faces[index].alignment.unit
        ):
            theirs = other.alignment.to_local(faces[index].alignment.to_image(local))
            own = own * smoothstep(-0.2, 0.2, abs(theirs + 0.3j) - abs(local + 0.3j))
    return np.asarray(own, np.float32)


@cache
def _rim() -> Floats:
    steps = np.arange(SIZE)
    ramp = smoothstep(0, 10, np.minimum(steps, steps[::-1]).astype(np.float32))
    return np.outer(ramp, ramp)
