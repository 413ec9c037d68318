"""`fix`: each fault goes, and nothing else changes."""

from pathlib import Path

import cv2
import numpy as np
import pytest
from conftest import EXAMPLE, json_lines, scaled
from PIL import Image

from benchmarks import fix as staged
from benchmarks.shadows import delta_e, half_shaded, lab, sitting
from facelight import ImageError, NoFaceError, estimate_maps, find_faces, fix_lighting, relight
from facelight.cli import main
from facelight.edits.fix import PARTS
from facelight.edits.grade import Grade
from facelight.io.analysis import Encoding
from facelight.io.colour import PRIMARIES, linear_to_srgb, matrix_to_srgb, srgb_to_linear
from facelight.io.editable import EditableImage
from facelight.io.read import read_photo
from facelight.lights import balance

OFF = dict.fromkeys(PARTS, 0)


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def good():
    return sitting(Image.open(EXAMPLE).reduce(2))


@pytest.fixture(scope="module", params=["darkest", "lightest"])
def studio(request, shared):
    """People whom no network has seen."""
    paths = staged.data.files("london", set_aside=True)
    people = [sitting(Image.open(path).reduce(3)) for path in paths]
    return (min if request.param == "darkest" else max)(people, key=lambda x: lab(*x)[:, 0].mean())


def fixed(image, **options):
    reports = []
    return fix_lighting(image, report=reports.append, **options), reports[0]


def test_a_good_photo_comes_out_as_it_went_in(studio):
    result, fixes = fixed(studio[0])
    assert (result == studio[0]).all() and not fixes.describe()


@pytest.mark.parametrize(
    ("fault", "part"),
    [
        ("Four stops under", "exposure"),
        ("Backlit", "backlight"),
        ("Tungsten", "white_balance"),
        ("Blue", "white_balance"),
        ("Mixed light", "mixed_light"),
        ("Half shadow", "shadows"),
    ],
)
def test_each_fault_goes_by_its_own_repair(studio, fault, part):
    photo, face = studio
    spoilt = staged.FAULTS[fault](photo, face, 0)
    error = delta_e(fix_lighting(spoilt, faces=face), photo, face)
    assert error < 8
    assert delta_e(fix_lighting(spoilt, faces=face, **{part: 0}), photo, face) > error + 1.5


def test_without_strength_nothing_changes(good):
    spoilt = scaled(half_shaded(*good, 0), [0.3, 0.2, 0.1])
    assert (fix_lighting(spoilt, **OFF) == spoilt).all()
    assert (fix_lighting(spoilt, strength=0) == spoilt).all()
    assert fixed(spoilt, strength=0.5)[1].exposure == pytest.approx(
        fixed(spoilt)[1].exposure / 2, abs=0.02
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_result_depends_little_on_how_dark_the_photo_was(good, seed):
    stops = np.random.default_rng(seed).uniform(2.5, 4, 2)
    first, second = (fix_lighting(scaled(good[0], 2**-x), faces=good[1]) for x in stops)
    assert delta_e(first, second, good[1]) < 2.5


def test_a_window_stays_as_it_is(good):
    photo = scaled(good[0], 1 / 10)
    photo[:, :60] = np.linspace(225, 255, len(photo))[:, None, None]
    result, fixes = fixed(photo, **OFF | {"exposure": 1, "backlight": 1})
    assert fixes.backlight > 2
    assert abs(result[:, :50] - photo[:, :50].astype(int)).max() <= 12
    assert np.ptp(result[:, 20]) > 15
    assert abs(lab(result, good[1])[:, 0].mean() - lab(*good)[:, 0].mean()) < 10


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16, np.float32])
def test_what_was_burnt_out_stays_white(good, dtype):
    photo = scaled(good[0], [0.5, 0.9, 2.2])
    photo[:20, :20], photo[:20, 30:50] = 255, (190, 225, 255)
    white = 1 if dtype is np.float32 else np.iinfo(dtype).max
    result, fixes = fixed((photo * (white / 255)).astype(dtype))
    assert fixes.warmth > 1 and result.dtype == dtype
    assert (result[:20, :20] >= 0.99 * white).all()
    assert result[10, 40, 2] > 0.97 * result[10, 40, 1]


