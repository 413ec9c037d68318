"""Faces in even light, or under other lights."""

from __future__ import annotations

from dataclasses import dataclass

from facelight.edits.targets import LightsLike, as_lighting
from facelight.errors import NoFaceError
from facelight.faces.face import Face
from facelight.faces.search import FacesLike, chosen, faces_to_edit
from facelight.faces.track import steady_map
from facelight.io.analysis import AnalysisImage
from facelight.io.editable import EditableImage, Pixels, check_strength
from facelight.io.read import ImageLike
from facelight.lighting import Light, Lighting
from facelight.maps.gains import GainMap
from facelight.papers.class_model import quotient
from facelight.papers.class_model.model import ClassModel, ModelLike
from facelight.shading import lamps
from facelight.shading.even import Head

METHODS = ("network", "quotient")
_FRONT = Lighting((Light(0, 0),), 0)
_USUAL_AMBIENT = {"network": 0.15, "quotient": 0.0}


def even_light(
    image: ImageLike,
    *,
    strength: float = 1.0,
    face: int | None = None,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    method: str | None = None,
    model: ModelLike | None = None,
) -> Pixels:
    """Every face as if softly lit from the front. See `relight` for the parameters."""
    plan = Relighting.of(None, None, strength, method, model)
    plan.apply(
        editable := EditableImage.from_image(image, linear=linear),
        face=face,
        faces=faces,
        cropped=cropped,
    )
    return editable.result()


def relight(
    image: ImageLike,
    lights: LightsLike,
    *,
    ambient: float | None = None,
    strength: float = 1.0,
    face: int | None = None,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    method: str | None = None,
    model: ModelLike | None = None,
) -> Pixels:
    """Every face under other lights. Its lit parts get no brighter than they were.

    Parameters
    ----------
    image, faces, cropped, linear
        As for `estimate_lights`.
    lights
        A light, as a `Light` or (azimuth, elevation[, strength]); a list of them; the name of a
        preset; a `Lighting`, such as a face that `estimate_lights` found in another photo; or the
        path of our JSON or of an .hdr environment map.
    ambient
        The share of the light that comes from all around. The default is that of the preset or
        the `Lighting`, and for a list 0.15, or 0 with the method "quotient".
    strength
        From 0, which changes nothing, to 1.
    face
        The number of the one face to change, from 1 for the largest.
    method
        "network", the default, or "quotient", which is Bouganis and Brookes's.
    model
        For "quotient", which it selects: a `ClassModel` or its file.

    Returns
    -------
    A Pillow image for a Pillow image. Otherwise an array of the same shape and type.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    if lights is None:  # such as the `key` of a face in flat light
        raise ValueError("relight needs lights, not None: for even light, call even_light")
    plan = Relighting.of(lights, ambient, strength, method, model)
    plan.apply(
        editable := EditableImage.from_image(image, linear=linear),
        face=face,
        faces=faces,
        cropped=cropped,
    )
    return editable.result()


@dataclass(frozen=True)
class Relighting:
    """What to do to each image."""

    target: Lighting | None  # None is even light
    strength: float
    model: ClassModel | None  # for the quotient method

    @classmethod
    def of(
        cls,
        lights: LightsLike | None,
        ambient: float | None,
        strength: float,
        method: str | None,
        model: ModelLike | None,
    ) -> Relighting:
        check_strength(strength)
        method = method or ("network" if model is None else "quotient")
        if method not in METHODS:
            raise ValueError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
        if method == "network" and model is not None:
            raise ValueError("only the method quotient takes a class model")
        target = None if lights is None else as_lighting(lights, ambient, _USUAL_AMBIENT[method])
        return cls(target, strength, ClassModel.from_any(model) if method == "quotient" else None)

    def apply(
        self,
        editable: EditableImage,
        *,
        face: int | None = None,
        faces: FacesLike | None = None,
        cropped: bool = False,
        thorough: bool = False,
    ) -> None:
        search = self.model.fitted.framing.search if self.model else faces_to_edit
        photo, found = search(editable, faces, cropped=cropped, thorough=thorough)
        if not found:
            raise NoFaceError
        for change in [self._change(photo, found, index) for index in chosen(found, face)]:
            change.apply(editable, self.strength)

    def _change(self, photo: AnalysisImage, faces: list[Face], index: int) -> GainMap:
        target = self.target and self.target.rolled(faces[index].alignment.axis.conjugate())
        if self.model:
            return quotient.change(self.model.fitted, photo, faces[index], target or _FRONT)
        head = Head.of(photo, faces, index)
        gains = lamps.gains(head, target) if target else lamps.modelling(head)
        return head.change(steady_map(faces[index], "lamps", gains, head.light))
