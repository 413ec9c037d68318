"""Keeps results off the inputs and off each other."""

import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from facelight._utils.files import folded
from facelight.batch.database import Database


class Guard:
    """The names that a run has given out, and the files that it must leave alone."""

    def __init__(self, inputs: Iterable[Path | None]) -> None:
        self._unlisted = filter(None, inputs)
        self._resolve = lru_cache(maxsize=64)(os.path.realpath)
        self._tables = Database(
            None,
            """CREATE TABLE inputs (identity PRIMARY KEY) WITHOUT ROWID;
            CREATE TABLE claims (path PRIMARY KEY) WITHOUT ROWID; BEGIN;""",
        )

    def claim(self, path: Path) -> None:
        """Raises FileExistsError the second time."""
        name = os.fsencode(f"{self._resolve(path.parent)}/{folded(path.name)}")
        if self._tables.execute("SELECT 1 FROM claims WHERE path = ?", name):
            raise FileExistsError("another result has the same name")
        self._tables.execute("INSERT INTO claims VALUES (?)", name)

    def is_input(self, path: Path) -> bool:
        """The inputs are listed only once some file is in the way."""
        for identity in filter(None, map(_identity, self._unlisted)):
            self._tables.execute("INSERT OR IGNORE INTO inputs VALUES (?)", identity)
        return bool(
            self._tables.execute("SELECT 1 FROM inputs WHERE identity = ?", _identity(path))
        )

    def close(self) -> None:
        self._tables.close()


def _identity(path: Path) -> str | None:
    """The same for every name of one file, whatever the links or letter case."""
    try:
        status = path.stat()
    except OSError:
        return None
    return f"{status.st_dev} {status.st_ino}"