def test_grey_and_sepia_keep_their_tone(good):
    grey = cv2.cvtColor(scaled(good[0], 1 / 10), cv2.COLOR_RGB2GRAY)
    result, fixes = fixed(grey)
    assert result.shape == grey.shape and fixes.exposure > 2.3
    sepia = scaled(np.dstack([result] * 3), [1, 0.6, 0.2])
    assert fixed(sepia)[1].warmth == 0


def test_floats_beyond_white_are_judged_by_their_light(good):
    light = np.float32(srgb_to_linear(good[0] / 255))
    plain, bright = (
        balance.estimate(read_photo(x, linear=True), good[1]) for x in (light, 8 * light)
    )
    assert plain.correction - bright.correction == pytest.approx([np.log(8), 0, 0], abs=0.03)


def test_white_balance_is_the_same_in_another_colour_space():
    skin, wide = np.float32([0.5, 0.25, 0.1]), Encoding(primaries=PRIMARIES[9])
    own = np.linalg.solve(matrix_to_srgb(PRIMARIES[9]), skin)
    results = []
    for light, encoding in ((skin, Encoding()), (own, wide)):
        image = EditableImage(np.float32(linear_to_srgb(light))[None, None], encoding)
        Grade(warmth=-0.5).apply(image, image.light(), skin)
        results.append(image.light())
    assert results[1] == pytest.approx(results[0], rel=0.02)


def test_the_id_profile_goes_on_to_even_light(good):
    def sides(image):
        left, right = np.array_split(lab(image, good[1])[:, 0][np.argsort(across)], 2)
        return abs(left.mean() - right.mean())

    places = staged.places(*good)
    across = places.real[np.hypot(places.real / 0.75, places.imag) < 1]
    lit = relight(good[0], [(-40, 10)], ambient=0.4)
    assert sides(fix_lighting(lit, profile="id")) < 0.5 * sides(fix_lighting(lit))


@pytest.mark.parametrize(("part", "number"), [("shine", 7), ("reflections", 40)])
def test_glare_is_dimmed_on_its_own(shared, part, number):
    photo = np.asarray(Image.open(sorted((shared / "generated").glob("*.*p*"))[number]))
    result, fixes = fixed(photo, **OFF | {part: 1})
    change = result - photo.astype(int)
    assert fixes.faces[0][part] > 0.5 and change.min() < -10 and change.max() <= 0


def test_copies_match_and_people_keep_their_complexion(studio, good):
    photo, face = studio
    sides = (relight(photo, [(azimuth, 15)], ambient=0.3) for azimuth in (-45, 50))
    copies = [scaled(*pair) for pair in zip(sides, ([0.3, 0.2, 0.1], [0.4, 0.5, 0.8]), strict=True)]
    first, second = (fix_lighting(copy, match=photo) for copy in copies)
    assert delta_e(*copies, face) > 12 and delta_e(first, second, face) < 5
    assert abs(lab(first, face)[:, 0].mean() - lab(photo, face)[:, 0].mean()) < 5


def test_in_a_group_the_dark_face_is_lifted_and_the_good_one_is_not(good):
    photo, face = good
    pair = np.hstack([photo, scaled(photo, 1 / 8)])
    result, plain = fix_lighting(pair, shadows=0), lab(photo, face)[:, 0].mean()
    first, second = (lab(half, face)[:, 0].mean() for half in np.hsplit(result, 2))
    assert abs(first - plain) < 4 and second > lab(pair[:, 320:], face)[:, 0].mean() + 10
    number = 1 + [x.box.x > 320 for x in find_faces(pair)].index(True)
    assert (fix_lighting(pair, face=number)[:, :300] == photo[:, :300]).all()
    only = np.indices(pair.shape[:2])[1] >= 320
    assert fixed(pair, only=only)[1].exposure + fixed(pair, only=only)[1].backlight > 2.5


