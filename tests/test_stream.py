"""`fix` on moving pictures, live and from a file."""

import av
import numpy as np
import pytest
from conftest import EXAMPLE, scaled
from PIL import Image
from test_video import FACE, film

from facelight import Stream, even_light
from facelight.cli import main


@pytest.fixture(scope="module")
def face():
    return np.asarray(Image.open(EXAMPLE).reduce(2))


def levels(frames):
    return np.array([frame[FACE].mean() for frame in frames])


@pytest.mark.parametrize("exposure", [0.1, 0.8])
def test_flicker_goes(face, exposure):
    frames = [scaled(face, exposure * (1 + 0.15 * np.sin(2.1 * time))) for time in range(8)]
    fixed = levels(map(Stream(shadows=0), frames))
    assert np.ptp(fixed) / fixed.mean() < 0.2 * np.ptp(levels(frames)) / levels(frames).mean()
    assert fixed.mean() > 0.85 * face[FACE].mean()


def test_a_frame_without_a_face_is_graded_like_the_last(face):
    dark, stream = scaled(face, 0.1), Stream(shadows=0)
    covered = dark.copy()
    covered[70:240, 90:230] = dark[0, 0]
    first, *_, last = (stream(frame) for frame in (dark, covered, covered))
    assert abs(last[:40] - first[:40].astype(int)).max() <= 2
    assert stream.record["fixes"]["exposure"] > 2


def test_a_cut_starts_afresh(face):
    stream = Stream(bgr=True)
    stream(scaled(face, 0.1)[..., ::-1])
    other = np.roll(face[:, ::-1, ::-1], 60, axis=1)
    assert abs(stream(other) - Stream(bgr=True)(other).astype(int)).mean() < 2
    assert abs(stream.record["fixes"]["exposure"]) < 0.5


def test_a_fade_to_black_stays_one(face):
    stream = Stream(shadows=0)
    fixed = levels(stream(scaled(face, 0.8 * 0.5 ** max(time - 5, 0))) for time in range(21))
    assert (np.diff(fixed[7:]) < 3).all() and fixed[-1] < 5
    assert np.isfinite(stream.record["fixes"]["exposure"])


def test_the_grade_comes_in_gently_when_a_face_does(face):
    dark, stream = scaled(face, 0.1), Stream(shadows=0)
    covered = dark.copy()
    covered[70:240, 90:230] = dark[0, 0]
    walls = [stream(frame)[:30].mean() for frame in [covered] * 3 + [dark] * 5]
    assert 0 < walls[-1] - walls[0] < 15


def test_other_edits(face):
    assert abs(Stream("even")(face) - even_light(face).astype(int)).mean() < 0.5
    for edit, options in (("blur", {}), ("relight", {}), ("even", {"lights": "loop"})):
        with pytest.raises(ValueError, match="edit"):
            Stream(edit, **options)


def test_a_dark_clip_gets_bright(face, tmp_path, capsys):
    source, out = str(tmp_path / "a.mp4"), str(tmp_path / "b.mp4")
    film(source, [scaled(face, 0.1)] * 3)
    assert main(["fix", source, "-o", out]) == 0
    assert capsys.readouterr().out.count("brighter") == 1
    with av.open(out) as file:
        frames = [frame.to_ndarray(format="rgb24") for frame in file.decode(video=0)]
    assert levels(frames).min() > 0.85 * face[FACE].mean()
