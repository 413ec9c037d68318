"""The one path by which edited images are returned and written."""

import io

import cv2
import numpy as np
import pytest
from edited_files import assert_darkened, darkened
from PIL import ExifTags, Image, ImageCms

from facelight import ImageError
from facelight._utils.files import write_bytes
from facelight.io.box import Box
from facelight.io.editable import EditableImage
from facelight.io.edited import format_of
from facelight.io.read import read_photo

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
LOSSY = ("JPEG", "MPO", "HEIF", "AVIF", "WEBP", "GIF")


def save(editable, path):
    write_bytes(path, editable.encode(format_of(path)))


@pytest.mark.parametrize("linear", [False, True])
@pytest.mark.parametrize("channels", [(), (1,), (2,), (3,), (4,)])
@pytest.mark.parametrize("dtype", ["u1", "u2", ">u2", "f2", "f4", "f8"])
def test_arrays_keep_their_shape_type_and_untouched_values(dtype, channels, linear):
    values = np.random.default_rng(0).random((40, 30, *channels))
    array = (values * (1 if "f" in dtype else np.iinfo(dtype).max)).astype(dtype)
    editable = EditableImage.from_image(array, linear=linear)
    editable.edit([Box(0, 0, 30, 40)], lambda light, _: light)
    assert not editable.is_changed
    result = darkened(array, linear=linear).result()
    assert (result.shape, result.dtype) == (array.shape, array.dtype)
    assert (result[20:] == array[20:]).all()
    if channels in ((2,), (4,)):
        assert (result[..., -1] == array[..., -1]).all()
    if not linear:
        assert_darkened(result, array, 0.002)


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA", "CMYK", "I;16"])
def test_a_pillow_image_keeps_its_mode(portrait, mode):
    image = portrait.convert(mode) if mode != "I;16" else portrait.convert("L").convert(mode)
    before, result = image.tobytes(), darkened(image).result()
    assert (result.mode, image.tobytes()) == (mode, before)
    assert_darkened(result, image, 0.002)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp", ".heic", ".avif"])
def test_orientation_and_profile_are_kept(portrait, tmp_path, suffix, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    old, new = tmp_path / f"old{suffix}", tmp_path / f"new{suffix}"
    portrait.resize((96, 128)).save(old, exif=exif.tobytes(), icc_profile=PROFILE, quality=90)
    save(darkened(old), new)
    assert_darkened(new, old, 0.006)
    assert Image.open(new).info["icc_profile"] == PROFILE


@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_16_bit_colour_and_alpha_are_kept(tmp_path, suffix):
    stored = np.random.default_rng(0).integers(0, 65536, (16, 16, 4), np.uint16)
    cv2.imwrite(str(old := tmp_path / "old.png"), stored)
    save(darkened(old), new := tmp_path / f"new{suffix}")
    written = read_photo(new).pixels[..., [2, 1, 0, 3]]
    assert (written[8:] == stored[8:]).all() and (written[..., 3] == stored[..., 3]).all()


@pytest.mark.parametrize("quality", [60, 98])
def test_a_jpeg_loses_next_to_nothing(portrait, tmp_path, quality):
    portrait.save(old := tmp_path / "old.jpg", quality=quality)
    save(darkened(old), new := tmp_path / "new.jpg")
    before, after = (np.asarray(Image.open(path), float)[-200:] for path in (old, new))
    assert np.abs(after - before).mean() < 0.2


def test_an_unchanged_file_is_copied(portrait, tmp_path):
    portrait.save(old := tmp_path / "old.jpg")
    save(EditableImage.from_image(old), new := tmp_path / "new.jpeg")
    assert new.read_bytes() == old.read_bytes()


@pytest.mark.parametrize(
    ("name", "maps"),
    [("pillow/flower.jpg", 0), ("pillow/sugarshack.mpo", 0), ("icc_jpeg/apple_gainmap_new.jpg", 1)],
)
def test_no_thumbnail_shows_the_old_picture(shared, tmp_path, name, maps):
    save(darkened(old := shared / "formats" / name), new := tmp_path / old.name)
    assert new.read_bytes().count(b"\xff\xda\0") == 1 + maps  # the starts of pixel data
    assert Image.open(new).getexif().get(271) == Image.open(old).getexif().get(271)


def test_frames_are_never_dropped(portrait, tmp_path):
    portrait.save(path := tmp_path / "two.tif", save_all=True, append_images=[portrait])
    with pytest.raises(ImageError, match="2 pictures"):
        EditableImage.from_image(path)


def test_every_sample_file_is_written_as_it_came(shared, tmp_path):
    for old in (path for path in (shared / "formats").rglob("*.*") if path.suffix != ".txt"):
        before = Image.open(io.BytesIO(old.read_bytes()))
        if before.format in ("HEIF", "AVIF") and before.width > 500:  # slow to encode
            continue
        if before.format != "MPO" and getattr(before, "n_frames", 1) > 1:
            continue
        save(darkened(old), new := tmp_path / old.name)
        first, second = read_photo(old), read_photo(new)
        assert (first.size, first.pixels.dtype) == (second.size, second.pixels.dtype), old
        assert Image.open(new).has_transparency_data == before.has_transparency_data, old
        if before.mode != "LAB":
            assert Image.open(new).info.get("icc_profile") == before.info.get("icc_profile"), old
        assert_darkened(new, old, 0.02 if before.format in LOSSY else 0.003)
