import math

import numpy as np
import pytest

from facelight import Light, Lighting
from facelight.lighting import as_colour, soft_cosine, to_angles, to_direction
from facelight.metrics import match_lights, score_lights


@pytest.mark.parametrize(
    ("angles", "direction"),
    [((0, 0), (0, 0, 1)), ((90, 0), (1, 0, 0)), ((0, 90), (0, 1, 0)), ((180, 0), (0, 0, -1))],
)
def test_axes(angles, direction):
    assert Light(*angles).direction == pytest.approx(direction, abs=1e-12)


def test_angles_survive_the_round_trip():
    for angles in np.random.default_rng(0).uniform((-179, -89), (179, 89), (50, 2)):
        assert to_angles(3 * to_direction(*angles)) == pytest.approx(angles)


@pytest.mark.parametrize(
    ("light", "words"),
    [
        (Light(-40.2, 25), "40° to the left, 25° up"),
        (Light(110, -5), "110° to the right, 5° down, from behind"),
        (Light(0.2, -0.3), "at the camera"),
    ],
)
def test_plain_words(light, words):
    assert light.describe() == words


def test_shading_follows_the_definition_of_strength():
    lighting = Lighting((Light(90, 0, strength=0.7),), ambient=0.3)
    assert lighting.shade(np.array([[1.0, 0, 0], [-1, 0, 0]])) == pytest.approx([1, 0.3])


def test_soft_cosine_matches_a_sampled_disc():
    radius, rng = math.radians(25), np.random.default_rng(0)
    z, turn = rng.uniform(math.cos(radius), 1, 20000), rng.uniform(0, 2 * math.pi, 20000)
    x = np.sqrt(1 - z**2) * np.cos(turn)
    for angle in np.radians([0, 50, 80, 90, 100, 120]):
        sampled = np.maximum(x * np.sin(angle) + z * np.cos(angle), 0).mean() / z.mean()
        assert soft_cosine(np.cos(angle), radius) == pytest.approx(sampled, abs=0.01)


def test_rounded_shares_sum_to_one():
    printed = Lighting((Light(0, 0, 1 / 3), Light(50, 0, 1 / 3)), 1 / 3).to_dict()
    assert sum(light["strength"] for light in printed["lights"]) + printed["ambient"] == 1


def test_matching_minimises_the_total_angle():
    matches = match_lights([Light(10, 0), Light(-15, 0)], [Light(0, 0), Light(30, 0)])
    assert [angle for _, _, angle in matches] == pytest.approx([20, 15])


def test_scores():
    scores = score_lights(
        [
            ([Light(10, 0, uncertainty=12), Light(-80, 0)], [Light(0, 0)]),
            ([Light(20, 0, uncertainty=12)], [Light(0, 0), Light(90, 0)]),
            ([Light(50, 0)], [Light(0, 0)]),
        ]
    )
    assert vars(scores) == pytest.approx(
        {"error": 15, "deviation": 5, "missed": 0.5, "spurious": 2 / 3, "covered": 0.5}
    )


@pytest.mark.parametrize(
    ("x", "y", "kelvins"),  # the CIE's illuminants A, F2, D50 and D75, and a green
    [
        (0.4476, 0.4074, 2900),
        (0.3721, 0.3751, 4200),
        (0.3457, 0.3585, 5000),
        (0.299, 0.3149, 7500),
        (0.3, 0.45, None),
    ],
)
def test_colour_temperatures(x, y, kelvins):
    to_rgb = [[3.2406, -1.5372, -0.4986], [-0.9689, 1.8758, 0.0415], [0.0557, -0.204, 1.057]]
    assert (
        Light(0, 0, colour=as_colour(to_rgb @ np.array([x, y, 1 - x - y]))).temperature == kelvins
    )


@pytest.mark.parametrize("rgb", [(0, 0, 0), (1, -1, 1), (1, 1), (1, np.nan, 1)])
def test_what_is_no_colour_is_refused(rgb):
    with pytest.raises(ValueError, match="three numbers"):
        Light(0, 0, colour=rgb)


def test_a_colour_of_any_brightness_and_type_is_scaled():
    lighting = Lighting((Light(0, 0, colour=np.array([255, 128, 0])),), 0, ambient_colour=[9, 9, 9])
    assert lighting.key.colour == pytest.approx((1.75, 0.878, 0), abs=0.001)
    assert lighting.ambient_colour == (1, 1, 1)
