"""The test photos of one subject: sums of its own images, as a camera would store them."""

from collections.abc import Iterator

import numpy as np

from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment
from facelight.faces.crop import light_crop
from facelight.io.analysis import AnalysisImage
from facelight.io.read import read_photo
from facelight.lighting import Light
from facelight.papers.class_model import mixtures
from facelight.papers.class_model.database import Indices
from facelight.papers.class_model.folder import Dataset

_LONGEST_CROP = 256
_FACE_VIEW = 160, 4.4  # pixels, and the face's units


def trial_photos(
    dataset: Dataset, rows: Indices, most_lights: int, trials: int, rng: np.random.Generator
) -> Iterator[tuple[AnalysisImage, list[Light]]]:
    """`trials` photos and their true lights, for each number of lights that has room."""
    images = [_light(dataset, row) for row in rows]
    for count in range(1, most_lights + 1):
        for _ in range(trials):
            if not (
                chosen := mixtures.choose_lights(rng, dataset.database.directions[rows], count)
            ):
                return
            light = mixtures.add([images[pick] for pick in chosen[0]], chosen[1])
            yield read_photo(mixtures.photograph(light)), chosen[1]


def front_photo(dataset: Dataset, subject: int) -> AnalysisImage:
    """The subject's most frontally lit image, stored like its trials."""
    rows = np.flatnonzero(dataset.database.subjects == subject)
    row = int(rows[dataset.database.directions[rows, 2].argmax()])
    return read_photo(mixtures.photograph(_light(dataset, row)))


def _light(dataset: Dataset, row: int) -> Floats:
    photo = read_photo(dataset.labels[row].path, linear=dataset.linear)
    if face := dataset.faces[row]:
        return light_crop(
            photo, Alignment(face.alignment.centre, face.alignment.unit), *_FACE_VIEW
        )[..., :3]
    size = dataset.database.framing.crop_size or photo.size
    width, height = (max(round(side * min(_LONGEST_CROP / max(size), 1)), 1) for side in size)
    return photo.luminance((width, height))
