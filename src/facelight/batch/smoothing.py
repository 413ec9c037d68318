"""Smoothing over time: what is measured on a face in a video is a running mean."""

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.faces.face import Face
from facelight.faces.smoothing import Smoothing
from facelight.faces.track import Track, Tracker
from facelight.io.analysis import AnalysisImage

_LOCAL_CHANGE = 0.05, 0.3  # in log light, from which a point's past fades and is forgotten
_LEAST_MAP_FACTOR = 0.1


class VideoSmoothing(Smoothing):
    """Call `follow` with each frame before anything is measured on it."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self.tracks: dict[Face, Track] = {}  # of the current frame, largest first
        self._means: dict[Track, dict[str, Floats]] = {}

    def follow(self, photo: AnalysisImage) -> list[Face]:
        self.tracks = self._tracker.follow(photo)
        self._means = {track: self._means.get(track, {}) for track in self.tracks.values()}
        return list(self.tracks)

    def values(self, face: Face, name: str, values: Floats) -> Floats:
        """The mean restarts when the light changes."""
        if (track := self.tracks.get(face)) is None:  # a crop that a class model takes as it is
            return values
        return self._blend(track, name, values, track.smoothing_factor)

    def map(self, face: Face, name: str, values: Floats, crop: Floats) -> Floats:
        """The mean also restarts wherever the crop changes, as at a blink."""
        track, green = self.tracks[face], crop[..., 1]
        logs = np.log(cv2.blur(green, (3, 3)) + np.float32(0.1 * green.mean() + 1e-9))
        change = np.abs(logs - self._means[track].get(f"{name} crop", logs))
        least = max(track.smoothing_factor, _LEAST_MAP_FACTOR)
        factor = least + (1 - least) * smoothstep(*_LOCAL_CHANGE, change)
        self._blend(track, f"{name} crop", logs, factor)
        return self._blend(track, name, values, factor[..., None])

    def _blend(self, track: Track, name: str, values: Floats, factor: Floats | float) -> Floats:
        means = self._means[track]
        old = means.get(name, values)
        means[name] = np.asarray(old + (values - old) * factor, values.dtype)
        return means[name].copy()
