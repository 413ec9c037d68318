"""`train`, `evaluate` and `--model`."""

import json
import sys
from pathlib import Path

import numpy as np
import pytest
from conftest import degrees_apart
from pebbles import write_pebbles
from PIL import Image

from facelight import ClassModel, Light
from facelight.cli import main
from facelight.evaluation import splits
from facelight.metrics import evaluate
from facelight.papers.class_model.folder import read_dataset

CROPS = ["--cropped", "--linear"]


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_train_then_use(own_folder, capsys):
    assert main(["train", "pebbles", "-o", "rig", "--method", "pdv,known-face", *CROPS]) == 0
    assert "280 images" in capsys.readouterr().err
    assert ClassModel.load("rig").methods == ("pdv", "known-face", "mean")
    use = ["lights", "pebbles/3_-40_20.png", "--model", "rig", "--linear", "--json"]
    for extra in (["--plot", "plot.png"], ["--front", "pebbles/3_0_0.png"]):
        assert main([*use, *extra]) == 0
        (face,) = json.loads(capsys.readouterr().out)["faces"]
        assert face["box"] == [0, 0, 40, 48]
        assert degrees_apart(Light(**face["lights"][0]), Light(-40, 20)) < 5
    assert main([*use, "--method", "direct-lda"]) == 1
    assert "not direct-lda" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("out", "cause"),
    [
        (["pebbles/lights.csv", "--overwrite"], "replace an input"),
        (["pebbles/0_0_0.png", "--overwrite"], "replace an input"),
        (["old"], "--overwrite"),
        (["pebbles"], "a folder"),
    ],
)
def test_train_destroys_nothing(own_folder, capsys, out, cause):
    Path("old").write_text("a model")
    before = {path: path.read_bytes() for path in [*own_folder.iterdir(), Path("old")]}
    assert main(["train", "pebbles", *CROPS, "-o", *out]) == 1
    assert cause in capsys.readouterr().err
    assert before == {path: path.read_bytes() for path in before}


def test_a_missing_image_is_tolerated_and_a_damaged_one_is_a_failure(own_folder):
    (own_folder / "1_20_20.png").unlink()
    assert main(["train", "pebbles", "-o", "first", *CROPS]) == 0
    (own_folder / "1_20_20.png").write_text("damaged")
    assert main(["train", "pebbles", "-o", "second", *CROPS]) == 1
    assert Path("first").read_bytes() == Path("second").read_bytes()


@pytest.mark.parametrize(
    "arguments",
    [
        "train pebbles -o m --method fisher",
        "train pebbles -o m --lambda 2",
        "train pebbles -o m --size 2x2",
        "evaluate pebbles --cropped --split 1",
        "evaluate pebbles --plot a.doc",
        "lights pebbles --method known-face",
    ],
)
def test_bad_usage(own_folder, arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    assert stop.value.code == 2


def test_evaluate_prints_json_and_plots(pebble_folder, capsys):
    options = ["--json", "--trials", "5", "--plot", "scores.png", *CROPS]
    assert main(["evaluate", str(pebble_folder), *options]) == 0
    result = json.loads(capsys.readouterr().out)
    assert len(result["subjects"]) == 8
    assert [row["trials"] for row in result["scores"]] == [40] * 18
    assert all(row["error"] < 5 for row in result["scores"] if row["lights"] == 1)
    assert Image.open("scores.png").size == (1200, 840)


def test_evaluate_says_when_lights_have_no_room(capsys):
    write_pebbles(Path("narrow"), range(2), [(az, 0) for az in range(-30, 31, 10)])
    assert main(["evaluate", "narrow", "--method", "mean", "--trials", "3", *CROPS]) == 0
    printed = capsys.readouterr()
    assert [line.split()[:3] for line in printed.out.splitlines()[1:]] == [
        ["mean", "1", "6"],
        ["mean", "2", "6"],
    ]
    assert "no 3 of" in printed.err


@pytest.mark.parametrize("share", [None, 0.25])
@pytest.mark.parametrize("hold_out", splits.HOLD_OUT)
def test_what_is_held_out_is_never_seen(pebble_folder, hold_out, share):
    database = read_dataset(pebble_folder, cropped=True).database
    for train, test in splits.folds(database, hold_out, share):
        assert train.any() and test.any()
        if hold_out != "lights":
            assert not set(database.subjects[train]) & set(database.subjects[test])
        if hold_out != "subjects":
            seen = np.vstack([database.directions[train], database.directions[train] * (-1, 1, 1)])
            assert (seen @ database.directions[test].T).max() < 0.999


def test_added_folders_are_learned_from(pebble_folder):
    """The tested folder is too small to learn from, and its other subject is mislabelled."""
    small = write_pebbles(Path("small"), [20, 21])
    options = {"method": "mean", "lights": 1, "trials": 20, "cropped": True, "linear": True}
    for path in small.glob("20_*"):
        Image.open(path).transpose(Image.Transpose.FLIP_LEFT_RIGHT).save(path)
    alone, helped = (evaluate(small, add=add, **options) for add in (None, pebble_folder))
    assert helped.subjects == ["pebble 20", "pebble 21"]
    assert helped.scores["mean"][1].missed < alone.scores["mean"][1].missed - 0.1


def test_without_the_train_extra(pebble_folder, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "onnxscript", None)
    assert main(["train", str(pebble_folder), "-o", "rig", "--method", "network"]) == 1
    assert "train extra" in capsys.readouterr().err
