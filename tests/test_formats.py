"""Colour tags, depths and channels: how they are measured, kept, converted or refused."""

import io
import struct
import subprocess
import sys

import imagecodecs
import numpy as np
import pillow_heif
import pytest
import tifffile
from conftest import degrees_apart, key_light
from edited_files import assert_darkened, edited, light_of, opened, saved
from PIL import ExifTags, Image, PngImagePlugin

from facelight import ImageError
from facelight.io import colour
from facelight.io.analysis import Encoding
from facelight.io.editable import EditableImage
from facelight.io.formats.boxes import Box, Container
from facelight.io.read import edited_name, is_image, pictures, read_photo

P3, PQ, HLG = (12, 13), (9, 16), (9, 18)
# The matrices of CSS Color 4 and of ITU-R BT.2087, from linear sRGB.
FROM_SRGB = {
    12: np.array([[0.8225, 0.1775, 0], [0.0332, 0.9668, 0], [0.0171, 0.0724, 0.9105]]),
    9: np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]]),
}
CURVES = {13: colour.linear_to_srgb, 16: colour.linear_to_pq, 18: colour.linear_to_hlg}


def tagged(light, kind, tags, bits=8):
    """A file that shows this linear sRGB."""
    values = CURVES[tags[1]](light @ FROM_SRGB[tags[0]].T)
    stored = (values * (2**bits - 1)).round().astype("u1" if bits == 8 else "u2")
    if kind == "PNG":
        (chunks := PngImagePlugin.PngInfo()).add(b"cICP", bytes([*tags, 0, 1]))
        return saved(Image.fromarray(stored), "PNG", pnginfo=chunks)
    if kind == "AVIF":
        codes = {"primaries": tags[0], "transfer": tags[1], "matrix": 9}
        return imagecodecs.avif_encode(stored, 95, speed=10, bitspersample=bits, **codes)
    mode, stored = ("RGB", stored) if bits == 8 else ("RGB;16", stored << (16 - bits))
    codes = {"color_primaries": tags[0], "transfer_characteristics": tags[1], "bit_depth": bits}
    options = {"quality": 95, "chroma": 444, "enc_params": {"preset": "ultrafast"}, **codes}
    pillow_heif.encode(mode, light.shape[1::-1], stored.tobytes(), file := io.BytesIO(), **options)
    return file.getvalue()


def tiff(*pages, **options):
    with tifffile.TiffWriter(file := io.BytesIO()) as writer:
        for page in pages:
            values, own = page if isinstance(page, tuple) else (page, {})
            writer.write(values, metadata=None, **options, **own)
    return file.getvalue()


def dng(light):
    """A Bayer mosaic behind a small black preview, as cameras write it."""
    mosaic = light[..., 1].copy()
    mosaic[::2, ::2], mosaic[1::2, 1::2] = light[::2, ::2, 0], light[1::2, 1::2, 2]
    from_xyz = (32406, -15372, -4986, -9689, 18758, 415, 557, -2040, 10570)
    camera = [
        (50706, "B", 4, (1, 4, 0, 0)),
        (50721, "2i", 9, [part for value in from_xyz for part in (value, 10_000)]),
        (50728, "2I", 3, (1,) * 6),
        (33432, "s", 0, "Ann"),
    ]
    sensor = [(33421, "H", 2, (2, 2)), (33422, "B", 4, (0, 1, 1, 2)), (50717, "H", 1, 65535)]
    return tiff(
        (np.zeros((32, 24, 3), "u1"), {"subfiletype": 1, "subifds": 1, "extratags": camera}),
        ((mosaic * 65535).astype("u2"), {"photometric": "cfa", "extratags": sensor}),
    )


@pytest.fixture
def light(portrait):
    return colour.srgb_to_linear(np.asarray(portrait.resize((64, 80))) / 255)


def test_hdr_curves_have_the_levels_of_bt_2408():
    signals = np.array([[0.38, 0.58, 0.75]], np.float32)
    assert Encoding.from_cicp(*PQ).to_linear(signals)[0, :2] == pytest.approx([0.128, 1], rel=0.02)
    assert Encoding.from_cicp(*HLG).to_linear(signals)[0, ::2] == pytest.approx([0.18, 1], rel=0.02)


