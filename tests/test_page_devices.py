"""The web page on a phone, with a webcam, and in Firefox."""

import io

import browser
import cv2
import numpy as np
import pytest
from conftest import EXAMPLE, changed_thirds
from PIL import Image
from selenium.webdriver import ActionChains

from facelight import even_light, find_faces, relight

AT_REST = """let [top, still] = [scrollY, 0];
const frame = () => {
  [top, still] = [scrollY, scrollY === top ? still + 1 : 0];
  still > 15 ? arguments[0]() : requestAnimationFrame(frame);
};
frame();"""


@pytest.fixture(scope="module")
def url():
    with browser.server() as (address, _):
        yield address


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    """The webcam shows a face lit from the side for a second, then evenly for a second."""
    folder = tmp_path_factory.mktemp("page")
    with (webcam := folder / "webcam.y4m").open("wb") as file:
        file.write(b"YUV4MPEG2 W640 H640 F5:1 Ip A1:1 C420jpeg\n")
        for pixels in (relight(EXAMPLE, [(80, 0)]), even_light(EXAMPLE)):
            file.write(5 * (b"FRAME\n" + cv2.cvtColor(pixels, cv2.COLOR_RGB2YUV_I420).tobytes()))
    with browser.chromium(folder, f"--use-file-for-fake-video-capture={webcam}") as driver:
        yield driver, folder


@pytest.fixture
def page(chromium, url):
    driver, folder = chromium
    yield browser.Page(driver, url, folder)
    driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": False})
    assert browser.script_errors(driver) == []


def place(page, selector):
    return page.run("return arguments[0].getBoundingClientRect()", page[selector])


def touch(page, selector, *moves):
    """Each finger goes from an offset to the element's middle to another."""
    box = place(page, selector)
    middle = np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])
    for step in range(5):
        places = (middle + np.linspace(*move, 5)[step] for move in moves)
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        event = {"type": "touchMove" if step else "touchStart", "touchPoints": points}
        page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", event)
    page.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.driver.execute_async_script(AT_REST)  # or the next touch would only stop a fling
    page.settle()


@browser.needs_chromium
def test_a_phone_keeps_the_face_and_errors_in_view_and_takes_touch(page, tmp_path):
    page.as_phone()
    page.open(EXAMPLE)
    page.add("relight")
    scrolled, divider = page.run("return scrollY"), place(page, "#divider")["x"]
    touch(page, "button.lamp", [(0, 0), (70, -30)])
    assert "right" in page["#stack"].text and page.run("return scrollY") == scrolled > 0
    assert (
        0
        <= place(page, "#picture")["top"]
        < place(page, "#stage")["bottom"]
        < place(page, ".sphere")["top"]
    )
    controls = page.run(
        """return [...document.querySelectorAll("button, select, [type=range], [type=color]")]
        .filter(x => x.checkVisibility()).map(x => Math.min(x.offsetWidth, x.offsetHeight))"""
    )
    assert min(controls) >= 44 and page.run("return document.documentElement.scrollWidth") <= 390
    page.click("#compare")
    touch(page, "#frame", [(-60, 0), (-50, -100)])
    assert page.run("return scrollY") > scrolled and place(page, "#divider")["x"] == divider
    touch(page, "#grip", [(0, 0), (40, 0)])
    assert place(page, "#divider")["x"] == pytest.approx(divider + 40, abs=2)
    touch(page, "#frame", [(-20, -40), (-70, -40)], [(20, -40), (70, -40)])
    assert place(page, "#picture")["width"] > 2 * place(page, "#frame")["height"]
    command = page["#command"].get_property("textContent")
    page.run("arguments[0].scrollIntoView({block: 'center'})", page["[name=softness]"])
    touch(page, "[name=softness]", [(40, 0), (40, 90)])  # a scroll that starts on a slider
    assert page["#command"].get_property("textContent") == command
    page.run("arguments[0].scrollIntoView({block: 'center'})", page["[name=softness]"])
    touch(page, "[name=softness]", [(0, 0), (50, 0)])
    assert page["#command"].get_property("textContent") != command
    (tmp_path / "empty.jpg").touch()
    page.open(tmp_path / "empty.jpg")
    assert page.run("return scrollY") and 0 < place(page, "#error")["bottom"] < 720


@browser.needs_chromium
def test_the_webcam_is_a_mirror_with_a_verdict_and_its_photo_can_be_saved(page):
    page.open(EXAMPLE)
    page.add("even")
    page.click("#camera")
    page.wait(lambda: "to your left:" in page["#advice"].text)
    page.wait(lambda: "failed" not in page["#verdict"].get_attribute("class"))
    assert page["#live"].value_of_css_property("scale") == "-1 1" and page.all("#shoot:focus")
    page.click("#camera")
    assert page["#after"].is_displayed() and page.all("#camera:focus")
    page.click("#camera")
    page.wait(lambda: page.all("#livemarks g"))
    page.click("#shoot")
    page.wait(lambda: page.all("#download:focus"))
    assert page.run("return video.srcObject") is None
    assert len(find_faces(page.download("webcam-*.jpg"))) == 1


@browser.needs_chromium
def test_each_failure_of_the_webcam_has_its_own_words(page):
    page.click("#camera")
    page.wait(lambda: page.all("#livemarks g"))
    page.run("video.srcObject.getTracks()[0].dispatchEvent(new Event('ended'))")
    assert "unplugged" in page["#error"].text and page["#welcome"].is_displayed()
    refuse = """const error = new DOMException("", arguments[0]);
    navigator.mediaDevices.getUserMedia = () => Promise.reject(error)"""
    causes = {
        "NotAllowed": "refused",
        "NotFound": "none was found",
        "NotReadable": "another program",
    }
    for name, cause in causes.items():
        page.run(refuse, f"{name}Error")
        page.click("#camera")
        assert cause in page["#error"].text and page.all("#camera:focus")


@browser.needs_firefox
def test_the_main_path_in_firefox(url, group, tmp_path):
    with browser.firefox(tmp_path) as driver:
        page = browser.Page(driver, url, tmp_path)
        page.open(group)
        page.click('#boxes [name="face 2"]')
        page.add("deglare", "relight")
        ActionChains(driver).drag_and_drop_by_offset(page["button.lamp"], -25, 20).perform()
        page.settle()
        result = Image.open(io.BytesIO(page.download("group-edited.png")))
        assert changed_thirds(Image.open(group), result) == [2]
        assert abs(page.shown((630, 210)) - result.resize((630, 210))).mean() < 2
        assert "--absolute" in page["#command"].text and not page["#error"].is_displayed()
        page.click("#closeup", "[name=checking]")
        assert page["#before"].is_displayed() and page["#verdict"].text.startswith("Face 2")
