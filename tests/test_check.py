"""The verdict: its measures, outcomes and advice. Good photos come from the renderer."""

import math
import re
from functools import cache

import numpy as np
import pytest
from conftest import EXAMPLE, scaled, with_spot
from PIL import Image

from benchmarks import sitters, yale
from benchmarks.faults import FAULTS
from benchmarks.sitters import Sitter
from facelight import Light, Lighting, NoFaceError, check_lighting, fix_lighting
from facelight.check import advice, limits
from facelight.check.finding import Finding
from facelight.io.colour import srgb_to_linear
from facelight.maps.faults import FaultMaps
from recipes import data

both_tones = pytest.mark.parametrize("tone", sitters.TONES)


@pytest.fixture(scope="module")
def rendered(shared):
    photographs = cache(lambda tone, number: sitters.photographs(number, tone, set_aside=False))
    return lambda tone="lightest", light="good", number=0: Sitter.from_rgba(
        photographs(tone, number)[light]
    )


def verdict(image, **options):
    (face,) = check_lighting(image, **options)
    return face


@both_tones
@pytest.mark.parametrize("number", [0, 4], ids=["bare", "glasses"])
def test_studio_light_passes(rendered, tone, number):
    face = verdict(rendered(tone, number=number).pixels)
    assert face.passed and not face.failed and not face.advice and face.remedy is None


@both_tones
@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_is_named_first_and_outlined(rendered, tone, fault):
    sitter, measure = rendered(tone), FAULTS[fault].measure
    face = verdict(FAULTS[fault](sitter, "strong"), faces=sitter.face)
    assert face.failed[:1] == [measure] and face.outcome == "failed"
    assert face.advice[0] == face.faults[0].advice and face.outlines(measure)


@pytest.mark.parametrize(
    ("fault", "words", "remedy"),
    [
        ("Blue light", "is blue", "fix"),
        ("Tungsten", "is (orange|yellow)", "fix"),
        ("Green light", "is green", "fix"),
        ("Underexposed", "too dark", "fix"),
        ("Backlit", "background", "fix"),
        ("Half in shadow", "casts a shadow", "fix"),
        ("Reflections", "glasses", "retake"),
        ("Red-eye", "flash", "retake"),
        ("Mask", "covered", "retake"),
    ],
)
def test_only_the_cause_gets_advice_and_fix_repairs_what_is_promised(
    rendered, fault, words, remedy
):
    sitter = rendered()
    pixels = FAULTS[fault](sitter, "strong" if remedy == "retake" else "clear")
    face = verdict(pixels, faces=sitter.face)
    assert re.search(words, face.advice[0]) and face.faults[0].remedy == remedy
    assert not re.search("lower it|next to the camera", " ".join(face.advice))
    after = verdict(fix_lighting(pixels, profile="id", faces=sitter.face), faces=sitter.face)
    assert (face.failed[0] in after.failed) == (remedy == "retake")


def test_outlines_lie_on_the_fault(rendered):
    sitter = rendered()
    for fault in ("Bar of shadow", "Shadow on the wall", "Mask"):
        pixels = FAULTS[fault](sitter, "strong")
        changed = np.argwhere(abs(pixels.astype(int) - sitter.pixels).max(axis=2) > 20)[:, ::-1]
        outline = max(verdict(pixels, faces=sitter.face).outlines(FAULTS[fault].measure), key=len)
        distances = np.linalg.norm(outline[:, None] - changed, axis=2).min(axis=1)
        assert np.median(distances) < 3, fault


def test_red_beside_the_far_eye_of_a_turned_face_is_not_red_eye(rendered):
    sitter = rendered()
    pixels, landmarks = FAULTS["Red-eye"](sitter, "strong"), np.array(sitter.face.landmarks)
    middle = pixels.shape[1] // 2
    pixels[:, :middle] = sitter.pixels[:, :middle]
    for nose, is_red in ((0, True), (0.6, False), (-0.6, True)):
        turned = landmarks.copy()
        turned[2, 0] += nose * sitter.face.alignment.unit
        assert ("red_eye" in verdict(pixels, faces=turned).failed) == is_red


