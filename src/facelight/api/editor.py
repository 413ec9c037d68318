"""A photo that stays open, so that its faces and maps are found once for any number of edits."""

import math
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from facelight._utils.maths import shrunk, zoom
from facelight._utils.types import Floats
from facelight.api.steps import Deglare, Effect, Fix, Relight, Step, in_order
from facelight.edits.fix import Fixer, Strengths, judged
from facelight.edits.fixes import Fixes, face_record
from facelight.faces.face import Face
from facelight.faces.search import chosen, faces_to_edit, search
from facelight.faces.smoothing import NO_SMOOTHING
from facelight.io.analysis import AnalysisImage
from facelight.io.box import Box
from facelight.io.editable import EditableImage
from facelight.lights.balance import Balance
from facelight.maps import portrait
from facelight.maps.gains import GainMap
from facelight.maps.head import FaceMaps
from facelight.maps.layers import Layers

LARGEST_VIEW = 2048  # pixels a side
_VIEWS = 2  # that are kept: a draft and a sharp one
_DRAFT_PIXEL = 3.5  # of a view, for each of a draft's maps
_HEAD_BYTES = 10**7  # of a head's maps, or of an effect and the head after it


class View(NamedTuple):
    """A box of the image, at another size."""

    box: Box
    size: tuple[int, int]

    @property
    def from_image(self) -> Floats:
        """The 3 × 3 matrix from the image's pixels to its own."""
        x, y = np.divide(self.size, self.box[2:])
        left, top = x * (0.5 - self.box.x) - 0.5, y * (0.5 - self.box.y) - 0.5
        return np.array([[x, 0, left], [0, y, top], [0, 0, 1]], float)


