"""Trains the glare cascade on the mixer's faces, and on photos that the surface network labels."""

from collections.abc import Iterator

import cv2
import numpy as np
import torch
from tqdm import tqdm

from facelight import find_faces
from facelight._utils import networks
from facelight.faces.alignment import Alignment
from facelight.io.read import read_photo
from facelight.maps import glare
from facelight.maps.head import FaceMaps
from facelight.maps.portrait import CLOSE_UP, UNIT
from facelight.papers.glare_cascade import cascade
from facelight.papers.glare_cascade.cascade import FACE_SIDE, LARGEST_WINDOW, WINDOW
from recipes import data
from recipes.banks.heads import Heads
from recipes.banks.photos import Photos
from recipes.glare import boosting
from recipes.mixer import ops
from recipes.surface import teacher
from recipes.surface.batches import Counts, Portraits

Face = tuple[np.ndarray, np.ndarray]  # grey pixels, and the grey levels of them that are shine

_HEADS, _BATCHES = 300, 140
_STAGES = 14
_SAMPLES = 3000  # of each kind, for a stage
_HITS = 0.98  # of each stage; a region has many windows, and needs only a few
_SPAN = 2.6  # of Viola and Jones's square, in the face's units
_MARGIN = 1.5  # a window over the side of its glare, so that its corners are free of it
_MATTE = 7  # grey levels
_STANDS_OUT = 15  # the same: broad sheen, which no window can show, is left out


def _square(close_up: np.ndarray) -> np.ndarray:
    return Alignment((CLOSE_UP - 1) / 2 * (1 + 1j), UNIT).crop(close_up, FACE_SIDE, _SPAN)


def _mixed_faces() -> Iterator[Face]:
    heads, photos = Heads("portraits", 2), Photos()
    teacher.label(photos)
    heads.wait_for(_HEADS)
    portraits = Portraits(heads, photos, CLOSE_UP, 0.2)
    for _ in range(_BATCHES):
        batch = portraits(Counts(24, 6, 2))
        photo, matte = (255 * ops.encode(ops.grey(x)) for x in (batch.photo, batch.targets[:, :3]))
        lift = ops.blur(photo - matte).clamp(min=0)  # the photo's grain is no shine
        for pair in torch.cat([photo, lift], 1).round().byte().cpu().numpy():
            yield _square(pair[0]), _square(pair[1])


def _real_faces() -> Iterator[Face]:
    for path in data.files("congress") + data.files("london") + data.files("fairface")[:900]:
        photo = read_photo(path)
        if faces := find_faces(photo)[:1]:
            maps = FaceMaps.from_photo(photo, faces, 0, size=CLOSE_UP)
            lift, alignment = maps.lift(maps.shine_gains()), faces[0].alignment
            factor = min(FACE_SIDE / _SPAN / alignment.unit, 1)
            grey = cv2.resize(
                photo.grey(), None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA
            )
            grey = alignment.scaled(factor).crop(grey, FACE_SIDE, _SPAN, cv2.BORDER_REPLICATE)
            yield grey, _square(lift).astype(np.uint8)


def _window(grey: np.ndarray, left: int, top: int, side: int) -> np.ndarray:
    return cv2.resize(grey[top : top + side, left : left + side], (WINDOW, WINDOW))


def _positives(
    rng: np.random.Generator, grey: np.ndarray, lift: np.ndarray
) -> Iterator[np.ndarray]:
    """Around the bright core of each region of glare."""
    for patch in glare.patches(lift, glare.REGION_EDGE, glare.REGION_PEAK + 4):
        core = patch & (lift > 0.55 * lift[patch].max())
        labels = cv2.connectedComponents(core.view(np.uint8))[1]
        core = labels == labels.flat[(lift * core).argmax()]
        x, y, width, height = cv2.boundingRect(core.view(np.uint8))
        for mirror in (1, -1):
            side = _MARGIN * max(width, height) * np.exp(rng.normal(0, 0.08))
            side = round(np.clip(side, WINDOW, LARGEST_WINDOW))
            corner = np.array([x + width / 2, y + height / 2]) - side * rng.normal(0.5, 0.03, 2)
            if corner.min() > -0.15 * side and corner.max() < FACE_SIDE - 0.85 * side:
                left, top = corner.clip(0, FACE_SIDE - side).round().astype(int)
                window, lifted = (_window(image, left, top, side) for image in (grey, lift))
                if min(_middle_over_rim(window), _middle_over_rim(lifted)) > _STANDS_OUT:
                    yield window[:, ::mirror]


def _middle_over_rim(window: np.ndarray) -> float:
    rim = np.concatenate([window[0], window[-1], window[:, 0], window[:, -1]])
    return window[8:-8, 8:-8].mean() - rim.mean()


def _negatives(
    rng: np.random.Generator, faces: list[Face], stages: list[boosting.Stage]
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
            for x, y, side, _ in rng.permutation(places)[:60]
            if lift[
                y + side // 5 : y + side - side // 5, x + side // 5 : x + side - side // 5
            ].max()
            < _MATTE
        )
        found += [window for window, _ in zip(windows, range(12), strict=False)]
        if len(found) >= _SAMPLES:
            break
    return np.array(found)


def train() -> None:
    rng = np.random.default_rng(14)
    faces, stages = [*_mixed_faces(), *_real_faces()], []
    positives = np.array([window for face in faces for window in _positives(rng, *face)])
    positives = rng.permutation(positives[positives[:, 1:-1, 1:-1].std(axis=(1, 2)) > 10])
    for number in tqdm(range(_STAGES), "cascade"):
        negatives = _negatives(rng, faces, stages)
        seen = rng.permutation(positives)[:_SAMPLES]
        stages.append(boosting.train_stage(rng, seen, negatives, 10 + 5 * number, _HITS))
        positives = positives[stages[-1].passes(positives)]
    (networks.MODELS / "glare-cascade.xml").write_text(boosting.to_xml(stages))
