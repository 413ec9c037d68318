"""A badly lit portrait, made right."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress

from facelight._utils.types import PathLike
from facelight.api.editing import check_strength, finish, open_for_editing
from facelight.edits.fix import PROFILES, Fixer, Strengths
from facelight.edits.fixes import Fixes
from facelight.edits.look import Look
from facelight.errors import ImageError
from facelight.faces.given import FacesLike
from facelight.io.channels import swapped
from facelight.io.editable import Pixels
from facelight.io.read import ImageLike
from facelight.maps.layers import Maps
from facelight.maps.search import Search

MatchLike = Look | ImageLike | list[ImageLike]
_TYPICAL = 60  # photos, spread over a set, from which its typical look is taken


def fix_lighting(
    image: ImageLike,
    *,
    profile: str = "portrait",
    match: MatchLike | None = None,
    strength: float = 1.0,
    exposure: float = 1.0,
    backlight: float = 1.0,
    white_balance: float = 1.0,
    mixed_light: float = 1.0,
    shadows: float = 1.0,
    shine: float = 1.0,
    reflections: float = 1.0,
    report: Callable[[Fixes], object] | None = None,
    face: int | None = None,
    only: ImageLike | None = None,
    faces: FacesLike | None = None,
    maps: Maps | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    out: PathLike | None = None,
    overwrite: bool = False,
) -> Pixels:
    """Repair what is wrong with the light, and nothing else. A good photo stays as it is.

    Parameters
    ----------
    image, face, only, faces, maps, cropped, linear, bgr, out, overwrite
        As for `relight`. Exposure, backlight and white balance change the whole image.
    profile
        "portrait" keeps flattering light. "id" goes on to even light.
    match
        An image whose light, exposure and white balance to take, a list of images for their
        typical ones, or a `Look`, which saves reading them for each photo of a set.
    strength
        Scales all repairs, from 0 to 1.
    exposure, backlight, white_balance, mixed_light, shadows, shine, reflections
        The strength of each repair, from 0, which turns it off, to 1.
    report
        Is called with the `Fixes` that were made.

    Returns
    -------
    A Pillow image for a Pillow image. Otherwise an array of the same shape and type.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    parts = Strengths(exposure, backlight, white_balance, mixed_light, shadows, shine, reflections)
    look = as_look(match, cropped=cropped, linear=linear, bgr=bgr)
    fixer = make_fixer(parts, strength, profile, look)
    editable = open_for_editing(swapped(image, bgr), only, linear=linear)
    fixes = fixer.apply(editable, Search(faces=faces, maps=maps, cropped=cropped), face)
    if report:
        report(fixes)
    matched = match if isinstance(match, list) else [match]
    return finish(editable, out, image, only, *matched, overwrite=overwrite, bgr=bgr)


def make_fixer(parts: Strengths, strength: float, profile: str, look: Look | None) -> Fixer:
    check_strength(strength)
    if profile not in PROFILES:
        raise ValueError(f"unknown profile {profile!r}: choose from {', '.join(PROFILES)}")
    if look and profile == "id":
        raise ValueError("a match brings its own light, so it cannot go with the profile id")
    return Fixer(parts.times(strength), profile, look)


def as_look(
    match: MatchLike | None, *, cropped: bool, linear: bool, bgr: bool = False
) -> Look | None:
    if match is None or isinstance(match, Look):
        return match
    if isinstance(match, list):
        return _typical(
            [swapped(x, bgr) for x in match[:: len(match) // _TYPICAL + 1]], cropped, linear
        )
    try:
        return Look.from_image(swapped(match, bgr), cropped=cropped, linear=linear)
    except ImageError as error:
        name = f", {match}" if isinstance(match, str | os.PathLike) else ""
        raise ImageError(f"the photo to match{name}: {error}") from error


def _typical(images: Sequence[ImageLike], cropped: bool, linear: bool) -> Look:
    looks = []
    for image in images:
        with suppress(ImageError):  # it fails when its own turn comes
            looks.append(Look.from_image(image, cropped=cropped, linear=linear))
    if not looks:
        raise ImageError("a typical look needs a still photo with a face")
    return Look.typical(looks)