def test_shine_and_black_are_named(rendered, pixels):
    assert "glare" in verdict(with_spot(pixels, 1.2, 0.6)).failed
    face = verdict(scaled((sitter := rendered()).pixels, 0.006), faces=sitter.face)
    assert "lost_shadows" in face.failed and face.remedy == "retake"


@both_tones
def test_side_light_fails_and_the_advice_quotes_the_listed_light(rendered, tone):
    pixels = rendered(tone, "side").pixels
    for image, yours, sign in ((pixels, "left", 1), (pixels[:, ::-1], "right", -1)):
        face = verdict(image)
        assert face.failed[0] == "side_light" and sign * face.key.azimuth > 30
        assert f"{abs(round(face.key.azimuth))}° to your {yours}" in face.advice[0]
    on_its_side = verdict(np.rot90(pixels)).advice[0]
    assert "your left" in on_its_side and "image's" not in on_its_side


@both_tones
def test_light_from_above_fails(rendered, tone):
    face = verdict(rendered(tone, "above", number=3).pixels)  # without a fringe to cast a shadow
    assert f"{round(face.key.elevation)}° above you" in " ".join(face.advice)


def test_advice_names_only_lights_that_are_listed_and_never_turns_the_person():
    rng = np.random.default_rng(0)
    for _ in range(100):
        lights = tuple(Light(*rng.uniform((-150, -80, 0), (150, 80, 1))) for _ in range(2))
        finding = Finding(1, np.ones((2, 2), bool), 3, side=rng.choice([1, -1]))
        for name in limits.RULES:
            text = advice.advise(name, finding, Lighting(lights, 0))
            assert not re.search(r"\bturn", text)
            if found := re.search(r"(\d+)° to your (\w+)", text):
                azimuth = int(found[1]) * (1 if found[2] == "left" else -1)
                assert round(lights["second" in text].azimuth) == azimuth
            if found := re.search(r"(\d+)° (above|below)", text):
                assert round(lights[0].elevation) == int(found[1]) * (-1) ** (found[2] == "below")


@pytest.mark.parametrize(("azimuth", "fails"), [(-80, False), (80, True)])
def test_an_unsure_light_can_offset_side_light_but_not_cause_it(monkeypatch, azimuth, fails):
    unsure = Light(azimuth, 0, 0.5, uncertainty=30)
    for lights, expected in (((unsure,), False), ((Light(80, 0, 0.5), unsure), fails)):
        monkeypatch.setattr("facelight.lights.network.upright", lambda *_, x=lights: Lighting(x, 0))
        assert ("side_light" in verdict(EXAMPLE).failed) == expected


def test_a_portrait_may_have_side_light_but_no_other_fault(shared):
    pixels = np.asarray(Image.open(shared / "cases" / "light" / "side_light.jpg"))
    assert not verdict(pixels).passed and verdict(pixels, profile="portrait").passed
    assert verdict(scaled(pixels, 1 / 16), profile="portrait").failed[0] == "exposure"


def test_a_measure_is_borderline_just_inside_its_limit():
    value = verdict(EXAMPLE, profile="portrait").measures["left_right"].value
    for limit, outcome in ((value + 0.01, "failed"), (value, "borderline"), (0, "passed")):
        face = verdict(EXAMPLE, profile="portrait", limits={"left_right": limit})
        assert face.measures["left_right"].outcome == outcome
        assert face.passed == face.measures["left_right"].passed == (outcome != "failed")
        assert ("left_right" in [x.measure for x in face.faults]) == (outcome != "passed")


