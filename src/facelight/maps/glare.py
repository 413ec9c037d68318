"""Where a photo has glare."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats
from facelight.io.box import Box
from facelight.io.colour import LUMINANCE, linear_to_srgb
from facelight.io.editable import EditableImage

# In grey levels of 255, by which shine lifts a pixel.
REGION_EDGE = 12.0
REGION_PEAK = 18.0  # shine that nowhere reaches this is no glare


@dataclass(frozen=True)
class GlareRegion:
    """One patch of shine.

    Attributes
    ----------
    box
        x, y, width and height, in pixels of the upright image.
    area
        How many of the pixels in it shine.
    peak
        By how many grey levels, of 255, its brightest part is too bright.
    face
        The number of its face, from 1 for the largest; None for a box that the caller gave.
    """

    box: Box
    area: int
    peak: int
    face: int | None


class Repair(Protocol):
    """What a method has found in one part of a photo, and how to undo it."""

    @property
    def regions(self) -> Sequence[GlareRegion]: ...

    def apply(self, editable: EditableImage, strength: float) -> None: ...

    def paint(self, mask: NDArray[np.uint8]) -> None:
        """Raise the mask to the grey levels that are taken from each pixel."""


@dataclass(frozen=True, eq=False)
class Glare:
    """The glare in one image. It counts as false if there is none."""

    size: tuple[int, int]
    repairs: Sequence[Repair] = field(repr=False)

    def __bool__(self) -> bool:
        return bool(self.regions)

    @property
    def regions(self) -> list[GlareRegion]:
        """Face by face."""
        return [region for repair in self.repairs for region in repair.regions]

    def mask(self) -> NDArray[np.uint8]:
        """For each pixel, about how many grey levels of it are shine. Where it is 0, none goes."""
        mask = np.zeros(self.size[::-1], np.uint8)
        for repair in self.repairs:
            repair.paint(mask)
        return mask

    def remove_from(self, editable: EditableImage, strength: float) -> None:
        for repair in self.repairs if strength else ():
            repair.apply(editable, strength)

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        return {"regions": [asdict(region) | {"box": list(region.box)} for region in self.regions]}


def lift(light: Floats, shine: Floats) -> Floats:
    """By how many sRGB grey levels the shine raises each pixel."""
    grey = light @ LUMINANCE
    return 255 * (linear_to_srgb(grey) - linear_to_srgb(grey - shine @ LUMINANCE))


def patches(levels: Floats, edge: float, peak: float, area: int = 4) -> list[NDArray[np.bool_]]:
    """The connected areas above `edge` that reach `peak`, and have `area` pixels of clear shine."""
    count, labels = cv2.connectedComponents((levels > edge).view(np.uint8))
    labels = np.asarray(labels, np.int32)
    areas = np.bincount(labels[levels > max(edge, REGION_EDGE)], minlength=count)
    strong = np.unique(labels[levels >= peak])
    return [labels == label for label in strong if areas[label] >= area]
