"""Grey pictures of what the photos lack: drawings, cartoons, text, cloth and borders."""

from functools import cache
from pathlib import Path

import cv2
import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy.interpolate import CubicSpline

from facelight.faces.alignment import Alignment, to_xy
from recipes.heads.skin import noise

SIZE = 256
_BITS = 4  # of a pixel's fraction, in OpenCV's drawing


def _shade(rng: np.random.Generator) -> int:
    return int(np.clip(rng.uniform(-60, 315), 0, 255))


def _paper(rng: np.random.Generator) -> np.ndarray:
    return np.full((SIZE, SIZE), 255 if rng.random() < 0.5 else _shade(rng), np.uint8)


def outline(rng: np.random.Generator, place: Alignment, wobble: float) -> np.ndarray:
    """A closed curve or a polygon, about one unit in radius."""
    corners = int(rng.integers(3, 14))
    radii = np.exp(rng.normal(0, wobble, corners))
    turns = np.arange(corners + 1) / corners
    if wobble > 0.1 and rng.random() < 0.35:
        return place.to_image(radii * np.exp(2j * np.pi * turns[:-1]))
    steps = np.arange(48) / 48
    radii = CubicSpline(turns, [*radii, radii[0]], bc_type="periodic")(steps)
    points = radii * np.exp(2j * np.pi * steps)
    return place.to_image(points.real + 1j * points.imag * np.exp(rng.normal(0, 0.1 + wobble)))


def fill(picture: np.ndarray, points: np.ndarray, shade: int) -> None:
    cv2.fillPoly(picture, [_fixed(points)], shade, cv2.LINE_AA, _BITS)


def stroke(picture: np.ndarray, points: np.ndarray, shade: int, width: int = 1) -> None:
    cv2.polylines(picture, [_fixed(points)], False, shade, width, cv2.LINE_AA, _BITS)


def _fixed(points: np.ndarray) -> np.ndarray:
    return (to_xy(points) * 2**_BITS).astype(np.int32)


def anywhere(rng: np.random.Generator, smallest: float, largest: float) -> Alignment:
    unit = smallest * (largest / smallest) ** rng.random()
    return Alignment(rng.uniform(30, SIZE - 30, 2) @ (1, 1j), unit * 1j ** rng.uniform(0, 4))


def drawing(rng: np.random.Generator) -> np.ndarray:
    """Shapes within shapes, flat or shaded, with or without ink around them."""
    picture, width, is_filled = _paper(rng), int(rng.integers(0, 5)), rng.random() < 0.75
    for _ in range(rng.integers(2, 7)):
        whole = anywhere(rng, 18, 90)
        for part in range(rng.integers(1, 14)):
            spot, scale = rng.normal(0, 0.45, 2) @ (1, 1j), rng.uniform(0.05, 0.4)
            place = Alignment(whole.to_image(spot), whole.axis * scale) if part else whole
            points = outline(rng, place, 0.5 * rng.random() ** 1.5)
            if is_filled:
                fill(picture, points, _shade(rng))
            if width or not is_filled:
                stroke(picture, np.r_[points, points[0]][: rng.integers(12, 99)], 0, max(width, 1))
    if rng.random() < 0.35:
        picture = cv2.convertScaleAbs(picture * (0.8 + 0.15 * noise(rng, 6, SIZE)))
    return (
        np.hstack([picture[:, 128:][:, ::-1], picture[:, 128:]]) if rng.random() < 0.3 else picture
    )