class Editor:
    """Gives the image under any steps, whole or as a view. Safe to call from threads.

    The gains of all steps multiply, so the pixels are changed once.
    """

    def __init__(
        self, image: EditableImage, *, cropped: bool = False, thorough: bool = False
    ) -> None:
        self.photo, self.faces = faces_to_edit(image, None, cropped=cropped, thorough=thorough)
        self._original = _Base(image, self.photo, self.faces, Fixes())
        self._graded: tuple[Strengths, _Base] | None = None
        self._kept = min(6 + 3 * len(self.faces), 24)
        self._effect, self._lock = lru_cache(self._kept)(_effect), threading.Lock()

    @property
    def image(self) -> EditableImage:
        return self._original.image

    @property
    def most_bytes(self) -> int:
        """What it can come to hold."""
        area = math.prod(self.image.size)
        pixels = area + _VIEWS * min(area, LARGEST_VIEW**2)
        images = 4 * self.image.stored(Box(0, 0, 1, 1)).itemsize * pixels + self.photo.pixels.nbytes
        return int(2 * (images + len(self.faces) * _HEAD_BYTES) + self._kept * _HEAD_BYTES)

    def result(self, steps: Sequence[Step]) -> EditableImage:
        base = self._base(steps)
        return self._edited(base.image.copy(), np.eye(3), base, steps)

    def preview(self, steps: Sequence[Step], view: View, *, draft: bool = False) -> EditableImage:
        """A `draft` works with small maps, for light that is being moved."""
        base = self._base(steps)
        return self._edited(base.resampled(*view).copy(), view.from_image, base, steps, draft)

    def analysed(self, steps: Sequence[Step]) -> AnalysisImage:
        """The result at a size that shows its faces well."""
        photo = (base := self._base(steps)).photo
        small = EditableImage(photo.pixels.copy(), photo.encoding)
        self._edited(small, zoom(photo.scale), base, steps)
        return replace(photo, pixels=small.photo().pixels)

    def layers(self, view: View) -> Layers:
        image, matrix = self._original.resampled(*view), view.from_image
        heads = map(self._original.head, range(1, len(self.faces) + 1))
        return Layers(image, [head.moved(matrix, view.size) for head in heads])

    def fixes(self, steps: Sequence[Step]) -> Fixes:
        """What the steps of `fix` among them do."""
        effects = self._repairs(steps)
        faces = [face_record(number, x.repairs) for number, x in effects if any(x.repairs.values())]
        return replace(self._base(steps).fixes, faces=faces)

    def removes_glare(self, steps: Sequence[Step]) -> bool:
        return any(x.is_deglare and x.gains.any() for _, x in self._repairs(steps))

    def _repairs(self, steps: Sequence[Step]) -> Iterator[tuple[int, Effect]]:
        base = self._base(steps)
        for number in range(1, len(self.faces) + 1):
            own = [x for x in steps if x.is_for(number) and isinstance(x, Deglare | Fix)]
            for effect in self._effects(base, number, own, None):
                yield number, effect

    def _edited(
        self,
        target: EditableImage,
        to_target: Floats,
        base: _Base,
        steps: Sequence[Step],
        draft: bool = False,
    ) -> EditableImage:
        for number, face in enumerate(self.faces, start=1):
            own = [step for step in steps if step.is_for(number)]
            if not own or not _reaches(face, to_target, target.size):
                continue
            size = _draft_size(face, to_target, target.size) if draft else None
            effects, head = list(self._effects(base, number, own, size)), base.head(number)
            head = head.draft(size) if size else head
            gains = np.sum([shrunk(effect.gains, len(head.light)) for effect in effects], axis=0)
            outline = None if all(effect.is_deglare for effect in effects) else head.outline
            matrix = to_target[:2] @ np.vstack([head.to_image, [0, 0, 1]])
            GainMap(head.light, gains, head.floor, matrix, outline).apply(target, 1)
        return target

    def _effects(
        self, base: _Base, number: int, steps: Sequence[Step], draft_size: int | None
    ) -> Iterator[Effect]:
        effect = None
        for step in in_order(steps):
            head = effect.after if effect else base.head(number)
            if draft_size and isinstance(step, Relight):
                head = head.draft(draft_size)
            yield (effect := self._effect(step, head, len(self.faces) > 1))

    def _base(self, steps: Sequence[Step]) -> _Base:
        """Only a `fix` of all faces grades the image, or the others would change too."""
        for number in {number for step in steps for number in step.face}:
            chosen(self.faces, number)
        is_alone = len(self.faces) == 1
        fix = next((x for x in steps if isinstance(x, Fix) and (is_alone or not x.face)), None)
        if not fix:
            return self._original
        strengths = replace(fix.fixer().strengths, mixed_light=0, shadows=0, shine=0, reflections=0)
        with self._lock:
            if not self._graded or self._graded[0] != strengths:
                self._graded = None  # frees its memory first
                self._graded = strengths, self._grade(Fixer(strengths, fix.profile, None))
            return self._graded[1]

    @cached_property
    def _balance(self) -> Balance | None:
        return judged(self.photo, self.faces)

    def _grade(self, fixer: Fixer) -> _Base:
        image = self.image.copy()
        done = fixer.grade(image, self._balance, NO_SMOOTHING)
        if not image.is_changed:
            return self._original
        return _Base(image, *search(image, self.faces, cropped=False), done)


class _Base:
    """The image that gains apply to: the original or, with maps of its own, a graded copy."""

    def __init__(
        self, image: EditableImage, photo: AnalysisImage, faces: list[Face], fixes: Fixes
    ) -> None:
        self.image, self.photo, self.fixes, self._faces = image, photo, fixes, faces
        self.resampled, self._lock = lru_cache(_VIEWS)(image.resampled), threading.Lock()
        self._heads: dict[int, FaceMaps] = {}

    def head(self, number: int) -> FaceMaps:
        with self._lock:
            if number not in self._heads:
                self._heads[number] = FaceMaps.from_photo(self.photo, self._faces, number - 1)
            return self._heads[number]


def _effect(step: Step, head: FaceMaps, is_in_group: bool) -> Effect:
    return step.effect(head, is_in_group)


def _draft_size(face: Face, to_target: Floats, size: tuple[int, int]) -> int:
    """That of its maps, which need less detail the smaller the crop shows."""
    shown = min(portrait.SPAN * face.alignment.unit * to_target[0, 0], math.sqrt(math.prod(size)))
    return int(np.clip(16 * round(shown / _DRAFT_PIXEL / 16), 64, 128))


def _reaches(face: Face, to_target: Floats, size: tuple[int, int]) -> bool:
    """Whether a face's crop, at any roll, can show in the target."""
    centre, reach = face.alignment.centre, portrait.SPAN * face.alignment.unit * 0.75
    x, y, _ = to_target @ (centre.real, centre.imag, 1)
    across, down = reach * to_target.diagonal()[:2]
    return bool(-across < x < size[0] + across and -down < y < size[1] + down)
