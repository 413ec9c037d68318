"""An edited video keeps what its file had. What it cannot keep is named, or refused."""

import struct
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from av.codec.context import Flags
from av.stream import Disposition
from conftest import EXAMPLE, json_lines
from edited_files import saved
from PIL import Image
from test_video import film, frames, sound

from facelight import batch
from facelight.cli import main
from facelight.io.formats.boxes import Box

FACE, WALL = np.s_[60:100, 65:95], np.s_[:120, :8]
CLOCK = Fraction(1, 25)
PQ = {"colorspace": 9, "color_primaries": 9, "color_trc": 16, "color_range": 1}
HDR10 = "master-display=G(8500,39850)B(6550,2300)R(35400,14600)WP(15635,16450)L(10000000,50)"
X265 = {"x265-params": f"log-level=none:{HDR10}:max-cll=1000,400"}
PHONE = {
    "com.apple.quicktime.creationdate": "2024-05-01T10:00:00+0200",
    "com.apple.quicktime.location.ISO6709": "+48.1+011.5/",
    "creation_time": "2024-05-01T08:00:00.000000Z",
}


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def clip(
    name, codec="libx264", layout="yuv420p", options=None, *, count=3, start=0, held=1, width=160,
    extra=None, muxing=None, **settings
):  # fmt: skip
    """Where the layout has alpha, it falls to the left. `extra(file)` adds more to it."""
    pixels = np.array(Image.open(EXAMPLE).reduce(4).convert("RGBA"))[:, :width].copy()
    pixels[:, :16, 3] = np.arange(16) * 16
    with av.open(name, "w", container_options=muxing) as file:
        stream = file.add_stream(codec, 25, options, width=width, height=160)
        for key, value in {"pix_fmt": layout, **settings}.items():
            setattr(stream.cctx, key, value)
        packets = (extra and extra(file)) or []
        for number in range(count):
            frame = av.VideoFrame.from_ndarray(pixels, "rgba").reformat(format=layout)
            frame.pts, frame.time_base = start + number, CLOCK
            packets += stream.encode(frame)
        packets += stream.encode(None)
        packets[-1].duration = held
        file.mux(packets)
    return name


def tone(file, start=0):
    stream = file.add_stream("aac", 48000, layout="mono")
    frame = av.AudioFrame.from_ndarray(
        np.sin(np.arange(4800 - start, dtype="f4") / 9)[None], "fltp", "mono"
    )
    frame.sample_rate, frame.pts = 48000, start
    return stream.encode(frame) + stream.encode(None)


def add_boxes(name, entry, **boxes):
    """To the sample entry of a QuickTime file, whose header is at its end."""
    data = bytearray(Path(name).read_bytes())
    new = b"".join(struct.pack(">I4s", 8 + len(v), k.encode()) + v for k, v in boxes.items())
    at = data.rindex(b"moov")
    for kind in (b"moov", b"trak", b"mdia", b"minf", b"stbl", b"stsd", entry):
        at = data.index(kind, at)
        size = int.from_bytes(data[at - 4 : at])
        data[at - 4 : at] = (size + len(new)).to_bytes(4)
    data[at - 4 + size : at - 4 + size] = new
    Path(name).write_bytes(data)


def edit(source, target):
    """What was dropped, or the error."""
    *_, last = batch.Run(batch.Relight(lights="split"), source, target)
    assert Path(target).exists() == ("error" not in last)
    return last.get("error") or last.get("dropped", [])


def picture_track(name, read):
    with av.open(name) as file:
        return read(file.streams.video[0])


def rgba(name):
    """The first frame. Only libvpx reads the alpha of VP9."""
    with av.open(name) as file:
        stream = file.streams.video[0]
        decoder = av.Codec("libvpx-vp9").create() if stream.name == "vp9" else stream.cctx
        frame = next(frame for packet in file.demux(stream) for frame in decoder.decode(packet))
        if frame.format.components[0].bits > 8:
            return frame.to_ndarray(format="rgba64le") / 257
        return frame.to_ndarray(format="rgba").astype(float)


