import json
from functools import partial

import cv2
import numpy as np
import pytest
from conftest import EXAMPLE, SPOT, with_spot
from PIL import Image

from benchmarks.glasses import with_reflection
from facelight import (
    ImageError,
    NoFaceError,
    estimate_maps,
    even_light,
    find_faces,
    find_glare,
    relight,
    remove_glare,
)
from facelight.cli import main
from facelight.io.colour import srgb_to_linear
from facelight.metrics import geometric_normalisation, glare_copies, score_regions, similarity
from facelight.papers.glare_cascade.lookup import corner_mean, normalise_window
from recipes import data

AROUND = np.s_[185:225, 315:355]


def holds(region, point):
    x, y, width, height = region.box
    return x <= point[0] < x + width and y <= point[1] < y + height


@pytest.fixture
def shiny(pixels):
    return with_spot(pixels)


@pytest.mark.parametrize("is_grey", [False, True])
@pytest.mark.parametrize(("height", "darkness"), [(0.35, 1), (0.12, 0.2), (1.2, 1)])
def test_shine_goes_from_light_dark_and_clipped_skin(pixels, height, darkness, is_grey):
    shiny, matte = (with_spot(pixels, h, darkness) for h in (height, 0))
    if is_grey:
        shiny, matte = (cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) for image in (shiny, matte))
    before, after = (
        np.square(image[AROUND] - matte[AROUND].astype(float)).mean()
        for image in (shiny, remove_glare(shiny))
    )
    assert after < before / 8


def test_only_what_the_mask_marks_changes(shiny, reference):
    glare, result = find_glare(shiny), remove_glare(shiny)
    assert holds(glare.regions[0], SPOT) and glare.regions[0].face == 1
    assert (result <= shiny).all()
    assert (result == shiny)[glare.mask() == 0].all()
    assert not glare.mask()[:, :120].any()
    for x, y in np.round(reference.landmarks[:2]).astype(int):
        eye = np.s_[y - 3 : y + 3, x - 12 : x + 12]
        assert np.abs(result[eye] - shiny[eye].astype(float)).mean() < 3


def test_a_matte_face_comes_out_identical(pixels):
    assert not find_glare(pixels) and np.array_equal(remove_glare(pixels), pixels)


@pytest.mark.parametrize("edit", [remove_glare, even_light, partial(relight, lights="loop")])
def test_a_reflection_that_hides_an_eye_is_not_painted_over(shared, edit):
    photos = (np.array(Image.open(path)) for path in data.files("congress", set_aside=True))
    photo = next(photo for photo in photos if estimate_maps(photo).lenses.max() > 0.9)
    face = find_faces(photo)[0]
    (x, y), reach = np.int32(face.landmarks[0]), round(0.13 * face.alignment.unit)
    photo[y - reach : y + reach, x - reach : x + reach] = 240
    assert edit(photo)[y, x].min() > 200


def test_reflections_in_glasses_fade(shared):
    photos = [np.asarray(Image.open(path)) for path in data.files("congress", set_aside=True)[:12]]
    misses = []
    for seed, photo in enumerate(photos):
        maps = estimate_maps(photo)
        if maps.lenses.max() > 0.9:
            shiny = with_reflection(photo, maps.faces[0], seed)
            is_hit = (shiny != photo).any(axis=2)
            misses.append(
                [
                    np.square(x - photo.astype(float))[is_hit].mean()
                    for x in (shiny, remove_glare(shiny))
                ]
            )
    before, after = np.sum(misses, axis=0)
    assert len(misses) >= 2 and after < before / 2.5


def test_texture_stays(shiny):
    grain = np.random.default_rng(0).normal(0, 3, shiny.shape[:2])
    grainy = (shiny + grain[..., None]).round().clip(0, 255).astype(np.uint8)
    kept = (remove_glare(grainy) - remove_glare(shiny).astype(float))[..., 1][AROUND]
    assert np.corrcoef(kept.ravel(), grain[AROUND].ravel())[0, 1] > 0.7
    assert kept.std() > 1.2


@pytest.mark.parametrize("method", ["network", "cascade"])
def test_strength_blends(shiny, method):
    none, half, whole = (remove_glare(shiny, strength=s, method=method) for s in (0, 0.5, 1))
    assert (none == shiny).all()
    assert shiny[AROUND].mean() - 3 > half[AROUND].mean() > whole[AROUND].mean() + 3


def test_a_mirror_a_roll_and_a_larger_size_give_the_same(shiny):
    expected = remove_glare(shiny).astype(float)
    larger = cv2.resize(shiny, None, fx=4, fy=4)
    for result in (
        remove_glare(shiny[:, ::-1])[:, ::-1],
        np.rot90(remove_glare(np.rot90(shiny)), -1),
        cv2.resize(remove_glare(larger), shiny.shape[1::-1], interpolation=cv2.INTER_AREA),
    ):
        assert np.abs(result - expected)[AROUND].mean() < 4


def test_linear_light_may_have_any_scale(shiny):
    light = srgb_to_linear(shiny / 255)
    for scale in (1e-3, 1, 500):
        result = remove_glare(light * scale, linear=True) / scale
        assert result[AROUND].mean() < 0.75 * light[AROUND].mean()


def test_every_face_is_done_and_small_ones_in_a_large_photo_too(shiny):
    small = cv2.resize(shiny, None, fx=0.4, fy=0.4, interpolation=cv2.INTER_AREA)
    photo = np.zeros((3000, 4000, 3), np.uint8)
    for left in (500, 3000):
        photo[900 : 900 + len(small), left : left + small.shape[1]] = small
    assert {region.face for region in find_glare(photo).regions} == {1, 2}


