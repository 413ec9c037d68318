"""The images and videos that a user names."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from facelight.batch.readers import EVERYONE, Readers
from facelight.io.read import is_image, is_video


@dataclass(frozen=True)
class Input:
    path: Path
    name: Path  # below the folder that the user named, for placing results
    error: str | None = None  # why it cannot be read, where that is already known
    visitors: Readers = EVERYONE  # who may enter its folder from the named one


def find_inputs(
    paths: Iterable[Path], is_result: Callable[[Path], bool], *, skip: Iterable[Path] = ()
) -> Iterator[Input]:
    """Each named file, and the images and videos below each named folder but not below `skip`.

    In folders, the run's own results are passed over.
    """
    skipped = {os.path.realpath(folder) for folder in skip}
    for path in paths:
        if not path.is_dir():
            yield Input(path, Path(path.name))
            continue
        walked = _walk(path, Path(), skipped | {os.path.realpath(path)}, EVERYONE)
        found = (item for item in walked if not is_result(item.path))
        yield next(found, Input(path, Path(), "no images in this folder"))
        yield from found


def _walk(root: Path, below: Path, seen: set[str], visitors: Readers) -> Iterator[Input]:
    folder = root / below
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208 (a million Paths would be large)
    except OSError as error:
        yield Input(folder, below, error.strerror)
        return
    visitors &= Readers.from_path(folder)
    for name in names:
        if not (entry := folder / name).is_dir():
            if (is_video(entry) and not name.startswith(".")) or is_image(entry):
                yield Input(entry, below / name, visitors=visitors)
        elif not name.startswith(".") and (real := os.path.realpath(entry)) not in seen:
            seen.add(real)  # links may lead in a circle
            yield from _walk(root, below / name, seen, visitors)
