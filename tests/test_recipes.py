"""The mixer, the camera and the training loop of the recipes."""

import numpy as np
import pytest

from facelight import Light

torch = pytest.importorskip("torch", reason="needs PyTorch: pip install -e '.[train]'")

from recipes import fit, weights  # noqa: E402
from recipes.mixer import camera, relit, rigs, stage  # noqa: E402
from recipes.mixer.dice import Dice  # noqa: E402

SIZE = 64


@pytest.fixture(scope="module")
def small_stage(shared):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stage, "_BACKDROP_PIXELS", 10 * SIZE**2)
        return stage.Stage(SIZE, 6.0)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.mark.parametrize(("angles", "shaded"), [((-45, 0), (32, 41)), ((0, 45), (41, 32))])
def test_a_relit_wall_has_lamberts_light_and_the_shadow_of_a_block(small_stage, angles, shaded):
    shape = torch.zeros(1, 5, SIZE, SIZE)
    shape[:, 2], shape[:, 4], shape[:, 3, 27:37, 27:37] = 1, 1, 1
    lamps = torch.tensor([*Light(*angles).direction, 1]).float().expand(1, rigs.LAMPS, 4)
    ones = torch.ones(1, 3, SIZE, SIZE)
    diffuse = relit.relit(small_stage, ones / 2, shape, ones, lamps).layers[0, 0, 0]
    assert diffuse[shaded] == 0
    assert diffuse[63 - shaded[0], 63 - shaded[1]] == pytest.approx(np.sqrt(0.5), abs=1e-3)


def test_every_version_of_a_picture_goes_through_the_same_camera(small_stage):
    light, off = torch.rand(1, 3, SIZE, SIZE).expand(16, -1, -1, -1), torch.zeros(16, 1, 1, 1)
    photo, first, second = camera.develop(small_stage, [light] * 3, off, off)
    assert torch.allclose(first, second, atol=1e-5)
    assert (photo - first).abs().mean() < 0.01 < (first[1:] - first[:1]).abs().mean()


def test_chosen_lamps_lie_apart_and_their_shares_are_positive():
    lamps = rigs.random_lamps(200, 16)
    chosen = rigs.choose_lamps(lamps, torch.zeros(200))
    directions = lamps.take_along_dim(chosen[..., None], 1)[..., :3]
    assert (directions @ directions.mT).triu(1).max() < np.cos(np.radians(29.9))
    colours = rigs.random_weights(dice := Dice(200), dice.chance(0.5), [(0.5, 1)] * rigs.LAMPS)
    assert (colours[:, : rigs.SKY + 1] >= 0).all() and (colours[:, rigs.SKY] > 0).all()


def test_packed_weights_are_small_and_near():
    state = {"large": torch.randn(300, 300), "small": torch.randn(9)}
    restored = weights.unpack(packed := weights.pack(state))
    assert packed["large"][0].dtype == torch.int8 and restored["small"].equal(state["small"])
    assert (restored["large"] - state["large"]).abs().max() < 0.025


def test_training_learns_and_a_finished_checkpoint_is_only_loaded(tmp_path, monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr(fit, "_clock", lambda: next(ticks))
    x, steps = torch.randn(32, 4), []

    def trained():
        network = torch.nn.Linear(4, 4)

        def losses():
            steps.append(miss := (network(x) - x.flip(1)).square().mean())
            return {"miss": miss}

        fit.fit(network, [losses], lambda: None, 0.03, 300, tmp_path / "checkpoint.pt")
        return network(x)

    first, count = trained(), len(steps)
    assert steps[-1] < steps[0] / 10
    assert trained().equal(first) and len(steps) == count
