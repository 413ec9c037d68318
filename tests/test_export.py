"""Lights handed to other tools, and read back."""

import json
import shutil
import subprocess
from pathlib import Path

import mitsuba as mi
import numpy as np
import pytest
from conftest import EXAMPLE, degrees_apart, key_light
from PIL import Image
from scipy.special import sph_harm_y

from facelight import ImageError, Light, Lighting, relight
from facelight.cli import main
from facelight.edits.targets import read_lighting
from facelight.io.colour import LUMINANCE
from facelight.lighting import angle_between, as_colour, to_direction
from recipes.heads.head import random_head
from recipes.heads.pathtrace import pathtrace

HERE = Path(__file__).parent
TWO = Lighting((Light(-40, 25, 0.6, 5), Light(110, -20, 0.3, 15)), 0.1)
THREE_JS = """
import {AmbientLight, Color, Vector3} from "three";
import {GLTFLoader} from "three/addons/loaders/GLTFLoader.js";
const {scene, cameras: [camera]} = await new GLTFLoader().parseAsync(process.argv[1], "");
THE_MANUALS_LINES
scene.updateMatrixWorld();
const seen = (node) => camera.worldToLocal(node.getWorldPosition(new Vector3()));
const lights = scene.getObjectsByProperty("isDirectionalLight", true);
const found = lights.map((x) => [...seen(x).sub(seen(x.target)), x.intensity]);
console.log(JSON.stringify([scene.getObjectByProperty("isAmbientLight", true).intensity, found]));
"""


def sphere_in_mitsuba(path):
    """The normals of a white matte sphere, and its brightness under a map."""
    view = mi.ScalarTransform4f().look_at([0, 0, 5], [0, 0, 0], [0, 1, 0])
    film = {"type": "hdrfilm", "width": 32, "height": 32, "rfilter": {"type": "box"}}
    scene = {
        "type": "scene",
        "integrator": {"type": "direct"},
        "sensor": {"type": "orthographic", "to_world": view, "film": film},
        "sphere": {"type": "sphere", "bsdf": {"type": "diffuse", "reflectance": 1.0}},
        "map": {"type": "envmap", "filename": str(path)},
    }
    x, y = np.meshgrid(steps := (np.arange(32) - 15.5) / 16, -steps)
    inside = np.hypot(x, y) < 0.9
    normals = np.stack([x[inside], y[inside], np.sqrt(1 - (x**2 + y**2)[inside])], axis=1)
    return normals, np.array(mi.render(mi.load_dict(scene), spp=256))[inside, 1]


@pytest.mark.parametrize("light", [Light(-40, 25), Light(70, -30), Light(0, 60), Light(115, 10)])
def test_mitsuba_puts_the_maps_light_where_we_said(light, tmp_path):
    Lighting((light,), 0).export(tmp_path / "a.hdr")
    normals, brightness = sphere_in_mitsuba(tmp_path / "a.hdr")
    lit = brightness > 0.1
    vector = np.linalg.lstsq(normals[lit], brightness[lit], rcond=None)[0]
    assert angle_between(vector / np.linalg.norm(vector), light.direction) < 1
    assert np.linalg.norm(vector) == pytest.approx(1, abs=0.03)


def test_the_map_is_as_bright_as_shade_says(tmp_path):
    TWO.export(tmp_path / "a.hdr")
    normals, brightness = sphere_in_mitsuba(tmp_path / "a.hdr")
    errors = brightness - TWO.shade(normals)
    assert abs(errors.mean()) < 0.005 and errors.std() < 0.03  # the second is the render's noise


def test_a_head_under_the_map_is_lit_as_under_the_lamp(shared, tmp_path):
    lighting, head = Lighting((Light(-40, 25, 0.9, 3),), 0.1), random_head(np.random.default_rng(3))
    lighting.export(path := tmp_path / "a.hdr")
    direct = pathtrace(head, [*lighting.lights], lighting.ambient, 128, 30, depth=2)
    mapped = pathtrace(head, [], 0, 128, 30, depth=2, environment=path)
    assert degrees_apart(*(key_light(x[..., :3], linear=True) for x in (direct, mapped))) < 2


@pytest.mark.skipif(
    not (shutil.which("node") and (HERE / "node_modules" / "three").is_dir()),
    reason="needs Node.js and three.js: npm install --no-save --prefix tests three",
)
def test_three_js_puts_the_scenes_lights_where_we_said():
    manual = (HERE.parent / "docs" / "export.md").read_text("utf-8")
    script = THREE_JS.replace("THE_MANUALS_LINES", manual.split("```js")[1].split("```")[0])
    command = ["node", "--input-type=module", "--eval", script, TWO.encode("gltf").decode()]
    printed = subprocess.run(command, cwd=HERE, capture_output=True, check=True).stdout
    ambient, found = json.loads(printed)
    assert ambient == pytest.approx(np.pi * TWO.ambient)
    for light, (*direction, intensity) in zip(TWO.lights, found, strict=True):
        assert direction == pytest.approx(light.direction, abs=1e-4)
        assert intensity == pytest.approx(np.pi * light.strength)


