"""A real server and a real headless Chromium, for the tests and the benchmarks."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update --window-size=1280,900
    --use-fake-ui-for-media-stream --use-fake-device-for-media-stream"""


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


class Page:
    def __init__(self, driver, url):
        self.driver = driver
        driver.get(url)
        self.wait(lambda: len(driver.find_elements("css selector", "#presets button")) > 1)
        driver.execute_script(
            "window.previews = 0; after.addEventListener('preview', () => previews++)"
        )

    def __getitem__(self, selector):
        return self.driver.find_element("css selector", selector)

    def wait(self, condition):
        return WebDriverWait(self.driver, 30, 0.05).until(lambda _: condition())

    def open(self, path):
        self["#file"].send_keys(str(path))
        self.wait(lambda: self["#name"].text == path.name or path.name in self["#error"].text)

    def previews(self):
        return self.driver.execute_script("return previews")

    def choose(self, mode):
        count = self.previews()
        self[f"label:has([value={mode}])"].click()
        self.wait(lambda: self.previews() > count)
