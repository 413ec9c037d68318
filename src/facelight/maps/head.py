"""The maps of a head. This is the only place that runs the surface and the lamp network."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from facelight._utils import networks
from facelight._utils.maths import halved, resized, shrunk, smoothstep, weighted
from facelight._utils.types import Floats
from facelight.faces.alignment import to_points, to_xy
from facelight.faces.crop import is_grey, light_patch
from facelight.faces.face import Face
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import LINEAR, AnalysisImage
from facelight.io.colour import LUMINANCE
from facelight.lighting import Light
from facelight.maps import glare, portrait
from facelight.maps.gains import GainMap
from facelight.maps.matting import Outline

FRONT = Light(0, 0, 0.85, 12)  # the lamp of frontal light; the rest comes from all around
SHEEN = 0.7  # the share of that lamp's shine that even light has
FLOOR = 0.01  # of the face's mean light: added before gains apply, so that black can be lifted
_IRIS = 0.08  # its radius, in the face's units
_BURNT_OUT = 0.55, 0.7  # of white
_REMEMBERED = 12  # lamps, so that moving one does not cost the others again


@dataclass(frozen=True, eq=False)
class FaceMaps:
    """Maps over a face's crop. Light is linear RGB in the image's units; gains are `GainMap`'s."""

    face: Face
    light: Floats
    opacity: Floats
    white: float
    floor: float
    to_matte: Floats  # the gains that take the shine off skin and lenses
    to_even: Floats  # to even light; a face that has it stays as it is
    to_frontal: Floats  # to frontal light without shine
    masks: Floats  # at half the size: of the person, the skin and lenses
    shape: Floats  # likewise: normals, depth in units, and openness to the sky
    ownership: Floats
    step: float = 1  # pixels of the crop for each of `light`
    _lamps: dict[tuple[float, ...], Floats] = field(default_factory=dict, repr=False)
    _drafts: dict[int, FaceMaps] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def from_photo(
        cls,
        photo: AnalysisImage,
        faces: list[Face],
        index: int,
        smoothing: Smoothing = NO_SMOOTHING,
        size: int = portrait.SIZE,
    ) -> FaceMaps:
        crop = _crop(photo, face := faces[index], size)
        light, opacity = (
            np.asarray(cv2.cvtColor(crop, cv2.COLOR_RGBA2RGB), np.float32),
            crop[..., 3].copy(),
        )
        white = portrait.white_of(crop)
        exposed = np.asarray(cv2.multiply(crop, (1 / white,) * 3 + (1,)), np.float32)
        outputs = networks.shipped_large("surface")(exposed[None])
        floor, *gains, masks, shape = (output[0] for output in outputs)
        if is_grey(light):
            gains = [values[..., [1, 1, 1]] for values in gains]

        def steady(name: str, values: Floats) -> Floats:
            seen = crop if len(values) == size else halved(crop)
            return smoothing.map(face, name, portrait.extended(values, seen[..., 3]), seen)

        to_matte, to_even, to_frontal = map(
            steady, ("matte", "even", "frontal"), gains, strict=True
        )
        return cls(
            face,
            light,
            opacity,
            white,
            floor.item() * white,
            to_matte,
            to_even,
            to_frontal,
            masks=steady("masks", masks),
            shape=steady("shape", shape),
            ownership=portrait.ownership(faces, index, size),
        )

    def is_of(self, photo: AnalysisImage) -> bool:
        crop = _crop(photo, self.face, len(self.light))
        return np.array_equal(crop, np.dstack([self.light, self.opacity]))

    def as_photo(self) -> tuple[AnalysisImage, Face]:
        """The crop as an image of its own, and the face in it."""
        size, points = len(self.light), self.face.alignment.to_local(self.face.points)
        photo = AnalysisImage(np.dstack([self.light, self.opacity]), LINEAR, (size, size))
        return photo, Face.at(portrait.UNIT * points + (size - 1) / 2 * (1 + 1j), photo.size, 1)

    def edited(self, gains: Floats, lasting: Floats | float = 0) -> FaceMaps:
        """The head after those gains. Their `lasting` part holds under new light too."""
        return replace(
            self,
            light=self.after(gains),
            to_even=self.to_even - gains + lasting,
            to_frontal=self.to_frontal - gains + lasting,
        )

    def draft(self, size: int) -> FaceMaps:
        """With all maps at that size: 64 to 128, in steps of 16. New light is then quick."""
        if size == len(self.light):
            return self
        if not (small := self._drafts.get(size)):
            names = "light", "opacity", "to_matte", "to_even", "to_frontal", "masks", "ownership"
            maps: dict[str, Any] = {name: shrunk(getattr(self, name), size) for name in names}
            step, shape = len(self.light) / size, resized(self.shape, size)
            self._drafts.clear()
            self._drafts[size] = small = replace(self, shape=shape, step=step, _lamps={}, **maps)
        return small

    def moved(self, matrix: Floats, size: tuple[int, int]) -> FaceMaps:
        """The same in an image of that size, into which the 3 × 3 matrix takes its own."""
        points = to_points(to_xy(self.face.points) @ matrix[:2, :2].T + matrix[:2, 2])
        return replace(self, face=Face.at(points, size))

    def on_face(self, values: Floats) -> Floats:
        """A sample from the brows to the lips, of a map of the size of `light`."""
        return portrait.on_face(values, self.step)

    @property
    def to_image(self) -> Floats:
        return portrait.to_image(self.face.alignment, len(self.light), self.step)

    @cached_property
    def skin(self) -> Floats:
        return resized(self.masks[..., 1], len(self.light))

    @cached_property
    def lenses(self) -> Floats:
        return resized(self.masks[..., 2], len(self.light))

    @cached_property
    def lost_eyes(self) -> Floats:
        """1 around an eye that a reflection has burnt out. Without it, no eye would be there."""
        weight = np.zeros_like(self.opacity)
        if self.masks[..., 2].max() < 0.5 or not self.face.landmarks:
            return weight
        places = self.step * portrait.places(len(weight))
        for eye in self.face.alignment.to_local(self.face.points[:2]).tolist():
            distance = abs(places - eye)
            iris = np.median(self.light[distance < _IRIS].min(axis=1)) / self.white
            lost = smoothstep(*_BURNT_OUT, iris) * smoothstep(0.45, 0.35, distance)
            weight = np.maximum(weight, lost, dtype=np.float32)
        return weight

    @cached_property
    def outline(self) -> Outline:
        light, opacity = (shrunk(x, len(self.masks)) for x in (self.light, self.opacity))
        return Outline.from_mask(np.log(light + self.floor), self.masks[..., 0], opacity)

    def after(self, gains: Floats) -> Floats:
        """The light that those gains lead to."""
        change = (self.light + self.floor) * (np.exp(gains) - 1)  # exactly 0 without a gain
        return np.asarray(np.maximum(self.light + change, 0))

    @cached_property
    def in_even_light(self) -> Floats:
        return self.after(self.to_even)

    @cached_property
    def in_frontal_light(self) -> Floats:
        return self.after(self.to_frontal)

    def gains_to(self, light: Floats) -> Floats:
        return np.asarray(np.log((light + self.floor) / (self.light + self.floor)))

    def shine_gains(self) -> Floats:
        """`to_matte` on this face's skin and lenses alone, so that eyes and teeth stay."""
        weight = smoothstep(0.1, 0.6, self.skin + self.lenses) * self.ownership
        return weighted(np.minimum(self.to_matte, 0), weight)

    def lift(self, gains: Floats) -> Floats:
        """How many grey levels those gains take from each pixel."""
        return glare.lift(self.light / self.white, (self.light - self.after(gains)) / self.white)

    def gain_map(self, gains: Floats) -> GainMap:
        """Those gains on the person alone."""
        logs = np.log(self.light @ LUMINANCE + self.floor)
        gains = weighted(self.outline.padded(gains, logs), self.ownership)
        return GainMap(self.light, gains, self.floor, self.to_image, self.outline)

    def under(self, light: Light) -> tuple[Floats, Floats]:
        """The diffuse and the specular light of a lamp of strength 1, at half the size."""
        lamp = (*light.direction.tolist(), min(light.softness, 45))
        if (layers := self._lamps.get(lamp)) is None:
            maps = (x.transpose(2, 0, 1)[None].copy() for x in (self.shape, self.masks))
            layers = networks.shipped_large("lamp")(*maps, np.array([lamp], np.float32))[0][0]
            if len(self._lamps) >= _REMEMBERED:
                self._lamps.clear()
            self._lamps[lamp] = layers
        diffuse, specular = layers
        return diffuse, specular

    @cached_property
    def frontal(self) -> tuple[Floats, Floats]:
        """The shading and the specular light of frontal light, at half the size."""
        diffuse, specular = self.under(FRONT)
        shading = FRONT.strength * diffuse + (1 - FRONT.strength) * self.openness
        return shading, FRONT.strength * specular

    @property
    def openness(self) -> Floats:
        return self.shape[..., 4].clip(0.15, 1)


def _crop(photo: AnalysisImage, face: Face, size: int) -> Floats:
    return light_patch(photo, portrait.to_image(face.alignment, size), (size, size))
