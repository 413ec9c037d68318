"""Every feature through every interface, beside baselines: `python -m benchmarks.speed`.

Needs Linux.
"""

import io
import sys
import tempfile
from functools import partial
from pathlib import Path

import httpx
from PIL import Image

import facelight
from benchmarks import report, timing
from benchmarks.timing import milliseconds
from recipes import data
from tests import browser

_FUNCTIONS = {
    "lights": facelight.estimate_lights,
    "check": facelight.check_lighting,
    "normalize": facelight.normalize,
    "deglare": facelight.remove_glare,
    "even": facelight.even_light,
    "relight": partial(facelight.relight, lights="loop"),
}
_EDITS = ("deglare", "even", "relight")
_IMPORTS = "import cv2, numpy, onnxruntime, PIL.Image, pillow_heif"


def _table(name: str, path: Path, client: httpx.Client, out: Path) -> None:
    reading = timing.peer("read", path)
    image = Image.open(path)
    writing = milliseconds(lambda: image.save(io.BytesIO(), "JPEG", quality=92), 7)
    starting = milliseconds(partial(timing.run, sys.executable, "-c", _IMPORTS), 7)
    for feature, function in _FUNCTIONS.items():
        preset = {"preset": "loop"} if feature == "relight" else {}
        command = [feature, path, *(f"--{key}={value}" for key, value in preset.items())]
        command += ["-o", out, "--overwrite"] * (feature not in ("lights", "check"))
        request = partial(client.post, f"api/{feature}", content=path.read_bytes(), params=preset)
        whole = reading + writing * (feature in _EDITS)
        jobs = (
            (partial(function, path), 7, reading),
            (lambda request=request: request().raise_for_status(), 7, whole),
            (partial(timing.facelight, *command), 3, starting + whole),
        )
        times = [(milliseconds(job, repeats), baseline) for job, repeats, baseline in jobs]
        cells = (f"{ours:.{int(ours < 100)}f} ms, {ours / theirs:.2f}" for ours, theirs in times)
        report.row(name, f"`{feature}`", *cells, timing.peak_memory(*command))


def main(folder: str) -> None:
    timing.header()
    for name in ("lights", "check", *_EDITS):
        timing.against_detection(f"`{name}` on an array", _FUNCTIONS[name])
    for command in (["deglare"], ["even"], ["relight", "--preset", "loop"]):
        timing.against_transcoding(folder, *command)

    (small := Image.open(data.files("congress", set_aside=True)[-1])).thumbnail((160, 160))
    small.save(thumbnail := Path(folder, "small.jpg"), quality=92)
    photos = {
        "Thumbnail": thumbnail,
        "12 megapixels": timing.enlarged(timing.portraits()[-1], 12, folder),
        "Group of seven": data.DATA / "nasa" / "groups" / "sts_106.jpg",
    }
    report.header("Photo", "Feature", "Function", "HTTP", "Command", "Its peak memory")
    with browser.server() as (url, _), httpx.Client(base_url=url, trust_env=False) as client:
        for name, path in photos.items():
            _table(name, path, client, Path(folder, "out.jpg"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
