"""Remembers the records of a run that writes no file for each input, so that it can go on."""

import json
import os
import sqlite3
from pathlib import Path
from typing import Any

Record = dict[str, Any]


class Journal:
    """Records are kept by file, and hold while its size and date and the `settings` do."""

    def __init__(self, path: Path, settings: str) -> None:
        self._settings = settings
        self._table = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._table.executescript(
            """PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS done (file PRIMARY KEY, state, records);"""
        )

    def get(self, file: Path) -> list[Record] | None:
        query = "SELECT records FROM done WHERE file = ? AND state = ?"
        row = self._table.execute(query, self._key(file)).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, file: Path, records: list[Record]) -> None:
        row = *self._key(file), json.dumps(records)
        self._table.execute("INSERT OR REPLACE INTO done VALUES (?, ?, ?)", row)

    def close(self) -> None:
        self._table.close()

    def _key(self, file: Path) -> tuple[bytes, str]:
        status = file.stat() if file.exists() else None
        state = status and (status.st_size, status.st_mtime_ns)
        return os.fsencode(file.absolute()), f"{state} {self._settings}"
