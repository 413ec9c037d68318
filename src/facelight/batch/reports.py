"""The tasks that measure."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from facelight.api.lights import lights_of
from facelight.api.methods import choose_model
from facelight.batch.cards import cards
from facelight.batch.clips import ClipSummary
from facelight.batch.journal import Record
from facelight.batch.smoothing import VideoSmoothing
from facelight.batch.task import Targets, Task, place, write_image, writing
from facelight.check.limits import with_defaults
from facelight.check.result import CheckedFace
from facelight.check.verdict import Checker
from facelight.errors import NoFaceError
from facelight.faces.face import Face
from facelight.faces.search import chosen, search
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import AnalysisImage, Scalable
from facelight.io.read import Frame
from facelight.lights.result import LitFace
from facelight.papers.class_model.model import ClassModel
from facelight.plot import plot_check, plot_lights


@dataclass(frozen=True, kw_only=True)
class _Report(Task):
    """A record for each picture. Files show the first picture that has a face."""

    def _followed(self, source: Path) -> Iterator[tuple[Frame, list[Face] | None, Smoothing]]:
        """Each picture and, in a video, the faces that are followed and their smoothing."""
        video = VideoSmoothing(self._tracker())
        for picture in self._pictures(source):
            if picture.time is not None and self._needs_faces():
                yield picture, video.follow(picture.image.photo()), video
            else:
                yield picture, None, NO_SMOOTHING


def _record(picture: Frame, faces: Sequence[LitFace]) -> Record:
    return place(picture) | {"faces": [face.to_dict() for face in faces]}


@dataclass(frozen=True, kw_only=True)
class Lights(_Report):
    """`facelight lights`. Exports are of `export_face`, and in a folder end in `export_as`."""

    FILES: ClassVar[Mapping[str, str]] = {"plot": ".png", "export": "."}

    method: str | None = None
    model: ClassModel | None = None
    export_as: str = "gltf"
    export_face: int = 1

    def name_for(self, kind: str, name: Path) -> str:
        return super().name_for(kind, name) + (self.export_as if kind == "export" else "")

    def _needs_faces(self) -> bool:
        return not (self.model and self.model.fitted.framing.crop_size)

    def __call__(self, source: Path, targets: Targets) -> Iterator[Record]:
        model, shown = choose_model(self.method, self.model, None), None
        options = {"cropped": self.cropped, "thorough": self.thorough}
        for picture, known, smoothing in self._followed(source):
            faces = lights_of(picture.image, known, self.method, model, smoothing, **options)
            if not shown or (faces and not shown[1]):
                shown = picture.image, faces
            yield _record(picture, faces)
        assert shown
        self._write(*shown, targets)

    def _write(self, image: Scalable, faces: list[LitFace], targets: Targets) -> None:
        if path := targets.get("plot"):
            write_image(plot_lights(image, faces), path)
        if path := targets.get("export"):
            if not faces:
                raise NoFaceError("no face found, so there are no lights to export")
            (index,) = chosen(faces, self.export_face)
            with writing(path):
                faces[index].export(path)


@dataclass(frozen=True, kw_only=True)
class Check(_Report):
    """`facelight check`. `profile`, `limits` and `iso` are as for `check_lighting`.

    With `summaries`, a clip ends with a record that has "clip" in place of "faces". With `cards`,
    that record, or a still's, has "cards": what `--report` shows of the worst frame's faces.
    """

    FILES: ClassVar[Mapping[str, str]] = {"plot": ".png"}

    profile: str = "id"
    limits: Mapping[str, float] = field(default_factory=dict)
    iso: bool = False
    summaries: bool = False
    cards: bool = False

    def __post_init__(self) -> None:
        with_defaults(self.limits, self.profile)

    def __call__(self, source: Path, targets: Targets) -> Iterator[Record]:
        checker = Checker(with_defaults(self.limits, self.profile), self.iso)
        clip, shown, worst = ClipSummary(), None, None
        for picture, known, smoothing in self._followed(source):
            photo, found = search(
                picture.image, known, cropped=self.cropped, thorough=self.thorough
            )
            if not found and picture.number is None:
                raise NoFaceError
            faces = checker(photo, found, smoothing)
            if faces and not shown:
                shown = picture.image, faces
            if picture.time is None:
                yield _record(picture, faces) | self._cards(photo, faces, checker)
                continue
            clip.add(picture.time, faces)
            if faces and (not worst or _badness(faces) > _badness(worst[1])):
                worst = photo, faces
            yield _record(picture, faces)
        if not shown:
            raise NoFaceError
        if worst and self.summaries:
            yield {"clip": clip.to_dict()} | self._cards(*worst, checker)
        if path := targets.get("plot"):
            write_image(plot_check(*shown), path)

    def _cards(self, photo: AnalysisImage, faces: list[CheckedFace], checker: Checker) -> Record:
        return {"cards": cards(photo, faces, checker, self.profile)} if self.cards else {}


def _badness(faces: list[CheckedFace]) -> float:
    return max(face.severity for face in faces)
