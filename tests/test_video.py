import json
from fractions import Fraction
from itertools import pairwise
from operator import attrgetter
from pathlib import Path

import av
import numpy as np
import pytest
from conftest import EXAMPLE, degrees_apart, json_lines, key_light, scaled
from PIL import Image

from facelight import Light, batch, even_light, relight
from facelight.cli import main
from facelight.io.colour import srgb_to_linear

FACE = np.s_[90:210, 115:200]
TAGS = {"colorspace": 1, "color_primaries": 1, "color_trc": 1, "color_range": 1}  # BT.709


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def face():
    return np.asarray(Image.open(EXAMPLE).reduce(2))


def film(name, pictures, *, codec="libx264", layout="yuv420p", turns=0, times=None):
    """With sensor noise and a tone. It is stored turned, and tagged to be shown upright."""
    rng, (height, width) = np.random.default_rng(0), np.rot90(pictures[0], turns).shape[:2]
    with av.open(name, "w") as file:
        options = {} if codec == "ffv1" else {"crf": "14"}
        video = file.add_stream(codec, 25, options, width=width, height=height)
        video.codec_context.pix_fmt, video.codec_context.time_base = layout, Fraction(1, 1000)
        for tag, value in TAGS.items():
            setattr(video.codec_context, tag, value)
        if turns:
            video.set_display_rotation(-90 * turns)
        audio = file.add_stream("libopus" if name.endswith("webm") else "aac", 48000, layout="mono")
        for number, picture in enumerate(pictures):
            noisy = (np.rot90(picture, turns) + rng.normal(0, 2, (height, width, 1))).clip(0, 255)
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(noisy, np.uint8), "rgb24")
            frame = frame.reformat(format=layout, dst_colorspace="itu709")
            frame.time_base, frame.pts = Fraction(1, 1000), times[number] if times else 40 * number
            file.mux(video.encode(frame))
        tone = np.sin(np.arange(9600, dtype=np.float32) / 9)[None]
        sound = av.AudioFrame.from_ndarray(tone, "fltp", "mono")
        sound.sample_rate, sound.pts = 48000, 0
        file.mux(audio.encode(sound) + audio.encode(None) + video.encode(None))
    return name


def frames(name):
    with av.open(name) as file:
        return list(file.decode(video=0))


def sound(name):
    with av.open(name) as file:
        return b"".join(bytes(packet) for packet in file.demux(audio=0))


def keys(name):
    faces = (record["faces"] for record in batch.Run(batch.Lights(), name))
    return [Light(**found[0]["lights"][0]) if found else None for found in faces]


def test_lights_are_steady_yet_follow_a_switch(face):
    found = keys(film("a.mp4", [face] * 12 + [face[:, ::-1]] * 6))
    assert np.mean([degrees_apart(*pair) for pair in pairwise(found[:12])]) < 0.3
    assert degrees_apart(found[16], Light(-found[11].azimuth, found[11].elevation)) < 4


def test_a_face_that_leaves_and_a_cut_do_no_harm(face, capsys):
    wall, moved = np.full_like(face, 90), np.roll(face[:, ::-1], 60, axis=1)
    name = film("a.mkv", [face] * 3 + [wall] * 3 + [face] * 3 + [moved] * 3)
    assert main(["check", name, "--json"]) in (0, 3)
    lines = json_lines(capsys)
    assert [(line["frame"], line["time"]) for line in lines[:2]] == [(0, 0), (1, 0.04)]
    assert [len(line["faces"]) for line in lines] == [1] * 3 + [0] * 3 + [1] * 6
    assert lines[9]["faces"][0]["box"][0] > lines[8]["faces"][0]["box"][0] + 40
    assert main(["even", name, "-o", "b.mkv"]) == 0
    old, new = ([f.to_ndarray(format="rgb24") for f in frames(file)] for file in (name, "b.mkv"))
    assert np.abs(new[3] - old[3].astype(float)).mean() < 1.5
    assert np.abs(new[9] - even_light(old[9]).astype(float))[90:210, 160:240].mean() < 3


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mp4", {"turns": 1, "times": [0, 30, 100, 125]}),
        ("a.MOV", {"turns": 2, "layout": "yuv420p10le"}),
        ("a.mkv", {"turns": 3, "codec": "libx265"}),
        ("a.webm", {"codec": "libvpx-vp9"}),
    ],
)
def test_an_edit_keeps_sound_timing_rotation_and_colour_tags(face, reference, name, options):
    film(name, [face] * 4, **options)
    out = f"out/{name}"
    assert degrees_apart(keys(name)[-1], reference.key) < 4
    assert main(["relight", name, "-o", out, "--light", "50,10"]) == 0
    assert sound(out) == sound(name)
    kept = attrgetter("time", "rotation", "width", "format.name", *TAGS)
    for old, new in zip(frames(name), frames(out), strict=True):
        assert kept(new) == kept(old)
    assert degrees_apart(keys(out)[-1], Light(50, 10)) < 15


@pytest.mark.parametrize("command", ["even", "deglare", "relight --preset loop"])
def test_editing_adds_no_flicker(face, command):
    assert main([*command.split(), film("a.mp4", [face] * 15), "-o", "b.mp4"]) == 0
    levels = [frame.to_ndarray(format="gray")[FACE].mean() for frame in frames("b.mp4")]
    assert np.abs(np.diff(levels)).mean() < 0.2