@pytest.mark.parametrize("tags", [P3, PQ, HLG])
@pytest.mark.parametrize(
    ("kind", "bits"), [("PNG", 8), *[(k, b) for k in ("HEIF", "AVIF") for b in (8, 10, 12)]]
)
def test_colour_tags_and_depth_count_and_are_kept(light, kind, bits, tags):
    old = tagged(light, kind, tags, bits)
    assert np.abs(light_of(old)[..., :3] - light).mean() < (0.008 if tags == PQ else 0.004)
    new, dropped = edited(old)
    assert_darkened(new, old, 0.006)
    tag = b"cICP" + bytes(tags) if kind == "PNG" else b"nclx" + struct.pack(">HH", *tags)
    assert tag in new and not dropped
    assert kind == "PNG" or b"pixi\0\0\0\0\3" + bytes([bits] * 3) in new


@pytest.mark.parametrize("tags", [PQ, HLG])
def test_hdr_has_the_same_lights(pixels, reference, tags):
    file = tagged(colour.srgb_to_linear(pixels / 255), "PNG", tags)
    assert degrees_apart(key_light(file), reference.key) < 1


def test_hdr_highlights_are_not_clipped(light):
    old = tagged(8 * light, "HEIF", PQ, 10)
    assert not EditableImage.from_image(old).has_white
    for kind in ("PNG", "AVIF"):
        assert_darkened(edited(old, kind)[0], old, 0.01)
    with pytest.raises(ImageError, match="JPEG cannot hold its HDR colours: use PNG"):
        edited(old, "JPEG")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "HEIF", "AVIF", "BMP", "PPM"])
@pytest.mark.parametrize("chunk", [b"cICP", b"cHRM"])
def test_wide_colours_look_the_same_in_any_format(chunk, kind):
    light = np.full((32, 32, 3), [0.7, 0.1, 0.03])
    old = tagged(light, "PNG", P3)
    if chunk == b"cHRM":
        points = (31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)
        (chunks := PngImagePlugin.PngInfo()).add(chunk, struct.pack(">8I", *points))
        old = saved(opened(old), "PNG", pnginfo=chunks)
    new, dropped = edited(old, kind)
    assert light_of(new)[-1, -1, :3] == pytest.approx(light[0, 0], abs=0.015)
    assert bool(dropped) == (kind in ("BMP", "PPM"))


def test_meaningless_primaries_count_as_srgb(portrait):
    (chunks := PngImagePlugin.PngInfo()).add(b"cHRM", bytes(32))
    assert np.array_equal(light_of(saved(portrait, "PNG", pnginfo=chunks)), light_of(portrait))


@pytest.mark.parametrize("dtype", ["u1", "u2", "f2", "f4"])
@pytest.mark.parametrize("planar", ["contig", "separate"])
def test_a_tiff_keeps_its_type_and_extra_channels(dtype, planar):
    values = np.random.default_rng(0).random((20, 30, 6))
    values = (values * (1 if "f" in dtype else np.iinfo(dtype).max)).astype(dtype)
    stored = values if planar == "contig" else np.moveaxis(values, 2, 0)
    layout = {"photometric": "rgb", "planarconfig": planar, "extrasamples": (2, 0, 0)}
    new, dropped = edited(old := tiff(stored, compression="lzw", predictor=True, **layout))
    page = tifffile.TiffFile(io.BytesIO(new)).pages[0]
    written = page.asarray()
    assert (written.dtype, page.extrasamples, dropped) == (dtype, (2, 0, 0), [])
    assert (written[10:] == values[10:]).all() and (written[..., 3:] == values[..., 3:]).all()
    assert_darkened(new, values[..., :4], 0.002)
    assert "the extra channels" in edited(old, "PNG")[1]


def test_a_spot_channel_is_no_transparency(light):
    values = np.dstack([light, np.zeros(light.shape[:2])]).astype("f4")
    assert light_of(tiff(values, photometric="rgb", extrasamples=(0,)))[..., 3].all()


def test_white_as_zero_and_premultiplied_alpha_are_undone():
    grey = np.full((8, 8), 1000, "u2")
    assert (read_photo(tiff(grey, photometric="miniswhite")).pixels == 64535).all()
    half = np.full((8, 8, 4), [0.1, 0.2, 0.3, 0.5], "f4")
    photo = read_photo(tiff(half, photometric="rgb", extrasamples=(1,)))
    assert photo.pixels[0, 0] == pytest.approx([0.2, 0.4, 0.6, 0.5])


