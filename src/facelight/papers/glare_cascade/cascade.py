"""Álvarez Morales et al.'s search: one boosted cascade finds faces, and a second their glare."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.networks import MODELS
from facelight.io.box import Box

WINDOW = 24
FACE_SIDE = 224  # pixels: a face is searched at this size
LARGEST_WINDOW = 170
_NEIGHBOURS = 12  # windows that must agree
_BRIGHT = 140  # the least grey level of glare
_OVER_FACE = 1.38  # and its least ratio to the face's median
_BURNT_OUT = 250  # which is glare on any face
_SEARCHED_SIDE = 800  # pixels: a larger photo is shrunk to this for finding faces
_FACES = "haarcascade_frontalface_default.xml"

_local = threading.local()  # OpenCV's classifiers keep state while they search


def find_faces(grey: NDArray[np.uint8]) -> list[Box]:
    """By Viola and Jones, with Lienhart's cascade. Upright, frontal faces only; largest first."""
    scale = min(_SEARCHED_SIDE / max(grey.shape), 1)
    small = _resized(grey, scale)
    finder = _classifier(Path(cv2.__file__).with_name("data") / _FACES)
    side = max(min(small.shape) // 16, WINDOW)
    found = sorted(
        finder.detectMultiScale(small, 1.1, 5, minSize=(side, side)), key=lambda r: -r[2]
    )
    return [_box(rectangle, scale, (0, 0)) for rectangle in found]


def find_windows(grey: NDArray[np.uint8], face: Box) -> list[Box]:
    """The square windows of glare inside a face, largest first."""
    scale = FACE_SIDE / max(face.width, face.height)
    finder = _classifier(MODELS / "glare-cascade.xml")
    largest = (LARGEST_WINDOW, LARGEST_WINDOW)
    inside = _resized(grey[face.slices], scale)
    found = finder.detectMultiScale(inside, 1.15, _NEIGHBOURS, maxSize=largest)
    windows: list[Box] = []
    for rectangle in sorted(bright(inside, found), key=lambda r: (-r[2], r[1], r[0])):
        box = _box(rectangle, scale, (face.x, face.y))
        x, y = box.x + box.width / 2, box.y + box.height / 2
        if not any(a < x < c and b < y < d for a, b, c, d in (known.edges for known in windows)):
            windows.append(box)
    return windows


def bright(face: NDArray[np.uint8], windows: Iterable[Sequence[int]]) -> Iterator[Sequence[int]]:
    """Those with a bright middle. Haar features see only contrast, which a dim face has too."""
    is_bright = face > np.clip(_OVER_FACE * np.median(face[::4, ::4]), _BRIGHT, _BURNT_OUT)
    for x, y, side, _ in windows:
        rim = side // 4
        if is_bright[y + rim : y + side - rim, x + rim : x + side - rim].mean() > 0.1:
            yield x, y, side, side


def classifier_of(xml: str) -> cv2.CascadeClassifier:
    """From text, since OpenCV cannot open every path on Windows."""
    storage = cv2.FileStorage(xml, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
    classifier = cv2.CascadeClassifier()
    classifier.read(storage.getFirstTopLevelNode())
    return classifier


def _classifier(path: Path) -> cv2.CascadeClassifier:
    if not (hasattr(cv2, "CascadeClassifier") and path.exists()):
        raise ImportError(
            "this OpenCV has no cascades, because another opencv package has replaced ours: run "
            "pip install --force-reinstall --no-deps opencv-contrib-python-headless"
        )
    loaded: dict[str, cv2.CascadeClassifier] = vars(_local)
    if path.name not in loaded:
        loaded[path.name] = classifier_of(path.read_text("utf-8"))
    return loaded[path.name]


def _resized(grey: NDArray[np.uint8], scale: float) -> NDArray[Any]:
    width, height = (max(round(side * scale), 1) for side in grey.shape[::-1])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    return cv2.resize(grey, (width, height), interpolation=method)


def _box(rectangle: Sequence[int], scale: float, origin: tuple[int, int]) -> Box:
    left, top, width, height = (round(value / scale) for value in map(int, rectangle))
    return Box(left + origin[0], top + origin[1], width, height)
