"""Where the work runs: in this process, in a pool of processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import connection
from typing import Any

import cv2
from threadpoolctl import threadpool_limits

from facelight._utils import threads

_MOST_ON_WINDOWS = 61  # processes in a pool
_PATIENCE = 20  # seconds, for a cluster's first worker


def cores() -> int:
    return os.process_cpu_count() or 1


class Pool(Executor):
    """Processes of one thread each. They are replaced after a crash, and end with their parent."""

    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._opencv_threads = cv2.getNumThreads()
        self._stopped, self._stop = multiprocessing.Pipe(duplex=False)
        cv2.setNumThreads(1)  # a forked child would wait for OpenCV's threads for ever
        self._processes = self._start()

    def _start(self) -> Executor:
        return ProcessPoolExecutor(self._jobs, initializer=_prepare, initargs=(self._stopped,))

    def submit[**P, R](
        self,
        function: Callable[P, R],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Future[R]:
        try:
            return self._processes.submit(function, *args, **kwargs)
        except BrokenExecutor:
            self._processes.shutdown()
            self._processes = self._start()
            return self._processes.submit(function, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stops at once, whatever is running."""
        self._stop.send_bytes(b"stop")
        self._processes.shutdown()
        cv2.setNumThreads(self._opencv_threads)


def _prepare(stopped: Any) -> None:  # noqa: ANN401 (the type differs by platform)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    cv2.setNumThreads(1)
    threadpool_limits(1)
    os.environ["OMP_NUM_THREADS"] = "1"  # for rawpy, which is loaded later
    warnings.filterwarnings("ignore", "rawpy .* 'fork'")  # one thread cannot wait for others
    threads.use_one()

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        connection.wait([stopped, parent.sentinel])
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def cluster(
    address: str, jobs: int | None, say: Callable[[str], None]
) -> Iterator[tuple[Executor, int]]:
    """An executor on a Dask scheduler's workers, and `jobs` or else how many threads they have.

    Given `jobs`, work is sent even if there is no worker yet, as an adaptive cluster needs it.
    """
    try:
        from distributed import Client
    except ImportError as error:
        raise ImportError("a cluster needs facelight's extra `cluster`, which has Dask") from error
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except ValueError:
        raise ValueError(f"{address} is not an address such as tcp://HOST:8786") from None
    with client:
        if not client.nthreads():
            say(f"the scheduler at {address} has no workers: waiting for one")
            try:
                client.wait_for_workers(0 if jobs else 1, _PATIENCE)
            except TimeoutError:
                advice = "start one with `dask worker`, or give --jobs to wait without end"
                raise TimeoutError(f"no worker came in {_PATIENCE} s: {advice}") from None
        yield client.get_executor(pure=False), jobs or sum(client.nthreads().values())
