"""The HTTP API. Each route takes an image file as its body, and calls the library."""

import json
import mimetypes
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from PIL import Image
from starlette.exceptions import HTTPException

import facelight
from facelight.api.glare import glare_of
from facelight.api.relight import Relighting
from facelight.batch.workers import cores
from facelight.check.limits import parse_limits
from facelight.edits.targets import PRESETS, parse_light
from facelight.errors import ImageError, NoFaceError
from facelight.io.editable import EditableImage
from facelight.io.edited import encode
from facelight.io.read import open_image
from facelight.maps.search import Search
from facelight.web.guard import Guard

_BINARY = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_TAKES_FILE: dict[str, Any] = {
    "openapi_extra": {"requestBody": {"required": True, "content": _BINARY}}
}
_GIVES_FILE: dict[str, Any] = {
    **_TAKES_FILE,
    "response_class": Response,
    "responses": {200: {"content": _BINARY}},
}
_FAILURE = {"description": 'The request or its image cannot be used: {"error": "why"}'}
_PAGE_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


async def _known_options(request: Request) -> None:
    """FastAPI would pass over a misspelt option, and use the default."""
    route = request.app.openapi()["paths"][request.scope["route"].path][request.method.lower()]
    known = [parameter["name"] for parameter in route.get("parameters", ())]
    for name in request.query_params:
        if name not in known:
            raise ValueError(f"unknown option {name!r}: it takes {', '.join(known) or 'none'}")


router = APIRouter(prefix="/api", dependencies=[Depends(_known_options)], responses={422: _FAILURE})


async def _body(request: Request) -> bytes:
    """Not a form, because those are spooled to disk."""
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise HTTPException(415, "send the image file itself as the body, not a form")
    return await request.body()


async def _reading(cropped: bool = False, linear: bool = False) -> dict[str, Any]:
    return {"cropped": cropped, "linear": linear}


File = Annotated[bytes, Depends(_body)]
Reading = Annotated[dict[str, Any], Depends(_reading)]
Strength = Annotated[float, Query(ge=0, le=1)]
FaceNumber = Annotated[int | None, Query(ge=1, description="From 1 for the largest; else all")]
Repeated = Annotated[list[str] | None, Query()]


@router.post("/lights", **_TAKES_FILE)
def lights(file: File, reading: Reading, method: str | None = None) -> dict[str, Any]:
    """Each face and its lights, as `facelight lights --json` prints them."""
    faces = facelight.estimate_lights(file, method=method, **reading)
    return {"faces": [face.to_dict() for face in faces]}


@router.post("/check", **_TAKES_FILE)
def check(
    file: File, reading: Reading, profile: str = "id", limit: Repeated = None, iso: bool = False
) -> dict[str, Any]:
    """Each face with its lights and its verdict. A `limit` is NAME=VALUE."""
    limits = parse_limits(limit or ())
    faces = facelight.check_lighting(file, profile=profile, limits=limits, iso=iso, **reading)
    return {"faces": [face.to_dict() for face in faces]}


@router.post("/export", **_GIVES_FILE)
def export(
    file: File, reading: Reading, kind: Literal["gltf", "hdr", "json", "txt"] = "gltf"
) -> Response:
    """The lights on the largest face, for other tools."""
    if not (faces := facelight.estimate_lights(file, **reading)):
        raise NoFaceError
    return Response(faces[0].encode(kind), media_type="application/octet-stream")


@router.post("/deglare", **_GIVES_FILE)
def deglare(
    file: File, reading: Reading, strength: Strength = 1, method: str | None = None
) -> Response:
    """The file without the shine on its faces, in its own format."""
    editable = EditableImage.from_image(file, linear=reading["linear"])
    glare_of(editable, Search(cropped=reading["cropped"]), method).remove_from(editable, strength)
    return _edited(editable)


@router.post("/even", **_GIVES_FILE)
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


@router.post("/relight", **_GIVES_FILE)
def relight(
    file: File,
    reading: Reading,
    light: Repeated = None,
    preset: str | None = None,
    ambient: float | None = None,
    strength: Strength = 1,
    face: FaceNumber = None,
    method: str | None = None,
) -> Response:
    """The file with its faces under a `preset`, or each `light`, written as for `--light`."""
    if bool(light) == bool(preset) or len(light or ()) > 32:
        raise ValueError(f"give either up to 32 lights or a preset: {', '.join(PRESETS)}")
    target = [*map(parse_light, light)] if light else PRESETS.get(preset or "")
    if not target:
        raise ValueError(f"unknown preset {preset!r}: choose from {', '.join(PRESETS)}")
    return _relit(
        file, Relighting.from_options(target, ambient, strength, method, None), face, **reading
    )


@router.post("/normalize", **_GIVES_FILE)
def normalize(
    file: File,
    reading: Reading,
    size: int | None = None,
    face: Annotated[int, Query(ge=1)] = 1,
    method: str = "combined",
) -> Response:
    """One face as a lighting-free grey PNG."""
    crop = facelight.normalize(file, size=size, face=face, method=method, **reading)
    return Response(encode(Image.fromarray(np.asarray(crop)), "PNG"), media_type="image/png")


@router.post("/preview", **_GIVES_FILE)
def preview(file: File, side: Annotated[int, Query(ge=16, le=2000)] = 720) -> Response:
    """An upright sRGB JPEG of at most that side. X-Scale is its size over the image's."""
    image = open_image(file)
    scale = min(side / max(image.size), 1)
    width, height = (max(round(length * scale), 1) for length in image.size)
    small = encode(image.photo(int(1 / scale)).preview(width, height), "JPEG", quality=93)
    return Response(small, media_type="image/jpeg", headers={"X-Scale": str(scale)})


@router.get("/presets")
def presets() -> dict[str, Any]:
    """The lights of each preset."""
    return {name: lighting.to_dict() for name, lighting in PRESETS.items()}


def _relit(
    file: bytes, plan: Relighting, face: int | None, *, cropped: bool, linear: bool
) -> Response:
    editable = EditableImage.from_image(file, linear=linear)
    plan.apply(editable, Search(cropped=cropped), face)
    return _edited(editable)


def _edited(editable: EditableImage) -> Response:
    content = editable.encode()  # which completes `dropped`
    headers = {"X-Dropped": json.dumps(editable.dropped)} if editable.dropped else None
    return Response(content, media_type=editable.media_type, headers=headers)


async def _explain(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, RequestValidationError):
        faults = (f"{fault['loc'][-1]}: {fault['msg'].lower()}" for fault in error.errors())
        return JSONResponse({"error": "; ".join(faults)}, 422)
    return JSONResponse({"error": str(error)}, 422)


def create_app(*, hosts: Iterable[str] = (), jobs: int | None = None) -> FastAPI:
    """The page and the API. It answers to loopback names and to `hosts`."""
    # FastAPI's own documentation pages would load their scripts from the internet.
    app = FastAPI(title="facelight", version=facelight.__version__, docs_url=None, redoc_url=None)
    app.include_router(router)
    for suffix, media_type in _PAGE_TYPES.items():  # the Windows registry may say otherwise
        mimetypes.add_type(media_type, suffix)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    for kind in (HTTPException, RequestValidationError, ImageError, ValueError):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, hosts=hosts, jobs=jobs or cores())
    return app
