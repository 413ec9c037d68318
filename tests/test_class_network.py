"""A network for a user's own class: what it starts from, learns from and reports."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from conftest import degrees_apart, key_light
from pebbles import LAMPS, pebble
from PIL import Image

from facelight import ClassModel, Light, Lighting, Settings
from facelight._utils import networks
from facelight.faces.crop import with_mirror
from facelight.io.colour import srgb_to_linear
from facelight.lighting import to_direction
from facelight.lights import network, sphere

torch = pytest.importorskip("torch", reason="needs the train extra")

from facelight.training import class_network, exchange, light_network  # noqa: E402
from facelight.training.mixer import Mixer, Subject  # noqa: E402

DIRECTIONS = np.float32([to_direction(*lamp) for lamp in LAMPS])
CELLS = torch.from_numpy(sphere.directions())


def stack(subject):
    return np.float32([pebble(subject, lamp) for lamp in LAMPS]) / 65535, DIRECTIONS


def test_a_network_learns_a_class_and_runs_without_torch(pebble_folder, tmp_path):
    steps = []

    def progress(items, name):
        steps.append((name, len(items)))
        return items

    options = {"cropped": True, "linear": True, "settings": Settings(steps=40)}
    model = ClassModel.fit(pebble_folder, method="network", progress=progress, **options)
    assert steps == [("reading", 280), ("training", 40)]
    for lamp in [(-40, 20), (20, -40), (50, 10)]:
        found = key_light(pebble(99, lamp), model=model, linear=True)
        assert degrees_apart(found, Light(*lamp)) < 7
    unsnapped = ClassModel(replace(model.fitted, has_fixed_lamps=False))
    between = key_light(pebble(99, (-10, -10)), model=unsnapped, linear=True)
    assert degrees_apart(between, Light(-10, -10)) < 7
    model.save(tmp_path / "rig")
    code = "import sys, facelight.cli as c; c.main(sys.argv[1:]); assert 'torch' not in sys.modules"
    use = ["lights", pebble_folder / "0_-40_20.png", "--model", tmp_path / "rig", "--linear"]
    result = subprocess.run([sys.executable, "-c", code, *use], capture_output=True, check=True)
    assert b"to the left" in result.stdout


def test_training_starts_from_the_shipped_network():
    greys = [np.asarray(Image.fromarray(pebble(0, lamp)).resize((64, 64))) for lamp in LAMPS[::9]]
    crops = np.float32([np.dstack([g / 65535] * 3 + [np.ones_like(g)]) for g in greys])
    start = light_network.LightNetwork()
    exchange.restore(start, networks.MODELS / "lights.onnx", torch.tensor(crops))
    restored = start(torch.tensor(crops))[0].detach().numpy()
    assert restored == pytest.approx(networks.shipped("lights")(crops)[0], abs=0.01)


def test_a_crop_of_a_face_is_read_well_before_any_training(portrait, true_lights):
    grey = portrait.convert("L").crop((170, 190, 430, 460))
    face = class_network.usual_face(
        [(lit := srgb_to_linear(np.float32([grey]) / 255), DIRECTIONS[17:18])]
    )
    patch = np.asarray(Image.fromarray(lit[0]).resize((64, 64)))
    crops = torch.tensor(with_mirror(np.dstack([patch] * 3 + [np.ones_like(patch)])))
    start = class_network.ClassNetwork(face, *lit.shape[1:])
    exchange.restore(start.lights, networks.MODELS / "lights.onnx", start.framed(crops))
    found = network.interpret(network.Outputs(*(x.detach().numpy() for x in start(crops))))
    assert degrees_apart(found.key, true_lights[0]) < 8
    assert start.framed(crops)[..., 3].mean() == pytest.approx(
        260 * 270 / (2.9 * face.unit) ** 2, rel=0.1
    )
    assert class_network.usual_face([stack(0), stack(1)]) is None


def test_the_rigs_own_lamps_teach_no_liking_for_their_directions():
    """One that knows nothing of a photo does best to expect as much between lamps as on them."""
    rng, mixer = np.random.default_rng(0), Mixer([Subject(*stack(0))], made_up=0)
    samples = [mixer.sample(rng) for _ in range(1500)]
    lights, priors = (
        torch.tensor(np.float32(x))
        for x in zip(*((s.lights, s.prior) for s in samples), strict=True)
    )
    counts = (light_network.blobs(lights[..., :3], CELLS) * (lights[..., 3:] > 0)).sum(1)
    nearness = (CELLS @ torch.tensor(DIRECTIONS).T).amax(1).acos().rad2deg()
    within = (CELLS[:, 2] > 0.7) & (CELLS[:, 1].abs() < 0.55)
    levels = torch.linspace(-9, -3, 121)

    def best_level(cells):
        def loss(level):
            return light_network.poisson_loss(level, counts[:, cells], priors[:, cells])

        return min(levels, key=loss)

    on, between = best_level(within & (nearness < 4)), best_level(within & (nearness > 9))
    assert abs(on - between) < 0.5


def test_calibration_has_other_subjects_and_lamps_and_no_mirror_twins():
    stacks = [(np.full((len(LAMPS), 1, 1), subject), DIRECTIONS) for subject in range(10)]
    known, held = class_network.held_out(stacks)
    assert [images.max() for images, _ in held] == [4, 9] and len(known) == 8
    seen, unseen = known[0][1], held[0][1]
    assert len(seen) + len(unseen) == len(LAMPS) and len(unseen) >= 5
    assert (np.vstack([seen, seen * (-1, 1, 1)]) @ unseen.T).max() < 0.99


@pytest.mark.parametrize(
    ("second", "together", "azimuths"),
    [(43, True, [-40, 40]), (50, True, [-37, 50]), (50, False, [-40, 50])],
)
def test_lights_are_taken_for_lamps_only_if_all_fit(
    pebble_model, monkeypatch, second, together, azimuths
):
    lights = Light(-37, 0, uncertainty=5), Light(second, 0, uncertainty=5)
    monkeypatch.setattr(network, "estimate", lambda *_: Lighting(lights, 0))
    shipped = (networks.MODELS / "lights.onnx").read_bytes()
    changes = {"methods": ("network",), "network": shipped, "snaps_together": together}
    (face,) = ClassModel(replace(pebble_model.fitted, **changes)).estimate(pebble(0, (0, 0)))
    assert [light.azimuth for light in face.lights] == pytest.approx(azimuths, abs=0.01)