def test_a_linear_float_tiff_goes_beyond_white_and_below_black(light):
    values = (20 * light).astype("f4")
    values[-1, -1] = -0.1
    primaries = [0.64, 0.33, 1, 0.3, 0.6, 1, 0.15, 0.06, 1]
    profile = imagecodecs.cms_profile(
        "rgb", whitepoint=[0.3127, 0.329, 1], primaries=primaries, gamma=1
    )
    old = tiff(values, photometric="rgb", iccprofile=profile)
    assert light_of(old)[:-1, :, :3] == pytest.approx(values[:-1], abs=0.02)
    written = tifffile.imread(io.BytesIO(edited(old)[0]))
    assert (written[40:] == values[40:]).all()
    assert written[:40, :32] == pytest.approx(values[:40, :32] / 2)
    with pytest.raises(ImageError, match="beyond white: use TIFF"):
        edited(old, "PNG")


@pytest.mark.parametrize("is_first", [False, True])
@pytest.mark.parametrize("flag", [0, 1])
def test_a_thumbnail_page_is_no_picture(pixels, flag, is_first):
    thumbnail = pixels[::8, :: 4 if flag else 8], {"subfiletype": flag}
    old = tiff(*([thumbnail, pixels] if is_first else [pixels, thumbnail]))
    assert [picture.number for picture in pictures(old)] == [None]
    new, dropped = edited(old)
    assert len(tifffile.TiffFile(io.BytesIO(new)).pages) == 1 and bool(dropped) != flag
    assert_darkened(new, pixels, 0.002)


@pytest.mark.parametrize("channels", [1, 2, 3, 4])
def test_a_16_bit_png_keeps_its_channels(channels):
    values = np.random.default_rng(0).integers(0, 65536, (16, 16, channels), np.uint16).squeeze()
    written = imagecodecs.png_decode(edited(imagecodecs.png_encode(values))[0])
    assert written.shape == values.shape and (written[8:] == values[8:]).all()


@pytest.mark.parametrize(("kind", "lost"), [("JPEG", 8), ("HEIF", 4), ("AVIF", 4)])
def test_lost_bits_are_named(light, kind, lost):
    new, dropped = edited(old := imagecodecs.png_encode((light * 65535).astype("u2")), kind)
    assert dropped == [f"{lost} of the 16 bits"]
    assert_darkened(new, old, 0.01)


@pytest.mark.parametrize("kind", ["JPEG", "BMP", "PPM", "GIF"])
def test_transparency_is_never_flattened(portrait, kind):
    image = portrait.resize((32, 32)).convert("RGBA")
    assert_darkened(edited(saved(image, "PNG"), kind)[0], image, 0.02)
    image.putpixel((0, 0), (0, 0, 0, 99))
    with pytest.raises(ImageError, match=f"{kind} cannot hold its .*transparency: use PNG or WebP"):
        edited(saved(image, "PNG"), kind)


@pytest.mark.parametrize("kind", ["PNG", "HEIF"])
def test_ink_becomes_colour_where_it_must(portrait, kind):
    old = saved(portrait.resize((64, 80)).convert("CMYK"), "TIFF")
    new, dropped = edited(old, kind)
    assert_darkened(new, old, 0.006)
    assert dropped == ["the CMYK colour space"]


def test_a_side_that_is_too_long_is_explained():
    with pytest.raises(ImageError, match="17000 pixels is too long for WebP"):
        edited(saved(Image.new("L", (17_000, 2)), "PNG"), "WEBP")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "HEIF", "AVIF", "GIF", "BMP"])
