"""Follows faces through a video, and steadies what is measured on them."""

from __future__ import annotations

from dataclasses import dataclass, field

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.faces import finder
from facelight.faces.alignment import Alignment, Points, rescale
from facelight.faces.face import Face
from facelight.faces.pyramid import Pyramid
from facelight.faces.search import search
from facelight.io.analysis import AnalysisImage

_SEARCH_EVERY = 10  # frames; in between, only the known faces are followed
_SEEN = -0.5  # a logit: a face that was there a frame ago needs less evidence than a new one
_COASTING = 4  # frames for which a face that looks the same may go unseen
_MOVED = 0.08  # units: landmarks follow this much motion at once, and less of it slowly
_LOOK_SIZE, _LOOK_SPAN = 8, 2.2  # of the tiny picture that shows a change of light or of person
_NEW_LOOK = 0.06, 0.16  # its mean change in log grey, from which the past fades and is forgotten
_RENEWAL = 0.07  # the share of a frame in a steady face's measures
_NEW_PLACE = 0.05, 0.3  # the same for each point of a map
_MAP_RENEWAL = 0.1


@dataclass(eq=False)
class Track:
    """What is remembered of one face."""

    landmarks: Points
    look: Floats
    number: int = 0  # of the person, where a `PeopleTracker` follows it
    renewal: float = 1.0
    unseen: int = 0
    memory: dict[str, Floats] = field(default_factory=dict)

    def blend(self, name: str, values: Floats, share: Floats | float) -> Floats:
        old = self.memory.get(name, values)
        self.memory[name] = np.asarray(old + (values - old) * share, values.dtype)
        return self.memory[name].copy()


@dataclass(frozen=True)
class TrackedFace(Face):
    """A face in one frame. It is valid until its tracker sees the next."""

    track: Track


def steady(face: Face, name: str, values: Floats) -> Floats:
    """In a video, a running mean of the values of that name. It restarts when the light changes."""
    if not isinstance(face, TrackedFace):
        return values
    return face.track.blend(name, values, face.track.renewal)


def steady_map(face: Face, name: str, values: Floats, crop: Floats) -> Floats:
    """`steady` for a map over a crop, which restarts wherever that changes, as at a blink."""
    if not isinstance(face, TrackedFace):
        return values
    track, green = face.track, crop[..., 1]
    logs = np.log(cv2.blur(green, (3, 3)) + np.float32(0.1 * green.mean() + 1e-9))
    change = np.abs(logs - track.memory.get(f"{name} crop", logs))
    least = max(track.renewal, _MAP_RENEWAL)
    share = least + (1 - least) * smoothstep(*_NEW_PLACE, change)
    track.blend(f"{name} crop", logs, share)
    return track.blend(name, values, share[..., None])


class Tracker:
    """Give it each frame in turn."""

    def __init__(self, *, cropped: bool = False, thorough: bool = False) -> None:
        self._cropped, self._thorough = cropped, thorough
        self._tracks: list[Track] = []
        self._wait = 0

    def follow(self, photo: AnalysisImage) -> list[TrackedFace]:
        """The faces in the next frame, largest first."""
        pyramid, known = Pyramid(photo.grey()), len(self._tracks)
        alignments = [
            Alignment.from_landmarks(track.landmarks).scaled(photo.scale) for track in self._tracks
        ]
        tracks, self._tracks = self._tracks, []
        for track, seen in zip(tracks, finder.settle(pyramid, alignments, looks=4), strict=True):
            track.unseen = 0 if seen.logit > _SEEN else track.unseen + 1
            if not track.unseen:
                _move(track, rescale(seen.landmarks, 1 / photo.scale))
            _renew(track, _look(pyramid, track.landmarks, photo.scale))
            is_gone = track.unseen > _COASTING or (track.unseen and track.renewal > 0.5)
            if not is_gone and self._is_free(track.landmarks):
                self._tracks.append(track)
        self._wait -= 1
        is_cut = any(track.renewal == 1 for track in self._tracks) or len(self._tracks) < known
        if not self._tracks or (not self._cropped and (is_cut or self._wait <= 0)):
            self._add_new_faces(photo, pyramid)
        faces = [self._face(track, photo.size) for track in self._tracks]
        return finder.largest_first(faces)

    def _add_new_faces(self, photo: AnalysisImage, pyramid: Pyramid) -> None:
        self._wait = _SEARCH_EVERY
        for face in search(photo, None, cropped=self._cropped, thorough=self._thorough)[1]:
            if self._is_free(landmarks := face.points):
                look = _look(pyramid, landmarks, photo.scale)
                self._tracks.append(Track(landmarks, look))

    def _is_free(self, landmarks: Points) -> bool:
        alignment = Alignment.from_landmarks(landmarks)
        others = (Alignment.from_landmarks(track.landmarks) for track in self._tracks)
        return all(abs(alignment.centre - f.centre) > max(alignment.unit, f.unit) for f in others)

    def _face(self, track: Track, size: tuple[int, int]) -> TrackedFace:
        face = Face.at(track.landmarks, size)
        return TrackedFace((0, 0, *size) if self._cropped else face.box, face.landmarks, track)


def _move(track: Track, landmarks: Points) -> None:
    """The face's place follows faster than its shape, which speech changes."""
    steps, unit = landmarks - track.landmarks, Alignment.from_landmarks(landmarks).unit
    shift = steps.mean()
    for step in (shift, steps - shift):
        share = np.clip(np.abs(step).mean() / (_MOVED * unit), 0.15, 1)
        track.landmarks = track.landmarks + share * step


def _look(pyramid: Pyramid, landmarks: Points, scale: float) -> Floats:
    crop = pyramid.crop(
        Alignment.from_landmarks(landmarks).scaled(scale), 4 * _LOOK_SIZE, _LOOK_SPAN
    )
    small = cv2.resize(crop.astype(np.float32), (_LOOK_SIZE,) * 2, interpolation=cv2.INTER_AREA)
    return np.asarray(np.log(small + 0.2 * small.mean() + 4))


def _renew(track: Track, look: Floats) -> None:
    change = np.abs(look - track.look).mean()
    track.renewal = max(float(smoothstep(*_NEW_LOOK, change)), _RENEWAL)
    track.look += track.renewal * (look - track.look)
