"""The block mask (1) and the Karhunen-Loève transform, which all the paper's methods share."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from facelight._utils.types import Floats
from facelight.papers.class_model.database import Database, Indices, Selection, group_means

_BLOCKS_DOWN = 25
_PIXELS_SKETCHED = 1000


@dataclass(frozen=True, eq=False)
class Samples:
    """A database's images as coordinates on an orthonormal basis. No mean is taken from them."""

    values: Floats  # (n, dimensions)
    subjects: Indices
    lamps: Indices
    directions: Floats  # of each lamp

    @classmethod
    def from_database(cls, database: Database, basis: Floats) -> Samples:
        values = database.images.reshape(len(database.images), -1) @ basis.T
        return cls(
            values.astype(float), database.subjects, database.lamps, database.lamp_directions
        )

    def select(self, rows: Selection) -> Samples:
        subjects = np.unique(self.subjects[rows], return_inverse=True)[1]
        kept, lamps = np.unique(self.lamps[rows], return_inverse=True)
        return Samples(self.values[rows], subjects, lamps, self.directions[kept])

    @cached_property
    def means(self) -> Floats:
        """E{V_i}, one row a lamp."""
        return group_means(self.values, self.lamps)

    @cached_property
    def between(self) -> Floats:
        """S_B, with every lamp equally likely."""
        spread = self.means - self.means.mean(axis=0)
        return np.asarray(spread.T @ spread / len(spread))

    @cached_property
    def within(self) -> Floats:
        """S_W. A trace of noise keeps it invertible, even for one subject."""
        spread = self.values - self.means[self.lamps]
        noise = 1e-5 * self.between.trace() * np.eye(len(self.between))
        return np.asarray(spread.T @ spread / len(spread) + noise)

    @cached_property
    def by_subject(self) -> Floats:
        """V_i^k, shape (subjects, lamps, dimensions). A missing image is its lamp's mean."""
        count, lamps = int(self.subjects.max()) + 1, len(self.means)
        cells = self.subjects * lamps + self.lamps
        spread = group_means(self.values - self.means[self.lamps], cells, count * lamps)
        return np.asarray(spread.reshape(count, lamps, -1) + self.means)


def block_mask(database: Database, means: Floats, keep: float) -> Selection:
    """The share `keep` of the blocks in which trace(S_B) / trace(S_W) is highest (1)."""
    region = database.framing.region()
    if database.subject_count == 1:  # nothing varies but the light
        return region
    shares = (np.bincount(database.lamps) / len(database.lamps)).astype(np.float32)
    squares = np.einsum("nyx,nyx->yx", database.images, database.images) / len(database.images)
    within = squares - np.einsum("n,nyx->yx", shares, means**2)
    height, width = region.shape
    side = max(round(height / _BLOCKS_DOWN), 1)
    blocks = (np.arange(height) // side)[:, None] * width + np.arange(width) // side
    between, within = (np.bincount(blocks.ravel(), v.ravel()) for v in (means.var(axis=0), within))
    criterion = (between / np.maximum(within, 1e-9))[blocks]
    return np.asarray(region & (criterion >= np.quantile(criterion[region], 1 - keep)))


def find_basis(database: Database, means: Floats, mask: Selection, components: int) -> Floats:
    """Orthonormal rows, zero outside the mask.

    They span the lamps' mean images exactly, and about that many of the principal `components`
    of what is left. Those come from a sample of the pixels, so time is linear in the images.
    """
    rows = means.reshape(len(means), -1)
    images = database.images.reshape(len(database.images), -1)
    if components and len(images) > len(means):
        rng = np.random.default_rng(0)
        pixels = np.sort(rng.permutation(np.flatnonzero(mask))[:_PIXELS_SKETCHED])
        rest = images.take(pixels, axis=1)
        known = _orthonormal(rows[:, pixels])
        rest -= rest @ known.T @ known
        mixes: Floats = rng.standard_normal((components, len(images)), np.float32)
        for _ in range(2):
            mixes = _orthonormal(mixes @ rest @ rest.T)
        rows = np.concatenate([rows, mixes @ images])
    return _orthonormal(rows * mask.ravel())


def principal_axes(scatter: Floats) -> tuple[Floats, Floats]:
    """Variances, largest first, and their axes as columns, without the null space."""
    variances, axes = np.linalg.eigh(scatter)
    order = np.flatnonzero(variances > 1e-10 * variances[-1])[::-1]
    return variances[order], axes[:, order]


def _orthonormal(rows: Floats) -> Floats:
    wide = rows.astype(float)
    variances, axes = principal_axes(wide @ wide.T)
    return np.asarray((axes / np.sqrt(variances)).T @ wide, np.float32)
