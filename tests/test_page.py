"""The web page, in headless Chromium."""

import json
import shlex
import shutil
from pathlib import Path

import browser
import cv2
import numpy as np
import pytest
from conftest import EXAMPLE, degrees_apart
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from test_formats import dng

from facelight import Light, even_light, relight
from facelight.cli import main
from facelight.io.read import RAW_EXTENSIONS

pytestmark = pytest.mark.skipif(
    not (browser.CHROMIUM and browser.DRIVER), reason="needs chromium and chromedriver on the PATH"
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("page")


@pytest.fixture(scope="module")
def session(folder):
    """The webcam shows a face lit from the side for a second, then evenly for a second."""
    with (webcam := folder / "webcam.y4m").open("wb") as file:
        file.write(b"YUV4MPEG2 W640 H640 F5:1 Ip A1:1 C420jpeg\n")
        for pixels in (relight(EXAMPLE, [(80, 0)]), even_light(EXAMPLE)):
            file.write(5 * (b"FRAME\n" + cv2.cvtColor(pixels, cv2.COLOR_RGB2YUV_I420).tobytes()))
    flag = f"--use-file-for-fake-video-capture={webcam}"
    with browser.server() as (url, _), browser.chromium(folder, flag) as driver:
        yield driver, url


@pytest.fixture
def page(session):
    yield browser.Page(*session)
    # The API's refusals are logged too, as "network".
    assert [line for line in session[0].get_log("browser") if line["source"] != "network"] == []


def download(page, path):
    page["#download"].click()
    page.wait(lambda: path.exists() and path.stat().st_size)
    content = path.read_bytes()
    path.unlink()
    return content


def test_a_photo_gets_its_lights_and_its_verdict(page, reference):
    page.open(EXAMPLE)
    assert f"{-reference.key.azimuth:.0f}° left" in page["#lights"].text
    assert page["#lights"].text.startswith(f"{reference.key.share:.0%}")
    assert page["#lights .swatch"].value_of_css_property("background-color") != "rgba(0, 0, 0, 0)"
    assert len(page["#arrows"].find_elements("css selector", "g")) == len(reference.lights)
    assert "ID photo" in page["#verdict"].text
    loaded = page.driver.execute_script("return performance.getEntries().map(entry => entry.name)")
    assert all(name.startswith(page.driver.current_url) for name in loaded if name[:4] == "http")


def test_the_download_after_a_drag_equals_the_commands_result(page, folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page.open(Path(shutil.copy(EXAMPLE, tmp_path / "-it's $(me).jpg")))
    page.choose("relight")
    count, handle = page.previews(), page["#sphere button"]
    ActionChains(page.driver).drag_and_drop_by_offset(handle, 80, 26).perform()
    page.wait(lambda: page.previews() > count)
    _, *arguments = shlex.split(page["#command"].text)
    azimuth, elevation, _ = map(float, arguments[arguments.index("--light") + 1].split(","))
    assert degrees_apart(Light(azimuth, elevation), Light(41, 0)) < 5
    assert main(arguments) == 0
    name = "-it's $(me)-relit.jpg"
    assert download(page, folder / name) == Path(name).read_bytes()


def test_a_download_says_what_it_lacks(page, folder, tmp_path):
    (tmp_path / "a.jpg").write_bytes(EXAMPLE.read_bytes() + b"a maker's data")
    page.open(tmp_path / "a.jpg")
    page.choose("even")
    download(page, folder / "a-even.jpg")
    assert page["#dropped"].text == "Not kept in a-even.jpg: the data after the picture."
    page.open(EXAMPLE)
    assert not page["#dropped"].is_displayed()


def test_a_raw_file_is_downloaded_as_a_tiff(page, folder, tmp_path, pixels):
    (tmp_path / "a.DNG").write_bytes(dng((pixels[::2, ::2] / 255) ** 2.2))
    page.open(tmp_path / "a.DNG")
    page.choose("even")
    assert download(page, folder / "a-even.tif").startswith(b"II*")
    assert set(page["#file"].get_property("accept").split(",")) > RAW_EXTENSIONS


def test_the_lights_are_downloaded(page, folder, reference):
    page.open(EXAMPLE)
    assert json.loads(download(page, folder / "portrait-lights.gltf")) == reference.to_gltf()


def test_the_keyboard_moves_a_light_and_the_slider(page):
    page.open(EXAMPLE)
    page["[value=lights]"].send_keys(Keys.RIGHT * 3)
    ActionChains(page.driver).send_keys(Keys.TAB, Keys.RIGHT, Keys.UP, Keys.UP).perform()
    assert "relight portrait.jpg -o portrait-relit.jpg --light -40,35,1" in page["#command"].text
    split = int(page["#compare"].get_property("value"))
    page["#compare"].send_keys(Keys.LEFT)
    assert f"{split - 1}%" in page["#after"].value_of_css_property("clip-path")


@pytest.mark.parametrize("event", ["paste", "drop"])
def test_pasting_and_dropping_show_a_name_as_text(page, event):
    page.driver.execute_script(
        """const [type, bytes, name] = arguments, data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], name));
        document.dispatchEvent(type == "paste" ? new ClipboardEvent(type, {clipboardData: data})
            : new DragEvent(type, {dataTransfer: data}));""",
        event,
        list(EXAMPLE.read_bytes()),
        name := "<b id=injected>a</b>.jpg",
    )
    page.wait(lambda: page["#name"].text == name)
    assert name in page["#command"].text
    assert not page.driver.find_elements("id", "injected")


def test_a_broken_file_and_a_photo_without_a_face_get_plain_words(page, tmp_path):
    (tmp_path / "cut.jpg").write_bytes(EXAMPLE.read_bytes()[:3000])
    page.open(tmp_path / "cut.jpg")
    assert page["#error"].text.startswith("cut.jpg cannot be opened: the image is damaged")
    Image.fromarray(np.full((200, 300), 90, np.uint8)).save(tmp_path / "wall.png")
    page.open(tmp_path / "wall.png")
    assert page["#error"].text.startswith("No face was found in wall.png")
    assert not page["#panel"].is_displayed()
    page.open(EXAMPLE)
    assert not page["#error"].is_displayed()


def test_the_webcams_verdict_follows_the_light(page):
    page["#camera"].click()
    page.wait(lambda: "to your left" in page["#advice"].text)
    page.wait(lambda: page["#verdict"].text.startswith("Lit well"))
    page["#shoot"].click()
    page.wait(lambda: page["#name"].text == "webcam.jpg")
    assert page.driver.execute_script("return video.srcObject") is None


def test_a_phone_needs_no_sideways_scrolling(page):
    phone = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": False}
    page.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    page.open(EXAMPLE)
    page.choose("relight")
    width = page.driver.execute_script("return document.documentElement.scrollWidth")
    page.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    assert width <= 360
