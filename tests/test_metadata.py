"""An edit keeps all that a file had but its previews, and names what it cannot keep."""

import base64
import hashlib
import io
import struct

import numpy as np
import pillow_heif
import pytest
import tifffile
from edited_files import assert_darkened, edited, opened, saved
from PIL import Image, IptcImagePlugin, PngImagePlugin
from PIL.ExifTags import GPS, IFD, Base

from facelight import ImageError
from facelight.io.formats.boxes import Box, Container, Item, Reference

RIGHTS = "© Åsa".encode()
PREVIEW = saved(
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (16, 16, 3), "u1")), "JPEG"
)
PREVIEW_PIXELS = PREVIEW[-80:-2]
IPTC = b"\x1c\2\x74" + len(RIGHTS).to_bytes(2) + RIGHTS
CLIP = b"\0\0\0\x10ftypmp42\0\0\0\0" + b"\0\0\0\x0cmdatCLIP"
TAGGED = ("JPEG", "PNG", "TIFF", "WEBP", "HEIF", "AVIF")


def packet(attributes="", elements=""):
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF>'
        f"<rdf:Description {attributes}><dc:rights>© Åsa</dc:rights>{elements}</rdf:Description>"
        "</rdf:RDF></x:xmpmeta>"
    ).encode()


def resource(number, data):
    return b"8BIM" + struct.pack(">HHI", number, 0, len(data)) + data + bytes(len(data) % 2)


def with_segments(jpeg, *segments):
    packed = (struct.pack(">BBH", 0xFF, mark, len(data) + 2) + data for mark, data in segments)
    return jpeg[:20] + b"".join(packed) + jpeg[20:]


def camera_exif(note=b"Apple iOS\0 headroom"):
    exif = Image.Exif()
    exif[Base.Copyright] = RIGHTS
    exif[IFD.Exif] = {Base.LensModel: "50 mm", Base.MakerNote: note}
    exif[IFD.GPSInfo] = {GPS.GPSLatitudeRef: "N"}
    return exif.tobytes()


def xmp_of(data):
    return opened(data).info["xmp"]


@pytest.fixture
def small(portrait):
    return portrait.resize((64, 80))


@pytest.mark.parametrize("target", TAGGED)
@pytest.mark.parametrize("kind", TAGGED)
def test_exif_and_xmp_go_from_any_format_to_any(small, kind, target):
    first = saved(small, "JPEG", exif=camera_exif(), xmp=packet())
    new, dropped = edited(edited(first, kind)[0], target)
    exif = Image.open(io.BytesIO(new)).getexif()
    assert exif[Base.Copyright].encode("latin-1") == RIGHTS
    assert exif.get_ifd(IFD.Exif)[Base.LensModel] == "50 mm"
    assert exif.get_ifd(IFD.Exif)[Base.MakerNote].endswith(b"headroom")
    assert exif.get_ifd(IFD.GPSInfo) == {GPS.GPSLatitudeRef: "N"}
    assert (xmp_of(new), dropped) == (packet(), [])


@pytest.mark.parametrize("by_way_of", ["JPEG", "PNG", "TIFF"])
def test_iptc_is_kept_and_its_previews_are_not(small, by_way_of):
    preview = b"\x1c\2\xca" + len(PREVIEW).to_bytes(2) + PREVIEW
    resources = resource(0x040C, b"raw thumbnail") + resource(0x0404, IPTC + preview)
    resources += resource(0x07D0, b"a clipping path")
    old = with_segments(saved(small, "JPEG"), (0xED, b"Photoshop 3.0\0" + resources))
    new, dropped = edited(edited(old, by_way_of)[0], "JPEG")
    assert (IptcImagePlugin.getiptcinfo(opened(new)), dropped) == ({(2, 116): RIGHTS}, [])
    assert opened(new).info["photoshop"].keys() == {0x0404, 0x07D0}


