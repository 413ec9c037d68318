import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from facelight import Light, estimate_lights
from facelight.lighting import angle_between
from recipes import data

EXAMPLE = Path(__file__).parents[1] / "examples" / "portrait.jpg"


def degrees_apart(first, second):
    return float(angle_between(first.direction, second.direction))


def key_light(image, **options):
    (face,) = estimate_lights(image, **options)
    return face.key


@pytest.fixture(scope="session")
def shared():
    if not data.DATA.is_dir():
        pytest.skip("needs the data sets: set FACELIGHT_DATA (docs/training.md)")
    return data.DATA


@pytest.fixture
def portrait():
    with Image.open(EXAMPLE) as image:
        return image.convert("RGB")


@pytest.fixture
def pixels(portrait):
    return np.array(portrait)


@pytest.fixture(scope="session")
def true_lights():
    truth = json.loads(EXAMPLE.with_suffix(".json").read_text())
    return [Light(**light) for light in truth["lights"]]


@pytest.fixture(scope="session")
def reference():
    """The result for the example as it is stored."""
    return estimate_lights(EXAMPLE)[0]
