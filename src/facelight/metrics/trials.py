"""The test photos of one subject: sums of its own images, as a camera would store them."""

from collections.abc import Iterator

import numpy as np

from facelight.classes import mixtures
from facelight.classes.database import Indices
from facelight.classes.folder import Dataset
from facelight.faces.crop import light_crop
from facelight.faces.frame import Frame
from facelight.lighting import Floats, Light
from facelight.media.photo import Photo
from facelight.media.read import read_photo

_LONGEST_CROP = 256
_FACE_VIEW = 160, 4.4  # pixels, and units of the face's frame


def trial_photos(
    dataset: Dataset, rows: Indices, most_lights: int, trials: int, rng: np.random.Generator
) -> Iterator[tuple[Photo, list[Light]]]:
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


def front_photo(dataset: Dataset, subject: int) -> Photo:
    """The subject's most frontally lit image, stored like its trials."""
    rows = np.flatnonzero(dataset.database.subjects == subject)
    row = rows[dataset.database.directions[rows, 2].argmax()]
    return read_photo(mixtures.photograph(_light(dataset, row)))


def _light(dataset: Dataset, row: int) -> Floats:
    photo = read_photo(dataset.labels[row].path, linear=dataset.linear)
    if face := dataset.faces[row]:
        return light_crop(photo, Frame(face.frame.centre, face.frame.unit), *_FACE_VIEW)[..., :3]
    size = dataset.database.framing.crop_size or photo.size
    width, height = (max(round(side * min(_LONGEST_CROP / max(size), 1)), 1) for side in size)
    return photo.luminance((width, height))
