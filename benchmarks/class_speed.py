"""Time and memory of class models: `python -m benchmarks.class_speed`. Needs Linux."""

import shutil
import sys
import tempfile
import warnings
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.optimize import nnls

from benchmarks import report, timing
from benchmarks.timing import compare, milliseconds
from benchmarks.yale import CROPS, YALE, subjects
from facelight import ClassModel
from facelight.papers.class_model.methods import METHODS

_READ = """import glob, sys, numpy, PIL.Image
for path in glob.glob(sys.argv[1]): numpy.asarray(PIL.Image.open(path))"""


def main() -> None:
    warnings.simplefilter("ignore")
    files = list(YALE.glob("*/*A[+-]*.pgm"))
    reading = milliseconds(lambda: [np.asarray(Image.open(path)) for path in files], 7)
    timing.header()
    for method in METHODS:
        fit = partial(ClassModel.fit, YALE, method=method, **CROPS)
        compare(f"`ClassModel.fit`, `{method}`", milliseconds(fit, 5), "Pillow reads it", reading)
    fit = partial(ClassModel.fit, YALE, linear=True, method="mean")
    compare("The same, `mean`, finding the faces", milliseconds(fit, 1), "Pillow reads it", reading)

    model = ClassModel.fit(sorted(YALE.iterdir())[1:], **CROPS)
    flashes = [image for _, image in subjects()[0]]
    images = [a / 2 + b / 2 for a, b in zip(flashes[:20], flashes[-20:], strict=True)]
    full = np.mean([[image for _, image in own] for own in subjects() if len(own) == 64], axis=0)
    small = np.float32([np.asarray(Image.fromarray(i).resize((80, 100))) for i in [*full, *images]])
    for size, means, targets in (("168 × 192", full, images), ("80 × 100", small[:64], small[64:])):
        matrix = np.ascontiguousarray(means.reshape(64, -1).T, float)
        theirs = np.mean([milliseconds(partial(nnls, matrix, i.ravel()), 1) for i in targets])
        for method in ("mean", "known-face"):
            own = model.with_front(flashes[0], **CROPS) if method == "known-face" else model
            estimate = partial(own.estimate, method=method, **CROPS)
            ours = np.mean([milliseconds(partial(estimate, i.astype("u1")), 9) for i in images])
            compare(f"`estimate`, `{method}`", ours, f"SciPy's `nnls` at {size}", theirs)

    with tempfile.TemporaryDirectory() as scratch:
        train = ["train", "-o", Path(scratch, "model"), "--overwrite", "--cropped", "--linear"]
        compare(
            "`facelight train`, all six",
            milliseconds(partial(timing.facelight, *train, YALE), 3),
            "A script reads it",
            milliseconds(partial(timing.run, sys.executable, "-c", _READ, f"{YALE}/*/*.pgm"), 3),
        )
        report.header("`facelight train`, subjects", "Peak memory")
        for copy in range(1, 11):
            for path in files:
                shutil.copy(path, Path(scratch, path.name.replace("yaleB", f"yaleB{copy}")))
            if copy in (1, 5, 10):
                report.row(28 * copy, timing.peak_memory(*train, scratch))


if __name__ == "__main__":
    main()
