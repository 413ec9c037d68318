"""Smoothing over time: what is measured on a face in a video is a running mean."""

import cv2
import numpy as np
from numpy.typing import NDArray

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.faces.face import Face
from facelight.faces.smoothing import Smoothing
from facelight.faces.track import Track, Tracker
from facelight.io.analysis import AnalysisImage

_LOCAL_CHANGE = 0.05, 0.3  # in log light, from which a point's past fades and is forgotten
_LEAST_MAP_FACTOR = 0.1
_ONSET, _LATE = 20, 2  # frames: over which a mean comes in, if it begins later than that
_FLICKER_FACTOR, _MOST_DRIFT = 0.06, 0.4  # the latter in log light: more is no flicker
_FADED = 0.004  # in frames darker than this, a cut cannot be told
_SHOT_FACTOR = 0.012  # the weight of a frame in what holds for a shot
_CUT = 0.2  # in log light: the median change between frames, exposure aside, that is a cut
_LEAST_FLICKER, _LARGEST_FLICKER = 0.005, 0.8  # in log light


class VideoSmoothing(Smoothing):
    """Call `follow` with each frame before anything is measured on it."""

    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self.tracks: dict[Face, Track] = {}  # of the current frame, largest first
        self._means: dict[Track, dict[str, Floats]] = {}
        self._shot: dict[str, tuple[Floats, int]] = {}  # means, and of how many frames
        self._last: tuple[Floats, NDArray[np.bool_]] | None = None  # log light; where it tells
        self._drift, self._age = 0.0, 0  # the latter in frames, of the shot
        self._first: dict[str, int] = {}  # the age at which each mean began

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

    def flicker(self, thumbnail: Floats) -> float:
        """From the median change, which motion hardly moves. A cut starts a new shot."""
        green = cv2.resize(thumbnail[..., 1], (32, 32), interpolation=cv2.INTER_AREA)
        logs, before = np.log(green + np.float32(0.02 * green.mean() + 1e-9)), self._last
        self._last = logs, (green > 0.05 * green.mean()) & (abs(green - 1) > 0.05)
        self._age += 1
        if before is None or not (is_clear := before[1] & self._last[1]).any():
            self._drift = 0
            return 0
        changes = (before[0] - logs)[is_clear]
        step = float(np.median(changes))
        is_other = np.median(abs(changes - step)) > _CUT or step < -_LARGEST_FLICKER
        if is_other and green.mean() > _FADED:
            self._drift, self._shot, self._age = 0, {}, 1
        else:
            drift = (1 - _FLICKER_FACTOR) * (self._drift + step)
            self._drift = float(np.clip(drift, -_MOST_DRIFT, _MOST_DRIFT))
        return self._drift if abs(self._drift) > _LEAST_FLICKER else 0

    def scene(self, name: str, values: Floats | None) -> Floats | None:
        """The mean of the shot so far, in which the last few seconds count most."""
        mean, count = self._shot.get(name, (values, 0))
        if values is not None and mean is not None:
            mean = mean + (values - mean) * max(1 / (count + 1), _SHOT_FACTOR)
            self._shot[name] = mean, count + 1
            self._first[name] = self._first[name] if count else self._age
        return mean

    def onset(self, name: str) -> float:
        count = self._shot[name][1]
        return float(smoothstep(0, _ONSET, count)) if self._first[name] > _LATE else 1

    def _blend(self, track: Track, name: str, values: Floats, factor: Floats | float) -> Floats:
        means = self._means[track]
        old = means.get(name, values)
        means[name] = np.asarray(old + (values - old) * factor, values.dtype)
        return means[name].copy()