def test_a_phones_video_keeps_its_tag_date_and_place_through_two_edits():
    keys = {"movflags": "use_metadata_tags"}
    extra = lambda file: file.metadata.update(PHONE)  # noqa: E731
    clip("a.mov", "libx265", "yuv420p10le", X265, extra=extra, muxing=keys, codec_tag="hvc1")
    assert edit("a.mov", "b.mov") == edit("b.mov", "c.mov") == []
    with av.open("c.mov") as file:
        assert all(file.metadata[key].startswith(PHONE[key]) for key in PHONE)
        stream = file.streams.video[0]
        assert stream.metadata["creation_time"] == PHONE["creation_time"]
        assert (stream.cctx.codec_tag, stream.cctx.pix_fmt) == ("hvc1", "yuv420p10le")
    assert "com.apple.quicktime.creationdate" in edit("a.mov", "b.mts")[0]


@pytest.mark.parametrize("target", ["b.mp4", "b.avi", "b.webm"])  # HEVC, H.264 and AV1
def test_hdr10_data_is_kept(target):
    assert edit(clip("a.mp4", "libx265", "yuv420p10le", X265, **PQ), target) == []
    values = []
    for frame in (frames("a.mp4")[0], frames(target)[0]):
        ratios = np.frombuffer(bytes(frame.side_data["MASTERING_DISPLAY_METADATA"]), "i4")[:20]
        levels = np.frombuffer(bytes(frame.side_data["CONTENT_LIGHT_LEVEL"]), "i4")
        values.append([*ratios[::2] / ratios[1::2], *levels, *(getattr(frame, tag) for tag in PQ)])
    assert values[1] == pytest.approx(values[0], abs=1e-4)


@pytest.mark.parametrize("target", ["b.mp4", "b.mkv"])
def test_dolby_vision_goes_with_a_word_and_other_side_data_stays(target):
    def dolby(profile, base):
        return struct.pack(">BBHB19x", 1, 0, profile << 9 | 4 << 3 | 0b101, base << 4)

    for name, profile, base in (("a.mov", 8, 4), ("only.mp4", 5, 0)):
        clip(name, "libx265", "yuv420p10le", X265, codec_tag="hvc1", **PQ)
        add_boxes(name, b"hvc1", dvvC=dolby(profile, base), clli=struct.pack(">HH", 1000, 400))
    assert edit("a.mov", target) == ["the Dolby Vision data"]
    kept = picture_track(target, lambda stream: set(stream.cctx.coded_side_data))
    assert "content_light_level" in kept and "dovi_conf" not in kept
    assert "Dolby Vision colours" in edit("only.mp4", "c.mp4")


def test_a_3d_layout_is_kept_or_refused():
    add_boxes(clip("a.mp4", "mpeg4"), b"mp4v", st3d=bytes([0, 0, 0, 0, 2]))
    assert edit("a.mp4", "b.mp4") == []
    assert "stereo_3d" in picture_track("b.mp4", lambda stream: stream.cctx.coded_side_data)
    assert "3D layout" in edit("a.mp4", "b.webm")


def test_a_track_that_cannot_be_copied_is_named(capsys):
    data = Path(clip("a.mov", extra=lambda file: tone(file) + tone(file))).read_bytes()
    head, second = data[: (at := data.rindex(b"stsd"))], data[at:]
    Path("a.mov").write_bytes(head + second.replace(b"mp4a", b"apac").replace(b"esds", b"free"))
    assert main(["even", "a.mov", "-o", "b.mov"]) == 0
    assert "not kept: sound track 2" in capsys.readouterr().err
    assert sound("b.mov") == sound("a.mov")
    assert "would lose its sound (aac)" in edit("a.mov", "b.webm")


def test_chapters_attachments_and_flags_are_kept():
    def extra(file):
        file.set_chapters([{"id": 1, "start": 0, "end": 2, "time_base": CLOCK}])
        packets = tone(file)
        file.streams.audio[0].disposition = Disposition.comment
        file.add_attachment("notes.txt", "text/plain", b"notes")
        return packets

    assert edit(clip("a.mkv", extra=extra), "b.mkv") == []
    with av.open("b.mkv") as file:
        assert len(file.chapters()) == 1 and file.streams.attachments[0].data == b"notes"
        assert file.streams.audio[0].disposition == Disposition.comment
    assert edit("a.mkv", "b.avi") == ["the chapters", "attached files"]


