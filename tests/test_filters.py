import cv2
import numpy as np
import pytest

from benchmarks import plain_filters
from facelight import ImageError
from facelight.filters import FILTERS

pytestmark = pytest.mark.filterwarnings("error")
each_filter = pytest.mark.parametrize("function", FILTERS.values(), ids=FILTERS)


@pytest.fixture
def face(pixels):
    grey = cv2.resize(pixels[150:470, 190:450, 1], (128, 160), interpolation=cv2.INTER_AREA)
    grey = (grey + np.random.default_rng(0).normal(0, 3, grey.shape)).clip(0)
    return (grey * 255 / grey.max()).round()


@each_filter
def test_it_equals_its_plain_form(function, face):
    ours, plain = function(face), getattr(plain_filters, function.__name__)(face)
    assert ours.dtype == np.float32
    # OpenCV's histogram methods round to whole counts and levels.
    tolerance = {"equalize": 0.01, "clahe": 0.08}.get(function.__name__, 0.002)
    assert np.abs(ours - plain).mean() < tolerance * plain.std()


@each_filter
def test_type_scale_and_stacking_change_nothing(function, face):
    face = face[:48, :40]
    stack = np.stack([face, face[::-1] / 4])
    assert function(stack[None])[0] == pytest.approx(np.stack([function(i) for i in stack]))
    for other in (face.astype("u1"), face.astype("u2") * 257, face / 256):
        assert np.abs(function(other) - function(face)).mean() < 0.01 * function(face).std()


@each_filter
def test_the_image_may_be_given_by_name(function):
    assert np.array_equal(function(image=np.eye(9)), function(np.eye(9)))


@each_filter
@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (2, 2), (31, 20)])
def test_black_constant_and_sparse_images_give_numbers(function, shape):
    for image in (np.zeros(shape), np.full(shape, 7, np.uint8), np.eye(*shape)):
        result = function(image)
        assert result.shape == shape and np.isfinite(result).all()


@pytest.mark.parametrize("image", [np.zeros(9), np.zeros((9, 9, 3)), np.full((9, 9), np.nan)])
def test_what_is_no_grey_image_is_refused(image):
    with pytest.raises(ImageError):
        FILTERS["dct"](image)
