"""What the routes share: files as bodies and as answers, and strict options."""

import json
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response
from starlette.exceptions import HTTPException

from facelight.io.editable import EditableImage

BYTES = "application/octet-stream"
_BINARY = {BYTES: {"schema": {"type": "string", "format": "binary"}}}
TAKES_FILE: dict[str, Any] = {
    "openapi_extra": {"requestBody": {"required": True, "content": _BINARY}}
}
GIVES_FILE: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": _BINARY}}}
_FAILURE = {"description": 'The request or its image cannot be used: {"error": "why"}'}


def api_router() -> APIRouter:
    return APIRouter(
        prefix="/api", dependencies=[Depends(_known_options)], responses={422: _FAILURE}
    )


def edited_file(editable: EditableImage) -> Response:
    content = editable.encode()  # which completes `dropped`
    headers = {"X-Dropped": json.dumps(editable.dropped)} if editable.dropped else None
    return Response(content, media_type=editable.media_type, headers=headers)


async def _known_options(request: Request) -> None:
    """FastAPI would pass over a misspelt option, and use the default."""
    route = request.app.openapi()["paths"][request.scope["route"].path][request.method.lower()]
    known = [x["name"] for x in route.get("parameters", ()) if x["in"] == "query"]
    for name in request.query_params:
        if name not in known:
            raise ValueError(f"unknown option {name!r}: it takes {', '.join(known) or 'none'}")


async def _body(request: Request) -> bytes:
    """Not a form, because those are spooled to disk."""
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise HTTPException(415, "send the image file itself as the body, not a form")
    return await request.body()


File = Annotated[bytes, Depends(_body)]
Export = Literal["gltf", "hdr", "json", "txt"]