def test_what_a_format_cannot_hold_is_named(small):
    old = saved(small, "JPEG", exif=camera_exif(), xmp=packet(), comment="hi", dpi=(300, 300))
    old = with_segments(old, (0xED, b"Photoshop 3.0\0" + resource(0x0404, IPTC)))
    assert edited(old, "WEBP")[1] == ["the IPTC and Photoshop data", "the resolution"]
    assert edited(old, "BMP")[1] == [
        *("the EXIF data", "the XMP data", "the IPTC and Photoshop data", "the comments and text")
    ]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "PPM"])
def test_comments_are_kept(small, kind):
    there, _ = edited(saved(small, "JPEG", comment=RIGHTS), kind)
    assert opened(edited(edited(there)[0], "JPEG")[0]).info["comment"] == RIGHTS


def test_png_text_is_kept_and_finds_a_place_in_other_formats(small):
    chunks = PngImagePlugin.PngInfo()
    chunks.add_text("Copyright", "© Åsa", zip=True)
    chunks.add_itxt("Mood", "静か", lang="ja")
    chunks.add(b"myNd", b"safe to copy")
    chunks.add(b"myND", b"tied to the pixels")
    new, dropped = edited(old := saved(small, "PNG", pnginfo=chunks))
    assert opened(new).text == opened(old).text and opened(new).text["Mood"].lang == "ja"
    assert b"safe to copy" in new and b"tied" not in new
    assert dropped == ["another program's private data"]
    jpeg = opened(edited(old, "JPEG")[0])
    assert jpeg.getexif()[Base.Copyright].encode("latin-1") == RIGHTS
    assert jpeg.info["comment"].decode() == "Mood: 静か"
    assert "the comments and text" in edited(old, "WEBP")[1]


@pytest.mark.parametrize("options", [{"byteorder": "<"}, {"byteorder": ">"}, {"bigtiff": True}])
def test_tiff_tags_are_kept_and_layers_are_not(small, options):
    tags = [(Base.Copyright, "s", 0, RIGHTS), (33550, "d", 3, (0.5, 0.25, 0.0))]
    tags.append((37724, 7, len(PREVIEW), PREVIEW))
    resolution = {"resolution": (118, 59), "resolutionunit": 3}
    tifffile.imwrite(old := io.BytesIO(), np.array(small), extratags=tags, **resolution, **options)
    new, dropped = edited(old.getvalue())
    page = tifffile.TiffFile(io.BytesIO(new)).pages[0]
    assert (page.tags["Copyright"].value, page.tags[33550].value) == ("© Åsa", (0.5, 0.25, 0))
    assert (page.resolution, page.resolutionunit) == ((118, 59), 3)
    assert dropped == ["the layers"] and 37724 not in page.tags


@pytest.mark.parametrize("target", TAGGED)
@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG", "TIFF"])
def test_an_orientation_in_xmp_counts_once(small, kind, target):
    turn, chunks = packet('tiff:Orientation="6"'), PngImagePlugin.PngInfo()
    chunks.add_itxt("XML:com.adobe.xmp", turn)
    stored = small.convert("RGBA" if kind == "TIFF" else "RGB").transpose(Image.Transpose.ROTATE_90)
    old = saved(stored, kind, xmp=turn, pnginfo=chunks, tiffinfo={Base.XMLPacket: turn})
    new, _ = edited(old, target)
    assert_darkened(new, small, 0.02)
    assert RIGHTS in xmp_of(new)


@pytest.mark.parametrize("target", TAGGED)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"])
def test_no_preview_survives_in_exif_or_xmp(small, kind, target):
    text = base64.b64encode(PREVIEW).decode()
    thumbnails = f"<xmp:Thumbnails><rdf:li><xmpGImg:image>{text}</xmpGImg:image></rdf:li>"
    xmp, chunks = packet(f'GImage:Data="{text}"', f"{thumbnails}</xmp:Thumbnails>"), None
    exif = camera_exif(b"Nikon\0\2" + PREVIEW + b"lens")
    options = {"exif": exif, "xmp": xmp, "thumbnails": [32]}
    if kind == "PNG":  # as ImageMagick writes them
        chunks, options = PngImagePlugin.PngInfo(), {}
        for name, block in {"exif": exif, "xmp": xmp}.items():
            chunks.add_text(f"Raw profile type {name}", f"\n{name}\n{len(block)}\n{block.hex()}\n")
    new, _ = edited(saved(small, kind, pnginfo=chunks, **options), target)
    assert PREVIEW_PIXELS not in new and PREVIEW_PIXELS.hex().encode() not in new
    assert b"lens" in new and xmp_of(new) == packet().replace(b" >", b">")
    assert not opened(new).info.get("thumbnails")


