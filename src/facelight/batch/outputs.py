"""Puts results in place. Tasks write only drafts, so what may be replaced is decided here alone."""

import filecmp
import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from facelight._utils.files import PARTIAL, atomic, folded
from facelight.batch.guard import Guard
from facelight.batch.manifest import Entry, Manifest
from facelight.batch.origin import Origin
from facelight.batch.readers import EVERYONE, Readers
from facelight.batch.task import writing

_EXISTS = "the file exists (--overwrite replaces it)"
_FOREIGN = "the file was not made from this input, or has been changed (--overwrite replaces it)"
_WHOLE_RUN = Entry("all", Origin(b"", b""))  # of a file that no one input owns


@dataclass(frozen=True)
class Result:
    """One input's file of one kind. Whatever else its task writes beside `draft` goes with it."""

    path: Path
    draft: Path
    entry: Entry
    manifest: Manifest

    def drafts(self) -> dict[Path, Path]:
        """By where they belong. The main one is last, since it marks the input as done."""
        written = self.draft.parent.iterdir() if self.draft.parent.exists() else ()
        ordered = sorted(written, key=lambda draft: draft == self.draft)
        return {self.path.with_name(d.name): d for d in ordered if d.suffix != PARTIAL}

    def is_done(self) -> bool:
        """Whether all its files are there, as made from the same input with the same settings."""
        family = self.manifest.family(self.path)
        return self.path in family and all(self.manifest.entry(p) == self.entry for p in family)


class Outputs:
    """What a run writes. Its folders and files stay locked until it is closed."""

    def __init__(
        self, inputs: Iterable[Path | None], *, overwrite: bool, resume: bool = False
    ) -> None:
        self.readers = EVERYONE  # of all inputs so far
        self._overwrite, self._resume, self._stack = overwrite, resume, ExitStack()
        self._guard = self._stack.enter_context(closing(Guard(inputs)))
        self._manifests: dict[tuple[str, str | None], Manifest] = {}

    def lock(self, target: Path, *, is_folder: bool) -> Manifest:
        """Raises OSError if `target` cannot be written, or another run is writing it."""
        folder, name = (target, None) if is_folder else (target.parent, folded(target.name))
        if (key := (os.path.realpath(folder), name)) not in self._manifests:
            with unwritable(target):
                if not is_folder:
                    _require_plain(target)
                self._manifests[key] = self._stack.enter_context(closing(Manifest(folder, name)))
        return self._manifests[key]

    def plan(self, path: Path, entry: Entry, manifest: Manifest) -> Result:
        """Raises ImageError if no work could give a result that may be written there."""
        result = Result(path, manifest.draft(path), entry, manifest)
        with writing(path):
            self._guard.claim(path)
            self._may_replace(path, result)
        return result

    def publish(self, results: Sequence[Result], readers: Readers) -> bool:
        """Move one input's drafts into place, or raise ImageError. Whether any file changed."""
        changes = [(result, self._changes(result)) for result in results]
        for result, drafts in changes:
            is_recorded = self._resume or result.manifest.is_of_folder or len(drafts) > 1
            for path, draft in drafts.items():
                with writing(path):
                    self._replace(path, draft, result, readers, is_recorded=is_recorded)
        return any(drafts for _, drafts in changes)

    @contextmanager
    def reserve(self, path: Path, *, is_resumable: bool = False) -> Iterator[Path]:
        """The draft of a file about all inputs. It is made sure now that it can be written."""
        manifest = self.lock(path, is_folder=False)
        result = Result(path, manifest.draft(path), _WHOLE_RUN, manifest)
        with unwritable(path):
            self._guard.claim(path)
            if not self._may_replace(path, result):
                raise FileExistsError(_EXISTS)
            if is_resumable and path.exists():  # the leave to replace it holds for --resume too
                manifest.add(path, path, _WHOLE_RUN, path)
        result.draft.parent.mkdir()
        yield result.draft
        with unwritable(path):
            if not self._may_replace(path, result):
                raise FileExistsError(_EXISTS)
            self._replace(path, result.draft, result, self.readers, is_recorded=False)

    def close(self) -> None:
        self._stack.close()

    def _may_replace(self, path: Path, result: Result) -> bool:
        """False for a file that resuming must leave, and that it accepts if it equals the draft."""
        if not os.path.lexists(path):
            return True
        _require_plain(path)
        if self._guard.is_input(path):
            raise FileExistsError("it would replace an input, or an original in an input folder")
        if self._overwrite:
            return True
        if not self._resume:
            raise FileExistsError(_EXISTS)
        entry = result.manifest.entry(path)
        return entry is not None and entry.origin.source == result.entry.origin.source

    def _changes(self, result: Result) -> dict[Path, Path | None]:
        """The draft that each file becomes, or None for one that is left over from before."""
        drafts, changes = result.drafts(), dict[Path, Path | None]()
        if drafts:
            changes = {
                old: None for old in result.manifest.family(result.path) if old not in drafts
            }
        for path, draft in drafts.items():
            with writing(path):
                if path != result.path:
                    self._guard.claim(path)
                if self._may_replace(path, result):
                    changes[path] = draft
                elif not filecmp.cmp(path, draft, shallow=False):
                    raise FileExistsError(_FOREIGN)
        return changes

    def _replace(
        self, path: Path, draft: Path | None, result: Result, readers: Readers, *, is_recorded: bool
    ) -> None:
        """In this order, so that a kill at any point leaves no result that is not recorded."""
        manifest = result.manifest
        if draft is None:
            if manifest.entry(path) and not self._guard.is_input(path):
                path.unlink()
            manifest.forget(path)
            return
        (readers & Readers.from_path(path)).restrict(draft)
        if is_recorded:
            if manifest.entry(path):
                path.unlink()
            manifest.add(path, draft, result.entry, result.path)
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(draft, path, _copy_whole)
        if not is_recorded:
            manifest.forget(path)


@contextmanager
def one_file(path: Path, inputs: Iterable[Path | None], *, overwrite: bool) -> Iterator[Path]:
    """The draft of a command's only result, which becomes `path` unless an error is raised."""
    listed = list(filter(None, inputs))
    with closing(Outputs(listed, overwrite=overwrite)) as outputs, outputs.reserve(path) as draft:
        for source in listed:
            outputs.readers &= Readers.from_path(source)
        yield draft


@contextmanager
def unwritable(path: Path) -> Iterator[None]:
    """An output that cannot be written at all ends the run."""
    try:
        yield
    except OSError as error:
        raise OSError(f"{path} cannot be written: {error.strerror or error}") from error


def _require_plain(path: Path) -> None:
    if path.is_dir() or path.name == "..":
        raise IsADirectoryError("it is a folder")
    with suppress(FileNotFoundError):  # unlike `exists`, it tells of a name that is too long
        if not stat.S_ISREG(path.stat().st_mode):
            raise FileExistsError("it is not a plain file")


def _copy_whole(draft: str, path: str) -> None:
    """To a folder on another disk."""
    with atomic(Path(path)) as partial:
        partial.touch(Path(draft).stat().st_mode)
        shutil.copy2(draft, partial)
