"""Folders: order, interruptions, crashes, full disks and clusters."""

import csv
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from conftest import COMMAND, contents, json_lines, posix
from PIL import Image

from facelight import batch
from facelight.cli import main

COUNT = 40
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


@pytest.fixture(autouse=True)
def photos(portrait, tmp_path, monkeypatch):
    """Their paths in order. Each differs from the others."""
    monkeypatch.chdir(tmp_path)
    paths = [Path("in", f"part {n // 20}", f"写真 {n:02}.JPG") for n in range(COUNT)]
    small = portrait.reduce(3)
    for number, path in enumerate(paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        small.rotate(number / 2 - 15).save(path)
    return paths


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_every_way_of_running_gives_the_same_in_order(photos, reference):
    alone = list(batch.Run(batch.Lights(), "in", jobs=1))
    assert [record["file"] for record in alone] == list(map(str, photos))
    assert all(len(record["faces"]) == 1 for record in alone)
    assert list(batch.Run(batch.Lights(), "in", jobs=2)) == alone
    with ThreadPoolExecutor(3) as threads:
        assert list(batch.Run(batch.Lights(), "in", executor=threads)) == alone


def test_results_keep_their_paths_and_are_not_read_again(photos, capsys):
    for name in ("Thumbs.db", ".DS_Store", "notes.txt"):
        Path("in", name).write_text("no photo")
    assert main(["even", "in", "-o", "in/out"]) == 0
    assert set(contents("in/out")) == {path.relative_to("in") for path in photos}
    assert main(["even", "in", "-o", "in/out", "--resume"]) == 0
    first, second = capsys.readouterr().err.splitlines()
    assert first == f"facelight: {COUNT} done, 0 skipped, 0 failed"
    assert second == f"facelight: 0 done, {COUNT} skipped, 0 failed"


def test_no_result_replaces_an_input_or_another_result(photos, capsys):
    before = contents("in")
    assert main(["even", "in", "-o", "in", "--overwrite"]) == 1
    assert main(["even", "in", "-o", "in", "--resume"]) == 1
    assert contents("in") == before
    twin = shutil.copy(photos[30], photos[0].name)
    assert main(["even", str(photos[0]), twin, "-o", "out", "--overwrite"]) == 1
    assert "another result has the same name" in capsys.readouterr().err
    assert main(["even", str(photos[0]), "-o", "first.jpg"]) == 0
    assert list(contents("out").values()) == [Path("first.jpg").read_bytes()]


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_leaves_whole_files_and_resumes(name):
    before, arguments = contents("in"), ["relight", "in", "--preset", "loop", "--jobs", "2", "-o"]
    with subprocess.Popen([*COMMAND, *arguments, "out"], start_new_session=True, **PIPES) as run:
        wait_for(lambda: any(Path("out").glob("part */*.JPG")))
        (os.killpg if name == "SIGINT" else os.kill)(run.pid, getattr(signal, name))
        assert "Traceback" not in run.communicate(timeout=30)[1]  # so the workers have gone too
    assert run.returncode in (130, -9)
    assert main([*arguments, "whole"]) == 0
    whole, early = contents("whole"), contents("out")
    assert len(early) < COUNT
    assert all(whole[path] == data for path, data in early.items() if path.parts[0] != ".facelight")
    assert main([*arguments, "out", "--resume"]) == 0
    assert (contents("out"), contents("in")) == (whole, before)


@posix
def test_a_killed_report_resumes_to_the_whole_table(capsys):
    arguments = ["check", "in", "--json", "--jobs", "1", "--csv"]
    with subprocess.Popen([*COMMAND, *arguments, "a.csv"], **PIPES) as run:
        for _ in range(5):
            run.stdout.readline()
        run.kill()
    assert not Path("a.csv").exists()
    main([*arguments, "a.csv", "--resume"])
    resumed = capsys.readouterr()
    assert int(re.search(r"(\d+) skipped", resumed.err)[1]) >= 4
    main([*arguments, "b.csv"])
    assert resumed.out == capsys.readouterr().out
    assert Path("a.csv").read_bytes() == Path("b.csv").read_bytes()
    assert sorted(path.name for path in Path().iterdir()) == ["a.csv", "b.csv", "in"]


class Crashing(batch.Lights):
    def __call__(self, source, targets):
        if source.stem.endswith("27"):
            os._exit(9)
        return super().__call__(source, targets)


def test_a_crashed_worker_fails_one_input(photos):
    records = list(run := batch.Run(Crashing(), "in", jobs=2))
    assert [record["file"] for record in records] == list(map(str, photos))
    assert "crashed" in records[27]["error"]
    assert (run.done, run.failed) == (COUNT - 1, 1)


@posix
def test_a_write_that_runs_out_of_room_leaves_nothing(photos, portrait):
    import resource

    portrait.resize((1600, 1600)).save(photos[3], quality=95)
    arguments = ["even", str(photos[3].parent), "-o", "out", "--jobs", "2"]
    room = photos[3].stat().st_size // 2
    result = subprocess.run(
        [*COMMAND, *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        **PIPES,
    )
    assert result.returncode == 1
    assert f"{photos[3].name} not written: File too large" in result.stderr
    assert {path.name for path in contents("out")} == {p.name for p in photos[:3] + photos[4:20]}


@posix
def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*COMMAND, "lights", "in", "--json"], **PIPES) as run:
        run.stdout.readline()
        run.stdout.close()
        assert run.stderr.read() == ""
    assert run.returncode == 141


