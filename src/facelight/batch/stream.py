"""Edits of live frames."""

from typing import Any

from facelight.batch.edits import Deglare, Fix, Frames, Relight
from facelight.batch.journal import Record
from facelight.io.channels import swapped
from facelight.io.editable import EditableImage, Pixels
from facelight.io.read import ImageLike

_EDITS = {"fix": Fix, "even": Relight, "relight": Relight, "deglare": Deglare}


class Stream:
    """Call it with each frame in turn. It follows the faces, and edits steadily in time.

    A frame without a face is no error. Give each camera a stream of its own.

    Parameters
    ----------
    edit
        "fix", "even", "relight" or "deglare".
    bgr
        Frames, given and returned, have blue first, as in OpenCV.
    options
        Those of the edit's task in `facelight.batch`, such as `strength` or `lights`.
    """

    def __init__(self, edit: str = "fix", *, bgr: bool = False, **options: Any) -> None:  # noqa: ANN401
        if edit not in _EDITS:
            raise ValueError(f"unknown edit {edit!r}: choose from {', '.join(_EDITS)}")
        if (edit == "relight") != (options.get("lights") is not None):
            raise ValueError("relight needs lights, and no other edit takes them")
        task = _EDITS[edit](**options)
        self._frames, self._linear, self._bgr = Frames(task), task.linear, bgr

    def __call__(self, frame: ImageLike) -> Pixels:
        editable = EditableImage.from_image(swapped(frame, self._bgr), linear=self._linear)
        self._frames.edit(editable)
        return swapped(editable.result(), self._bgr)

    @property
    def record(self) -> Record:
        """What `--json` would print of the last frame."""
        return self._frames.record
