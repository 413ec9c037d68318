"""Videos, frame by frame, through PyAV."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from facelight.errors import ImageError
from facelight.media.canvas import Canvas
from facelight.media.photo import LINEAR, SRGB, Photo, reduction
from facelight.media.read import VIDEO_FORMATS, Picture

try:
    import av
    from av.container import InputContainer, OutputContainer
    from av.stream import Disposition
    from av.video.reformatter import VideoReformatter
except ImportError as error:
    raise ImageError("video needs facelight's extra `video`, which installs PyAV") from error

# FFmpeg would also open playlists, which name other files and addresses.
_READABLE = {"format_whitelist": "mov,matroska,avi,mpeg,mpegts", "protocol_whitelist": "file"}
_COLOUR_TAGS = ("color_range", "colorspace", "color_primaries", "color_trc")
_SLACK = 0.5  # seconds by which a whole video may end before its header says
_FIXED_RATE = ("mpeg1video", "mpeg2video")
_FINE_STEPS = {"qmin": "1", "qmax": "2", "b": "100M"}
_ENCODERS: dict[str, tuple[str, dict[str, str]]] = {  # for a codec, and their options
    "h264": ("libx264", {"crf": "17"}),
    "hevc": ("libx265", {"crf": "18", "x265-params": "log-level=none"}),
    "vp8": ("libvpx", {"crf": "6", "b": "100M"}),
    "vp9": ("libvpx-vp9", {"crf": "20", "b": "0", "cpu-used": "4"}),
    "ffv1": ("ffv1", {}),
    "prores": ("prores_ks", {}),
    **{name: (name, _FINE_STEPS) for name in (*_FIXED_RATE, "mpeg4", "mjpeg")},
}
_USUAL_CODECS = {"webm": "vp9", "mpeg": "mpeg2video", "avi": "mpeg4"}  # else H.264


def pictures(path: Path, *, linear: bool = False) -> Iterator[Picture]:
    """Every frame, upright, with its time in seconds from the first."""
    with _opened(path) as container:
        colours, start = _Colours(), None
        for number, frame in enumerate(_frames(container)):
            start = (frame.time or 0) if start is None else start
            photo = Photo.of(_upright(colours.rgb(frame), frame), LINEAR if linear else SRGB)
            yield Picture(photo, number, round((frame.time or 0) - start, 6))


def edit(
    source: Path, target: Path, suffix: str, change: Callable[[Canvas], None], *, linear: bool
) -> Iterator[Picture]:
    """Write a video in the container that `suffix` names, yielding each frame once it is changed.

    Sound and subtitles are copied.
    """
    with _opened(source) as old, av.open(target.absolute(), "w", VIDEO_FORMATS[suffix]) as new:
        stream, colours = _picture_stream(old), _Colours()
        with _opened(source) as peek:
            first = next(_frames(peek))
            encoder = _add_encoder(new, stream, first, VIDEO_FORMATS[suffix])
        copies = _add_copies(old, new, stream)

        def copy(packet: av.Packet[Any]) -> None:
            if packet.size and packet.stream_index in copies:
                packet.stream = copies[packet.stream_index]
                new.mux(packet)

        for number, frame in enumerate(_frames(old, copy)):
            before = colours.rgb(frame)
            canvas = Canvas.of(_upright(before, frame), linear=linear)
            change(canvas)
            yield Picture(canvas, number, round((frame.time or 0) - (first.time or 0), 6))
            result = frame.reformat(format=encoder.codec_context.pix_fmt)
            if canvas.is_changed:
                after = np.empty_like(before)
                _upright(after, frame)[:] = canvas.pixels
                colours.add_change(result, before, after)
            result.pict_type = av.video.frame.PictureType.NONE
            new.mux(encoder.encode(result))
        new.mux(encoder.encode(None))


@contextmanager
def _opened(path: Path) -> Iterator[InputContainer]:
    try:
        with av.open(path.absolute(), options=_READABLE) as container:
            yield container
    except av.FFmpegError as error:
        if isinstance(error, OSError):
            raise
        raise ImageError(f"the video is damaged, or of an unknown kind: {error.strerror}") from None


def _picture_stream(container: InputContainer) -> av.VideoStream:
    streams = [s for s in container.streams.video if Disposition.attached_pic not in s.disposition]
    if len(streams) != 1 or not streams[0].codec_context:
        raise ImageError(f"it has {len(streams)} video tracks, and needs one in a known codec")
    reduction(streams[0].codec_context.width, streams[0].codec_context.height)
    return streams[0]


def _frames(
    container: InputContainer, other: Callable[[av.Packet[Any]], None] = lambda _: None
) -> Iterator[av.VideoFrame]:
    """All of them, or an error. The packets of the other streams go to `other`."""
    stream, count, end = _picture_stream(container), 0, 0.0
    for packet in container.demux():
        if packet.pts is not None:
            end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream is not stream:
            other(packet)
            continue
        for frame in stream.decode(packet):
            if frame.is_corrupt:
                raise ImageError(f"the video is damaged at frame {count}")
            count += 1
            yield frame
    if not count:
        raise ImageError("the video has no frames")
    if 0 < end < (length := (container.duration or 0) / av.time_base) - _SLACK:
        raise ImageError(f"the video is cut off after {end:.1f} of its {length:.1f} seconds")


def _display_matrix(frame: av.VideoFrame) -> list[int]:
    stored = frame.side_data.get("DISPLAYMATRIX")
    return list(map(int, np.frombuffer(bytes(stored), np.int32))) if stored else []


def _upright(pixels: NDArray[Any], frame: av.VideoFrame) -> NDArray[Any]:
    """A view of the pixels as a player shows them."""
    a, b, _, c, d, *_ = _display_matrix(frame) or (1, 0, 0, 0, 1)
    if abs(b) > abs(a):
        pixels, a, d = pixels.swapaxes(0, 1), c, b
    return pixels[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]


def _add_encoder(
    container: OutputContainer, like: av.VideoStream, first: av.VideoFrame, kind: str
) -> av.VideoStream:
    """In the same codec, where we have an encoder for it and the container takes it."""
    codec, rate = like.codec_context.codec.canonical_name, like.guessed_rate or Fraction(25)
    if codec not in _ENCODERS or _ENCODERS[codec][0] not in container.supported_codecs:
        codec = _USUAL_CODECS.get(kind, "h264")
    name, options = _ENCODERS[codec]
    stream = container.add_stream(name, rate, options)
    assert isinstance(stream, av.VideoStream)
    context = stream.codec_context
    context.width, context.height = first.width, first.height
    formats = [known.name for known in context.codec.video_formats or ()]
    is_kept = first.format.name in formats and first.format.name.startswith(("yuv", "gray"))
    context.pix_fmt = first.format.name if is_kept else "yuv420p"
    context.time_base = 1 / rate if codec in _FIXED_RATE or kind == "avi" else like.time_base
    if codec == "mpeg4" and context.time_base.denominator >= 2**16:
        context.time_base = Fraction(1, 60000)
    context.thread_type = "AUTO"
    if like.sample_aspect_ratio:
        context.sample_aspect_ratio = like.sample_aspect_ratio
    for tag in _COLOUR_TAGS:
        setattr(context, tag, getattr(first.reformat(format=context.pix_fmt), tag))
    if matrix := _display_matrix(first):
        if kind not in ("mp4", "mov", "matroska", "webm"):
            raise ImageError(f"the video is rotated, which the format {kind} cannot record")
        stream.set_display_matrix(matrix)
    stream.metadata.update(like.metadata)
    return stream


def _add_copies(old: InputContainer, new: OutputContainer, video: av.VideoStream) -> dict[int, Any]:
    new.metadata.update(old.metadata)
    copies = {}
    for stream in old.streams:
        if stream is not video and stream.type in ("audio", "subtitle"):
            try:
                copies[stream.index] = new.add_stream_from_template(stream)
            except ValueError as error:
                raise ImageError(f"its {stream.type} cannot be kept: {error}") from None
            copies[stream.index].metadata.update(stream.metadata)
    return copies


class _Colours:
    """Converts between a video's own planes and RGB."""

    def __init__(self) -> None:
        self._to_rgb, self._to_planes = VideoReformatter(), VideoReformatter()

    def rgb(self, frame: av.VideoFrame) -> NDArray[Any]:
        name = "rgb48le" if frame.format.components[0].bits > 8 else "rgb24"
        return np.asarray(self._to_rgb.reformat(frame, format=name, threads=1).to_ndarray())

    def add_change(self, frame: av.VideoFrame, before: NDArray[Any], after: NDArray[Any]) -> None:
        """Only the difference is converted back, so that untouched pixels keep their values."""
        frame.make_writable()
        old, new = (_planes(self._like(frame, rgb)) for rgb in (before, after))
        white = 2 ** frame.format.components[0].bits - 1
        for plane, was, now in zip(_planes(frame), old, new, strict=True):
            rows = np.flatnonzero((was != now).any(axis=1))
            plane[rows] = (now[rows].astype(np.int32) - was[rows] + plane[rows]).clip(0, white)

    def _like(self, frame: av.VideoFrame, rgb: NDArray[Any]) -> av.VideoFrame:
        return self._to_planes.reformat(
            av.VideoFrame.from_numpy_buffer(rgb, "rgb24" if rgb.itemsize == 1 else "rgb48le"),
            format=frame.format.name,
            dst_colorspace=frame.colorspace,
            dst_color_range=frame.color_range,
            threads=1,
        )


def _planes(frame: av.VideoFrame) -> list[NDArray[Any]]:
    kind = np.uint16 if frame.format.components[0].bits > 8 else np.uint8
    planes: Any = frame.planes
    return [np.frombuffer(p, kind).reshape(p.height, -1)[:, : p.width] for p in planes]
