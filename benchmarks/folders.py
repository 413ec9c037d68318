"""Large folders: `python -m benchmarks.folders`. Needs Linux."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks import report, timing
from benchmarks.timing import compare
from recipes import data

_DECODE = """import glob, multiprocessing, sys, PIL.Image
def decode(path): PIL.Image.open(path).load()
multiprocessing.get_context("fork").Pool().map(decode, glob.glob(sys.argv[1] + "/*"))"""
_COMMANDS = (["lights", "--json"], ["check", "--json"], ["even", "--overwrite", "-o", "out"])


def _filled(folder: Path, photos: Iterable[Path], count: int) -> Path:
    folder.mkdir()
    for number, photo in enumerate(islice(cycle(photos), count)):
        (folder / f"{number}.jpg").symlink_to(photo.absolute())
    return folder


def _measured(folder: Path, *command: object) -> tuple[float, float]:
    """Seconds, and the peak megabytes of it and its workers. Shared pages count once."""
    start, peak = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen([sys.executable, *command, folder], cwd=folder.parent, **quiet)
    while True:
        try:
            assert process.wait(0.5) in (0, 1, 3)
            return time.perf_counter() - start, peak / 1e6
        except psutil.TimeoutExpired:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(one.memory_full_info().pss for one in family))


def main(scratch: Path) -> None:
    small = data.files("fairface", set_aside=True)
    report.header("`lights`, photos of 224 × 224", "Jobs", "Time", "Peak memory")
    folders = {count: _filled(scratch / str(count), small, count) for count in (2000, 20000)}
    for count, jobs in ((2000, 2), (20000, 1), (20000, 2)):
        seconds, peak = _measured(folders[count], "-m", "facelight", "lights", f"--jobs={jobs}")
        report.row(f"{count:,}", jobs, f"{seconds:.1f} s", f"{peak:.0f} MB")

    enlarged = [timing.enlarged(path, 12, str(scratch)) for path in timing.portraits()]
    large = _filled(scratch / "large", enlarged, 280)
    usual = _filled(scratch / "usual", data.files("congress", set_aside=True), 1500)
    report.header("Core-hours for a million", *(f"`{command[0]}`" for command in _COMMANDS))
    times = {}
    for name, folder, count in (("450 × 550", usual, 1500), ("12 megapixels", large, 280)):
        times = {c[0]: _measured(folder, "-m", "facelight", *c)[0] / count for c in _COMMANDS}
        report.row(name, *(f"{os.cpu_count() * each * 1e6 / 3600:.1f}" for each in times.values()))
    timing.header()
    theirs = 1000 * _measured(large, "-c", _DECODE)[0] / 280
    job = "`lights`, each of 280 12-megapixel JPEGs"
    compare(job, 1000 * times["lights"], "Pillow decodes it, on all cores too", theirs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
