"""Rebuild the class model of rendered heads: `python -m recipes.class_model`."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from facelight import Face, Settings, estimate_lights
from facelight._utils import networks
from facelight.io.read import read_photo
from facelight.papers.class_model import file
from facelight.papers.class_model.database import Database
from facelight.papers.class_model.fitted import FittedModel, learn
from facelight.papers.class_model.framing import Framing
from facelight.papers.class_model.gallery import Gallery
from facelight.papers.class_model.methods import METHODS
from facelight.papers.class_model.subspace import Samples
from recipes import data, studio
from recipes.heads.head import random_head

_HEADS = 300
_KNOWN_PEOPLE = 16  # each adds 16 kB
_FRAMING = Framing.for_faces((40, 50))
# Lamps at each angle from the camera. Lamps further out would stand in for teeth and hair.
_RINGS = {0: 1, 17: 6, 35: 10, 53: 14, 75: 16}


def _directions() -> np.ndarray:
    """Mirror-symmetric, about 20° apart."""
    off_axis = np.radians(np.repeat(list(_RINGS), list(_RINGS.values())))
    turn = np.concatenate([2 * np.pi * np.arange(count) / count for count in _RINGS.values()])
    return np.c_[np.sin(off_axis) * np.sin(turn), np.sin(off_axis) * np.cos(turn), np.cos(off_axis)]


def _render(path: Path) -> None:
    rng, heads = np.random.default_rng(12), []
    for number in tqdm(range(_HEADS), "rendering", mininterval=10):
        is_known = number < _KNOWN_PEOPLE
        head = studio.sitter(rng) if is_known else random_head(rng, max_yaw=20, max_tilt=12)
        images, landmarks = studio.sitting(rng, head, _directions(), 56, 3.2, softness=8)
        face = Face((0, 0, 56, 56), tuple(map(tuple, landmarks)))
        heads.append(studio.warp(images, _FRAMING.to_image(face), _FRAMING.size))
    np.save(path, heads)


def _real_markings(parts: FittedModel) -> np.ndarray:
    """How much darker or lighter real faces usually are, place by place, than rendered ones."""
    region, ratios = _FRAMING.region(), []
    for path in data.files("congress") + data.files("london") + data.files("fairface")[:600]:
        photo = read_photo(path)
        for face in estimate_lights(photo)[:1]:
            pair = _FRAMING.patch(photo, face), parts.mean_image(parts.intensities(face))
            real, rendered = (image / image[region].mean() + 0.03 for image in pair)
            ratios += [real / rendered, (real / rendered)[:, ::-1]]
    return np.median(ratios, axis=0)


def main() -> None:
    heads = np.load(data.cached("class-heads.npy", _render))
    directions = np.tile(np.vstack([_directions(), np.zeros(3)]), (len(heads), 1))
    subjects = np.repeat(np.arange(len(heads)), heads.shape[1])
    seen = Database(_FRAMING, np.concatenate(heads), subjects, directions, directions)
    flipped = directions * (-1, 1, 1)
    database = Database.join(
        [seen, Database(_FRAMING, seen.images[..., ::-1], subjects, flipped, flipped)]
    )
    database.scale_albedo()
    database.images[:] *= _real_markings(learn(database, ["mean"], Settings()))
    parts = learn(database, list(METHODS), Settings(components=40))
    known = database.select(database.subjects < _KNOWN_PEOPLE)
    mask = parts.basis.any(axis=0).reshape(_FRAMING.size[::-1])
    gallery = Gallery.from_database(known, Samples.from_database(known, parts.basis), mask)
    file.write(replace(parts, gallery=gallery), networks.MODELS / "heads.npz", np.float16)


if __name__ == "__main__":
    main()
