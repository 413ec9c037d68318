"""The shipped class model: `python -m benchmarks.class_photos`."""

import numpy as np

from benchmarks import pathtraced, report
from benchmarks.yale import CROPS, YALE
from facelight import ClassModel, estimate_lights
from facelight.lighting import angle_between
from facelight.metrics import evaluate, score_lights
from facelight.papers.class_model.methods import METHODS
from recipes import data


def main() -> None:
    report.methods_header("Test")
    report.methods("Yale B", evaluate(YALE, model=ClassModel.from_any(None), trials=20, **CROPS))

    portraits = data.files("congress", set_aside=True)
    portraits += sorted((data.DATA / "nasa" / "portraits").iterdir())
    keys = [estimate_lights(path)[0].key for path in portraits]
    scenes = [pair for pair in pathtraced.scenes() if pair[1].lights]
    report.header(
        "Method", "Path-traced: error", "Missed", "Spurious", "Portraits: key light off by"
    )
    for method in list(METHODS)[:-1]:
        scores = score_lights(
            (
                [x for face in estimate_lights(path, method=method)[:1] for x in face.lights],
                true.lights,
            )
            for path, true in scenes
        )
        found = [estimate_lights(path, method=method)[0].key for path in portraits]
        apart = [angle_between(a.direction, b.direction) for a, b in zip(found, keys, strict=True)]
        error, _, missed, spurious, _ = report.score_cells(scores)
        report.row(f"`{method}`", error, missed, spurious, f"{np.median(apart):.0f}°")


if __name__ == "__main__":
    main()
