"""A surface network in training, beside the shipped edits: `python -m benchmarks.surface FILE…`.

Its gains are applied as they come, on the person. It ships only once it leads in every column.
"""

import sys
from functools import partial
from pathlib import Path

import numpy as np
import torch

from benchmarks import glare, report, shadows, shiny_heads, yale
from benchmarks.pathtraced import TONES
from facelight import even_light, remove_glare
from facelight.faces.crop import light_crop
from facelight.faces.search import FacesLike, faces_to_edit
from facelight.io.colour import LUMINANCE
from facelight.io.editable import EditableImage
from facelight.maps.gains import GainMap
from facelight.metrics import normalised_correlation
from recipes import weights
from recipes.banks.photos import SIZE, SPAN
from recipes.surface import train
from recipes.surface.networks import FACE, Surface

MATTE, EVEN = slice(0, 3), slice(3, 6)
_EVERY = 6  # of Yale B's images


@torch.no_grad()
def edited(
    network: Surface,
    version: slice,
    image: np.ndarray,
    *,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
) -> np.ndarray:
    editable = EditableImage.from_image(image, linear=linear)
    photo, (face, *_) = faces_to_edit(editable, faces, cropped=cropped)
    crop = light_crop(photo, face.alignment, SIZE, SPAN)
    bright = np.quantile(crop[FACE[1:]][..., :3] @ LUMINANCE, 0.97)
    white = np.float32([min(10 * bright, 1) or 1] * 3 + [1])  # a very dark face is underexposed
    floor, gains, _, logits = network(torch.from_numpy(crop / white)[None])
    gains = (gains[0, version] * (4 * logits[0, :1].sigmoid()).clamp(max=1)).permute(1, 2, 0)
    gains = gains.clamp(max=0) if version == MATTE else gains
    to_image = face.alignment.crop_to_image(SIZE, SPAN)
    GainMap(crop[..., :3], gains.numpy(), float(floor * white[0]), to_image).apply(editable, 1)
    return editable.result()


def _row(name: str, even: shadows.Edit, deglare: shadows.Edit) -> None:
    correlations = [
        normalised_correlation(even(image, **yale.CROPS), front)
        for subject, ((_, front), *others) in enumerate(yale.subjects())
        for _, image in others[subject % _EVERY :: _EVERY]
    ]
    decibels = (f"{glare.decibels(deglare, shiny_heads.pairs(skin)):.1f} dB" for skin in TONES)
    distances = (f"{score:.1f}" for score in shadows.scores(even))
    report.row(name, *distances, f"{np.mean(correlations):.3f}", *decibels)


def load(path: Path) -> Surface:
    both = train.networks()
    both.load_state_dict(weights.unpack(torch.load(path, map_location="cpu")[1]))
    return both["surface"].cpu().eval()


if __name__ == "__main__":
    report.header("Network", *shadows.COLUMNS, "Yale B", "Glare, lightest", "Darkest")
    _row("Shipped", even_light, remove_glare)
    for file in sys.argv[1:]:
        surface = load(Path(file))
        _row(file, partial(edited, surface, EVEN), partial(edited, surface, MATTE))
