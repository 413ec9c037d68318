"""From an image to the verdict on each of its faces."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from facelight._utils.types import Floats
from facelight.check.advice import advise
from facelight.check.limits import LOWER_BOUNDS, with_defaults
from facelight.check.measures import Survey, survey
from facelight.faces.face import Face
from facelight.faces.given import FacesLike
from facelight.faces.search import faces_to_edit
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import AnalysisImage
from facelight.io.channels import swapped
from facelight.io.read import ImageLike, open_image
from facelight.lights import network
from facelight.lights.result import LitFace


@dataclass(frozen=True)
class Measure:
    value: float
    limit: float
    passed: bool


@dataclass(frozen=True)
class CheckedFace(LitFace):
    """A `LitFace` with its `measures` by name, and `advice` for the person in the photo."""

    measures: dict[str, Measure]
    advice: tuple[str, ...]
    survey: Survey = field(repr=False, compare=False)

    @property
    def passed(self) -> bool:
        return not self.failed

    @property
    def failed(self) -> list[str]:
        """The names of the measures that are beyond their limits."""
        return [name for name, measure in self.measures.items() if not measure.passed]

    def fault(self, name: str) -> Floats:
        """1 where a measure finds fault, over the close-up of the face."""
        return self.survey.faults[name].astype(np.float32)

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        measures = {name: asdict(measure) for name, measure in self.measures.items()}
        verdict = {"passed": self.passed, "measures": measures, "advice": list(self.advice)}
        return super().to_dict() | verdict


def check_lighting(
    image: ImageLike,
    *,
    limits: Mapping[str, float] | None = None,
    faces: FacesLike | None = None,
    cropped: bool = False,
    linear: bool = False,
    bgr: bool = False,
    thorough: bool = False,
) -> list[CheckedFace]:
    """Judge whether each face is lit well enough for an ID photo. It is no certification.

    Parameters
    ----------
    image, faces, cropped, linear, bgr, thorough
        As for `estimate_lights`.
    limits
        Other limits for some of the measures, by name.

    Returns
    -------
    One result a face, largest first or in the order of `faces`.

    Raises
    ------
    ImageError
        If the image cannot be read, or has no face (`NoFaceError`).
    """
    limits, opened = with_defaults(limits), open_image(swapped(image, bgr), linear=linear)
    return check_faces(*faces_to_edit(opened, faces, cropped=cropped, thorough=thorough), limits)


def check_faces(
    photo: AnalysisImage,
    faces: Sequence[Face],
    limits: Mapping[str, float],
    smoothing: Smoothing = NO_SMOOTHING,
) -> list[CheckedFace]:
    """`limits` has every measure, as from `with_defaults`."""
    return [_check(photo, face, limits, smoothing) for face in faces]


def _check(
    photo: AnalysisImage, face: Face, limits: Mapping[str, float], smoothing: Smoothing
) -> CheckedFace:
    seen = survey(photo, face, upright := network.upright(photo, face, smoothing))
    values: Floats = np.array([seen.values[name] for name in limits])
    values = smoothing.values(face, "measures", values).round(3)
    measures = {
        name: Measure(value, limit, value >= limit if name in LOWER_BOUNDS else value <= limit)
        for (name, limit), value in zip(limits.items(), values.tolist(), strict=True)
    }
    advice = advise([name for name, m in measures.items() if not m.passed], seen, upright)
    lit = LitFace.from_face(face, upright.rolled(face.alignment.axis))
    return CheckedFace(**vars(lit), measures=measures, advice=tuple(advice), survey=seen)
