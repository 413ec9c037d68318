"""One task over many inputs, with nothing lost."""

from __future__ import annotations

import hashlib
import os
import pickle
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path

from facelight.batch import dispatch, workers
from facelight.batch.dispatch import Done, Job
from facelight.batch.inputs import Input, find_inputs
from facelight.batch.journal import Journal, Record
from facelight.batch.outputs import Outputs
from facelight.batch.task import Product, Task, writing
from facelight.errors import ImageError
from facelight.files import write_bytes
from facelight.lighting import EXPORTS
from facelight.media.read import EXTENSIONS, VIDEO_FORMATS, is_video

PathLike = str | os.PathLike[str]

_SUFFIXES = {
    "plot": (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff"),
    "mask": (".png", ".tif", ".tiff"),
    "export": tuple(f".{kind}" for kind in EXPORTS),
}


class Run:
    """Iterate over it once to do the work. It yields what `--json` prints, in the inputs' order.

    A record has "file", and "error" if that input failed. If only a plot or an export failed, a
    second record has "unsaved" with the reason.

    Parameters
    ----------
    inputs
        Images, videos and folders.
    out, plot, mask, export
        The file to write or, if there may be several inputs, the folder.
    overwrite, resume
        Whether existing files are replaced, or count as done.
    executor
        Where the work runs. By default, that is in `jobs` processes.
    jobs
        How many workers there are; by default, one a core. With 1, no process is started.
    journal
        A file in which records wait for `resume`. It is removed when the run is complete.
    protect
        Other files that must not be replaced.

    Attributes
    ----------
    done, skipped, failed
        Counts of the inputs so far.
    """

    def __init__(
        self,
        task: Task,
        inputs: PathLike | Iterable[PathLike],
        out: PathLike | None = None,
        *,
        plot: PathLike | None = None,
        mask: PathLike | None = None,
        export: PathLike | None = None,
        overwrite: bool = False,
        resume: bool = False,
        executor: Executor | None = None,
        jobs: int | None = None,
        journal: PathLike | None = None,
        protect: Iterable[Path | None] = (),
    ) -> None:
        named = {"out": out, "plot": plot, "mask": mask, "export": export}
        self._targets = {kind: Path(path) for kind, path in named.items() if path}
        self._paths = list(map(Path, [inputs] if isinstance(inputs, str | os.PathLike) else inputs))
        self._task, self._resume, self._executor = task, resume, executor
        self._jobs, self._journal_path = jobs or workers.cores(), Path(journal) if journal else None
        self.is_single = len(self._paths) == 1 and not self._paths[0].is_dir()
        self.done = self.skipped = self.failed = 0
        if resume and overwrite:
            raise ValueError("resuming takes existing files as done, so it cannot overwrite them")
        if resume and not (self._targets or journal):
            raise ValueError("resuming needs files to go by, such as a CSV or plots")
        if self._jobs < 1:
            raise ValueError("the number of jobs must be at least 1")
        self._check_targets()
        every_input = chain(protect, (item.path for item in self.inputs()))
        self.outputs = Outputs(every_input, overwrite=overwrite)

    def inputs(self) -> Iterator[Input]:
        return find_inputs(self._paths, skip=self._targets.values())

    def __iter__(self) -> Generator[Record]:
        with ExitStack() as stack:
            stack.callback(self.outputs.close)
            journal = self._open_journal()
            if journal:
                stack.callback(journal.close)
            jobs = (self._plan(item, journal) for item in self.inputs())
            for job, products in stack.enter_context(closing(self._dispatch(jobs))):
                yield from self._collect(job, products, journal)
        if self._journal_path:
            self._journal_path.unlink()

    def _check_targets(self) -> None:
        required = {"out"} & set(self._task.FILES)
        if not required <= set(self._targets) <= set(self._task.FILES):
            raise ValueError(f"this task's files are: {', '.join(self._task.FILES)}")
        for kind, target in self._targets.items():
            if not self.is_single and target.is_file():
                raise ValueError(f"with several images, {target} must be a folder, not a file")
            if self.is_single and not target.is_dir():
                (source,) = self._paths
                own = Path(self._task.name_for(kind, source)).suffix.lower()
                usual = VIDEO_FORMATS if is_video(source) else EXTENSIONS
                known = _SUFFIXES.get(kind) or {*usual, own}
                if target.suffix.lower() not in known:
                    choices = ", ".join(sorted(filter(None, known)))
                    raise ValueError(f"{target} must end in one of {choices}")

    def _open_journal(self) -> Journal | None:
        if not self._journal_path:
            return None
        settings = pickle.dumps((self._task, self._targets))
        return Journal(self._journal_path, hashlib.sha256(settings).hexdigest()[:16])

    def _plan(self, item: Input, journal: Journal | None) -> Job:
        job, present = Job(item.path), []
        if item.error:
            return Job(item.path, known=[{"error": item.error}])
        for kind, target in self._targets.items():
            is_file = self.is_single and not target.is_dir()
            path = target if is_file else target / self._task.name_for(kind, item.name)
            try:
                with writing(path):
                    present.append(self.outputs.claim(path, may_exist=self._resume))
                job.targets[kind] = path
            except ImageError as error:
                if "out" in self._targets:
                    return Job(item.path, known=[{"error": str(error)}])
                job.unsaved = str(error)
        if self._resume and all(present) and not job.unsaved:
            records = journal.get(item.path) if journal else []
            if records is not None:
                job.known, job.is_skipped = [*records], True
        return job

    def _dispatch(self, jobs: Iterable[Job]) -> Generator[Done]:
        if self._executor:
            yield from dispatch.on(self._executor, self._jobs, self._task, jobs)
        elif self._jobs == 1 or self.is_single:
            yield from dispatch.here(self._task, jobs)
        else:
            with workers.Pool(self._jobs) as pool:
                yield from dispatch.on(pool, self._jobs, self._task, jobs)

    def _collect(
        self, job: Job, products: Iterable[Product], journal: Journal | None
    ) -> Iterator[Record]:
        name, kept, error, is_reported = {"file": str(job.path)}, [], None, False
        for product in products:
            record = self._save(job, *product) if isinstance(product, tuple) else product
            if record is not None:
                if error := record.get("error"):
                    break
                kept += [record] * bool(journal)
                is_reported = "frame" not in record
                yield name | record
        if error := error or job.unsaved:
            self.failed += 1
            yield name | {"unsaved" if is_reported else "error": error}
        elif job.is_skipped:
            self.skipped += 1
        else:
            self.done += 1
            if journal:
                journal.put(job.path, kept)

    def _save(self, job: Job, path: Path, content: bytes) -> Record | None:
        """For a task that names some of its files itself."""
        is_main = path.name == job.targets["out"].name
        try:
            with writing(path):
                if not is_main:
                    self.outputs.claim(path, may_exist=self._resume)
                write_bytes(path, content)
        except ImageError as error:
            return {"error": str(error)}
        return {} if is_main else None
