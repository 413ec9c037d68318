"""`estimate_maps`, `facelight maps`, and edits that are given maps."""

import io
import multiprocessing
import pickle
from pathlib import Path

import cv2
import numpy as np
import pytest
import tifffile
from conftest import EXAMPLE, contents, posix, with_spot
from PIL import Image, ImageCms
from test_glare import AROUND

from facelight import NoFaceError, estimate_maps, even_light, find_faces, relight, remove_glare
from facelight._utils import networks
from facelight.cli import main
from facelight.io.colour import srgb_to_linear

FACE = np.s_[200:400, 240:400]
EDITS = [remove_glare, even_light, lambda image, **options: relight(image, "loop", **options)]
LAYERS = "albedo", "shading", "shine", "normals", "depth", "person", "skin", "lenses"


@pytest.fixture
def remembered_maps():
    """Here the network runs every time."""


@pytest.fixture(scope="module")
def maps():
    return estimate_maps(EXAMPLE)


def test_the_layers_have_the_photos_size_and_add_up_to_it(pixels):
    maps = estimate_maps(shiny := with_spot(pixels))
    for name in LAYERS:
        layer = getattr(maps, name)
        assert layer.shape[:2] == pixels.shape[:2] and layer.dtype == np.float32, name
        assert np.isfinite(layer).all(), name
    light = maps.albedo * maps.shading + maps.shine
    assert np.abs(light - srgb_to_linear(shiny / 255)).max() < 1e-4
    assert maps.shine[AROUND].mean() > 0.12 and not maps.shine[:, :100].any()
    assert np.linalg.norm(maps.normals, axis=2) == pytest.approx(1, abs=1e-3)


def test_light_goes_into_the_shading_and_not_the_albedo(pixels):
    left, right = (estimate_maps(relight(pixels, [(side, 10)], ambient=0.3)) for side in (-60, 60))
    albedo, shading = (
        np.log((getattr(left, name) + 0.01) / (getattr(right, name) + 0.01))[FACE].std()
        for name in ("albedo", "shading")
    )
    assert albedo < shading / 3


def test_a_mirrored_and_a_turned_photo_give_normals_on_our_axes(pixels, maps):
    mirrored = estimate_maps(pixels[:, ::-1]).normals[:, ::-1] * (-1, 1, 1)
    x, y, z = np.rot90(estimate_maps(np.rot90(pixels)).normals, -1).transpose(2, 0, 1)
    for normals in (mirrored, np.dstack([y, -x, z])):
        assert (normals * maps.normals).sum(axis=2)[FACE].mean() > 0.97


@pytest.mark.parametrize("tone", [0, 1])
def test_the_maps_of_a_rendered_head_are_near_the_truth(shared, tone):
    from recipes.heads import photograph, rigs
    from recipes.heads.render import Lamps, render
    from recipes.heads.sitter import random_sitter

    rng = np.random.default_rng(tone)
    head = random_sitter(rng, detailed=True)
    lamp = Lamps(np.array([[0.48, 0.36, 0.8]]), np.array([10.0]), np.array([1e3]))
    truth = render(rng, head, lamp, head.alignment, 300, 4.5)
    weights = np.repeat(np.float32([[0.7], [0.3], [0], [0], [0]]), 3, axis=1)
    shading, specular = photograph.shade(truth, rigs.Rig(weights))
    light = shading * truth.albedo + specular
    light = photograph.expose(light, light[110:190, 110:190], 0.6)
    light += np.float32([0.2, 0.3, 0.4]) * (1 - truth.coverage[..., None])
    maps, skin = estimate_maps(light.clip(0, 1), linear=True), truth.skin_mask > 0.9
    above_chest = np.s_[:240]
    assert np.abs(maps.person - truth.coverage)[above_chest].mean() < 0.03
    assert np.abs(maps.skin - truth.skin_mask)[above_chest].mean() < 0.05
    assert np.median((maps.normals * truth.normals).sum(axis=2)[skin]) > np.cos(np.radians(15))
    skin[240:] = False
    assert np.corrcoef(maps.depth[skin], truth.depth[skin])[0, 1] > 0.85


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_with_maps_is_the_same_and_skips_the_surface_network(pixels, edit, monkeypatch):
    maps, expected = estimate_maps(shiny := with_spot(pixels)), edit(shiny)
    run, inputs = networks.Network.__call__, []
    monkeypatch.setattr(
        networks.Network, "__call__", lambda *x: inputs.append(len(x) - 1) or run(*x)
    )
    assert np.array_equal(edit(shiny, maps=maps), expected)
    assert set(inputs) <= {3}  # only the lamp network has three


def test_maps_of_another_image_give_no_wrong_result(pixels, maps):
    changed = relight(pixels, "split")
    assert np.array_equal(even_light(changed, maps=maps), even_light(changed))
    with pytest.raises(ValueError, match="640 × 640 pixels, not 640 × 600"):
        even_light(pixels[:600], maps=maps)
    with pytest.raises(ValueError, match="own faces"):
        even_light(pixels, maps=maps, faces=maps.faces)
    with pytest.raises(TypeError, match="estimate_maps"):
        even_light(pixels, maps={})


