"""The lighting scores of ISO/IEC 29794-5."""

import csv

import numpy as np
import pytest
from conftest import scaled

from facelight import check_lighting
from facelight.check import iso
from facelight.io.colour import srgb_to_linear
from facelight.io.read import read_photo
from facelight.maps.faults import SIZE


def test_the_formulas_give_the_scores_of_ofiqs_table(shared):
    with (shared / "ofiq_lighting.csv").open() as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    assert len(rows) == 28
    for row in rows:
        for name in iso.NAMES:
            assert iso.score(name, float(row[name])) == int(row[f"{name}.scalar"]), name


@pytest.fixture
def raw(reference):
    return lambda pixels, cover=0: iso.raw_values(
        read_photo(pixels), reference, np.full((SIZE, SIZE), cover, np.float32)
    )


def test_raw_values_of_two_flat_halves(raw, reference, pixels):
    pixels[:], middle = 250, round(reference.alignment.centre.real)
    assert raw(pixels)["IlluminationUniformity"] == 1
    pixels[:, :middle] = 60
    dark, bright = np.round(255 * srgb_to_linear(np.array([60, 250]) / 255)) / 255
    values = raw(pixels)
    assert values["IlluminationUniformity"] == values["OverExposurePrevention"] == 0
    assert values["NaturalColour"] == 0
    assert (share := values["UnderExposurePrevention"]) == pytest.approx(0.5, abs=0.1)
    assert values["LuminanceMean"] == pytest.approx(bright + share * (dark - bright), abs=0.01)
    assert values["LuminanceVariance"] == pytest.approx((bright - dark) ** 2 / 4, rel=0.05)
    assert values["DynamicRange"] == pytest.approx(1, abs=0.15)


@pytest.mark.parametrize(
    ("colour", "distance"), [((200, 150, 125), 0), ((120, 140, 200), 100), ((255, 0, 0), 65.8)]
)
def test_natural_colour(raw, pixels, colour, distance):
    """Red is 80.8, 69.9 in the a and b of CIELAB with D50."""
    assert raw(np.full_like(pixels, colour))["NaturalColour"] == pytest.approx(distance, abs=0.5)


def test_only_the_background_counts_for_its_uniformity(raw, reference, pixels):
    plain, (x, _, width, _) = raw(pixels)["BackgroundUniformity"], reference.box
    stripes = np.where(np.arange(len(pixels)) % 12 < 6, 1, 0.5)[:, None, None]
    behind, on_face = pixels.copy(), pixels.copy()
    behind[:, : x - 20] = 230 * stripes
    middle = np.s_[200:380, x + width // 4 : x + 3 * width // 4]
    on_face[middle] = (pixels * stripes)[middle]
    assert raw(behind)["BackgroundUniformity"] > plain + 50
    assert raw(on_face)["BackgroundUniformity"] == pytest.approx(plain, abs=10)


def test_a_covered_face_has_no_exposure_scores(raw, pixels):
    assert raw(pixels).keys() - raw(pixels, 1).keys() == {x for x in iso.NAMES if "Exposure" in x}


def test_scores_are_only_reported(pixels):
    (without,), (face,) = check_lighting(pixels), check_lighting(pixels, iso=True)
    assert without.iso is None and face.measures == without.measures
    (dark,) = check_lighting(scaled(pixels, 0.2), iso=True)
    assert tuple(face.iso) == iso.NAMES and dark.iso["LuminanceMean"] < face.iso["LuminanceMean"]
