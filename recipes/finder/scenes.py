"""Small grey scenes: faces pasted on clutter, then badly lit, cropped and exposed."""

from functools import cache

import cv2
import numpy as np
from PIL import Image

from facelight.faces.alignment import MIRRORED, Alignment, to_points, to_xy
from recipes import data
from recipes.finder import sprites
from recipes.heads import photograph
from recipes.heads.skin import noise

CLUTTER_SIZE = 256
_RAMP = np.arange(256, dtype=np.float32) / 255


def _place(image: np.ndarray, source: Alignment, target: Alignment, size: int) -> np.ndarray:
    """The image as a `size` canvas shows it when `source` lands on `target`."""
    middle = source.to_image(target.to_local((size - 1) / 2 * (1 + 1j)))
    return Alignment(middle, source.axis / target.axis).crop(image, size, size)


def _blend(canvas: np.ndarray, top: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    weight = alpha.astype(np.float32)
    return cv2.blendLinear(top, canvas, weight, 255 - weight)


def _choose(rng: np.random.Generator, items: list | np.ndarray) -> np.ndarray:
    return items[rng.integers(len(items))]


def random_turn(rng: np.random.Generator, upright: float) -> complex:
    """A roll that is small with the chance `upright`, and otherwise anything."""
    return np.exp(1j * (rng.normal(0, 0.25) if rng.random() < upright else rng.uniform(0, 6.283)))


@cache
def _blobs() -> list[np.ndarray]:
    """Irregular masks that hold at least a face."""
    rng = np.random.default_rng(4)
    steps = np.linspace(-sprites.SPAN / 2, sprites.SPAN / 2, sprites.SIZE)
    radius = np.hypot(1.1 * steps, steps[:, None])
    edges = [
        rng.uniform(1.5, 2.9) + 0.15 * noise(rng, 8, sprites.SIZE) - radius for _ in range(300)
    ]
    return [(255 * (edge / rng.uniform(0.05, 0.5)).clip(0, 1)).astype("u1") for edge in edges]


@cache
def clutter() -> list[np.ndarray]:
    """Pictures without a face: photos, and collages of scenery, clothes, hair and skin."""
    rng = np.random.default_rng(5)
    scenery = [cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY) for photo in photograph.backgrounds()]
    suits = [np.asarray(Image.open(path).convert("L"))[400:] for path in data.files("congress")]
    close_ups = [
        np.asarray(Image.open(path).convert("L")) for path in data.files("fairface")[:1500]
    ]
    pictures = []
    for index in range(3000):
        photo = _choose(rng, scenery)
        side = int(min(photo.shape) * rng.uniform(0.35, 1))
        top, left = (rng.integers(extent - side + 1) for extent in photo.shape)
        piece = photo[top : top + side, left : left + side]
        picture = cv2.resize(piece, (CLUTTER_SIZE, CLUTTER_SIZE), interpolation=cv2.INTER_AREA)
        picture = 255 - picture if index % 5 == 0 else picture
        for _ in range(rng.integers(5, 40) * (index % 2)):
            kind = rng.random()
            if kind < 0.4:  # too little of a face to be one
                top, left = rng.integers(0, 224 - 80, 2)
                piece = _choose(rng, close_ups)[top : top + 80, left : left + 80]
            else:
                piece = photograph.random_patch(
                    rng, _choose(rng, suits if kind < 0.7 else scenery), 80
                )
            piece = cv2.resize(piece, (sprites.SIZE, sprites.SIZE))
            spot = rng.uniform(0, CLUTTER_SIZE, 2) @ (1, 1j)
            target = Alignment(spot, rng.uniform(6, 20) * random_turn(rng, 0))
            both = np.dstack([cv2.blur(piece, (3, 3)), _choose(rng, _blobs())])
            both = _place(both, sprites.FRAME, target, CLUTTER_SIZE)
            picture = _blend(picture, *cv2.split(both))
        if index % 7 == 0:
            _scribble(rng, picture)
        pictures.append(picture)
    return pictures


def _scribble(rng: np.random.Generator, picture: np.ndarray) -> None:
    """Text, dots and rings, which the photos lack."""
    for _ in range(25):
        spot, shade = rng.integers(0, CLUTTER_SIZE, 2).tolist(), int(rng.integers(256))
        text = "".join(map(chr, rng.integers(33, 123, 8)))
        cv2.putText(picture, text, spot, int(rng.integers(5)), rng.uniform(0.3, 1.5), shade)
        radius, thickness = int(rng.integers(2, 22)), int(rng.choice([-1, 1, 3]))
        cv2.circle(picture, spot[::-1], radius, shade, thickness, cv2.LINE_AA)


def backdrop(rng: np.random.Generator, size: int) -> np.ndarray:
    spot = rng.uniform(40, CLUTTER_SIZE - 40, 2) @ (1, 1j)
    view = Alignment(spot, rng.uniform(0.4, 1.8) * random_turn(rng, 0.5))
    return view.crop(_choose(rng, clutter()), size, size, cv2.BORDER_REFLECT)


