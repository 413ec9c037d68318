"""Well-made photos, spoilt in known ways."""

import json
import zipfile
from dataclasses import dataclass

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight.faces.alignment import Alignment
from facelight.io.analysis import SRGB
from facelight.io.colour import LUMINANCE
from facelight.lights.balance import CROP_SIZE, CROP_SPAN, FROM_AXES, TO_AXES
from facelight.maps.portrait import SIZE, SPAN, on_face
from recipes import data
from recipes.banks import hints
from recipes.finder.pasting import random_turn

# How often a collection's photos are drawn. FairFace's are snapshots, and less often right.
_WORTH = {"fair": 0.5, "lond": 4, "cong": 2.5}
_KEPT = 160  # pixels: of the middle 5 units of each crop
_UNIT = _KEPT / 5
_STEPS = np.linspace(-CROP_SPAN / 2, CROP_SPAN / 2, CROP_SIZE, dtype=np.float32)


@dataclass(frozen=True)
class Photo:
    pixels: np.ndarray  # RGB and opacity
    person: np.ndarray  # a rough mask
    level: float  # the log luminance of its face
    worth: float


def read_photos() -> list[Photo]:
    archive = zipfile.ZipFile(data.DATA / "crops" / "photos.zip")
    index, files, photos = json.loads(archive.read("index.json")), set(archive.namelist()), []
    for name in (name for name in index if name.replace(".webp", ".png") in files):
        crop, hint = (
            cv2.imdecode(np.frombuffer(archive.read(file), np.uint8), cv2.IMREAD_UNCHANGED)
            for file in (name, name.replace(".webp", ".png"))
        )
        opacity = np.zeros((SIZE, SIZE), np.uint8)
        cv2.fillConvexPoly(opacity, np.int32(index[name]["corners"]), 255)
        light = SRGB.to_linear(rgb := crop[..., ::-1].copy())
        if _is_well_made(on_face(light), light[opacity > 0]):
            level = float(np.log((on_face(light) @ LUMINANCE).mean()))
            worth = _WORTH.get(name[:4], 1) * np.exp(-max(index[name]["slant"] - 0.3, 0) / 0.4)
            pixels, person = _middle(np.dstack([rgb, opacity])), _middle(_person(hint))
            photos.append(Photo(pixels, person, level, worth))
    return photos


def _is_well_made(face: np.ndarray, whole: np.ndarray) -> bool:
    """It has highlights, which are not the face burnt out, and a hue that skin can have."""
    _, warmth, greenness = TO_AXES @ np.log(face.mean((0, 1)) + 1e-6)
    has_highlights = np.quantile(whole[::3].max(axis=1), 0.995) > 0.45
    is_skin = 0.2 < warmth < 0.9 and -0.35 < greenness < 0.06
    return has_highlights and is_skin and (face.max(axis=2) > 0.98).mean() < 0.06


def _person(hint: np.ndarray) -> np.ndarray:
    is_background = (hint == hints.BACKGROUND) | (hint == hints.NOT_SKIN)
    is_person = (hint != hints.UNKNOWN) & ~is_background
    far, near = (
        cv2.distanceTransform(np.uint8(~x), cv2.DIST_L2, 3) for x in (is_background, is_person)
    )
    return cv2.blur(np.uint8(255 * (near < far)), (2, 2))


def _middle(image: np.ndarray) -> np.ndarray:
    margin = round(len(image) * (1 - 5 / SPAN) / 2)
    middle = image[margin:-margin, margin:-margin]
    return cv2.resize(middle, (_KEPT, _KEPT), interpolation=cv2.INTER_AREA)


def chances(photos: list[Photo]) -> np.ndarray:
    """Rare complexions are drawn more often, or they would be taken for common ones badly lit."""
    levels, worths = np.transpose([(photo.level, photo.worth) for photo in photos])
    density = np.exp(-0.5 * ((levels[:, None] - levels) / 0.15) ** 2) @ worths
    weights = worths / (density + 0.06 * density.max())
    return weights / weights.sum()


