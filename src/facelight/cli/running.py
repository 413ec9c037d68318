"""What every command that takes inputs does: run its task, and print as the records come."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from facelight.batch import Run, workers
from facelight.batch.journal import Record
from facelight.batch.task import Task
from facelight.cli import options as shared
from facelight.cli import report, text
from facelight.cli.options import Options, Parser
from facelight.cli.spreadsheet import Sheet, spreadsheet

_FILES = ("out", "plot", "mask", "export")
_OTHER_INPUTS = ("model", "front", "like", "match", "lights_file", "only")


def add_inputs(parser: Parser, kinds: str = "an image, a video or a folder") -> None:
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="INPUT", help=kinds)
    shared.add_reading(parser, "each image is one tight crop of a face")
    add("--thorough", action="store_true", help="seek tiny faces beside large ones too (slower)")
    many = parser.add_argument_group("files and large runs")
    many.add_argument("--overwrite", action="store_true", help="replace existing results")
    many.add_argument("--resume", action="store_true", help="go on with an interrupted run")
    many.add_argument("--jobs", type=shared.positive, metavar="N", help="processes (all cores)")
    many.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask scheduler's workers")


def add_out(
    parser: Parser, meaning: str = "the file to write or, for several inputs, the folder"
) -> None:
    parser.add_argument("-o", "--out", type=Path, required=True, help=meaning)


def add_reports(parser: Parser, plot: str) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print one line of JSON for each image or frame")
    add("--csv", type=Path, metavar="FILE", help="save one row for each face")
    add("--plot", type=Path, metavar="FILE", help=f"save {plot} (for several, name a folder)")


def add_strength(parser: Parser, meaning: str) -> None:
    meaning = f"{meaning}, from 0 to 1 (1)"
    parser.add_argument("--strength", type=float, default=1.0, metavar="S", help=meaning)


def add_face(parser: Parser) -> None:
    meaning = "only this face, from 1 for the largest (default: all)"
    parser.add_argument("--face", action=_OneFace, type=shared.positive, metavar="N", help=meaning)


class _OneFace(argparse.Action):
    def __call__(
        self, parser: Parser, options: Options, value: object, flag: str | None = None
    ) -> None:
        if options.face not in (None, value):
            parser.error("--face takes one face here: for several, use facelight edit")
        options.face = value


def add_only(parser: Parser) -> None:
    meaning = "change only what is white in this image, which has the inputs' shape"
    parser.add_argument("--only", type=Path, metavar="MASK", help=meaning)


def reading(options: Options) -> dict[str, Any]:
    return shared.reading(options) | {"thorough": options.thorough}


def run(
    parser: Parser,
    options: Options,
    task: Task,
    *,
    table: Callable[[Record], str] | None = None,
    sheet: Sheet | None = None,
) -> int:
    """Returns the exit status: 1 if an input failed, else 3 if a face did not pass, else 0."""
    given, all_passed, notes = vars(options), True, _Notes()
    with ExitStack() as stack:
        batch, add_rows, add_cards = _prepare(parser, options, task, stack), None, None
        if sheet and options.csv:
            draft = stack.enter_context(batch.outputs.reserve(options.csv, is_resumable=True))
            add_rows = stack.enter_context(spreadsheet(draft, sheet))
        if given.get("report"):
            draft = stack.enter_context(batch.outputs.reserve(options.report, is_resumable=True))
            add_cards = stack.enter_context(report.page(draft, options.profile))
        is_quiet = (add_rows or add_cards) and not batch.is_single
        out = stack.enter_context(_progress(batch))
        for record in stack.enter_context(closing(batch.records())):
            all_passed &= all(face.get("passed", True) for face in record.get("faces", ()))
            lines, is_result = [], "unsaved" not in record and "clip" not in record
            if add_cards:
                add_cards(record)
            if add_rows and is_result:
                add_rows(record)
            if given.get("json"):
                if is_result:
                    lines.append(json.dumps({k: v for k, v in record.items() if k != "cards"}))
            elif table and not is_quiet and record.keys().isdisjoint(("error", "unsaved")):
                lines += filter(None, [table(record)])
            out(lines, notes.about(record))
    if not batch.is_single:
        text.say(f"{batch.done:,} done, {batch.skipped:,} skipped, {batch.failed:,} failed")
    return 1 if batch.failed else 0 if all_passed else 3


class _Notes:
    """What stderr says of each record. What all frames of a video lose is said once."""

    def __init__(self) -> None:
        self._file, self._dropped = "", set[str]()

    def about(self, record: Record) -> list[str]:
        if record["file"] != self._file:
            self._file, self._dropped = record["file"], set()
        notes = []
        if dropped := [part for part in record.get("dropped", ()) if part not in self._dropped]:
            self._dropped.update(dropped)
            notes.append(f"not kept: {'; '.join(dropped)}")
        if problem := record.get("error") or record.get("unsaved"):
            notes.append(problem)
        return [f"{self._file}: {note}" for note in notes]


def _prepare(parser: Parser, options: Options, task: Task, stack: ExitStack) -> Run:
    given, executor, jobs = vars(options), None, options.jobs
    whole = given.get("csv") or given.get("report")  # a file about all inputs
    with shared.usage_errors(parser):
        if options.scheduler:
            executor, jobs = stack.enter_context(workers.cluster(options.scheduler, jobs, text.say))
        batch = Run(
            task,
            options.inputs,
            **{kind: given.get(kind) for kind in _FILES},
            overwrite=options.overwrite,
            resume=options.resume,
            executor=executor,
            jobs=jobs,
            journal=whole and whole.parent / f".{whole.name}.resume",
            protect=[given.get(name) for name in _OTHER_INPUTS],
        )
    stack.callback(batch.outputs.close)
    batch.lock()
    return batch


@contextmanager
def _progress(batch: Run) -> Iterator[Callable[[list[str], list[str]], None]]:
    """Prints results and notes. On a terminal, a bar stays below them."""

    def write(lines: list[str], notes: list[str]) -> None:
        for note in notes:
            text.say(note)
        for line in lines:
            print(line)

    if not sys.stderr.isatty():
        yield write
        return
    from tqdm import tqdm

    total = None if batch.is_single else sum(1 for _ in batch.inputs())
    unit = " frames" if batch.is_single else " files"
    with tqdm(total=total, unit=unit, leave=False, delay=0.5) as bar:

        def write_above(lines: list[str], notes: list[str]) -> None:
            if notes or (lines and sys.stdout.isatty()):
                bar.clear()
            write(lines, notes)
            bar.update(batch.done + batch.skipped + batch.failed - bar.n if total else 1)

        yield write_above