def test_damage_is_told_in_our_words(portrait, kind):
    whole = saved(portrait.resize((64, 80)), kind)
    with pytest.raises(ImageError) as caught:
        read_photo(whole[: len(whole) * 3 // 4])
    assert str(caught.value) in (
        "the image is damaged: its file is truncated",
        "the image is damaged, or of a kind that cannot be decoded",
        "not an image in a known format, or its header is damaged",
    )


@pytest.mark.parametrize("linear", [False, True])
def test_a_raw_file_is_developed_into_a_16_bit_tiff(pixels, reference, linear):
    light = colour.srgb_to_linear(pixels / 255)
    file = dng(light)
    assert degrees_apart(key_light(file, linear=linear), reference.key) < 2
    editable = EditableImage.from_image(file, linear=linear)
    page = tifffile.TiffFile(io.BytesIO(new := editable.encode())).pages[0]
    assert (page.shape, page.dtype, editable.media_type) == (pixels.shape, "u2", "image/tiff")
    assert page.tags["Copyright"].value == "Ann" and "DNGVersion" not in page.tags
    assert np.abs(light_of(new)[..., :3] - light).mean() < 0.01


def test_a_raw_file_is_never_read_as_its_preview(light, tmp_path, monkeypatch):
    (path := tmp_path / "a.NEF").write_bytes(tiff(np.zeros((32, 24, 3), "u1")))
    assert is_image(path) and edited_name(path) == f"{path}.tif"
    with pytest.raises(ImageError, match="raw file is damaged"):
        read_photo(path)
    monkeypatch.setitem(sys.modules, "rawpy", None)
    for file in (path, dng(light), b"\0\0\0\x18ftypcrx \0\0\0\1"):
        with pytest.raises(ImageError, match="extra `raw`"):
            read_photo(file)


@pytest.mark.parametrize("kind", ["HEIF", "AVIF"])
def test_a_lossless_file_stays_lossless(kind):
    values = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)
    if kind == "HEIF":
        old = saved(Image.fromarray(values), kind, quality=-1, chroma=444, matrix_coefficients=0)
    else:
        old = imagecodecs.avif_encode(values, 100, speed=10)
    assert (read_photo(edited(old)[0]).pixels[32:] == values[32:]).all()


def test_an_hdr_profile_counts_by_its_tag(light):
    profile = bytes(128) + b"cicp\0\0\0\0" + bytes([*PQ, 0, 1])
    old = saved(opened(tagged(light, "PNG", PQ)), "TIFF", icc_profile=profile)
    assert np.abs(light_of(old)[..., :3] - light).mean() < 0.008


def test_a_deep_ppm_names_its_lost_bits(light):
    old = b"P6 64 80 # a comment\n65535\n" + (light * 65535).astype(">u2").tobytes()
    assert edited(old, "JPEG")[1] == ["8 of the 16 bits"]
    assert_darkened(edited(old)[0], old, 0.001)


def test_a_tiff_that_has_lost_a_page_is_damaged(pixels):
    with pytest.raises(ImageError, match="truncated"):
        EditableImage.from_image(tiff(pixels, pixels)[: len(tiff(pixels))])


@pytest.mark.parametrize("is_premultiplied", [False, True])
def test_a_turned_heic_of_odd_size_keeps_its_alpha(is_premultiplied):
    values = np.full((21, 35, 4), [20000, 10000, 5000, 32768], "u2")
    values[:8, :8] = 0
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    mode, file = "RGBa;16" if is_premultiplied else "RGBA;16", io.BytesIO()
    pillow_heif.encode(mode, (35, 21), values.tobytes(), file, quality=95, exif=exif.tobytes())
    new, dropped = edited(old := file.getvalue())
    assert_darkened(new, old, 0.006)
    assert read_photo(new).pixels[-1, 0, 0] == pytest.approx(20000 << is_premultiplied, rel=0.02)
    assert (new.count(b"auxl"), new.count(b"clap"), dropped) == (1, old.count(b"clap"), [])


def test_a_cropped_heic_is_not_cropped_twice(portrait):
    container = Container.parse(saved(portrait.resize((128, 128)), "HEIF"))
    crop = Box(b"clap", struct.pack(">8i", 80, 1, 70, 1, 10, 1, 10, 1))
    container.items[container.primary].properties[crop] = True
    assert_darkened(edited(old := bytes(container))[0], old, 0.006)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("form", [" tiff:Orientation='6'/>", "><tiff:Orientation> 6 </a>"])
def test_any_form_of_an_xmp_orientation_counts(portrait, kind, form):
    shown, packet = portrait.reduce(4).crop((0, 0, 128, 160)), f"<rdf:Description{form}"
    packet = packet.replace("</a>", "</tiff:Orientation>")
    (text := PngImagePlugin.PngInfo()).add_itxt("XML:com.adobe.xmp", packet)
    tags = {"xmp": packet.encode(), "pnginfo": text, "tiffinfo": {700: packet.encode()}}
    old = saved(shown.rotate(90, expand=True), kind, quality=None if kind == "TIFF" else 95, **tags)
    assert np.abs(light_of(old) - light_of(shown)).mean() < 0.01
    assert_darkened(edited(old)[0], shown, 0.015)


@pytest.mark.parametrize("white", [1023, 4095])
def test_a_ppm_keeps_10_and_12_bits(light, white):
    stored = (light * white).astype(">u2")
    new, dropped = edited(old := b"P6 64 80 %d\n" % white + stored.tobytes())
    written = np.frombuffer(new[-stored.nbytes :], ">u2").reshape(stored.shape)
    assert not dropped and ((written / 65535 * white).round() == stored)[40:].all()
    with pytest.raises(ImageError, match="truncated"):
        read_photo(old[:-1])


def test_rare_kinds_of_jpeg(pixels):
    new, _ = edited(imagecodecs.jpeg8_encode(pixels, subsampling="440"))
    assert [layer[1:3] for layer in opened(new).layer] == [(1, 1)] * 3
    new, dropped = edited(imagecodecs.jpeg8_encode(pixels, lossless=True))
    assert dropped == ["lossless coding"]
    assert_darkened(new, pixels, 0.003)
    with pytest.raises(ImageError, match="12-bit JPEG"):
        read_photo(imagecodecs.jpeg8_encode(pixels * np.uint16(16), bitspersample=12))


@pytest.mark.parametrize("compression", ["webp", "jpeg2000", "png", "jpegxl"])
def test_a_tiff_with_a_rare_compression_is_read(pixels, compression):
    small = pixels[::8, ::8]
    assert_darkened(edited(tiff(small, compression=compression))[0], small, 0.005)


def test_a_tiffs_channels_keep_their_order():
    values = np.random.default_rng(0).integers(0, 256, (20, 30, 6), "u1")
    new, _ = edited(tiff(values, photometric="rgb", extrasamples=(0, 2, 0)))
    page = tifffile.TiffFile(io.BytesIO(new)).pages[0]
    assert page.extrasamples == (0, 2, 0) and (page.asarray()[..., 3:] == values[..., 3:]).all()


def test_a_tiff_keeps_the_tags_of_its_first_page_and_its_description(pixels):
    thumbnail = {"subfiletype": 1, "extratags": [(33432, "s", 0, "Someone")]}
    new, _ = edited(tiff((pixels[::8, ::8], thumbnail), pixels))
    assert opened(new).tag_v2[33432] == "Someone"
    tifffile.imwrite(file := io.BytesIO(), pixels, metadata={"owner": "Someone"})
    assert opened(edited(file.getvalue())[0]).tag_v2[270] == '{"owner": "Someone"}'


@pytest.mark.parametrize("flag", [0, 1])
def test_a_picture_within_a_tiffs_page_is_named_unless_it_is_a_preview(pixels, flag):
    old = tiff((pixels, {"subifds": 1}), (pixels[::2, ::2, 0], {"subfiletype": flag}))
    assert edited(old)[1] == ([] if flag else ["the pictures within its page"])


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP"])
def test_data_after_the_picture_are_named(kind):
    old = saved(Image.new("L", (8, 8), 99), kind)
    assert edited(old)[1] == [] and edited(old + b"notes")[1] == ["the data after the picture"]


def test_a_bmps_undeclared_alpha_is_named():
    old = saved(Image.fromarray(np.arange(256, dtype="u1").reshape(8, 8, 4)), "BMP")
    old = old[:30] + bytes(4) + old[34:]  # with no masks for its channels
    assert edited(old)[1] == ["the fourth channel"]


def test_too_much_text_is_not_called_damage():
    (text := PngImagePlugin.PngInfo()).add_text("history", "x" * 2**21, zip=True)
    with pytest.raises(ImageError, match="over 1 MB"):
        read_photo(saved(Image.new("L", (8, 8)), "PNG", pnginfo=text))


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "TIFF", "HEIF", "AVIF"])
def test_an_orientation_in_both_exif_and_xmp_counts_once(portrait, kind):
    shown, packet = portrait.reduce(4).crop((0, 0, 128, 160)), b"<a tiff:Orientation='6'/>"
    (tags := Image.Exif()).update({274: 6, 700: packet} if kind == "TIFF" else {274: 6})
    old = saved(shown.rotate(90, expand=True), kind, exif=tags.tobytes(), xmp=packet)
    assert np.abs(light_of(old) - light_of(shown)).mean() < 0.01
    assert_darkened(edited(old)[0], shown, 0.02)


def test_the_media_type_is_known_in_a_fresh_process(light):
    script = (
        "import sys; from facelight.io.editable import EditableImage;"
        "print(EditableImage.from_image(sys.stdin.buffer.read()).media_type)"
    )
    deep = tiff((light * 65535).astype("u2"))
    assert (
        subprocess.check_output([sys.executable, "-c", script], input=deep).strip() == b"image/tiff"
    )
