"""The photos that are open: in memory alone, up to a limit, and for a while."""

import asyncio
import secrets
from dataclasses import dataclass

from cachetools import TTLCache
from starlette.exceptions import HTTPException

from facelight.api.editor import Editor
from facelight.lights.result import LitFace

MOST_OPEN = 2 * 10**9  # bytes
LIFETIME = 3600  # seconds since a photo was last used
_SWEEP = 60  # seconds


@dataclass(frozen=True)
class Photo:
    file: bytes
    editor: Editor
    faces: list[LitFace]


class Store:
    """The photo that was used longest ago makes room. Only the event loop may call it."""

    def __init__(self) -> None:
        self._photos: TTLCache[str, tuple[Photo, int]] = TTLCache(
            MOST_OPEN, LIFETIME, getsizeof=lambda entry: entry[1]
        )
        self._is_sweeping = False

    def add(self, photo: Photo, size: int) -> str:
        """Returns its key, which cannot be guessed."""
        self._photos[key := secrets.token_urlsafe()] = photo, size
        if not self._is_sweeping:
            self._sweep()
        return key

    def get(self, key: str) -> Photo:
        if not (entry := self._photos.get(key)):
            raise HTTPException(404, "that photo is not open, or no longer")
        self._photos[key] = entry  # which starts its time anew
        return entry[0]

    def remove(self, key: str) -> None:
        self._photos.pop(key, None)

    def _sweep(self) -> None:
        """The cache itself frees what has expired only when it is next written to."""
        self._photos.expire()
        self._is_sweeping = bool(self._photos)
        if self._is_sweeping:
            asyncio.get_running_loop().call_later(_SWEEP, self._sweep)


def size_of(file: bytes, editor: Editor) -> int:
    """The bytes that a photo can come to take. One that would not fit is refused."""
    if (size := len(file) + editor.most_bytes) > MOST_OPEN:
        reason = (
            f"it would take over {MOST_OPEN / 1e9:g} GB to keep open: edit it with the commands"
        )
        raise HTTPException(413, reason)
    return size