def cartoon(rng: np.random.Generator, picture: np.ndarray, place: Alignment) -> None:
    """Draw a smiley, a skull or a beast."""
    ink = _shade(rng) // 3

    def part(x: float, y: float, radius: float, shade: int, wobble: float) -> None:
        shape = outline(rng, Alignment(complex(x, y), radius), wobble)
        for points in (shape, -shape.conj()) if x else (shape,):
            fill(picture, place.to_image(points), shade)
            if is_inked:
                stroke(
                    picture, place.to_image(np.r_[points, points[0]]), ink, 1 + int(place.unit > 20)
                )

    is_inked, skin = rng.random() < 0.6, int(rng.integers(90, 256))
    for _ in range(rng.integers(3)):  # ears or hair
        part(rng.uniform(0, 1.1), rng.uniform(-1.2, 0), rng.uniform(0.3, 1), _shade(rng), 0.25)
    part(0, -0.1, rng.uniform(1, 1.5), skin, 0.08)
    x, y, radius = rng.normal([0.45, -0.5, 0.2], 0.06)
    part(x, y, abs(radius) * 1.3, ink if rng.random() < 0.5 else 255, 0.2 * rng.random())
    part(x, y, abs(radius) * 0.5, _shade(rng) if rng.random() < 0.3 else ink, 0.05)
    if rng.random() < 0.7:
        part(0, rng.normal(0.05, 0.08), rng.uniform(0.05, 0.25), _shade(rng) // 2, 0.3)
    across = np.linspace(-1, 1, 9)
    lip = across * rng.uniform(0.25, 0.7) + 1j * (0.6 - rng.normal(0.12, 0.15) * across**2)
    if rng.random() < 0.5:
        fill(picture, place.to_image(np.r_[lip, 0.75j + 0.3j * rng.random()]), _shade(rng))
    stroke(picture, place.to_image(lip), ink, int(rng.integers(1, 4)))


@cache
def _fonts() -> list[Path]:
    folder = Path(matplotlib.get_data_path(), "fonts", "ttf")
    return sorted([*folder.glob("DejaVuS*-*.ttf"), *folder.glob("STIXGeneral*.ttf")])


def text(rng: np.random.Generator, picture: np.ndarray) -> np.ndarray:
    """Lines of letters, or large signs, on the picture."""
    page, size = Image.fromarray(picture), int(9 * 14 ** rng.random())
    font, pen = ImageFont.truetype(rng.choice(_fonts()), size), ImageDraw.Draw(page)
    first, last = rng.choice([(33, 123), (33, 123), (0x391, 0x450), (0x2190, 0x2300)])
    shade = (int(picture.mean()) + int(rng.integers(80, 176))) % 256
    for top in range(int(rng.integers(60)), int(rng.integers(120, SIZE)), size):
        letters = "".join(map(chr, rng.integers(first, last, rng.integers(2, 3 + 500 // size))))
        pen.text((int(rng.integers(60)), top), letters, shade, font)
    return np.array(page)


def folds(rng: np.random.Generator) -> np.ndarray:
    """The heights of a crumpled cloth, around 0."""
    long = cv2.resize(noise(rng, 14, SIZE)[: rng.integers(40, SIZE)], (SIZE, SIZE))
    heights = np.abs(long + noise(rng, 4, SIZE)) ** 0.7
    return heights - heights.mean()


def crumpled(picture: np.ndarray, heights: np.ndarray) -> np.ndarray:
    steps = np.arange(SIZE, dtype=np.float32)
    maps = steps + 3 * heights, steps[:, None] + 2 * heights
    return cv2.remap(picture, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


def cloth(rng: np.random.Generator, pattern: np.ndarray) -> np.ndarray:
    """The pattern as a print, with folds."""
    heights = folds(rng)
    light = 0.75 + 0.3 * rng.random() * heights + 0.08 * noise(rng, 3, SIZE)
    return cv2.convertScaleAbs((0.85 * crumpled(pattern, heights) + 30) * light)


def weave(rng: np.random.Generator) -> np.ndarray:
    """Stripes, checks or a repeated motif."""
    side = int(rng.integers(6, 70))
    if rng.random() < 0.5:
        tile = cv2.resize(drawing(rng), (side, side), interpolation=cv2.INTER_AREA)
    else:
        bands = np.repeat(rng.integers(128, size=(2, 4)), -(-side // 4), axis=1)
        tile = np.uint8(bands[0] + bands[1, :, None] * rng.integers(2))
    return np.pad(tile, (0, SIZE - len(tile)), "wrap")


def border(rng: np.random.Generator, picture: np.ndarray) -> np.ndarray:
    """The picture between bars or in a frame, mostly black or white."""
    left, top, right, bottom = rng.integers(0, 110, 4) * (rng.random(4) < 0.7)
    framed = np.full_like(picture, rng.choice([0, 0, 255, _shade(rng)]))
    inside = np.s_[top : SIZE - bottom, left : SIZE - right]
    framed[inside] = picture[inside]
    return framed
