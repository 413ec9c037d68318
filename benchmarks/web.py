"""The page and its server under load: `python -m benchmarks.web`. Needs Chromium."""

import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np
import psutil
from selenium.webdriver import ActionChains

from benchmarks import report, timing
from facelight import check_lighting
from recipes import data
from tests import browser

_COUNT = """window.drafts = [];
after.addEventListener("preview", ({detail}) =>
  detail.draft && drafts.push([performance.now(), draft.width, draft.height]));"""
_MOVES = 300


def _drag(page: browser.Page) -> tuple[float, str]:
    """Updates a second while the pointer circles with a light, and their last size."""
    page.run(_COUNT)
    actions = ActionChains(page.driver, duration=0).click_and_hold(page["button.lamp"])
    ball = page.run("return document.querySelector('.sphere').getBoundingClientRect()")
    middle = np.array([ball["x"], ball["y"]]) + ball["width"] / 2
    for turn in np.linspace(0, 14, _MOVES):
        place = middle + (52 - turn) * np.array([np.cos(turn), np.sin(turn)])
        actions.w3c_actions.pointer_action.move_to_location(*place)
    actions.release().perform()
    (start, *_), *_, (end, width, height) = drafts = page.run("return drafts")
    return 1000 * (len(drafts) - 1) / (end - start), f"{width} × {height}"


def _timed(work: Callable[..., object], *values: object) -> str:
    start = time.perf_counter()
    work(*values)
    return f"{time.perf_counter() - start:.1f} s"


def editing(url: str, folder: Path) -> None:
    """Times run until the verdict shows, or the file is saved."""
    columns = "Open", "First edit", "Download", "Updates a second while dragging", "Their size"
    report.header("The page", *columns)
    photos = [timing.enlarged(x, 12, str(folder)) for x in timing.portraits()[::5]]
    with browser.chromium(folder) as driver:
        for photo in [*photos, data.DATA / "nasa/groups/sts_106.jpg"]:
            page = browser.Page(driver, url, folder)
            times = [_timed(page.open, photo), _timed(page.add, "relight")]
            rate, size = _drag(page)
            page.settle()
            report.row(photo.name, *times, _timed(page.download, "*-relit.*"), f"{rate:.0f}", size)


def _rate(work: Callable[[bytes], object], clients: int, seconds: float) -> float:
    photos = [path.read_bytes() for path in data.files("congress", set_aside=True)]
    end = time.monotonic() + seconds

    def client(_: int) -> int:
        count = 0
        while time.monotonic() < end:
            work(photos[count % len(photos)])
            count += 1
        return count

    with ThreadPoolExecutor(clients) as threads:
        return sum(threads.map(client, range(clients))) / seconds


def load(url: str, server: psutil.Process) -> None:
    """Any error ends it."""
    report.header("`check`, 450 × 550", "Photos a second", "The server's memory")
    for threads in (1, os.cpu_count()):
        report.row(
            f"The library, {threads} at once", f"{_rate(check_lighting, threads, 8):.0f}", ""
        )
    with httpx.Client(base_url=url, trust_env=False) as client:
        for end in (20, 40, 60):
            rate = _rate(lambda x: client.post("api/check", content=x).raise_for_status(), 8, 20)
            memory = f"{server.memory_info().rss / 1e6:.0f} MB"
            report.row(f"Eight clients, up to second {end}", f"{rate:.0f}", memory)


def crowd(url: str, server: psutil.Process, folder: str) -> None:
    """Nobody closes a photo."""
    report.header("Photos of 12 megapixels, opened and edited", "The server's memory")
    photo = timing.enlarged(timing.portraits()[0], 12, folder).read_bytes()
    steps = [{"command": "deglare"}, {"command": "relight", "preset": "loop"}]
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
        for count in range(1, 41):
            key = client.post("api/photos", content=photo).json()["key"]
            client.post(f"api/photos/{key}/view", json={"steps": steps}).raise_for_status()
            if count in (1, 20, 40):
                report.row(str(count), f"{server.memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    with browser.server() as (address, process), tempfile.TemporaryDirectory() as scratch:
        load(address, psutil.Process(process.pid))
        editing(address, Path(scratch))
        crowd(address, psutil.Process(process.pid), scratch)
