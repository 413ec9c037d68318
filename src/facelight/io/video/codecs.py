"""The encoders that we use, and how each is set up to keep what a frame has."""

import os
import re
import struct
from dataclasses import dataclass
from fractions import Fraction

import av
from av.codec import find_best_pix_fmt_of_list
from av.codec.context import Flags
from av.sidedata.encparams import VideoEncParams
from av.video.codeccontext import VideoCodecContext
from av.video.reformatter import ColorRange, Colorspace

from facelight.io.video.pixels import depth, has_alpha
from facelight.io.video.reader import COLOUR_TAGS

os.environ.setdefault("SVT_LOG", "1")  # or the AV1 encoder prints its settings

QUICKTIME = ("mov", "mp4")

_FIXED_RATE = ("mpeg1video", "mpeg2video")
_FINE_STEPS = {"qmin": "1", "qmax": "2", "b": "100M"}
_LOSSY: dict[str, tuple[str, dict[str, str]]] = {  # for a codec, its encoder and their options
    "h264": ("libx264", {"crf": "17"}),
    "hevc": ("libx265", {"crf": "18", "dolbyvision": "0"}),
    "av1": ("libsvtav1", {"crf": "20", "dolbyvision": "0"}),
    "vp8": ("libvpx", {"crf": "6", "b": "100M", "auto-alt-ref": "0"}),  # which alpha rules out
    "vp9": ("libvpx-vp9", {"crf": "20", "b": "0", "cpu-used": "4"}),
    "prores": ("prores_ks", {}),
    **{name: (name, _FINE_STEPS) for name in (*_FIXED_RATE, "mpeg4", "mjpeg")},
}
_LOSSLESS = ("ffv1", "ffvhuff", "huffyuv", "magicyuv", "png", "qtrle", "utvideo", "v210")
_USUAL = {  # for a container, in the order of choice
    "mp4": ("h264", "hevc"),
    "mov": ("h264", "hevc", "prores"),
    "matroska": ("h264", "hevc", "ffv1"),
    "webm": ("vp9", "av1"),
    "avi": ("mpeg4", "h264", "ffv1"),
    "mpeg": ("mpeg2video",),
    "mpegts": ("h264", "hevc"),
}
_PRORES_PROFILES = ("apco", "apcs", "apcn", "apch", "ap4h", "ap4x")  # their tags, by number
_UNEDITABLE = re.compile(r"pal|mono|bayer|f16|f32|rgb5|nv20")  # not whole samples in whole bytes
_LOSSLESS_NOTE = re.compile(rb" (qp=0|lossless)\b")  # among the settings that x264 and x265 store
_RGB, _BT601 = 0, Colorspace.ITU601  # matrices
_PROGRESSIVE, _TOP_FIRST = 1, 2  # field orders; the higher ones are interlaced too
_LONGEST_MPEG4_CLOCK = 2**16 - 1


@dataclass(frozen=True)
class Codec:
    """One way to encode the frames of a video."""

    name: str
    encoder: str
    is_lossless: bool

    def converted(self, frame: av.VideoFrame) -> av.VideoFrame:
        """In the encoder's pixel format that loses least. That may be the frame itself."""
        old, known = frame.format, av.Codec(self.encoder, "w").video_formats or ()
        names = [layout.name for layout in known if not _UNEDITABLE.search(layout.name)]
        if old.name in names:
            return frame
        new = find_best_pix_fmt_of_list(names, old, has_alpha(old))[0]
        assert new
        is_full = new.is_rgb or new.name.startswith(("yuvj", "gray")) or self.name == "mjpeg"
        result = frame.reformat(
            format=new.name,
            dst_colorspace=_BT601 if old.is_rgb and not new.is_rgb else None,
            dst_color_range=ColorRange.JPEG if is_full else ColorRange.MPEG,
        )
        if new.is_rgb:
            result.colorspace = _RGB
        return result

    def set_up(
        self, encoder: VideoCodecContext, frame: av.VideoFrame, like: av.VideoStream, kind: str
    ) -> None:
        """For converted frames like this one, from that stream, in that kind of container."""
        source, rate = like.codec_context, frame_rate(like)
        encoder.width, encoder.height = frame.width, frame.height
        encoder.pix_fmt, encoder.bits_per_raw_sample = frame.format.name, depth(frame.format)
        encoder.framerate, encoder.time_base = rate, like.time_base
        if self.name in _FIXED_RATE or kind == "avi":
            encoder.time_base = 1 / rate
        if self.name == "mpeg4" and encoder.time_base.denominator > _LONGEST_MPEG4_CLOCK:
            encoder.time_base = Fraction(1, 60000)
        # AVI has no times for B-frames. QuickTime would get a wrong length with a held frame.
        if kind == "avi" or (kind in QUICKTIME and not _has_steady_rate(like)):
            encoder.max_b_frames = 0
        for tag in COLOUR_TAGS:
            setattr(encoder, tag, getattr(frame, tag))
        encoder.chroma_sample_location = frame.chroma_location
        encoder.field_order = _PROGRESSIVE
        if frame.interlaced_frame:
            encoder.field_order = max(source.field_order, _TOP_FIRST)
            encoder.flags |= Flags.interlaced_dct | Flags.interlaced_me
        encoder.flags |= Flags.frame_duration
        encoder.thread_type = "AUTO"
        encoder.options = {**self._options(frame, source.codec_tag)}

    def _options(self, frame: av.VideoFrame, tag: str) -> dict[str, str]:
        options = dict(_LOSSY[self.name][1]) if self.name in _LOSSY else {}
        if self.name == "h264":
            options = {"qp": "0"} if self.is_lossless else options
            options["x264-params"] = ":".join(_hdr10(frame, "mastering-display", "cll"))
        elif self.name == "hevc":
            own = ["log-level=none", f"lossless={self.is_lossless:d}"]
            options["x265-params"] = ":".join([*own, *_hdr10(frame, "master-display", "max-cll")])
        elif self.name == "vp9" and self.is_lossless:
            options = {"lossless": "1", "cpu-used": options["cpu-used"]}
        elif self.name == "av1":
            hdr10 = _hdr10(frame, "mastering-display", "content-light", in_steps=False)
            options["svtav1-params"] = ":".join(hdr10)
        elif self.name == "prores" and tag in _PRORES_PROFILES:
            options["profile"] = str(_PRORES_PROFILES.index(tag))
        return options


