"""The record and the lock of an output: which of its files a run wrote, and from what."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, takewhile
from pathlib import Path

from facelight.batch.database import Database
from facelight.batch.origin import Origin, digest
from facelight.batch.readers import NOBODY

_HOME = ".facelight"

# Users keep these tables. Names are digests, but `shared` and `ending` spell a file's name from
# that of its input's `main` result: so many of its first letters, and then these. Setting the
# version is a write, which fails if the run before has just deleted the file.
_TABLES = """
PRAGMA synchronous = OFF;
PRAGMA user_version = 1;
CREATE TABLE IF NOT EXISTS files (
    name PRIMARY KEY, stamp, kind, source, recipe, main, shared, ending
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS by_main ON files (main);
"""


@dataclass(frozen=True)
class Entry:
    kind: str
    origin: Origin


class Manifest:
    """Of a folder, or of the one file in it that has `name`. While it is open, no other run's is.

    It lives in a hidden folder, beside the drafts of the results that are not yet in place.
    """

    def __init__(self, folder: Path, name: str | None = None) -> None:
        self.is_of_folder = name is None
        self._home = folder / (_HOME if name is None else f"{_HOME}-{digest(name).hex()}")
        self._made = list(takewhile(lambda above: not above.exists(), (folder, *folder.parents)))
        self._file, self._numbers = self._home / "manifest", count()
        root = Path(os.path.realpath(folder))
        self._below = lru_cache(maxsize=64)(lambda parent: _relative(parent, root))
        self._home.mkdir(parents=True, exist_ok=True)
        self._table = Database(self._file, _TABLES)
        self._remove_drafts()  # of a run that was killed
        self._drafts = self._home.absolute() / f"drafts-{os.urandom(4).hex()}"
        self._drafts.mkdir()
        NOBODY.restrict(self._drafts)

    def draft(self, path: Path) -> Path:
        """Where to write `path` for now: under its name, in a folder that is yet to be made."""
        return self._drafts / str(next(self._numbers)) / path.name

    def entry(self, path: Path) -> Entry | None:
        """None unless a run wrote the file, and it has not been changed since."""
        query = "SELECT stamp, kind, source, recipe FROM files WHERE name = ?"
        for stamp, kind, source, recipe in self._table.execute(query, self._key(path)):
            if stamp == _stamp(path):
                return Entry(kind, Origin(source, recipe))
        return None

    def family(self, main: Path) -> list[Path]:
        """The files that were recorded with `main`, and that one."""
        rows = self._table.execute(
            "SELECT shared, ending FROM files WHERE main = ?", self._key(main)
        )
        return [main.with_name(main.name[:shared] + os.fsdecode(ending)) for shared, ending in rows]

    def add(self, path: Path, draft: Path, entry: Entry, main: Path) -> None:
        """Record `path` as it will be once `draft` has been moved there."""
        shared = len(os.path.commonprefix([main.name, path.name]))  # noqa: RUF071 (of letters)
        self._table.execute(
            "INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(self._key(path), _stamp(draft), entry.kind, entry.origin.source, entry.origin.recipe),
            *(self._key(main), shared, os.fsencode(path.name[shared:])),
        )

    def forget(self, path: Path) -> None:
        self._table.execute("DELETE FROM files WHERE name = ?", self._key(path))

    def close(self) -> None:
        """If nothing is recorded, nothing stays behind."""
        try:
            self._remove_drafts()
            if is_empty := not self._table.execute("SELECT 1 FROM files LIMIT 1"):
                shutil.rmtree(self._home, ignore_errors=True)  # before another run can lock it
        finally:
            self._table.close()
        if is_empty:
            with suppress(OSError):
                if os.name == "nt":  # where an open file cannot be deleted
                    self._file.unlink()
                    self._home.rmdir()
                for folder in self._made:
                    folder.rmdir()

    def _remove_drafts(self) -> None:
        for drafts in self._home.glob("drafts-*"):
            shutil.rmtree(drafts, ignore_errors=True)

    def _key(self, path: Path) -> bytes:
        return digest(self._below(path.parent), path.name)


def _relative(folder: Path, root: Path) -> str:
    """The same by whichever links it is reached, and after `root` has been moved."""
    real = Path(os.path.realpath(folder))
    return (real.relative_to(root) if real.is_relative_to(root) else real).as_posix()


def _stamp(path: Path) -> bytes | None:
    try:
        status = path.lstat()
    except OSError:
        return None
    return digest(status.st_size, status.st_mtime_ns)
