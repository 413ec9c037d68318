"""Tables on disk, so that memory does not grow with a run."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_PATIENCE = 0.5  # seconds: of two runs that start together, one is sure to get the lock


class Database:
    """An SQLite file that is locked while it is open, or without a path, a temporary one.

    The lock is the system's, so it ends with the process and no forked worker holds it. All errors
    are OSErrors, and BlockingIOError means that the file is open elsewhere.
    """

    def __init__(self, path: Path | None, setup: str) -> None:
        self._path = path
        with self._explained():
            self._connection = sqlite3.connect(
                path or "", timeout=_PATIENCE, isolation_level=None, check_same_thread=False
            )
            try:
                self._connection.executescript(
                    f"BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT; {setup}"
                )
            except BaseException:
                self.close()
                raise

    def execute(self, statement: str, *values: object) -> list[Any]:
        """The rows that it gives."""
        with self._explained():
            return self._connection.execute(statement, values).fetchall()

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY_DBMOVED):
                raise BlockingIOError("another run is writing to it") from None
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise OSError(f"its record is damaged: delete {self._path}") from None
            raise OSError(f"{self._path or 'a temporary file'}: {error}") from error