def spoilt(rng: np.random.Generator, photo: Photo) -> tuple[np.ndarray, np.ndarray]:
    """A crop as the network gets it, and the correction that it needs."""
    shift, turn = rng.normal(0, 0.05, (2, 2)) @ (1, 1j)
    view = Alignment((_KEPT - 1) / 2 * (1 + 1j) + _UNIT * shift, _UNIT * np.exp(turn))
    pixels, person = (view.crop(x, CROP_SIZE, CROP_SPAN) for x in (photo.pixels, photo.person))
    light = SRGB.to_linear(cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB))
    opacity, person = np.float32(pixels[..., 3] > 250), person / np.float32(255)
    if rng.random() < 0.1:
        light = _covered(rng, light, person)
    stops = rng.uniform(-4.5, 0) if rng.random() < 0.4 else rng.normal(-0.1, 0.45)
    error = np.float32([stops * np.log(2), *rng.normal(0, (0.55, 0.12)) * rng.random() ** 0.7])
    gains = np.exp(FROM_AXES @ error) * _unevenness(rng)
    if rng.random() < 0.4:  # the background has other light, as a window does
        behind = rng.normal(0, (0.5, 0.1, 0.03))
        behind[0] += (rng.uniform(0, 1.3) - error[0]) * (rng.random() < 0.7)
        gains = gains * np.exp((1 - person[..., None]) * np.float32(FROM_AXES @ behind))
    if rng.random() < 0.08:
        opacity *= person > 0.5
    elif rng.random() < 0.08:
        opacity *= np.outer(*(abs(_STEPS) < reach for reach in rng.uniform(0.85, 1.6, 2)))
    light, correction = light * gains, -error
    if rng.random() < 0.06:  # in a grey photo, only the exposure can be told
        light, correction[1:] = cv2.merge([light @ LUMINANCE] * 3), np.nan
    return np.dstack([_stored(rng, light), opacity])[:, :: rng.choice([1, -1])], correction


def _covered(rng: np.random.Generator, light: np.ndarray, person: np.ndarray) -> np.ndarray:
    """Behind a mask or sunglasses, whose colour is not that of the light."""
    x, y = abs(_STEPS), _STEPS[:, None]
    if is_mask := rng.random() < 0.7:
        top = rng.normal(-0.15, 0.1) + rng.uniform(0, 0.35) * x**2
        bottom = rng.uniform(1.1, 1.5) - rng.uniform(0.1, 0.5) * x**2
        inside = np.minimum(np.minimum(y - top, bottom - y), rng.uniform(0.8, 1.1) - x)
    else:
        inside = 0.3 - 0.3 * np.hypot((x - 0.48) / rng.uniform(0.38, 0.5), (y + 0.45) / 0.3)
    level = rng.uniform(-4, 0) if is_mask and rng.random() < 0.5 else -0.5 if is_mask else -4
    colour = np.exp(FROM_AXES @ (level, *rng.normal((-0.15, 0), (0.4, 0.15)))).clip(max=0.9)
    folds = np.exp(0.15 * rng.random() * cv2.resize(rng.normal(size=(14, 6)), person.shape))
    cover = (smoothstep(0, 0.04, inside) * person)[..., None]
    return np.float32(light + cover * (colour * folds[..., None] - light))


def _unevenness(rng: np.random.Generator) -> np.ndarray:
    """Now and then, shade or another colour on one side. Lit skin keeps its brightness."""
    way, kind = random_turn(rng, 0 if rng.random() < 0.3 else 1), rng.random()
    if kind > 0.4:
        return np.ones(3, np.float32)
    width = np.exp(rng.uniform(np.log(0.06), np.log(1.5)))
    across = _STEPS * np.float32(way.real) + _STEPS[:, None] * np.float32(way.imag)
    side = smoothstep(-width, width, across * rng.choice([1, -1]) + rng.normal(0, 0.15))
    if kind < 0.28:
        return np.float32(1 - rng.uniform(0.3, 0.85) * side)[..., None]
    hue = FROM_AXES @ (0, *rng.normal(0, (0.35, 0.06)))
    return np.exp(np.float32((2 * side - 1)[..., None] * hue))


def _stored(rng: np.random.Generator, light: np.ndarray) -> np.ndarray:
    """In 8 bits, and at times soft or compressed."""
    if rng.random() < 0.25:
        light = cv2.GaussianBlur(light, (0, 0), rng.uniform(0.4, 1.3))
    pixels = SRGB.to_stored(light, np.zeros(1, np.uint8))
    if rng.random() < 0.3:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(80, 99))]
        stored = cv2.imencode(".jpg", pixels[..., ::-1], quality)[1]
        pixels = cv2.imdecode(stored, cv2.IMREAD_COLOR_RGB)
    return SRGB.to_linear(pixels)
