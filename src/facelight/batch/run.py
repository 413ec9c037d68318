"""One task over many inputs, with nothing lost."""

import os
import shutil
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path

from facelight._utils.types import PathLike
from facelight.batch import dispatch, workers
from facelight.batch.dispatch import Done, Job
from facelight.batch.inputs import Input, find_inputs
from facelight.batch.journal import Journal, Record
from facelight.batch.manifest import Entry, Manifest
from facelight.batch.origin import Origin, settings_of
from facelight.batch.outputs import Outputs, unwritable
from facelight.batch.readers import Readers
from facelight.batch.task import Task
from facelight.errors import ImageError
from facelight.io.read import EXTENSIONS, VIDEO_FORMATS, is_video
from facelight.lighting import EXPORTS

_SUFFIXES = {
    "plot": (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff"),
    "mask": (".png", ".tif", ".tiff"),
    "export": tuple(f".{kind}" for kind in EXPORTS),
}


class Run:
    """Iterate over it once to do the work. It yields what `--json` prints, in the inputs' order.

    A record has "file", and "error" if that input failed. If only a plot or an export failed, a
    second record has "unsaved" with the reason. Iterating raises OSError if an output cannot be
    written at all, or another run is writing it.

    Parameters
    ----------
    inputs
        Images, videos and folders.
    out, plot, mask, export
        The file to write or, if there may be several inputs, the folder.
    overwrite
        Replace existing files, but no input, and no original in an input folder.
    resume
        Skip each input whose results are up to date, and replace those that are not.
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
            raise ValueError("resuming keeps what is done, so it cannot overwrite it")
        if resume and not (self._targets or journal):
            raise ValueError("resuming needs files to go by, such as a CSV or plots")
        if self._jobs < 1:
            raise ValueError("the number of jobs must be at least 1")
        self._check_targets()
        self._manifests: dict[str, Manifest] = {}
        untouchable = chain(protect, self._originals())
        self.outputs = Outputs(untouchable, overwrite=overwrite, resume=resume)

    def lock(self) -> None:
        """Keep other runs off the outputs until `outputs` is closed. Iterating does both."""
        for kind, target in self._targets.items():
            self._manifests[kind] = self.outputs.lock(target, is_folder=self._is_folder(target))
        if not self.is_single:  # a shell's * names the plots and masks of the last run too
            self._paths = [path for path in self._paths if self._kind_of(path) in (None, "out")]

    def inputs(self) -> Iterator[Input]:
        return find_inputs(self._paths, self._is_result, skip=self._targets.values())

    def __iter__(self) -> Generator[Record]:
        with closing(self.outputs):
            yield from self.records()

    def records(self) -> Generator[Record]:
        """What iterating yields, for a caller that closes `outputs` itself."""
        self.lock()
        with ExitStack() as stack:
            journal = None
            if self._journal_path:
                with unwritable(self._journal_path):
                    journal = stack.enter_context(closing(Journal(self._journal_path)))
            settings = settings_of(self._task) if self._targets or journal else b""
            jobs = (self._plan(item, settings, journal) for item in self.inputs())
            for job, records in stack.enter_context(closing(self._dispatch(jobs))):
                yield from self._collect(job, records, journal)
        if self._journal_path:
            self._journal_path.unlink()

    def _originals(self) -> Iterator[Path]:
        """The inputs, and the images that are passed over only for lying in an output folder."""
        for item in find_inputs(self._paths, self._is_result):
            yield item.path

    def _is_result(self, path: Path) -> bool:
        return self._kind_of(path) is not None

    def _kind_of(self, path: Path) -> str | None:
        """Which of this run's kinds of result a file is, by the record of that kind."""
        for kind, manifest in self._manifests.items():
            if (entry := manifest.entry(path)) and entry.kind == kind:
                return kind
        return None

    def _is_folder(self, target: Path) -> bool:
        return not self.is_single or self._task.NEEDS_FOLDER or target.is_dir()

    def _check_targets(self) -> None:
        required = {"out"} & set(self._task.FILES)
        if not required <= set(self._targets) <= set(self._task.FILES):
            raise ValueError(f"this task's files are: {', '.join(self._task.FILES)}")
        for kind, target in self._targets.items():
            if self._is_folder(target) and target.is_file():
                several = "files for an image" if self.is_single else "images"
                raise ValueError(f"with several {several}, {target} must be a folder, not a file")
            if not self._is_folder(target):
                (source,) = self._paths
                own = Path(self._task.name_for(kind, source)).suffix.lower()
                usual = VIDEO_FORMATS if is_video(source) else EXTENSIONS
                known = _SUFFIXES.get(kind) or {*usual, own}
                if target.suffix.lower() not in known:
                    choices = ", ".join(sorted(filter(None, known)))
                    raise ValueError(f"{target} must end in one of {choices}")

    def _plan(self, item: Input, settings: bytes, journal: Journal | None) -> Job:
        if item.error:
            return Job(item.path, known=[{"error": item.error}])
        origin = Origin.from_path(item.path, settings)
        job = Job(item.path, origin, item.visitors & Readers.from_path(item.path))
        self.outputs.readers &= job.readers
        for kind, manifest in self._manifests.items():
            path = self._targets[kind]
            if manifest.is_of_folder:
                path /= self._task.name_for(kind, item.name)
            try:
                job.results.append(self.outputs.plan(path, Entry(kind, origin), manifest))
            except ImageError as error:
                if "out" in self._targets:
                    return Job(item.path, known=[{"error": str(error)}])
                job.unsaved = str(error)
        if self._resume and not job.unsaved and all(result.is_done() for result in job.results):
            job.known = journal.get(origin) if journal else []
            job.is_skipped = job.known is not None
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
        self, job: Job, records: Iterable[Record], journal: Journal | None
    ) -> Iterator[Record]:
        """Frames are passed on as they come, and other records once the files are in place."""
        name, kept, waiting, error = {"file": str(job.path)}, [], [], None
        for record in records:
            if error := record.get("error"):
                break
            if journal:
                kept.append(record)
            if "frame" in record:
                yield name | record
            else:
                waiting.append(name | record)
        error = self._save(job, error)
        if error and "out" in self._targets:
            waiting = []
        if error:
            self.failed += 1
        elif job.is_skipped:
            self.skipped += 1
        else:
            self.done += 1
        if journal and job.origin and not error and job.known is None:
            journal.put(job.origin, kept)
        yield from waiting
        if error:
            yield name | {"unsaved" if waiting else "error": error}

    def _save(self, job: Job, error: str | None) -> str | None:
        """Why the input has failed, if it has. A report keeps the files that it did write."""
        if job.known is None:
            try:
                if not (error and "out" in self._targets):
                    has_changed = self.outputs.publish(job.results, job.readers)
                    job.is_skipped = bool(job.results) and not has_changed
            except ImageError as refusal:
                error = error or str(refusal)
            for result in job.results:
                shutil.rmtree(result.draft.parent, ignore_errors=True)
                if error:  # users know a file by its own name
                    error = error.replace(str(result.draft), str(result.path))
        return error or job.unsaved
