"""The record and the lock of outputs: what is replaced, redone, removed and kept private."""

import json
import os
import shutil
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from threading import Barrier
from typing import ClassVar

import pytest
from conftest import COMMAND, EXAMPLE, contents, json_lines, posix
from PIL import Image

from facelight import batch
from facelight.batch.manifest import Manifest
from facelight.batch.task import Task
from facelight.cli import main, running


@pytest.fixture(autouse=True)
def face(portrait, tmp_path, monkeypatch):
    """It is in/a.jpg, and its mirror image is in/b.jpg."""
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    (small := portrait.reduce(3)).save("in/a.jpg")
    small.transpose(0).save("in/b.jpg")
    return small


@pytest.fixture
def facelight(capsys):
    """Runs a command line in this process, checks its exit status, and gives its stderr."""

    def run(line, status=0):
        capsys.readouterr()
        assert main([*line.split(), "--jobs=1"]) == status
        return capsys.readouterr().err

    return run


def names(folder="."):
    return sorted(path.as_posix() for path in contents(folder))


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


def side_by_side(face, path):
    pair = Image.new("RGB", (2 * face.width, face.height))
    for left in (0, face.width):
        pair.paste(face, (left, 0))
    pair.save(path)


@dataclass(frozen=True, kw_only=True)
class Layers(Task):
    """Copies each input to several files."""

    FILES: ClassVar = {"out": ".0"}
    count: int = 7

    def __call__(self, source, targets):
        for number in range(self.count):
            shutil.copyfile(source, targets["out"].with_suffix(f".{number}"))
        yield {}


def layers(count=7, **options):
    list(run := batch.Run(Layers(count=count), "in", "out", jobs=1, **options))
    return run.done, run.skipped, run.failed


@pytest.mark.parametrize("option", ["--overwrite", "--resume"])
@pytest.mark.parametrize("out", ["in/best", pytest.param("link", marks=posix)])
def test_an_original_in_the_output_folder_is_never_replaced(facelight, out, option):
    Path("in/best").mkdir()
    shutil.copy(EXAMPLE, "in/best/a.jpg")
    if out == "link":
        Path(out).symlink_to("in/best")
    for strength in (1, 0.5):  # the second time, b.jpg is a result, which may be replaced
        said = facelight(f"even in -o {out} {option} --strength {strength}", 1)
        assert "an original" in said and "1 done, 0 skipped, 1 failed" in said
        assert Path("in/best/a.jpg").read_bytes() == EXAMPLE.read_bytes()


def test_a_result_is_not_replaced_while_it_is_an_input(facelight):
    facelight("even in -o out")
    before = contents("out")
    for inputs in ("out", "out/a.jpg", "out/a.jpg out/b.jpg"):
        facelight(f"deglare {inputs} -o out --overwrite", 1)
    assert contents("out") == before


def test_resuming_redoes_a_changed_input(face, facelight):
    """The two swap places, and have the same size and date."""
    for name, image in (("a", face), ("b", face.transpose(0))):
        Path(f"in/{name}.jpg").unlink()
        image.save(f"in/{name}.bmp")
        os.utime(f"in/{name}.bmp", (0, 0))
    facelight("even in -o out")
    first, second = (Path(f"out/{name}.bmp").read_bytes() for name in "ab")
    for old, new in ("ac", "ba", "cb"):
        Path(f"in/{old}.bmp").rename(f"in/{new}.bmp")
    assert "2 done" in facelight("even in -o out --resume")
    assert [Path(f"out/{name}.bmp").read_bytes() for name in "ab"] == [second, first]


def test_resuming_redoes_what_other_options_made(facelight):
    facelight("relight in -o out --preset loop")
    Path("out/b.jpg").unlink()
    assert "2 done" in facelight("relight in -o out --preset split --resume")
    facelight("relight in -o fresh --preset split")
    assert contents("out") == contents("fresh")
    assert "2 skipped" in facelight("relight in -o out --preset split --resume")


