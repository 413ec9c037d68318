"""Writing files. Each appears whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """A name to write to, which then becomes `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(8).hex()}{path.suffix}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_image(image: Image.Image, path: Path) -> None:
    """Save in the format that the extension names."""
    with atomic(path) as partial:
        image.save(partial, quality=92)
