"""The class model file: a NumPy .npz archive of plain arrays with a JSON header, and no pickle.

Users keep these files. A change to what an array means needs a new FORMAT and a migration here.
"""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from facelight._utils.files import atomic
from facelight._utils.types import Floats
from facelight.errors import ModelError
from facelight.papers.class_model.fitted import FittedModel
from facelight.papers.class_model.framing import Framing
from facelight.papers.class_model.gallery import Gallery
from facelight.papers.class_model.methods import METHODS
from facelight.papers.class_model.solver import Solver

FORMAT = 1
_KIND = "facelight class model"
_LARGEST = 2 * 10**9  # bytes, unpacked


def write(fitted: FittedModel, path: Path, precision: DTypeLike | None = None) -> None:
    header = {
        "kind": _KIND,
        "format": FORMAT,
        "methods": fitted.methods,
        "size": fitted.framing.size,
        "crop_size": fitted.framing.crop_size,
        "doubts": {name: solver.uncertainty_scale for name, solver in fitted.solvers.items()},
        "pdv_lambda": fitted.pdv_lambda,
        "has_fixed_lamps": fitted.has_fixed_lamps,
        "snaps_together": fitted.snaps_together,
    }
    arrays = {"means": fitted.means, "basis": fitted.basis}
    for name, solver in fitted.solvers.items():
        arrays |= {f"{name}.projection": solver.projection, f"{name}.references": solver.references}
    if fitted.gallery:
        arrays |= {"unmixing": fitted.gallery.unmixing, "people": fitted.gallery.people}
    stored: dict[str, Any] = {name: np.asarray(array, precision) for name, array in arrays.items()}
    stored["header"] = np.frombuffer(json.dumps(header).encode(), np.uint8)
    stored["directions"] = fitted.directions
    if fitted.network:
        stored["network"] = np.frombuffer(fitted.network, np.uint8)
    with atomic(path) as partial, partial.open("wb") as file:
        np.savez(file, **stored)


def read(path: Path) -> FittedModel:
    try:
        with path.open("rb") as file:
            if file.read(4) != b"PK\3\4":
                raise ModelError("not a facelight class model")
            with np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
                return _parts(archive)
    except ModelError as error:
        raise ModelError(f"{path}: {error}") from None
    except Exception as error:  # the zip, array and JSON readers each have their own
        reason = getattr(error, "strerror", None) or f"the model is damaged: {error}"
        raise ModelError(f"{path}: {' '.join(reason.split())[:200]}") from error


def _parts(archive: Any) -> FittedModel:  # noqa: ANN401
    if sum(member.file_size for member in archive.zip.infolist()) > _LARGEST:
        raise ModelError(f"over the limit of {_LARGEST // 10**9} GB")
    header = json.loads(archive["header"].tobytes()) if "header" in archive else {}
    if header.get("kind") != _KIND:
        raise ModelError("not a facelight class model")
    if header["format"] != FORMAT:
        raise ModelError(f"its format is {header['format']!r}, not {FORMAT}: upgrade facelight")

    def array(name: str, *shape: int | None) -> Floats:
        """None stands for any length."""
        values = archive[name]
        wanted = [length or found for length, found in zip(shape, values.shape, strict=False)]
        fits = values.ndim == len(shape) and list(values.shape) == wanted and values.size
        if not (fits and values.dtype.kind == "f" and np.isfinite(values).all()):
            raise ValueError(f"its array {name} is not valid")
        return np.asarray(values, np.promote_types(values.dtype, np.float32))

    names, size, crop_size = tuple(header["methods"]), _size(header["size"]), header["crop_size"]
    if "mean" not in names or not set(names) <= {"network", *METHODS}:
        raise ValueError("its list of methods is not valid")
    directions, basis = array("directions", None, 3), array("basis", None, math.prod(size))
    lamps, dimensions, solvers, gallery = len(directions), len(basis), {}, None
    for name in (name for name in names if name != "network"):
        projection = array(f"{name}.projection", dimensions, None)
        references = array(f"{name}.references", lamps, projection.shape[1])
        solvers[name] = Solver(projection, references, float(header["doubts"][name]))
    if "known-face" in names:
        people = array("people", None, *solvers["known-face"].references.shape)
        gallery = Gallery(array("unmixing", len(people), math.prod(size)), people)
    framing = Framing(size, crop_size and _size(crop_size))
    network = archive["network"].tobytes() if "network" in names else None
    means = array("means", lamps, *size[::-1])
    snapping = bool(header["has_fixed_lamps"]), bool(header.get("snaps_together"))
    parts = directions, means, basis, solvers, gallery, network
    return FittedModel(names, framing, *parts, header["pdv_lambda"], *snapping)


def _size(stored: list[int]) -> tuple[int, int]:
    width, height = map(int, stored)
    if min(width, height) < 1:
        raise ValueError("its size is not valid")
    return width, height
