"""The maps of all heads in an image, at the image's own size."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from facelight._utils.maths import resized
from facelight._utils.types import Floats
from facelight.faces.given import FacesLike
from facelight.faces.search import faces_to_edit
from facelight.io.analysis import LINEAR, AnalysisImage
from facelight.io.editable import EditableImage
from facelight.io.overlay import Overlay
from facelight.maps import portrait
from facelight.maps.gains import GainMap
from facelight.maps.head import FaceMaps

_BRIGHTEST_SKIN = 0.8  # albedo
_BEHIND = 3.0  # units from the face to the plane from which depth counts


class Layers:
    """The maps of those heads, laid over an image. See `Maps`."""

    def __init__(self, image: EditableImage, heads: list[FaceMaps]) -> None:
        self.size, self.heads, self._image = image.size, heads, image
        self._white = 1 if image.has_white else max(head.white for head in heads)

    @cached_property
    def albedo(self) -> Floats:
        """The colour without light, as linear RGB up to 1. Off the person it is the image."""
        return np.asarray((self._light - self.shine) / self.shading)

    @cached_property
    def shading(self) -> Floats:
        """The light that falls on each pixel, as linear RGB."""
        matte, floor = self._light - self.shine, self.heads[0].floor  # black tells nothing of it
        shading = self._white * (matte + floor) / (self._edited(_to_albedo).clip(0) + floor)
        return np.asarray(np.maximum(shading, matte))

    @cached_property
    def shine(self) -> Floats:
        """What skin and lenses mirror, as linear RGB. It includes sheen that `deglare` leaves."""
        return np.asarray((self._light - self._edited(_to_matte).clip(0)).clip(0))

    @cached_property
    def normals(self) -> Floats:
        """Unit vectors: x to the right, y up, z to the camera. Off the person, (0, 0, 1)."""
        normals = self._laid(_normals, (0, 0, 1))
        normals /= np.sqrt(np.square(normals) @ np.ones(3, np.float32))[..., None] + 1e-9
        return normals

    @cached_property
    def depth(self) -> Floats:
        """In pixels towards the camera, from a plane behind each head. Off the person, 0."""
        return self._laid(
            lambda head: (head.shape[..., 3] + _BEHIND).clip(0) * head.face.alignment.unit, 0
        )

    @cached_property
    def person(self) -> Floats:
        """From 0 to 1, like the other masks."""
        return self._laid(lambda head: np.ones_like(head.skin), 0).clip(0, 1)

    @cached_property
    def skin(self) -> Floats:
        return self._laid(lambda head: head.skin, 0).clip(0, 1)

    @cached_property
    def lenses(self) -> Floats:
        """Those of glasses."""
        return self._laid(lambda head: head.lenses, 0).clip(0, 1)

    @cached_property
    def _light(self) -> Floats:
        return self._image.light()

    @cached_property
    def _opacity(self) -> Floats | None:
        return self._image.opacity()

    def _edited(self, gain_map: Callable[[FaceMaps], GainMap]) -> Floats:
        editable = EditableImage(light := self._light.copy(), LINEAR)
        for head in self.heads:
            gain_map(head).apply(editable, 1)
        return light

    def _laid(self, values: Callable[[FaceMaps], Floats], empty: float | Sequence[float]) -> Floats:
        """Each head's map where its person is, and `empty` elsewhere."""
        layer = np.zeros((*self.size[::-1], np.size(empty)), np.float32)
        blank = np.array(empty, np.float32)
        for head in self.heads:
            own = np.atleast_3d(resized(values(head), portrait.SIZE) - blank)
            weight = head.ownership * resized(head.outline.near, portrait.SIZE)
            overlay = Overlay(own * weight[..., None], head.to_image)
            share_in = head.outline.over_image(head.to_image, portrait.SIZE)
            for box in (box.within(self.size) for box in overlay.boxes()):
                if box.area:
                    share = share_in(np.log(self._light[box.slices] + head.floor), box)
                    layer[box.slices] += np.atleast_3d(overlay.over(box)) * share[..., None]
        if self._opacity is not None:
            layer *= self._opacity[..., None]
        layer += blank
        return layer if np.ndim(empty) else layer[..., 0]


class Maps(Layers):
    """The layers that edits are made from. Each is worked out when it is first read.

    All are float32 with the upright image's height and width. They cover each head down to the
    shoulders, and fade out there. `albedo * shading + shine` is the image in linear sRGB.

    Attributes
    ----------
    faces : list of Face
    size : tuple of int
        The image's width and height.
    """

    def __init__(
        self, image: EditableImage, faces: FacesLike | None, *, cropped: bool, thorough: bool
    ) -> None:
        photo, self.faces = faces_to_edit(image, faces, cropped=cropped, thorough=thorough)
        heads = [FaceMaps.from_photo(photo, self.faces, i) for i in range(len(self.faces))]
        super().__init__(image, heads)
        self._given = None if faces is None else self.faces
        self._options = {"cropped": cropped, "thorough": thorough}
        self._shrink, self._sample = round(1 / photo.scale), _sample(photo)

    def __repr__(self) -> str:
        return f"Maps(size={self.size}, faces={len(self.faces)})"

    def __getstate__(self) -> dict[str, Any]:
        """With the image's values in its place, since a colour profile cannot be pickled."""
        return vars(self) | {"_light": self._light, "_opacity": self._opacity, "_image": None}

    def updated(self, image: EditableImage) -> Maps:
        """These maps if the image is still the same, and else new ones with the same options."""
        if self.size != image.size:
            sizes = (" × ".join(map(str, x.size)) for x in (self, image))
            raise ValueError("the maps are of an image of {} pixels, not {}".format(*sizes))
        photo = image.photo(self._shrink)
        if np.array_equal(_sample(photo), self._sample) and all(h.is_of(photo) for h in self.heads):
            return self
        return Maps(image, self._given, **self._options)


def _sample(photo: AnalysisImage) -> Floats:
    """Enough of its light to tell whether a face has come or gone."""
    return photo.to_light(photo.pixels[::8, ::8].copy())


def _to_matte(head: FaceMaps) -> GainMap:
    return GainMap(head.light, head.shine_gains(), head.floor, head.to_image, head.outline)


def _to_albedo(head: FaceMaps) -> GainMap:
    """A photo does not tell how bright the light was, so albedo is about as bright as lit skin."""
    shading = resized(head.frontal[0], portrait.SIZE)
    albedo = head.in_frontal_light / shading[..., None]
    brightest = np.quantile(portrait.on_face(albedo).max(axis=2), 0.95)
    limit = _BRIGHTEST_SKIN * max(head.white, 1)
    albedo *= limit / max(float(brightest), limit)
    return head.gain_map(head.gains_to(albedo))


def _normals(head: FaceMaps) -> Floats:
    """Turned from the upright crop into the image."""
    axis = head.face.alignment.axis / head.face.alignment.unit
    turn = [[axis.real, axis.imag, 0], [-axis.imag, axis.real, 0], [0, 0, 1]]
    return np.asarray(head.shape[..., :3] @ np.array(turn, np.float32).T)
