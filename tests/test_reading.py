import io
import os
import re
import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
from conftest import COMMAND, EXAMPLE, degrees_apart, key_light
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from facelight import ImageError, estimate_lights
from facelight.io.colour import srgb_to_linear
from facelight.io.read import read_photo

# For each EXIF orientation, how the upright picture is stored.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def orientation(number):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = number
    return exif


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *[(kind, "RGB") for kind in ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "PPM", "HEIF", "AVIF")],
        *[("PNG", "RGBA"), ("JPEG", "CMYK"), ("TIFF", "CMYK"), ("TIFF", "LAB"), ("GIF", "RGB")],
    ],
)
def test_colour_files_whatever_their_name(portrait, reference, tmp_path, kind, mode):
    portrait.convert(mode).save(
        tmp_path / "photo.txt", kind, quality=90 if kind != "TIFF" else None
    )
    assert degrees_apart(key_light(tmp_path / "photo.txt"), reference.key) < 2


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "L"), ("PNG", "LA"), ("PNG", "P"), *[(k, "I;16") for k in ("PNG", "TIFF", "PPM")]],
)
def test_grey_files(portrait, tmp_path, kind, mode):
    grey = portrait.convert("L")
    deep = Image.fromarray(np.asarray(grey).astype(np.uint16) * 257)
    (deep if mode == "I;16" else grey.convert(mode)).save(tmp_path / "photo", kind)
    assert degrees_apart(key_light(tmp_path / "photo"), key_light(grey)) < 2


@pytest.mark.parametrize("suffix", [".png", ".tif", ".ppm"])
def test_16_bit_colour_keeps_its_low_bits(pixels, reference, tmp_path, suffix):
    ten_bits = (1023 * srgb_to_linear(pixels / 255)).round().astype(np.uint16)
    cv2.imwrite(str(path := tmp_path / f"photo{suffix}"), ten_bits[..., ::-1])
    assert (read_photo(path).pixels == ten_bits).all()
    assert degrees_apart(key_light(path, linear=True), reference.key) < 1


@pytest.mark.parametrize("number", STORED_AS)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "HEIF", "AVIF"])
def test_exif_orientation(portrait, tmp_path, kind, number):
    upright = portrait.resize((120, 160))
    path = tmp_path / "photo"
    upright.transpose(STORED_AS[number]).save(path, kind, exif=orientation(number).tobytes())
    for image in (path, Image.open(io.BytesIO(path.read_bytes()))):
        photo = read_photo(image)
        assert photo.size == upright.size
        assert np.abs(photo.pixels - np.asarray(upright, float)).mean() < 3


def test_16_bit_colour_keeps_its_transparency(tmp_path):
    stored = np.random.default_rng(0).integers(0, 65536, (8, 8, 4), np.uint16)
    cv2.imwrite(str(tmp_path / "photo.png"), stored)
    assert read_photo(tmp_path / "photo.png").pixels[..., 3] == pytest.approx(
        stored[..., 3], abs=256
    )


def test_png_gamma(pixels, reference, tmp_path):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    linear = (255 * srgb_to_linear(pixels / 255)).round().astype(np.uint8)
    Image.fromarray(linear).save(tmp_path / "photo.png", pnginfo=chunks)
    assert degrees_apart(key_light(tmp_path / "photo.png"), reference.key) < 1


def test_a_colour_profile_is_applied(shared, portrait, pixels, tmp_path):
    with Image.open(shared / "formats" / "adobe_rgb" / "B000589.jpg") as tagged:
        adobe = io.BytesIO(tagged.info["icc_profile"])
    ImageCms.profileToProfile(portrait, ImageCms.createProfile("sRGB"), adobe).save(
        tmp_path / "a.png"
    )
    photo = read_photo(tmp_path / "a.png")
    assert np.abs(photo.pixels - pixels.astype(float)).max() > 8
    assert np.abs(np.asarray(photo.preview(*photo.size)) - pixels.astype(float)).max() <= 3


def test_a_damaged_profile_counts_as_srgb(portrait, reference, tmp_path):
    portrait.save(tmp_path / "photo.png", icc_profile=b"not a profile")
    assert estimate_lights(tmp_path / "photo.png") == [reference]


def test_what_is_transparent_does_not_count(pixels):
    opacity = np.full(pixels.shape[:2], 255, np.uint8)
    opacity[:, :190] = 0
    other = pixels.copy()
    other[:, :186] = 255
    first, second = (estimate_lights(np.dstack([rgb, opacity])) for rgb in (pixels, other))
    assert first == second != []


def test_arrays_of_every_type(pixels, reference):
    deep = pixels.astype(np.uint16) * 257
    for array in (deep, deep.astype(">u2"), pixels / 255, np.asfortranarray(pixels)):
        assert degrees_apart(key_light(array), reference.key) < 1
    assert (
        degrees_apart(key_light(40 * srgb_to_linear(pixels / 255), linear=True), reference.key) < 1
    )


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros((3, 64, 64), np.uint8), "shape"),
        (np.zeros((0, 64), np.uint8), "shape"),
        (np.zeros((64, 64), np.int64), "int64"),
        (np.full((64, 64), np.nan), "NaN"),
        (np.full((64, 64), 255.0), "0 to 1"),
        (np.linspace(-1, 1, 64 * 64).reshape(64, 64), "negative"),
    ],
)
def test_bad_arrays(array, cause):
    with pytest.raises(ImageError, match=cause):
        estimate_lights(array)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "not an image"), (EXAMPLE.read_bytes()[:3000], "truncated"), (None, "No such file")],
    ids=["empty", "cut off", "missing"],
)
def test_bad_files(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "photo.jpg").write_bytes(content)
    with pytest.raises(ImageError, match=cause):
        estimate_lights(tmp_path / "photo.jpg")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's cap on memory")
@pytest.mark.parametrize("command", ["lights", "even -o out"])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, command):
    import resource

    Image.new("RGB", (1, 1)).save(png := tmp_path / "huge.png")
    file = bytearray(png.read_bytes())
    file[16:24] = struct.pack(">II", 20_000, 20_000)
    file[29:33] = struct.pack(">I", zlib.crc32(file[12:29]))
    png.write_bytes(file)
    file = bytearray(EXAMPLE.read_bytes())
    sides = re.search(b"\xff[\xc0\xc2]\0\x11", file).end() + 1
    file[sides : sides + 4] = struct.pack(">HH", 20_000, 20_000)
    (tmp_path / "huge.jpg").write_bytes(file)
    result = subprocess.run(
        [*COMMAND, *command.split(), "huge.png", "huge.jpg", "--jobs", "1"],
        cwd=tmp_path,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (600 * 10**6,) * 2),
        capture_output=True,
        text=True,
    )
    assert result.stderr.count("over the limit of 250 megapixels") == 2


@pytest.mark.filterwarnings("ignore:only the first picture")
def test_every_sample_file_opens(shared):
    paths = [p for p in (shared / "formats").rglob("*.*") if p.suffix != ".txt"]
    assert len(paths) > 200
    for path in paths:
        photo = read_photo(path)
        assert sorted(photo.size) == sorted(Image.open(path).size), path
        assert np.isfinite(photo.to_light(photo.pixels)).all(), path
        assert photo.grey().shape == photo.size[::-1], path
