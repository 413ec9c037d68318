"""What a result is made from, as digests, which can be kept without giving anything away."""

import hashlib
import io
import os
import pickle
from dataclasses import dataclass
from pathlib import Path

import facelight


@dataclass(frozen=True)
class Origin:
    source: bytes  # where the input is
    recipe: bytes  # that, the input's size and dates, and the settings

    @classmethod
    def from_path(cls, path: Path, settings: bytes) -> Origin:
        source = digest(os.path.realpath(path))
        try:
            status = path.stat()
        except OSError:
            return cls(source, b"")
        # Another photo can be given the same size and modification time, but not the same ctime.
        return cls(
            source, digest(source, status.st_size, status.st_mtime_ns, status.st_ctime_ns, settings)
        )


def settings_of(task: object) -> bytes:
    """Of a task's kind and options, the lights and the model in it, and our version."""
    pickler = pickle.Pickler(packed := io.BytesIO(), protocol=5)
    pickler.fast = True  # or equal tasks would differ by which of their parts are one object
    pickler.dump((facelight.__version__, task))
    return hashlib.sha256(packed.getbuffer()).digest()


def digest(*values: str | bytes | int) -> bytes:
    return hashlib.blake2b(ascii(values).encode(), digest_size=16).digest()
