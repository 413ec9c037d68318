"""Writing files. Each appears whole or not at all."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL = ".partial"


def partial_stem(name: str) -> str:
    """How the unfinished files for a name begin. Only a killed process leaves one behind."""
    name = name.casefold() if sys.platform in ("darwin", "win32") else name  # as their disks do
    return f".{hashlib.sha256(os.fsencode(name)).hexdigest()[:20]}"


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A name to write to, which then becomes `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{partial_stem(path.name)}-{os.urandom(6).hex()}{PARTIAL}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    with atomic(path) as partial:
        partial.write_bytes(content)
