"""Smoothing over time: steady under grain, and prompt when the picture really changes."""

import cv2
import numpy as np
import pytest
from conftest import scaled, with_spot

from facelight import relight
from facelight.api.glare import glare_of
from facelight.api.lights import lights_of
from facelight.api.relight import Relighting
from facelight.batch.smoothing import VideoSmoothing
from facelight.faces.smoothing import NO_SMOOTHING
from facelight.faces.track import Tracker
from facelight.io.editable import EditableImage
from facelight.io.read import read_photo
from facelight.maps.search import Search


@pytest.fixture
def smoothing():
    return VideoSmoothing(Tracker())


def azimuth(image, faces, smoothing):
    (face,) = lights_of(image, faces, None, None, smoothing, cropped=False, thorough=False)
    return face.key.azimuth


def shine(image, faces, smoothing):
    return glare_of(image, Search(faces=faces, smoothing=smoothing), None).mask()


def evened(image, faces, smoothing):
    before = image.pixels.astype(float)
    Relighting.from_options(None, None, 1, None, None).apply(
        image, Search(faces=faces, smoothing=smoothing), None
    )
    return cv2.blur(image.pixels - before, (15, 15))  # without the grain that the gains amplify


@pytest.mark.parametrize("measure", [azimuth, shine, evened])
def test_grain_moves_a_result_less(pixels, smoothing, measure):
    rng, still = np.random.default_rng(0), with_spot(relight(pixels, "split"))[::2, ::2]
    steady, alone = [], []
    for _ in range(8):
        frame = (still + rng.normal(0, 3, still.shape)).clip(0, 255).astype(np.uint8)
        faces = smoothing.follow(read_photo(frame))
        steady.append(measure(EditableImage.from_image(frame), faces, smoothing))
        alone.append(measure(EditableImage.from_image(frame), faces, NO_SMOOTHING))
    steps = [np.abs(np.diff(np.float32(results), axis=0)).mean() for results in (steady, alone)]
    assert steps[0] < 0.7 * steps[1]


def test_values_restart_when_the_light_changes(pixels, smoothing):
    results = []
    for number, frame in enumerate([pixels, pixels, scaled(pixels, 0.2)]):
        (face,) = smoothing.follow(read_photo(frame))
        results.append(smoothing.values(face, "number", np.float32([number]))[0])
    assert results == pytest.approx([0, 0.07, 2], abs=0.01)


def test_a_map_restarts_only_where_its_crop_changes(pixels, smoothing):
    crop = np.ones((20, 20, 3), np.float32)
    for value in (0, 1):
        (face,) = smoothing.follow(read_photo(pixels))
        crop[:10] += value
        result = smoothing.map(face, "map", np.full_like(crop, value), crop)
    assert (result[2, 2, 0], result[17, 2, 0]) == pytest.approx((1, 0.1))
