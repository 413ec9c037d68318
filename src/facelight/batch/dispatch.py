"""Sends jobs to an executor in chunks, and brings their records back in order."""

import pickle
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from PIL import Image

from facelight.batch.journal import Record
from facelight.batch.origin import Origin
from facelight.batch.outputs import Result
from facelight.batch.readers import NOBODY, Readers
from facelight.batch.task import Targets, Task
from facelight.batch.workers import Pool
from facelight.errors import ImageError

_MOST_JOBS, _MOST_BYTES = 32, 2_000_000  # of a chunk
_AHEAD = 3  # chunks that wait or run, for each worker

Work = tuple[Path, Targets]


@dataclass
class Job:
    """One input. With `known` records there is no work to do."""

    path: Path
    origin: Origin | None = None
    readers: Readers = NOBODY
    results: list[Result] = field(default_factory=list)
    known: list[Record] | None = None
    is_skipped: bool = False
    unsaved: str | None = None  # why one of its files cannot be written

    @property
    def work(self) -> Work:
        """With whole paths, since a cluster's workers start in other folders."""
        return self.path.absolute(), {result.entry.kind: result.draft for result in self.results}


Done = tuple[Job, Iterable[Record]]


def do(task: Task, source: Path, targets: Targets) -> Iterator[Record]:
    """Whatever goes wrong fails this input alone."""
    try:
        for draft in targets.values():
            draft.parent.mkdir(exist_ok=True)
        yield from task(source, targets)
    except ImageError as error:
        yield {"error": str(error)}
    except OSError as error:
        yield {"error": error.strerror or str(error)}
    except Exception as error:
        yield {"error": " ".join(f"{type(error).__name__}: {error}".split())}


def here(task: Task, jobs: Iterable[Job]) -> Iterator[Done]:
    for job in jobs:
        yield job, do(task, *job.work) if job.known is None else job.known


def on(executor: Executor, workers: int, task: Task, jobs: Iterable[Job]) -> Iterator[Done]:
    packed = pickle.dumps(task)
    pending: deque[tuple[list[Job], Future[list[list[Record]]]]] = deque()

    def submit(chunk: list[Job]) -> Future[list[list[Record]]]:
        work = [job.work for job in chunk if job.known is None]
        return executor.submit(_do_all, packed, work, Image.MAX_IMAGE_PIXELS)

    def alone(job: Job) -> list[Record]:
        for _ in range(2):  # the first try may still meet another input's crash
            if not (error := (future := submit([job])).exception()):
                return future.result()[0]
        return [{"error": f"its worker crashed, or ran out of memory ({type(error).__name__})"}]

    def finish(chunk: list[Job], future: Future[list[list[Record]]]) -> Iterator[Done]:
        results = None if future.exception() else iter(future.result())
        for job in chunk:
            if job.known is not None:
                yield job, job.known
            else:
                yield job, next(results) if results else alone(job)

    try:
        for chunk in _chunks(jobs, workers):
            pending.append((chunk, submit(chunk)))
            if len(pending) > _AHEAD * workers:
                has_crashed = bool(pending[0][1].exception())  # then nothing new starts for a while
                for _ in range(len(pending) if has_crashed else 1):
                    yield from finish(*pending.popleft())
        while pending:
            yield from finish(*pending.popleft())
    finally:
        if not isinstance(executor, Pool):  # which is stopped, and would trip over cancelled work
            for _, future in pending:
                future.cancel()


def _chunks(jobs: Iterable[Job], workers: int) -> Iterator[list[Job]]:
    """They start small, so that a short run is shared out too."""
    chunk, size = [], 0
    for count, job in enumerate(jobs):
        chunk.append(job)
        with suppress(OSError):
            size += job.path.stat().st_size if job.known is None else 0
        if size > _MOST_BYTES or len(chunk) >= min(count / (8 * workers), _MOST_JOBS):
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


_unpacked = lru_cache(maxsize=1)(pickle.loads)  # so that a class model is set up once a worker


def _do_all(packed: bytes, chunk: list[Work], max_pixels: int | None) -> list[list[Record]]:
    Image.MAX_IMAGE_PIXELS = max_pixels  # the caller's, which only a forked worker inherits
    return [list(do(_unpacked(packed), *work)) for work in chunk]
