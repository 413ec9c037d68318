"""Equation 15: `even_light` and `relight`."""

import numpy as np
import pytest
from conftest import EXAMPLE, degrees_apart, key_light
from pebbles import pebble
from PIL import Image

from facelight import ClassModel, Light, NoFaceError, even_light, relight
from facelight.cli import main


def correlation(first, second):
    return np.corrcoef(first.ravel(), second.ravel())[0, 1]


@pytest.mark.parametrize("target", [[(0, 0)], [(-30, 10)], [(-60, 0, 1), (20, 40, 0.5)]])
def test_a_stranger_comes_out_as_if_lit_that_way(pebble_model, target):
    image, truth = pebble(99, (40, -20), (0, 20, 0.4)), pebble(99, *target)
    result = relight(image, target, model=pebble_model, linear=True)
    assert correlation(result, truth) > 0.93 > 0.8 > correlation(image, truth)
    assert np.quantile(result, 0.9) == pytest.approx(np.quantile(image, 0.9), rel=0.15)


def test_the_same_light_changes_little(pebble_model):
    image = pebble(99, (20, 20))
    result = relight(image, [(20, 20)], model=pebble_model, linear=True)
    assert np.abs(result - image.astype(float)).mean() < 0.02 * image.mean()


def test_noise_in_full_shadow_is_not_blown_up(pebble_model):
    image = pebble(99, (60, 40))
    shadow = image == 0
    image[shadow] = 0.004 * image.max()
    assert even_light(image, model=pebble_model, linear=True)[shadow].max() < 0.15 * image.max()
    assert not even_light(0 * image, model=pebble_model).any()


def test_on_a_photo_only_the_face_changes(pixels, reference):
    before, (x, y, width, height) = pixels.copy(), reference.box
    result = relight(pixels, [Light(45, 20)])
    assert (pixels == before).all()
    assert key_light(result).azimuth > 20
    changed = (result != pixels).any(axis=2)
    changed[y - 20 : y + height + 50, x - 30 : x + width + 30] = False
    assert not changed.any()


def test_lights_are_in_the_cameras_frame(portrait):
    upright = relight(portrait, [(0, 50)]).rotate(90, expand=True)
    rolled = relight(portrait.rotate(90, expand=True), [(-50, 0)])
    assert degrees_apart(key_light(upright), key_light(rolled)) < 8


@pytest.mark.filterwarnings("ignore:.*left out")
def test_yale_comes_closer_to_its_front_lit_photo(shared):
    folders = sorted((shared / "yale_b").iterdir())
    model = ClassModel.fit(folders[:6], method="mean", cropped=True, linear=True)
    front, side = (
        np.asarray(Image.open(folders[6] / f"yaleB07_P00A+{azimuth}E+00.pgm"))
        for azimuth in ("000", "050")
    )
    result = even_light(side, model=model, linear=True)
    assert correlation(result, front) > correlation(side, front) + 0.2


def test_bad_requests(pixels):
    with pytest.raises(NoFaceError):
        even_light(np.zeros((90, 90), np.uint8))
    for lights in ([], [(0, 100)], [(0, 0, -1)], [(float("nan"), 0)]):
        with pytest.raises(ValueError, match=r"degrees|strengths"):
            relight(pixels, lights)


def test_the_commands(tmp_path, capsys):
    out, lights = tmp_path / "out.png", ["--light", "-45,20", "--light", "0,0,0.3"]
    assert main(["relight", str(EXAMPLE), "-o", str(out), "--method", "quotient", *lights]) == 0
    assert (np.asarray(Image.open(out)) == relight(EXAMPLE, [(-45, 20), (0, 0, 0.3)])).all()
    assert main(["even", str(EXAMPLE), "-o", str(out)]) == 1
    assert main(["even", str(out), "-o", str(out), "--overwrite"]) == 1
    exists, is_input = capsys.readouterr().err.splitlines()
    assert "--overwrite" in exists and "replace an input" in is_input

    Image.new("L", (90, 90)).save(wall := tmp_path / "wall.png")
    assert main(["even", str(wall), str(EXAMPLE), "-o", str(tmp_path / "all")]) == 1
    assert "wall.png: no face found" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "all").iterdir()] == ["portrait.jpg"]
