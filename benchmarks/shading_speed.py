"""The speed of evening, relighting and the filters: `python -m benchmarks.shading_speed`."""

import tempfile
from functools import partial

from benchmarks import plain_filters, timing, yale
from benchmarks.timing import compare, milliseconds
from facelight import even_light, normalize, relight
from facelight.filters import FILTERS


def main() -> None:
    timing.header()
    timing.against_detection("`even_light`", even_light)
    timing.against_detection("`relight`", partial(relight, lights="rembrandt"))
    timing.against_detection("`normalize`", normalize)
    with tempfile.TemporaryDirectory() as folder:
        timing.against_transcoding(folder, "even")
        timing.against_transcoding(folder, "relight", "--preset", "rembrandt")
    face = yale.subjects()[1][9][1]
    for name, function in FILTERS.items():
        plain = partial(getattr(plain_filters, function.__name__), face * (255 / face.max()))
        ours = milliseconds(partial(function, face), 15)
        compare(f"`{name}`, 168 × 192", ours, "Its plain SciPy form", milliseconds(plain, 7))


if __name__ == "__main__":
    main()
