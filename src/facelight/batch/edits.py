"""The tasks that write an image or a video for each input."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from PIL import Image

from facelight._utils.files import atomic, write_bytes
from facelight.api.editing import check_strength, open_for_editing
from facelight.api.editor import Editor
from facelight.api.fix import MatchLike, as_look, make_fixer
from facelight.api.glare import glare_of
from facelight.api.methods import choose_glare_method
from facelight.api.relight import Relighting
from facelight.api.steps import Step
from facelight.batch.journal import Record
from facelight.batch.smoothing import VideoSmoothing
from facelight.batch.task import Targets, Task, place, write_image, writing
from facelight.edits.fix import Fixer, Strengths
from facelight.edits.look import Look
from facelight.edits.targets import LightsLike
from facelight.errors import ImageError, NoFaceError
from facelight.faces.people import PeopleTracker
from facelight.faces.smoothing import Smoothing
from facelight.faces.track import Tracker
from facelight.io import read
from facelight.io.editable import EditableImage
from facelight.io.edited import encode, format_of
from facelight.io.mask import read_mask
from facelight.io.read import EXTENSIONS, ImageLike
from facelight.maps.search import Search
from facelight.papers.class_model.model import ModelLike
from facelight.papers.glare_cascade.windows import Boxes
from facelight.recognition.normalize import Size, check, normalize_faces


@dataclass(frozen=True, kw_only=True)
class _Edit(Task):
    """What the result could not keep is named under "dropped", in the input's last record."""

    FILES: ClassVar[Mapping[str, str]] = {"out": ""}

    only: ImageLike | None = None  # becomes a PNG, which is small to send and tells runs apart

    def __post_init__(self) -> None:
        if self.only is not None:
            mask = Image.fromarray(read_mask(self.only))
            object.__setattr__(self, "only", encode(mask, "PNG", compress_level=1))

    def name_for(self, kind: str, name: Path) -> str:
        return read.edited_name(name) if kind == "out" else super().name_for(kind, name)

    def __call__(self, source: Path, targets: Targets) -> Iterator[Record]:
        if read.is_video(source):
            yield from self._edit_video(source, targets)
            return
        editable = open_for_editing(source, self.only, linear=self.linear)
        record = self._edit(editable, Search(cropped=self.cropped, thorough=self.thorough), targets)
        yield record | _save(editable, source, targets["out"])

    def _edit_video(self, source: Path, targets: Targets) -> Iterator[Record]:
        from facelight.io import video

        path, frames = targets["out"], Frames(self)
        if "mask" in targets:
            raise ImageError("a video has no single mask")
        dropped: list[str] = []
        last: Record = {}
        with writing(path), atomic(path) as partial:
            suffix = path.suffix.lower()
            for picture in video.edit(
                source, partial, suffix, frames.edit, dropped, linear=self.linear
            ):
                if last:
                    yield last
                last = place(picture) | frames.record
            if not frames.has_face:
                raise NoFaceError
        yield last | _dropped(dropped)

    def _edit(self, editable: EditableImage, search: Search, targets: Targets) -> Record:
        raise NotImplementedError

    def _without_faces(self, editable: EditableImage, smoothing: Smoothing) -> Record:
        """For such a frame of a video."""
        return {}


@dataclass(frozen=True, kw_only=True)
class _FaceEdit(_Edit):
    """An edit that can be of one face alone."""

    face: int | None = None

    def _tracker(self) -> Tracker:
        kind = PeopleTracker if self.face else Tracker
        return kind(cropped=self.cropped, thorough=self.thorough)

    def _rank(self, search: Search) -> int | None:
        """In a video, people keep their numbers. This is the rank by size of that one's face."""
        if self.face and search.faces and isinstance(search.smoothing, VideoSmoothing):
            numbers = [track.number for track in search.smoothing.tracks.values()]
            return numbers.index(self.face) + 1 if self.face in numbers else len(numbers) + 1
        return self.face


class Frames:
    """Edits a video's frames in turn, steadily in time."""

    def __init__(self, task: _Edit) -> None:
        self._task, self._smoothing = task, VideoSmoothing(task._tracker())
        self._mask = None if task.only is None else read_mask(task.only)
        self.record: Record = {}  # of the last frame
        self.has_face = False  # whether any had one

    def edit(self, editable: EditableImage) -> None:
        task, smoothing = self._task, self._smoothing
        if self._mask is not None:
            editable.limit_to(self._mask)
        faces = smoothing.follow(editable.photo()) if task._needs_faces() else None
        search = Search(
            faces=faces, cropped=task.cropped, thorough=task.thorough, smoothing=smoothing
        )
        try:
            self.record, self.has_face = task._edit(editable, search, {}), True
        except NoFaceError:
            self.record = task._without_faces(editable, smoothing)


def _save(editable: EditableImage, source: Path, path: Path) -> Record:
    with writing(path):
        kind = None if path.suffix.lower() == source.suffix.lower() else format_of(path)
        write_bytes(path, editable.encode(kind))
    return _dropped(editable.dropped)


