"""Stands before the API: refuses other sites, foreign hosts, huge uploads and too much at once."""

import asyncio
import io
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_UPLOAD = 200 * 10**6  # bytes
LARGEST_ORDER = 10**6  # bytes of JSON that say what to do with an open photo
MOST_HELD = 2 * 10**9  # bytes of all uploads in memory
MOST_WAITING = 64  # requests that have arrived whole
PATIENCE = 20  # seconds without a byte of an upload
DEADLINE = 120  # seconds for all of it
_BUSY = 503, "the server is busy: try again in a moment"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """A request takes a turn only to be worked on, so a slow client delays nobody else."""

    def __init__(self, app: ASGIApp, hosts: Iterable[str], jobs: int) -> None:
        self._app, self._hosts = app, {*_LOOPBACK, *(host.lower() for host in hosts)}
        self._turns, self._room = asyncio.Semaphore(jobs), jobs + MOST_WAITING
        self._held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        try:
            limit = LARGEST_ORDER if "/api/photos/" in scope["path"] else LARGEST_UPLOAD
            self._check(Headers(scope=scope), scope["method"], limit)
            if scope["method"] != "POST":
                await self._app(scope, receive, send_with_headers)
                return
            async with self._upload(receive, limit) as body:
                answer = await self._work(scope, body)
            for message in answer:
                await send_with_headers(message)
        except HTTPException as error:
            refusal = JSONResponse({"error": error.detail}, error.status_code)
            await refusal(scope, receive, send_with_headers)

    @asynccontextmanager
    async def _upload(self, receive: Receive, limit: int) -> AsyncIterator[bytes]:
        """The whole body, which counts as held until the block ends."""
        body, deadline, has_more = io.BytesIO(), time.monotonic() + DEADLINE, True
        try:
            while has_more:
                message = await _next_piece(receive, deadline)
                self._held += body.write(message.get("body", b""))
                if body.tell() > limit:
                    raise _too_large(limit)
                if self._held > MOST_HELD:
                    raise HTTPException(*_BUSY)
                has_more = message.get("more_body", False)
            yield body.getvalue()
        finally:
            self._held -= body.tell()

    async def _work(self, scope: Scope, body: bytes) -> list[Message]:
        """The application's answer, once it is this request's turn."""
        answer: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def keep(message: Message) -> None:
            answer.append(message)

        if self._room <= 0:
            raise HTTPException(*_BUSY)
        self._room -= 1
        try:
            async with self._turns:
                await self._app(scope, receive, keep)
        finally:
            self._room += 1
        return answer

    def _check(self, headers: Headers, method: str, limit: int) -> None:
        host, length = headers.get("host", "").lower(), headers.get("content-length", "")
        try:
            is_ours = urlsplit(f"//{host}").hostname in self._hosts
        except ValueError:
            is_ours = False
        if not is_ours:
            reason = "this server does not answer to that name (--allow-host adds one)"
            raise HTTPException(403, reason)
        is_foreign = headers.get("origin", f"//{host}").lower().partition("//")[2] != host
        is_foreign |= headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if is_foreign and not (method == "GET" and headers.get("sec-fetch-mode") == "navigate"):
            raise HTTPException(403, "other sites cannot use this server")
        if length.isdecimal() and int(length) > limit:
            raise _too_large(limit)


async def _next_piece(receive: Receive, deadline: float) -> Message:
    try:
        message = await asyncio.wait_for(receive(), min(PATIENCE, deadline - time.monotonic()))
    except TimeoutError:
        reason = f"the upload has stalled, or taken over {DEADLINE} seconds"
        raise HTTPException(408, reason) from None
    if message["type"] == "http.disconnect":
        raise HTTPException(400, "the upload was broken off")
    return message


def _too_large(limit: int) -> HTTPException:
    return HTTPException(413, f"the file is over the limit of {limit / 1e6:g} MB")
