"""The paper's six algorithms. Each turns the database into a `Solver`."""

from collections.abc import Callable

import numpy as np

from facelight._utils.types import Floats
from facelight.papers.class_model.solver import Solver
from facelight.papers.class_model.subspace import Samples, principal_axes

PDV_LAMBDA = 0.1
_DISCRIMINATING = 0.9  # the share of its axes that Direct LDA keeps
_FISHER_ENERGY = 0.99  # the share of the variance that enhanced Fisher's components hold


def mean(samples: Samples) -> Solver:
    """Approach 1 (5): the lamps' mean images, on their own KLT basis."""
    return _of_means(samples, principal_axes(samples.between)[1])


def correlated(samples: Samples) -> Solver:
    """Approach 2 (3), with E{V_i · V_j} estimated from each subject's own images (6)."""
    axes = principal_axes(samples.between)[1]
    images = np.hstack(list(samples.by_subject @ axes))
    variances, mixes = principal_axes(images @ images.T / len(samples.by_subject))
    # With that matrix written as L L', (3) is |L' a - L⁺ E{V} R|² plus a constant.
    projection = axes @ (samples.means @ axes).T @ (mixes / np.sqrt(variances))
    return Solver(projection, mixes * np.sqrt(variances))


def direct_lda(samples: Samples) -> Solver:
    """Yu and Yang: whiten S_B, then keep and whiten the axes on which S_W is least."""
    axes = _whitening(samples.between)
    ratios, turn = np.linalg.eigh(axes.T @ samples.within @ axes)
    count = round(_DISCRIMINATING * len(ratios))
    return _of_means(samples, (axes @ turn / np.sqrt(ratios))[:, :count])


def enhanced_fisher(samples: Samples) -> Solver:
    """Liu and Wechsler's EFM-1: few enough principal components that S_W is sound, then LDA."""
    variances, axes = principal_axes(samples.between + samples.within)
    enough = int(np.searchsorted(variances.cumsum(), _FISHER_ENERGY * variances.sum()))
    axes = axes[:, : max(enough, len(samples.means) - 1)]
    axes = axes @ _whitening(axes.T @ samples.within @ axes)
    return _of_means(samples, axes @ principal_axes(axes.T @ samples.between @ axes)[1])


def pdv(samples: Samples, balance: float = PDV_LAMBDA) -> Solver:
    """Principal discriminant variates (11). A `balance`, λ, of 0 is PCA and of 1 Fisher's LDA."""
    total = samples.between + samples.within
    unit = total.trace() / len(total)  # so that I stands for the mean variance
    axes = _whitening(balance * total + (1 - balance) * unit * np.eye(len(total)))
    wanted = balance * samples.between + (1 - balance) * total
    turn = principal_axes(axes.T @ wanted @ axes)[1]
    return _of_means(samples, axes @ turn[:, : len(samples.means) - 1])


def known_face(samples: Samples) -> Solver:
    """(14). `Gallery.references` replaces the mean images with those of the known face."""
    return _of_means(samples, np.eye(samples.values.shape[1]))


METHODS: dict[str, Callable[[Samples], Solver]] = {
    "mean": mean,
    "correlated": correlated,
    "direct-lda": direct_lda,
    "enhanced-fisher": enhanced_fisher,
    "pdv": pdv,
    "known-face": known_face,
}
IN_SPAN_OF_MEANS = {"mean", "correlated", "direct-lda"}


def _of_means(samples: Samples, projection: Floats) -> Solver:
    return Solver(projection, samples.means @ projection)


def _whitening(scatter: Floats) -> Floats:
    variances, axes = principal_axes(scatter)
    return np.asarray(axes / np.sqrt(variances))
