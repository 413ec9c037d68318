"""Faces in even light, or under other lights."""

import os
from dataclasses import dataclass
from pathlib import Path

from facelight._utils.types import PathLike
from facelight.api.editing import check_strength, finish, open_for_editing
from facelight.api.methods import Relighter, choose_relighter
from facelight.edits.look import Look
from facelight.edits.relight import NetworkRelighter
from facelight.edits.targets import LightsLike, as_lighting
from facelight.errors import NoFaceError
from facelight.faces.given import FacesLike
from facelight.io.channels import swapped
from facelight.io.editable import EditableImage, Pixels
from facelight.io.read import ImageLike
from facelight.lighting import Lighting
from facelight.maps.layers import Maps
from facelight.maps.search import Search
from facelight.papers.class_model.model import ModelLike


def even_light(
    image: ImageLike,
    *,
    strength: float = 1.0,
    face: int | None = None,
    only: ImageLike | None = None,
    faces: FacesLike | None = None,
    maps: Maps | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    method: str | None = None,
    model: ModelLike | None = None,
    out: PathLike | None = None,
    overwrite: bool = False,
) -> Pixels:
    """Every face as if softly lit from the front. See `relight` for the parameters."""
    plan = Relighting.from_options(None, None, strength, method, model)
    editable = open_for_editing(swapped(image, bgr), only, linear=linear)
    plan.apply(editable, Search(faces=faces, maps=maps, cropped=cropped), face)
    return finish(editable, out, image, only, overwrite=overwrite, bgr=bgr)


def relight(
    image: ImageLike,
    lights: LightsLike | None = None,
    *,
    like: ImageLike | None = None,
    add: bool = False,
    absolute: bool = False,
    level: bool = False,
    ambient: float | None = None,
    strength: float = 1.0,
    face: int | None = None,
    only: ImageLike | None = None,
    faces: FacesLike | None = None,
    maps: Maps | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    method: str | None = None,
    model: ModelLike | None = None,
    out: PathLike | None = None,
    overwrite: bool = False,
) -> Pixels:
    """Every face under other lights. Its lit parts stay about as bright as they were.

    Parameters
    ----------
    image, faces, cropped, linear, bgr
        As for `estimate_lights`.
    lights
        A light, as a `Light` or (azimuth, elevation[, strength[, softness[, colour]]]); a list of
        them; the name of a preset; a `Lighting`, such as a face that `estimate_lights` found in
        another photo; or the path of our JSON or of an .hdr environment map. A colour is linear
        RGB, a temperature such as "3200K", or "#rrggbb".
    like
        Instead of `lights`, an image: the lighting of its largest face or, roughly, of its scene.
    add
        Keep the photo's own light, and add these. Nothing gets darker. A strength of 1 is as much
        as the face's lit parts have.
    absolute
        Take the strengths as they are, on the scale of `add`, so that weak lights or lights behind
        leave the face dark.
    level
        With `like` or an .hdr map, take its brightness too.
    ambient
        The share of the light that comes from all around. The default is that of the preset or
        the `Lighting`, and for a list 0.15, or 0 with the method "quotient".
    strength
        From 0, which changes nothing, to 1.
    face
        The number of the one face to change, from 1 for the largest.
    only
        A mask of the image's shape, as a file, a Pillow image or an array. The edit counts in full
        where it is white, in part where it is grey, and not at all where it is black.
    maps
        The result of `estimate_maps` for this image, which saves finding them again. If the image
        has changed since, they are found anew. Only the method "network" reads them.
    method
        "network", the default, or "quotient", which is Bouganis and Brookes's.
    model
        For "quotient", which it selects: a `ClassModel` or its file.
    out, overwrite
        Also save the result in this file, with all that the image's own file had, as the command
        does. An existing file is only replaced with `overwrite`, and an input never.

    Returns
    -------
    A Pillow image for a Pillow image. Otherwise an array of the same shape and type.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    if lights is None and like is None:  # such as the `key` of a face in flat light
        raise ValueError("relight needs lights, not None: for even light, call even_light")
    if lights is not None and like is not None:
        raise ValueError("give either lights or like")
    target = lights if like is None else look_of(swapped(like, bgr), cropped=cropped, linear=linear)
    plan = Relighting.from_options(
        target, ambient, strength, method, model, add=add, absolute=absolute, level=level
    )
    editable = open_for_editing(swapped(image, bgr), only, linear=linear)
    plan.apply(editable, Search(faces=faces, maps=maps, cropped=cropped), face)
    return finish(editable, out, image, only, like, overwrite=overwrite, bgr=bgr)


def look_of(image: ImageLike, *, cropped: bool, linear: bool) -> Look:
    try:
        return Look.from_image(image, cropped=cropped, linear=linear)
    except NoFaceError:
        return Look.from_scene(image, linear=linear)


@dataclass(frozen=True)
class Relighting:
    """What to do to each image."""

    target: Lighting | None  # None is even light
    strength: float
    relighter: Relighter

    @classmethod
    def from_options(
        cls,
        lights: LightsLike | Look | None,
        ambient: float | None,
        strength: float,
        method: str | None,
        model: ModelLike | None,
        *,
        add: bool = False,
        absolute: bool = False,
        level: bool = False,
    ) -> Relighting:
        check_strength(strength)
        relighter, look = choose_relighter(method, model), None
        if isinstance(lights, str | os.PathLike) and Path(lights).suffix.lower() == ".hdr":
            lights = Look.from_environment_map(Path(lights))
        if isinstance(lights, Look):
            look, lights = lights, lights.lighting
        if level and (add or not look):
            raise ValueError("level goes with like or an .hdr map, and not with add")
        if absolute and look:
            raise ValueError("absolute goes with lights, and level with like or an .hdr map")
        usual, target = 0 if add else relighter.usual_ambient, None
        if lights is not None:
            target = as_lighting(lights, ambient, usual, is_absolute=add or absolute)
        if isinstance(relighter, NetworkRelighter):
            is_copy = bool(look or (target and target.lights and target.ambient_share is not None))
            offset = look.offset[0] if look and level else None
            relighter = NetworkRelighter(add, is_copy and not absolute, offset, absolute)
        elif add or absolute or level:
            raise ValueError("only the method network takes add, absolute or level")
        return cls(target, strength, relighter)

    def apply(self, editable: EditableImage, search: Search, face: int | None) -> None:
        # All are worked out first, since an edit changes what the next face's crop shows.
        for gains in self.relighter.gain_maps(editable, search, face, self.target):
            gains.apply(editable, self.strength)