def test_an_uncompressed_exif_thumbnail_goes(small):
    first = struct.pack("<HHHI4sI", 1, Base.Artist, 2, 4, b"Ann\0", 26)
    second = struct.pack("<H" + "HHII" * 2 + "I", 2, 273, 4, 1, 56, 279, 4, 1, 9, 0)
    exif = b"Exif\0\0II*\0\x08\0\0\0" + first + second + b"THUMBNAIL"
    new, _ = edited(saved(small, "JPEG", exif=exif))
    assert b"THUMBNAIL" not in new and not opened(new).getexif().get_ifd(IFD.IFD1)
    assert opened(new).getexif()[Base.Artist] == "Ann"


def test_maker_notes_stay_in_place_or_are_named(small):
    exif = camera_exif(b"with offsets from the header")
    assert exif in edited(old := saved(small, "JPEG", exif=exif))[0]
    assert edited(old, "TIFF")[1] == ["the camera maker's notes"]


def test_extended_xmp_keeps_its_depth_map_and_loses_the_old_picture(small):
    depth = f'GDepth:Data="{"A" * 70_000}"'
    more, prefix = packet(f'{depth} GImage:Data="OLD"'), b"http://ns.adobe.com/xmp/extension/\0"
    head = prefix + b"0" * 32 + len(more).to_bytes(4)
    pieces = [(0xE1, head + at.to_bytes(4) + more[at : at + 60_000]) for at in (0, 60_000)]
    main = packet(f'xmpNote:HasExtendedXMP="{"0" * 32}"')
    new, dropped = edited(old := with_segments(saved(small, "JPEG", xmp=main), *pieces))
    whole = b"".join(data[75:] for _, data in opened(new).applist if data.startswith(prefix))
    assert (whole, dropped) == (packet(depth), [])
    assert hashlib.md5(whole).hexdigest().upper().encode() in xmp_of(new)
    assert edited(old, "PNG")[1] == ["the depth map"]


def test_other_segments_are_kept_unless_they_show_or_sign_the_old_picture(small):
    segments = [(0xEC, b"Ducky"), (0xEB, b"JP\0\1c2pa"), (0xE3, PREVIEW[:99]), (0xE3, PREVIEW[99:])]
    new, dropped = edited(with_segments(saved(small, "JPEG"), *segments))
    assert opened(new).applist[1:] == [("APP12", b"Ducky")]
    assert dropped == ["the content credentials", "the APP3 segment"]


@pytest.mark.parametrize("clip", [CLIP, b"MotionPhoto_Data and a video of any kind"])
def test_a_motion_photo_keeps_its_clip(small, clip):
    old = saved(small, "JPEG", xmp=packet(f'GCamera:MicroVideoOffset="{len(clip)}"')) + clip
    new, dropped = edited(old)
    assert new.endswith(b"\xff\xd9" + clip) and b"MicroVideoOffset" in new and not dropped
    new, dropped = edited(old, "PNG")
    assert b"MicroVideo" not in new and dropped == ["the motion photo's clip"]


