"""Opening a video, and decoding all of its frames with the times at which they are shown."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video.codeccontext import VideoCodecContext

from facelight.errors import ImageError
from facelight.io.analysis import reduction

COLOUR_TAGS = ("color_range", "colorspace", "color_primaries", "color_trc")

# FFmpeg would also open playlists, which name other files and addresses.
_READABLE = {"format_whitelist": "mov,matroska,avi,mpeg,mpegts", "protocol_whitelist": "file"}
_OPTIONS = {**_READABLE, "export_xmp": "1"}
_SLACK = 0.5  # seconds by which a whole video may end before its header says
_ALPHA_DECODERS = {"vp8": "libvpx", "vp9": "libvpx-vp9"}  # FFmpeg's own leave the alpha out


@contextmanager
def opened(file: Path | BinaryIO, kind: str | None = None) -> Iterator[InputContainer]:
    """Whatever FFmpeg raises meanwhile becomes an ImageError."""
    source = file.absolute() if isinstance(file, Path) else file
    try:
        with av.open(source, "r", kind, options=_OPTIONS) as container:
            yield container
    except av.FFmpegError as error:
        if isinstance(error, OSError):
            raise
        raise ImageError("the video is damaged, or of an unknown kind") from error


def picture_stream(container: InputContainer) -> av.VideoStream:
    streams = [s for s in container.streams.video if Disposition.attached_pic not in s.disposition]
    if len(streams) != 1 or not streams[0].codec_context:
        raise ImageError(f"it has {len(streams)} video tracks, and needs one in a known codec")
    reduction(streams[0].codec_context.width, streams[0].codec_context.height)
    return streams[0]


def frames(
    container: InputContainer, other: Callable[[av.Packet[Any]], None] = lambda _: None
) -> Iterator[av.VideoFrame]:
    """All of them, or an error. The packets of the other streams go to `other`.

    Their times rise, and each lasts until the next or until the track's end.
    """
    stream = picture_stream(container)
    each = _decoded(container, stream, other)
    if (frame := next(each, None)) is None:
        raise ImageError("the video has no frames")
    start = frame.pts = frame.pts or 0
    for following in each:
        if following.pts is None or following.pts <= start:
            following.pts = start + (frame.duration or 1)
        frame.duration, start = following.pts - start, following.pts
        yield frame
        frame = following
    if stream.duration and container.duration_estimation_method == "stream":
        frame.duration = max(frame.duration, (stream.start_time or 0) + stream.duration - start)
    yield frame


def _decoded(
    container: InputContainer, stream: av.VideoStream, other: Callable[[av.Packet[Any]], None]
) -> Iterator[av.VideoFrame]:
    decoder, count, end = _decoder(stream), 0, 0.0
    slots: deque[int] = deque()  # AVI has no times: frames fill its packets' places in turn
    for packet in container.demux():
        if packet.pts is not None:
            end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
        if packet.stream is not stream:
            other(packet)
            continue
        if container.format.name == "avi" and packet.dts is not None:
            slots.append(packet.dts)
        decoded = decoder.decode(packet)
        while len(slots) > len(decoded) + decoder.reorder_depth:  # a packet gave no frame
            slots.popleft()
        for frame in decoded:
            if frame.is_corrupt:
                raise ImageError(f"the video is damaged at frame {count}")
            count += 1
            frame.time_base, frame.pts = stream.time_base, slots.popleft() if slots else frame.pts
            yield frame
    if count and 0 < end < (length := (container.duration or 0) / av.time_base) - _SLACK:
        raise ImageError(f"the video is cut off after {end:.1f} of its {length:.1f} seconds")


def _decoder(stream: av.VideoStream) -> VideoCodecContext:
    if stream.name == "vp9":  # its quantiser tells whether it is lossless
        stream.codec_context.options = {"export_side_data": "venc_params"}
    has_alpha = any(key.lower() == "alpha_mode" for key in stream.metadata)
    if not (has_alpha and stream.name in _ALPHA_DECODERS):
        return stream.codec_context
    decoder = av.Codec(_ALPHA_DECODERS[stream.name]).create("video")
    for tag in COLOUR_TAGS:
        setattr(decoder, tag, getattr(stream.codec_context, tag))
    return decoder
