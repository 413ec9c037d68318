"""Reading folders of labelled images into a database."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from facelight._utils.progress import Progress, silent
from facelight._utils.types import Floats, PathLike
from facelight.errors import DatasetError, ImageError
from facelight.faces.face import Face
from facelight.faces.finder import has_stayed
from facelight.faces.search import find_faces
from facelight.io.analysis import AnalysisImage
from facelight.io.read import read_photo
from facelight.lighting import roll, to_direction
from facelight.papers.class_model.database import Database
from facelight.papers.class_model.framing import Framing
from facelight.papers.class_model.labels import Label, read_labels

Folders = PathLike | Iterable[PathLike]

_MOST_VALUES = 2 * 10**9  # of all patches: 8 GB, or 250,000 images at the default size


@dataclass(frozen=True)
class LeftOut:
    label: Label
    reason: str
    is_damaged: bool = False

    def __str__(self) -> str:
        origin = f" ({self.label.origin})" if self.label.table else ""
        return f"{self.label.path}{origin} is left out: {self.reason}"


@dataclass(frozen=True)
class Dataset:
    """A database, and the label and the face behind each of its rows."""

    database: Database
    labels: list[Label]
    faces: list[Face | None]
    left_out: list[LeftOut]
    linear: bool


def read_dataset(
    folders: Folders,
    *,
    cropped: bool = False,
    linear: bool = False,
    size: tuple[int, int] | None = None,
    progress: Progress = silent,
) -> Dataset:
    """Read every labelled image that can be used. The same subject name is the same subject."""
    if size and not 8 <= min(size) <= max(size) <= 512:
        raise ValueError("the width and the height must be from 8 to 512 pixels")
    folders = [folders] if isinstance(folders, str | os.PathLike) else folders
    wanted = [label for folder in folders for label in read_labels(Path(folder))]
    # A subject's most frontal light comes first, because it shows the face best.
    wanted.sort(key=lambda label: (label.subject, -label.depth))
    framing, images = None, np.empty((0, 0, 0), np.float32)
    labels: list[Label] = []
    faces: list[Face | None] = []
    left_out = []
    sitter = _Sitter()
    for label in progress(wanted, "reading"):
        try:
            photo = read_photo(label.path, linear=linear)
        except ImageError as error:
            left_out.append(LeftOut(label, str(error), is_damaged=os.path.lexists(label.path)))
            continue
        face = None if cropped else sitter.find(photo, label.subject)
        if not (cropped or face):
            left_out.append(LeftOut(label, "no face found (for crops or objects, use --cropped)"))
            continue
        if not framing:
            framing = Framing.for_crops(photo.size, size) if cropped else Framing.for_faces(size)
            if len(wanted) * np.prod(framing.size) > _MOST_VALUES:
                raise DatasetError(f"{len(wanted):,} images need over 8 GB: use a smaller size")
            images = np.empty((len(wanted), *framing.size[::-1]), np.float32)
        images[len(labels)] = framing.patch(photo, face)
        labels.append(label)
        faces.append(face)
    if not framing or len(left_out) > len(wanted) / 2:
        raise DatasetError(f"{len(left_out)} of {len(wanted)} images are unusable; {left_out[0]}")

    dark = _database(framing, images, labels, faces).misfires()
    if dark.all():
        raise DatasetError("all the images are black")
    for row in np.flatnonzero(dark)[::-1]:  # the last image fills each gap, to spare a copy
        left_out.append(LeftOut(labels[row], "it is almost black, as if its light did not fire"))
        images[row], labels[row], faces[row] = images[len(labels) - 1], labels[-1], faces[-1]
        del labels[-1], faces[-1]
    database = _database(framing, images, labels, faces)
    database.scale_albedo()
    return Dataset(database, labels, faces, left_out, linear)


def labelled_files(folders: Iterable[Path]) -> set[Path]:
    """The images and the tables that `read_dataset` reads."""
    labels = [label for folder in folders for label in read_labels(folder)]
    return {path for label in labels for path in (label.path, label.table) if path}


def _database(
    framing: Framing, images: Floats, labels: list[Label], faces: list[Face | None]
) -> Database:
    subjects = np.unique([label.subject for label in labels], return_inverse=True)[1]
    directions = to_direction(*np.transpose([(one.azimuth, one.elevation) for one in labels]))
    upright = roll(directions, np.conj([face.alignment.axis if face else 1 for face in faces]))
    return Database(framing, images[: len(labels)], subjects, directions, upright)


class _Sitter:
    """Follows a subject through its images. Shadows would shift landmarks found anew in each."""

    def __init__(self) -> None:
        self._sitting: tuple[str, tuple[int, int]] | None = None
        self._face: Face | None = None

    def find(self, photo: AnalysisImage, subject: str) -> Face | None:
        if self._sitting != (subject, photo.size):
            self._sitting, self._face = (subject, photo.size), None
        if self._face and has_stayed(photo, self._face):
            return self._face
        found = next(iter(find_faces(photo)), self._face)
        self._face = self._face or found
        return found
