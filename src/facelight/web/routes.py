"""The routes that take an image file as their body, call the library, and keep nothing."""

from typing import Annotated, Any

import numpy as np
from fastapi import Depends, Query, Response
from PIL import Image

import facelight
from facelight.api.fix import make_fixer
from facelight.api.glare import glare_of
from facelight.api.relight import Relighting
from facelight.check.limits import parse_limits
from facelight.edits.fix import Strengths
from facelight.edits.targets import choose_lights
from facelight.errors import NoFaceError
from facelight.faces.search import chosen
from facelight.io.editable import EditableImage
from facelight.io.edited import encode
from facelight.io.read import open_image
from facelight.maps.search import Search
from facelight.web.common import (
    BYTES,
    GIVES_FILE,
    TAKES_FILE,
    Export,
    File,
    api_router,
    edited_file,
)

router = api_router()


async def _reading(cropped: bool = False, linear: bool = False) -> dict[str, Any]:
    return {"cropped": cropped, "linear": linear}


Reading = Annotated[dict[str, Any], Depends(_reading)]
Strength = Annotated[float, Query(ge=0, le=1)]
FaceNumber = Annotated[int | None, Query(ge=1, description="From 1 for the largest; else all")]
OneFace = Annotated[int, Query(ge=1, description="From 1 for the largest")]
Repeated = Annotated[list[str] | None, Query()]


@router.post("/lights", **TAKES_FILE)
def lights(file: File, reading: Reading, method: str | None = None) -> dict[str, Any]:
    """Each face and its lights, as `facelight lights --json` prints them."""
    faces = facelight.estimate_lights(file, method=method, **reading)
    return {"faces": [face.to_dict() for face in faces]}


@router.post("/check", **TAKES_FILE)
def check(
    file: File, reading: Reading, profile: str = "id", limit: Repeated = None, iso: bool = False
) -> dict[str, Any]:
    """Each face with its lights and its verdict. A `limit` is NAME=VALUE."""
    limits = parse_limits(limit or ())
    faces = facelight.check_lighting(file, profile=profile, limits=limits, iso=iso, **reading)
    return {"faces": [face.to_dict() for face in faces]}


@router.post("/export", **TAKES_FILE, **GIVES_FILE)
def export(file: File, reading: Reading, kind: Export = "gltf", face: OneFace = 1) -> Response:
    """The lights on one face, for other tools."""
    if not (faces := facelight.estimate_lights(file, **reading)):
        raise NoFaceError
    (index,) = chosen(faces, face)
    return Response(faces[index].encode(kind), media_type=BYTES)


@router.post("/fix", **TAKES_FILE, **GIVES_FILE)
def fix(
    file: File,
    reading: Reading,
    parts: Annotated[Strengths, Depends()],
    profile: str = "portrait",
    strength: Strength = 1,
    face: FaceNumber = None,
) -> Response:
    """The file with what is wrong with its light repaired, in its own format."""
    fixer = make_fixer(parts, strength, profile, None)
    editable = EditableImage.from_image(file, linear=reading["linear"])
    fixer.apply(editable, Search(cropped=reading["cropped"]), face)
    return edited_file(editable)


@router.post("/deglare", **TAKES_FILE, **GIVES_FILE)
def deglare(
    file: File,
    reading: Reading,
    strength: Strength = 1,
    face: FaceNumber = None,
    method: str | None = None,
) -> Response:
    """The file without the shine on its faces."""
    editable = EditableImage.from_image(file, linear=reading["linear"])
    glare = glare_of(editable, Search(cropped=reading["cropped"]), method, None, face)
    glare.remove_from(editable, strength)
    return edited_file(editable)


@router.post("/even", **TAKES_FILE, **GIVES_FILE)
def even(
    file: File,
    reading: Reading,
    strength: Strength = 1,
    face: FaceNumber = None,
    method: str | None = None,
) -> Response:
    """The file with its faces as if softly lit from the front."""
    return _relit(
        file, Relighting.from_options(None, None, strength, method, None), face, **reading
    )


@router.post("/relight", **TAKES_FILE, **GIVES_FILE)
def relight(
    file: File,
    reading: Reading,
    light: Repeated = None,
    preset: str | None = None,
    ambient: float | None = None,
    add: bool = False,
    absolute: bool = False,
    strength: Strength = 1,
    face: FaceNumber = None,
    method: str | None = None,
) -> Response:
    """The file with its faces under a `preset`, or each `light`, written as for `--light`."""
    target = choose_lights(light or (), preset)
    plan = Relighting.from_options(
        target, ambient, strength, method, None, add=add, absolute=absolute
    )
    return _relit(file, plan, face, **reading)


@router.post("/normalize", **TAKES_FILE, **GIVES_FILE)
def normalize(
    file: File,
    reading: Reading,
    size: int | None = None,
    face: OneFace = 1,
    method: str = "combined",
) -> Response:
    """One face as a lighting-free grey PNG."""
    crop = facelight.normalize(file, size=size, face=face, method=method, **reading)
    return Response(encode(Image.fromarray(np.asarray(crop)), "PNG"), media_type="image/png")


@router.post("/preview", **TAKES_FILE, **GIVES_FILE)
def preview(file: File, side: Annotated[int, Query(ge=16, le=2000)] = 720) -> Response:
    """An upright sRGB JPEG of at most that side. X-Scale is its size over the image's."""
    image = open_image(file)
    scale = min(side / max(image.size), 1)
    width, height = (max(round(length * scale), 1) for length in image.size)
    small = encode(image.photo(int(1 / scale)).preview(width, height), "JPEG", quality=93)
    return Response(small, media_type="image/jpeg", headers={"X-Scale": str(scale)})


def _relit(
    file: bytes, plan: Relighting, face: int | None, *, cropped: bool, linear: bool
) -> Response:
    editable = EditableImage.from_image(file, linear=linear)
    plan.apply(editable, Search(cropped=cropped), face)
    return edited_file(editable)
