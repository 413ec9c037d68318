"""What the editing functions share."""

import os
import warnings
from pathlib import Path

from facelight._utils.files import write_bytes
from facelight._utils.types import PathLike
from facelight.io.channels import swapped
from facelight.io.editable import EditableImage, Pixels
from facelight.io.edited import format_of
from facelight.io.mask import read_mask
from facelight.io.read import EXTENSIONS, ImageLike


def open_for_editing(image: ImageLike, only: ImageLike | None, *, linear: bool) -> EditableImage:
    editable = EditableImage.from_image(image, linear=linear)
    if only is not None:
        editable.limit_to(read_mask(only))
    return editable


def finish(
    editable: EditableImage, out: PathLike | None, *inputs: object, overwrite: bool, bgr: bool
) -> Pixels:
    """What an editing function returns, once it has saved the result as the commands do."""
    if out is not None:
        path = Path(out)
        if not editable.has_file:
            raise ValueError("out keeps a file's metadata, so give the image as a path or bytes")
        if path.suffix.lower() not in EXTENSIONS:
            raise ValueError(f"{path}: its extension is not that of an image format")
        files = (x for x in inputs if isinstance(x, str | os.PathLike) and Path(x).exists())
        if path.exists() and any(map(path.samefile, files)):
            raise FileExistsError(f"{path} is an input, and is never replaced")
        if os.path.lexists(path) and not overwrite:
            raise FileExistsError(f"{path} exists: pass overwrite=True to replace it")
        write_bytes(path, editable.encode(format_of(path)))
        if editable.dropped:
            warnings.warn(f"{path}: not kept: {'; '.join(editable.dropped)}", stacklevel=3)
    return swapped(editable.result(), bgr)


def check_strength(strength: float) -> None:
    if not 0 <= strength <= 1:
        raise ValueError("the strength must be from 0 to 1")
