"""The cost of `check --report`: `python -m benchmarks.report_page`."""

import contextlib
import io
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from benchmarks import report
from facelight import batch, cli
from facelight.cli.report import page
from recipes import data
from tests import browser

_COUNT = 5000


def commands(photos: list[Path], folder: Path) -> None:
    report.header("Options", "For each photo")
    for options in ([], ["--iso"], ["--report", str(folder / "a.html")]):
        start = time.perf_counter()
        with contextlib.redirect_stdout(io.StringIO()):
            cli.main(["check", *map(str, photos), "--jobs", "1", *options])
        each = 1000 * (time.perf_counter() - start) / len(photos)
        report.row(f"`{options[0]}`" if options else "None", f"{each:.0f} ms")


def large_page(records: list[dict], folder: Path) -> None:
    with page(path := folder / "large.html", "id") as add:
        for number, record in enumerate(islice(cycle(records), _COUNT)):
            add(record | {"file": f"{number}.jpg"})
    with browser.chromium(folder) as driver:
        start = time.perf_counter()
        driver.get(path.as_uri())
        opened = time.perf_counter()
        driver.find_element("id", "next").click()
        assert driver.find_element("id", "place").text == f"101 to 200 of {_COUNT}"
        turned = time.perf_counter()
    size = f"{path.stat().st_size / 1e6:.0f} MB"
    report.header("Photos", "Size", "Chromium opens it", "The next hundred")
    report.row(_COUNT, size, f"{opened - start:.1f} s", f"{turned - opened:.1f} s")


if __name__ == "__main__":
    congress = data.files("congress", set_aside=True)
    checked = list(batch.Run(batch.Check(cards=True), congress, jobs=1))
    with tempfile.TemporaryDirectory() as scratch:
        commands(congress, Path(scratch))
        large_page(checked, Path(scratch))
