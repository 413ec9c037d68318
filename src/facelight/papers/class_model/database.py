"""The paper's database: aligned one-light images of several subjects, scaled to one albedo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from facelight._utils.types import Floats
from facelight.errors import DatasetError
from facelight.lighting import angle_between
from facelight.papers.class_model.framing import Framing

Indices = NDArray[np.intp]
Selection = NDArray[np.bool_]

_SAME_LAMP = 2.0  # degrees: directions this close are one class
_MOST_LAMPS = 300  # with more, that angle grows
_MISFIRE = 0.1  # the share of the usual brightness below which a lamp did not fire


@dataclass(frozen=True, eq=False)
class Database:
    """Each row is one image. A direction of zero stands for light from all around."""

    framing: Framing
    images: Floats  # (n, height, width), linear light
    subjects: Indices  # (n,), counted from 0 without gaps
    directions: Floats  # (n, 3), in the camera's frame
    upright: Floats  # the same in the frame of each image, if aligning has turned it

    def select(self, rows: Selection) -> Database:
        subjects = np.unique(self.subjects[rows], return_inverse=True)[1]
        images, directions = self.images[rows], self.directions[rows]
        return Database(self.framing, images, subjects, directions, self.upright[rows])

    @classmethod
    def join(cls, parts: Sequence[Database]) -> Database:
        """One database of the subjects of all parts."""
        if len(parts) == 1:
            return parts[0]
        starts = np.cumsum([0] + [part.subject_count for part in parts])
        return replace(
            parts[0],
            images=np.concatenate([part.images for part in parts]),
            subjects=np.concatenate([p.subjects + n for p, n in zip(parts, starts, strict=False)]),
            directions=np.concatenate([part.directions for part in parts]),
            upright=np.concatenate([part.upright for part in parts]),
        )

    @property
    def subject_count(self) -> int:
        return int(self.subjects.max()) + 1

    @cached_property
    def lamps(self) -> Indices:
        """Each image's class of light direction. Class 0 is the nearest to the camera."""
        return _classes(self.directions)

    @cached_property
    def lamp_directions(self) -> Floats:
        means = group_means(self.upright, self.lamps)
        return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True).clip(1e-9))

    @property
    def has_fixed_lamps(self) -> bool:
        """Whether the same directions come back image after image, as on a rig."""
        scatter = angle_between(self.upright, self.lamp_directions[self.lamps]).mean()
        return bool(len(self.lamps) >= 2 * len(self.lamp_directions) and scatter < _SAME_LAMP)

    def misfires(self) -> Selection:
        """The images that are almost black, for their subject and their lamp."""
        brightness = self._brightness()
        relative = brightness / (_group_medians(brightness, self.subjects) + 1e-20)
        return np.asarray(relative <= _MISFIRE * _group_medians(relative, self.lamps))

    def scale_albedo(self) -> None:
        """Scale each subject's images, in place, so that its front-lit one has a mean of 1.

        A subject without one is scaled to match the others under the lamps that it has.
        """
        if self.lamps.max() < 2:
            raise DatasetError("a class needs at least three light directions, given in degrees")
        logs = np.log(self._brightness().clip(1e-12))
        levels: Floats = np.zeros(self.subject_count)
        for _ in range(20):  # log brightness is a subject's level plus a lamp's
            usual = group_means(logs - levels[self.subjects], self.lamps)
            levels = group_means(logs - usual[self.lamps], self.subjects)
        levels += usual[0]
        levels[self.subjects[self.lamps == 0]] = logs[self.lamps == 0]
        scales = np.exp(-levels[self.subjects]).astype(np.float32)
        np.multiply(self.images, scales[:, None, None], out=self.images)

    def _brightness(self) -> Floats:
        region = self.framing.region().ravel().astype(np.float32)
        return np.asarray(self.images.reshape(len(self.images), -1) @ (region / region.sum()))


def group_means(values: Floats, groups: Indices, count: int | None = None) -> Floats:
    """The mean row of each group; zero for a group without rows."""
    from scipy import sparse

    sizes = np.bincount(groups, minlength=count or 0)
    entries = (1 / sizes[groups]).astype(values.dtype), (groups, np.arange(len(groups)))
    return np.asarray(sparse.csr_array(entries, shape=(len(sizes), len(groups))) @ values)


def _group_medians(values: Floats, groups: Indices) -> Floats:
    """For each value, the median of its group."""
    sizes = np.bincount(groups)
    return np.asarray(
        values[np.lexsort([values, groups])][sizes.cumsum() - (sizes + 1) // 2][groups]
    )


def _classes(directions: Floats) -> Indices:
    distinct, rows = np.unique(directions.round(4), axis=0, return_inverse=True)
    radius = np.radians(_SAME_LAMP)
    while True:
        classes = np.full(len(distinct), -1)
        for lamp in range(_MOST_LAMPS):
            free = np.flatnonzero(classes < 0)
            seed = distinct[free[distinct[free, 2].argmax()]]
            classes[free[np.linalg.norm(distinct[free] - seed, axis=1) < radius]] = lamp
            if classes.min() >= 0:
                return np.asarray(classes[rows.ravel()], np.intp)
        radius *= 1.4
