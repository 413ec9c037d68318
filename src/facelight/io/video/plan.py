"""Choosing how to write a video, by trials in memory that are read back.

FFmpeg leaves out without a word whatever a codec or a container has no place for. A trial shows
that before any frame is edited.
"""

import io
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition, Stream

from facelight.errors import ImageError
from facelight.io.read import VIDEO_FORMATS
from facelight.io.video import codecs, losses, reader
from facelight.io.video.pixels import has_alpha
from facelight.io.video.writer import Plan, codec_name, muxer_options, writing

_TRIAL_PACKETS = 8
_TRACK_NAMES = {"audio": "sound track", "subtitle": "subtitle track"}


@dataclass(frozen=True)
class _Trial:
    codec: codecs.Codec
    essential: list[str]  # what it has lost, of each kind
    precision: list[str]
    minor: list[str]


def make_plan(source: Path, kind: str) -> Plan:
    """With the first codec that keeps the picture whole, or else the one that loses least.

    Raises ImageError if the result would look or play differently.
    """
    trials = []
    with reader.opened(source) as old:
        picture, first = reader.picture_stream(old), next(reader.frames(old))
        if Disposition.multilayer in picture.disposition and not has_alpha(first.format):
            raise ImageError("it has two views, and editing would keep only one")
        copied, left_out = _sort_tracks(source, old, kind)
        own = picture.codec_context.codec.canonical_name
        for codec in codecs.choices(picture, first, kind):
            if trial := _try(source, codec, kind):
                trials.append(trial)
                # ProRes 4444 is always decoded to 12 bits, and encoded from 10. It stays ProRes.
                if not trial.essential and (not trial.precision or codec.name == "prores"):
                    break
    if not trials:
        raise ImageError(f"its picture cannot be written as {kind}: try .mkv")
    best = min(trials, key=lambda trial: (len(trial.essential), len(trial.precision)))
    if best.essential:
        raise ImageError(f"as {kind}, it would lose {' and '.join(best.essential)}")
    is_converted = kind != VIDEO_FORMATS.get(source.suffix.lower())
    if best.codec.name != own and not (best.codec.is_lossless or is_converted):
        left_out.append(f"the codec {own} (it is now {best.codec.name})")
    return Plan(kind, best.codec, first, copied, (*best.precision, *best.minor, *left_out))


def _try(source: Path, codec: codecs.Codec, kind: str) -> _Trial | None:
    """Write the first frame. None if that fails."""
    with reader.opened(source) as old:
        first, file = next(reader.frames(old)), io.BytesIO()
        try:
            with writing(file, old, Plan(kind, codec, first)) as writer:
                writer.write(sent := codec.converted(first))
            with reader.opened(io.BytesIO(file.getvalue()), kind) as new:
                back = next(reader.frames(new))
                essential = losses.essential(old, first, sent, new, back)
                minor = losses.minor(old, first, new, back)
        except ValueError, av.FFmpegError:
            return None
        if codecs.was_lossless(reader.picture_stream(old), first) and not codec.is_lossless:
            minor.append("lossless coding")
    return _Trial(codec, essential, losses.precision(first, sent), minor)


def _sort_tracks(source: Path, old: InputContainer, kind: str) -> tuple[tuple[int, ...], list[str]]:
    """The indices of the streams that can be copied, and names for the others."""
    copied, left_out = [], []
    for stream in old.streams:
        if stream.type in _TRACK_NAMES:
            if _can_copy(source, stream.index, kind):
                copied.append(stream)
            else:
                number = sum(s.type == stream.type for s in old.streams[: stream.index + 1])
                left_out.append(f"{_TRACK_NAMES[stream.type]} {number} ({_coding(stream)})")
        elif stream.type == "attachment":
            if kind == "matroska":
                copied.append(stream)
            else:
                left_out.append("attached files")
        elif Disposition.attached_pic in stream.disposition:
            left_out.append("the cover picture")
    if old.streams.audio and not any(stream.type == "audio" for stream in copied):
        raise ImageError(f"as {kind}, it would lose its sound ({_coding(old.streams.audio[0])})")
    return tuple(stream.index for stream in copied), list(dict.fromkeys(left_out))


def _coding(stream: Stream) -> str | None:
    return codec_name(stream) or stream.name


def _can_copy(source: Path, index: int, kind: str) -> bool:
    with reader.opened(source) as old:
        stream, file = old.streams[index], io.BytesIO()
        packets = [packet for packet in islice(old.demux(stream), _TRIAL_PACKETS) if packet.size]
        try:
            with av.open(file, "w", kind, container_options=muxer_options(old, kind)) as new:
                copy = new.add_stream_from_template(stream)
                new.start_encoding()
                for packet in packets:
                    packet.stream = copy
                    new.mux(packet)
            if not packets:
                return True
            with reader.opened(io.BytesIO(file.getvalue()), kind) as back:
                return any(s.type == stream.type and codec_name(s) for s in back.streams)
        except ValueError, av.FFmpegError:
            return False
