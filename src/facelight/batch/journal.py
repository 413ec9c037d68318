"""Remembers the records of a run that writes no file for each input, so that it can go on."""

import json
import stat
from pathlib import Path
from typing import Any

from facelight.batch.database import Database
from facelight.batch.origin import Origin

Record = dict[str, Any]


class Journal:
    """An input's records hold while its origin does. Only their owner may read them."""

    def __init__(self, path: Path) -> None:
        path.touch(stat.S_IRUSR | stat.S_IWUSR)
        self._table = Database(
            path,
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS inputs (source PRIMARY KEY, recipe, records);""",
        )

    def get(self, origin: Origin) -> list[Record] | None:
        rows = self._table.execute(
            "SELECT records FROM inputs WHERE source = ? AND recipe = ?",
            origin.source,
            origin.recipe,
        )
        return json.loads(rows[0][0]) if rows else None

    def put(self, origin: Origin, records: list[Record]) -> None:
        row = origin.source, origin.recipe, json.dumps(records)
        self._table.execute("INSERT OR REPLACE INTO inputs VALUES (?, ?, ?)", *row)

    def close(self) -> None:
        self._table.close()
