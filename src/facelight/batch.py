"""Many files: the images that a user names, and where their results go."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from facelight.media.read import is_image


@dataclass(frozen=True)
class Input:
    path: Path
    name: Path  # below the folder that the user named, for placing results
    error: str | None = None  # why it cannot be read, where that is already known


def find_inputs(paths: Iterable[Path], *, skip: Sequence[Path | None] = ()) -> Iterator[Input]:
    """Each named file, and the images below each named folder but not below `skip`."""
    for path in paths:
        if not path.is_dir():
            yield Input(path, Path(path.name))
            continue
        seen = {path.resolve()} | {folder.resolve() for folder in skip if folder}
        yield from list(_walk(path, Path(), seen)) or [
            Input(path, Path(), "no images in this folder")
        ]


class Outputs:
    """Places results in one file or below a folder, never on an input or on each other."""

    def __init__(
        self, target: Path, inputs: Iterable[Input], *, is_folder: bool, overwrite: bool
    ) -> None:
        self._target, self.is_folder, self._overwrite = target, is_folder, overwrite
        self._inputs = {_identity(item.path) for item in inputs}
        self._claimed: set[Path] = set()

    def path_for(self, item: Input, added_suffix: str = "") -> Path:
        return self._target / f"{item.name}{added_suffix}" if self.is_folder else self._target

    def protect(self, *paths: Path | None) -> None:
        """Count these as inputs too."""
        self._inputs |= {_identity(path) for path in paths if path}

    def share_claims(self, other: "Outputs") -> None:
        """Never write where `other` does."""
        self._claimed = other._claimed

    def reserve(self, path: Path) -> None:
        """`claim`, and make sure now that a long job's result can be written."""
        try:
            if path.is_dir():
                raise IsADirectoryError("it is a folder")
            self.claim(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            if not os.access(path.parent, os.W_OK):
                raise PermissionError("its folder is read-only")
        except OSError as error:
            raise OSError(f"{path} cannot be written: {error.strerror or error}") from error

    def claim(self, path: Path) -> None:
        """Raise FileExistsError unless a result may be written to `path`."""
        if path.resolve() in self._claimed:
            raise FileExistsError("another result has the same name")
        self._claimed.add(path.resolve())
        if path.exists() and _identity(path) in self._inputs:
            raise FileExistsError("it would replace an input")
        if path.exists() and not self._overwrite:
            raise FileExistsError("the file exists (--overwrite replaces it)")


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name of one file, whatever the links or letter case."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _walk(root: Path, below: Path, seen: set[Path]) -> Iterator[Input]:
    try:
        entries = sorted((root / below).iterdir())
    except OSError as error:
        yield Input(root / below, below, error.strerror)
        return
    for entry in entries:
        if not entry.is_dir():
            if is_image(entry):
                yield Input(entry, below / entry.name)
        elif not entry.name.startswith(".") and entry.resolve() not in seen:
            seen.add(entry.resolve())  # links may lead in a circle
            yield from _walk(root, below / entry.name, seen)
