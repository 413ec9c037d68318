"""The verdicts of `check`: `python -m benchmarks.check`."""

import csv
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import report, yale
from benchmarks.pathtraced import TONES
from benchmarks.shiny_heads import Scene
from benchmarks.yale import CROPS
from facelight import CheckedFace, Light, Lighting, check_lighting, even_light, remove_glare
from recipes import data

_SCENES = 150


def _row(name: str, faces: list[CheckedFace]) -> None:
    faults = Counter(name for face in faces for name in face.failed).most_common(3)
    passed = np.mean([face.passed for face in faces])
    report.row(name, len(faces), f"{passed:.1%}", ", ".join(f"`{k}` {n}" for k, n in faults))


def portraits() -> None:
    with (data.DATA / "london" / "people.csv").open(encoding="utf-8") as file:
        people = {row["face_id"]: row for row in csv.DictReader(file)}
    groups = defaultdict(list)
    for path in data.files("london", set_aside=True):
        person, face = people[path.name[:3]], check_lighting(path)[0]
        for group in ("all", person["face_eth"], person["face_gender"]):
            groups[group].append(face)
    for group, faces in sorted(groups.items()):
        _row(f"London: {group}", faces)
    _row("Congress", [check_lighting(path)[0] for path in data.files("congress", set_aside=True)])


def _trace(folder: Path) -> None:
    """Lights from the camera to 60° off, so that some scenes lie near every limit."""
    folder.mkdir()
    for number, (skin, tone) in product(range(_SCENES), TONES.items()):
        rng, scene = np.random.default_rng([18, number]), Scene(100 + number, tone, max_yaw=10)
        place, ambient = (
            60 * rng.random() * np.exp(1j * rng.uniform(0, np.pi)),
            rng.uniform(0.1, 0.5),
        )
        lamp = Light(place.real, place.imag, 1 - ambient, rng.uniform(8, 25))
        lighting = Lighting((lamp,), ambient)
        scene.save(folder / f"{number}-{skin}.png", lighting, np.ones((1, 3)), roughness=0.4)


def skin_tones() -> None:
    folder = data.cached("checked-heads", _trace)
    for skin in TONES:
        images = (Image.open(folder / f"{number}-{skin}.png") for number in range(_SCENES))
        _row(f"Path-traced, {skin}", [check_lighting(image)[0] for image in images])


def flashes() -> None:
    front, side, told, repaired = [], [], [], []
    for light, image in (flash for own in yale.subjects() for flash in own):
        (face,) = check_lighting(image, **CROPS)
        slant = np.degrees(np.arccos(light.direction[2]))
        if slant < 12:
            front.append(face)
        if abs(light.azimuth) >= 50:
            side.append(face)
            right, wrong = ("your left", "your right")[:: 1 if light.azimuth > 0 else -1]
            told.append(right in (advice := " ".join(face.advice)) and wrong not in advice)
        if 24.9 <= slant <= 60.1 and not face.passed:
            repaired += check_lighting(remove_glare(even_light(image, **CROPS), **CROPS), **CROPS)
    _row("Yale B, up to 12° off axis", front)
    _row("Yale B, from 50° to the side", side)
    _row("Yale B, 25° to 60° and failed, after `even` and `deglare`", repaired)
    print(f"\nThe advice names the right side for {np.mean(told):.1%} of those from the side.")


if __name__ == "__main__":
    report.header("Photos", "Count", "Passed", "Commonest faults")
    portraits()
    skin_tones()
    flashes()