def test_a_table_has_a_row_for_each_face_and_runs_no_formula(portrait):
    pair = Image.new("RGB", (2 * portrait.width, portrait.height))
    for left in (0, portrait.width):
        pair.paste(portrait, (left, 0))
    pair.save("=1+1;@a.jpg")
    Image.new("L", (90, 90)).save("wall.png")
    assert main(["lights", "=1+1;@a.jpg", "wall.png", "gone.jpg", "--csv", "a.csv"]) == 1
    first, second, wall, gone = csv.DictReader(Path("a.csv").read_text("utf-8-sig").splitlines())
    assert (first["file"], first["face"], second["face"]) == ("'=1+1;'@a.jpg", "1", "2")
    assert -55 < float(first["azimuth_1"]) < -30
    assert (wall["face"], wall["error"]) == ("", "") and "No such file" in gone["error"]


@pytest.mark.parametrize("name", ["a.gif", "a.webp", "a.png", "a.tif"])
def test_every_frame_and_page_is_read(portrait, capsys, name):
    small = portrait.reduce(2)
    small.save(name, save_all=True, append_images=[small.transpose(0)], duration=40)
    assert main(["lights", name, "--json"]) == 0
    first, second = json_lines(capsys)
    assert (first["frame"], second["frame"]) == (0, 1)
    assert second.get("time") == (None if name == "a.tif" else 0.04)
    assert (
        first["faces"][0]["lights"][0]["azimuth"] < 0 < second["faces"][0]["lights"][0]["azimuth"]
    )
    for command in ("even", "normalize"):
        assert main([command, name, "-o", "out.png"]) == 1
        assert "pictures" in capsys.readouterr().err


@posix
def test_a_cluster_that_loses_a_worker_gives_the_same(photos):
    def start(*arguments):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *arguments, "--scheduler-file", "dask.json"]
        process = stack.enter_context(subprocess.Popen([*command, *local], stderr=log))
        stack.callback(process.kill)
        return process

    for copy in range(2):
        shutil.copytree(photos[0].parent, f"in/copy {copy}")
    with ExitStack() as stack, Path("log").open("w") as log:
        start("scheduler", "--port", "0")
        doomed, _ = (start("worker", "--nthreads", "1", "--no-nanny") for _ in range(2))
        wait_for(lambda: Path("log").read_text().count("Registered to") == 2)
        address = json.loads(Path("dask.json").read_text())["address"]
        arguments = ["even", "in", "-o", "cluster", "--scheduler", address]
        with subprocess.Popen([*COMMAND, *arguments], **PIPES) as run:
            wait_for(lambda: len(list(Path("cluster").glob("*/*.JPG"))) > 10)
            doomed.kill()
            assert len(list(Path("cluster").glob("*/*.JPG"))) < 2 * COUNT
            assert f"{2 * COUNT} done, 0 skipped, 0 failed" in run.communicate(timeout=90)[1]
    assert main(["even", "in", "-o", "alone"]) == 0
    assert contents("cluster") == contents("alone")