def test_the_lookup_follows_the_papers_table():
    window = np.full((16, 16), 30, np.uint8)
    window[0, 0], window[-1, -1] = 34, 26
    assert corner_mean(window) == 31
    window[0, 0] = 30
    window[8, 5:10] = 35, 36, 45, 54, 210  # ratios just under 1.2, then 1.2, 1.5, 1.8 and 7
    expected = [35, 36 - 10 / 1.2, 45 - 40 / 1.5, 54 - 80 / 1.8, 210 - 760 / 7]
    assert normalise_window(window)[8, 5:10] == pytest.approx(np.maximum(expected, 30), abs=0.5)
    brighter = normalise_window(4 * np.minimum(window, 60))
    assert brighter[8, 6:9] == pytest.approx(
        [144 - 10 / 1.2, 180 - 40 / 1.5, 216 - 80 / 1.8], abs=0.5
    )


def test_the_lookup_is_the_same_in_colour_and_at_every_depth(shiny):
    window = shiny[165:245, 295:375]
    expected = normalise_window(window)
    assert (expected != window).any()
    assert (normalise_window(window[..., 2].copy()) == expected[..., 2]).all()
    for values, white in ((window * np.uint16(257), 65535), (np.float32(window / 255), 1)):
        assert np.abs(normalise_window(values) * (255 / white) - expected).mean() < 0.6


def test_the_cascades_find_the_spot(shiny):
    regions = find_glare(shiny, method="cascade").regions
    assert any(holds(region, SPOT) for region in regions)
    assert len(regions) < 6


def test_a_box_needs_no_face_and_changes_nothing_else(shiny):
    patch = shiny[150:240, 280:390]
    result = remove_glare(patch, boxes=[(15, 15, 80, 500)])
    assert (result[15:, 15:95] == normalise_window(patch[15:, 15:95].copy())).all()
    assert (result[:15] == patch[:15]).all() and (result != patch).any()
    with pytest.raises(ImageError, match="outside"):
        remove_glare(patch, boxes=[(200, 0, 9, 9)])


@pytest.mark.parametrize("method", ["network", "cascade"])
def test_no_face_and_blank_crops(method):
    for level in (0, 128, 255):
        blank = np.full((120, 100), level, np.uint8)
        assert (remove_glare(blank, cropped=True, method=method) == blank).all()
    with pytest.raises(NoFaceError):
        remove_glare(blank, method=method)


def test_the_default_runs_without_opencvs_cascades(shiny, monkeypatch):
    monkeypatch.delattr(cv2, "CascadeClassifier")
    assert find_glare(shiny)
    with pytest.raises(ImportError, match="opencv-contrib"):
        find_glare(shiny, method="cascade")


def test_the_command(shiny, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Image.fromarray(shiny).save("a.png")
    assert main(["deglare", "a.png", "-o", "b.png", "--mask", "m.png", "--json"]) == 0
    glare = find_glare(shiny)
    assert json.loads(capsys.readouterr().out) == {"file": "a.png"} | glare.to_dict()
    assert (np.asarray(Image.open("b.png")) == remove_glare(shiny)).all()
    assert (np.asarray(Image.open("m.png")) == glare.mask()).all()
    for mask in ("a.png", "./c.png"):
        assert main(["deglare", "a.png", "-o", "c.png", "--mask", mask, "--overwrite"]) == 1
    assert (np.asarray(Image.open("a.png")) == shiny).all()
    assert main(["deglare", str(EXAMPLE), "-o", "same.jpg", "--strength", "0"]) == 0
    assert (tmp_path / "same.jpg").read_bytes() == EXAMPLE.read_bytes()
    for options in ("--strength 2", "--box 1,2,3", "--box 1,2,3,4 --method network"):
        with pytest.raises(SystemExit, match="2"):
            main(["deglare", "a.png", "-o", "d.png", *options.split()])


def test_the_five_measures():
    truth = np.zeros((100, 100), bool)
    truth[10:20, 10:30] = truth[50:70, 50:70] = truth[80:90, 0:10] = True
    around, within, wrong = (5, 5, 30, 30), (55, 55, 10, 10), (80, 0, 10, 10)
    scores = score_regions([([around, within, wrong], truth)])
    assert (scores.found, scores.missed, scores.false) == (2, 1, 1)
    shares = scores.esd, scores.isd, scores.ued, scores.ndr, scores.eda, scores.processed
    expected = 700 / 900, 300 / 700, 200 / 700, 400 / 700, 800 / 9300, 1100 / 10000
    assert shares == pytest.approx(100 * np.array(expected))


def test_the_similarity_experiment(pixels, reference):
    grey, eyes = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), reference.landmarks[:2]
    marked = np.zeros(grey.shape)
    cv2.circle(marked, np.round(eyes[1]).astype(int), 4, 1, -1)
    assert np.unravel_index(geometric_normalisation(marked, eyes).argmax(), (55, 51)) == (19, 38)
    assert similarity(grey, 0.5 * grey + 9, eyes) == pytest.approx((1, 1))
    copies = glare_copies(grey, reference)
    assert len({copy.tobytes() for copy in copies}) == 5
    for copy in copies:
        assert similarity(grey, copy, eyes)[0] < similarity(grey, remove_glare(copy), eyes)[0]
