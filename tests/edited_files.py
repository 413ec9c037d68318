"""A known edit, for the tests of what files keep."""

import io

import numpy as np
from PIL import Image

from facelight.io.box import Box
from facelight.io.editable import EditableImage
from facelight.io.read import read_photo


def darkened(image, **options):
    """With half the light in its upper left quarter."""
    editable = EditableImage.from_image(image, **options)
    editable.edit(
        [Box.from_edges(-5, -5, editable.size[0] // 2, editable.size[1] // 2)],
        lambda light, _: light / 2,
    )
    return editable


def edited(file, kind=None, **options):
    """The darkened file, and the names of what it lost."""
    editable = darkened(file, **options)
    return editable.encode(kind), editable.dropped


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    image = Image.open(io.BytesIO(data))
    image.load()
    return image


def light_of(image):
    photo = read_photo(image)
    return photo.to_light(photo.pixels)


def assert_darkened(after, before, tolerance):
    expected = light_of(before)
    expected[: expected.shape[0] // 2, : expected.shape[1] // 2, :3] /= 2
    assert np.abs(np.sqrt(light_of(after)) - np.sqrt(expected)).mean() < tolerance