def test_real_clips_keep_every_frame_and_their_sound(shared):
    clip = str(shared / "video" / "grid_swiz3n.mpg")
    assert main(["deglare", clip, "-o", "a.mpg", "--box", "150,60,60,50"]) == 0
    assert sound("a.mpg") == sound(clip)
    old, new = (np.array([frame.time for frame in frames(name)]) for name in (clip, "a.mpg"))
    assert new - new[0] == pytest.approx(old - old[0], abs=1e-3)


def test_what_cannot_be_edited_leaves_no_file(face, capsys):
    whole = Path(film("a.mkv", [face] * 9, times=range(0, 9000, 1000))).read_bytes()
    Path("cut.mkv").write_bytes(whole[: len(whole) // 2])
    Path("list.mp4").write_text("ffconcat version 1.0\nfile a.mkv\n")
    film("wall.mp4", [np.zeros_like(face)] * 2)
    assert main(["even", "cut.mkv", "list.mp4", "wall.mp4", "-o", "out", "--jobs", "1"]) == 1
    cut, playlist, wall, _ = capsys.readouterr().err.splitlines()
    assert "cut off" in cut and "unknown kind" in playlist and "no face" in wall
    assert not Path("out").exists()


def test_a_folder_holds_photos_and_videos(face, capsys):
    Path("in").mkdir()
    film("in/a.mp4", [face] * 2)
    Image.fromarray(face).save("in/b.png")
    assert main(["lights", "in", "--json", "--export", "out", "--export-as", "json"]) == 0
    lines = json_lines(capsys)
    assert [line.get("frame") for line in lines] == [0, 1, None]
    exported = json.loads(Path("out/a.mp4.json").read_text())
    assert exported["lights"] == lines[0]["faces"][0]["lights"]


def to_pq(light):
    """BT.2020 primaries, with white at 203 nits."""
    matrix = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]]
    power = (light @ np.transpose(matrix) * 0.0203) ** 0.1593017578125
    return ((0.8359375 + 18.8515625 * power) / (1 + 18.6875 * power)) ** 78.84375


@pytest.mark.parametrize(("primaries", "transfer", "store"), [(9, 16, to_pq), (1, 8, np.asarray)])
def test_colour_tags_count(face, primaries, transfer, store):
    def stored(pixels):
        return (65535 * store(srgb_to_linear(pixels / 255))).round().astype(np.uint16)

    with av.open("a.mkv", "w") as file:
        stream = file.add_stream("ffv1", 25, width=320, height=320)
        stream.cctx.pix_fmt = "gbrp16le"
        stream.cctx.color_primaries, stream.cctx.color_trc = primaries, transfer
        file.mux(stream.encode(av.VideoFrame.from_ndarray(stored(face), "rgb48le")))
        file.mux(stream.encode(None))
    assert degrees_apart(keys("a.mkv")[0], key_light(face)) < 1
    assert main(["even", "a.mkv", "-o", "b.mkv"]) == 0
    result = frames("b.mkv")[0].to_ndarray(format="rgb48le")
    assert np.abs(result / 257 - stored(even_light(face)) / 257)[FACE].mean() < 1.5


def stage(*people):
    """A frame with each (picture, side, left)."""
    frame = np.full((200, 480, 3), 90, np.uint8)
    for picture, side, left in people:
        frame[:side, left : left + side] = Image.fromarray(picture).resize((side, side))
    return frame


def relit_halves(pictures):
    """For each frame, the halves in which `--face 1` changes anything."""
    name = film("a.mkv", pictures, codec="ffv1")
    assert main(["relight", name, "-o", "b.mkv", "--light", "60,0", "--face", "1"]) == 0
    old, new = ([f.to_ndarray(format="gray") for f in frames(file)] for file in (name, "b.mkv"))
    changes = [np.split(first != second, 2, axis=1) for first, second in zip(old, new, strict=True)]
    return ["left" * left.any().item() + "right" * right.any().item() for left, right in changes]


@pytest.fixture(scope="module")
def other(face):
    """With a broader, shorter head, darker skin, hair and a beard."""
    picture = np.array(Image.fromarray(face).resize((320, 290), box=(20, 0, 300, 320)))
    picture = np.pad(picture, [(20, 10), (0, 0), (0, 0)], "edge")[:, ::-1] * [0.7, 0.6, 0.55]
    picture[35:95, 95:225] *= 0.25
    picture[205:245, 115:205] *= 0.4
    return picture.astype(np.uint8)


def test_a_number_outlasts_a_blank_frame_even_among_twins(face):
    dim = scaled(face, 0.8)
    before, after = stage((face, 200, 20), (dim, 160, 260)), stage((dim, 160, 20), (face, 200, 260))
    assert relit_halves([before, stage(), after]) == ["left", "", "left"]


def test_a_number_waits_for_its_person(face, other):
    first, stranger, back = stage((face, 200, 0)), stage((other, 200, 0)), stage((face, 170, 290))
    halves = relit_halves([first, stranger, stage(), stranger, stage(), back])
    assert halves == ["left", "", "", "", "", "right"]


def test_a_number_outlasts_a_switch_of_light(face):
    dark = (relight(face, (60, 20)) * [0.6, 0.7, 0.9]).astype(np.uint8)
    assert relit_halves([stage((face, 200, 0)), stage((dark, 200, 0))]) == ["left"] * 2
