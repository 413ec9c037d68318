"""Steadiness and speed on video: `python -m benchmarks.video`."""

import tempfile
from functools import partial
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks import report, timing
from benchmarks.timing import compare, milliseconds
from facelight import Light, batch, cli, estimate_lights, find_faces
from facelight.lighting import angle_between
from recipes import data

_CLIPS = sorted((data.DATA / "video").iterdir())
_EDITS = {"even": batch.Relight(), "deglare": batch.Deglare(), "loop": batch.Relight(lights="loop")}


def _pictures(path: Path) -> list[np.ndarray]:
    with av.open(path) as file:
        return [frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)]


def _motion(keys: list[Light | None]) -> str:
    directions = np.array([key.direction for key in keys if key])
    return f"{angle_between(directions[1:], directions[:-1]).mean():.2f}°"


def _flicker(pictures: list[np.ndarray], records: list[dict]) -> str:
    """The mean change from frame to frame of the face's mean grey level."""
    steps = []
    for old, new, record in zip(pictures, pictures[1:], records, strict=False):
        for x, y, width, height in (face["box"] for face in record["faces"][:1]):
            box = np.s_[y : y + height, x : x + width]
            steps.append(abs(new[box].mean() - old[box].mean()))
    return f"{np.mean(steps):.2f}"


def steadiness(folder: str) -> None:
    flickers = ["Flicker, as filmed", *(f"`{name}`" for name in _EDITS)]
    report.header("Clip", "Face found", "Key light moves", "Untracked", *flickers)
    for clip in _CLIPS:
        records, pictures = list(batch.Run(batch.Lights(), clip)), _pictures(clip)
        faces = [record["faces"][0] for record in records if record["faces"]]
        tracked = [Light(**face["lights"][0]) for face in faces if face["lights"]]
        alone = [face.key for picture in pictures for face in estimate_lights(picture)[:1]]
        cells = [_flicker(pictures, records)]
        for name, task in _EDITS.items():
            list(batch.Run(task, clip, out := Path(folder, name + clip.name)))
            cells.append(_flicker(_pictures(out), records))
        found = f"{len(faces)} of {len(records)}"
        report.row(clip.name, found, _motion(tracked), _motion(alone), *cells)


def _write(path: Path, frames: object) -> None:
    """With the encoder's settings that editing uses."""
    with av.open(path, "w") as file:
        stream = file.add_stream("libx264", 25, {"crf": "17"}, width=1280, height=720)
        stream.codec_context.thread_type = "AUTO"
        for frame in frames:
            frame.pict_type = av.video.frame.PictureType.NONE
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))


def _transcode(source: Path, target: Path) -> None:
    with av.open(source) as file:
        _write(target, file.decode(video=0))


def speed(folder: str) -> None:
    """On the close-up clips at 720p, with sensor noise."""
    rng, source, out = np.random.default_rng(0), Path(folder, "720.mp4"), Path(folder, "out.mp4")
    pictures = (
        cv2.copyMakeBorder(cv2.resize(picture, (900, 720)), 0, 0, 190, 190, cv2.BORDER_REPLICATE)
        for clip in _CLIPS
        if clip.suffix == ".mpg"
        for picture in _pictures(clip)
    )
    noisy = [
        cv2.add(picture, rng.integers(5, size=picture.shape, dtype="u1")) for picture in pictures
    ]
    _write(source, (av.VideoFrame.from_ndarray(picture, "rgb24") for picture in noisy))
    theirs = milliseconds(partial(_transcode, source, out), 2) / len(noisy)
    timing.header()
    for command in ("even", "deglare"):
        run = partial(cli.main, [command, str(source), "-o", str(out), "--overwrite"])
        job = f"`{command}`, a 720p frame with a face {find_faces(noisy[0])[0].box[3]} px high"
        compare(job, milliseconds(run, 2) / len(noisy), "PyAV transcodes it", theirs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        steadiness(scratch)
        speed(scratch)
