"""Keeps results off the inputs and off each other."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path

from facelight.files import PARTIAL, partial_stem


class Outputs:
    """What a run may write. It is kept on disk, so that memory does not grow with the run."""

    def __init__(self, inputs: Iterable[Path | None], *, overwrite: bool) -> None:
        self._unlisted, self._overwrite = filter(None, inputs), overwrite
        self._resolve = lru_cache(maxsize=64)(Path.resolve)
        self._tables = sqlite3.connect("", check_same_thread=False)
        self._tables.executescript(
            """CREATE TABLE inputs (identity PRIMARY KEY) WITHOUT ROWID;
            CREATE TABLE claims (folder, stem, is_ours, PRIMARY KEY (folder, stem))
            WITHOUT ROWID;"""
        )

    def claim(self, path: Path, *, may_exist: bool = False, is_ours: bool = True) -> bool:
        """Whether `path` exists. Raises FileExistsError unless a result may be written there."""
        row = os.fsencode(self._resolve(path.parent)), partial_stem(path.name), is_ours
        if not self._tables.execute("INSERT OR IGNORE INTO claims VALUES (?, ?, ?)", row).rowcount:
            raise FileExistsError("another result has the same name")
        if not os.path.lexists(path):
            return False
        if self._is_input(path):
            raise FileExistsError("it would replace an input")
        if not (self._overwrite or may_exist):
            raise FileExistsError("the file exists (--overwrite replaces it)")
        return True

    def reserve(self, path: Path, *, may_exist: bool = False) -> None:
        """`claim` a file that the caller will finish, and make sure now that it can be written."""
        try:
            if path.is_dir():
                raise IsADirectoryError("it is a folder")
            self.claim(path, may_exist=may_exist, is_ours=False)
            for unfinished in path.parent.glob(f"{partial_stem(path.name)}-*{PARTIAL}"):
                unfinished.unlink()
            path.parent.mkdir(parents=True, exist_ok=True)
            if not os.access(path.parent, os.W_OK):
                raise PermissionError("its folder is read-only")
        except OSError as error:
            raise OSError(f"{path} cannot be written: {error.strerror or error}") from error

    def close(self) -> None:
        """Remove the unfinished files that killed processes have left for the claimed names."""
        for (folder,) in self._tables.execute("SELECT DISTINCT folder FROM claims"):
            with suppress(OSError), os.scandir(os.fsdecode(folder)) as entries:
                for entry in entries:
                    if entry.name.endswith(PARTIAL) and self._is_claimed(folder, entry.name):
                        Path(entry).unlink(missing_ok=True)
        self._tables.close()

    def _is_claimed(self, folder: bytes, partial: str) -> bool:
        query = "SELECT 1 FROM claims WHERE folder = ? AND stem = ? AND is_ours"
        stem = partial.encode("ascii", "replace").decode().split("-")[0]
        return bool(self._tables.execute(query, (folder, stem)).fetchone())

    def _is_input(self, path: Path) -> bool:
        """The inputs are listed only once some file is in the way."""
        identities = chain.from_iterable(map(_identity, self._unlisted))
        self._tables.executemany("INSERT OR IGNORE INTO inputs VALUES (?)", zip(identities))
        query = "SELECT 1 FROM inputs WHERE identity = ?"
        return any(self._tables.execute(query, (own,)).fetchone() for own in _identity(path))


def _identity(path: Path) -> list[str]:
    """The same for every name of one file, whatever the links or letter case."""
    try:
        status = path.stat()
    except OSError:
        return []
    return [f"{status.st_dev} {status.st_ino}"]
