"""Gross and Brajovic (2003): the lighting is the image, smoothed as far as its edges allow.

The lighting L minimises the sum of (L - I)², and of weight · (difference of L)² over neighbours.
"""

from functools import lru_cache

import numpy as np

from facelight.filters.common import Grey, each_image


@each_image
def isotropic(image: Grey, smoothness: float = 10.0) -> Grey:
    """The image over its lighting, with the same weight between all neighbours."""
    from scipy import fft

    image = image + 1
    spectrum = fft.dctn(image, norm="ortho") / (1 + smoothness * _laplacian(*image.shape))
    return np.asarray(image / fft.idctn(spectrum, norm="ortho"))


@each_image
def anisotropic(image: Grey, smoothness: float = 1.0, flat: float = 0.02) -> Grey:
    """The same, with a weight of `smoothness` over the Weber contrast between two neighbours.

    `flat` is added to each contrast, so that equal pixels have a finite weight.
    """
    from scipy import sparse
    from scipy.sparse.linalg import cg

    image, width = image + 1, image.shape[1]
    if min(image.shape) < 2:
        return np.ones_like(image)
    pixels, weights = image.ravel(), []
    for step in (1, width):
        first, second = pixels[:-step], pixels[step:]
        weights.append(smoothness / (abs(first - second) / np.minimum(first, second) + flat))
    across, down = weights
    across[width - 1 :: width] = 0
    diagonal = 1 + sum(
        np.pad(w, (0, n)) + np.pad(w, (n, 0)) for w, n in ((across, 1), (down, width))
    )
    bands = [diagonal, -across, -across, -down, -down]
    system = sparse.diags_array(bands, offsets=[0, 1, -1, width, -width])
    lighting, _ = cg(system, pixels, pixels, rtol=1e-5, M=sparse.diags_array(1 / diagonal))
    return np.asarray(image / lighting.reshape(image.shape).clip(1), np.float32)


@lru_cache(maxsize=8)
def _laplacian(height: int, width: int) -> Grey:
    """Its eigenvalues, whose eigenvectors are those of the DCT."""
    down, across = (2 - 2 * np.cos(np.pi * np.arange(side) / side) for side in (height, width))
    return np.asarray(np.add.outer(down, across), np.float32)
