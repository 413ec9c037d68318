"""A subject's shape, by photometric stereo, so that it can be shown under lights it never had."""

import cv2
import numpy as np
from scipy import fft

from facelight._utils.types import Floats
from facelight.training.relief import highlight, visibility

_STEEPEST = 4.0  # slope
_BOUNCE = 0.07  # of the mean image: the light in shadows


class Surface:
    """From grey images in linear light, each under one of these directions."""

    @classmethod
    def from_images(cls, images: Floats, directions: Floats) -> Surface | None:
        """None if the lamps are too few, or too nearly in one plane, to show a shape."""
        is_enough = len(images) >= 6 and np.linalg.svd(directions, compute_uv=False)[2] > 0.5
        return cls(images, directions) if is_enough else None

    def __init__(self, images: Floats, directions: Floats) -> None:
        values, lamps = images.reshape(len(images), -1), directions.astype(np.float32)
        products = (lamps[:, :, None] * lamps[:, None]).reshape(-1, 9)
        trust = (values > 0.5 * values.mean(axis=0)).astype(np.float32)
        for _ in range(4):  # shadows and highlights fit badly, and count less each time
            gram = (trust.T @ products).reshape(-1, 3, 3) + 1e-3 * np.eye(3, dtype=np.float32)
            vectors = np.linalg.solve(gram, ((trust * values).T @ lamps)[..., None])[..., 0]
            fitted, albedo = lamps @ vectors.T, np.linalg.norm(vectors, axis=1) + 1e-6
            trust = (fitted > 0.1 * albedo) / (1 + ((values - fitted) / (0.1 * albedo)) ** 2)
        vectors = vectors.reshape(*images.shape[1:], 3).astype(np.float32)
        self._albedo = albedo.reshape(images.shape[1:]).astype(np.float32)
        self.normals = vectors / self._albedo[..., None]
        self._depth = _integrate(vectors, self._albedo)
        flat = images.mean(axis=0)
        self._fill = _BOUNCE * (flat + 0.1 * flat.mean())
        # What the model misses in each image, where that lamp lights it well enough to tell.
        ideal = np.stack([self.shade(direction, 0.2, 25) for direction in lamps])
        ratios = ((images + self._fill) / (ideal + 2 * self._fill)).clip(0.6, 1.6)
        self._looks = 1 + (ratios - 1) * ideal / (ideal + 3 * self._fill)

    def relit(self, image: int, direction: Floats, gloss: float, sharpness: float) -> Floats:
        """One of the images, with its light moved to a direction nearby."""
        light = self.shade(direction, gloss, sharpness) + self._fill
        return np.asarray(light * self._looks[image])

    def shade(self, direction: Floats, gloss: float = 0, sharpness: float = 0) -> Floats:
        """Lambert's law with cast shadows, and a highlight `gloss` times the usual albedo."""
        light = self._albedo * np.maximum(self.normals @ direction.astype(np.float32), 0)
        shine = gloss * cv2.mean(self._albedo)[0] * highlight(self.normals, direction, sharpness)
        seen = visibility(self._depth, direction, edge=len(light) / 50)
        return np.asarray((light + shine * (light > 0)) * seen)


def _integrate(vectors: Floats, albedo: Floats) -> Floats:
    """The depths, in pixels, whose slopes come closest to those of the normals."""
    facing = np.maximum(vectors[..., 2], albedo / _STEEPEST + 0.02 * albedo.mean())
    across, down = -vectors[..., 0] / facing, vectors[..., 1] / facing
    across, down = (across[:, 1:] + across[:, :-1]) / 2, (down[1:] + down[:-1]) / 2
    bends = np.diff(across, axis=1, prepend=0, append=0) + np.diff(
        down, axis=0, prepend=0, append=0
    )
    rows, columns = (2 * np.cos(np.pi * np.arange(side) / side) - 2 for side in albedo.shape)
    laplacian = np.add.outer(rows, columns)
    laplacian[0, 0] = np.inf
    return np.asarray(fft.idctn(fft.dctn(bends) / laplacian), np.float32)