def test_the_harmonics_are_the_maps():
    steps = (np.arange(512) + 0.5) * 180 / 256
    azimuth, elevation = np.meshgrid(180 - steps, 90 - steps[:256])
    x, y, z = np.moveaxis(to_direction(azimuth, elevation), 2, 0)
    weighted = TWO.environment_map() * np.cos(np.radians(elevation)) * (np.pi / 256) ** 2
    expected = []
    for band, order in ((n, m) for n in range(3) for m in range(-n, n + 1)):
        basis = sph_harm_y(band, abs(order), np.arccos(z), np.arctan2(y, x)) * (-1) ** abs(order)
        real = (basis.imag if order < 0 else basis.real) * (np.sqrt(2) if order else 1)
        expected.append((weighted * real).sum())
    assert TWO.spherical_harmonics() == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize("name", ["a.json", "a.HDR"])
def test_exported_lights_are_read_back(tmp_path, name):
    TWO.export(tmp_path / name)
    found = read_lighting(tmp_path / name)
    assert found.ambient == pytest.approx(TWO.ambient, abs=0.02)
    for old, new in zip(TWO.lights, found.lights, strict=True):
        assert degrees_apart(old, new) < 1
        assert new.strength == pytest.approx(old.strength, abs=0.02)


def test_the_commands_hand_lights_on(reference, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["lights", str(EXAMPLE), "--json", "--export", "a.hdr"]) == 0
    assert Path("a.hdr").read_bytes() == reference.encode("hdr")
    Path("line.json").write_text(capsys.readouterr().out, "utf-16")  # as PowerShell saves it
    for name in ("a.hdr", "line.json"):
        assert main(["relight", str(EXAMPLE), "--lights", name, "-o", f"{name}.png"]) == 0
        result = np.asarray(Image.open(f"{name}.png"), float)
        assert np.abs(result - relight(EXAMPLE, reference)).mean() < 0.5


@pytest.mark.parametrize(
    ("name", "content"),
    [
        *[("a.json", text) for text in (b"", b"[]", b'{"faces": []}', b'{"lights": [{"x": 1}]}')],
        *[("a.hdr", data) for data in (b"", b"#?RADIANCE\n\n-Y 9 +X 9\n", TWO.encode("hdr")[:99])],
    ],
    ids=range(7),
)
def test_a_bad_lights_file_is_named(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ImageError, match=name):
        read_lighting(tmp_path / name)


WARM, COOL = as_colour((1.8, 0.83, 0.23)), as_colour((0.7, 1, 1.6))
COLOURED = Lighting(
    (Light(-60, 0, 0.5, colour=WARM, share=0.7), Light(60, 0, 0.3, share=0.1)),
    0.2,
    ambient_colour=COOL,
)


def test_the_map_has_each_lights_colour_and_keeps_its_brightness(tmp_path):
    COLOURED.export(tmp_path / "a.hdr")
    rgb = np.array(mi.Bitmap(str(tmp_path / "a.hdr")))
    for column, colour in ((341, WARM), (171, (1, 1, 1)), (0, COOL)):
        assert as_colour(rgb[128, column]) == pytest.approx(colour, abs=0.02)
    assert rgb @ LUMINANCE == pytest.approx(COLOURED.environment_map(), rel=0.02)


def test_a_coloured_map_is_read_back():
    read = Lighting.from_environment_map(COLOURED.environment_map(colour=True))
    assert [*read.key.colour, *read.ambient_colour] == pytest.approx([*WARM, *COOL], abs=0.05)


def test_gltf_and_json_have_the_colours():
    scene = COLOURED.to_gltf()
    lamp = scene["extensions"]["KHR_lights_punctual"]["lights"][0]
    assert max(lamp["color"]) == 1
    lux = np.multiply(lamp["color"], lamp["intensity"])
    assert lux == pytest.approx(683 * np.pi * 0.5 * np.array(WARM))
    assert scene["scenes"][0]["extras"]["ambient_colour"] == pytest.approx(COOL)

    fields = json.loads(COLOURED.encode("json"))
    read = Lighting.from_dict(fields)
    assert [*read.key.colour, *read.ambient_colour] == pytest.approx([*WARM, *COOL], abs=0.002)
    assert (read.key.share, fields["ambient_share"]) == (0.7, 0.2)
    rgb = np.array(fields["spherical_harmonics_rgb"])
    assert rgb @ LUMINANCE == pytest.approx(fields["spherical_harmonics"], abs=1e-4)
    assert rgb[3, 0] < 0 < rgb[3, 2]  # red comes from the left, and more blue from the right