def test_new_maps_find_a_newcomer_unless_the_faces_were_chosen(pixels):
    pair = np.hstack([np.pad(pixels[::2, ::2], ((0, 0), (0, 200), (0, 0)))] * 2)
    alone = pair * (np.arange(pair.shape[1]) < 520)[:, None]
    assert np.array_equal(relight(pair, "split", maps=estimate_maps(alone)), relight(pair, "split"))
    chosen = estimate_maps(pair, faces=find_faces(alone))
    twice = relight(relight(pair, "split", maps=chosen), "loop", maps=chosen)
    assert np.array_equal(twice[:, 520:], pair[:, 520:])


@pytest.mark.parametrize("scale", [1e-4, 1000])
def test_the_images_scale_goes_into_shading_and_shine(pixels, scale):
    light = srgb_to_linear(with_spot(pixels) / 255)
    step = 10 if scale > 1 else 0.1
    first, second = (estimate_maps(s * light, linear=True) for s in (scale, step * scale))
    assert 0.05 < first.albedo[FACE].mean() < 0.8
    assert np.abs(first.albedo - second.albedo).mean() < 0.002
    assert second.shine[AROUND].mean() == pytest.approx(step * first.shine[AROUND].mean(), rel=0.05)


def test_black_leaves_no_holes_in_the_shading(pixels):
    pixels = pixels.copy()
    pixels[300:340:8, 240:400:8] = pixels[:20] = 0
    shading = estimate_maps(pixels).shading
    assert shading[300:340:8, 240:400:8].min() > 0.01 and (shading[:20, :100] == 1).all()


def test_a_cut_out_keeps_its_own_outline(pixels):
    alpha = cv2.ellipse(np.zeros((640, 640), np.uint8), (315, 310), (105, 170), 0, 0, 360, 255, -1)
    person = estimate_maps(np.dstack([pixels, alpha])).person
    assert not person[alpha == 0].any() and np.quantile(person[alpha > 0], 0.01) > 0.9


def test_maps_of_a_photo_with_a_profile_can_be_pickled(portrait):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    portrait.reduce(2).save(file := io.BytesIO(), "JPEG", icc_profile=profile)
    maps = estimate_maps(file.getvalue())
    copy = pickle.loads(pickle.dumps(maps))
    assert np.array_equal(copy.albedo, maps.albedo) and np.array_equal(copy.skin, maps.skin)


def test_every_type_and_every_face(pixels, maps):
    for image in (pixels * np.uint16(257), Image.fromarray(pixels).convert("CMYK")):
        assert np.abs(estimate_maps(image).albedo - maps.albedo)[FACE].mean() < 0.01
    assert np.ptp(estimate_maps(pixels[..., 1]).albedo, axis=2).max() < 1e-5
    both = estimate_maps(np.hstack([pixels[:, 130:500]] * 2))
    assert len(both.faces) == 2 and both.skin[320, [120, 490]].min() > 0.9
    with pytest.raises(NoFaceError):
        estimate_maps(np.zeros((90, 90), np.uint8))


@posix
def test_a_forked_process_can_edit_and_end(pixels):
    even_light(pixels)  # starts the network's second thread
    child = multiprocessing.get_context("fork").Process(target=_edit_and_unload, args=(pixels,))
    child.start()
    child.join(120)
    child.kill()
    assert child.exitcode == 0


def _edit_and_unload(pixels):
    even_light(pixels[::2, ::2])
    networks.shipped_large.cache_clear()


def test_the_command_writes_the_layers_and_replaces_nothing(
    portrait, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    exif = Image.Exif()
    exif[274] = 6
    portrait.crop((80, 0, 560, 640)).reduce(2).rotate(90, expand=True).save("a.jpg", exif=exif)
    assert main(["maps", "a.jpg", "-o", "out"]) == 0
    maps, written = estimate_maps("a.jpg"), contents("out")
    assert len(written) == 7 and maps.size == (240, 320)

    def png(name):
        stored = cv2.imread(f"out/a.{name}.png", cv2.IMREAD_UNCHANGED)
        return (stored[..., ::-1] if stored.ndim == 3 else stored) / np.iinfo(stored.dtype).max

    light = srgb_to_linear(png("albedo")) * tifffile.imread("out/a.shading.tif")
    light += srgb_to_linear(png("shine"))
    assert np.abs(light - (maps.albedo * maps.shading + maps.shine)).max() < 0.002
    assert np.abs(2 * png("normals") - 1 - maps.normals).max() < 1e-4
    assert np.abs(png("person") - maps.person).max() + np.abs(png("skin") - maps.skin).max() < 0.005
    assert np.array_equal(tifffile.imread("out/a.depth.tif"), maps.depth)

    assert main(["maps", "a.jpg", "-o", "out", "--resume"]) == 0
    Path("mine").mkdir()
    Path("mine/a.skin.png").write_text("my own")
    assert main(["maps", "a.jpg", "-o", "mine"]) == 1
    assert "a.skin.png" in capsys.readouterr().err
    assert contents("mine") == {Path("a.skin.png"): b"my own"} and contents("out") == written
