"""Follows faces through a video."""

from dataclasses import dataclass, replace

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
from facelight.io.box import Box

_SEARCH_EVERY = 10  # frames; in between, only the known faces are followed
_SEEN = -0.5  # a logit: a face that was there a frame ago needs less evidence than a new one
_COASTING = 4  # frames for which a face that looks the same may go unseen
_MOVED = 0.08  # units: landmarks follow this much motion at once, and less of it slowly
_LOOK_SIZE, _LOOK_SPAN = 8, 2.2  # of the tiny picture that shows a change of light or of person
_NEW_LOOK = 0.06, 0.16  # its mean change in log grey, from which the past fades and is forgotten
_LEAST_FACTOR = 0.07


@dataclass(eq=False)
class Track:
    """What is remembered of one face."""

    landmarks: Points
    look: Floats
    score: float
    number: int = 0  # of the person, where a `PeopleTracker` follows it
    smoothing_factor: float = 1.0  # the weight of this frame against the past: 1 after a cut
    unseen: int = 0


class Tracker:
    """Give it each frame in turn."""

    def __init__(self, *, cropped: bool = False, thorough: bool = False) -> None:
        self._cropped, self._thorough = cropped, thorough
        self._tracks: list[Track] = []
        self._wait = 0

    def follow(self, photo: AnalysisImage) -> dict[Face, Track]:
        """The faces in the next frame, largest first."""
        pyramid, known = Pyramid(photo.grey()), len(self._tracks)
        alignments = [
            Alignment.from_landmarks(track.landmarks).scaled(photo.scale) for track in self._tracks
        ]
        tracks, self._tracks = self._tracks, []
        for track, seen in zip(tracks, finder.settle(pyramid, alignments, looks=4), strict=True):
            track.unseen = 0 if seen.logit > _SEEN else track.unseen + 1
            track.score = finder.score(seen)
            if not track.unseen:
                _move(track, rescale(seen.landmarks, 1 / photo.scale))
            _update_look(track, _look(pyramid, track.landmarks, photo.scale))
            is_gone = track.unseen > _COASTING or (track.unseen and track.smoothing_factor > 0.5)
            if not is_gone and self._is_free(track.landmarks):
                self._tracks.append(track)
        self._wait -= 1
        is_cut = (
            any(track.smoothing_factor == 1 for track in self._tracks) or len(self._tracks) < known
        )
        if not self._tracks or (not self._cropped and (is_cut or self._wait <= 0)):
            self._add_new_faces(photo, pyramid)
        faces = {self._face(track, photo.size): track for track in self._tracks}
        return {face: faces[face] for face in finder.largest_first(list(faces))}

    def _add_new_faces(self, photo: AnalysisImage, pyramid: Pyramid) -> None:
        self._wait = _SEARCH_EVERY
        for face in search(photo, None, cropped=self._cropped, thorough=self._thorough)[1]:
            if self._is_free(landmarks := face.points):
                look = _look(pyramid, landmarks, photo.scale)
                self._tracks.append(Track(landmarks, look, face.score))

    def _is_free(self, landmarks: Points) -> bool:
        alignment = Alignment.from_landmarks(landmarks)
        others = (Alignment.from_landmarks(track.landmarks) for track in self._tracks)
        return all(abs(alignment.centre - f.centre) > max(alignment.unit, f.unit) for f in others)

    def _face(self, track: Track, size: tuple[int, int]) -> Face:
        face = Face.at(track.landmarks, size, track.score)
        return replace(face, box=Box(0, 0, *size)) if self._cropped else face


def _move(track: Track, landmarks: Points) -> None:
    """The face's place follows faster than its shape, which speech changes."""
    steps, unit = landmarks - track.landmarks, Alignment.from_landmarks(landmarks).unit
    shift = steps.mean()
    for step in (shift, steps - shift):
        weight = np.clip(np.abs(step).mean() / (_MOVED * unit), 0.15, 1)
        track.landmarks = track.landmarks + weight * step


def _look(pyramid: Pyramid, landmarks: Points, scale: float) -> Floats:
    crop = pyramid.crop(
        Alignment.from_landmarks(landmarks).scaled(scale), 4 * _LOOK_SIZE, _LOOK_SPAN
    )
    small = cv2.resize(crop.astype(np.float32), (_LOOK_SIZE,) * 2, interpolation=cv2.INTER_AREA)
    return np.asarray(np.log(small + 0.2 * small.mean() + 4))


def _update_look(track: Track, look: Floats) -> None:
    change = np.asarray(np.abs(look - track.look).mean())
    track.smoothing_factor = max(float(smoothstep(*_NEW_LOOK, change)), _LEAST_FACTOR)
    track.look += track.smoothing_factor * (look - track.look)