def test_the_content_of_a_lights_file_is_an_option(facelight):
    for azimuth, count in ((30, "2 done"), (30, "2 skipped"), (-30, "2 done")):
        lights = {"lights": [{"azimuth": azimuth, "elevation": 0}]}
        Path("lights.json").write_text(json.dumps(lights))
        assert count in facelight("relight in -o out --lights lights.json --resume")


def test_resuming_replaces_nothing_that_it_did_not_write(facelight):
    facelight("deglare in -o out")
    Path("out/a.jpg").write_text("retouched since")
    Path("masks").mkdir()
    Path("masks/b.jpg.png").write_text("painted by the user")
    before = contents(".")
    assert "2 failed" in facelight("deglare in -o out --mask masks --resume", 1)
    assert contents(".") == before
    facelight("deglare in -o out --mask masks --overwrite")
    assert "2 skipped" in facelight("deglare in -o out --mask masks --resume")


def test_resuming_keeps_the_result_of_a_namesake(facelight):
    Path("card").mkdir()
    shutil.copy("in/b.jpg", "card/a.jpg")
    facelight("even in -o out")
    before = contents("out")
    assert "not made from this input" in facelight("even card -o out --resume", 1)
    assert contents("out") == before


def test_resuming_accepts_an_unrecorded_file_only_if_it_is_the_result(facelight):
    facelight("even in/a.jpg -o one.jpg")
    assert sorted(path.name for path in Path().iterdir()) == ["in", "one.jpg"]
    before = Path("one.jpg").read_bytes()
    facelight("even in/a.jpg -o one.jpg --resume")
    facelight("even in/b.jpg -o one.jpg --resume", 1)
    facelight("even in/a.jpg -o one.jpg --resume --strength 0.5", 1)
    assert Path("one.jpg").read_bytes() == before


def test_a_single_file_made_with_resume_is_recorded(facelight):
    facelight("even in/a.jpg -o one.jpg --resume")
    before = Path("one.jpg").read_bytes()
    facelight("even in/a.jpg -o one.jpg --resume --strength 0.5")
    assert Path("one.jpg").read_bytes() != before


def test_a_failed_redo_loses_nothing(facelight):
    facelight("even in -o out")
    before = contents("out")
    Image.new("RGB", (90, 90)).save("in/a.jpg")
    for _ in range(2):
        assert "0 done, 1 skipped, 1 failed" in facelight("even in -o out --resume", 1)
    assert contents("out") == before


def test_a_raw_file_is_not_written_under_its_own_extension(capsys):
    with pytest.raises(SystemExit):
        main(["even", "a.nef", "-o", "b.nef"])
    assert ".tif" in capsys.readouterr().err


def test_a_run_that_writes_nothing_leaves_nothing(facelight):
    facelight("even gone.jpg lost.jpg -o new/out", 1)
    facelight("even gone.jpg -o new/a.jpg", 1)
    assert not Path("new").exists()


@pytest.mark.parametrize("option", ["--overwrite", "--resume"])
@pytest.mark.parametrize("files", ["in -o out", "in/a.jpg -o out/a.jpg"])
def test_crops_go_with_their_faces(face, facelight, files, option):
    side_by_side(face, "in/a.jpg")
    facelight(f"normalize {files}")
    assert Path("out/a.face2.jpg").exists()
    Path("out/a.face3.jpg").write_text("the user's")
    face.save("in/a.jpg")
    facelight(f"normalize {files} {option}")
    assert [name for name in names("out") if name[0] == "a"] == ["a.face3.jpg", "a.jpg"]


