"""The web page, in headless Chromium."""

import io
import json
import shlex
import shutil
import subprocess
from pathlib import Path

import browser
import httpx
import numpy as np
import pytest
from conftest import EXAMPLE, changed_thirds, degrees_apart, posix
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from test_formats import dng

from facelight import Light, estimate_lights, even_light
from facelight.check.limits import RULES
from facelight.cli import main
from facelight.io.read import RAW_EXTENSIONS

pytestmark = browser.needs_chromium
WARNS = "return !dispatchEvent(new Event('beforeunload', {cancelable: true}))"
FACE = np.s_[20:40, 24:39]  # of the example, shown at 64 pixels


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    with browser.server() as (url, _), browser.chromium(folder) as driver:
        yield driver, url, folder


@pytest.fixture
def page(session):
    yield browser.Page(*session)
    assert browser.script_errors(session[0]) == []


@pytest.fixture
def example(page):
    page.open(EXAMPLE)
    return page


@pytest.fixture
def run_command(page, tmp_path, monkeypatch):
    """Runs what the page shows, beside a copy of that photo."""
    monkeypatch.chdir(tmp_path)

    def run(photo):
        shutil.copy(photo, tmp_path)
        assert main(shlex.split(page["#command"].get_property("textContent"))[1:]) == 0

    return run


def drag(page, selector, right, down):
    ActionChains(page.driver, 0).drag_and_drop_by_offset(page[selector], right, down).perform()
    page.settle()


def forget(page):
    """Makes the server lose the open photo, as a restart would."""
    key = json.loads(page.run("return sessionStorage.facelight"))["key"]
    assert httpx.delete(f"{page.driver.current_url}api/photos/{key}", trust_env=False).is_success


def press(page, selector, *keys):
    page[selector].send_keys(*keys)
    page.settle()


def test_the_welcome_offers_an_example_and_the_file_chooser(page, reference):
    page.run("file.onclick = (event) => { event.preventDefault(); window.asked = true }")
    page.click("#choose")
    assert page.run("return window.asked")
    page.click("#example")
    page.wait(lambda: page["#name"].text == "example.jpg")
    page.click("[name=lighting]")
    assert f"{reference.key.share:.0%} · {-reference.key.azimuth:.0f}° left" in page["#found"].text
    assert len(page.all("#marks g")) == len(reference.lights)
    loaded = page.run("return performance.getEntries().map(entry => entry.name)")
    assert all(name.startswith(page.driver.current_url) for name in loaded if name[:4] == "http")


def test_only_the_chosen_faces_change_in_preview_download_and_export(page, group, run_command):
    page.open(group)
    page.click('#boxes [name="face 3"]')
    page.add("relight")
    page.click("[name=split]")
    before, result = Image.open(group), Image.open(io.BytesIO(page.download("group-relit.png")))
    assert changed_thirds(before, result) == [3]
    assert abs(page.shown((315, 105)) - result.resize((315, 105))).mean() < 2
    assert page["#verdict"].text.startswith("Face 3")
    box, divider = page['#boxes [name="face 3"]'].rect, page["#divider"].rect["x"]
    assert box["x"] < divider < box["x"] + box["width"]
    page.click('#faces [name="face 2"]')
    assert not page.all("[name=split]") and "edited" not in page["#verdict"].text
    page.click("[name=lighting]")
    exported = page.download("group-face2-lights.gltf", "#export")
    assert json.loads(exported) == estimate_lights(group)[1].to_gltf()
    run_command(group)
    assert Path("group-face2-lights.gltf").read_bytes() == exported
    page.click("[name=editing]", "[name=several]", '#faces [name="face 1"]', ".retarget")
    result = page.download("group-relit.png")
    assert changed_thirds(before, Image.open(io.BytesIO(result))) == [1, 2]
    run_command(group)
    assert Path("group-relit.png").read_bytes() == result


def test_edits_add_up_and_the_command_gives_the_same_file_twice(page, run_command):
    page.open(dim := EXAMPLE.with_name("dim.jpg"))
    page.add("even", "deglare", "fix")
    assert "stops brighter" in page["#done"].text
    page.add("add")
    page.click("[name='2700K']")
    assert all(word in page["#command"].text for word in ("--fix", "--deglare", "--even", "2700K"))
    run_command(dim), run_command(dim)
    assert page.download("dim-edited.jpg") == Path("dim-edited.jpg").read_bytes()
    red, _, blue = page.shown((64, 64))[FACE].mean((0, 1))
    page.click(".colours [name=Neutral]")
    assert (red - blue) > np.subtract(*page.shown((64, 64))[FACE].mean((0, 1))[::2]) + 5


