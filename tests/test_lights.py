from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from conftest import degrees_apart, key_light, scaled
from PIL import Image

from benchmarks import yale
from facelight import Light, NoFaceError, estimate_lights, find_faces, relight, remove_glare
from facelight.io.colour import linear_to_srgb, srgb_to_linear
from facelight.lighting import angle_between, to_angles
from facelight.lights import sphere
from facelight.metrics import evaluate
from recipes import data


def test_the_example_has_its_true_lights(reference, true_lights):
    assert len(reference.lights) == len(true_lights)
    for found, true in zip(reference.lights, true_lights, strict=True):
        assert degrees_apart(found, true) < 10
        assert found.strength == pytest.approx(true.strength, abs=0.12)
    assert sum(light.strength for light in reference.lights) + reference.ambient == pytest.approx(1)


@pytest.mark.parametrize("seed", range(5))
def test_mirroring_flips_the_azimuth(portrait, seed):
    rng = np.random.default_rng(seed)
    side = int(rng.integers(200, 700))
    photo = np.array(portrait.rotate(rng.uniform(-30, 30)).resize((side, side)))
    key = key_light(photo)
    assert degrees_apart(key_light(photo[:, ::-1]), replace(key, azimuth=-key.azimuth)) < 3


@pytest.mark.parametrize("roll", [-25, 40, 90, 180, 250])
def test_lights_turn_with_the_photo(portrait, reference, roll):
    x, y, z = reference.key.direction
    turned = complex(x, y) * np.exp(1j * np.radians(roll))
    expected = Light(*to_angles([turned.real, turned.imag, z]))
    assert degrees_apart(key_light(portrait.rotate(roll, Image.Resampling.BICUBIC)), expected) < 4


@pytest.mark.parametrize("gain", [0.03, 0.3])
def test_exposure_does_not_move_the_light(pixels, reference, gain):
    darker = linear_to_srgb(srgb_to_linear(pixels / 255) * gain)
    assert degrees_apart(key_light(darker), reference.key) < 2


def test_a_wrong_white_balance_shows_in_the_temperature(pixels, reference):
    warm, cool = (key_light(scaled(pixels, tint)) for tint in ([1, 0.75, 0.45], [0.6, 0.75, 1]))
    assert warm.temperature + 700 < reference.key.temperature < cool.temperature - 700


@pytest.mark.parametrize("tint", [(0.4, 1, 0.4), (1, 0.4, 1)])
def test_green_and_pink_light_have_their_colour_and_no_temperature(pixels, tint):
    key = key_light(scaled(pixels, tint))
    assert key.temperature is None
    assert (np.log(key.colour) - np.log(key.colour).mean())[1] * (tint[1] - tint[0]) > 0


@pytest.mark.parametrize("side", [-1, 1])
def test_each_light_has_its_own_colour(pixels, side):
    matte = remove_glare(pixels)
    lamps = (srgb_to_linear(relight(matte, [(55 * x, 10)], ambient=0) / 255) for x in (side, -side))
    mixed = next(lamps) * [0.7, 0.45, 0.2] + next(lamps) * [0.3, 0.45, 0.7]
    lights = estimate_lights(linear_to_srgb(mixed))[0].lights[:2]
    cool, warm = sorted(lights, key=lambda light: side * light.azimuth)
    assert warm.colour[0] / warm.colour[2] > 1.5 * cool.colour[0] / cool.colour[2]


def test_a_light_from_the_side_gives_the_face_less_than_its_strength(reference):
    key, fill = reference.lights
    assert key.share / fill.share > key.strength / fill.strength


def test_official_portraits_have_their_key_light_in_front(shared):
    paths = [*data.files("congress", set_aside=True), shared / "nasa/portraits/daniel_tani.jpg"]
    assert sum(key_light(path).direction[2] < 0 for path in paths) <= 1


def test_a_tight_crop(portrait, true_lights):
    crop = portrait.crop((215, 215, 425, 435))
    (face,) = estimate_lights(crop, cropped=True)
    assert face.box == (0, 0, *crop.size)
    assert degrees_apart(face.key, true_lights[0]) < 10