def test_an_input_has_any_number_of_results():
    assert layers() == (2, 0, 0)
    assert len(names("out")) == 14
    assert layers(resume=True) == (0, 2, 0)
    Path("out/a.jpg.5").unlink()
    assert layers(resume=True) == (1, 1, 0)
    Path("out/b.jpg.6").write_text("changed by the user")
    assert layers(2, resume=True) == (2, 0, 0)
    assert names("out") == ["a.jpg.0", "a.jpg.1", "b.jpg.0", "b.jpg.1", "b.jpg.6"]


@pytest.mark.parametrize("moves", range(4))
def test_a_run_can_stop_between_any_two_files(monkeypatch, moves):
    layers(2)
    move, left = shutil.move, iter(range(moves))

    def stopping(*arguments):
        if next(left, None) is None:
            raise KeyboardInterrupt
        move(*arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shutil, "move", stopping)
        Path("in/a.jpg").write_text("second")
        layers(4, resume=True)
    Path("in/a.jpg").write_text("third")
    assert layers(3, resume=True) == (2, 0, 0)
    assert [data for path, data in contents("out").items() if path.name[0] == "a"] == [b"third"] * 3


@pytest.mark.parametrize("inputs", ["in", "other.jpg in", "in/*"])
def test_a_run_never_reads_its_own_plots(face, capsys, inputs):
    face.save("other.jpg")
    for _ in range(2):
        paths = [str(path) for pattern in inputs.split() for path in Path().glob(pattern)]
        shown = [path for path in paths if ".facelight" not in path]
        assert main(["lights", *shown, "--plot", "in", "--overwrite", "--json", "--jobs=1"]) == 0
        assert {Path(line["file"]).suffix for line in json_lines(capsys)} == {".jpg"}


def test_results_can_be_plotted_in_their_own_folder(facelight):
    facelight("even in -o out")
    assert "2 done" in facelight("lights out --plot out --export out")
    assert "2 skipped" in facelight("even in -o out --resume")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("even in -o out", "deglare in -o in/../out"),
        ("even in -o out", "lights in/a.jpg --plot out"),
        ("lights in --csv a.csv", "check in --plot plots --csv a.csv"),
        ("lights in/a.jpg --plot a.png", "even in/b.jpg -o a.png"),
    ],
)
def test_a_second_run_is_refused_and_harms_nothing(facelight, monkeypatch, first, second):
    said, plan = [], batch.Run._plan

    def meanwhile(*arguments):
        monkeypatch.setattr(batch.Run, "_plan", plan)
        said.append(facelight(f"{second} --overwrite", 1))
        return plan(*arguments)

    monkeypatch.setattr(batch.Run, "_plan", meanwhile)
    facelight(first)
    assert "another run is writing to it" in said[0]
    disturbed = contents(".")
    facelight(f"{first} --overwrite")
    assert contents(".") == disturbed and not Path("plots").exists()


def test_the_lock_holds_for_other_processes():
    with closing(Manifest(Path("out"))):
        second = subprocess.run([*COMMAND, "even", "in", "-o", "out"], capture_output=True)
    assert second.returncode == 1 and b"another run" in second.stderr


def test_of_runs_that_start_together_one_goes_on():
    start = Barrier(4)

    def lock(_):
        start.wait()
        try:
            return Manifest(Path("out"))
        except BlockingIOError:
            return None

    with ThreadPoolExecutor(4) as threads:
        (winner,) = filter(None, list(threads.map(lock, range(4))))
    winner.close()


def test_a_file_that_appears_during_the_work_is_kept(monkeypatch):
    work = Layers.__call__

    def slow(*arguments):
        Path("out/a.jpg.0").write_text("the user's")
        return work(*arguments)

    monkeypatch.setattr(Layers, "__call__", slow)
    assert layers(1) == (1, 0, 1)
    assert Path("out/a.jpg.0").read_text() == "the user's"


