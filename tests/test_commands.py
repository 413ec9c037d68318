"""Every command with each of its methods, and bad arguments, through the real entry point."""

import json
import multiprocessing
import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from conftest import COMMAND, contents, json_lines, posix
from pebbles import write_pebbles
from PIL import Image
from test_formats import dng

from facelight import ClassModel, batch
from facelight._utils import networks
from facelight.api import methods
from facelight.batch import workers
from facelight.cli import main
from facelight.io.analysis import MAX_PIXELS
from facelight.io.colour import srgb_to_linear
from facelight.lighting import EXPORTS
from facelight.papers.class_model.methods import METHODS as PAPER_METHODS
from facelight.recognition import normalize as normalization

EDITS = {
    "deglare": methods.GLARE,
    "even": methods.RELIGHTING,
    "relight --preset loop": methods.RELIGHTING,
    "normalize": normalization.METHODS,
}


@pytest.fixture(autouse=True)
def _photo(portrait, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    portrait.reduce(3).save("a.jpg")


@pytest.fixture
def rig(request, monkeypatch):
    """A small labelled folder. Training a network takes long, and has its own test."""
    write_pebbles(Path("rig"), range(4), [(az, el) for az in (-50, 0, 50) for el in (-25, 25)])
    if "network" in request.node.name:
        pytest.importorskip("torch", reason="needs the train extra")
        shipped = (networks.MODELS / "lights.onnx").read_bytes()
        monkeypatch.setattr("facelight.training.class_network.train", lambda *_: shipped)


def run(line):
    try:
        return main(line.split())
    except SystemExit as stop:
        return stop.code


@pytest.mark.parametrize("method", methods.LIGHTS)
def test_lights(capsys, method):
    front = "--front a.jpg" if method == "known-face" else ""
    assert run(f"lights a.jpg --method {method} {front} --csv a.csv --plot a.png") == 0
    assert "key light" in capsys.readouterr().out
    assert len(Path("a.csv").read_text("utf-8").splitlines()) == 2 and Image.open("a.png")


@pytest.mark.parametrize("kind", EXPORTS)
def test_exports(kind):
    Path("out").mkdir()
    assert run(f"lights a.jpg --export out --export-as {kind}") == 0
    assert Path(f"out/a.jpg.{kind}").stat().st_size


def test_check(capsys):
    assert run("check a.jpg --csv a.csv --plot a.png --limit left_right=1") == 3
    assert "NOT PASSED" in capsys.readouterr().out and Image.open("a.png")


@pytest.mark.parametrize(("command", "method"), [(c, m) for c in EDITS for m in EDITS[c]])
def test_edits(capsys, command, method):
    assert run(f"{command} a.jpg -o b.png --method {method}") == 0
    size = (112, 112) if command == "normalize" else Image.open("a.jpg").size
    assert Image.open("b.png").size == size
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("method", [*PAPER_METHODS, "network"])
def test_train(rig, capsys, method):
    assert run(f"train rig -o model --cropped --linear --method {method}") == 0
    assert ("λ" in capsys.readouterr().err) == (method == "pdv")
    assert ClassModel.load("model").methods[0] == method
    front = "--front rig/0_0_25.png" if method == "known-face" else ""
    assert run(f"lights rig/0_50_25.png --model model --linear --json {front}") == 0
    assert json_lines(capsys)[0]["faces"][0]["lights"][0]["azimuth"] > 20
    assert run("even rig/0_50_25.png --model model --linear -o even.png") == 0


@pytest.mark.parametrize("method", [*PAPER_METHODS, "network", "shipped"])
def test_evaluate(rig, capsys, method):
    options = "--cropped --linear --trials 2 --lights 1 --split 0.25 --json"
    assert run(f"evaluate rig --method {method} {options}") == 0
    (scores,) = json.loads(capsys.readouterr().out)["scores"]
    assert (scores["method"], scores["trials"]) == (method, 8 if method == "shipped" else 2)


@pytest.mark.parametrize("path", [".", "..", "rig", "new/..", "a.jpg/b.png", 300 * "n" + ".png"])
@pytest.mark.parametrize(
    "command",
    [
        "lights a.jpg --csv",
        "check a.jpg --resume --csv",
        "train rig --cropped -o",
        "evaluate rig --cropped --plot",
    ],
)
def test_a_place_that_cannot_hold_a_file_gets_one_line(rig, capsys, command, path):
    status, said = run(f"{command} {path}"), capsys.readouterr().err
    assert status == 2 or (status == 1 and said.count("\n") == 1 and "cannot be written" in said)
    assert sorted(entry.name for entry in Path().iterdir()) == ["a.jpg", "rig"]


@posix
def test_a_link_that_leads_in_a_circle_is_no_output_folder(capsys):
    Path("loop").symlink_to("loop")
    assert run("even . -o loop") == 1
    assert "loop cannot be written" in capsys.readouterr().err


@posix
def test_only_a_plain_file_is_overwritten(capsys):
    os.mkfifo("pipe")
    assert run("lights a.jpg --csv pipe --overwrite") == 1
    assert "not a plain file" in capsys.readouterr().err and Path("pipe").is_fifo()


def test_what_an_edit_drops_is_said_once_for_each_file(monkeypatch, capsys):
    def edit(_task, _source, targets):
        targets["out"].touch()
        yield {"frame": 0, "dropped": ["the depth map"]}
        yield {"frame": 1, "dropped": ["the depth map"]}

    monkeypatch.setattr(batch.Relight, "__call__", edit)
    shutil.copy("a.jpg", "b.jpg")
    assert run("even a.jpg b.jpg -o out --jobs 1") == 0
    assert capsys.readouterr().err.splitlines()[:-1] == [
        "facelight: a.jpg: not kept: the depth map",
        "facelight: b.jpg: not kept: the depth map",
    ]


class PixelLimit(batch.Lights):
    def __call__(self, source, targets):
        yield {"limit": Image.MAX_IMAGE_PIXELS}


def test_spawned_workers_take_images_as_large_as_the_command_does(monkeypatch, capsys):
    def spawning(*arguments, **options):
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(*arguments, mp_context=context, **options)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", spawning)
    monkeypatch.setattr(batch, "Lights", PixelLimit)
    assert run("lights . --json --jobs 2") == 0
    assert json_lines(capsys) == [{"file": "a.jpg", "limit": MAX_PIXELS}]


def test_workers_edit_a_raw_file_quietly_into_a_tiff(portrait):
    Path("raw").mkdir()
    Path("raw/a.dng").write_bytes(dng(srgb_to_linear(np.asarray(portrait.reduce(2)) / 255)))
    command = [*COMMAND, "even", "raw", "-o", "out", "--jobs", "2"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert all(line.startswith("facelight: ") for line in said.splitlines())
    assert list(contents("out")) == [Path("a.dng.tif")]


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    counts = []

    def counting(count, **_):
        counts.append(count)
        return ProcessPoolExecutor(1)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", counting)
    monkeypatch.setattr(workers, "sys", type(sys)("sys"))
    for platform in ("win32", "linux"):
        workers.sys.platform = platform
        workers.Pool(128).shutdown()
    assert counts == [61, 128]


def test_a_scheduler_without_workers_says_so(monkeypatch, capsys):
    from distributed import LocalCluster

    monkeypatch.setattr(workers, "_PATIENCE", 0.1)
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with LocalCluster(n_workers=0, **local) as cluster:
        assert run(f"lights a.jpg --scheduler {cluster.scheduler_address}") == 1
    said = capsys.readouterr().err
    assert "has no workers" in said and "no worker came" in said


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:port", "nonsense://127.0.0.1"])
def test_a_malformed_scheduler_address_is_bad_usage(capsys, address):
    assert run(f"lights a.jpg --scheduler {address}") == 2
    assert "not an address" in capsys.readouterr().err
