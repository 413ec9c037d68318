"""Writing files. Each appears whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL = ".partial"


def folded(name: str) -> str:
    """The same for all spellings that the system's usual disks take for one file."""
    return name.casefold() if sys.platform in ("darwin", "win32") else name


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A name to write to, which then becomes `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.parent / f".{os.urandom(8).hex()}{PARTIAL}"
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    with atomic(path) as partial:
        partial.write_bytes(content)
