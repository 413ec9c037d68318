"""From a network's tints and shares to the table, the spreadsheet and the plot."""

import csv

import numpy as np
import pytest
from conftest import EXAMPLE

from facelight import Light, Lighting, estimate_lights, plot_lights
from facelight._utils import networks
from facelight.cli import main
from facelight.lighting import WHITE
from facelight.lights import sphere
from facelight.lights.network import Outputs
from facelight.lights.result import LitFace

FRONT, RIM = Light(-30, 20), Light(120, 10)


@pytest.fixture(autouse=True)
def strong_rim(monkeypatch):
    """The network sees a warm light in front, and a stronger green one that grazes the face."""
    blobs = sphere.window(np.array([FRONT.direction, RIM.direction]), 5)
    is_rim = sphere.directions()[:, 0] > 0

    def each_way(front, rim):
        values = np.where(is_rim, np.array(rim)[..., None], np.array(front)[..., None])
        return np.stack([values, values[..., ::-1]])

    density = np.log((blobs / blobs.sum(axis=1, keepdims=True)).sum(axis=0) + 1e-9)
    outputs = Outputs(
        log_density=np.stack([density, density[::-1]]),
        strength=each_way(0.3, 0.6),
        softness=each_way(20, 2),
        ambient=np.full(2, 0.1),
        calibration=np.ones(2),
        tint=each_way([0.8, -1.28], [-1, -1]),
        ambient_tint=np.tile([-0.15, 0.3], (2, 1)),
        share=each_way(0.65, 0.15),
        ambient_share=np.full(2, 0.2),
    )
    shipped = networks.shipped
    monkeypatch.setattr(
        networks, "shipped", lambda name: (lambda _: outputs) if name == "lights" else shipped(name)
    )


def test_the_key_light_gives_the_face_most_of_its_light(pixels):
    (face,) = estimate_lights(pixels)
    assert [light.azimuth for light in face.lights] == pytest.approx([-30, 120], abs=2)
    assert [light.strength for light in face.lights] == pytest.approx([0.3, 0.6], abs=0.01)
    assert [light.share for light in face.lights] == pytest.approx([0.65, 0.15], abs=0.01)
    assert [light.temperature for light in face.lights] == [2900, None]
    assert face.ambient_share == pytest.approx(0.2, abs=0.01)


def test_a_grey_photo_has_no_colours(portrait):
    (face,) = estimate_lights(portrait.convert("L"))
    assert {face.ambient_colour, *(light.colour for light in face.lights)} == {WHITE}
    assert face.key.temperature is None


def test_the_table_and_the_spreadsheet(tmp_path, capsys):
    assert main(["lights", str(EXAMPLE)]) == 0
    key, rim, ambient = (line.split() for line in capsys.readouterr().out.splitlines()[2:])
    assert (key[0], key[-4], key[-1]) == ("key", "65%", "2900K")
    assert (rim[0], rim[-1], ambient[1]) == ("rim", "#a3ffa3", "20%")
    assert main(["lights", str(EXAMPLE), "--csv", str(tmp_path / "a.csv")]) == 0
    (row,) = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert (row["temperature_1"], row["temperature_2"], row["colour_2"]) == ("2900", "", "#a3ffa3")
    assert float(row["share_1"]) == pytest.approx(0.65, abs=0.01)
    assert int(row["ambient_temperature"]) > 8000 and float(row["score"]) > 0.9


def test_the_plots_sphere_is_lit_in_colour(pixels):
    plot = np.asarray(plot_lights(pixels, estimate_lights(pixels)), int)
    red, _, blue = plot[70, 640 + 60]
    assert red > blue + 40


def test_the_key_light_is_still_the_key_in_an_environment_map():
    (face,) = estimate_lights(EXAMPLE)
    assert Lighting.from_environment_map(face.environment_map()).key.azimuth < 0


def test_a_long_line_widens_the_plot():
    long = Lighting((Light(-118, -45, colour=(1, 1, 3), share=1),), 0)
    plot = np.asarray(plot_lights(EXAMPLE, [LitFace.from_face(estimate_lights(EXAMPLE)[0], long)]))
    assert np.ptp(plot[:, -10:], axis=(0, 1)).max() == 0