@pytest.mark.parametrize(
    "options",
    [{"limits": {"mood": 0.5}}, {"profile": "passport"}]
    + [{"limits": {"glare": x}} for x in (5, -1, math.nan)]
    + [{"limits": {"exposure": math.inf}}],
)
def test_wrong_settings_are_refused(options):
    with pytest.raises(ValueError, match=r"unknown|must be"):
        check_lighting(EXAMPLE, **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("level", [0, 128, 255, (200, 150, 125)])
def test_a_blank_picture_fails_even_with_landmarks(reference, pixels, level):
    blank = np.full_like(pixels, level)
    with pytest.raises(NoFaceError):
        check_lighting(blank)
    for options in ({"faces": reference.landmarks}, {"cropped": True}):
        face = verdict(blank, iso=True, **options)
        assert face.failed[0] == "blank" and face.remedy == "retake" and len(face.advice) == 1


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_a_toned_or_grey_jpeg_has_no_cast(shared, tmp_path, mode):
    with Image.open(shared / "cases" / "light" / "sepia.png") as image:
        image.convert(mode).save(tmp_path / "print.jpg", quality=85)
    assert verdict(tmp_path / "print.jpg").measures["colour_cast"].value == 0


@pytest.mark.parametrize(
    ("layer", "level", "measure", "fails"),
    [
        ("no_face", 1, "blank", False),
        ("cast_shadow", 0.55, "cast_shadow", False),
        ("cast_shadow", 0.9, "cast_shadow", True),
    ],
)
def test_a_second_network_can_veto(rendered, monkeypatch, layer, level, measure, fails):
    maps = FaultMaps(*np.zeros((8, 128, 128), np.float32))
    getattr(maps, layer)[:] = level
    monkeypatch.setattr(FaultMaps, "from_photo", lambda *_: maps)
    assert (measure in verdict(rendered().pixels).failed) == fails


def test_mirroring_and_jitter_hardly_move_a_measure(rendered):
    sitter, rng = rendered(), np.random.default_rng(0)
    before = verdict(sitter.pixels).measures
    moved = [verdict(sitter.pixels, faces=rng.normal(sitter.face.landmarks, 1)) for _ in range(4)]
    for face in (verdict(sitter.pixels[:, ::-1]), *moved):
        for name, (value, limit, *_) in ((k, vars(m).values()) for k, m in face.measures.items()):
            old, new = (limits.severity(name, x, limit) for x in (before[name].value, value))
            assert abs(old - new) < 0.25, name


def test_the_zones_are_compared_in_stored_values(rendered):
    pixels = (sitter := rendered()).pixels.copy()
    even = verdict(pixels, faces=sitter.face).measures["zones"].value
    pixels[:, : pixels.shape[1] // 2] //= 2
    for image, linear in ((pixels, False), (srgb_to_linear(pixels / 255), True)):
        value = verdict(image, faces=sitter.face, linear=linear).measures["zones"].value
        assert 0.45 * even < value < 0.55


def test_real_studio_light_passes_and_real_side_light_fails(shared):
    assert all(verdict(path).passed for path in data.files("london", set_aside=True)[::4])
    for number, flashes in enumerate(yale.subjects()[:6]):
        for light, image in flashes[number::12]:
            if 50 <= abs(light.azimuth) <= 95:
                side = "your left" if light.azimuth > 0 else "your right"
                assert side in " ".join(verdict(image, **yale.CROPS).advice)


@pytest.mark.parametrize(
    ("name", "first"),
    {
        "backlit_dark": "backlight",
        "backlit_pale": "backlight",
        "underexposed": "exposure",
        "blue_light": "colour_cast",
        "mixed_light": "mixed_colour",
        "forehead_shadow": "cast_shadow",
        "half_shadow": "cast_shadow",
        "lens_glare": "reflections",
        "mask_black": "covered",
        "mask_blue": "covered",
        "sepia": None,
        "cutout": None,
    }.items(),
)
def test_known_cases(shared, name, first):
    face = verdict(Image.open(shared / "cases" / "light" / f"{name}.png"))
    assert next(iter(face.failed), None) == first
