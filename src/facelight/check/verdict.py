"""From an image to the verdict on each of its faces."""

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from facelight._utils.types import Floats
from facelight.check import eyes, iso, patches, skin, tones
from facelight.check.advice import EFFECTS, advise
from facelight.check.finding import Finding
from facelight.check.limits import RULES, outcome, with_defaults
from facelight.check.result import CheckedFace, Fault, Measure
from facelight.faces.face import Face
from facelight.faces.given import FacesLike
from facelight.faces.search import faces_to_edit
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import AnalysisImage, thumbnail
from facelight.io.channels import swapped
from facelight.io.read import ImageLike, open_image
from facelight.lighting import Lighting
from facelight.lights import network
from facelight.lights.result import LitFace
from facelight.maps import portrait
from facelight.maps.faults import FaultMaps
from facelight.maps.head import FaceMaps

_UPRIGHT = math.radians(20)  # with more roll, the image's sides are not the face's


def check_lighting(
    image: ImageLike,
    *,
    profile: str = "id",
    limits: Mapping[str, float] | None = None,
    iso: bool = False,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    thorough: bool = False,
) -> list[CheckedFace]:
    """Judge whether each face is lit well enough. It is no certification.

    Parameters
    ----------
    image, faces, cropped, linear, bgr, thorough
        As for `estimate_lights`.
    profile
        "id" asks for the even light of an ID photo. "portrait" accepts flattering side light.
    limits
        Other limits for some of the measures, by name.
    iso
        Also give the lighting scores of ISO/IEC 29794-5. They do not decide the verdict.

    Returns
    -------
    One result a face, largest first or in the order of `faces`.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    checker = Checker(with_defaults(limits, profile), iso)
    opened = open_image(swapped(image, bgr), linear=linear)
    return checker(*faces_to_edit(opened, faces, cropped=cropped, thorough=thorough))


@dataclass(frozen=True)
class Checker:
    limits: Mapping[str, float]  # of every measure
    with_iso: bool = False

    def __call__(
        self, photo: AnalysisImage, faces: Sequence[Face], smoothing: Smoothing = NO_SMOOTHING
    ) -> list[CheckedFace]:
        scene = thumbnail(photo)
        return [self._check(photo, scene, face, smoothing) for face in faces]

    def _check(
        self, photo: AnalysisImage, scene: Floats, face: Face, smoothing: Smoothing
    ) -> CheckedFace:
        upright = network.upright(photo, face, smoothing)
        maps = FaultMaps.from_photo(photo, face.alignment)
        head = FaceMaps.from_photo(photo, [face], 0, size=portrait.CLOSE_UP)
        findings = {
            **skin.measure(photo, head, upright),
            **tones.measure(photo, head, scene),
            **patches.measure(photo, maps, head),
            "red_eye": eyes.red_eye(photo, face),
        }
        values = np.array([findings[name].value for name in RULES], float)
        values = smoothing.values(face, "measures", values).round(3) + 0
        measures = {}
        for name, value in zip(RULES, values.tolist(), strict=True):
            result = outcome(name, value, limit := self.limits[name])
            measures[name] = Measure(value, limit, result != "failed", result)
        lighting = upright.rolled(axis := face.alignment.axis)
        faults = _faults(
            measures, findings, lighting if abs(cmath.phase(axis)) < _UPRIGHT else None
        )
        scores = iso.scores(photo, face, maps.cover) if self.with_iso else None
        lit = vars(LitFace.from_face(face, lighting))
        return CheckedFace(**lit, measures=measures, faults=faults, iso=scores, findings=findings)


def _faults(
    measures: dict[str, Measure], findings: dict[str, Finding], lighting: Lighting | None
) -> tuple[Fault, ...]:
    names = [
        x for kind in ("failed", "borderline") for x in measures if measures[x].outcome == kind
    ]
    causes: list[Fault] = []
    faults = []
    for name in names:
        result, finding = measures[name].outcome, findings[name]
        explaining = (x for x in causes if name in EFFECTS.get(x.measure, ()))
        if cause := next(explaining, None):
            faults.append(replace(cause, measure=name, outcome=result, cause=cause.measure))
        else:
            is_lost = any(findings[x].is_lost for x in (name, *EFFECTS.get(name, ())))
            remedy = "fix" if RULES[name].is_repaired and not is_lost else "retake"
            causes.append(Fault(name, result, remedy, advise(name, finding, lighting)))
            faults.append(causes[-1])
    return tuple(faults)