def _dropped(phrases: list[str]) -> Record:
    return {"dropped": phrases} if phrases else {}


@dataclass(frozen=True, kw_only=True)
class Deglare(_FaceEdit):
    """`facelight deglare`. The fields are as for `remove_glare`."""

    FILES: ClassVar[Mapping[str, str]] = {"out": "", "mask": ".png"}

    strength: float = 1.0
    method: str | None = None
    boxes: Boxes | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_strength(self.strength)
        choose_glare_method(self.method, self.boxes, self.face)

    def _needs_faces(self) -> bool:
        return self.boxes is None

    def _edit(self, editable: EditableImage, search: Search, targets: Targets) -> Record:
        glare = glare_of(editable, search, self.method, self.boxes, self._rank(search))
        if path := targets.get("mask"):
            write_image(Image.fromarray(glare.mask()), path)
        glare.remove_from(editable, self.strength)
        return glare.to_dict()

    def _without_faces(self, editable: EditableImage, smoothing: Smoothing) -> Record:
        return {"regions": []}


@dataclass(frozen=True, kw_only=True)
class Relight(_FaceEdit):
    """`facelight relight`, or without `lights`, `facelight even`. See `relight` for the fields."""

    lights: LightsLike | Look | None = None
    add: bool = False
    absolute: bool = False
    level: bool = False
    ambient: float | None = None
    strength: float = 1.0
    method: str | None = None
    model: ModelLike | None = None
    plan: Relighting = field(init=False, repr=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        plan = Relighting.from_options(
            self.lights,
            self.ambient,
            self.strength,
            self.method,
            self.model,
            add=self.add,
            absolute=self.absolute,
            level=self.level,
        )
        object.__setattr__(self, "plan", plan)

    def _needs_faces(self) -> bool:
        return self.plan.relighter.needs_faces

    def _edit(self, editable: EditableImage, search: Search, targets: Targets) -> Record:
        self.plan.apply(editable, search, self._rank(search))
        return {}


@dataclass(frozen=True, kw_only=True)
class Fix(_FaceEdit, Strengths):
    """`facelight fix`. The fields are as for `fix_lighting`."""

    profile: str = "portrait"
    match: MatchLike | None = None  # becomes a Look
    strength: float = 1.0
    fixer: Fixer = field(init=False, repr=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        parts = self.times(1)
        look = as_look(self.match, cropped=self.cropped, linear=self.linear)
        object.__setattr__(self, "match", look)
        object.__setattr__(self, "fixer", make_fixer(parts, self.strength, self.profile, look))

    def _edit(self, editable: EditableImage, search: Search, targets: Targets) -> Record:
        return {"fixes": self.fixer.apply(editable, search, self._rank(search)).to_dict()}

    def _without_faces(self, editable: EditableImage, smoothing: Smoothing) -> Record:
        return {"fixes": self.fixer.grade(editable, None, smoothing).to_dict()}


@dataclass(frozen=True, kw_only=True)
class Edit(Task):
    """`facelight edit`."""

    FILES: ClassVar[Mapping[str, str]] = {"out": ""}

    steps: tuple[Step, ...]

    def name_for(self, kind: str, name: Path) -> str:
        return read.edited_name(name)

    def __call__(self, source: Path, targets: Targets) -> Iterator[Record]:
        if read.is_video(source):
            raise ImageError("it is a video, and edit takes one picture")
        image = EditableImage.from_image(source, linear=self.linear)
        editor = Editor(image, cropped=self.cropped, thorough=self.thorough)
        dropped = _save(editor.result(self.steps), source, targets["out"])
        yield {"fixes": editor.fixes(self.steps).to_dict()} | dropped


@dataclass(frozen=True, kw_only=True)
class Normalize(Task):
    """`facelight normalize`. The fields are as for `normalize`, but the default is every face."""

    FILES: ClassVar[Mapping[str, str]] = {"out": ""}

    size: Size | None = None
    face: int | None = None
    method: str = "combined"

    def __post_init__(self) -> None:
        check(self.method, self.size)

    def name_for(self, kind: str, name: Path) -> str:
        return f"{name}{'' if name.suffix.lower() in EXTENSIONS else '.png'}"

    def __call__(self, source: Path, targets: Targets) -> Iterator[Record]:
        if read.is_video(source) or (picture := next(self._pictures(source))).number is not None:
            raise ImageError("it holds several pictures, and normalize takes one")
        crops = normalize_faces(
            picture.image,
            self.size,
            self.face,
            cropped=self.cropped,
            thorough=self.thorough,
            method=self.method,
        )
        path = targets["out"]
        for number, crop in enumerate(crops, start=1):
            stem = path.stem if number == 1 else f"{path.stem}.face{number}"
            write_image(Image.fromarray(crop), path.with_stem(stem))
        yield {}