def test_dimming_leaves_no_steps_below_white():
    image = EditableImage.from_image(np.arange(256, dtype=np.uint8)[None])
    Grade(exposure=-0.6).apply(image, image.light(), np.ones(3))
    assert np.diff(image.pixels[0]).max() <= 2 and image.pixels[0, 255] == 255
    assert image.pixels[0, 128] < 105


def test_maps_give_the_same_result(good):
    for spoilt in (half_shaded(*good, 0), scaled(good[0], 1 / 8)):
        assert (fix_lighting(spoilt, maps=estimate_maps(spoilt)) == fix_lighting(spoilt)).all()


def test_bad_options_are_refused(good):
    for options in (
        {"shine": 2},
        {"strength": -1},
        {"profile": "x"},
        {"profile": "id", "match": good[0]},
    ):
        with pytest.raises(ValueError, match=r"0 to 1|profile"):
            fix_lighting(good[0], **options)
    with pytest.raises(ImageError, match="the photo to match"):
        fix_lighting(good[0], match=np.zeros((99, 99), np.uint8))
    with pytest.raises(NoFaceError):
        fix_lighting(np.zeros((99, 99), np.uint8))


def test_the_command_says_what_it_did(capsys):
    dim = str(EXAMPLE.with_name("dim.jpg"))
    assert main(["fix", dim, "-o", "a.jpg"]) == 0
    assert "stops brighter; cooler by" in capsys.readouterr().out
    assert main(["fix", dim, "-o", "b.jpg", "--json", "--white-balance", "0"]) == 0
    (record,) = json_lines(capsys)
    assert record["fixes"]["exposure"] > 2 and record["fixes"]["warmth"] == 0
    assert main(["fix", dim, "-o", "c.jpg", "--strength", "0"]) == 0
    assert "unchanged" in capsys.readouterr().out
    assert Path("c.jpg").read_bytes() == Path(dim).read_bytes()


def test_a_folder_gets_its_typical_look(good):
    Path("set").mkdir()
    for name, gain in {"a": 0.5, "b": 0.5, "c": 1}.items():
        Image.fromarray(scaled(good[0], gain)).save(f"set/{name}.png")
    assert main(["fix", "set", "-o", "set/out", "--match", "auto", "--jobs", "1"]) == 0
    result = np.asarray(Image.open("set/out/c.png"))
    assert delta_e(result, scaled(good[0], 0.5), good[1]) < 3


def test_the_photo_to_match_is_never_replaced(good):
    for name in ("a.png", "look.png"):
        Image.fromarray(good[0]).save(name)
    before = Path("look.png").read_bytes()
    assert main(["fix", "a.png", "-o", "look.png", "--match", "look.png", "--overwrite"]) == 1
    assert Path("look.png").read_bytes() == before


def test_python_saves_with_the_files_metadata(good):
    exif = Image.Exif()
    exif[0x8298] = "Ann"
    Image.fromarray(scaled(good[0], 1 / 8)).save("a.jpg", exif=exif)
    result = fix_lighting("a.jpg", out="b.jpg")
    assert Image.open("b.jpg").getexif()[0x8298] == "Ann"
    assert abs(np.asarray(Image.open("b.jpg")) - result.astype(int)).mean() < 3
    for taken in ("a.jpg", "b.jpg"):
        with pytest.raises(FileExistsError):
            fix_lighting("a.jpg", out=taken)
    with pytest.raises(FileExistsError, match="input"):
        fix_lighting("a.jpg", out="./a.jpg", overwrite=True)
    with pytest.warns(UserWarning, match="not kept"):
        relight("a.jpg", "loop", out="c.bmp")
    with pytest.raises(ValueError, match="path or bytes"):
        fix_lighting(good[0], out="d.jpg")
