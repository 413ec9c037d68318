"""The public face of class models."""

import os
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

import cv2
import numpy as np

from facelight._utils import networks
from facelight._utils.progress import Progress, silent
from facelight._utils.types import Floats, PathLike
from facelight.errors import ImageError, ModelError
from facelight.faces.face import Face
from facelight.faces.given import FacesLike
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.read import ImageLike, open_image
from facelight.lighting import Light, Lighting, angle_between, to_angles
from facelight.lights import network
from facelight.lights.result import LitFace
from facelight.papers.class_model import file
from facelight.papers.class_model.fitted import FittedModel, Settings, check_methods, learn
from facelight.papers.class_model.folder import Folders, read_dataset
from facelight.papers.class_model.methods import METHODS

# How far a light may move onto a lamp: this share of its uncertainty, and this at most.
_SNAP_SHARE, _SNAP_DEGREES = 0.8, 10.0


class ClassModel:
    """How one class of objects looks under each light. Made by `fit` or `load`; never changes."""

    def __init__(self, fitted: FittedModel, front: Floats | None = None) -> None:
        self.fitted, self._front = fitted, front

    @classmethod
    def fit(
        cls,
        folder: Folders,
        *,
        method: str | Sequence[str] = tuple(METHODS),
        cropped: bool = False,
        linear: bool = False,
        size: tuple[int, int] | None = None,
        settings: Settings | None = None,
        progress: Progress = silent,
    ) -> ClassModel:
        """Learn from images that each have one known light.

        Parameters
        ----------
        folder
            One or several: Yale B as downloaded, or images with a lights.csv. An image that is
            missing, damaged or almost black is left out with a warning.
        method
            The algorithm or algorithms to fit. The first becomes the model's default.
        cropped
            Take the images as they are, faces or not. Otherwise each face is found and aligned.
        linear
            Pixel values are linear light.
        size
            The width and height to work at. The default has 8,000 pixels.
        progress
            Wraps the items of each long job, as `tqdm.tqdm` does.

        Raises
        ------
        DatasetError
            If the folder cannot be learned from.
        """
        names = [method] if isinstance(method, str) else method
        check_methods(names)
        dataset = read_dataset(folder, cropped=cropped, linear=linear, size=size, progress=progress)
        for left_out in dataset.left_out:
            warnings.warn(str(left_out), stacklevel=2)
        return cls(learn(dataset.database, names, settings or Settings(), progress))

    @classmethod
    def load(cls, path: PathLike) -> ClassModel:
        """Read a model file, or raise ModelError."""
        model = cls(file.read(Path(path)))
        try:
            if model.fitted.network is not None:
                model._by_network(np.eye(network.CROP_SIZE, dtype=np.float32))
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise ModelError(f"{path}: the model is damaged: its network does not run") from error
        return model

    @classmethod
    def from_any(cls, model: ModelLike | None) -> ClassModel:
        """A model as it is, or from its file, or for None the shipped one of rendered heads."""
        if isinstance(model, ClassModel):
            return model
        return _shipped() if model is None else cls.load(model)

    def save(self, path: PathLike) -> None:
        """Write the model to a file, which appears whole or not at all."""
        file.write(self.fitted, Path(path))

    @property
    def methods(self) -> tuple[str, ...]:
        """The algorithms that it can run, the default first."""
        return self.fitted.methods

    @property
    def pdv_lambda(self) -> float | None:
        """The λ that PDV was fitted with."""
        return self.fitted.pdv_lambda

    def with_front(
        self, front: ImageLike, *, cropped: bool = False, linear: bool = False
    ) -> ClassModel:
        """This model, knowing the largest face in a front-lit photo. It runs "known-face"."""
        try:
            framing = self.fitted.framing
            photo, faces = framing.search(open_image(front, linear=linear), None, cropped=cropped)
            if not faces:
                raise ImageError("no face found")
            if not (patch := framing.patch(photo, faces[0])).any():
                raise ImageError("it is black")
        except ImageError as error:
            raise ImageError(f"the front-lit photo: {error}") from error
        return ClassModel(self.fitted, patch)

    def choose_method(self, method: str | None) -> str:
        """The name of the method that would run, or an error that says why it cannot."""
        method = method or (self.methods[0] if self._front is None else "known-face")
        if method != "known-face" and self._front is not None:
            raise ValueError("only the method known-face takes a front-lit photo")
        if method not in self.methods:
            raise ModelError(f"the model was trained for {', '.join(self.methods)}, not {method}")
        if method == "known-face" and self._front is None:
            raise ValueError("known-face needs a front-lit photo of the same face")
        return method

    def estimate(
        self,
        image: ImageLike,
        *,
        faces: FacesLike | None = None,
        cropped: bool = False,
        linear: bool = False,
        thorough: bool = False,
        method: str | None = None,
        front: ImageLike | None = None,
        smoothing: Smoothing = NO_SMOOTHING,
    ) -> list[LitFace]:
        """`estimate_lights` with this model."""
        model = self if front is None else self.with_front(front, cropped=cropped, linear=linear)
        method, framing = model.choose_method(method), self.fitted.framing
        opened = open_image(image, linear=linear)
        photo, found = framing.search(opened, faces, cropped=cropped, thorough=thorough)
        patches = (smoothing.values(face, "patch", framing.patch(photo, face)) for face in found)
        return [model.read_patch(*pair, method) for pair in zip(patches, found, strict=True)]

    def read_patch(self, patch: Floats, face: Face, method: str) -> LitFace:
        if method == "network":
            lighting = self._by_network(patch)
        elif np.ptp(patch) <= 1e-4 * patch.max():  # a blank shows no direction
            lighting = Lighting((), 1.0)
        else:
            solver, gallery = self.fitted.solvers[method], self.fitted.gallery
            if method == "known-face" and gallery and self._front is not None:
                solver = replace(solver, references=gallery.references(self._front))
            lighting = solver.lighting(self.fitted.coordinates(patch), self.fitted.directions)
        return LitFace.from_face(
            face, lighting.rolled(face.alignment.axis) if face.landmarks else lighting
        )

    def _by_network(self, patch: Floats) -> Lighting:
        grey = cv2.resize(patch, (network.CROP_SIZE,) * 2, interpolation=cv2.INTER_AREA)
        crop = cv2.cvtColor(grey / (grey.max() or 1), cv2.COLOR_GRAY2RGBA)
        lighting = network.estimate(np.asarray(crop, np.float32), self._network)
        if not self.fitted.has_fixed_lamps:
            return lighting
        return replace(lighting, lights=tuple(self._on_lamps(lighting.lights)))

    def _on_lamps(self, lights: Sequence[Light]) -> Iterator[Light]:
        """Lights that cannot be told from the rig's lamps most likely are those lamps."""
        lamps, doubts = self.fitted.directions, np.array([x.uncertainty for x in lights])
        angles = angle_between(np.reshape([x.direction for x in lights], (-1, 1, 3)), lamps)
        misfits = angles.min(axis=1) / doubts
        if self.fitted.snaps_together and lights:
            reaches = np.minimum(_SNAP_SHARE * doubts, _SNAP_DEGREES)
            misfits[:] = np.mean((angles.min(axis=1) / reaches) ** 2)
        for light, misfit, lamp in zip(lights, misfits, lamps[angles.argmin(axis=1)], strict=True):
            azimuth, elevation = to_angles(lamp)
            yield light if misfit > 1 else replace(light, azimuth=azimuth, elevation=elevation)

    @cached_property
    def _network(self) -> networks.Network:
        return networks.Network(self.fitted.network or b"")

    def __reduce__(self) -> tuple[type[ClassModel], tuple[FittedModel, Floats | None]]:
        return ClassModel, (self.fitted, self._front)  # for worker processes, without the session


ModelLike = ClassModel | str | os.PathLike[str]


@cache
def _shipped() -> ClassModel:
    return ClassModel.load(networks.MODELS / "heads.npz")
