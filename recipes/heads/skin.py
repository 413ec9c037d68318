"""Skin: its tones, and textures taken from photos with their light removed."""

import zipfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from scipy.interpolate import RBFInterpolator

from facelight._utils.maths import smoothstep
from facelight.io.colour import LUMINANCE, srgb_to_linear
from recipes import data, labels
from recipes.heads import shape

SIZE = 192  # texels across
_REACH = 12.0  # centimetres from the middle of a texture to its edge
_TEXELS_PER_CM = SIZE / (2 * _REACH)
_X, _Y = np.meshgrid(*np.linspace([-_REACH, _REACH], [_REACH, -_REACH], SIZE, dtype="f").T)
_TONES = np.log([(0.64, 0.46, 0.38), (0.42, 0.25, 0.16), (0.19, 0.10, 0.06), (0.055, 0.033, 0.024)])
_WILD_TEXTURES = 900
_LOG_RANGE = -2.5, 0.4  # of a texture
_READY = data.TRAINING / "textures.zip"


@dataclass(frozen=True)
class Skin:
    colour: np.ndarray  # the linear albedo of bare skin
    albedo: np.ndarray  # (SIZE, SIZE, 3)
    shine: np.ndarray  # scales the specular reflectance, (SIZE, SIZE)
    relief: np.ndarray  # height of wrinkles and folds in centimetres, (SIZE, SIZE)


def colour_of(tone: float) -> np.ndarray:
    """Linear albedo, from the lightest skin at 0 to the darkest at 1."""
    return np.exp([np.interp(tone * 3, range(4), channel) for channel in _TONES.T]).astype("f")


@cache
def texels() -> np.ndarray:
    """Where each skin vertex lies in a texture: the front view, with the sides unrolled."""
    x, y, z = shape.model()["neutral"][shape.SKIN].T
    unrolled = x + np.tanh(x / 2) * 0.55 * np.maximum(7 - z, 0) ** 1.15 * (y > -9)
    return (np.stack([_REACH + unrolled, _REACH - y], axis=1) * _TEXELS_PER_CM - 0.5).astype("f")


def noise(rng: np.random.Generator, cells: int, size: int = SIZE) -> np.ndarray:
    """Smooth noise with a deviation near 1."""
    coarse = rng.standard_normal((cells, cells), np.float32)
    return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)


def random_skin(
    rng: np.random.Generator, tone: float, hair_colour: np.ndarray, *, set_aside: bool
) -> Skin:
    studio, wild = textures(set_aside=set_aside)
    source = studio if rng.random() < 0.5 else wild
    texture = source[rng.integers(len(source))].astype(np.float32)[:, :: rng.choice([1, -1])]
    if source is wild:  # much of its colour comes from coloured lights and compression
        grey = (texture @ LUMINANCE)[..., None]
        texture = grey + 0.15 * np.tanh((texture - grey) / 0.3)
    mottle = rng.uniform(0, 0.08) * noise(rng, 8) + rng.uniform(0, 0.05) * noise(rng, 40)
    colour = colour_of(tone) * np.exp(rng.normal(0, [0.04, 0.02, 0.08])).astype("f")
    albedo = colour * np.exp(texture * rng.uniform(0.6, 1.15) + mottle[..., None])
    shine = np.exp(0.25 * noise(rng, 10) + 0.15 * noise(rng, 64))
    shine *= np.exp(np.minimum(texture[..., 1] + 0.3, 0))  # brows and nostrils are dull
    relief = 0.02 * rng.random() * noise(rng, 20) + 0.007 * rng.random() * noise(rng, 64)
    relief += 0.1 * rng.random() * _blur(texture[..., 1], 0.15)
    if rng.random() < 0.25:
        beard = _beard(rng)
        strands = hair_colour * np.exp(0.4 * noise(rng, 96))[..., None]
        albedo += (strands - albedo) * beard[..., None]
        shine *= 1 - beard
        relief += 0.04 * beard * noise(rng, 80)
    albedo *= 1 - rng.uniform(0.4, 0.95) * _lashes()[..., None]
    return Skin(colour, albedo.clip(0, 0.9).astype("f"), shine, relief)


@cache
def _lashes() -> np.ndarray:
    mask = np.zeros((SIZE, SIZE), np.float32)
    lids = texels()[shape.model()["landmarks68"][[range(36, 40), range(42, 46)]]]
    cv2.polylines(mask, list((lids * 16).astype(np.int32)), False, 1.0, 2, shift=4)
    return _blur(mask, 0.1)


def _beard(rng: np.random.Generator) -> np.ndarray:
    """How much of the skin is covered: from stubble to a moustache, a goatee or a full beard."""
    x, y = np.abs(_X), _Y + 0.15 * noise(rng, 30)
    lips = smoothstep(1.25, 0.9, np.hypot(x / 2.7, (y + 3.45) / 1.05))
    moustache = smoothstep(1.2, 0.8, np.hypot(x / 3.0, (y + 2.0 + 0.09 * x**2) / 0.75))
    cheek_line = -3.2 + rng.uniform(0.02, 0.08) * x**2
    jaw = smoothstep(0.8, -0.8, y - cheek_line) * smoothstep(-11, -9, y)
    jaw *= smoothstep(0.8, -0.8, x - rng.choice([-1, 3.2, 9, 9]))
    return (np.maximum(moustache, jaw) * (1 - lips) * min(rng.uniform(0.3, 1.3), 0.97)).astype("f")


