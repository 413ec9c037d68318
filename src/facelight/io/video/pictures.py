"""A video's frames as upright pictures, to measure or to edit."""

from collections.abc import Callable, Iterator
from pathlib import Path

import av
import numpy as np

from facelight.io.analysis import LINEAR, AnalysisImage, Encoding
from facelight.io.editable import EditableImage
from facelight.io.read import VIDEO_FORMATS, Frame
from facelight.io.video import reader
from facelight.io.video.pixels import Converter, upright
from facelight.io.video.plan import make_plan
from facelight.io.video.writer import writing


def pictures(path: Path, *, linear: bool = False) -> Iterator[Frame]:
    """Every frame, upright, with its time in seconds from the first."""
    with reader.opened(path) as container:
        converter, start = Converter(), None
        for number, frame in enumerate(reader.frames(container)):
            start = (frame.time or 0) if start is None else start
            photo = AnalysisImage.from_pixels(
                upright(converter.rgb(frame), frame), _encoding(frame, linear)
            )
            yield Frame(photo, number, round((frame.time or 0) - start, 6))


def edit(
    source: Path,
    target: Path,
    suffix: str,
    change: Callable[[EditableImage], None],
    dropped: list[str],
    *,
    linear: bool,
) -> Iterator[Frame]:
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
            editable = EditableImage(upright(before, frame).copy(), _encoding(frame, linear))
            change(editable)
            yield Frame(editable, number, round((frame.time or 0) - start, 6))
            result = plan.codec.converted(frame)
            if editable.is_changed:
                after = np.empty_like(before)
                upright(after, frame)[:] = editable.pixels
                converter.add_change(result, before, after)
            writer.write(result)


def _encoding(frame: av.VideoFrame, linear: bool) -> Encoding:
    return LINEAR if linear else Encoding.from_cicp(frame.color_primaries, frame.color_trc)
