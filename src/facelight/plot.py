"""Pictures of results: the photo with its lights or its faults, beside a card for each face."""

import textwrap
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from facelight.check.result import CheckedFace, Fault
from facelight.faces.alignment import Alignment
from facelight.io.channels import swapped
from facelight.io.colour import linear_to_srgb
from facelight.io.read import ImageLike, open_image
from facelight.lighting import Lighting
from facelight.lights.result import LitFace, summary

Colour = tuple[int, int, int]

_PAPER, _INK, _OUTLINE = (24, 26, 31), (232, 234, 238), (0, 0, 0)
_COLOURS = (
    *((255, 200, 60), (90, 200, 255), (255, 130, 190), (140, 230, 140)),
    *((255, 110, 80), (180, 150, 255), (90, 235, 220), (230, 240, 130)),
)
_LONGEST_SIDE = (640, 1400)  # of the photo as shown
_CARD_WIDTH, _CARD_HEIGHT, _SPHERE, _GAP = 500, 170, 140, 15


def plot_lights(
    image: ImageLike, faces: Sequence[LitFace], *, linear: bool = False, bgr: bool = False
) -> Image.Image:
    """Draw the result of `estimate_lights` on its image, with a card for each face."""
    pixels, scale = _preview(swapped(image, bgr), linear)
    for face in faces:
        _draw_arrows(pixels, face.alignment.scaled(scale), face)
    return _sheet(pixels, scale, faces, [_card(n + 1, face) for n, face in enumerate(faces)])


def plot_check(
    image: ImageLike, faces: Sequence[CheckedFace], *, linear: bool = False, bgr: bool = False
) -> Image.Image:
    """Draw the result of `check_lighting`: each fault is outlined in the colour of its line."""
    pixels, scale = _preview(swapped(image, bgr), linear)
    for face in faces:
        for rank, fault in enumerate(_causes(face)):
            polygons = [np.int32(scale * (x + 0.5)) for x in face.outlines(fault.measure)]
            cv2.polylines(pixels, polygons, True, _colour(rank), 2, cv2.LINE_AA)
    return _sheet(pixels, scale, faces, [_verdict(n + 1, face) for n, face in enumerate(faces)])


def _preview(image: ImageLike, linear: bool) -> tuple[np.ndarray, float]:
    opened = open_image(image, linear=linear)
    scale = float(np.clip(max(opened.size), *_LONGEST_SIDE)) / max(opened.size)
    width, height = (max(round(side * scale), 1) for side in opened.size)
    return np.array(opened.photo(max(int(1 / scale), 1)).preview(width, height)), scale