@pytest.mark.parametrize("is_replaced", [False, True])
def test_resuming_replaces_only_the_table_that_was_to_be_overwritten(
    facelight, monkeypatch, is_replaced
):
    def interrupt(*_):
        raise KeyboardInterrupt

    Path("a.csv").write_text("old")
    with monkeypatch.context() as patch:
        patch.setattr(running._Notes, "about", interrupt)
        facelight("lights in --csv a.csv --overwrite", 130)
    if is_replaced:
        Path("a.csv").write_text("the user's")
        facelight("lights in --csv a.csv --resume", 1)
        assert Path("a.csv").read_text() == "the user's"
    else:
        assert "1 done, 1 skipped" in facelight("lights in --csv a.csv --resume")
        assert sorted(path.name for path in Path().iterdir()) == ["a.csv", "in"]


def test_a_damaged_record_is_named(facelight):
    facelight("even in -o out")
    (record := Path("out/.facelight/manifest")).write_text("damaged" * 99)
    assert f"delete {record}" in facelight("even in -o out --resume", 1)
    record.unlink()
    assert "2 skipped" in facelight("even in -o out --resume")


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    for path in ("in", "in/a.jpg", "in/b.jpg"):
        Path(path).chmod(0o755 if path == "in" else 0o644)
    yield
    os.umask(before)


@posix
@pytest.mark.parametrize(("given", "wanted"), [(0o600, 0o600), (0o440, 0o640), (0o777, 0o644)])
def test_results_are_no_more_readable_than_their_input(face, facelight, usual_umask, given, wanted):
    side_by_side(face, "in/a.jpg")
    Path("in/a.jpg").chmod(given)
    facelight("deglare in -o out --mask out")
    facelight("normalize in -o crops")
    facelight("lights in --plot plots --export plots --csv a.csv")
    facelight("even in/a.jpg -o a.png")
    made = [path for path in Path().rglob("a.*") if path.parent.name != "in"]
    assert [mode(path) for path in made] == [wanted] * 8
    assert mode("out/b.jpg") == 0o644


@posix
def test_a_private_folder_another_group_and_a_private_old_result_count(usual_umask):
    Path("in/private").mkdir(0o700)
    shutil.copy("in/a.jpg", "in/private")
    layers(1)
    assert (mode("out/a.jpg.0"), mode("out/private/a.jpg.0")) == (0o644, 0o600)
    Path("out/a.jpg.0").chmod(0o600)
    layers(1, overwrite=True)
    assert mode("out/a.jpg.0") == 0o600
    batch.readers.Readers(group=os.getegid() + 1).restrict(Path("out/b.jpg.0"))
    assert mode("out/b.jpg.0") == 0o600


@posix
def test_a_model_is_no_more_readable_than_its_photos(own_folder, usual_umask):
    (own_folder / "3_0_0.png").chmod(0o600)
    assert main(["train", "pebbles", "--cropped", "--method", "mean", "-o", "rig"]) == 0
    assert mode("rig") == 0o600


@posix
def test_what_a_run_keeps_for_itself_gives_nothing_away(usual_umask, tmp_path):
    Path("in/a.jpg").rename("in/jane doe.jpg")
    run = batch.Run(batch.Lights(), "in", plot="out", journal="rows", jobs=1)
    with closing(iter(run)) as records:
        next(records)
        (drafts,) = Path("out/.facelight").glob("drafts-*")
        assert {mode(path) & 0o077 for path in (drafts, *Path().glob("rows*"))} == {0}
        assert len(list(records)) == 1
    (record,) = Path("out/.facelight").iterdir()
    assert b"jane" not in record.read_bytes()
    assert os.fsencode(tmp_path.name) not in record.read_bytes()


def test_a_folder_on_another_disk_gets_its_results(monkeypatch):
    def rename(*_):
        raise OSError("Invalid cross-device link")

    monkeypatch.setattr(os, "rename", rename)
    assert (layers(2), layers(2, resume=True)) == ((2, 0, 0), (0, 2, 0))
    assert names("out") == ["a.jpg.0", "a.jpg.1", "b.jpg.0", "b.jpg.1"]
