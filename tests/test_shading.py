"""`even_light` and `relight`, by the network and by equation 15."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from conftest import EXAMPLE, degrees_apart, key_light, scaled
from pebbles import pebble
from PIL import Image

from benchmarks import yale
from benchmarks.walls import wall_of
from facelight import Light, NoFaceError, estimate_lights, estimate_maps, even_light, relight
from facelight.cli import main
from facelight.edits.targets import PRESETS
from facelight.io.colour import linear_to_srgb, srgb_to_linear
from facelight.metrics import normalised_correlation as correlation
from facelight.training.relief import visibility
from recipes import data

CHEEKS = np.s_[300:340, 235:265], np.s_[300:340, 375:400]
FACE, SHIRT = np.s_[200:400, 240:400], np.s_[505:525, 410:430]
each_method = pytest.mark.parametrize("method", ["network", "quotient"])


def lab(pixels):
    return cv2.cvtColor(np.float32(pixels / 255), cv2.COLOR_RGB2Lab).mean(axis=(0, 1))


@pytest.mark.parametrize("exposure", [1, 0.15])
def test_even_balances_the_cheeks_and_keeps_the_skins_colour(pixels, exposure):
    photo = scaled(relight(pixels, [(-70, 10)]), exposure)
    (lit, dark), (left, right) = ([lab(x[c]) for c in CHEEKS] for x in (photo, even_light(photo)))
    assert abs(left[0] - right[0]) < 0.4 * (lit[0] - dark[0])
    before, after = (np.quantile(x[FACE][..., 1], 0.97) for x in (photo, even_light(photo)))
    assert after == pytest.approx(before, rel=0.05)
    assert np.abs(right[1:] - lit[1:]).max() < 4


def test_a_shadow_of_something_else_goes(pixels):
    shadow = np.ones(pixels.shape[:2])
    cv2.line(shadow, (150, 150), (480, 250), 0.25, 40)
    shaded, forehead = scaled(pixels, cv2.blur(shadow, (7, 7))[..., None]), np.s_[170:225, 270:360]
    before = np.abs(shaded - pixels.astype(float))[forehead].mean()
    after = np.abs(even_light(shaded) - even_light(pixels).astype(float))[forehead].mean()
    assert after < before / 3


@pytest.mark.parametrize("lights", [[(45, 20)], [(-60, 0)], [(0, 40)], *PRESETS])
def test_the_requested_light_is_found_again(pixels, lights):
    wanted = PRESETS[lights].key if isinstance(lights, str) else Light(*lights[0])
    assert degrees_apart(key_light(relight(pixels, lights)), wanted) < 18


@each_method
def test_only_the_head_changes_and_never_the_input(pixels, method):
    before, result = pixels.copy(), relight(pixels, [Light(45, 20)], method=method)
    assert (pixels == before).all()
    assert key_light(result).azimuth > 20
    changed = (result != pixels).any(axis=2)
    assert not changed[:480, :120].any() and not changed[:480, 510:].any()


def test_real_walls_keep_their_pixels(shared):
    for path in data.files("london", set_aside=True)[::5]:
        pixels = np.asarray(Image.open(path).convert("RGB").reduce(2))
        result = relight(pixels, "split")
        assert np.sum((cv2.absdiff(result, pixels).max(axis=2) > 12) & wall_of(pixels)) < 25


def test_new_light_falls_on_the_shirt_and_fades_out_without_a_line(pixels):
    tall = np.pad(pixels, ((0, 300), (0, 0), (0, 0)), "edge")
    kept = cv2.blur(relight(tall, [(-80, 0)], ambient=0.05) / (tall + 1.0), (15, 15))[..., 1]
    assert kept[SHIRT].mean() < 0.8
    below = kept[SHIRT[0].start :, SHIRT[1]].mean(axis=1)
    assert below[-20] > 0.95 and np.abs(below[10:] - below[:-10]).max() < 0.1


def test_shadows_on_skin_are_warm(pixels):
    def redness(image, place):
        red, _, blue = srgb_to_linear(image[place] / 255).mean(axis=(0, 1))
        return np.log(red / blue)

    shaded, lit = (relight(pixels, [(azimuth, 0)], ambient=0.02) for azimuth in (-80, 40))
    assert redness(shaded, CHEEKS[1]) > redness(lit, CHEEKS[1]) + 0.15


def test_only_skin_takes_a_change_of_colour(pixels):
    maps = estimate_maps(pixels)
    maps.heads[0] = replace(maps.heads[0], to_even=np.full((256, 256, 3), (-0.5, 0, 0.3), "f"))
    result = even_light(pixels, maps=maps)
    on_cheek, on_shirt = (abs(lab(result[x]) - lab(pixels[x]))[2] for x in (CHEEKS[0], SHIRT))
    assert on_cheek > 8 and on_shirt < 1


@pytest.mark.parametrize("preset", PRESETS)
def test_lit_skin_stays_about_as_bright(pixels, preset):
    before, after = (np.quantile(x[FACE][..., 1], 0.9) for x in (pixels, relight(pixels, preset)))
    assert after == pytest.approx(before, abs=12)


def test_a_new_light_makes_its_own_white_highlights(pixels):
    maps = estimate_maps(pixels)
    place = Light(25, 10).direction  # the normal that mirrors the light below
    mirrors, others = (
        (maps.normals[FACE] @ place > 0.99),
        abs(maps.normals[FACE] @ place - 0.85) < 0.05,
    )
    red, _, blue = srgb_to_linear(relight(pixels, [(50, 20)], ambient=0.5)[FACE] / 255).T
    whiteness = np.log(blue / red).T
    assert np.median(whiteness[mirrors]) > np.median(whiteness[others]) + 0.05


def test_a_neighbour_keeps_their_own_light(pixels):
    pair = np.hstack([pixels[:, 160:470]] * 2)
    changed = np.hsplit((relight(pair, "split", face=1) != pair).any(axis=2), 2)
    assert sorted(half[200:400, 80:240].any() for half in changed) == [False, True]


@each_method
def test_lights_are_in_the_cameras_frame(portrait, method):
    upright = relight(portrait, [(0, 50)], method=method).rotate(90, expand=True)
    rolled = relight(portrait.rotate(90, expand=True), [(-50, 0)], method=method)
    assert degrees_apart(key_light(upright), key_light(rolled)) < 8


def test_a_mirrored_photo_gives_the_mirrored_result(pixels):
    mirrored = relight(pixels[:, ::-1], [(-45, 20)])[:, ::-1]
    assert np.abs(mirrored - relight(pixels, [(45, 20)]).astype(float))[150:450, 200:430].mean() < 3


@each_method
def test_strength_blends(pixels, method):
    none, half, whole = (relight(pixels, "split", strength=s, method=method) for s in (0, 0.5, 1))
    assert (none == pixels).all()
    assert pixels[CHEEKS[1]].mean() - 3 > half[CHEEKS[1]].mean() > whole[CHEEKS[1]].mean() + 3


def test_ambient_light_fills_the_shadows(pixels):
    dark, filled = (relight(pixels, [(-80, 0)], ambient=a)[CHEEKS[1]].mean() for a in (0, 0.5))
    assert filled > dark + 30


def test_every_face_or_the_chosen_one(pixels):
    small = np.zeros_like(pixels)
    small[:400, :400] = cv2.resize(pixels, (400, 400), interpolation=cv2.INTER_AREA)
    photo = np.hstack([small, pixels])
    for face, expected in ((None, [True, True]), (1, [False, True]), (2, [True, False])):
        changed = np.hsplit(even_light(photo, face=face) != photo, 2)
        assert [half.any() for half in changed] == expected
    with pytest.raises(NoFaceError, match="no face 3"):
        even_light(photo, face=3)


def test_every_type_gives_the_same(pixels):
    expected, light = even_light(pixels) / 255, srgb_to_linear(pixels / 255)
    for result in (
        even_light(pixels * np.uint16(257)) / 65535,
        even_light(np.dstack([pixels, np.full(pixels.shape[:2], 255, "u1")]))[..., :3] / 255,
        linear_to_srgb(even_light(50 * light, linear=True) / 50),
    ):
        assert np.abs(result - expected)[150:450, 200:430].mean() < 0.01
    grey = np.dstack([pixels[..., 1]] * 3)
    assert np.ptp(relight(grey, "loop"), axis=2).max() <= 1


@each_method
@pytest.mark.filterwarnings("error")
def test_blank_crops_give_numbers(method):
    for level in (0.0, 0.5, 1.0):
        assert np.isfinite(
            relight(np.full((50, 40), level), "loop", cropped=True, method=method)
        ).all()


def test_a_wall_casts_a_shadow_away_from_the_light():
    depth = np.zeros((41, 41), np.float32)
    depth[19:22, 19:22] = 10
    for (azimuth, elevation), shaded in (((-45, 0), (20, 27)), ((0, 45), (27, 20))):
        seen = visibility(depth, Light(azimuth, elevation).direction, edge=1)
        assert (seen[shaded], seen[40 - shaded[0], 40 - shaded[1]], seen[36, 36]) == (0, 1, 1)


@pytest.mark.parametrize("target", [[(0, 0)], [(-30, 10)], [(-60, 0, 1), (20, 40, 0.5)]])
def test_the_quotient_relights_a_stranger(pebble_model, target):
    image, truth = pebble(99, (40, -20), (0, 20, 0.4)), pebble(99, *target)
    result = relight(image, target, model=pebble_model, linear=True)
    assert correlation(result, truth) > 0.93 > 0.8 > correlation(image, truth)
    assert np.quantile(result, 0.9) == pytest.approx(np.quantile(image, 0.9), rel=0.15)


def test_the_quotient_does_not_blow_up_noise_in_full_shadow(pebble_model):
    image = pebble(99, (60, 40))
    shadow = image == 0
    image[shadow] = 0.004 * image.max()
    assert even_light(image, model=pebble_model, linear=True)[shadow].max() < 0.15 * image.max()


@pytest.mark.filterwarnings("ignore:.*left out")
def test_real_faces_come_closer_to_their_front_lit_photos(shared):
    scores = []
    for number, ((_, front), *others) in enumerate(yale.subjects()[:8]):
        for _, image in others[number::16]:
            versions = image, yale.compensated(image, number), even_light(image, **yale.CROPS)
            scores.append([correlation(version, front) for version in versions])
    raw, quotient, network = np.mean(scores, axis=0)
    assert raw + 0.2 < quotient < network


def test_bad_requests(pixels):
    with pytest.raises(NoFaceError):
        even_light(np.zeros((90, 90), np.uint8))
    for lights in ([], [(0, 100)], [(0, 0, -1)], [(float("nan"), 0)], "noon"):
        with pytest.raises(ValueError, match=r"degrees|strengths|preset"):
            relight(pixels, lights)


@pytest.mark.parametrize(
    "lights", [None, [None], 45, (45,), (1, 2, 3, "4"), ("45", "20"), ["45"], (45, (20, 0))]
)
def test_what_is_no_light_is_refused(pixels, lights):
    with pytest.raises(ValueError, match=r"a light is|needs lights"):
        relight(pixels, lights)


def test_one_light_needs_no_list(pixels):
    expected = relight(pixels, [(45, 20)])
    for light in ((45, 20), np.float32([45, 20, 1]), Light(45, 20)):
        assert np.array_equal(relight(pixels, light), expected)


@pytest.mark.parametrize(
    ("arguments", "lights", "options"),
    [
        ("--light -45,20 --light 0,0,0.3", [(-45, 20), (0, 0, 0.3)], {}),
        ("--light 30,0 --method quotient", [(30, 0)], {"method": "quotient"}),
        ("--preset Loop --ambient 0.4 --face 1", "loop", {"ambient": 0.4}),
        ("--strength 0.5 --like", None, {"strength": 0.5}),
    ],
)
def test_the_command_equals_the_function(tmp_path, arguments, lights, options):
    arguments = arguments.split() + [str(EXAMPLE)] * (lights is None)
    assert main(["relight", str(EXAMPLE), "-o", str(tmp_path / "out.png"), *arguments]) == 0
    expected = relight(EXAMPLE, lights or estimate_lights(EXAMPLE)[0], **options)
    assert (np.asarray(Image.open(tmp_path / "out.png")) == expected).all()


def test_the_command_destroys_nothing(tmp_path, capsys):
    Image.new("L", (90, 90)).save(wall := tmp_path / "wall.png")
    assert main(["even", str(EXAMPLE), "-o", str(wall)]) == 1
    assert main(["even", str(wall), "-o", str(wall), "--overwrite"]) == 1
    exists, is_input = capsys.readouterr().err.splitlines()
    assert "--overwrite" in exists and "replace an input" in is_input
    assert main(["even", str(wall), str(EXAMPLE), "-o", str(tmp_path / "all")]) == 1
    assert "wall.png: no face found" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "all").glob("[!.]*")] == ["portrait.jpg"]
