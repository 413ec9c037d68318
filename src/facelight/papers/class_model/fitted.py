"""What a class model holds, and how that is learned from a database."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib.util import find_spec
from typing import Literal

import numpy as np

from facelight._utils.progress import Progress, silent
from facelight._utils.types import Floats
from facelight.lighting import Lighting
from facelight.papers.class_model import cross_validation, methods
from facelight.papers.class_model.database import Database, group_means
from facelight.papers.class_model.framing import Framing
from facelight.papers.class_model.gallery import Gallery
from facelight.papers.class_model.solver import Solver
from facelight.papers.class_model.subspace import Samples, block_mask, find_basis

_BLENDED_LAMPS = 3


@dataclass(frozen=True)
class Settings:
    """The choices in fitting a class model.

    Attributes
    ----------
    keep
        The share of the image's blocks that the mask keeps.
    components
        How many principal components join the mean images in the KLT basis.
    pdv_lambda
        PDV's λ, from 0 (PCA) to 1 (Fisher's LDA), or "auto" to choose it by cross-validation.
    steps
        How many batches the network learns from.
    rig_only
        The network will only meet the rig's own lamps. It names them more often, and misplaces
        any other light.
    """

    keep: float = 0.83
    components: int = 64
    pdv_lambda: float | Literal["auto"] = methods.PDV_LAMBDA
    steps: int = 600
    rig_only: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.keep <= 1:
            raise ValueError("keep must be a share above 0, up to 1")
        if not 0 <= self.components <= 500:
            raise ValueError("components must be from 0 to 500")
        if self.pdv_lambda != "auto" and not 0 <= self.pdv_lambda <= 1:
            raise ValueError("λ must be from 0 to 1, or auto")
        if self.steps < 1:
            raise ValueError("steps must be at least 1")


@dataclass(frozen=True, eq=False)
class FittedModel:
    methods: tuple[str, ...]  # the default first; "mean" is always among them
    framing: Framing
    directions: Floats  # (lamps, 3); the first is the nearest to the camera
    means: Floats  # (lamps, height, width)
    basis: Floats  # (dimensions, pixels)
    solvers: dict[str, Solver]
    gallery: Gallery | None = None
    network: bytes | None = None  # ONNX
    pdv_lambda: float | None = None
    has_fixed_lamps: bool = False
    snaps_together: bool = True  # the network's lights are all taken for lamps, or none of them

    def coordinates(self, patch: Floats) -> Floats:
        """On the basis, for the patch scaled to a largest value of 1."""
        return np.asarray(self.basis @ (patch.ravel() / (patch.max() or 1)))

    def mean_image(self, intensities: Floats) -> Floats:
        """The class under its lamps at these intensities."""
        return np.asarray(np.einsum("l,lyx->yx", intensities.astype(np.float32), self.means))

    def intensities(self, lighting: Lighting) -> Floats:
        """The lamps that stand in for a lighting: each light is a blend of the nearest ones."""
        is_lamp = np.asarray(self.directions.any(axis=1))
        weights = lighting.ambient * (
            4 * is_lamp / len(is_lamp) if is_lamp.all() else 1.0 - is_lamp
        )
        for light in lighting.lights:
            distances = np.linalg.norm(self.directions - light.direction, axis=1) + 2 * ~is_lamp
            nearest = distances.argsort()[: _BLENDED_LAMPS + 1]
            # Shepard's weights, which fall to zero at the next nearest lamp, so nothing jumps.
            shares = (1 / (distances[nearest] + 1e-6) - 1 / (distances[nearest[-1]] + 2e-6)) ** 2
            weights[nearest] += light.strength * shares / shares.sum()
        return np.asarray(weights)


def check_methods(names: Sequence[str]) -> None:
    """Fail before any image is read."""
    known = [*methods.METHODS, "network"]
    if unknown := [name for name in names if name not in known]:
        raise ValueError(f"unknown method {unknown[0]!r}: choose from {', '.join(known)}")
    if "network" in names and not all(map(find_spec, ("torch", "onnx", "onnxscript"))):
        raise ImportError("training a network needs the train extra: pip install '.[train]'")


def learn(
    database: Database, names: Sequence[str], settings: Settings, progress: Progress = silent
) -> FittedModel:
    names = tuple(dict.fromkeys([*names, "mean"]))
    linear = {name: methods.METHODS[name] for name in names if name != "network"}
    images = database.images.reshape(len(database.images), -1)
    means = group_means(images, database.lamps).reshape(-1, *database.images.shape[1:])
    mask = block_mask(database, means, settings.keep)
    components = 0 if linear.keys() <= methods.IN_SPAN_OF_MEANS else settings.components
    basis = find_basis(database, means, mask, components)
    samples, balance = Samples.from_database(database, basis), None
    if "pdv" in linear:
        chosen = settings.pdv_lambda
        balance = float(cross_validation.best_lambda(samples) if chosen == "auto" else chosen)
        linear["pdv"] = partial(methods.pdv, balance=balance)
    solvers = {
        name: replace(
            method(samples), uncertainty_scale=cross_validation.uncertainty_scale(samples, method)
        )
        for name, method in linear.items()
    }
    gallery = Gallery.from_database(database, samples, mask) if "known-face" in names else None
    network = _train_network(database, settings, progress) if "network" in names else None
    return FittedModel(
        names,
        database.framing,
        database.lamp_directions,
        means,
        basis,
        solvers,
        gallery,
        network,
        balance,
        database.has_fixed_lamps,
        not settings.rig_only,
    )


def _train_network(database: Database, settings: Settings, progress: Progress) -> bytes:
    from facelight.training import class_network

    lit = database.directions.any(axis=1)
    owned = [lit & (database.subjects == subject) for subject in np.unique(database.subjects[lit])]
    subjects = [(database.images[rows], database.upright[rows]) for rows in owned]
    return class_network.train(subjects, settings.steps, progress, settings.rig_only)
