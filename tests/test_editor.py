"""Several edits at once, on faces and maps that are found once."""

import io
from itertools import permutations

import cv2
import numpy as np
import pytest
from conftest import EXAMPLE, changed_thirds, scaled, with_spot
from PIL import Image

import facelight
from facelight.api.editor import Editor, View
from facelight.api.steps import Deglare, Even, Fix, Relight
from facelight.cli import main
from facelight.faces import finder
from facelight.io.box import Box
from facelight.io.editable import EditableImage
from facelight.maps.head import FaceMaps

DIM = EXAMPLE.with_name("dim.jpg")
SIDE = Relight(light=("60,10,0.8,10",), ambient=0.1, absolute=True)
FACE = np.s_[200:400, 240:390]


def opened(image):
    return Editor(EditableImage.from_image(image))


@pytest.fixture(scope="module")
def shiny():
    with Image.open(EXAMPLE) as image:
        return with_spot(np.array(image))


@pytest.fixture(scope="module")
def editor(shiny):
    return opened(shiny)


@pytest.fixture(scope="module")
def maps(shiny):
    return facelight.estimate_maps(shiny)


def result(editor, *steps):
    return editor.result(steps).result().astype(int)


def test_one_step_equals_its_function(editor, shiny, maps):
    blue = [(40, 0, 0.4, 5, "#4080ff")]
    pairs = [
        (Deglare(strength=0.7), facelight.remove_glare(shiny, strength=0.7, maps=maps)),
        (Even(strength=0.6), facelight.even_light(shiny, strength=0.6, maps=maps)),
        (Relight(preset="split"), facelight.relight(shiny, "split", maps=maps)),
        (
            Relight(light=("40,0,0.4,5,#4080ff",), add=True),
            facelight.relight(shiny, blue, add=True, maps=maps),
        ),
    ]
    assert all(np.array_equal(result(editor, step), pixels) for step, pixels in pairs)


def test_fix_grades_as_its_function_does_and_says_so():
    dim, said = opened(DIM), []
    for options in ({"profile": "id"}, {"exposure": 0.5}):
        expected = facelight.fix_lighting(DIM, report=said.append, **options)
        assert np.array_equal(result(dim, Fix(**options)), expected)
        assert dim.fixes([Fix(**options)]) == said[-1]


def test_glare_that_was_removed_stays_away_in_even_light(editor):
    both, even = result(editor, Deglare(), Even()), result(editor, Even())
    assert (even - both)[FACE].max() > 4  # highlights go
    in_turn = facelight.even_light(np.uint8(result(editor, Deglare())))
    assert abs(both - in_turn)[FACE].mean() < 4  # and are not taken twice
    assert editor.removes_glare([Deglare()]) and not opened(EXAMPLE).removes_glare([Deglare()])


def test_added_light_comes_on_top_of_new_light(editor):
    relit, both = (
        result(editor, SIDE),
        result(editor, Relight(light=("-60,0,0.4",), add=True), SIDE),
    )
    assert (both - relit)[FACE].min() >= -3 and (both - relit)[250:400, 215:260].mean() > 20


def test_a_face_that_fix_has_lifted_stays_so_under_new_light(pixels):
    pair = opened(np.hstack([pixels, scaled(pixels, 0.15)])[::2, ::2])
    lifted, alone = (
        result(pair, *x, Relight(preset="loop"))[100:200, 440:520] for x in ([Fix()], [])
    )
    assert lifted.mean() > 1.2 * alone.mean()


def test_the_order_of_the_steps_does_not_matter(editor):
    first, *others = (
        result(editor, *x) for x in permutations([Deglare(), Even(strength=0.5), SIDE])
    )
    assert all(np.array_equal(first, other) for other in others[::2])


