"""Stands before the API: refuses other sites, foreign hosts, huge uploads and too much at once."""

import asyncio
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_UPLOAD = 200 * 10**6  # bytes
MOST_WAITING = 64  # requests, whose bodies are not read until their turn
_PATIENCE = 20  # seconds without a byte of an upload
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, hosts: Iterable[str], jobs: int) -> None:
        self._app, self._hosts = app, {*_LOOPBACK, *(host.lower() for host in hosts)}
        self._turns, self._room = asyncio.Semaphore(jobs), jobs + MOST_WAITING

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif refusal := self._refusal(Headers(scope=scope), scope["method"]):
            status, reason = refusal
            await JSONResponse({"error": reason}, status)(scope, receive, send_with_headers)
        elif scope["method"] != "POST":
            await self._app(scope, receive, send_with_headers)
        else:
            self._room -= 1
            try:
                async with self._turns:
                    await self._app(scope, _limited(receive), send_with_headers)
            finally:
                self._room += 1

    def _refusal(self, headers: Headers, method: str) -> tuple[int, str] | None:
        host, length = headers.get("host", "").lower(), headers.get("content-length", "")
        try:
            is_ours = urlsplit(f"//{host}").hostname in self._hosts
        except ValueError:
            is_ours = False
        if not is_ours:
            return 403, "this server does not answer to that name (--allow-host adds one)"
        is_foreign = headers.get("origin", f"//{host}").lower().partition("//")[2] != host
        is_foreign |= headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if is_foreign and not (method == "GET" and headers.get("sec-fetch-mode") == "navigate"):
            return 403, "other sites cannot use this server"
        if length.isdecimal() and int(length) > LARGEST_UPLOAD:
            return 413, _too_large()
        if method == "POST" and self._room <= 0:
            return 503, "the server is busy: try again in a moment"
        return None


def _limited(receive: Receive) -> Receive:
    size = 0

    async def receive_some() -> Message:
        nonlocal size
        try:
            message = await asyncio.wait_for(receive(), _PATIENCE)
        except TimeoutError:
            raise HTTPException(408, "the upload has stalled") from None
        if (size := size + len(message.get("body", b""))) > LARGEST_UPLOAD:
            raise HTTPException(413, _too_large())
        return message

    return receive_some


def _too_large() -> str:
    return f"the file is over the limit of {LARGEST_UPLOAD / 1e6:g} MB"
