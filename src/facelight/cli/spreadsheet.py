"""Records as CSV, one row for each face."""

import csv
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from facelight.batch.journal import Record
from facelight.check import iso
from facelight.check.limits import RULES
from facelight.cli.text import show
from facelight.lighting import as_colour, temperature
from facelight.lights.result import as_hex

_LIGHT_FIELDS = ("azimuth", "elevation", "strength", "softness", "uncertainty")
_COLOUR_FIELDS = ("share", "colour", "temperature")
_OF_AMBIENT = [f"ambient_{name}" for name in _COLOUR_FIELDS]
_BOX = ("x", "y", "width", "height")
_MOST_LIGHTS = 4
_FORMULA_SIGNS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Sheet:
    columns: Sequence[str]
    cells: Callable[[Record], Record]  # of a face


def _light_cells(face: Record) -> Record:
    cells = {"lights": len(face["lights"])} | {x: face[x] for x in ("ambient", "ambient_share")}
    cells |= {f"ambient_{name}": x for name, x in _colour_cells(face["ambient_colour"]).items()}
    for number, light in enumerate(face["lights"][:_MOST_LIGHTS], start=1):
        fields = light | _colour_cells(light["colour"])
        cells |= {f"{name}_{number}": value for name, value in fields.items()}
    return cells


def _colour_cells(rgb: list[float]) -> Record:
    return {"colour": as_hex(colour := as_colour(rgb)), "temperature": temperature(colour)}


def _check_cells(face: Record) -> Record:
    cells = {name: face[name] for name in ("passed", "outcome", "remedy")}
    cells |= face.get("iso", {})
    for kind in ("failed", "borderline"):
        cells[kind] = " ".join(x["measure"] for x in face["faults"] if x["outcome"] == kind)
    cells["advice"] = " ".join(face["advice"])
    return cells | {name: measure["value"] for name, measure in face["measures"].items()}


def _numbered(fields: Sequence[str]) -> list[str]:
    return [f"{name}_{n + 1}" for n in range(_MOST_LIGHTS) for name in fields]


LIGHTS = Sheet(
    ["lights", "ambient", *_numbered(_LIGHT_FIELDS), *_OF_AMBIENT, *_numbered(_COLOUR_FIELDS)],
    _light_cells,
)
CHECK = Sheet(
    ["passed", "failed", "borderline", "outcome", "remedy", *RULES, "advice"], _check_cells
)
CHECK_WITH_ISO = Sheet([*CHECK.columns, *iso.NAMES], _check_cells)


@contextmanager
def spreadsheet(path: Path, sheet: Sheet) -> Iterator[Callable[[Record], None]]:
    """Takes records. An input without a face, or that failed, gets a row too."""
    # Excel needs the byte order mark to see UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        columns = ["file", "frame", "time", "face", *_BOX, *sheet.columns, "score", "error"]
        (writer := csv.DictWriter(file, columns)).writeheader()

        def add_rows(record: Record) -> None:
            common = {key: _harmless(value) for key, value in record.items() if key in columns}
            faces = [
                {"face": number, "score": face["score"]}
                | dict(zip(_BOX, face["box"], strict=True))
                | sheet.cells(face)
                for number, face in enumerate(record.get("faces", ()), start=1)
            ]
            writer.writerows(common | face for face in faces or [{}])

        yield add_rows


def _harmless(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    if not isinstance(value, str):
        return value
    # Where lists are separated by semicolons, a cell may start after each of those too.
    pieces = show(value).split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_SIGNS) else p for p in pieces)
