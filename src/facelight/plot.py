"""A picture of a result: the photo with an arrow for each light, beside spheres lit the same."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from facelight.faces.frame import Frame
from facelight.lighting import Lighting
from facelight.lights.result import LitFace
from facelight.media.colour import linear_to_srgb
from facelight.media.read import ImageLike, read_photo

Colour = tuple[int, int, int]

_PAPER, _INK, _OUTLINE = (24, 26, 31), (232, 234, 238), (0, 0, 0)
_LIGHT_COLOURS = ((255, 200, 60), (90, 200, 255), (255, 130, 190), (140, 230, 140))
_LONGEST_SIDE = (640, 1400)  # of the photo as shown
_CARD_WIDTH, _CARD_HEIGHT, _SPHERE, _GAP = 500, 170, 140, 15


def plot_lights(image: ImageLike, faces: Sequence[LitFace], *, linear: bool = False) -> Image.Image:
    """Draw the result of `estimate_lights` on its image, with a card for each face."""
    photo = read_photo(image, linear=linear)
    scale = float(np.clip(max(photo.size), *_LONGEST_SIDE)) / max(photo.size)
    width, height = (max(round(side * scale), 1) for side in photo.size)
    pixels = np.array(photo.preview(width, height))
    for face in faces:
        _draw_arrows(pixels, face.frame.scaled(scale), face)

    rows = max(height // _CARD_HEIGHT, int(np.sqrt(3 * len(faces))), 1)
    columns = max(-(-len(faces) // rows), 1)
    cards_height = min(rows, max(len(faces), 1)) * _CARD_HEIGHT
    sheet = Image.new("RGB", (width + columns * _CARD_WIDTH, max(height, cards_height)), _PAPER)
    sheet.paste(Image.fromarray(pixels))
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(18)
    for index, face in enumerate(faces):
        x, y, box_width, box_height = (round(value * scale) for value in face.box)
        draw.rectangle((x, y, x + box_width, y + box_height), outline=_INK)
        draw.text((x + 5, y + 2), str(index + 1), _INK, font, stroke_width=2, stroke_fill=_OUTLINE)
        column, row = divmod(index, rows)
        sheet.paste(_card(index + 1, face), (width + column * _CARD_WIDTH, row * _CARD_HEIGHT))
    if not faces:
        draw.text((width + _GAP, _GAP), "No face found", _INK, font)
    return sheet


def _colour(rank: int) -> Colour:
    return _LIGHT_COLOURS[rank % len(_LIGHT_COLOURS)]


def _draw_arrows(pixels: np.ndarray, frame: Frame, lighting: Lighting) -> None:
    """Lamps and arrows as the camera would see them. A lamp behind the face is dark."""
    height, width = pixels.shape[:2]
    for rank, light in reversed(list(enumerate(lighting.lights))):
        x, y, z = light.direction
        weight = round(np.clip(frame.unit / 14, 2.5, 6) * (0.5 + light.strength))
        radius, step = 2 * weight + 3, complex(x, -y) * frame.unit
        # In a tight crop the arrow is shortened, so that its lamp stays in the picture.
        room = [
            (extent - radius - place if way > 0 else place - radius) / abs(way)
            for extent, place, way in (
                (width, frame.centre.real, step.real),
                (height, frame.centre.imag, step.imag),
            )
            if way
        ]
        reach = min(2.6, *room) if room else 0
        lamp, tip = (frame.centre + step * share * reach for share in (1, 0.35))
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
    card = Image.new("RGB", (_CARD_WIDTH, _CARD_HEIGHT), _PAPER)
    ball = _sphere(lighting)
    card.paste(ball, (_GAP, _GAP), ball)
    lines = [(f"Face {number}", _INK)]
    for rank, light in enumerate(lighting.lights):
        lines.append((f"{light.strength:.0%}  {light.describe()}", _colour(rank)))
    lines.append((f"{lighting.ambient:.0%}  ambient", _INK))
    draw, font = ImageDraw.Draw(card), ImageFont.load_default(16)
    for index, (text, colour) in enumerate(lines):
        draw.text((_SPHERE + 2 * _GAP, _GAP + 21 * index), text, colour, font)
    return card


def _sphere(lighting: Lighting) -> Image.Image:
    x, y = np.meshgrid(np.linspace(-1, 1, _SPHERE), np.linspace(1, -1, _SPHERE))
    radius = np.hypot(x, y)
    shading = lighting.shade(np.dstack([x, y, np.sqrt(np.maximum(1 - radius**2, 0))]))
    grey = linear_to_srgb(0.85 * shading / shading[radius < 1].max())
    opacity = np.clip((1 - radius) * _SPHERE / 2, 0, 1)
    return Image.fromarray((255 * np.dstack([grey, grey, grey, opacity])).round().astype(np.uint8))
