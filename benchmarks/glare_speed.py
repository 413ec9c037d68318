"""The speed of glare removal: `python -m benchmarks.glare_speed`. Needs Linux."""

import tempfile
from functools import partial

import cv2
import numpy as np

from benchmarks import report, timing, yale
from benchmarks.timing import compare, milliseconds
from facelight import filters, remove_glare
from facelight.glare.lookup import normalise_window

_PUBLISHED = {"homomorphic": 3.4, "multi-scale-retinex": 3.5, "anisotropic": 10.0, "isotropic": 0.8}


def main() -> None:
    face, table = yale.subjects()[0][0][1], np.arange(256, dtype=np.uint8)
    report.header("On a whole 168 × 192 face", "Published", "Ours")
    report.row(
        "The lookup", "0.1 ms", f"{milliseconds(partial(normalise_window, face), 999):.3f} ms"
    )
    for name, published in _PUBLISHED.items():
        ours = milliseconds(partial(filters.FILTERS[name], face), 25)
        report.row(f"`{name}`", f"{published} ms", f"{ours:.2f} ms")

    timing.header()
    for window in (face, cv2.resize(face, (1000, 1000))):
        ours = milliseconds(partial(normalise_window, window), 999)
        bare = milliseconds(partial(cv2.LUT, window, table), 999)
        compare("The lookup, {1} × {0}".format(*window.shape), ours, "`cv2.LUT`", bare)
    timing.against_detection("`remove_glare`", remove_glare)
    timing.against_detection("The same, `cascade`", partial(remove_glare, method="cascade"))
    with tempfile.TemporaryDirectory() as folder:
        timing.against_transcoding(folder, "deglare")


if __name__ == "__main__":
    main()