def paste_face(
    rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment, *, hard: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """The canvas with a random face at `frame`, and the face's landmarks (NaN if unknown).

    `hard` stretches faces, and shows more of those that the labeller missed, mostly profiles.
    """
    is_real = rng.random() < 0.68
    sprite = _choose(rng, sprites.real() if is_real else sprites.rendered())
    if hard and is_real and rng.random() < 0.12:
        sprite = _choose(rng, _unlabelled())
        alignment = Alignment(alignment.to_image(complex(rng.normal(0, 0.2))), alignment.axis)
    grey, landmarks = sprite["grey"], sprite["landmarks"]
    alpha = cv2.min(sprite["alpha"], _choose(rng, _blobs())) if is_real else sprite["alpha"]
    if is_real and rng.random() < 0.18:
        grey = cv2.multiply(grey, _shading_for(rng, landmarks), scale=1 / 215)
    both = cv2.merge([grey, alpha])
    if rng.random() < 0.5:
        both, landmarks = cv2.flip(both, 1), -landmarks[MIRRORED].conj()
    if hard:
        both, landmarks = _stretch(rng, both, landmarks)
    source = sprites.FRAME
    if alignment.unit < 0.55 * sprites.UNIT or rng.random() < 0.1:
        both = cv2.resize(both, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        source = source.scaled(0.5)
    both = _place(both, source, alignment, len(canvas))
    canvas = _blend(canvas, *cv2.split(both))
    if rng.random() < 0.1:  # a hand, a microphone or a mask
        spot = alignment.to_image(rng.uniform(0.7, 1.2) * random_turn(rng, 0))
        canvas = paste_patch(rng, canvas, Alignment(spot, alignment.axis * rng.uniform(0.15, 0.3)))
    return canvas, alignment.to_image(landmarks)


@cache
def _unlabelled() -> np.ndarray:
    return sprites.real()[np.isnan(sprites.real()["landmarks"][:, 0])]


def _stretch(
    rng: np.random.Generator, sprite: np.ndarray, landmarks: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    linear = np.eye(2) + rng.normal(0, [[0.08, 0.05], [0.03, 0.04]])
    middle = np.full(2, sprites.FRAME.centre.real)
    matrix = np.column_stack([linear, middle - linear @ middle])
    return cv2.warpAffine(sprite, matrix, sprite.shape[:2]), to_points(to_xy(landmarks) @ linear.T)


def cast_shadow(rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Darken one side of a line near the middle of `frame`, often to black."""
    steps = np.arange(len(canvas), dtype=np.float32)
    across = rng.choice([1, -1]) * random_turn(rng, 0.85) / alignment.axis
    distance = steps * across.real - steps[:, None] * across.imag - (alignment.centre * across).real
    light = (0.5 + (distance + rng.normal(0.05, 0.13)) / rng.uniform(0.03, 0.6)).clip(0, 1)
    return (canvas * np.maximum(light, rng.uniform(-0.3, 0.3))).astype(np.uint8)


def _shading_for(rng: np.random.Generator, landmarks: np.ndarray) -> np.ndarray:
    """The shading of a rendered head that is turned much the same way."""
    heads = sprites.rendered()
    choices = rng.integers(len(heads), size=16)
    return heads["shading"][choices[np.argmin(abs(heads["landmarks"][choices, 2] - landmarks[2]))]]


def paste_patch(rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Paste clutter as if it were a face, so that a pasted edge gives nothing away."""
    return _blend(canvas, backdrop(rng, len(canvas)), _random_blob(rng, alignment, len(canvas)))


def surround(rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Paste what the canvas shows at `frame` on other clutter."""
    return _blend(backdrop(rng, len(canvas)), canvas, _random_blob(rng, alignment, len(canvas)))


def _random_blob(rng: np.random.Generator, alignment: Alignment, size: int) -> np.ndarray:
    return _place(_choose(rng, _blobs()), sprites.FRAME, alignment, size)


def cut_off(rng: np.random.Generator, canvas: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Blank what lies beyond the edges of a tightly cropped picture of `frame`."""
    kind = rng.random()
    low, high = (0.8, 1.15) if kind < 0.4 else (1.2, 1.8) if kind < 0.7 else (0.7, 4)
    left, right, top, bottom = rng.uniform(low, high, 4)
    corners = np.array(
        [-left - 1j * top, right - 1j * top, right + 1j * bottom, 1j * bottom - left]
    )
    corners = alignment.to_image(corners * np.exp(1j * rng.normal(0, 0.05)))
    inside = np.zeros_like(canvas)
    polygon = (16 * corners).view(float).reshape(4, 2).astype(np.int32)
    cv2.fillConvexPoly(inside, polygon, 255, cv2.LINE_AA, shift=4)
    return _blend(
        np.full_like(canvas, 0 if rng.random() < 0.85 else rng.integers(256)), canvas, inside
    )


def degrade(rng: np.random.Generator, canvas: np.ndarray) -> np.ndarray:
    """Blur, noise, and exposure from nearly black to blown out."""
    if rng.random() < 0.2:
        canvas = cv2.GaussianBlur(canvas, (0, 0), rng.uniform(0.4, 1.1))
    kind = rng.random()
    gain = 0.08 ** rng.random() if kind < 0.15 else rng.uniform(1.2, 2.1) if kind < 0.27 else 1
    power = rng.uniform(1.5, 2.6) if kind > 0.87 else np.exp(rng.normal(0, 0.25))
    light = cv2.LUT(canvas, (255 * gain * _RAMP**power).astype(np.float32))
    if rng.random() < 0.3:
        light += rng.standard_normal(light.shape, np.float32) * (5 * gain * rng.random() ** 2 + 0.3)
    return cv2.convertScaleAbs(cv2.max(light, 0))
