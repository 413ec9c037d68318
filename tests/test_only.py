"""`only` and `--only`: an edit within the user's own mask."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest
from conftest import with_spot
from PIL import Image
from test_video import film

from facelight import ImageError, even_light, relight, remove_glare
from facelight.cli import main
from facelight.io import video

SPLIT = 335  # a column through the example's face


@pytest.fixture
def left(pixels):
    return np.indices(pixels.shape[:2])[1] < SPLIT


@pytest.mark.parametrize("bits", [8, 16])
@pytest.mark.parametrize(
    "edit",
    [
        even_light,
        remove_glare,
        partial(remove_glare, method="cascade"),
        partial(relight, lights="split"),
        partial(relight, lights="split", method="quotient"),
    ],
)
def test_white_is_edited_black_is_kept_and_grey_is_between(pixels, left, edit, bits):
    photo = with_spot(pixels) * np.array(257 if bits == 16 else 1, f"u{bits // 8}")
    whole, limited = edit(photo), edit(photo, only=left)
    assert (whole != photo)[left].any() and (whole != photo)[~left].any()
    assert (limited == whole)[left].all() and (limited == photo)[~left].all()
    half = edit(photo, only=np.full(left.shape, 0.5))
    assert np.allclose(half, whole / 2 + photo / 2, atol=2 ** (bits - 8))


@pytest.mark.parametrize("faint", [np.float32(0.004), np.uint16(257)])
def test_a_nearly_black_mask_is_not_taken_for_a_segmenters(pixels, left, faint):
    assert np.abs(relight(pixels, "split", only=left * faint) - pixels.astype(int)).max() <= 1


def test_every_kind_of_mask_gives_the_same(pixels, left, tmp_path):
    grey = left * np.uint8(255)
    turned = Image.fromarray(np.rot90(grey))
    (exif := turned.getexif())[274] = 6
    turned.save(tmp_path / "turned.png", exif=exif)
    masks = [
        grey,
        left.astype(np.uint8),
        left.astype(np.uint16),
        left.astype(np.int64),
        np.where(left, 255, 0),
        left * np.uint16(65535),
        left.astype(np.float32),
        np.dstack([grey, 0 * grey, 0 * grey]),
        np.dstack([np.full_like(pixels, 255), grey]),
        grey.repeat(2, axis=0).repeat(2, axis=1),
        Image.fromarray(left),
        tmp_path / "turned.png",
    ]
    expected = even_light(pixels, only=left)
    for number, mask in enumerate(masks):
        assert (even_light(pixels, only=mask) == expected).all(), number


def test_a_mask_of_another_shape_or_no_image_is_refused(pixels, left, tmp_path):
    with pytest.raises(ImageError, match="not the shape"):
        even_light(pixels, only=left[:400])
    with pytest.raises(ImageError, match=r"the mask .*none\.png"):
        even_light(pixels, only=tmp_path / "none.png")


def test_the_command_on_photos_and_video(pixels, left, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Image.fromarray(pixels).save("in/a.png")
    Image.fromarray(left).save("mask.png")
    film("in/clip.mp4", [pixels] * 2)
    command = ["relight", "in", "-o", "out", "--preset", "split", "--only", "mask.png", "--jobs=1"]
    assert main(command) == 0
    assert (np.asarray(Image.open("out/a.png")) == relight(pixels, "split", only=left)).all()
    old, new = ([*video.pictures(Path(name, "clip.mp4"))][-1].image for name in ("in", "out"))
    change = np.abs(old.pixels - new.pixels.astype(float))[200:400]
    assert change[:, SPLIT + 10 : 420].mean() < 3 < change[:, 220:SPLIT].mean()

    Image.fromarray(~left).save("mask.png")
    assert main([*command, "--resume"]) == 0
    assert (np.asarray(Image.open("out/a.png")) == pixels)[left].all()
    assert main(["even", "in/a.png", "-o", "mask.png", "--only", "mask.png", "--overwrite"]) == 1
    assert "replace an input" in capsys.readouterr().err
