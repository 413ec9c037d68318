import json
import os
import shutil
import sys
from functools import lru_cache
from pathlib import Path

import numpy as np
import pytest
from pebbles import write_pebbles
from PIL import Image

from facelight import ClassModel, Light, estimate_lights
from facelight._utils import networks
from facelight.io.colour import linear_to_srgb, srgb_to_linear
from facelight.lighting import angle_between
from recipes import data

# Tests share the cores, so idle threads must not spin.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")

EXAMPLE = Path(__file__).parents[1] / "examples" / "portrait.jpg"
COMMAND = [sys.executable, "-m", "facelight"]
SPOT = 335, 205  # on the example's forehead
LOAD = networks.shipped_large
RECORD_FILES = ("manifest", "manifest-journal")
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits and rights")


def degrees_apart(first, second):
    return float(angle_between(first.direction, second.direction))


def key_light(image, **options):
    (face,) = estimate_lights(image, **options)
    return face.key


def json_lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def contents(folder):
    """The files below a folder, without the record that runs keep there."""
    files = (p for p in Path(folder).rglob("*") if p.is_file() and p.name not in RECORD_FILES)
    return {path.relative_to(folder): path.read_bytes() for path in files}


def with_spot(pixels, height=0.35, darkness=1.0):
    rows, columns = np.indices(pixels.shape[:2])
    spot = height * np.exp(-((columns - SPOT[0]) ** 2 + (rows - SPOT[1]) ** 2) / (2 * 17**2))
    light = darkness * srgb_to_linear(pixels / 255) + spot[..., None]
    return (255 * linear_to_srgb(light)).round().astype(np.uint8)


def scaled(pixels, factor):
    """With its light multiplied."""
    return (255 * linear_to_srgb(srgb_to_linear(pixels / 255) * factor)).round().astype(np.uint8)


@lru_cache(64)
def _surface(crop, shape):
    return LOAD("surface")(np.frombuffer(crop, "f").reshape(shape))


@pytest.fixture(autouse=True)
def remembered_maps(monkeypatch):
    """Most tests edit the same few crops, and the surface network would take most of their time."""

    def surface(crop):
        return [output.copy() for output in _surface(crop.tobytes(), crop.shape)]

    monkeypatch.setattr(networks, "shipped_large", lambda x: surface if x == "surface" else LOAD(x))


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
def group(tmp_path_factory):
    """Three shiny faces, numbered from the left. Each has a third of the width."""
    sheet = Image.new("RGB", (1260, 420), (84, 93, 101))
    with Image.open(EXAMPLE) as image:
        shiny = with_spot(np.array(image))
    for index, side in enumerate((420, 370, 320)):
        head = Image.fromarray(shiny[:, ::-1] if index == 1 else shiny).resize((side, side))
        sheet.paste(head, (420 * index + (420 - side) // 2, 420 - side))
    sheet.save(path := tmp_path_factory.mktemp("group") / "group.png")
    return path


def changed_thirds(before, after, by=0):
    """The numbers of the faces in `group` whose part of it differs."""
    differences = np.array_split(abs(np.int16(before) - np.int16(after)).max(axis=2), 3, axis=1)
    return [n for n, part in enumerate(differences, start=1) if part[:, 8:-8].max() > by]


@pytest.fixture(scope="session")
def true_lights():
    truth = json.loads(EXAMPLE.with_suffix(".json").read_text())
    return [Light(**light) for light in truth["lights"]]


@pytest.fixture(scope="session")
def reference():
    """The result for the example as it is stored."""
    return estimate_lights(EXAMPLE)[0]


@pytest.fixture(scope="session")
def pebble_folder(tmp_path_factory):
    return write_pebbles(tmp_path_factory.mktemp("class") / "pebbles", range(8))


@pytest.fixture
def own_folder(pebble_folder, tmp_path):
    """A copy that a test may change."""
    return shutil.copytree(pebble_folder, tmp_path / "pebbles")


@pytest.fixture(scope="session")
def pebble_model(pebble_folder):
    return ClassModel.fit(pebble_folder, cropped=True, linear=True)
