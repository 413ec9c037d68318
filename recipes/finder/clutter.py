"""Grey pictures without a face."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from facelight.faces.alignment import Alignment, to_points
from recipes import data, labels
from recipes.finder import drawings, sprites
from recipes.finder.drawings import SIZE
from recipes.finder.pasting import blend, choose, random_blob, random_turn, warp
from recipes.heads import photograph

_COUNT = 6000


@cache
def pictures() -> np.ndarray:
    def build(path: Path) -> None:
        rng = np.random.default_rng(5)
        np.save(path, [random_picture(rng) for _ in range(_COUNT)])

    return np.load(data.cached("clutter.npy", build))


def random_picture(rng: np.random.Generator) -> np.ndarray:
    kinds = {
        _scenery: 6,
        _collage: 3,
        _body: 3,
        drawings.drawing: 3,
        _cloth: 2,
        _figures: 2,
        _traced: 1,
        _silhouettes: 3,
    }
    chances = np.array([*kinds.values()])
    picture = rng.choice([*kinds], p=chances / chances.sum())(rng)
    if rng.random() < 0.15:
        picture = drawings.text(rng, picture if rng.random() < 0.5 else cv2.blur(picture, (99, 99)))
    if rng.random() < 0.12:  # a thing on a plain ground, as in a catalogue
        place = Alignment(SIZE / 2 * (1 + 1j), rng.uniform(10, 45) * random_turn(rng, 0))
        ground = np.full_like(picture, rng.choice([0, 255, rng.integers(256)]))
        picture = blend(ground, picture, random_blob(rng, place, SIZE))
    return drawings.border(rng, picture) if rng.random() < 0.15 else picture


def _square(rng: np.random.Generator, photo: np.ndarray, least: float) -> np.ndarray:
    side = int(min(photo.shape) * rng.uniform(least, 1))
    top, left = (rng.integers(extent - side + 1) for extent in photo.shape)
    piece = photo[top : top + side, left : left + side]
    return cv2.resize(piece, (SIZE, SIZE), interpolation=cv2.INTER_AREA)


@cache
def _photos() -> list[np.ndarray]:
    return [cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY) for photo in photograph.backgrounds()]


def _scenery(rng: np.random.Generator) -> np.ndarray:
    picture = _square(rng, choose(rng, _photos()), 0.25)
    if rng.random() < 0.15:  # symmetry suggests a face
        picture[:, : SIZE // 2] = picture[:, : SIZE // 2 - 1 : -1]
    return 255 - picture if rng.random() < 0.2 else picture


def _traced(rng: np.random.Generator) -> np.ndarray:
    """A photo as a poster or a line drawing."""
    smooth, step = cv2.medianBlur(_scenery(rng), 7), int(rng.integers(40, 129))
    flat = cv2.normalize(smooth // step, None, 0, 255, cv2.NORM_MINMAX)
    ink = cv2.morphologyEx(flat, cv2.MORPH_GRADIENT, np.ones((2, 2))) > 0
    return cv2.blur([flat, flat * ~ink, np.uint8(255) * ~ink][rng.integers(3)], (2, 2))


@cache
def _bodies() -> list[np.ndarray]:
    """Portraits whose faces are covered with a piece of their own lower edge."""
    bodies = []
    for path, points in labels.labelled_photos():
        if path.parent.name != "fairface" and np.isfinite(points).all():
            grey = np.array(Image.open(path).convert("L"))
            x, y, width, height = cv2.boundingRect(np.int32(points[:, :2]))
            grey[y : y + height, x : x + width] = cv2.resize(grey[-40:], (width, height))
            scale = 60 / Alignment.from_landmarks(to_points(labels.five_of_68(points))).unit
            bodies.append(cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))
    return bodies


def _body(rng: np.random.Generator) -> np.ndarray:
    body = choose(rng, _bodies())
    return _square(rng, body[int(len(body) * rng.choice([0, 0.55])) :], 0.5)


def _collage(rng: np.random.Generator) -> np.ndarray:
    """Pieces of scenery, clothes, hair and skin."""
    picture = _scenery(rng)
    for _ in range(rng.integers(5, 40)):
        kind = rng.random()
        if kind < 0.4:  # too little of a face to be one
            top, left = rng.integers(36, 70, 2)
            piece = choose(rng, sprites.real())["grey"][top : top + 22, left : left + 22]
        else:
            piece = photograph.random_patch(
                rng, choose(rng, _bodies() if kind < 0.7 else _photos()), 80
            )
        piece = cv2.blur(cv2.resize(piece, (sprites.SIZE,) * 2), (3, 3))
        place = Alignment(
            rng.uniform(0, SIZE, 2) @ (1, 1j), rng.uniform(6, 20) * random_turn(rng, 0)
        )
        picture = blend(
            picture, warp(piece, sprites.FRAME, place, SIZE), random_blob(rng, place, SIZE)
        )
    return picture


def _cloth(rng: np.random.Generator) -> np.ndarray:
    return drawings.cloth(rng, rng.choice([drawings.weave, drawings.drawing, _figures])(rng))


def _silhouettes(rng: np.random.Generator) -> np.ndarray:
    """Sleeves and the like before a wall, whose outlines can suggest a profile."""
    picture = cv2.add(cv2.blur(_scenery(rng), (31, 31)) // 2, int(rng.integers(128)))
    for _ in range(rng.integers(1, 4)):
        shape, place = np.zeros_like(picture), drawings.anywhere(rng, 30, 120)
        drawings.fill(shape, drawings.outline(rng, place, 0.3), 255)
        plain = np.full_like(picture, 200 * rng.random() ** 3)
        picture = blend(
            picture,
            drawings.cloth(rng, plain),
            cv2.blur(drawings.crumpled(shape, drawings.folds(rng)), (2, 2)),
        )
    return picture


def _figures(rng: np.random.Generator) -> np.ndarray:
    """Cartoons, and faces as stencils in two tones, such as shirts and signs carry."""
    picture = (
        _scenery(rng) if rng.random() < 0.3 else np.full((SIZE, SIZE), rng.integers(256), "u1")
    )
    for centre in (64 + 64j, 192 + 64j, 64 + 192j, 192 + 192j):
        place = Alignment(centre, rng.uniform(18, 40) * random_turn(rng, 1))
        if rng.random() < 0.7:
            drawings.cartoon(rng, picture, place)
        else:
            _stencil(rng, picture, place)
    return picture


def _stencil(rng: np.random.Generator, picture: np.ndarray, place: Alignment) -> None:
    face = warp(choose(rng, sprites.real())["grey"], sprites.FRAME, place, SIZE).astype("f")
    detail = cv2.GaussianBlur(face, (0, 0), 1.5) - cv2.GaussianBlur(face, (0, 0), place.unit / 2)
    shape = np.zeros_like(picture)
    drawings.fill(
        shape, drawings.outline(rng, Alignment(place.centre, 1.3 * place.axis), 0.08), 255
    )
    tones = np.where(detail > rng.uniform(-8, 2), rng.integers(150, 256), rng.integers(60))
    picture[:] = blend(picture, cv2.blur(np.uint8(tones), (2, 2)), shape)