@pytest.mark.parametrize("target", ["b.mov", "b.mp4"])
def test_tags_stay_in_their_boxes_without_pictures(target):
    def box(name, *parts):
        return bytes(Box(name, b"".join(parts)))

    def text(value, kind=1):
        return box(b"data", kind.to_bytes(4), bytes(4), value)

    preview, key = saved(Image.new("RGB", (8, 8)), "JPEG"), b"com.apple.quicktime.make"
    author, rights = box(b"auth", bytes(6), b"Ann\0"), box(b"cprt", text(b"Someone"))
    handler = box(b"hdlr", bytes(8), b"mdta", bytes(14))
    keys = box(b"keys", (1).to_bytes(8), box(b"mdta", key))
    phone = box(b"meta", handler, keys, box(b"ilst", box((1).to_bytes(4), text(b"Apple"))))
    cover = box(b"covr", text(preview, 13))
    items = box(b"meta", bytes(4), handler.replace(b"mdta", b"mdir"), box(b"ilst", rights, cover))
    xmp = box(b"XMP_", b"<x:xmpmeta>Rated</x:xmpmeta>")
    added = phone + box(b"udta", author, items, box(b"MAKR", b"lens", preview), xmp)
    data = Path(clip("a.mov")).read_bytes()
    at = data.rindex(b"moov") - 4
    Path("a.mov").write_bytes(data[:at] + box(b"moov", data[at + 8 :], added))
    assert edit("a.mov", target) == ["the cover picture"]
    new = Path(target).read_bytes()
    assert all(new.count(part) == 1 for part in (author, rights, phone, b"MAKRlens", b"Rated"))
    assert preview[-40:] not in new and len(frames(target)) == 3


def test_the_reels_name_is_kept():
    tags = {"timecode": "01:02:03:04", "reel_name": "A001"}
    assert edit(clip("a.mov", extra=lambda f: f.streams[0].metadata.update(tags)), "b.mov") == []
    with av.open("b.mov") as file:
        assert file.streams.data[0].metadata.items() >= tags.items()


@pytest.mark.parametrize("target", ["b.mp4", "b.mkv", "b.mts", "b.avi"])
def test_sound_that_was_trimmed_off_stays_off(target):
    assert edit(clip("a.mp4", extra=lambda file: tone(file, -48000)), target) == []
    with av.open(target) as file:
        assert 4000 < sum(frame.samples for frame in file.decode(audio=0)) < 7000


def test_xmp_is_kept_without_its_thumbnail():
    xmp = "<x:xmpmeta>© Someone<xmp:Thumbnails>the old light</xmp:Thumbnails></x:xmpmeta>"
    clip("a.mov", extra=lambda file: file.metadata.update(xmp=xmp))
    assert edit("a.mov", "b.mp4") == edit("b.mp4", "c.mov") == []
    assert "© Someone".encode() in Path("c.mov").read_bytes()
    assert b"the old light" not in Path("b.mp4").read_bytes()


@pytest.mark.parametrize(
    ("name", "codec", "layout", "options"),
    [
        ("a.mkv", "ffv1", "gbrp16le", None),
        ("a.mkv", "ffv1", "bgra", None),
        ("a.mov", "png", "rgb48be", None),
        ("a.avi", "rawvideo", "bgr24", None),
        ("a.mov", "rawvideo", "rgb24", None),
        ("a.webm", "libvpx-vp9", "gbrp", {"lossless": "1"}),
        ("a.mp4", "libx264rgb", "rgb24", {"qp": "0"}),
    ],
)
def test_lossless_video_changes_only_at_the_face(name, codec, layout, options):
    assert edit(clip(name, codec, layout, options), f"b{name}") == []
    old, new = rgba(name), rgba(f"b{name}")
    assert np.array_equal(new[WALL], old[WALL]) and np.abs(new - old)[FACE].mean() > 5


def test_lost_precision_is_named():
    lost = edit(clip("a.mkv", "ffv1", "gbrp16le"), "b.mpg")
    assert lost == ["8 of its 16 bits", "some of its colour resolution", "lossless coding"]
    assert np.abs(rgba("b.mpg") - rgba("a.mkv"))[WALL].mean() < 1.5


@pytest.mark.parametrize(
    ("name", "codec", "layout", "target"),
    [
        ("a.webm", "libvpx-vp9", "yuva420p", "b.webm"),
        ("a.webm", "libvpx-vp9", "yuva420p", "b.mov"),
        ("a.mov", "prores_ks", "yuva444p10le", "b.mov"),
    ],
)
def test_alpha_is_kept_or_refused(name, codec, layout, target):
    edit(clip(name, codec, layout), target)
    old, new = rgba(name), rgba(target)
    assert old[WALL][..., 3].max() < 130 and np.abs(new - old)[WALL].mean() < 2
    assert "would lose its transparency" in edit(name, "b.mp4")


