"""The manual's picture of the page: `python -m benchmarks.page_picture`. Needs Chromium."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from selenium.webdriver import ActionChains

from recipes import data
from tests import browser

_HEIGHT, _GAP = 760, 24  # pixels


def _edited(page: browser.Page) -> Image.Image:
    page.open(data.ROOT / "examples" / "portrait.jpg")
    page.add("relight")
    page.click("[name=rembrandt]", "[name=more]", "[name='10000K']")
    page.run("document.querySelector('.sphere').scrollIntoView({block: 'nearest'})")
    ActionChains(page.driver).drag_and_drop_by_offset(page.all("button.lamp")[1], 24, 0).perform()
    page.settle()
    shot = Image.open(io.BytesIO(page.driver.get_screenshot_as_png()))
    return shot.resize((round(shot.width * _HEIGHT / shot.height), _HEIGHT))


if __name__ == "__main__":
    with (
        browser.server() as (url, _),
        tempfile.TemporaryDirectory() as folder,
        browser.chromium(folder, "--hide-scrollbars") as driver,
    ):
        desk = _edited(browser.Page(driver, url, Path(folder)))
        (page := browser.Page(driver, url, Path(folder))).as_phone()
        phone = _edited(page)
    both = Image.new("RGB", (desk.width + _GAP + phone.width, _HEIGHT), "white")
    both.paste(desk)
    both.paste(phone, (desk.width + _GAP, 0))
    both.save(data.ROOT / "docs" / "page.jpg", quality=88)
