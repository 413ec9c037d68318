"""Repairs what is wrong with the light, and nothing else."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import NamedTuple

import numpy as np

from facelight._utils.types import Floats
from facelight.edits import grade, repair
from facelight.edits.fixes import Fixes, face_record
from facelight.edits.grade import Grade
from facelight.edits.look import Look
from facelight.edits.relight import relit_like
from facelight.faces.face import Face
from facelight.faces.search import chosen
from facelight.faces.smoothing import Smoothing
from facelight.io.analysis import AnalysisImage, thumbnail
from facelight.io.editable import EditableImage
from facelight.lights import balance, network
from facelight.lights.balance import FROM_AXES, Balance
from facelight.lights.correction import needed
from facelight.maps.head import FaceMaps
from facelight.maps.search import Search

PROFILES = ("portrait", "id")
_JUDGED = 8  # the largest faces, from which exposure and colour are judged
_LAG = 0.5  # in log light: how much too bright a video's face may get
_SLIGHT = 0.15  # a repair that is needed less than this is left out
_LASTING = ("exposure", "mixed_light")


@dataclass(frozen=True)
class Strengths:
    """How far each fault is repaired, from 0 to 1."""

    exposure: float = 1.0
    backlight: float = 1.0
    white_balance: float = 1.0
    mixed_light: float = 1.0
    shadows: float = 1.0
    shine: float = 1.0
    reflections: float = 1.0

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not 0 <= value <= 1:
                raise ValueError(f"the strength of {name.replace('_', ' ')} must be from 0 to 1")

    def times(self, factor: float) -> Strengths:
        """Also for a class that has these fields among others."""
        return Strengths(*(factor * getattr(self, name) for name in PARTS))


PARTS = tuple(part.name for part in fields(Strengths))


class Repairs(NamedTuple):
    """What is done to one head."""

    gains: Floats
    lasting: Floats  # their part that new light would not replace
    amounts: dict[str, float]


@dataclass(frozen=True)
class Fixer:
    strengths: Strengths
    profile: str
    look: Look | None

    def apply(self, editable: EditableImage, search: Search, number: int | None) -> Fixes:
        """The whole image is graded first, so that the maps are those of a well-exposed head."""
        smoothing, (photo, faces) = search.smoothing, search.faces_in(editable)
        indices = [index for index in chosen(faces, number) if editable.allows(faces[index].box)]
        done = Fixes()
        if number is None or len(faces) == 1:  # or the others would change too
            done = self.grade(editable, judged(photo, [faces[i] for i in indices]), smoothing)
        if editable.is_changed:
            search = replace(search, faces=faces, maps=None)
        elif not search.maps:
            search = replace(search, faces=faces)
        # All are worked out first, since an edit changes what the next face's crop shows.
        heads = search.heads(editable, number)
        repairs = {n: self.repair(maps, smoothing, len(faces) > 1) for n, maps in heads.items()}
        for n, found in repairs.items():
            if any(found.amounts.values()):
                heads[n].gain_map(found.gains).apply(editable, 1)
                done.faces.append(face_record(n, found.amounts))
        return done

    def grade(self, editable: EditableImage, seen: Balance | None, smoothing: Smoothing) -> Fixes:
        """A frame in which no face is `seen` is graded as those before it were."""
        scene, strengths = thumbnail(editable), self.strengths
        flicker = smoothing.flicker(scene)
        steady = None if seen is None else np.array(seen) - np.outer([1, 0, -1], [flicker, 0, 0])
        if (steady := smoothing.scene("balance", steady)) is None:
            return Fixes()
        usual, steady_scene = Balance(*steady), scene * np.float32(math.exp(flicker))
        wanted = self.look.correction(usual) if self.look else needed(usual, steady_scene)
        wanted = wanted * smoothing.onset("balance")
        if seen:  # light that rises faster than the mean follows must not burn the face out
            wanted[0] -= max(usual.correction[0] + flicker - seen.correction[0] - _LAG, 0)
        full = Grade.from_correction(wanted, steady_scene)
        part = Grade(
            strengths.exposure * (full.exposure + flicker),
            strengths.backlight * full.backlight,
            strengths.white_balance * full.warmth,
            strengths.white_balance * full.greenness,
        )
        part.apply(editable, scene, np.exp(FROM_AXES @ usual.skin))
        logs = part.exposure, part.backlight, 2 * part.warmth, part.greenness
        exposure, backlight, warmth, greenness = (round(x / math.log(2), 2) + 0 for x in logs)
        return Fixes(exposure, backlight, warmth, greenness)

    def repair(self, maps: FaceMaps, smoothing: Smoothing, is_in_group: bool) -> Repairs:
        total, lasting = np.zeros_like(maps.light), np.zeros_like(maps.light)
        amounts = {}

        def add(name: str, strength: float, gains: Floats, need: float) -> None:
            amounts[name] = strength * max(need - _SLIGHT, 0) / (1 - _SLIGHT)
            total[:] += (part := np.float32(amounts[name]) * gains)
            if name in _LASTING:
                lasting[:] += part

        strengths, to_even = self.strengths, self.profile == "id"
        if is_in_group:
            add("exposure", strengths.exposure, *repair.exposure(maps, smoothing))
        if self.look:
            own = network.upright(*maps.as_photo())
            add("light", strengths.shadows, relit_like(maps, self.look.lighting, own), 1)
        else:
            add("shadows", strengths.shadows, *repair.shadows(maps, smoothing, to_even=to_even))
            add("mixed_light", strengths.mixed_light, *repair.mixed_light(maps, smoothing))
            add("shine", strengths.shine, *repair.shine(maps, smoothing))
            add("reflections", strengths.reflections, *repair.reflections(maps, smoothing))
        return Repairs(total, lasting, amounts)


def judged(photo: AnalysisImage, faces: Sequence[Face]) -> Balance | None:
    """The photo's exposure and colour, as the largest of those faces show them."""
    balances = [balance.estimate(photo, face) for face in faces[:_JUDGED]]
    return grade.combined(balances, [face.alignment.unit for face in faces[:_JUDGED]])
