"""The speed of the lookup and the filters: `python -m benchmarks.filter_speed`."""

from functools import partial

import cv2
import numpy as np

from benchmarks import plain_filters, report, timing, yale
from benchmarks.timing import compare, milliseconds
from facelight.filters import FILTERS
from facelight.papers.glare_cascade.lookup import normalise_window

_PUBLISHED = {"homomorphic": 3.4, "multi-scale-retinex": 3.5, "anisotropic": 10.0, "isotropic": 0.8}


def main() -> None:
    face, table = yale.subjects()[1][9][1], np.arange(256, dtype=np.uint8)
    report.header("On a whole 168 × 192 face", "Published", "Ours")
    lookup = milliseconds(partial(normalise_window, face), 999)
    report.row("The lookup", "0.1 ms", f"{lookup:.3f} ms")
    for name, published in _PUBLISHED.items():
        ours = milliseconds(partial(FILTERS[name], face), 25)
        report.row(f"`{name}`", f"{published} ms", f"{ours:.2f} ms")

    timing.header()
    for window in (face, cv2.resize(face, (1000, 1000))):
        ours = milliseconds(partial(normalise_window, window), 999)
        bare = milliseconds(partial(cv2.LUT, window, table), 999)
        compare("The lookup, {1} × {0}".format(*window.shape), ours, "`cv2.LUT`", bare)
    for name, function in FILTERS.items():
        plain = partial(getattr(plain_filters, function.__name__), face * (255 / face.max()))
        ours = milliseconds(partial(function, face), 15)
        compare(f"`{name}`", ours, "Its plain SciPy form", milliseconds(plain, 7))


if __name__ == "__main__":
    main()
