"""Lights that are added, coloured, copied or random."""

import pickle

import numpy as np
import pytest
from conftest import EXAMPLE, key_light, scaled
from PIL import Image

from benchmarks.shadows import delta_e, lab, sitting
from facelight import Light, Lighting, RandomLighting, estimate_maps, relight
from facelight.cli import main
from facelight.edits.targets import parse_light

LEFT, RIGHT = np.s_[150:175, 122:140], np.s_[150:175, 180:198]  # the cheeks


@pytest.fixture(scope="module")
def photo():
    return np.asarray(Image.open(EXAMPLE).reduce(2))


@pytest.fixture(scope="module")
def maps(photo):
    return estimate_maps(photo)


def warmth(pixels):
    red, _, blue = pixels.mean((0, 1))
    return np.log(red / blue)


@pytest.mark.parametrize("seed", range(3))
def test_added_light_darkens_nothing(photo, maps, seed):
    lighting = RandomLighting(seed, temperature=(2000, 20000)).sample()
    change = relight(photo, lighting, add=True, maps=maps) - photo.astype(int)
    assert change.min() == 0 and change.max() > 20


def test_a_fill_lifts_its_own_side_by_its_strength(photo, maps):
    weak, strong = (
        relight(photo, (70, 0, strength), add=True, maps=maps) - photo.astype(int)
        for strength in (0.2, 0.6)
    )
    assert strong[RIGHT].mean() > 2 * weak[RIGHT].mean() > 4 * weak[LEFT].mean()


@pytest.mark.parametrize("add", [False, True])
def test_each_light_brings_its_colour(photo, maps, add):
    white = relight(photo, [(-70, 0), (70, 0)], add=add, maps=maps)
    lights = [(-70, 0, 1, 0, "2800K"), (70, 0, 1, 0, "#6080ff")]
    tinted = relight(photo, lights, add=add, maps=maps)
    assert warmth(tinted[LEFT]) > warmth(white[LEFT]) + 0.1
    assert warmth(tinted[RIGHT]) < warmth(white[RIGHT]) - 0.1


def test_lights_as_people_type_them():
    assert parse_light("-45, 20, 0.5, 12, 3200 k").temperature == 3200
    assert parse_light("0,0,1,12,#FF0000").colour[1:] == (0, 0)
    assert parse_light("0,0,1,12").softness == 12
    for text in (
        "0",
        "0,0,1,3200K",
        "0,0,1,0,red",
        "0,0,1,0,900K",
        "0,0,1,0,#000000",
        "0,0,1,0,3200K,1",
    ):
        with pytest.raises(ValueError, match="colour"):
            parse_light(text)


def test_a_photo_like_itself_stays(photo):
    assert delta_e(relight(photo, like=photo), *sitting(Image.fromarray(photo))) < 1.5


def test_like_carries_colour_and_with_level_brightness(photo, maps):
    other, face = scaled(photo, [0.4, 0.25, 0.1]), maps.faces[0]
    plain, level = (relight(photo, like=other, level=x, maps=maps) for x in (False, True))
    assert warmth(plain[LEFT]) > warmth(photo[LEFT]) + 0.3
    assert abs(lab(plain, face)[:, 0].mean() - lab(photo, face)[:, 0].mean()) < 5
    assert abs(lab(level, face)[:, 0].mean() - lab(other, face)[:, 0].mean()) < 5


@pytest.mark.parametrize("side", [-1, 1])
def test_a_scene_without_a_face_lights_from_its_window(photo, maps, side):
    room = np.full((120, 160, 3), 60, np.uint8)
    room[30:70, 125:155] = 255
    assert side * key_light(relight(photo, like=room[:, ::side], maps=maps)).azimuth > 25


def test_an_environment_map_carries_colour_and_level(photo, tmp_path):
    Image.fromarray(photo).save(source := tmp_path / "a.png")
    Lighting((Light(0, 0, 0.15, colour=(0.4, 1, 2.5)),), 0.02).export(sky := tmp_path / "a.hdr")
    results = []
    for flags in ([], ["--level"]):
        out = tmp_path / f"{len(flags)}.png"
        assert main(["relight", str(source), "-o", str(out), "--lights", str(sky), *flags]) == 0
        results.append(np.asarray(Image.open(out))[LEFT])
    assert warmth(results[0]) < warmth(photo[LEFT]) - 0.3
    assert results[1].mean() < 0.7 * results[0].mean()


def test_options_that_do_not_go_together(photo):
    for options in ({"level": True}, {"like": photo}, {"add": True, "method": "quotient"}):
        with pytest.raises(ValueError, match=r"level|like"):
            relight(photo, "loop", **options)


def test_random_light_is_seeded_and_new_each_time(photo, maps):
    first, second = RandomLighting(3), pickle.loads(pickle.dumps(RandomLighting(3)))
    one, two = first(photo), first(photo, cols=1)
    assert (second(photo, maps=maps) == one).all() and abs(one - two.astype(int)).max() > 20
    assert RandomLighting().sample() != RandomLighting().sample()
    assert isinstance(first(Image.fromarray(photo)), Image.Image)
    assert (first(photo[:60]) == photo[:60]).all()


def test_workers_of_a_data_loader_get_their_own_light(monkeypatch):
    loader = pytest.importorskip("torch.utils.data", reason="needs the train extra")
    samples = []
    for seed in (1, 2):
        worker = type("Worker", (), {"seed": seed})
        monkeypatch.setattr(loader, "get_worker_info", lambda worker=worker: worker)
        samples.append(RandomLighting(0).sample())
    assert samples[0] != samples[1]
