"""The application: the page, the API's routes, and the guard before them."""

import mimetypes
from collections.abc import Iterable
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

import facelight
from facelight.batch.workers import cores
from facelight.web import photos, routes, settings
from facelight.web.guard import Guard
from facelight.web.store import Store

_PAGE_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(*, hosts: Iterable[str] = (), jobs: int | None = None) -> FastAPI:
    """The page and the API. It answers to loopback names and to `hosts`."""
    # FastAPI's own documentation pages would load their scripts from the internet.
    app = FastAPI(title="facelight", version=facelight.__version__, docs_url=None, redoc_url=None)
    app.state.store = Store()
    for module in (photos, routes, settings):
        app.include_router(module.router)
    for suffix, media_type in _PAGE_TYPES.items():  # the Windows registry may say otherwise
        mimetypes.add_type(media_type, suffix)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    for kind in (HTTPException, RequestValidationError, ValueError):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, hosts=hosts, jobs=jobs or cores())
    return app


async def _explain(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, RequestValidationError):
        faults = (f"{fault['loc'][-1]}: {fault['msg'].lower()}" for fault in error.errors())
        return JSONResponse({"error": "; ".join(faults)}, 422)
    return JSONResponse({"error": str(error)}, 422)
