"""The classical lighting filters.

Each takes a grey image of any type and scale, or a stack of them along the leading axes, and
returns float32 of the same shape. It first scales each image so that its brightest pixel is 255.
Widths are in pixels, and images are mirrored at their edges.
"""

from collections.abc import Callable

from numpy.typing import ArrayLike

from facelight._utils.types import Floats
from facelight.filters.gradients import (
    difference_of_gaussians,
    gradientfaces,
    tan_triggs,
    weberfaces,
)
from facelight.filters.histogram import clahe, equalize
from facelight.filters.retinex import (
    dct,
    homomorphic,
    multi_scale_retinex,
    self_quotient,
    single_scale_retinex,
)
from facelight.filters.smoothing import anisotropic, isotropic

FILTERS: dict[str, Callable[[ArrayLike], Floats]] = {
    "equalize": equalize,
    "clahe": clahe,
    "single-scale-retinex": single_scale_retinex,
    "multi-scale-retinex": multi_scale_retinex,
    "homomorphic": homomorphic,
    "self-quotient": self_quotient,
    "dct": dct,
    "difference-of-gaussians": difference_of_gaussians,
    "tan-triggs": tan_triggs,
    "gradientfaces": gradientfaces,
    "weberfaces": weberfaces,
    "isotropic": isotropic,
    "anisotropic": anisotropic,
}
__all__ = [
    "FILTERS",
    "anisotropic",
    "clahe",
    "dct",
    "difference_of_gaussians",
    "equalize",
    "gradientfaces",
    "homomorphic",
    "isotropic",
    "multi_scale_retinex",
    "self_quotient",
    "single_scale_retinex",
    "tan_triggs",
    "weberfaces",
]
