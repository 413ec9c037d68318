"""Types that all packages share."""

import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
PathLike = str | os.PathLike[str]
