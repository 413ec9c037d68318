"""Which images a folder holds, of whom, under which light."""

import csv
import io
import json
import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import normalize

from facelight.errors import DatasetError

_COLUMNS = ("file", "subject", "azimuth", "elevation")
_LARGEST_TABLE = 50_000_000  # bytes: about a million rows
_NUMBER = re.compile(r"([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?) ?(?:°|\udcb0|deg|degrees)?")
_YALE_NAME = re.compile(r"(yaleB\d+)_P00A([+-]\d+)E([+-]\d+)\.(pgm|png|jpe?g|tiff?|bmp)", re.I)


@dataclass(frozen=True)
class Label:
    path: Path
    subject: str
    azimuth: float
    elevation: float
    table: Path | None = field(default=None, compare=False)
    line: int = field(default=0, compare=False)

    @property
    def origin(self) -> str:
        return f"{self.table}, line {self.line}"

    @property
    def depth(self) -> float:
        """The z of its light's direction: 1 at the camera."""
        return math.cos(math.radians(self.azimuth)) * math.cos(math.radians(self.elevation))


def read_labels(folder: Path) -> list[Label]:
    """The rows of every lights.csv below `folder`, or else the images named as in Yale B."""
    if not folder.is_dir():
        raise DatasetError(f"{folder}: not a folder")
    paths = sorted(_files_below(folder), key=str)
    tables = [path for path in paths if path.name.lower() == "lights.csv"]
    labels = [label for table in tables for label in _read_table(table)] or [
        Label(path, name[1].lower(), -int(name[2]), int(name[3]))
        for path in paths
        if (name := _YALE_NAME.fullmatch(path.name))
    ]
    if not labels:
        raise DatasetError(f"{folder}: no rows in a lights.csv, and no images named as in Yale B")
    firsts: dict[Path, Label] = {}
    for label in labels:
        if (first := firsts.setdefault(label.path, label)) != label:
            raise DatasetError(f"{label.origin}: {label.path.name} differs from {first.origin}")
    return list(firsts.values())


def _files_below(folder: Path) -> Iterator[Path]:
    """Linked folders are followed, each once."""
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders.sort()
        yield from (Path(parent, name) for name in names)


def _read_table(table: Path) -> Iterator[Label]:
    try:
        if table.stat().st_size > _LARGEST_TABLE:
            raise DatasetError(f"{table}: over the limit of {_LARGEST_TABLE // 10**6} MB")
        data = table.read_bytes()
        # UTF-8 or UTF-16. Bytes of other encodings stay as they are, so names stay distinct.
        text = data.decode(json.detect_encoding(data), "surrogateescape")
    except (OSError, UnicodeError) as error:
        raise DatasetError(f"{table}: {getattr(error, 'strerror', error)}") from None
    header, rows = _find_header(table, text)
    for line, cells in rows:
        is_comment = cells[0].startswith("#") and not any(cells[1:])
        if is_comment or list(map(_column_name, cells)) == header:
            continue
        origin = f"{table}, line {line}"
        if any(cells[len(header) :]):
            raise DatasetError(f"{origin}: more cells than columns (quote any cell with a comma)")
        row = dict(zip(header, cells, strict=False))
        if empty := [column for column in _COLUMNS if not row.get(column)]:
            raise DatasetError(f"{origin}: no {' and no '.join(empty)}")
        yield Label(
            table.parent / row["file"].replace("\\", "/"),
            normalize("NFKC", row["subject"]).casefold(),
            _angle(row, "azimuth", 360, origin),
            _angle(row, "elevation", 90, origin),
            table,
            line,
        )


def _find_header(table: Path, text: str) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    """The column names and the rows below them, by the separator that gives all our columns."""
    nearest: set[str] = set()
    for separator in ",;\t|":
        rows = _rows(table, text, separator)
        for line, cells in rows:
            names = list(map(_column_name, cells))
            nearest = max(nearest, set(names) & set(_COLUMNS), key=len)
            if len(nearest) < len(_COLUMNS):
                continue
            if twice := [column for column in _COLUMNS if names.count(column) > 1]:
                raise DatasetError(f"{table}, line {line}: two columns are called {twice[0]}")
            return names, rows
    lacking = ", ".join(column for column in _COLUMNS if column not in nearest)
    raise DatasetError(f"{table}: the header lacks these columns: {lacking}")


def _rows(table: Path, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise DatasetError(f"{table}, line {reader.line_num}: {error}") from None


def _column_name(cell: str) -> str:
    name = re.sub(r"[\W_]+", "", cell.lower())
    return re.sub(r"(name|id|deg|degrees)$", "", name)


def _angle(row: dict[str, str], column: str, limit: int, origin: str) -> float:
    text = normalize("NFKC", row[column]).lower().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    if not (number := _NUMBER.fullmatch(text)) or abs(float(number[1])) > limit:
        raise DatasetError(
            f"{origin}: the {column} is {row[column]!r}, not degrees from -{limit} to {limit}"
        )
    return float(number[1])
