"""Faces found and false faces, on photos set aside: `python -m benchmarks.faces`."""

import csv
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from benchmarks import faceless, report, yale
from facelight import Face, find_faces
from facelight.faces.alignment import Alignment, to_points
from facelight.io.colour import linear_to_srgb, srgb_to_linear
from recipes import data, labels
from recipes.finder import masks, sprites

# The middle of every face that is turned towards the camera, in shares of the photo's width and
# height. Model-labelled.
NASA_GROUPS = {
    "expedition_1_crew.jpg": [(0.272, 0.245), (0.493, 0.295), (0.747, 0.3)],
    "expedition_2_crew.jpg": [
        *[(0.46, 0.355), (0.52, 0.345), (0.607, 0.44), (0.372, 0.505), (0.468, 0.485)],
        *[(0.27, 0.58), (0.477, 0.59), (0.638, 0.612), (0.345, 0.675), (0.618, 0.73)],
    ],
    "sts_106.jpg": [
        *[(0.267, 0.175), (0.425, 0.22), (0.58, 0.06), (0.665, 0.16)],
        *[(0.24, 0.355), (0.41, 0.405), (0.78, 0.345)],
    ],
}


def is_at(face: Face, x: float, y: float) -> bool:
    return abs(face.alignment.centre - complex(x, y)) < face.alignment.unit


def has_middle_face(image: np.ndarray, *, linear: bool = False) -> bool:
    height, width = image.shape[:2]
    return any(is_at(face, width / 2, height / 2) for face in find_faces(image, linear=linear))


def _pixels(path: Path) -> np.ndarray:
    return np.asarray(Image.open(path).convert("RGB"))


def _share(name: str, outcomes: Iterable[bool]) -> None:
    outcomes = list(outcomes)
    report.row(name, len(outcomes), f"{np.mean(outcomes):.1%}")


def _exposed(gain: float | np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    return lambda image: (255 * linear_to_srgb(srgb_to_linear(image / 255) * gain)).astype("u1")


def _shrunk(image: np.ndarray) -> np.ndarray:
    """A FairFace photo at 60 pixels, where its face is about 40 wide, amid a larger picture."""
    small = np.asarray(Image.fromarray(image).resize((60, 60), Image.Resampling.LANCZOS))
    return np.pad(small, ((210, 210), (290, 290), (0, 0)), "linear_ramp", end_values=110)


def masked_faces() -> Iterator[np.ndarray]:
    """Grey photos set aside, upright and behind a drawn mask, with black beyond their edges."""
    rng = np.random.default_rng(0)
    for path, points in labels.labelled_photos(set_aside=True)[::2]:
        if np.isfinite(five := to_points(labels.five_of_68(points))).all():
            face = Alignment.from_landmarks(five)
            grey, factor = np.asarray(Image.open(path).convert("L")), sprites.UNIT / face.unit
            grey = cv2.resize(grey, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
            grey = face.scaled(factor).crop(grey, sprites.SIZE, sprites.SPAN)
            yield masks.wear_mask(rng, grey, face.to_local(five)[2], grey.T)


def _is_found_upright(image: np.ndarray) -> bool:
    faces = [face for face in find_faces(image) if is_at(face, *np.divide(image.shape, 2))]
    return any(abs(np.angle(face.alignment.axis, deg=True)) < 20 for face in faces)


def main() -> None:
    with (data.DATA / "fairface" / "labels.csv").open() as file:
        people = {row["file"]: row for row in csv.DictReader(file)}
    paths = data.files("fairface", set_aside=True)
    groups = defaultdict(list)
    for path in paths:
        found = has_middle_face(_pixels(path))
        for group in ("All", people[path.name]["race"], people[path.name]["gender"]):
            groups[group].append(found)
    report.header("Photos", "Count", "Face found")
    for group, outcomes in sorted(groups.items()):
        _share(f"FairFace: {group}", outcomes)
    for name, change in {
        "6 stops too dark": _exposed(1 / 64),
        "2 stops too bright": _exposed(4),
        "half the face black": _exposed(np.linspace(-5, 5, 224).clip(0, 1)[:, None]),
        "40 px in 640 × 480": _shrunk,
    }.items():
        _share(f"FairFace, {name}", (has_middle_face(change(_pixels(p))) for p in paths[::3]))
    padded = [np.pad(image, 96) for flashes in yale.subjects() for _, image in flashes]
    _share("Yale B padded with black", map(has_middle_face, padded))
    _share("The same with `--linear`", (has_middle_face(image, linear=True) for image in padded))
    _share("Behind a drawn mask, found upright", map(_is_found_upright, masked_faces()))

    report.header("Faceless pictures", "Count", "With a false face")
    kinds = {"Backgrounds": data.files("backgrounds", set_aside=True)}
    for kind, pictures in (kinds | {x: faceless.pictures(x) for x in faceless.KINDS}).items():
        report.row(kind, len(pictures), sum(bool(find_faces(path)) for path in pictures))

    report.header("NASA group", "Faces", "Found", "False")
    for name, middles in NASA_GROUPS.items():
        image = Image.open(data.DATA / "nasa" / "groups" / name)
        faces = find_faces(image)
        found = sum(any(is_at(f, *np.multiply(xy, image.size)) for f in faces) for xy in middles)
        report.row(name, len(middles), found, len(faces) - found)


if __name__ == "__main__":
    main()