def test_undo_reset_and_a_new_photo(example, tmp_path):
    page = example
    page.add("relight")
    loop = page["#command"].text
    drag(page, "button.lamp", 60, 20)
    moved = page["#command"].text
    page.click("#undo")
    assert page["#command"].text == loop != moved
    press(page, "body", Keys.CONTROL, "y")
    page.click("#reset")
    assert not page["#after"].is_displayed() and not page["#download"].is_displayed()
    page.click("#undo")
    assert page["#command"].text == moved
    page.open(Path(shutil.copy(EXAMPLE, tmp_path / "other.jpg")))
    assert not page.all("#stack li") and not page["#after"].is_displayed()
    assert page.run(WARNS)  # of the first photo's edits
    page.click("#undo")
    assert page["#command"].text == moved and page["#after"].is_displayed()
    page.add("even")
    page.click("#undo", "#undo")
    assert page["#name"].text == "other.jpg"


def test_the_verdict_follows_the_edits(page, tmp_path):
    even_light(EXAMPLE, out=tmp_path / "good.png")
    page.open(tmp_path / "good.png")
    assert "failed" not in page["#verdict"].get_attribute("class")
    page.add("relight")
    page.click("[name=split]", "[name=checking]", "summary")
    assert page["#verdict"].text.startswith("As edited: not lit well")
    assert "Side light" in page["#advice"].text and page.all("#marks polygon")
    rows = [row.text for row in page.all("#measures tr")]
    for row, rule in zip(rows, RULES.values(), strict=True):
        assert f"at {'least' if rule.best else 'most'} {rule.id:g}" in row and len(row) > 45


def test_lights_do_what_their_controls_show(example, run_command):
    page = example

    def brightness():
        return page.shown((64, 64))[FACE].mean()

    page.add("relight")
    page.click("[name=rembrandt]")
    assert page["#command"].text.endswith("--preset rembrandt")
    preset = brightness()
    press(page, "[name=power]", Keys.LEFT)
    assert brightness() == pytest.approx(preset, rel=0.04)  # no jump at the first touch
    press(page, "[name=power]", 4 * Keys.PAGE_DOWN)
    assert brightness() < 0.8 * preset and "%" in page["label:has([name=power])"].text
    page.click("[name=loop]")
    drag(page, "button.lamp", -60, 24)
    assert "behind" in page["#stack"].text and brightness() < 0.7 * preset
    drag(page, "button.lamp", 84 + 37, 0)
    run_command(EXAMPLE)
    assert page.download("portrait-relit.jpg") == Path("portrait-relit.jpg").read_bytes()
    azimuth, elevation = page["#command"].text.split("--light ")[1].split(",")[:2]
    assert degrees_apart(Light(int(azimuth), int(elevation)), Light(41, 0)) < 8
    page.click(*3 * ["[name=more]"])
    places = np.array([[x.rect["x"], x.rect["y"]] for x in page.all("button.lamp")])
    assert np.sort(np.linalg.norm(places - places[:, None], axis=2))[:, 1].min() > 30


def test_a_drag_shows_drafts_and_ends_sharp(example):
    page = example
    page.add("relight")
    grab = ActionChains(page.driver, 0).move_to_element_with_offset(page["button.lamp"], 12, 0)
    grab.click_and_hold().move_by_offset(1, 0).perform()
    page.wait(page["#draft"].is_displayed)
    ActionChains(page.driver).release().perform()
    page.settle()
    assert not page["#draft"].is_displayed() and "--light -29,25," in page["#command"].text


def test_zoom_shows_the_photos_own_pixels_and_the_maps(page, portrait, tmp_path):
    portrait.resize((2560, 2560)).save(tmp_path / "large.jpg")
    page.open(tmp_path / "large.jpg")
    page.click("[name=mapping]", "[name=skin]", "#zoom")
    assert page["#zoom"].text == "100%"
    assert page["#after"].get_property("width") == pytest.approx(
        page["#frame"].rect["width"], abs=2
    )
    assert np.median(page.shown((8, 8))) > 200  # the face fills it
    left = page["#picture"].rect["x"]
    drag(page, "#frame", 100, 0)
    assert page["#picture"].rect["x"] == pytest.approx(left + 100, abs=1)
    page.click("#zoom")
    assert np.median(page.shown((8, 8))) < 20


def test_the_keyboard_moves_a_light_and_the_divider(example):
    page = example
    page.add("relight")
    divider = page["#divider"].rect["x"]
    press(page, "#grip", Keys.LEFT)
    assert page["#divider"].rect["x"] < divider
    press(page, "button.lamp", Keys.RIGHT, Keys.UP, Keys.UP)
    assert "--light -25,35," in page["#command"].text
    assert "rgb(0, 0, 0)" in page["button.lamp:focus"].value_of_css_property("box-shadow")
    press(page, "[name=more]", Keys.ENTER)
    assert page.all("[name=more]:focus")