@cache
def textures(*, set_aside: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """Studio and other textures, as the log of each texel's ratio to the person's skin colour."""

    def stack(name: str, studio: bool) -> np.ndarray:
        def build(path: Path) -> None:
            if not set_aside and _READY.exists():
                np.save(path, _ready_made(name))
                return
            photos = labels.labelled_photos(set_aside=set_aside)
            photos = [photo for photo in photos if ("london" in photo[0].parts[-3:]) == studio]
            np.save(path, _most_even(photos, _WILD_TEXTURES // (5 if set_aside else 1)))

        part = "-set-aside" if set_aside else ""
        return np.load(data.cached(f"textures-{name}{part}.npy", build), mmap_mode="r")

    return stack("studio", studio=True), stack("wild", studio=False)


def _ready_made(kind: str) -> np.ndarray:
    """The same textures as pictures, which spares labelling the photos."""
    with zipfile.ZipFile(_READY) as archive:
        files = [archive.read(name) for name in archive.namelist() if name.startswith(kind)]
    pictures = np.stack([cv2.imdecode(np.frombuffer(file, np.uint8), 1) for file in files])
    return np.interp(np.arange(256), (0, 255), _LOG_RANGE).astype(np.float16)[pictures]


def _most_even(photos: list[tuple[Path, np.ndarray]], count: int) -> np.ndarray:
    scored = [_unwrap(path, points) for path, points in photos if _is_frontal(points)]
    scored.sort(key=lambda pair: pair[0])
    return np.stack([texture for _, texture in scored[:count]])


def _is_frontal(points: np.ndarray) -> bool:
    across = points[45] - points[36]
    return bool(abs(across[2]) < 0.25 * np.linalg.norm(across))


def _blur(image: np.ndarray, centimetres: float) -> np.ndarray:
    return cv2.GaussianBlur(image, (0, 0), centimetres * _TEXELS_PER_CM)


def _unwrap(path: Path, points: np.ndarray) -> tuple[float, np.ndarray]:
    """How unevenly a photo is lit, and its texture."""
    photo = Image.open(path).convert("RGB")
    factor = max(1, round(np.linalg.norm(points[45] - points[36]) / 9 / _TEXELS_PER_CM))
    pixels = np.asarray(photo.reduce(factor), np.float32) / 255
    anchors = texels()[shape.model()["landmarks68"]]
    warp = RBFInterpolator(anchors, (points[:, :2] + 0.5) / factor - 0.5, smoothing=20)
    coarse = np.stack(np.meshgrid(*[np.arange(1.5, SIZE, 4)] * 2), axis=-1)
    lookup = warp(coarse.reshape(-1, 2)).reshape(coarse.shape).astype("f")
    lookup = cv2.resize(lookup, (SIZE, SIZE))
    flat = cv2.remap(pixels, lookup, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    log = np.log(srgb_to_linear(flat) + 0.004)

    face = smoothstep(
        1.0, 0.8, (np.abs(_X / 7.4) ** 2.6 + np.abs((_Y - 0.5) / 8.6) ** 2.6) ** 0.385
    )
    eyes = smoothstep(1.3, 0.9, np.hypot((np.abs(_X) - 3.2) / 1.5, (_Y - 3.5) / 0.55))
    brows = (np.abs(_Y - 5.6) < 1.3) & (np.abs(_X) > 0.9)
    lips = np.hypot(_X / 3.0, (_Y + 3.45) / 1.3) < 1
    bare = (face * (1 - eyes) * ~brows * ~lips + 1e-4)[..., None]
    light = _blur(log * bare, 1.3) / _blur(bare, 1.3)[..., None]
    detail = log - light
    # What is much brighter than the skin around it is shine, an eye or a tooth.
    brightness = detail @ LUMINANCE
    detail -= np.maximum(brightness - 0.12 * np.tanh(brightness / 0.12), 0)[..., None]
    # Shadows that one side alone shows belong to the photo's light.
    shade = _blur(detail @ LUMINANCE, 0.25)
    lopsided = np.maximum(shade[:, ::-1] - shade, 0)
    detail += lopsided[..., None]
    # Shade beside and under the nose comes from its shape, which the renderer supplies.
    nose = smoothstep(1.3, 0.8, np.hypot(_X / 2.4, (_Y - 1.0) / 3.2))
    detail *= (face * (1 - 0.6 * nose) * (1 - 0.3 * eyes))[..., None]
    inner = face > 0.9
    # Broad changes of colour that both sides share are mostly the skin's own.
    broad = (light + light[:, ::-1]) / 2 - np.median(light[inner], axis=0)
    detail += (broad - 0.7 * (broad @ LUMINANCE)[..., None]) * face[..., None]
    unevenness = (light @ LUMINANCE)[inner].std() + 4 * lopsided[inner].mean()
    return float(unevenness), detail.clip(*_LOG_RANGE).astype(np.float16)
