"""The way of gains from a small crop to the full-size pixels, without any network."""

import cv2
import numpy as np
import pytest

from facelight._utils.maths import halved
from facelight.faces.face import Face
from facelight.io.analysis import LINEAR, SRGB
from facelight.io.box import Box
from facelight.io.colour import LUMINANCE
from facelight.io.editable import EditableImage
from facelight.maps import portrait
from facelight.maps.gains import GainMap
from facelight.maps.matting import Outline

FLOOR = 0.001
QUADRUPLING = np.array([[4, 0, 1.5], [0, 4, 1.5]])
HALVING = np.array([[0.5, 0, -0.25], [0, 0.5, -0.25]])
ROWS, COLUMNS = np.indices((256, 256))
RADII = np.hypot(ROWS - 127.5, COLUMNS - 127.5)


def crop_of(values):
    return halved(halved(np.float32(values)))


def coloured(values, colour=(1, 1, 1)):
    return np.float32(values[..., None] * colour)


def applied(light, gains, outline=None):
    image = EditableImage(light.copy(), LINEAR)
    GainMap(crop_of(light), gains, FLOOR, QUADRUPLING, outline).apply(image, 1)
    return image.pixels


def test_the_sharp_edge_of_a_shadow_leaves_no_seam():
    light = coloured(np.where(COLUMNS + 0.3 * ROWS < 160, 0.2, 0.5))
    result = applied(light, np.log((0.5 + FLOOR) / (crop_of(light) + FLOOR)))
    assert np.abs(np.log(result / 0.5))[8:-8, 8:-8].max() < 0.4


@pytest.mark.parametrize(("gain", "least", "most"), [(2, 0.9, 1.1), (40, 0.1, 0.5)])
def test_texture_stays_but_the_grain_of_deep_shadow_does_not(gain, least, most):
    grain = np.random.default_rng(0).normal(0, 0.1, RADII.shape)
    result = applied(coloured(0.02 * np.exp(grain)), np.full((64, 64, 3), np.log(gain), "f"))
    assert least < np.log(result[8:-8, 8:-8]).std() / 0.1 < most


def test_bright_skin_bends_towards_white_and_keeps_its_hue():
    image = EditableImage(np.full((256, 256, 3), (230, 180, 150), np.uint8), SRGB)
    gains = np.full((64, 64, 3), np.log(3), "f")
    GainMap(crop_of(before := image.light()), gains, FLOOR, QUADRUPLING).apply(image, 1)
    red, _, blue = (image.light() / before)[128, 128]
    assert 1.1 < red == pytest.approx(blue, rel=0.12)


@pytest.mark.parametrize("mask_radius", [72, 88])
def test_gains_end_at_the_photos_own_edge_though_the_mask_is_off(mask_radius):
    light = np.where(RADII[..., None] < 80, np.float32([0.4, 0.2, 0.15]), np.float32(0.7))
    person = cv2.GaussianBlur(halved(crop_of(mask_radius > RADII)), (0, 0), 1)
    outline = Outline.from_mask(np.log(halved(crop_of(light)) + FLOOR), person, 1 + 0 * person)
    gains = crop_of(coloured(np.where(mask_radius - 8 > RADII, -1, 0.5)))  # wrong near the rim
    padded = outline.padded(gains, np.log(crop_of(light) @ LUMINANCE + FLOOR))
    ratio = (applied(light, padded, outline) / light)[..., 1]
    assert ratio[RADII > 81].min() > 0.97 and ratio[RADII < 79].max() < 0.55


def test_a_blurred_outline_gets_no_halo_from_a_bright_wall():
    person = cv2.GaussianBlur(np.float32(RADII < 80), (0, 0), 5)
    light = coloured(0.5 - 0.47 * person)
    logs, mask = np.log(crop_of(light) + FLOOR), halved(crop_of(person))
    outline = Outline.from_mask(halved(logs), mask, np.ones_like(mask))
    padded = outline.padded(np.full((64, 64, 3), np.log(6), "f"), logs[..., 1])
    assert applied(light, padded, outline).max() < 0.52


def test_a_mask_that_is_unsure_at_the_photos_edge_holds_up_to_it():
    opacity = np.float32(ROWS[:32, :32] < 24)
    person = np.where(ROWS[:32, :32] < 23, 1, 0.3 * opacity).astype("f")
    logs = coloured(0 * person)
    share = Outline.from_mask(logs, person, opacity).over_image(HALVING, 64)
    assert share(logs, Box(0, 0, 32, 32))[23].min() > 0.95


def test_a_busy_background_is_left_to_the_mask():
    person = np.float32(COLUMNS[:32, :32] < 16)
    logs = np.float32(np.random.default_rng(0).normal(0, 1, (32, 32, 3)) * (1 - coloured(person)))
    logs -= coloured(person)
    share = Outline.from_mask(logs, person, np.ones_like(person)).over_image(HALVING, 64)
    assert share(logs, Box(0, 0, 32, 32))[:, 16:].max() < 0.05


def test_maps_hold_up_to_the_photos_edge():
    opacity = np.float32(COLUMNS[:8, :8] < 5)
    extended = portrait.extended(coloured(np.where(opacity, 1, -9)), opacity)
    assert extended[:, :6] == pytest.approx(1)


def test_a_sure_mask_has_no_holes_where_a_collar_has_the_walls_colour():
    person = np.float32(COLUMNS[:32, :32] < 16)
    logs = coloured(-person)
    logs[16, 13] = 0
    outline = Outline.from_mask(logs, person, np.ones_like(person))
    share = outline.over_image(HALVING, 64)
    assert share(logs, Box(0, 0, 32, 32))[16, 13] > 0.9


def test_the_hair_of_one_in_front_is_not_the_chin_of_one_behind():
    points = np.array([-20 - 20j, 20 - 20j, 0, -15 + 20j, 15 + 20j]) + 200 + 200j
    faces = [Face.at(points + down, (400, 600)) for down in (0, 150j)]
    own = portrait.ownership(faces, 0, portrait.SIZE)[:, 128]
    chin, hair = (128 + round(units * portrait.UNIT) for units in (1.0, 1.55))
    assert own[chin] > 0.9 and own[hair] < 0.1
