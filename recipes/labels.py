"""Model-labelled landmarks for the real photos."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from recipes import data

# The mesh points that stand for the usual 68 landmarks: jaw, brows, nose, eyes, lips.
# fmt: off
_MESH_TO_68 = [
    127, 234, 93, 132, 58, 136, 150, 176, 152, 400, 379, 365, 288, 361, 323, 454, 356,
    70, 63, 105, 66, 107, 336, 296, 334, 293, 300,
    168, 197, 5, 4, 98, 97, 2, 326, 327,
    33, 160, 158, 133, 153, 144, 362, 385, 387, 263, 373, 380,
    61, 39, 37, 0, 267, 269, 291, 405, 314, 17, 84, 181, 78, 82, 13, 312, 308, 317, 14, 87,
]
# fmt: on


def five_of_68(points: np.ndarray) -> np.ndarray:
    """Eye centres, nose tip and mouth corners."""
    return np.stack([points[[36, 39]].mean(0), points[[42, 45]].mean(0), *points[[30, 48, 54]]])


def labelled_photos(*, set_aside: bool = False) -> list[tuple[Path, np.ndarray]]:
    """Each photo with its 68 landmarks (x, y, depth); NaN where the labeller found no face."""
    paths = [
        path
        for collection in ("fairface", "congress", "london")
        for path in data.files(collection, set_aside=set_aside)
    ]
    name = "labels-set-aside.npy" if set_aside else "labels.npy"
    meshes = np.load(data.cached(name, lambda out: _label(paths, out)))
    return list(zip(paths, meshes[:, _MESH_TO_68], strict=True))


def _label(paths: list[Path], out: Path) -> None:
    command = [sys.executable, "-m", "uv", "run", Path(__file__).with_name("mediapipe_labeller.py")]
    subprocess.run([*command, out], input="\n".join(map(str, paths)), text=True, check=True)
