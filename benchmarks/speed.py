"""Time and memory, each beside a baseline: `python -m benchmarks.speed`. Needs Linux."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from PIL import Image

from benchmarks import report, timing
from benchmarks.timing import compare, milliseconds
from facelight import estimate_lights
from recipes import data

_IMPORTS = "import cv2, numpy, onnxruntime, PIL.Image, pillow_heif"


def _arrays(name: str, paths: list[Path], size: tuple[int, int]) -> None:
    timing.against_detection(f"`estimate_lights`, {name}", estimate_lights, paths, size)


def main() -> None:
    portraits = timing.portraits()
    timing.header()
    _arrays("portraits", portraits, (640, 480))
    _arrays("groups", sorted((data.DATA / "nasa" / "groups").iterdir()), (960, 720))
    _arrays("thumbnails", data.files("congress", set_aside=True)[:10], (160, 160))
    with tempfile.TemporaryDirectory() as folder:
        files = {size: timing.enlarged(portraits[0], size, folder) for size in (0.3, 2, 12, 48)}
        compare(
            "`estimate_lights`, 12-megapixel JPEG",
            milliseconds(partial(estimate_lights, files[12]), 7),
            "Pillow decodes it",
            milliseconds(lambda: Image.open(files[12]).load(), 7),
        )
        for megapixels in (0.3, 2, 12):
            compare(
                f"`facelight lights`, {megapixels}-megapixel JPEG",
                milliseconds(partial(timing.facelight, "lights", files[megapixels]), 15),
                "Python imports our image libraries",
                milliseconds(partial(timing.run, sys.executable, "-c", _IMPORTS), 15),
            )
        report.header("`facelight lights`", "Peak memory")
        for megapixels, file in files.items():
            report.row(f"{megapixels}-megapixel JPEG", timing.peak_memory("lights", file))


if __name__ == "__main__":
    main()
