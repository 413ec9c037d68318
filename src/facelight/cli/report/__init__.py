"""`check --report`: one page that needs no other file. Its script shows some cards at a time."""

import base64
import hashlib
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template

from facelight.batch.journal import Record
from facelight.cli import text

_ORDER = ("retake", "fix", "error", "borderline", "passed")


@contextmanager
def page(path: Path, profile: str) -> Iterator[Callable[[Record], None]]:
    """Takes records. Their cards wait in a file until they can be sorted."""
    index: list[tuple[int, float, int]] = []
    with tempfile.TemporaryFile(dir=path.parent) as waiting:

        def add(record: Record) -> None:
            for card in _cards(record):
                index.append(
                    (_ORDER.index(card["group"]), -card.get("severity", 0), waiting.tell())
                )
                # No name can then end the element that holds the data.
                waiting.write(json.dumps(card).replace("<", "\\u003c").encode() + b"\n")

        yield add
        head, tail = _html(profile).split("$cards")
        with path.open("wb") as file:
            file.write(head.encode())
            for *_, place in sorted(index):
                waiting.seek(place)
                file.write(waiting.readline())
            file.write(tail.encode())


def _cards(record: Record) -> Iterator[Record]:
    if "error" in record:
        yield {"name": text.title(record), "group": "error", "notes": [record["error"]]}
    notes = text.clip_lines(record["clip"]) if "clip" in record else []
    for number, card in enumerate(cards := record.get("cards", ()), start=1):
        name = text.title(record) + (f", face {number}" if len(cards) > 1 else "")
        yield card | {"name": name, "group": card["remedy"] or card["outcome"], "notes": notes}


def _html(profile: str) -> str:
    html, style, script = (
        Path(__file__).with_name(f"page.{kind}").read_text("utf-8")
        for kind in ("html", "css", "js")
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return Template(html).safe_substitute(
        profile=profile, style=style, script=script, digest=digest
    )
