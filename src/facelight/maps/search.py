"""From an image to the maps of the faces that are to be edited."""

from dataclasses import dataclass

from facelight.faces.face import Face
from facelight.faces.given import FacesLike
from facelight.faces.search import chosen, faces_to_edit
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import AnalysisImage
from facelight.io.editable import EditableImage
from facelight.maps.head import FaceMaps
from facelight.maps.layers import Maps


@dataclass(frozen=True, kw_only=True)
class Search:
    """What the caller knows of an image's faces, and how they are sought otherwise."""

    faces: FacesLike | None = None
    maps: Maps | None = None
    cropped: bool = False
    thorough: bool = False
    smoothing: Smoothing = NO_SMOOTHING

    def __post_init__(self) -> None:
        if self.maps is not None and not isinstance(self.maps, Maps):
            raise TypeError("maps must be the result of estimate_maps")
        if self.maps is not None and self.faces is not None:
            raise ValueError("maps bring their own faces: give those to estimate_maps")

    def faces_in(self, image: EditableImage) -> tuple[AnalysisImage, list[Face]]:
        """The image at a size that shows its faces well, and those."""
        given = self.maps.updated(image).faces if self.maps else self.faces
        return faces_to_edit(image, given, cropped=self.cropped, thorough=self.thorough)

    def heads(self, image: EditableImage, number: int | None = None) -> dict[int, FaceMaps]:
        """By their numbers: that face, or all."""
        if self.maps:
            maps = self.maps.updated(image)
            return {index + 1: maps.heads[index] for index in chosen(maps.faces, number)}
        photo, found = self.faces_in(image)
        return {
            index + 1: FaceMaps.from_photo(photo, found, index, self.smoothing)
            for index in chosen(found, number)
        }
