import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from conftest import EXAMPLE, json_lines
from PIL import Image

from facelight.cli import main


@pytest.fixture
def photos(tmp_path, monkeypatch):
    """Two portraits in a folder, below the working directory."""
    monkeypatch.chdir(tmp_path)
    Path("in/deeper").mkdir(parents=True)
    shutil.copy(EXAMPLE, "in/a.jpg")
    shutil.copy(EXAMPLE, "in/deeper/a.jpg")
    return Path("in")


def test_the_readme_shows_what_the_command_prints():
    root = EXAMPLE.parents[1]
    command = [sys.executable, "-X", "utf8", "-m", "facelight", "lights", "examples/portrait.jpg"]
    result = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=True)
    assert result.stderr == ""
    (shown,) = re.findall(r"```text\n(.*?)```", (root / "README.md").read_text("utf-8"), re.DOTALL)
    assert result.stdout.count("\n") == shown.count("\n")
    # The face and its key light. Versions of the libraries differ in the last digit.
    printed, shown = (" ".join(text.splitlines()[1:3]) for text in (result.stdout, shown))
    assert re.findall("[a-z]+", printed) == re.findall("[a-z]+", shown)
    numbers = [list(map(int, re.findall(r"\d+", text))) for text in (printed, shown)]
    assert numbers[0] == pytest.approx(numbers[1], abs=2)


def test_a_run_leaves_nothing_in_the_home_folder(tmp_path):
    """ONNX Runtime's telemetry would keep its device ID and its queue there."""
    environment = {"HOME": str(tmp_path), "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}
    command = [sys.executable, "-m", "facelight", "lights", EXAMPLE, "--json"]
    subprocess.run(command, env=environment, capture_output=True, check=True)
    assert list(tmp_path.iterdir()) == []


def test_json(capsys, reference):
    assert main(["lights", str(EXAMPLE), "--json"]) == 0
    (line,) = json_lines(capsys)
    assert line == {"file": str(EXAMPLE), "faces": [reference.to_dict()]}
    assert list(line["faces"][0]) == [
        "box",
        "landmarks",
        "score",
        "lights",
        "ambient",
        "ambient_share",
        "ambient_colour",
    ]
    fields = ["azimuth", "elevation", "strength", "softness", "uncertainty", "share", "colour"]
    assert list(line["faces"][0]["lights"][0]) == fields


def test_a_folder_goes_on_past_a_broken_file(photos, capsys):
    (photos / "BROKEN.JPG").write_bytes(EXAMPLE.read_bytes()[:3000])
    for name in ("notes.txt", ".DS_Store", "._a.jpg"):
        (photos / name).write_text("not a photo")
    shutil.copy(EXAMPLE, photos / "no extension, 写真")
    Image.new("RGB", (90, 90)).save(photos / "wall.png")
    assert main(["lights", "in", "--json"]) == 1
    lines = {Path(line["file"]).relative_to("in").as_posix(): line for line in json_lines(capsys)}
    assert "truncated" in lines.pop("BROKEN.JPG")["error"]
    counts = {name: len(line["faces"]) for name, line in lines.items()}
    assert counts == {"a.jpg": 1, "deeper/a.jpg": 1, "no extension, 写真": 1, "wall.png": 0}


def test_missing_and_empty_inputs_get_one_line_each(photos, capsys):
    Path("empty").mkdir()
    assert main(["lights", "gone\n.jpg", "empty", "in/a.jpg"]) == 1
    printed = capsys.readouterr()
    assert "key light" in printed.out
    gone, empty, count = printed.err.splitlines()
    assert count == "facelight: 1 done, 0 skipped, 2 failed"
    assert gone.startswith("facelight: gone\\n.jpg: ")
    assert empty == "facelight: empty: no images in this folder"


def test_the_plot_has_a_sphere_lit_from_the_left(photos):
    assert main(["lights", "in/a.jpg", "--plot", "plot.png"]) == 0
    sphere = np.asarray(Image.open("plot.png").convert("L"), float)[15:155, 655:795]
    assert sphere[40:60, 30:50].mean() > sphere[80:100, 90:110].mean() + 30


def test_plots_of_a_folder_are_not_read_again(photos, capsys):
    for _ in range(2):
        assert main(["lights", "in", "--json", "--plot", "in/plots", "--overwrite"]) == 0
        assert len(json_lines(capsys)) == 2
    plots = sorted(path.as_posix() for path in Path("in/plots").rglob("*.png"))
    assert plots == ["in/plots/a.jpg.png", "in/plots/deeper/a.jpg.png"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["in/a.jpg", "--plot", "in/deeper/a.jpg"], "--overwrite"),
        (["in/a.jpg", "--plot", "in/deeper/../a.jpg", "--overwrite"], "replace an input"),
        (["in/a.jpg", "in/deeper/a.jpg", "--plot", "plots", "--overwrite"], "same name"),
    ],
)
def test_a_plot_destroys_nothing(photos, capsys, arguments, cause):
    assert main(["lights", *arguments]) == 1
    assert cause in capsys.readouterr().err
    assert [path.read_bytes() for path in photos.rglob("*.*")] == [EXAMPLE.read_bytes()] * 2


@pytest.mark.parametrize(
    "arguments",
    [[], ["lights"], ["lights", "in", "--method", "x"], ["lights", "in/a.jpg", "--plot", "a.doc"]],
)
def test_bad_usage(photos, arguments):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2
