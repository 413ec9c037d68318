"""The manual's examples run, and its links lead somewhere."""

import doctest
import importlib
import re
import shlex
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from conftest import EXAMPLE
from pebbles import pebble
from test_video import film

from facelight.check.limits import RULES
from facelight.cli import main

ROOT = EXAMPLE.parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.fixture
def users_files(tmp_path, monkeypatch, portrait, pebble_folder):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLE.parent, "examples")
    shutil.copytree(EXAMPLE.parent, "photos")
    shutil.copytree(pebble_folder, "rig")
    portrait.transpose(0).save("other.jpg")
    cv2.imwrite("photo.png", pebble(99, (20, 20)))
    film("clip.mp4", [np.asarray(portrait.reduce(2))] * 2)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_the_examples_run(page, users_files, capsys):
    for line in "".join(blocks(page, "sh")).splitlines():
        if line.startswith("facelight "):
            assert main(shlex.split(line, comments=True)[1:]) in (0, 3), line
    capsys.readouterr()
    for code in blocks(page, "python"):
        exec(code, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [heading.replace(" ", "-") for heading in headings], anchor


def test_the_manual_has_the_default_limits():
    page = Path(ROOT, "docs", "check.md").read_text("utf-8")
    stated = re.findall(r"^\| `(\w+)` \| ([≤≥]) ([\d.]+) \| ([\d.]+) \| (\w+)", page, re.MULTILINE)
    assert stated == [
        (
            name,
            "≥" if x.best else "≤",
            f"{x.id:g}",
            f"{x.portrait:g}",
            "Fix" if x.is_repaired else "Retake",
        )
        for name, x in RULES.items()
    ]


def test_the_examples_in_docstrings():
    files = [p for p in (ROOT / "src").rglob("*.py") if ">>>" in p.read_text("utf-8")]
    names = (".".join(p.relative_to(ROOT / "src").with_suffix("").parts) for p in files)
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert results and not any(result.failed for result in results)