def _sheet(
    pixels: np.ndarray, scale: float, faces: Sequence[LitFace], cards: list[Image.Image]
) -> Image.Image:
    """The photo with its faces numbered, beside their cards."""
    (height, width), step = pixels.shape[:2], max((c.height for c in cards), default=_CARD_HEIGHT)
    rows = max(height // step, int(np.sqrt(3 * len(faces))), 1)
    columns = max(-(-len(faces) // rows), 1)
    cards_height = min(rows, max(len(faces), 1)) * step
    across = max((card.width for card in cards), default=_CARD_WIDTH)
    sheet = Image.new("RGB", (width + columns * across, max(height, cards_height)), _PAPER)
    sheet.paste(Image.fromarray(pixels))
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(18)
    for index, (face, card) in enumerate(zip(faces, cards, strict=True)):
        x, y, box_width, box_height = (round(value * scale) for value in face.box)
        draw.rectangle((x, y, x + box_width, y + box_height), outline=_INK)
        draw.text((x + 5, y + 2), str(index + 1), _INK, font, stroke_width=2, stroke_fill=_OUTLINE)
        column, row = divmod(index, rows)
        sheet.paste(card, (width + column * across, row * step))
    if not faces:
        draw.text((width + _GAP, _GAP), "No face found", _INK, font)
    return sheet


def _colour(rank: int) -> Colour:
    return _COLOURS[rank % len(_COLOURS)]


def _draw_arrows(pixels: np.ndarray, alignment: Alignment, lighting: Lighting) -> None:
    """Lamps and arrows as the camera would see them. A lamp behind the face is dark."""
    (height, width), shares = pixels.shape[:2], [share for share, _ in summary(lighting)]
    for rank, light in reversed(list(enumerate(lighting.lights))):
        x, y, z = light.direction
        weight = round(np.clip(alignment.unit / 14, 2.5, 6) * (0.5 + shares[rank]))
        radius, step = 2 * weight + 3, complex(x, -y) * alignment.unit
        # In a tight crop the arrow is shortened, so that its lamp stays in the picture.
        room = [
            (extent - radius - place if way > 0 else place - radius) / abs(way)
            for extent, place, way in (
                (width, alignment.centre.real, step.real),
                (height, alignment.centre.imag, step.imag),
            )
            if way
        ]
        reach = min(2.6, *room) if room else 0
        lamp, tip = (alignment.centre + step * share * reach for share in (1, 0.35))
        for colour, extra in ((_OUTLINE, 2), (_colour(rank), 0)):
            if abs(tip - lamp) > 2 * radius:
                rim = lamp + (tip - lamp) * radius / abs(tip - lamp)
                ends, head = (_pixel(rim), _pixel(tip)), min(2 * radius / abs(tip - rim), 0.5)
                cv2.arrowedLine(pixels, *ends, colour, weight + extra, cv2.LINE_AA, tipLength=head)
            stroke = cv2.FILLED if z < 0 and extra else weight // 2 + 1 + extra
            cv2.circle(pixels, _pixel(lamp), radius, colour, stroke, cv2.LINE_AA)


def _pixel(point: complex) -> tuple[int, int]:
    return round(point.real), round(point.imag)


def _card(number: int, lighting: Lighting) -> Image.Image:
    lines = [(f"Face {number}", _INK)]
    places = [(light.describe(), _colour(rank)) for rank, light in enumerate(lighting.lights)]
    for (place, ink), (share, colour) in zip(
        [*places, ("ambient", _INK)], summary(lighting), strict=True
    ):
        lines.append((f"{share:.0%}  {place}  {colour}", ink))
    card, ball = _lettered(lines, _SPHERE + 2 * _GAP), _sphere(lighting)
    card.paste(ball, (_GAP, _GAP), ball)
    return card


def _causes(face: CheckedFace) -> list[Fault]:
    return [fault for fault in face.faults if not fault.cause]


def _verdict(number: int, face: CheckedFace) -> Image.Image:
    lines = [(f"Face {number}: {face.outcome}", _INK)]
    for rank, fault in enumerate(_causes(face)):
        name, measure = fault.measure, face.measures[fault.measure]
        title = f"{name} is {measure.value:g}, with a limit of {measure.limit:g}: {fault.outcome}"
        lines += [("", _INK), (title, _colour(rank))]
        lines += [(line, _INK) for line in textwrap.wrap(fault.advice, 58)]
    return _lettered(lines, _GAP)


def _lettered(lines: list[tuple[str, Colour]], left: int) -> Image.Image:
    font = ImageFont.load_default(16)
    width = max(_CARD_WIDTH, *(left + round(font.getlength(text)) + _GAP for text, _ in lines))
    card = Image.new("RGB", (width, max(_CARD_HEIGHT, 2 * _GAP + 21 * len(lines))), _PAPER)
    draw = ImageDraw.Draw(card)
    for index, (text, colour) in enumerate(lines):
        draw.text((left, _GAP + 21 * index), text, colour, font)
    return card


def _sphere(lighting: Lighting) -> Image.Image:
    x, y = np.meshgrid(np.linspace(-1, 1, _SPHERE), np.linspace(1, -1, _SPHERE))
    radius = np.hypot(x, y)
    normals = np.dstack([x, y, np.sqrt(np.maximum(1 - radius**2, 0))])
    shading = lighting.shade(normals, colour=True)
    pixels = linear_to_srgb(0.85 * shading / shading[radius < 1].max())
    opacity = np.clip((1 - radius) * _SPHERE / 2, 0, 1)
    return Image.fromarray((255 * np.dstack([pixels, opacity])).round().astype(np.uint8))
