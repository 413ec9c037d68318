"""Grey, upright cut-outs of real and rendered faces, all at one scale."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from facelight.faces.alignment import Alignment, to_points
from facelight.io.colour import LUMINANCE, linear_to_srgb
from recipes import data, labels
from recipes.heads import photograph, rigs
from recipes.heads.head import random_head
from recipes.heads.render import render

SIZE = 128
SPAN = 6.4
UNIT = SIZE / SPAN
FRAME = Alignment((SIZE - 1) / 2 * (1 + 1j), UNIT)

_HEADS = 2400
_PICTURES_OF_A_HEAD = 5
_RECORD = np.dtype(
    [
        ("grey", "u1", (SIZE, SIZE)),
        ("alpha", "u1", (SIZE, SIZE)),
        ("shading", "u1", (SIZE, SIZE)),  # of rendered heads, to be thrown on real ones
        ("landmarks", "F", 5),  # in units; NaN for a face that the labeller missed
    ]
)


@cache
def real() -> np.ndarray:
    return np.load(data.cached("sprites-real.npy", _cut_out_photos))


@cache
def rendered() -> np.ndarray:
    return np.load(data.cached("sprites-rendered.npy", _render_heads))


def _cut_out_photos(path: Path) -> None:
    photos = [
        (file, to_points(labels.five_of_68(points))) for file, points in labels.labelled_photos()
    ]
    # FairFace is aligned, so its mean frame serves for the faces without landmarks.
    aligned = [five for file, five in photos if file.parent.name == "fairface"]
    usual = Alignment.from_landmarks(np.nanmean(aligned, axis=0))
    records = []
    for file, five in photos:
        is_aligned, is_labelled = file.parent.name == "fairface", np.isfinite(five).all()
        if not (is_aligned or is_labelled):
            continue
        alignment = Alignment.from_landmarks(five) if is_labelled else usual
        factor = UNIT * 1.5 / alignment.unit
        grey = np.asarray(Image.open(file).convert("L"))
        grey = cv2.resize(grey, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
        margin = int(0.45 * 1.5 * UNIT)  # mirrored, but not so far that a second face appears
        inside = cv2.copyMakeBorder(np.full_like(grey, 255), *[margin] * 4, cv2.BORDER_REPLICATE)
        small = alignment.scaled(factor)
        alpha = Alignment(small.centre + margin * (1 + 1j), small.axis).crop(inside, SIZE, SPAN)
        grey = small.crop(grey, SIZE, SPAN, cv2.BORDER_REFLECT)
        record = (grey, cv2.blur(alpha, (5, 5)), 0, alignment.to_local(five))
        records += [record] * (1 if is_aligned else 3)  # portraits are few, and show whole heads
    np.save(path, np.array(records, _RECORD))


def _render_heads(path: Path) -> None:
    rng = np.random.default_rng(2)
    records = []
    for _ in range(_HEADS):
        head = random_head(rng, max_yaw=rng.choice([45, 75]))
        lamps = rigs.random_lamps(rng, _PICTURES_OF_A_HEAD)
        layers = render(rng, head, lamps, head.alignment, SIZE, SPAN)
        for lamp in range(_PICTURES_OF_A_HEAD):
            rig = rigs.random_rig(rng, lamps.directions, lamps.softness)
            if lamp < 3:  # one lamp in the dark is the hardest case
                rig.weights[:] *= 0.1 * rng.random() ** 3
                rig.weights[lamp] = 1
            shading, specular = photograph.shade(layers, rig, scatter=0.6)
            cover = np.maximum(layers.coverage, 0.05)[..., None]
            grey = _encode((layers.albedo * shading + specular) / cover)
            alpha = (255 * layers.coverage).round()
            landmarks = FRAME.to_local(to_points(layers.landmarks))
            records.append((grey, alpha, _encode(shading / cover), landmarks))
    np.save(path, np.array(records, _RECORD))


def _encode(light: np.ndarray) -> np.ndarray:
    light = photograph.expose(light, light[44:84, 44:84], 0.7)
    return (255 * linear_to_srgb(light @ LUMINANCE)).round()
