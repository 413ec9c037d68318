"""Arrays as OpenCV gives them."""

from functools import partial

import numpy as np
import pytest
from conftest import EXAMPLE, with_spot

import facelight


@pytest.mark.parametrize(
    "read",
    [
        facelight.find_faces,
        facelight.estimate_lights,
        lambda image, **options: facelight.check_lighting(image, **options)[0].to_dict(),
        lambda image, **options: facelight.find_glare(image, **options).regions,
        lambda image, **options: facelight.normalize(image, **options).tobytes(),
        lambda image, **options: facelight.plot_lights(image, [], **options).tobytes(),
        lambda image, **options: facelight.plot_check(image, [], **options).tobytes(),
    ],
)
def test_bgr_reads_like_rgb(pixels, read):
    rgb = with_spot(pixels)
    assert read(rgb[..., ::-1], bgr=True) == read(rgb) != read(rgb[..., ::-1])


@pytest.mark.parametrize(
    "edit",
    [facelight.remove_glare, facelight.even_light, partial(facelight.relight, lights="loop")],
)
def test_edits_give_bgr_back_with_alpha_last(pixels, edit):
    rgba, order = np.dstack([with_spot(pixels), np.full((640, 640), 250, "u1")]), [2, 1, 0, 3]
    assert np.array_equal(edit(rgba[..., order], bgr=True), edit(rgba)[..., order])
    assert np.array_equal(edit(EXAMPLE, bgr=True), edit(EXAMPLE)[..., ::-1])


def test_bgr_gives_the_same_albedo(pixels):
    rgb = with_spot(pixels)
    albedo, swapped = (facelight.estimate_maps(x).albedo for x in (rgb, rgb[..., ::-1]))
    from_bgr = facelight.estimate_maps(rgb[..., ::-1], bgr=True).albedo
    assert np.abs(from_bgr - albedo).max() < 1e-6 < np.abs(swapped - albedo).max()
