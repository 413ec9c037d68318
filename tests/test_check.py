import csv
import re
from pathlib import Path

import cv2
import numpy as np
import pytest
from conftest import EXAMPLE, json_lines, scaled
from PIL import Image
from test_glare import with_spot

from benchmarks import yale
from facelight import (
    Light,
    Lighting,
    NoFaceError,
    check_lighting,
    even_light,
    relight,
    remove_glare,
)
from facelight.cli import main
from recipes import data


@pytest.fixture(scope="module")
def good():
    return remove_glare(even_light(EXAMPLE))


def verdict(image, **options):
    (face,) = check_lighting(image, **options)
    return face


@pytest.mark.parametrize("exposure", [1, 0.4, 0.15])
def test_even_light_passes_however_dark_the_face(good, exposure):
    bright, dark = (verdict(scaled(good, factor)) for factor in (1, exposure))
    assert dark.passed and not dark.advice
    for name, measure in dark.measures.items():
        assert measure.value == pytest.approx(bright.measures[name].value, abs=0.05), name


@pytest.mark.parametrize(("azimuth", "side"), [(60, "your left"), (-60, "your right")])
def test_side_light_fails_and_the_advice_says_whose_side(good, azimuth, side):
    face = verdict(lit := relight(good, [(azimuth, 0)], ambient=0.05))
    assert {"left_right", "zones"} <= set(face.failed)
    assert f"° to {side}" in face.advice[0]
    assert side in verdict(np.rot90(lit)).advice[0]
    assert verdict(remove_glare(even_light(lit))).passed


def test_the_advice_names_the_side_of_a_strong_light_that_is_not_the_key(good, monkeypatch):
    lights = Light(-10, 0, 0.15, share=0.6), Light(100, 0, 0.85, share=0.4)
    monkeypatch.setattr("facelight.lights.network.upright", lambda *_: Lighting(lights, 0))
    assert "More light falls on your left" in verdict(good).advice[0]


@pytest.mark.parametrize(("elevation", "words"), [(70, "above you"), (-60, "below you")])
def test_steep_light_fails(good, elevation, words):
    assert words in " ".join(verdict(relight(good, [(0, elevation)], ambient=0.05)).advice)


def shadowed(pixels):
    shadow = cv2.line(np.ones(pixels.shape[:2]), (150, 190), (480, 215), 0.15, 50)
    return scaled(pixels, cv2.blur(shadow, (9, 9))[..., None])


@pytest.mark.parametrize(
    ("name", "spoil", "words"),
    [
        ("shadow", shadowed, "shadow|above|below"),
        ("glare", lambda pixels: with_spot(pixels, 1.2, 0.6), "shines"),
        ("clipped", lambda pixels: scaled(pixels, 8), "burnt out"),
        ("lost_shadows", lambda pixels: scaled(pixels, 0.006), "black"),
        ("colour_cast", lambda pixels: scaled(pixels, [0.45, 0.7, 1.6]), "is (blue|purple)"),
        ("colour_cast", lambda pixels: scaled(pixels, [0.5, 1, 0.5]), "is (green|yellow)"),
    ],
)
def test_each_fault_is_named(good, name, spoil, words):
    face = verdict(spoil(good))
    assert name in face.failed and face.fault(name).any()
    assert re.search(words, " ".join(face.advice))


def test_limits_can_be_changed(good):
    assert verdict(good, limits={"left_right": 1}).failed == ["left_right"]
    for limits in ({"mood": 0.5}, {"glare": 5}, {"glare": float("nan")}):
        with pytest.raises(ValueError, match=r"unknown|0 to 1"):
            check_lighting(good, limits=limits)


@pytest.mark.filterwarnings("error")
def test_blank_pictures():
    with pytest.raises(NoFaceError):
        check_lighting(np.zeros((90, 90), np.uint8))
    for level, fault in ((0, "lost_shadows"), (255, "clipped")):
        assert fault in verdict(np.full((90, 80), level, np.uint8), cropped=True).failed


def test_real_studio_light_passes_and_real_side_light_fails(shared):
    assert all(verdict(path).passed for path in data.files("london", set_aside=True)[::4])
    for number, flashes in enumerate(yale.subjects()[:6]):
        for light, image in flashes[number::6]:
            if 50 <= abs(light.azimuth) <= 95:
                side = "your left" if light.azimuth > 0 else "your right"
                assert side in " ".join(verdict(image, **yale.CROPS).advice)


def test_the_command(good, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Image.fromarray(good).save("in/good.png")
    Image.fromarray(relight(good, "split")).save("in/side.png")
    assert main(["check", "in/good.png", "--json"]) == 0
    assert json_lines(capsys)[0]["faces"] == [verdict(good).to_dict()]
    assert main(["check", "in/good.png", "--limit", "Left-Right=1"]) == 3
    assert "NOT PASSED" in capsys.readouterr().out
    assert main(["check", "in", "--csv", "all.csv", "--plot", "plots"]) == 3
    rows = list(csv.DictReader(Path("all.csv").read_text("utf-8-sig").splitlines()))
    assert [row["passed"] for row in rows] == ["True", "False"]
    assert "left_right" in rows[1]["failed"] and "your right" in rows[1]["advice"]
    assert len(list(Path("plots").glob("*.png"))) == 2
    Image.new("L", (90, 90)).save("in/wall.png")
    assert main(["check", "in"]) == 1
