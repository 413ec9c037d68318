"""`facelight check`: its tables, the summary of a clip, and the report."""

import csv
import json
import re
from pathlib import Path

import browser
import numpy as np
import pytest
from conftest import EXAMPLE, json_lines, scaled
from PIL import Image
from test_video import film

from facelight import batch, check_lighting
from facelight.cli import main, report

PORTRAIT = ["--profile", "Portrait", "--jobs", "1"]
HOSTILE = "</script><img src=x onerror=document.title=1><!--<script> & $cards.png"


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch, portrait):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    good = np.asarray(portrait.reduce(2))
    images = {"a good": good, "b dim": scaled(good, 1 / 6), "c dark": scaled(good, 1 / 16)}
    for name, pixels in (images | {"d hazy": good // 2 + 110}).items():
        Image.fromarray(pixels).save(f"in/{name}.png")


def cards(path):
    data = re.search(r'"text/plain">\n(.*?)</script>', Path(path).read_text(), re.DOTALL)[1]
    return [json.loads(line) for line in data.splitlines()]


def test_tables_and_exit_statuses(capsys):
    assert main(["check", "in/a good.png", "--json", "--iso", *PORTRAIT]) == 0
    (face,) = check_lighting("in/a good.png", profile="portrait", iso=True)
    assert json_lines(capsys)[0]["faces"] == [face.to_dict()]
    assert main(["check", "in/a good.png", "--limit", "Left-Right=1", "--iso", *PORTRAIT]) == 3
    assert re.search("NOT PASSED.*ISO DynamicRange.*> left_right", capsys.readouterr().out, re.S)
    assert main(["check", "in", "--csv", "all.csv", "--plot", "plots", "--iso", *PORTRAIT]) == 3
    rows = list(csv.DictReader(Path("all.csv").read_text("utf-8-sig").splitlines()))
    assert [row["passed"] for row in rows] == ["True", "False", "False", "False"]
    assert [row["remedy"] for row in rows] == ["", "fix", "fix", "retake"]
    assert rows[2]["failed"].startswith("exposure") and "too dark" in rows[2]["advice"]
    assert int(rows[0]["DynamicRange"]) == face.iso["DynamicRange"]
    assert len(list(Path("plots").glob("*.png"))) == 4
    Image.new("L", (90, 90)).save("in/wall.png")
    assert main(["check", "in/wall.png"]) == 1


def test_the_report_is_worst_first_and_changes_no_other_output(capsys):
    Path("in/broken.png").write_text("no image")
    assert main(["check", "in", "--json", "--report", "r.html", *PORTRAIT]) == 1
    with_report = json_lines(capsys)
    assert with_report == list(batch.Run(batch.Check(profile="portrait"), "in", jobs=1))
    shown = cards("r.html")
    assert [Path(x["name"]).stem for x in shown] == [
        "d hazy",
        "c dark",
        "b dim",
        "broken",
        "a good",
    ]
    assert shown[0]["left"] == ["contrast"] and shown[1]["left"] == []
    assert shown[1]["fixed"] != shown[1]["photo"] and "fixed" not in shown[-1]


def test_the_report_goes_by_what_fix_achieved(monkeypatch):
    monkeypatch.setattr("facelight.edits.fix.Fixer.apply", lambda *_: None)
    (record,) = batch.Run(batch.Check(cards=True), "in/c dark.png")
    assert record["faces"][0]["remedy"] == "fix"
    assert record["cards"][0]["remedy"] == record["cards"][0]["faults"][0]["remedy"] == "retake"


def test_a_report_replaces_nothing_unasked(capsys):
    Path("r.html").write_text("mine")
    assert main(["check", "in", "--report", "r.html"]) == 1
    assert "exists" in capsys.readouterr().err and Path("r.html").read_text() == "mine"
    with pytest.raises(SystemExit):
        main(["check", "in", "--report", "in/a good.png", "--overwrite"])


def test_a_clip_gets_one_summary_with_its_bad_stretches(capsys):
    good, dark = (np.asarray(Image.open(f"in/{x}.png")) for x in ("a good", "c dark"))
    film(
        "clip.mp4", [good, good, dark, dark, good, good, dark, 0 * good], times=range(0, 8000, 1000)
    )
    assert main(["check", "clip.mp4", "--report", "r.html", *PORTRAIT]) == 3
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "clip.mp4: NOT PASSED: 3 of 8 frames failed, and 1 had no face"
    assert [line.strip().split(". ")[0].rstrip(".") for line in lines[1:]] == [
        "2.00 to 3.00 s: exposure",
        "at 6.00 s: exposure",
        "at 7.00 s: no face",
    ]
    ((group, notes),) = ((card["group"], card["notes"]) for card in cards("r.html"))
    assert group == "fix" and len(notes) == 4
    main(["check", "clip.mp4", "--json", "--csv", "a.csv", *PORTRAIT])
    assert [record["frame"] for record in json_lines(capsys)] == list(range(8))
    assert len(Path("a.csv").read_text().splitlines()) == 9


@pytest.mark.skipif(not browser.DRIVER, reason="needs chromium and chromedriver")
def test_the_page_shows_names_as_text_and_a_hundred_cards_at_a_time(tmp_path):
    (record,) = batch.Run(batch.Check(cards=True), EXAMPLE)
    with report.page(tmp_path / "r.html", "id") as add:
        for name in (HOSTILE, *map(str, range(149))):
            add(record | {"file": name})
    with browser.chromium(tmp_path) as driver:
        driver.get((tmp_path / "r.html").as_uri())

        def names():
            return driver.execute_script(
                "return [...document.querySelectorAll('h2')].map((h) => h.textContent)"
            )

        assert names()[0] == HOSTILE and len(names()) == 100
        assert driver.execute_script("return document.images[1].naturalWidth") == 224
        assert driver.execute_script("return document.querySelector('path').getTotalLength()") > 99
        driver.find_element("id", "next").click()
        assert len(names()) == 50
        driver.find_element("id", "name").send_keys("148")
        assert names() == ["148"]
        assert driver.title == "Lighting report" and not driver.get_log("browser")
