"""A real server and real headless browsers, for the tests and the benchmarks."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
FIREFOX = shutil.which("firefox") or shutil.which("firefox-esr")
GECKODRIVER = shutil.which("geckodriver")
needs_chromium = pytest.mark.skipif(
    not (CHROMIUM and DRIVER), reason="needs chromium and chromedriver on the PATH"
)
needs_firefox = pytest.mark.skipif(
    not (FIREFOX and GECKODRIVER), reason="needs firefox and geckodriver on the PATH"
)
_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update --window-size=1280,900
    --use-fake-ui-for-media-stream --use-fake-device-for-media-stream"""
_AFTER = """const canvas = new OffscreenCanvas(...arguments), context = canvas.getContext("2d");
context.drawImage(after, 0, 0, ...arguments);
return new Uint8Array(context.getImageData(0, 0, ...arguments).data).toHex();"""


@contextmanager
def server(**environment):
    """Its address and its process."""
    command = [sys.executable, "-m", "facelight", "serve", "--port", "0", "--no-browser"]
    options = {"stdout": subprocess.PIPE, "text": True, "env": os.environ | environment}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process.stdout.readline().strip(), process
        finally:
            process.terminate()


def chromium(downloads, *flags):
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*_FLAGS.split(), *flags, *["--no-sandbox"] * is_root]:
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(DRIVER))


def script_errors(driver):
    """Chromium also logs the API's refusals, and prompts that it has kept from a script."""
    return [x for x in driver.get_log("browser") if x["source"] not in ("network", "intervention")]


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    for flag in ("--headless", "--width=1280", "--height=900"):
        options.add_argument(flag)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    return webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER))


class Page:
    """A fresh page. `downloads` is the browser's folder for them."""

    def __init__(self, driver, url, downloads):
        self.driver, self.downloads = driver, downloads
        driver.get(f"{url}icon.svg")
        self.run("sessionStorage.clear()")
        driver.get(url)
        self.wait(lambda: self.all("body.ready"))

    def __getitem__(self, selector):
        return self.driver.find_element("css selector", selector)

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def run(self, script, *values):
        return self.driver.execute_script(script, *values)

    def wait(self, condition):
        return WebDriverWait(self.driver, 30, 0.03).until(lambda _: condition())

    def settle(self):
        """Until nothing is under way, and the verdict is that of what shows."""
        self.wait(
            lambda: self.run(
                "return editor.ariaBusy != 'true' && !work.textContent"
                " && (editor.hidden || verdict.textContent != 'Checking…')"
            )
        )

    def open(self, path):
        self["#file"].send_keys(str(path))
        self.wait(lambda: path.name in self.run("return document.title + error.textContent"))
        self.settle()

    def click(self, *selectors):
        for selector in selectors:
            self.run("arguments[0].scrollIntoView({block: 'nearest'})", target := self[selector])
            target.click()
        self.settle()

    def add(self, *kinds):
        self.click(*(f"#kinds [name={kind}]" for kind in kinds))

    def shown(self, size):
        """The preview's pixels, at that width and height."""
        pixels = np.frombuffer(bytes.fromhex(self.run(_AFTER, *size)), np.uint8)
        return pixels.reshape(*size[::-1], 4)[..., :3].astype(int)

    def download(self, pattern, button="#download"):
        self.click(button)
        return self.saved(pattern)

    def saved(self, pattern):
        """The content of a download, which is then deleted."""
        path = self.wait(lambda: next(filter(_is_whole, self.downloads.glob(pattern)), None))
        content = path.read_bytes()
        path.unlink()
        return content

    def as_phone(self):
        """In Chromium: 390 × 720, with touch."""
        metrics = {"width": 390, "height": 720, "deviceScaleFactor": 2, "mobile": True}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})


def _is_whole(path):
    return path.stat().st_size and not [*path.parent.glob("*.part")]
