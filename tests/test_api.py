"""The HTTP API, on a real server."""

import asyncio
import io
import json
import mimetypes

import browser
import httpx
import numpy as np
import pytest
from conftest import EXAMPLE
from PIL import Image
from starlette.responses import Response

import facelight
from facelight.web import guard
from facelight.web.api import create_app


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("server")


@pytest.fixture(scope="module")
def client(scratch):
    with (
        browser.server(TMPDIR=str(scratch)) as (url, _),
        httpx.Client(base_url=url, timeout=60, trust_env=False) as client,
    ):
        yield client


@pytest.fixture
def png(portrait):
    portrait.save(file := io.BytesIO(), "PNG", compress_level=0)
    return file.getvalue()


def test_reports_equal_the_librarys(client, reference):
    def post(route):
        return client.post(f"api/{route}", content=EXAMPLE.read_bytes())

    assert client.base_url.host == "127.0.0.1"
    assert post("lights").json() == {"faces": [reference.to_dict()]}
    (face,) = facelight.check_lighting(EXAMPLE, limits={"left_right": 0.99})
    assert post("check?limit=left_right=0.99").json() == {"faces": [face.to_dict()]}
    assert post("export?kind=hdr").content == reference.encode("hdr")


@pytest.mark.parametrize(
    ("route", "function", "options"),
    [
        ("deglare?strength=0.5", facelight.remove_glare, {"strength": 0.5}),
        ("fix?profile=id&shine=0", facelight.fix_lighting, {"profile": "id", "shine": 0}),
        ("relight?light=9,0,.2&add=1", facelight.relight, {"lights": [(9, 0, 0.2)], "add": True}),
        ("even", facelight.even_light, {}),
        ("relight?light=-45,20&light=9,0", facelight.relight, {"lights": [(-45, 20), (9, 0)]}),
        ("relight?preset=loop&ambient=0", facelight.relight, {"lights": "loop", "ambient": 0}),
        ("normalize?size=64", facelight.normalize, {"size": 64}),
    ],
)
def test_edits_equal_the_librarys(client, scratch, png, pixels, route, function, options):
    answer = client.post(f"api/{route}", content=png)
    assert answer.headers["content-type"] == "image/png"
    assert (np.asarray(Image.open(io.BytesIO(answer.content))) == function(pixels, **options)).all()
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("even?strength=2", "strength"),
        ("even?strenght=0", "unknown option 'strenght'"),
        ("preview?linear=1", "it takes side"),
        ("relight?preset=noon", "unknown preset"),
        ("relight?preset=noon&light=0,0", "lights or a preset"),
        ("even?face=2", "no face 2"),
        ("deglare?face=2", "no face 2"),
        ("export?face=2", "no face 2"),
        ("fix?shadows=2", "strength of shadows"),
        ("relight", "lights or a preset"),
        ("relight?light=left", "two to four numbers"),
        ("lights?method=guess", "unknown method"),
        ("check?limit=mood=1", "unknown measure"),
    ],
)
def test_a_bad_request_gets_its_reason(client, route, cause):
    answer = client.post(f"api/{route}", content=EXAMPLE.read_bytes())
    assert answer.status_code == 422 and cause in answer.json()["error"]


def test_what_an_edit_drops_is_named(client):
    whole, content = EXAMPLE.read_bytes(), EXAMPLE.read_bytes() + b"a maker's data"
    assert "x-dropped" not in client.post("api/even", content=whole).headers
    dropped = client.post("api/even", content=content).headers["x-dropped"]
    assert json.loads(dropped) == ["the data after the picture"]


def test_a_body_that_is_no_image_is_explained(client):
    assert "not an image" in client.post("api/lights", content=str(EXAMPLE)).json()["error"]
    assert client.post("api/lights", files={"file": b"x"}).status_code == 415


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.test"},
        {"origin": "http://example.test"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_other_sites_and_names_are_refused(client, headers):
    assert client.post("api/lights", content=b"x", headers=headers).status_code == 403


def test_every_route_is_described(client):
    paths = client.get("openapi.json").json()["paths"]
    manual = (EXAMPLE.parents[1] / "docs" / "web.md").read_text("utf-8")
    assert len(paths) > 5 and all(path.replace("{key}", "KEY") in manual for path in paths)


def in_process(app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")


def test_uploads_and_work_are_limited(monkeypatch):
    monkeypatch.setattr(guard, "LARGEST_UPLOAD", 10)
    monkeypatch.setattr(guard, "MOST_WAITING", 3)
    at_work = []

    async def slow(scope, receive, send):
        at_work.append(1)
        await asyncio.sleep(0.02)
        await Response(json.dumps(len(at_work)))(scope, receive, send)
        at_work.pop()

    async def endless():
        while True:
            yield b"more"

    async def requests():
        busy, real = in_process(guard.Guard(slow, (), jobs=2)), in_process(create_app())
        large = [await real.post("api/lights", content=body) for body in (bytes(11), endless())]
        return large, await asyncio.gather(*(busy.post("/") for _ in range(7)))

    large, crowd = asyncio.run(requests())
    assert [answer.status_code for answer in large] == [413, 413]
    assert sorted(answer.status_code for answer in crowd) == [200] * 5 + [503] * 2
    assert max(answer.json() for answer in crowd if answer.is_success) == 2


async def trickle(first=b"x"):
    yield first
    while True:
        await asyncio.sleep(0.01)
        yield b"x"


def test_slow_uploads_delay_nobody_and_are_ended(monkeypatch):
    monkeypatch.setattr(guard, "DEADLINE", 0.3)
    monkeypatch.setattr(guard, "MOST_WAITING", 1)

    async def statuses_as_they_come():
        client = in_process(guard.Guard(Response(), (), jobs=1))
        tasks = [asyncio.create_task(client.post("/", content=trickle())) for _ in range(3)]
        await asyncio.sleep(0.03)
        tasks.append(asyncio.create_task(client.post("/", content=b"x")))
        return [(await task).status_code for task in asyncio.as_completed(tasks, timeout=9)]

    assert asyncio.run(statuses_as_they_come()) == [200, 408, 408, 408]


def test_uploads_share_a_limit_on_memory(monkeypatch):
    monkeypatch.setattr(guard, "MOST_HELD", 9000)

    async def statuses():
        client = in_process(guard.Guard(Response(), (), jobs=1))
        slow = asyncio.create_task(client.post("/", content=trickle(bytes(5000))))
        await asyncio.sleep(0.03)
        beside = await client.post("/", content=bytes(5000))
        slow.cancel()
        await asyncio.wait([slow])
        return beside.status_code, (await client.post("/", content=bytes(9000))).status_code

    assert asyncio.run(statuses()) == (503, 200)


@pytest.mark.parametrize(("name", "kind"), [("main.js", "javascript"), ("style.css", "css")])
def test_the_pages_types_do_not_depend_on_the_system(name, kind):
    mimetypes.add_type("text/plain", name[name.index(".") :])  # as some Windows registries do
    answer = asyncio.run(in_process(create_app()).get(name))
    assert answer.headers["content-type"].startswith(f"text/{kind}")
