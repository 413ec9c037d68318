"""Trains the glare cascade on windows of clear, bright glare in real photos."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from facelight import find_faces
from facelight._utils import networks
from facelight.io.read import read_photo
from facelight.papers.glare_cascade import cascade
from facelight.papers.glare_cascade.cascade import FACE_SIDE, LARGEST_WINDOW, WINDOW
from recipes import data
from recipes.glare import boosting, labels

_STAGES = 14
_SAMPLES = 4000  # of each kind, for a stage
_HITS = 0.975  # of each stage; a region has many windows, and needs only a few
_SPAN = 2.6  # of Viola and Jones's square, in the face's units
_MARGIN = 1.6  # a window over the side of its glare, so that its corners are free of it
_MATTE = 12  # grey levels


def _photos() -> Iterator[Path | bytes]:
    for collection in ("congress", "london", "fairface"):
        yield from data.files(collection)
    with zipfile.ZipFile(data.DATA / "crops" / "photos.zip") as archive:
        for name in archive.namelist():
            if name.endswith(".webp") and not name.startswith(("fair", "lond")):
                yield archive.read(name)


def _label(path: Path) -> None:
    """For each face its grey pixels, and the grey levels of them that are shine."""
    faces = []
    for photo in map(read_photo, tqdm(list(_photos()), "labelling", mininterval=10)):
        for face in find_faces(photo)[:1]:
            both = np.dstack([photo.grey(), labels.lift_of(photo, face).clip(0, 255).astype("u1")])
            factor = min(FACE_SIDE / _SPAN / face.alignment.unit, 1)
            both = cv2.resize(both, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
            square = face.alignment.scaled(factor).crop(
                both, FACE_SIDE, _SPAN, cv2.BORDER_REPLICATE
            )
            faces.append(cv2.split(square))
    np.save(path, faces)


def _window(grey: np.ndarray, left: int, top: int, side: int) -> np.ndarray:
    return cv2.resize(grey[top : top + side, left : left + side], (WINDOW, WINDOW))


def _positives(
    rng: np.random.Generator, grey: np.ndarray, lift: np.ndarray
) -> Iterator[np.ndarray]:
    for core in labels.clear_cores(grey, lift, FACE_SIDE / _SPAN):
        x, y, width, height = cv2.boundingRect(core.view(np.uint8))
        for mirror in (1, -1, 1, -1):
            side = _MARGIN * max(width, height) * np.exp(rng.normal(0, 0.08))
            side = round(np.clip(side, WINDOW, LARGEST_WINDOW))
            corner = np.array([x + width / 2, y + height / 2]) - side * rng.normal(0.5, 0.03, 2)
            if corner.min() > -0.15 * side and corner.max() < FACE_SIDE - 0.85 * side:
                left, top = corner.clip(0, FACE_SIDE - side).round().astype(int)
                yield _window(grey, left, top, side)[:, ::mirror]


def _is_no_glare(grey: np.ndarray, lift: np.ndarray) -> bool:
    """Teeth are none, though the lips beside them may shine."""
    return lift.max() < _MATTE or lift[grey >= np.quantile(grey, 0.9)].mean() < _MATTE / 2


def _negatives(
    rng: np.random.Generator, faces: np.ndarray, stages: list[boosting.Stage]
) -> np.ndarray:
    """Windows without glare in their middle that pass all the stages so far."""
    finder, found = stages and cascade.classifier_of(boosting.to_xml(stages)), []
    for number in rng.permutation(len(faces)):
        grey, lift = faces[number]
        if finder:
            places = finder.detectMultiScale(grey, 1.15, 0, maxSize=(LARGEST_WINDOW,) * 2)
        else:
            sides = (WINDOW * (LARGEST_WINDOW / WINDOW) ** rng.random(40) ** 2).astype(int)
            places = [(*rng.integers(FACE_SIDE - side + 1, size=2), side, side) for side in sides]
        windows = (
            _window(grey, x, y, side)
            for x, y, side, _ in cascade.bright(grey, rng.permutation(places)[:60])
            if _is_no_glare(*(_window(image, x, y, side)[5:-5, 5:-5] for image in (grey, lift)))
        )
        found += [window for window, _ in zip(windows, range(12), strict=False)]
        if len(found) >= _SAMPLES:
            break
    return np.array(found)


def train() -> None:
    rng = np.random.default_rng(14)
    faces, stages = np.load(data.cached("glare-faces.npy", _label)), []
    positives = np.array([window for face in faces for window in _positives(rng, *face)])
    positives = rng.permutation(positives[positives[:, 1:-1, 1:-1].std(axis=(1, 2)) > 10])
    for number in tqdm(range(_STAGES), "cascade"):
        negatives = _negatives(rng, faces, stages)
        seen = rng.permutation(positives)[:_SAMPLES]
        stages.append(boosting.train_stage(rng, seen, negatives, 10 + 5 * number, _HITS))
        positives = positives[stages[-1].passes(positives)]
    (networks.MODELS / "glare-cascade.xml").write_text(boosting.to_xml(stages))