def test_faces_and_maps_are_found_once(monkeypatch, group):
    calls = []
    for owner, name in ((finder, "find"), (FaceMaps, "from_photo")):

        def counted(*values, name=name, original=getattr(owner, name)):  # noqa: B008
            calls.append(name)
            return original(*values)

        monkeypatch.setattr(owner, name, counted)
    own = opened(group)
    calls.clear()
    view = View(Box(0, 0, 1260, 420), (126, 42))
    own.result([Even(face=(3,))])
    assert calls == ["from_photo"]
    for steps in ([Even(face=(3,))], [Deglare(), SIDE], [Fix(face=(1, 2))]):
        own.preview(steps, view, draft=True), own.analysed(steps), own.result(steps)
    own.layers(view)
    assert calls == ["from_photo"] * 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("draft", "tolerance"), [(False, 1.2), (True, 7)])
def test_any_view_shows_that_part_of_the_result(editor, seed, draft, tolerance):
    rng, steps = np.random.default_rng(seed), [Deglare(), SIDE]
    box = Box(*rng.integers(100, 250, 2).tolist(), *rng.integers(200, 380, 2).tolist())
    size = box.scaled(rng.uniform(0.5, 1))[2:]
    shown = editor.preview(steps, View(box, size), draft=draft).result().astype(int)
    part = np.uint8(result(editor, *steps)[box.slices])
    assert abs(shown - cv2.resize(part, size, interpolation=cv2.INTER_AREA)).mean() < tolerance


def test_a_view_of_a_map_is_that_part_of_it(editor, maps):
    box = Box(150, 100, 300, 400)
    shown = editor.layers(View(box, (150, 200))).normals
    assert abs(shown - cv2.resize(maps.normals[box.slices], (150, 200))).mean() < 0.005


@pytest.mark.parametrize("mode", ["L", "LA", "RGBA", "CMYK", "I;16", "F"])
def test_every_kind_of_pixel_can_be_previewed(portrait, mode):
    small = portrait.resize((200, 200))
    grey = np.array(small.convert("L"))
    deep = {"I;16": grey * np.uint16(257), "F": grey / np.float32(255)}
    (Image.fromarray(deep[mode]) if mode in deep else small.convert(mode)).save(
        file := io.BytesIO(), "TIFF"
    )
    own, view = opened(file.getvalue()), View(Box(20, 20, 160, 160), (80, 80))
    before, after = (np.int16(own.preview(x, view).photo().preview(80, 80)) for x in ([], [SIDE]))
    assert abs(before.mean() - grey[20:180, 20:180].mean()) < 6 and (before - after).max() > 40


def test_absolute_light_is_as_bright_as_it_is_strong(shiny, maps):
    def level(light, **options):
        return facelight.relight(shiny, [light], maps=maps, **options)[FACE].mean()

    usual = level((0, 0, 0.85))
    assert level((0, 0, 0.85), absolute=True) == pytest.approx(usual, rel=0.1)
    assert level((0, 0, 0.2), absolute=True) < 0.75 * usual
    assert level((130, 0), absolute=True) < 0.6 * level((130, 0))


@pytest.mark.parametrize(
    ("words", "faces"),
    [
        ("deglare --face 2", [2]),
        ("edit --even --face 1 --face 3", [1, 3]),
        ("edit --fix --profile ID --face 3 --relight --light -40,0 --add --face 2", [2, 3]),
    ],
)
def test_commands_change_the_chosen_faces_alone(group, tmp_path, words, faces):
    command, *options = words.split()
    assert main([command, str(group), "-o", str(tmp_path / "a.png"), *options]) == 0
    with Image.open(group) as before, Image.open(tmp_path / "a.png") as after:
        assert changed_thirds(before, after) == faces


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "one or more steps"),
        ("--strength 0.5 --even", "must follow a step"),
        ("--even --preset loop", "not an option of --even"),
        ("--relight", "lights or a preset"),
        ("--fix --shine 3", "from 0 to 1"),
    ],
)
def test_edit_explains_bad_usage(capsys, tmp_path, words, cause):
    with pytest.raises(SystemExit):
        main(["edit", str(EXAMPLE), "-o", str(tmp_path / "a.png"), *words.split()])
    assert cause in capsys.readouterr().err


def test_a_second_face_is_refused_where_only_one_counts(capsys):
    with pytest.raises(SystemExit):
        main(["deglare", str(EXAMPLE), "-o", "a.png", "--face", "1", "--face", "2"])
    assert "use facelight edit" in capsys.readouterr().err
