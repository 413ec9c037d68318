"""Networks trained on a user's class: `python -m benchmarks.class_network`. Takes an hour."""

import sys
import time
from functools import partial

from benchmarks import report
from benchmarks.yale import CROPS, YALE
from facelight import Settings
from facelight.metrics import evaluate
from recipes import data

_run = partial(evaluate, method=["network", "mean"], split=0.25, trials=300, **CROPS)
_BRIEFLY = Settings(steps=300)
TESTS = {
    "Unseen subjects": partial(_run, YALE),
    "Unseen subjects, `--rig-only`": partial(
        _run, YALE, method="network", settings=Settings(rig_only=True)
    ),
    "Unseen subjects and lights": partial(
        _run, YALE, hold_out="both", method=["network", "shipped", "mean"]
    ),
    "Bear, unseen lights": partial(_run, data.DATA / "objects" / "bear", settings=_BRIEFLY),
    "Cat, unseen lights": partial(_run, data.DATA / "objects" / "cat", settings=_BRIEFLY),
}


def main(names: list[str]) -> None:
    report.methods_header("Test")
    for name in names or TESTS:
        start = time.monotonic()
        scores = TESTS[name]()
        report.methods(f"{name}, {(time.monotonic() - start) / 60:.1f} minutes", scores)


if __name__ == "__main__":
    main(sys.argv[1:])
