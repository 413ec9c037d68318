"""The routes of a photo that stays open, which the page is built on."""

from typing import Annotated, Any, Literal

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, PositiveInt

import facelight
from facelight.api.editor import LARGEST_VIEW, Editor, View
from facelight.api.steps import Step
from facelight.faces.search import chosen
from facelight.io.box import Box
from facelight.io.editable import EditableImage
from facelight.web import pictures
from facelight.web.common import (
    BYTES,
    GIVES_FILE,
    TAKES_FILE,
    Export,
    File,
    api_router,
    edited_file,
)
from facelight.web.store import Photo, size_of

_MOST_STEPS = 64

router = api_router()


async def _photo(request: Request, key: str) -> Photo:
    photo: Photo = request.app.state.store.get(key)
    return photo


Open = Annotated[Photo, Depends(_photo)]
Side = Annotated[int, Field(ge=1, le=LARGEST_VIEW)]


class Editing(BaseModel, extra="forbid"):
    """The steps of `facelight edit`, each with its `command` and that one's options."""

    steps: list[Annotated[Step, Field(discriminator="command")]] = Field([], max_length=_MOST_STEPS)


class Viewing(Editing):
    """`box` is x, y, width and height. `size` is the most that it is shown at."""

    box: tuple[int, int, int, int] | None = None
    size: tuple[Side, Side] = (720, 720)
    draft: bool = False
    layer: (
        Literal["albedo", "shading", "shine", "normals", "depth", "person", "skin", "lenses"] | None
    ) = None


class Checking(Editing):
    face: PositiveInt = 1
    profile: str = "id"


@router.post("/photos", **TAKES_FILE)
async def open_photo(request: Request, file: File) -> dict[str, Any]:
    """Keep it in memory. Gives its key, its upright size, and its faces with their lights."""
    photo, size = await run_in_threadpool(_read, file)
    key, faces = request.app.state.store.add(photo, size), [x.to_dict() for x in photo.faces]
    return {"key": key, "size": photo.editor.image.size, "faces": faces}


def _read(file: bytes) -> tuple[Photo, int]:
    editor = Editor(EditableImage.from_image(file))
    size = size_of(file, editor)
    return Photo(file, editor, facelight.estimate_lights(editor.photo, faces=editor.faces)), size


@router.get("/photos/{key}", **GIVES_FILE)
async def original(photo: Open) -> Response:
    """The file as it was sent."""
    return Response(photo.file, media_type=BYTES)


@router.delete("/photos/{key}", status_code=204)
async def close_photo(request: Request, key: str) -> None:
    """Forget it now."""
    request.app.state.store.remove(key)


@router.post("/photos/{key}/view", **GIVES_FILE)
def view(photo: Open, asked: Viewing) -> Response:
    """An sRGB JPEG of the result, or of one of the original's maps."""
    editor, size = photo.editor, photo.editor.image.size
    if not (box := Box(*asked.box or (0, 0, *size)).within(size)).area:
        raise ValueError("the box lies outside the image")
    scale = min(asked.size[0] / box.width, asked.size[1] / box.height, 1)
    shown = View(box, Box(0, 0, box.width, box.height).scaled(scale)[2:])
    if asked.layer:
        content = pictures.of_layer(editor.layers(shown), asked.layer)
    else:
        image = editor.preview(asked.steps, shown, draft=asked.draft)
        content = pictures.of_image(image, draft=asked.draft)
    return Response(content, media_type="image/jpeg")


@router.post("/photos/{key}/check")
def check_result(photo: Open, asked: Checking) -> dict[str, Any]:
    """The verdict on one face of the result, where its faults lie, and what was repaired."""
    editor, steps = photo.editor, asked.steps
    faces = [editor.faces[index] for index in chosen(editor.faces, asked.face)]
    (face,) = facelight.check_lighting(editor.analysed(steps), faces=faces, profile=asked.profile)
    causes = (fault.measure for fault in face.faults if not fault.cause)
    outlines = {name: [x.round(1).tolist() for x in face.outlines(name)] for name in causes}
    done = {"fixes": editor.fixes(steps).describe(), "deglared": editor.removes_glare(steps)}
    return face.to_dict() | {"outlines": outlines} | done


@router.post("/photos/{key}/file", **GIVES_FILE)
def result(photo: Open, asked: Editing) -> Response:
    """The result at full size, in the file's own format."""
    return edited_file(photo.editor.result(asked.steps))


@router.get("/photos/{key}/lights", **GIVES_FILE)
def export_lights(
    photo: Open, kind: Export = "gltf", face: Annotated[int, Query(ge=1)] = 1
) -> Response:
    """The lights on one face of the original, for other tools."""
    (index,) = chosen(photo.faces, face)
    return Response(photo.faces[index].encode(kind), media_type=BYTES)