@pytest.mark.parametrize(
    ("mode", "xmp", "name"),
    [("RGB", b"http://ns.adobe.com/hdr-gain-map/1.0/", "the gain map"), ("L", b"", "the depth")],
)
def test_a_jpeg_keeps_its_maps_and_no_other_picture(small, mode, xmp, name):
    map_ = saved(small.convert(mode).resize((32, 40)), "JPEG", xmp=xmp)
    old = saved(small, "JPEG") + PREVIEW + map_
    new, dropped = edited(old)
    listed = Image.open(io.BytesIO(new))
    listed.seek(1)
    assert listed.n_frames == 2 and listed.tobytes() == opened(map_).tobytes()
    assert PREVIEW_PIXELS not in new and dropped == ["the second picture"]
    assert edited(old, "PNG")[1][-1].startswith(name)


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_second_view_is_named(small, mode):
    view = small.convert(mode)
    new, dropped = edited(saved(view, "MPO", save_all=True, append_images=[view]))
    assert (new.count(b"\xff\xd8\xff"), dropped) == (1, ["the second picture"])


def test_unknown_data_after_a_jpeg_are_named(small):
    new, dropped = edited(saved(small, "JPEG") + b"left over")
    assert new.endswith(b"\xff\xd9") and dropped == ["the data after the picture"]


@pytest.mark.parametrize("orientation", [1, 6, 7])
def test_a_heic_keeps_its_depth_map_and_clip(portrait, orientation):
    exif = Image.Exif()
    exif[Base.Orientation] = orientation
    picture = portrait.resize((128, 192))
    container = Container.parse(saved(picture, "HEIF", exif=exif.tobytes(), tile_size=64))
    depth = Container.parse(saved(picture.convert("L"), "HEIF", exif=exif.tobytes()))
    item = container.items[99] = depth.items[depth.primary]
    item.properties[Box(b"auxC", b"\0\0\0\0urn:mpeg:hevc:2015:auxid:2\0")] = True
    container.references.append(Reference(b"auxl", 99, [container.primary]))
    container.others.append(Box(b"mpvd", CLIP))
    new, dropped = edited(old := bytes(container))
    before, after = (pillow_heif.open_heif(x).info["depth_images"][0] for x in (old, new))
    assert np.array_equal(before, after) and new.endswith(CLIP) and not dropped
    assert container.items[container.parts(container.primary)[0]].data not in new
    assert_darkened(new, old, 0.006)
    assert edited(old, "JPEG")[1] == ["the depth map", "the motion photo's clip"]


def test_a_thumbnail_that_is_linked_backwards_goes(small):
    container = Container.parse(saved(small, "HEIF", thumbnails=[32]))
    (link,) = container.references
    container.references = [Reference(link.kind, container.primary, [link.source])]
    assert len(Container.parse(edited(bytes(container))[0]).items) == 1


def test_an_avif_keeps_its_gain_map(small):
    container = Container.parse(saved(small, "AVIF"))
    other = Container.parse(saved(small.convert("L"), "AVIF"))
    container.items[7] = other.items[other.primary]
    size = {Box(b"ispe", container.items[container.primary].find(b"ispe")): False}
    container.items[8] = Item(b"tmap", b"how to apply it", properties=size)
    container.references.append(Reference(b"dimg", 8, [container.primary, 7]))
    new = Container.parse(edited(old := bytes(container))[0])
    assert new.parts(8) == [new.primary, 7]
    assert (new.items[7], new.items[8]) == (container.items[7], container.items[8])
    assert edited(old, "PNG")[1] == ["the gain map"]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", TAGGED)
def test_damaged_metadata_never_ends_in_another_error(small, kind):
    whole, _ = edited(saved(small, "JPEG", exif=camera_exif(), xmp=packet()), kind)
    start, random, written = whole.index(RIGHTS), np.random.default_rng(0), 0
    for _ in range(40):
        damaged = bytearray(whole)
        for at in random.integers(max(start - 150, 12), min(start + 150, len(whole)), 2):
            damaged[at] = random.integers(256)
        try:
            written += bool(edited(bytes(damaged), "TIFF")[0])
        except ImageError as error:
            assert "damaged" in str(error) or "megapixels" in str(error)
    assert written or kind == "PNG"  # whose checksums show the damage


def test_a_preview_in_a_comment_goes():
    assert (
        PREVIEW_PIXELS not in edited(saved(Image.new("L", (8, 8), 99), "JPEG", comment=PREVIEW))[0]
    )
