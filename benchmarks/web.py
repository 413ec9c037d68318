"""The page and its server under load: `python -m benchmarks.web`. Needs Chromium."""

import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil

from benchmarks import report, timing
from facelight import check_lighting
from recipes import data
from tests import browser

_DRAG = """
const [seconds, done] = arguments, start = performance.now(), before = previews;
const handle = document.querySelector("#sphere button");
(function move() {
  const time = (performance.now() - start) / 1000;
  if (time > seconds) return done((previews - before) / time);
  const key = time % 1 < 0.5 ? "ArrowRight" : "ArrowLeft";
  handle.dispatchEvent(new KeyboardEvent("keydown", {key}));
  requestAnimationFrame(move);
})();"""


def previews(url: str, folder: str) -> None:
    report.header("Moving a light on 12 megapixels", "Previews a second")
    with browser.chromium(folder) as driver:
        for portrait in timing.portraits()[::5]:
            page = browser.Page(driver, url)
            page.open(timing.enlarged(portrait, 12, folder))
            page.choose("relight")
            report.row(portrait.name, f"{driver.execute_async_script(_DRAG, 5):.0f}")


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


if __name__ == "__main__":
    with browser.server() as (address, process), tempfile.TemporaryDirectory() as scratch:
        load(address, psutil.Process(process.pid))
        previews(address, scratch)