def test_a_reload_keeps_the_photo_and_its_edits(example):
    page = example
    assert not page.run(WARNS)
    page.add("even")
    assert page.run(WARNS)
    result = page.download("portrait-even.jpg")
    assert not page.run(WARNS)
    page.driver.refresh()
    page.wait(lambda: page["#name"].text == "portrait.jpg")
    assert page.download("portrait-even.jpg") == result
    forget(page)
    page.driver.refresh()
    page.wait(lambda: "its edits come back" in page["#error"].text)
    page["#file"].send_keys(str(EXAMPLE))
    page.wait(lambda: "Even out" in page["#stack"].text)


def test_work_shows_and_a_double_click_downloads_once(example):
    page = example
    page.add("even")
    said = page.run(
        """window.sent = 0; const own = fetch;
        window.fetch = (url, ...rest) => (sent += url.endsWith("/file"), own(url, ...rest));
        download.click(); download.click(); return work.textContent"""
    )
    page.settle()
    page.run("download.dispatchEvent(new MouseEvent('click', {detail: 2}))")
    page.settle()
    assert said == "Preparing the download…" and page.run("return sent") == 1
    page.saved("portrait-even.jpg")


def test_a_failure_hides_the_stale_preview_and_ends_with_a_success(example):
    page = example
    page.add("relight")
    page.run("window.own = fetch; window.fetch = () => Promise.reject(new TypeError())")
    page["[name=split]"].click()
    page.wait(lambda: page["#verdict"].text == "Not checked")
    assert "the server does not answer" in page["#error"].text
    assert not page["#after"].is_displayed()
    forget(page)
    page.run("window.fetch = own")
    page.click("#retry")
    assert page["#after"].is_displayed() and not page["#error"].is_displayed()
    assert page["#verdict"].text.startswith("As edited")


def test_what_cannot_be_opened_is_named_and_the_photo_stays(example, portrait, tmp_path):
    page = example
    (tmp_path / "cut.jpg").write_bytes(EXAMPLE.read_bytes()[:3000])
    (tmp_path / "clip.MOV").write_bytes(bytes(100))
    Image.new("L", (300, 200), 90).save(tmp_path / "wall.png")
    portrait.save(tmp_path / "two.gif", append_images=[portrait.rotate(5)])
    causes = {
        "cut.jpg": "damaged",
        "clip.MOV": "a video",
        "wall.png": "no face",
        "two.gif": "2 pictures",
    }
    for name, cause in causes.items():
        page.open(tmp_path / name)
        assert cause in page["#error"].text
    drop = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": 300, "y": 300, "data": drop}
        page.driver.execute_cdp_cmd("Input.dispatchDragEvent", event)
    page.wait(lambda: f"{tmp_path.name} is a folder" in page["#error"].text)
    page.click("#larger")  # a preview that succeeds is no answer to it
    assert page["#name"].text == "portrait.jpg" and page["#error"].is_displayed()
    page.add("even")
    assert not page["#error"].is_displayed()


def test_a_file_that_is_moved_after_opening_still_downloads(page, tmp_path):
    (path := tmp_path / "a.jpg").write_bytes(EXAMPLE.read_bytes() + b"a maker's data")
    page.open(path)
    path.unlink()
    forget(page)
    page.add("even")
    page.download("a-even.jpg")
    assert page["#dropped"].text == "Not kept in a-even.jpg: the data after the picture."


def test_a_raw_file_is_downloaded_as_a_tiff(page, tmp_path, pixels):
    (tmp_path / "a.DNG").write_bytes(dng((pixels[::2, ::2] / 255) ** 2.2))
    page.open(tmp_path / "a.DNG")
    page.add("even")
    assert page.download("a-even.tif").startswith(b"II*")
    assert set(page["#file"].get_property("accept").split(",")) > RAW_EXTENSIONS


@posix
@pytest.mark.parametrize("event", ["paste", "drop"])
def test_a_name_stays_text_in_the_page_and_in_each_shell(page, event):
    page.run(
        """const [type, bytes, name] = arguments, data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], name));
        document.dispatchEvent(type == "paste" ? new ClipboardEvent(type, {clipboardData: data})
            : new DragEvent(type, {dataTransfer: data}));""",
        event,
        list(EXAMPLE.read_bytes()),
        name := "-it's <b id=injected>$(me) 5%.jpg",
    )
    page.wait(lambda: page["#name"].text == name)
    page.add("even")
    assert not page.all("#injected")
    script = f'facelight() {{ echo "$2"; }}; {page["#command"].text}'
    assert subprocess.check_output(["sh", "-c", script], text=True) == f"./{name}\n"
    assert all(
        len(page.run("return arguments[0].getClientRects()", x)) == 1 for x in page.all("code span")
    )
    page.click("[value=powershell]")
    assert "'./-it''s <b id=injected>$(me) 5%.jpg'" in page["#command"].text
    page.click("[value=cmd]")
    assert '"./-it\'s <b id=injected>$(me) 5"^%".jpg"' in page["#command"].text
