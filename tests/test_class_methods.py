"""The paper's steps, each against its plain form, and whole models on a class of pebbles."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from conftest import EXAMPLE, degrees_apart, key_light
from pebbles import LAMPS, pebble, write_pebbles
from PIL import Image, ImageOps
from scipy import linalg, optimize

from facelight import ClassModel, ImageError, Light, ModelError, Settings, estimate_lights
from facelight.lighting import angle_between, to_angles, to_direction
from facelight.metrics import evaluate, score_lights
from facelight.papers.class_model import methods
from facelight.papers.class_model.database import group_means
from facelight.papers.class_model.folder import read_dataset
from facelight.papers.class_model.solver import Solver, group_lamps
from facelight.papers.class_model.subspace import Samples, block_mask, find_basis

CROPS = {"cropped": True, "linear": True}
STRANGER = 99


def front_for(method, image):
    return {"method": method, "front": image if method == "known-face" else None}


@pytest.fixture
def database(pebble_folder):
    return read_dataset(pebble_folder, **CROPS).database


@pytest.fixture
def samples():
    """Nine subjects under five lamps, in twelve dimensions."""
    rng = np.random.default_rng(0)
    subjects, lamps = np.divmod(np.arange(45), 5)
    values = 3 * rng.random((5, 12))[lamps] + rng.normal(size=(45, 12)) * rng.random(12)
    return Samples(values, subjects, lamps, to_direction(np.arange(5) * 30, 0))


@pytest.mark.parametrize("method", methods.METHODS)
@pytest.mark.parametrize("lights", [[(40, 20)], [(-30, -10)], [(-60, 20, 0.9), (40, -20, 0.6)]])
def test_each_method_finds_the_lights_on_a_stranger(pebble_model, method, lights):
    options = front_for(method, pebble(STRANGER, (0, 0)))
    (found,) = pebble_model.estimate(pebble(STRANGER, *lights), linear=True, **options)
    scores = score_lights([(found.lights, [Light(*light) for light in lights])])
    assert (scores.missed, scores.spurious) == (0, 0)
    assert scores.error < 8
    assert degrees_apart(found.key, Light(*lights[0])) < 8
    assert found.ambient + sum(light.strength for light in found.lights) == pytest.approx(1)


def test_exposure_changes_nothing(pebble_model):
    image = pebble(STRANGER, (-60, 20), (40, -20)).astype(np.float32)
    dim, bright = (key_light(image * k, model=pebble_model, linear=True) for k in (1e-9, 1e3))
    assert degrees_apart(dim, bright) < 0.1


@pytest.mark.parametrize("level", [0, 200])
def test_a_blank_has_no_lights(pebble_model, level):
    (found,) = pebble_model.estimate(np.full((48, 40), level, np.uint8))
    assert (found.lights, found.ambient) == ((), 1)


def test_approach_1_is_least_squares_on_the_klt_of_the_means(samples):
    axes = linalg.orth((samples.means - samples.means.mean(axis=0)).T)
    image = samples.values[3] + samples.values[6]
    plain = optimize.nnls((samples.means @ axes).T, image @ axes)[0]
    assert methods.mean(samples).intensities(image) == pytest.approx(plain, abs=1e-6)


def test_approach_2_minimises_the_error_over_all_subjects(samples):
    axes = linalg.orth((samples.means - samples.means.mean(axis=0)).T)
    image = samples.values[3] + samples.values[6]
    stacked = np.vstack([subject.T for subject in (samples.values @ axes).reshape(9, 5, -1)])
    plain = optimize.nnls(stacked, np.tile(image @ axes, 9))[0]
    assert methods.correlated(samples).intensities(image) == pytest.approx(plain, abs=1e-6)


def test_pdv_runs_from_pca_to_fisher(samples):
    total = samples.between + samples.within
    for balance, plain in ((0, linalg.eigh(total)), (1, linalg.eigh(samples.between, total))):
        ours = methods.pdv(samples, balance).projection
        assert linalg.subspace_angles(ours, plain[1][:, -4:]).max() < 1e-6


@pytest.mark.parametrize("method", [methods.direct_lda, methods.enhanced_fisher])
def test_lda_whitens_within_and_diagonalises_between(samples, method):
    axes = method(samples).projection
    between = axes.T @ samples.between @ axes
    assert axes.T @ samples.within @ axes == pytest.approx(np.eye(len(between)), abs=1e-8)
    assert between == pytest.approx(np.diag(np.sort(between.diagonal())[::-1]), abs=1e-8)


def test_a_known_face_from_the_database_gets_its_own_images(pebble_model, database):
    parts, own = pebble_model.fitted, np.flatnonzero(database.subjects == 2)
    own = own[database.lamps[own].argsort()]
    expected = database.images[own].reshape(len(own), -1) @ parts.basis.T
    assert parts.gallery.references(database.images[own[0]]) == pytest.approx(expected, abs=0.05)


def test_albedo_scaling_gives_each_front_image_a_mean_of_one(database):
    assert database.images[database.lamps == 0].mean(axis=(1, 2)) == pytest.approx(1, 1e-4)


def test_the_mask_drops_what_differs_between_subjects(database):
    database.images[:, 8:16, 8:16] *= np.random.default_rng(0).random(8)[
        database.subjects, None, None
    ]
    means = group_means(database.images.reshape(280, -1), database.lamps).reshape(-1, 48, 40)
    mask = block_mask(database, means, keep=0.9)
    assert not mask[8:16, 8:16].any()
    assert mask.mean() == pytest.approx(0.9, abs=0.01)
    basis = find_basis(database, means, mask, components=10)
    assert basis @ basis.T == pytest.approx(np.eye(len(basis)), abs=1e-4)
    kept = (means * mask).reshape(len(means), -1)
    assert kept @ basis.T @ basis == pytest.approx(kept, abs=1e-3)


@pytest.mark.parametrize("seed", range(10))
def test_groups_hold_every_lamp_once_within_25_degrees(seed):
    rng = np.random.default_rng(seed)
    directions, weights = to_direction(*rng.uniform(-60, 60, (2, 14))), rng.uniform(0.2, 1, 14)
    groups = group_lamps(directions, weights)
    assert sorted(lamp for group in groups for lamp in group) == list(range(14))
    assert len(groups) < 14
    for group in groups:
        centre = weights[group] @ directions[group]
        assert angle_between(directions[group], centre / np.linalg.norm(centre)).max() < 25


def test_weak_lights_fall_below_the_threshold():
    directions, solver = to_direction([-70, 0, 70], 0), Solver(np.eye(3), np.eye(3))
    lighting = solver.lighting(np.array([0.19, 1, 0.21]), directions)
    assert [round(light.azimuth) for light in lighting.lights] == [0, 70]
    assert lighting.ambient == pytest.approx(0.19 / 1.4)


def test_pdv_chooses_lda_where_subjects_differ_along_the_same_axes_as_lights(tmp_path):
    folder = write_pebbles(tmp_path / "shaded", range(12))
    for path in folder.glob("*.png"):  # each subject is darker on one side
        slope = np.random.default_rng(int(path.name.split("_")[0])).uniform(-0.8, 0.8)
        shaded = np.asarray(Image.open(path)) * (1 + slope * np.linspace(-1, 1, 40))
        Image.fromarray(shaded.astype(np.uint16)).save(path)
    model = ClassModel.fit(folder, method="pdv", settings=Settings(pdv_lambda="auto"), **CROPS)
    assert model.pdv_lambda >= 0.5


@pytest.mark.parametrize("method", methods.METHODS)
def test_one_subject_is_enough(tmp_path, method):
    model = ClassModel.fit(write_pebbles(tmp_path / "one", [0]), method=method, **CROPS)
    options = front_for(method, pebble(0, (0, 0)))
    found = key_light(pebble(0, (30, -10)), model=model, linear=True, **options)
    assert degrees_apart(found, Light(30, -10)) < 4


def test_subjects_need_not_share_their_lamps(tmp_path):
    rng = np.random.default_rng(1)
    folders = [
        write_pebbles(tmp_path / str(n), [n], rng.uniform(-60, 60, (len(LAMPS), 2)).round(1))
        for n in range(14)
    ]
    model = ClassModel.fit(folders, **CROPS)
    assert len(model.fitted.directions) <= 300
    assert not model.fitted.has_fixed_lamps
    found = key_light(pebble(STRANGER, (33, 12)), model=model, linear=True)
    assert degrees_apart(found, Light(33, 12)) < 8


def test_a_model_of_crops_refuses_a_whole_photo(pebble_model):
    with pytest.raises(ImageError, match="40 × 48"):
        estimate_lights(EXAMPLE, model=pebble_model)
    larger = np.asarray(Image.fromarray(pebble(STRANGER, (40, 20))).resize((200, 240)))
    assert degrees_apart(key_light(larger, model=pebble_model, **CROPS), Light(40, 20)) < 8


def test_wrong_pairings_of_method_and_front(pebble_model):
    image = pebble(0, (0, 0))
    with pytest.raises(ModelError, match="not network"):
        pebble_model.estimate(image, method="network")
    with pytest.raises(ValueError, match="needs a front"):
        pebble_model.estimate(image, method="known-face")
    with pytest.raises(ValueError, match="only the method known-face"):
        estimate_lights(EXAMPLE, method="network", front=EXAMPLE)


def test_a_model_serves_threads_and_other_processes(pebble_model):
    images = [pebble(STRANGER, lamp) for lamp in LAMPS]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(pickle.loads(pickle.dumps(pebble_model)).estimate, images))
    assert results == [pebble_model.estimate(image) for image in images]


@pytest.mark.parametrize("method", methods.METHODS)
def test_the_shipped_model_reads_an_ordinary_photo(portrait, true_lights, method):
    (face,) = estimate_lights(portrait, **front_for(method, ImageOps.grayscale(portrait)))
    strong = [light for light in face.lights if light.strength > 0.9 * face.key.strength]
    # The example is its own front photo here, which leaves known-face only the side.
    assert min(degrees_apart(light, true_lights[0]) for light in strong) < (
        45 if method == "known-face" else 25
    )


def test_the_shipped_model_follows_a_mirror_and_a_roll(portrait):
    found = key_light(portrait, method="mean")
    mirrored = key_light(ImageOps.mirror(portrait), method="mean")
    assert degrees_apart(mirrored, Light(-found.azimuth, found.elevation)) < 5
    x, y, z = key_light(portrait.rotate(90, expand=True), method="mean").direction
    assert angle_between(np.array([y, -x, z]), found.direction) < 8


def test_the_papers_experiment(shared):
    eight = [shared / "yale_b" / f"yaleB{number:02}" for number in (1, 3, 4, 6, 7, 8, 9, 10)]
    scores = evaluate(eight, size=(80, 100), trials=25, **CROPS).scores
    three = {method: by_count[3].error for method, by_count in scores.items()}
    assert three["mean"] < three["correlated"] < 15
    assert three["known-face"] < 13


def test_faces_are_found_and_aligned_for_training(shared, tmp_path):
    """Yale's crops, pasted at other sizes, places and rolls for each subject."""
    rows = ["file,subject,azimuth,elevation"]
    for number, subject in enumerate((1, 3, 4, 6)):
        for path in sorted((shared / "yale_b" / f"yaleB{subject:02}").glob("*A?0*E+?0.pgm")):
            face = Image.open(path).resize((98 + 14 * number, 112 + 16 * number))
            photo = Image.new("L", (260, 240))
            photo.paste(face, (20 + 25 * number, 50 - 5 * number))
            photo.rotate(90, expand=True).save(tmp_path / f"{path.stem}.png")
            x, y, z = to_direction(-int(path.stem[12:16]), int(path.stem[17:]))
            rows.append("{}.png,{},{},{}".format(path.stem, subject, *to_angles((-y, x, z))))
    (tmp_path / "lights.csv").write_text("\n".join(rows))
    model = ClassModel.fit(tmp_path, linear=True)
    upright = ImageOps.expand(Image.open(shared / "yale_b/yaleB07/yaleB07_P00A+050E+00.pgm"), 60)
    assert degrees_apart(key_light(upright, model=model, linear=True), Light(-50, 0)) < 15
    scores = evaluate(tmp_path, method="mean", linear=True, lights=1, trials=20).scores
    assert scores["mean"][1].error < 12
