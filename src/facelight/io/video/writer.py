"""Writing new frames, beside all else that the old file had."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from fractions import Fraction
from io import BytesIO
from pathlib import Path
from typing import Any

import av
from av.bitstream import BitStreamFilterContext
from av.container import InputContainer, OutputContainer
from av.stream import Stream
from av.video.frame import PictureType

from facelight.errors import ImageError
from facelight.io.metadata.xmp import without_previews
from facelight.io.video import quicktime
from facelight.io.video.codecs import QUICKTIME, Codec, frame_rate
from facelight.io.video.pixels import display_matrix
from facelight.io.video.reader import COLOUR_TAGS, picture_stream

# Tags that describe one particular encoding. Those from BPS on are mkvmerge's statistics.
_STALE_TAGS = {
    *("major_brand", "minor_version", "compatible_brands", "vendor_id", "handler_name"),
    *("encoder", "software", "duration", "alpha_mode", "bps", "number_of_frames"),
    *("number_of_bytes", "_statistics_tags", "_statistics_writing_app"),
    "_statistics_writing_date_utc",
}
_WITHOUT_DURATIONS = ("avi", "mpegts")
_BLU_RAY_CODECS = ("pcm_bluray", "hdmv_pgs_subtitle")  # as in a camcorder's MTS
_PRIMING = 4096  # samples: no encoder puts more before the start
_NO_TAG, _NO_LEVEL = "\0" * 4, -99


@dataclass(frozen=True)
class Plan:
    """How a video is written."""

    kind: str  # FFmpeg's name for the container
    codec: Codec
    first: av.VideoFrame  # as the source has it
    copied: tuple[int, ...] = ()  # the indices of the other streams
    dropped: tuple[str, ...] = ()


@contextmanager
def writing(file: Path | BytesIO, old: InputContainer, plan: Plan) -> Iterator[Writer]:
    """The file is complete when the block ends."""
    with av.open(file, "w", plan.kind, container_options=muxer_options(old, plan.kind)) as new:
        writer = Writer(new, old, plan)
        yield writer
        writer.finish()
    if plan.kind not in QUICKTIME:
        return
    with file.open("r+b") if isinstance(file, Path) else nullcontext(file) as written:
        if old.format.name.startswith("mov"):
            with Path(old.name).open("rb") as source:
                quicktime.copy_tags(source, written)
        if packet := lasting_tags(old.metadata).get("xmp"):
            quicktime.add_xmp(written, packet.encode(errors="surrogateescape"), plan.kind)


def muxer_options(old: InputContainer, kind: str) -> dict[str, str]:
    if kind == "mpegts" and any(codec_name(stream) in _BLU_RAY_CODECS for stream in old.streams):
        return {"mpegts_m2ts_mode": "1"}
    if kind not in QUICKTIME:
        return {}
    # Phones store the date and place under keys such as com.apple.quicktime.creationdate.
    keys = "+use_metadata_tags" if any("." in key for key in old.metadata) else ""
    return {"movflags": f"+prefer_icc{keys}", "strict": "unofficial"}  # which 360° video needs


def codec_name(stream: Stream) -> str | None:
    """None if FFmpeg cannot decode it."""
    return stream.codec_context.codec.canonical_name if stream.codec_context else None


def lasting_tags(tags: dict[str, str]) -> dict[str, str]:
    """Those that are still true after an edit. A key may end in a language, as in BPS-eng."""
    kept = {k: v for k, v in tags.items() if k.lower().partition("-")[0] not in _STALE_TAGS}
    if "creation_time" in kept:  # FFmpeg joins the header's and the tag's, and cannot read that
        kept["creation_time"] = kept["creation_time"].partition(";")[0]
    if "xmp" in kept:
        packet = without_previews(kept["xmp"].encode(errors="surrogateescape"))
        kept["xmp"] = packet.decode(errors="surrogateescape")
    return kept


class Writer:
    """Takes converted frames, and the packets of the other streams."""

    def __init__(self, new: OutputContainer, old: InputContainer, plan: Plan) -> None:
        self._new, self._plan, self._like = new, plan, picture_stream(old)
        self._last = plan.codec.converted(plan.first)
        self._end: int | None = None  # of the last frame, on the encoder's clock
        # An MPEG stream's clock starts anywhere. In another container that would be a pause.
        is_moved = old.format.name in ("mpeg", "mpegts") and old.format.name != plan.kind
        self._origin = Fraction(old.start_time or 0, av.time_base) if is_moved else Fraction(0)
        self._stream = self._add_picture_stream()
        self._encoder = self._stream.codec_context
        self._copies = {k: new.add_stream_from_template(old.streams[k]) for k in plan.copied}
        for index, stream in {self._like.index: self._stream, **self._copies}.items():
            is_encoded = stream is self._stream
            tags = old.streams[index].metadata
            stream.metadata.update(lasting_tags(tags) if is_encoded else tags)
            stream.disposition = old.streams[index].disposition
        self._trimmed = set[int]()  # the sound tracks whose hidden start is left out
        for index, copy in self._copies.items():
            if isinstance(copy, av.AudioStream) and plan.kind not in QUICKTIME:
                sound = copy.codec_context
                if old.format.name.startswith("mov") and sound.initial_padding > _PRIMING:
                    sound.initial_padding = 0
                    self._trimmed.add(index)
        for track in old.streams.data:  # FFmpeg makes the time code track from the picture's tags
            if reel := track.metadata.get("reel_name"):
                self._stream.metadata["reel_name"] = reel
        new.metadata.update(lasting_tags(old.metadata))
        new.set_chapters(old.chapters())

    def copy(self, packet: av.Packet[Any]) -> None:
        if packet.size and packet.stream_index in self._copies and not self._is_cut(packet):
            packet.stream = self._copies[packet.stream_index]
            if packet.pts is not None and packet.dts is not None:
                shift = round(self._origin / packet.time_base)
                packet.pts, packet.dts = packet.pts - shift, packet.dts - shift
            with self._explained():
                self._new.mux(packet)

    def write(self, frame: av.VideoFrame) -> None:
        if _layout(frame) != _layout(self._last):
            self._restart(frame)
        self._last, frame.pict_type = frame, PictureType.NONE
        scale = frame.time_base / self._encoder.time_base
        pts = (frame.pts or 0) - round(self._origin / frame.time_base)
        start = round(pts * scale)
        if self._end is not None:  # the encoder's clock may be too coarse to tell frames apart
            start = max(start, self._end)
        self._end = max(round((pts + frame.duration) * scale), start + 1)
        frame.time_base = self._encoder.time_base
        # MPEG files have a fixed rate, so a frame is held by repeating it.
        step = 1 if self._plan.kind == "mpeg" else self._end - start
        for tick in range(start, self._end, step):
            frame.pts, frame.duration = tick, step
            self._encode(frame)

    def finish(self) -> None:
        frame, step = self._last, round(1 / (frame_rate(self._like) * self._encoder.time_base))
        if self._plan.kind in _WITHOUT_DURATIONS and frame.duration >= 2 * step:
            frame.pts, frame.duration = (frame.pts or 0) + frame.duration - step, step
            self._encode(frame)  # a held last frame is shown again at its end
        self._encode(None)

    def _is_cut(self, packet: av.Packet[Any]) -> bool:
        """Whether it is trimmed off a QuickTime file, and would be heard in the new one."""
        return packet.is_discard and ((packet.pts or 0) > 0 or packet.stream_index in self._trimmed)

    def _add_picture_stream(self) -> av.VideoStream:
        codec, kind, source = self._plan.codec, self._plan.kind, self._like.codec_context
        stream = self._new.add_stream(codec.encoder, frame_rate(self._like))
        assert isinstance(stream, av.VideoStream)
        encoder = stream.codec_context
        has_side_data = set(source.coded_side_data) - {"display_matrix", "cpb_properties"}
        if has_side_data and codec.name == codec_name(self._like):
            # Only a filter copies a stream's side data. It copies all other parameters too.
            name = "dovi_rpu=strip=1" if "dovi_conf" in has_side_data else "null"
            BitStreamFilterContext(name, self._like, stream)
            encoder.extradata, encoder.bit_rate = None, 0
            encoder.codec_tag, encoder.level = _NO_TAG, _NO_LEVEL
        elif matrix := display_matrix(self._plan.first):
            stream.set_display_matrix(matrix)
        codec.set_up(encoder, self._last, self._like, kind)
        if aspect := self._like.sample_aspect_ratio:
            encoder.sample_aspect_ratio = aspect
        if codec.name == "hevc" and kind in QUICKTIME and source.codec_tag != "hev1":
            encoder.codec_tag = "hvc1"  # Apple's players take no other
        return stream

    def _restart(self, frame: av.VideoFrame) -> None:
        """Go on with a new encoder, where the container does not store the old one's settings."""
        codec, kind = self._plan.codec, self._plan.kind
        if self._encoder.extradata or codec.is_lossless or kind in QUICKTIME:
            raise ImageError(
                f"its frames change their size or colour format at {frame.time:.1f} seconds, "
                "which this format cannot hold: save it as .mts"
            )
        self._encode(None)
        self._encoder = av.Codec(codec.encoder, "w").create("video")
        codec.set_up(self._encoder, frame, self._like, kind)
        self._encoder.max_b_frames = 0  # or its first packets could be due before the last ones
        if aspect := self._like.codec_context.sample_aspect_ratio:
            self._encoder.sample_aspect_ratio = aspect

    def _encode(self, frame: av.VideoFrame | None) -> None:
        with self._explained():
            for packet in self._encoder.encode(frame):
                packet.stream = self._stream
                self._new.mux(packet)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Such an error is not the input's fault."""
        try:
            yield
        except av.FFmpegError as error:
            if isinstance(error, OSError):
                raise
            reason = f"it cannot be written as {self._plan.codec.name} in {self._plan.kind}"
            raise ImageError(f"{reason}: try .mkv") from error


def _layout(frame: av.VideoFrame) -> tuple[object, ...]:
    return frame.width, frame.height, frame.format.name, *(getattr(frame, t) for t in COLOUR_TAGS)
