import numpy as np
import pytest

from benchmarks.renderer import compare
from facelight import Light, estimate_lights
from facelight.io.colour import linear_to_srgb
from facelight.lighting import SOFT
from recipes import data
from recipes.heads import dress, head, rigs, shape, skin
from recipes.heads.pathtrace import pathtrace
from recipes.heads.render import Lamps, render


def plain_head(seed, tone=0.3, pose=(0, 0, 0)):
    """A head with dark hair whose skin needs no labelled photos."""
    rng, flat = np.random.default_rng(seed), np.ones((skin.SIZE, skin.SIZE), np.float32)
    vertices, colour = shape.random_shape(rng), skin.colour_of(tone)
    surface = skin.Skin(colour, flat[..., None] * colour, flat, 0 * flat)
    hair = dress.hair(rng, vertices[shape.SKIN], np.full(3, 0.015))
    return head.assemble(rng, vertices, surface, [hair], np.array(pose), distance=120)


@pytest.mark.parametrize("light", [Light(-55, 25), Light(70, -20), Light(30, 50, softness=20)])
def test_directions_and_shadows_agree_with_mitsuba(shared, light):
    agreement = compare(np.random.default_rng(0), plain_head(1, pose=(20, -10, 15)), light)
    assert agreement.correlation > 0.97
    assert agreement.brightness == pytest.approx(1, abs=0.1)
    assert agreement.shadows > 0.96
    assert agreement.direction < 3


def test_layers_are_in_the_frame_of_the_picture(shared):
    rolled = plain_head(2, pose=(0, 0, 25))
    lamp = Lamps(Light(60, 0).direction[None], np.zeros(1), np.full(1, np.inf))
    layers = render(np.random.default_rng(0), rolled, lamp, rolled.alignment, 64, 2.9)
    assert layers.landmarks[0, 1] == pytest.approx(layers.landmarks[1, 1], abs=1)
    lit = (layers.skin_mask > 0.99) & (layers.diffuse[0] > 0.3)
    assert np.median(abs(layers.normals @ lamp.directions[0] - layers.diffuse[0])[lit]) < 0.01


@pytest.mark.parametrize("tone", [0, 1])
def test_flat_light_is_ambient_on_every_skin(shared, tone):
    traced = pathtrace(plain_head(3, tone), [], 1, 128, 26)[..., :3]
    (face,) = estimate_lights(linear_to_srgb(traced), cropped=True)
    assert face.lights == ()


def test_a_wide_light_is_softer_than_the_sun(shared):
    def softness(radius):
        traced = pathtrace(plain_head(4), [Light(-50, 25, softness=radius)], 0.05, 128, 26)
        return estimate_lights(linear_to_srgb(traced[..., :3]), cropped=True)[0].key.softness

    assert softness(0) < SOFT < softness(30)


def test_rigs_share_out_all_their_light():
    rng = np.random.default_rng(0)
    for _ in range(50):
        lamps = rigs.random_lamps(rng, 16)
        rig = rigs.random_rig(rng, lamps.directions, lamps.softness)
        assert rig.strengths.sum() + rig.ambient == pytest.approx(1)


def test_no_person_is_both_trained_on_and_set_aside(shared):
    train, test = (
        {path.name[:3] for path in data.files("london", set_aside=part)} for part in (False, True)
    )
    assert train and test and not train & test
