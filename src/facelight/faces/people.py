"""Keeps a number on each person in a video, also while they are out of the picture.

It compares how heads and shoulders look, which holds within one video. It is no face recogniser.
"""

from collections import deque
from dataclasses import dataclass, field
from itertools import count

import cv2
import numpy as np

from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment
from facelight.faces.crop import light_crop
from facelight.faces.face import Face
from facelight.faces.track import Track, Tracker
from facelight.io.analysis import AnalysisImage

_SIZE, _SPAN = 64, 4.0  # of the crop, in pixels and in the face's units
_FACE = np.s_[18:46, 20:44]  # within it
_DIRECTIONS = np.arange(8) * np.pi / 4
_FAINT_EDGE = 0.1  # in log light: all stronger edges count alike
_COLOUR_WEIGHT = 0.3
_SAME = 0.74  # the likeness from which two views show one person
_NEW_VIEW = 0.9  # and below which a view is worth remembering
_SAME_TEXTURE = 0.4  # the correlation from which a face that looks new has only been lit anew
_MOST_VIEWS = 32
_NEAR, _NEARNESS = 4, 0.15  # units from the last place, and what being there adds among rivals
_FOUNDERS, _MOST_PEOPLE = 32, 64  # the first are never forgotten, and the rest in their turn
_NEWCOMER = 50  # frames in which someone may still turn out to be known


@dataclass(frozen=True)
class _View:
    """A head in one frame."""

    alignment: Alignment
    edges: Floats  # a unit vector: how much they run in each direction at each place
    colours: Floats
    texture: Floats  # a unit vector

    @classmethod
    def from_photo(cls, photo: AnalysisImage, alignment: Alignment) -> _View:
        light = light_crop(photo, alignment, _SIZE, _SPAN)[..., :3]
        logs = np.log(light[..., 1] + 0.05 * light[_FACE].mean() + 1e-6)
        smooth = _blur(logs, 0.8)
        slopes = cv2.Sobel(smooth, -1, 1, 0) + 1j * cv2.Sobel(smooth, -1, 0, 1)
        slopes /= abs(slopes) + _FAINT_EDGE
        along = np.maximum((slopes[..., None] * np.exp(1j * _DIRECTIONS)).real, 0)
        edges = np.sqrt(_blur(along**2, 2)[::2, ::2])
        colours = np.log(cv2.resize(light, (8, 8), interpolation=cv2.INTER_AREA) + 0.03)
        texture = np.tanh((logs - smooth)[_FACE] / 0.02)
        return cls(
            alignment, _unit(edges - edges.mean(axis=2, keepdims=True)), colours, _unit(texture)
        )

    def likeness(self, other: _View) -> float:
        """1 for the same picture."""
        colours = np.abs(self.colours - other.colours).mean()
        return float(self.edges @ other.edges - _COLOUR_WEIGHT * colours)


@dataclass(eq=False)
class _Person:
    number: int
    last: _View
    came: int  # the first and the last frame in which they were seen
    left: int
    views: deque[_View] = field(default_factory=lambda: deque(maxlen=_MOST_VIEWS))

    def likeness(self, view: _View) -> float:
        return max(view.likeness(known) for known in (self.last, *self.views))

    def nearness(self, view: _View) -> float:
        """1 where they were last seen, and 0 far from there."""
        distance = abs(view.alignment.centre - self.last.alignment.centre) / view.alignment.unit
        return max(1 - distance / _NEAR, 0)

    def see(self, view: _View, now: int) -> None:
        if all(view.likeness(known) < _NEW_VIEW for known in self.views):
            self.views.append(view)
        self.last, self.left = view, now

    def has_stayed(self, view: _View, photo: AnalysisImage) -> bool:
        """Whether the face that was followed here is theirs. After a cut it may not be."""
        if view.likeness(self.last) > _SAME:
            return True
        return bool(
            _View.from_photo(photo, self.last.alignment).texture @ self.last.texture > _SAME_TEXTURE
        )


class PeopleTracker(Tracker):
    """Sets the `number` of each track. People count from 1 as they appear, largest first."""

    def __init__(self, *, cropped: bool = False, thorough: bool = False) -> None:
        super().__init__(cropped=cropped, thorough=thorough)
        self._people: list[_Person] = []
        self._present: dict[Track, _Person] = {}
        self._numbers, self._now = count(1), 0

    def follow(self, photo: AnalysisImage) -> dict[Face, Track]:
        faces, self._now = super().follow(photo), self._now + 1
        views = {track: _View.from_photo(photo, face.alignment) for face, track in faces.items()}
        self._present = {
            track: person
            for track, person in self._present.items()
            if track in views and (track.unseen or person.has_stayed(views[track], photo))
        }
        self._recognise(views)
        for track, view in views.items():
            person = self._present.get(track) or self._add(track, view)
            track.number = person.number
            if not track.unseen:
                person.see(view, self._now)
        return faces

    def _recognise(self, views: dict[Track, _View]) -> None:
        """Match new faces with people who had left before they came, the likeliest first."""
        present = self._present
        came = {track: present[track].came if track in present else self._now for track in views}
        absent = [person for person in self._people if person not in present.values()]
        matches = [
            (likeness + _NEARNESS * person.nearness(view), track, person)
            for track, view in views.items()
            if self._now - came[track] < _NEWCOMER
            for person in absent
            if person.left < came[track] and (likeness := person.likeness(view)) > _SAME
        ]
        for _, track, person in sorted(matches, key=lambda match: -match[0]):
            if track in came and person in absent:
                if track in present:
                    self._people.remove(present[track])
                present[track] = person
                del came[track]
                absent.remove(person)

    def _add(self, track: Track, view: _View) -> _Person:
        absent = [p for p in self._people[_FOUNDERS:] if p not in self._present.values()]
        if absent and len(self._people) >= _MOST_PEOPLE:
            self._people.remove(min(absent, key=lambda person: person.left))
        person = self._present[track] = _Person(next(self._numbers), view, self._now, self._now)
        self._people.append(person)
        return person


def _blur(image: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(image.astype(np.float32), (0, 0), sigma))


def _unit(values: Floats) -> Floats:
    return np.asarray(values.ravel() / (np.linalg.norm(values) + 1e-9))
