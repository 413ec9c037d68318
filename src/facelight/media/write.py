"""Writing image files."""

import os
from pathlib import Path

from PIL import Image


def write_image(image: Image.Image, path: Path) -> None:
    """Save in the format that the extension names. The file appears whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.urandom(8).hex()}{path.suffix}")
    try:
        image.save(partial, quality=92)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
