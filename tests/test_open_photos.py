"""The routes of a photo that stays open, and the memory that holds it."""

import asyncio
import gc
import io
import weakref

import numpy as np
import pytest
from conftest import EXAMPLE
from fastapi.testclient import TestClient
from PIL import Image

import facelight
from facelight.web import store
from facelight.web.api import create_app

SPLIT = [{"command": "relight", "preset": "split"}]


def connected():
    return TestClient(create_app(), base_url="http://localhost")


def upload(client):
    return "api/photos/" + client.post("api/photos", content=EXAMPLE.read_bytes()).json()["key"]


@pytest.fixture(scope="module")
def client():
    with connected() as client:
        yield client


@pytest.fixture(scope="module")
def photo(client):
    return upload(client)


def test_its_answers_equal_those_of_the_other_routes(client, photo):
    def plain(route):
        return client.post(f"api/{route}", content=EXAMPLE.read_bytes())

    file = client.post(f"{photo}/file", json={"steps": SPLIT})
    assert file.content == plain("relight?preset=split").content
    assert client.get(photo).content == EXAMPLE.read_bytes()
    assert client.get(f"{photo}/lights?kind=json").content == plain("export?kind=json").content
    assert (
        client.post(f"{photo}/check", json={}).json().items()
        > plain("check").json()["faces"][0].items()
    )


def test_the_verdict_is_that_of_the_result(client, photo):
    verdict = client.post(f"{photo}/check", json={"steps": SPLIT}).json()
    (face,) = facelight.check_lighting(facelight.relight(EXAMPLE, "split"))
    value = verdict["measures"]["left_right"]["value"]
    assert value == pytest.approx(face.measures["left_right"].value, abs=0.03)
    assert verdict["faults"][0]["measure"] in verdict["outlines"]


@pytest.mark.parametrize("layer", [None, "albedo", "shading", "shine", "normals", "depth", "skin"])
def test_a_view_has_the_boxs_shape_and_shows_something(client, photo, layer):
    order = {"box": [200, 100, 900, 220], "size": [110, 500], "layer": layer}
    image = Image.open(io.BytesIO(client.post(f"{photo}/view", json=order).content))
    assert image.size == (110, 55) and np.ptp(image) > 40


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"steps": [{"command": "blur"}]}, "blur"),
        ({"steps": [{"command": "even", "strenght": 0}]}, "strenght"),
        ({"steps": [{"command": "even", "strength": 2}]}, "from 0 to 1"),
        ({"steps": [{"command": "even", "face": [2]}]}, "no face 2"),
        ({"steps": [{"command": "relight", "preset": "lights.json"}]}, "unknown preset"),
        ({"steps": 65 * SPLIT}, "at most 64"),
        ({"box": [700, 0, 10, 10]}, "outside"),
        ({"size": [9000, 9000]}, "2048"),
    ],
)
def test_a_bad_order_gets_its_reason(client, photo, order, cause):
    answer = client.post(f"{photo}/view", json=order)
    assert answer.status_code == 422 and cause in answer.json()["error"]


def test_a_huge_order_is_refused_unread(client, photo):
    assert client.post(f"{photo}/view", content=bytes(2 * 10**6)).status_code == 413


def test_a_closed_photo_is_freed(client):
    own = upload(client)
    client.post(f"{own}/view", json={"steps": SPLIT})
    editor = weakref.ref(client.app.state.store.get(own.split("/")[-1]).editor)
    assert client.delete(own).status_code == 204 and client.get(own).status_code == 404
    gc.collect()
    assert editor() is None


def test_the_photo_that_was_used_longest_ago_makes_room(monkeypatch, client, photo):
    first = client.app.state.store.get(photo.split("/")[-1])
    monkeypatch.setattr(store, "MOST_OPEN", 2.5 * store.size_of(first.file, first.editor))
    with connected() as small:
        photos = [upload(small), upload(small)]
        small.get(photos[0])
        photos.append(upload(small))
        assert [small.get(x).status_code for x in photos] == [200, 404, 200]
        monkeypatch.setattr(store, "MOST_OPEN", 10**6)
        assert small.post("api/photos", content=EXAMPLE.read_bytes()).status_code == 413


def test_a_photo_is_freed_in_time_without_any_request(monkeypatch):
    monkeypatch.setattr(store, "LIFETIME", 0.02)
    monkeypatch.setattr(store, "_SWEEP", 0.01)

    async def is_freed():
        own, photo = store.Store(), store.Photo(b"", None, [])
        own.add(photo, 1)
        photo = weakref.ref(photo)
        assert photo()
        await asyncio.sleep(0.2)
        return photo() is None

    assert asyncio.run(is_freed())
