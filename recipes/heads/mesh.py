"""Triangle meshes with a material."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors) + 1e-20)[..., None]


def vertex_normals(vertices: np.ndarray, triangles: np.ndarray) -> np.ndarray:
    a, b, c = (vertices.take(corner, axis=0) for corner in triangles.T)
    areas = np.cross(b - a, c - a)
    sums = [np.bincount(triangles.ravel(), part.repeat(3), len(vertices)) for part in areas.T]
    return unit(np.stack(sums, axis=1)).astype(np.float32)


@dataclass(frozen=True)
class Part:
    """A mesh. `colour` is its linear albedo: one for all, or one for each vertex."""

    vertices: np.ndarray
    triangles: np.ndarray
    colour: np.ndarray
    reflectance: float = 0.0  # specular, at normal incidence
    roughness: float = 0.4  # the alpha of GGX
    is_skin: bool = False  # beside a head's first part, which always is

    @classmethod
    def sheet(
        cls, grid: np.ndarray, colour: np.ndarray, reflectance: float = 0.0, roughness: float = 0.4
    ) -> Self:
        """The surface through a grid of points, shape (rows, columns, 3)."""
        index = np.arange(grid[..., 0].size).reshape(grid.shape[:2])
        a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
        triangles = np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)
        colours = np.broadcast_to(colour, grid.shape).reshape(-1, 3)
        return cls(grid.reshape(-1, 3), triangles, colours, reflectance, roughness)

    def where(self, keep: np.ndarray) -> Self:
        """Only the triangles whose vertices are all marked."""
        return replace(self, triangles=self.triangles[keep.ravel()[self.triangles].all(axis=1)])

    def turned(self, rotation: np.ndarray, pivot: np.ndarray) -> Self:
        return replace(self, vertices=((self.vertices - pivot) @ rotation.T).astype(np.float32))

    @property
    def colours(self) -> np.ndarray:
        return np.broadcast_to(self.colour, self.vertices.shape)
