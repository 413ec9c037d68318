"""The time of `fix` beside that of `even`: `python -m benchmarks.fix_speed`."""

import contextlib
import io
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from benchmarks import fix, report, timing
from benchmarks.shadows import sitting
from facelight import Stream, cli, even_light, fix_lighting
from recipes import data


def _command(*arguments: object) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        cli.main([*map(str, arguments), "--overwrite"])


def main(folder: Path) -> None:
    good = sitting(ImageOps.fit(Image.open(data.files("congress", set_aside=True)[0]), (480, 640)))
    report.header("Photo", "Array of 480 × 640", "A `Stream`'s frame", "12-megapixel JPEG")
    for name in ("None", "Four stops under", "Tungsten", "Backlit", "Half shadow"):
        pixels = fix.FAULTS[name](*good, 0)
        Image.fromarray(pixels).resize((3000, 4000)).save(large := folder / "a.jpg", quality=92)
        out = "-o", folder / "b.jpg"
        jobs = (
            [partial(edit, pixels) for edit in (fix_lighting, even_light)],
            [partial(Stream(edit), pixels) for edit in ("fix", "even")],
            [partial(_command, edit, large, *out) for edit in ("fix", "even")],
        )
        times = ([timing.milliseconds(job, 7) for job in pair] for pair in jobs)
        report.row(name, *(f"{ours:.0f} ms, {np.divide(ours, even):.2f}" for ours, even in times))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
