"""What a run does with each of its inputs. A task can be sent to another process."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from PIL import Image

from facelight._utils.files import write_bytes
from facelight.batch.journal import Record
from facelight.errors import ImageError
from facelight.faces.track import Tracker
from facelight.io import read
from facelight.io.edited import encode, format_of
from facelight.io.read import Frame

Targets = Mapping[str, Path]


@dataclass(frozen=True, kw_only=True)
class Task:
    """`cropped`, `linear` and `thorough` are as for `estimate_lights`."""

    # The kinds of file that it can write for an input, and what each adds to the input's name.
    FILES: ClassVar[Mapping[str, str]] = {}
    NEEDS_FOLDER: ClassVar[bool] = False  # for the files of even one input

    cropped: bool = False
    linear: bool = False
    thorough: bool = False

    def name_for(self, kind: str, name: Path) -> str:
        return f"{name}{self.FILES[kind]}"

    def __call__(self, source: Path, targets: Targets) -> Iterator[Record]:
        """Write each target, and beside it any further results. They are drafts: see `Outputs`."""
        raise NotImplementedError

    def _pictures(self, source: Path) -> Iterator[Frame]:
        if not read.is_video(source):
            return read.pictures(source, linear=self.linear)
        from facelight.io import video

        return video.pictures(source, linear=self.linear)

    def _needs_faces(self) -> bool:
        return True

    def _tracker(self) -> Tracker:
        return Tracker(cropped=self.cropped, thorough=self.thorough)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A result that cannot be written fails its input."""
    try:
        yield
    except OSError as error:
        raise ImageError(f"{path} not written: {error.strerror or error}") from error


def write_image(image: Image.Image, path: Path) -> None:
    with writing(path):
        write_bytes(path, encode(image, format_of(path), quality=92))


def place(picture: Frame) -> Record:
    place = {"frame": picture.number, "time": picture.time}
    return {name: value for name, value in place.items() if value is not None}