def test_faces_can_be_given_in_any_form(pixels, reference):
    (face,) = find_faces(pixels)
    five = np.array(face.landmarks)
    for faces in ([face], face, five, [five], five[None], five.tolist(), five[[1, 0, 2, 4, 3]]):
        assert estimate_lights(pixels, faces=faces) == [reference]
    assert estimate_lights(pixels, faces=[]) == []


def test_68_landmarks_give_the_same_as_five(pixels, reference):
    points, five = np.zeros((68, 2)), np.array(reference.landmarks)
    ring = 9 * np.array([(-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1)])
    points[36:42], points[42:48], points[[30, 48, 54]] = five[0] + ring, five[1] + ring, five[2:]
    for faces in (points, [points], [points, five]):
        assert np.allclose(estimate_lights(pixels, faces=faces)[0].landmarks, five)


@pytest.mark.parametrize("turns", range(4))
def test_a_box_chooses_its_face_at_any_roll(pixels, turns):
    pair = np.rot90(np.hstack([pixels, pixels[:, ::-1]]), turns)
    faces = estimate_lights(pair)[::-1]
    boxes = np.array([face.box for face in faces]) + np.array([12, 30, -20, -45])
    for given in (boxes, boxes[0], tuple(boxes[0].tolist()), [boxes[0], faces[1]]):
        for found, face in zip(estimate_lights(pair, faces=given), faces, strict=False):
            assert np.abs(np.subtract(found.landmarks, face.landmarks)).mean() < 3
    assert len(estimate_lights(pair, faces=boxes)) == 2


def test_a_box_without_a_face_is_refused(pixels):
    with pytest.raises(NoFaceError, match="width and height"):
        estimate_lights(pixels, faces=(10, 10, 100, 100))
    for box in ((0.3, 0.2, 0.4, 0.5), (700, 0, 90, 90), (200, 200, -90, 90)):
        with pytest.raises(ValueError, match="in pixels"):
            estimate_lights(pixels, faces=box)


@pytest.mark.parametrize(
    "landmarks",
    [np.ones((4, 2)), np.ones((5, 2)), np.full((5, 2), np.nan), np.arange(10).reshape(5, 2) / 10],
)
def test_bad_landmarks_are_refused(pixels, landmarks):
    with pytest.raises(ValueError, match=r"five|pixels"):
        estimate_lights(pixels, faces=landmarks)


def test_an_unknown_method_is_refused(pixels):
    with pytest.raises(ValueError, match="network"):
        estimate_lights(pixels, method="guess")


@pytest.mark.parametrize("shape", [(1, 1), (3, 500), (64, 64, 3)])
@pytest.mark.parametrize("level", [0, 128, 255])
def test_blank_images(shape, level):
    image = np.full(shape, level, np.uint8)
    assert estimate_lights(image) == []
    (face,) = estimate_lights(image, cropped=True)
    assert (face.lights, face.ambient) == ((), 1)


def test_threads_agree_and_leave_the_input_alone(pixels, reference):
    before = pixels.copy()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(estimate_lights, [pixels] * 8)) == [[reference]] * 8
    assert (pixels == before).all()


@pytest.mark.parametrize("seed", range(5))
def test_peaks_lie_between_cells(seed):
    azimuth, elevation = np.random.default_rng(seed).uniform((20, -40), (70, 40))
    true = np.array([Light(azimuth, elevation).direction, Light(-azimuth, 0).direction])
    blobs = sphere.window(true, 5)
    peaks = sphere.find_peaks([1, 0.7] @ (blobs / blobs.sum(axis=1, keepdims=True)))
    assert [peak.mass for peak in peaks] == pytest.approx([1, 0.7], abs=0.01)
    assert angle_between(np.array([peak.direction for peak in peaks]), true).max() < 0.5


def test_a_real_rig(shared):
    scores = evaluate(shared / "yale_b", method="shipped", lights=2, trials=4, **yale.CROPS).scores
    for count, error, missed in [(1, 8, 0.05), (2, 11, 0.15)]:
        assert scores["shipped"][count].error < error
        assert scores["shipped"][count].missed < missed
