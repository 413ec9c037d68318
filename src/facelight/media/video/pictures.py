"""A video's frames as upright pictures, to measure or to edit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

import av
import numpy as np

from facelight.media.canvas import Canvas
from facelight.media.photo import LINEAR, Encoding, Photo
from facelight.media.read import VIDEO_FORMATS, Picture
from facelight.media.video import reader
from facelight.media.video.pixels import Converter, upright
from facelight.media.video.plan import make_plan
from facelight.media.video.writer import writing


def pictures(path: Path, *, linear: bool = False) -> Iterator[Picture]:
    """Every frame, upright, with its time in seconds from the first."""
    with reader.opened(path) as container:
        converter, start = Converter(), None
        for number, frame in enumerate(reader.frames(container)):
            start = (frame.time or 0) if start is None else start
            photo = Photo.of(upright(converter.rgb(frame), frame), _encoding(frame, linear))
            yield Picture(photo, number, round((frame.time or 0) - start, 6))


def edit(
    source: Path,
    target: Path,
    suffix: str,
    change: Callable[[Canvas], None],
    dropped: list[str],
    *,
    linear: bool,
) -> Iterator[Picture]:
    """Write a video in the container that `suffix` names, yielding each frame once it is changed.

    What it cannot keep is added to `dropped` before the first frame. If the result would look or
    play differently, it raises ImageError.
    """
    plan, converter, start = make_plan(source, VIDEO_FORMATS[suffix]), Converter(), None
    dropped += plan.dropped
    with reader.opened(source) as old, writing(target.absolute(), old, plan) as writer:
        for number, frame in enumerate(reader.frames(old, writer.copy)):
            start = (frame.time or 0) if start is None else start
            before = converter.rgb(frame)
            canvas = Canvas(upright(before, frame).copy(), _encoding(frame, linear))
            change(canvas)
            yield Picture(canvas, number, round((frame.time or 0) - start, 6))
            result = plan.codec.converted(frame)
            if canvas.is_changed:
                after = np.empty_like(before)
                upright(after, frame)[:] = canvas.pixels
                converter.add_change(result, before, after)
            writer.write(result)


def _encoding(frame: av.VideoFrame, linear: bool) -> Encoding:
    return LINEAR if linear else Encoding.from_cicp(frame.color_primaries, frame.color_trc)