@pytest.mark.parametrize(("profile", "layout"), [("lt", "yuv422p10le"), ("4444xq", "yuv444p10le")])
def test_prores_keeps_its_profile(profile, layout):
    edit(clip("a.mov", "prores_ks", layout, {"profile": profile}), "b.mov")
    old, new = (picture_track(name, lambda s: s.cctx.codec_tag) for name in ("a.mov", "b.mov"))
    assert new == old


@pytest.mark.parametrize(("name", "codec"), [("a.mts", "libx264"), ("a.mpg", "mpeg2video")])
def test_interlacing_is_kept_or_refused(name, codec):
    clip(name, codec, flags=Flags.interlaced_dct | Flags.interlaced_me)
    assert edit(name, f"b{name}") == []
    assert [frame.interlaced_frame for frame in frames(f"b{name}")] == [True] * 3
    old, new = (picture_track(file, lambda s: s.cctx.field_order) for file in (name, f"b{name}"))
    assert new == old
    assert "would lose its interlacing" in edit(name, "b.webm")


def test_wide_pixels_stay_wide():
    assert edit(clip("a.mp4", sample_aspect_ratio=Fraction(4, 3)), "b.mkv") == []
    assert picture_track("b.mkv", lambda stream: stream.sample_aspect_ratio) == Fraction(4, 3)


@pytest.mark.parametrize("target", ["b.mp4", "b.mkv", "b.avi", "b.mts", "b.mpg"])
def test_a_held_last_frame_is_held(target):
    assert edit(clip("a.mp4", count=5, held=21, max_b_frames=0), target) == []
    shown = frames(target)
    last = max(shown[-1].duration * shown[-1].time_base, CLOCK)
    assert shown[-1].time + float(last) - shown[0].time == pytest.approx(1, abs=0.01)


def test_a_track_with_long_frames_keeps_its_length():
    face = np.asarray(Image.open(EXAMPLE).reduce(4))
    film("a.mkv", [face] * 8, times=[0, 40, 80, 120, 160, 200, 1000, 2000])
    assert edit("a.mkv", "b.mp4") == []
    length = picture_track("b.mp4", lambda stream: float(stream.duration * stream.time_base))
    assert length == pytest.approx(2.04, abs=0.04)


def test_an_avi_with_b_frames_is_in_order(capsys):
    clip("a.avi", count=8)
    assert main(["lights", "a.avi", "--json"]) == 0
    times = [line["time"] for line in json_lines(capsys)]
    assert times == pytest.approx(np.arange(8) / 25)
    assert edit("a.avi", "b.avi") == edit("a.avi", "b.mp4") == []
    assert [frame.time for frame in frames("b.mp4")] == pytest.approx(times)


def test_frames_keep_their_own_sizes_or_are_refused():
    muxing = {"mpegts_flags": "initial_discontinuity"}
    parts = clip("1.mts", start=9), clip("2.mts", start=12, width=144, muxing=muxing)
    Path("a.mts").write_bytes(b"".join(Path(part).read_bytes() for part in parts))
    for target in ("b.mts", "b.webm"):
        assert edit("a.mts", target) == []
        assert [frame.width for frame in frames(target)] == [160] * 3 + [144] * 3
    assert "change their size" in edit("a.mts", "b.mp4")


def test_a_streams_clock_becomes_no_pause():
    clip("a.mts", extra=tone, muxing={"output_ts_offset": "90"})
    assert edit("a.mts", "b.mkv") == []
    with av.open("b.mkv") as file:
        assert file.duration < av.time_base / 2


def test_an_images_record_names_what_was_dropped():
    assert edit(EXAMPLE, "b.jpg") == []
    Image.open(EXAMPLE).save("c.jpg", comment="a note")
    (lost,) = edit("c.jpg", "d.bmp")
    assert "comment" in lost


def test_damage_is_told_in_our_words():
    Path("a.mp4").write_bytes(Path(clip("whole.mp4")).read_bytes()[:900])
    assert edit("a.mp4", "b.mp4") == "the video is damaged, or of an unknown kind"


def test_a_codec_that_cannot_be_written_is_named():
    assert edit(clip("a.avi", "msmpeg4v2"), "b.avi") == ["the codec msmpeg4v2 (it is now mpeg4)"]