def choices(like: av.VideoStream, first: av.VideoFrame, kind: str) -> list[Codec]:
    """The stream's own codec if we can write it, and then the container's usual ones."""
    own, is_lossless = like.codec_context.codec.canonical_name, was_lossless(like, first)
    is_writable = own in _FIXED_RATE if kind == "mpeg" else own in _LOSSY or own in _LOSSLESS
    names = [own] if is_writable else []
    if is_lossless and kind in ("matroska", "avi"):
        names.append("ffv1")
    elif is_lossless and kind == "mov" and first.format.is_rgb:
        names.append("png")
    codecs = []
    for name in dict.fromkeys([*names, *_USUAL[kind]]):
        encoder = _LOSSY[name][0] if name in _LOSSY else name
        if name == own == "h264" and first.format.is_rgb:
            encoder = "libx264rgb"
        codecs.append(Codec(name, encoder, name in _LOSSLESS or (is_lossless and name == own)))
    return codecs


def was_lossless(stream: av.VideoStream, first: av.VideoFrame) -> bool:
    source = stream.codec_context
    notes = bytes(first.side_data.get("SEI_UNREGISTERED") or b"")
    if isinstance(coding := first.side_data.get("VIDEO_ENC_PARAMS"), VideoEncParams):
        return coding.qp == 0
    return (source.codec.lossless and not source.codec.lossy) or bool(_LOSSLESS_NOTE.search(notes))


def frame_rate(stream: av.VideoStream) -> Fraction:
    rate = stream.guessed_rate
    return Fraction(rate.numerator, rate.denominator) if rate else Fraction(25)


def _has_steady_rate(stream: av.VideoStream) -> bool:
    expected = (stream.duration or 0) * stream.time_base * frame_rate(stream)
    return bool(stream.frames) and abs(float(expected) - stream.frames) < 1


def _hdr10(frame: av.VideoFrame, display: str, level: str, *, in_steps: bool = True) -> list[str]:
    """The mastering display and the light levels, as an encoder's parameters of those names.

    PyAV does not hand them on by itself. H.264 and HEVC count in whole steps.
    """
    parameters = []
    if stored := frame.side_data.get("MASTERING_DISPLAY_METADATA"):
        ratios = struct.iter_unpack("2i", bytes(stored)[:80])  # AVMasteringDisplayMetadata
        values = [above / (below or 1) for above, below in ratios]
        if in_steps:
            values = [round(x * 50_000) for x in values[:8]] + [round(x * 1e4) for x in values[8:]]
        layout = "G({2},{3})B({4},{5})R({0},{1})WP({6},{7})L({9},{8})"
        parameters.append(f"{display}={layout.format(*values)}")
    if stored := frame.side_data.get("CONTENT_LIGHT_LEVEL"):
        brightest, average = struct.unpack_from("2I", bytes(stored))
        parameters.append(f"{level}={brightest},{average}")
    return parameters
