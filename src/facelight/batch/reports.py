"""The tasks that measure."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from facelight.api.lights import lights_of
from facelight.api.methods import choose_model
from facelight.batch.journal import Record
from facelight.batch.smoothing import VideoSmoothing
from facelight.batch.task import Targets, Task, place, write_image, writing
from facelight.check.limits import with_defaults
from facelight.check.verdict import CheckedFace, check_faces
from facelight.errors import NoFaceError
from facelight.faces.face import Face
from facelight.faces.search import search
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import Scalable
from facelight.lights.result import LitFace
from facelight.papers.class_model.model import ClassModel
from facelight.plot import plot_check, plot_lights


@dataclass(frozen=True, kw_only=True)
class _Report(Task):
    """A record for each picture. Files show the first picture that has a face."""

    NEEDS_FACE: ClassVar[bool] = False

    def __call__(self, source: Path, targets: Targets) -> Iterator[Record]:
        video, shown = VideoSmoothing(self._tracker()), None
        for picture in self._pictures(source):
            if picture.time is not None and self._needs_faces():
                faces = self._read(picture.image, video.follow(picture.image.photo()), video)
            else:
                faces = self._read(picture.image, None, NO_SMOOTHING)
            if self.NEEDS_FACE and not faces and picture.number is None:
                raise NoFaceError
            if not shown or (faces and not shown[1]):
                shown = picture.image, faces
            yield place(picture) | {"faces": [face.to_dict() for face in faces]}
        assert shown
        if self.NEEDS_FACE and not shown[1]:
            raise NoFaceError
        self._finish(*shown, targets)

    def _read(
        self, image: Scalable, faces: list[Face] | None, smoothing: Smoothing
    ) -> list[LitFace]:
        raise NotImplementedError

    def _finish(self, image: Scalable, faces: list[LitFace], targets: Targets) -> None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Lights(_Report):
    """`facelight lights`. In a folder, exports have the extension `export_as`."""

    FILES: ClassVar[Mapping[str, str]] = {"plot": ".png", "export": "."}

    method: str | None = None
    model: ClassModel | None = None
    export_as: str = "gltf"

    def name_for(self, kind: str, name: Path) -> str:
        return super().name_for(kind, name) + (self.export_as if kind == "export" else "")

    def _needs_faces(self) -> bool:
        return not (self.model and self.model.fitted.framing.crop_size)

    def _read(
        self, image: Scalable, faces: list[Face] | None, smoothing: Smoothing
    ) -> list[LitFace]:
        model = choose_model(self.method, self.model, None)
        search = {"cropped": self.cropped, "thorough": self.thorough}
        return lights_of(image, faces, self.method, model, smoothing, **search)

    def _finish(self, image: Scalable, faces: list[LitFace], targets: Targets) -> None:
        if path := targets.get("plot"):
            write_image(plot_lights(image, faces), path)
        if path := targets.get("export"):
            if not faces:
                raise NoFaceError("no face found, so there are no lights to export")
            with writing(path):
                faces[0].export(path)


@dataclass(frozen=True, kw_only=True)
class Check(_Report):
    """`facelight check`."""

    FILES: ClassVar[Mapping[str, str]] = {"plot": ".png"}
    NEEDS_FACE: ClassVar[bool] = True

    limits: Mapping[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "limits", with_defaults(self.limits))

    def _read(
        self, image: Scalable, faces: list[Face] | None, smoothing: Smoothing
    ) -> list[LitFace]:
        photo, found = search(image, faces, cropped=self.cropped, thorough=self.thorough)
        return [*check_faces(photo, found, self.limits, smoothing)]

    def _finish(self, image: Scalable, faces: list[LitFace], targets: Targets) -> None:
        if path := targets.get("plot"):
            write_image(plot_check(image, [f for f in faces if isinstance(f, CheckedFace)]), path)
