"""Ray-cast a head once, then shade it under any number of lights, one layer for each."""

from dataclasses import dataclass

import cv2
import numpy as np
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene
from scipy import sparse

from facelight.faces.alignment import Alignment, to_xy
from facelight.io.colour import LUMINANCE
from facelight.lighting import soft_cosine
from recipes.heads import skin
from recipes.heads.head import Head
from recipes.heads.mesh import unit, vertex_normals

_SKY_RAYS = 4  # for each sample
_TILE = 3  # samples in a tile of this side aim at different parts of a light, then are averaged
_HARD = np.radians(4)  # a light with a smaller radius has no penumbra worth sampling


@dataclass(frozen=True)
class Lamps:
    """Lights of unit strength."""

    directions: np.ndarray  # (n, 3)
    softness: np.ndarray  # angular radius in degrees, (n,)
    distances: np.ndarray  # (n,)

    def __add__(self, other: Lamps) -> Lamps:
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Lamps(*map(np.concatenate, pairs))


@dataclass(frozen=True)
class Layers:
    """A head under each of n lamps, then under four skies with radiance 1, x, y and z.

    Directions are in the frame of the picture. Its linear colour under one light is
    `albedo * (diffuse + bounce * skin_colour) + specular`; `photograph.shade` adds them up.
    """

    landmarks: np.ndarray  # (5, 2), pixels
    skin_colour: np.ndarray  # (3,)
    coverage: np.ndarray  # (size, size)
    skin_mask: np.ndarray  # (size, size)
    albedo: np.ndarray  # (size, size, 3)
    normals: np.ndarray  # (size, size, 3)
    diffuse: np.ndarray  # (n + 4, size, size)
    bounce: np.ndarray
    specular: np.ndarray
    depth: np.ndarray | None = None  # (size, size): towards the camera, in units of the view


def render(
    rng: np.random.Generator,
    head: Head,
    lamps: Lamps,
    view: Alignment,
    size: int,
    span: float,
    *,
    falloff: float = 1.0,
) -> Layers:
    """The layers of a square of `span` units around `view`, a frame on the image plane.

    Diffuse light is the cosine of incidence to the power `falloff`; 1 is Lambert's law.
    """
    surface = _Surface(head, view, round(size * 1.5), span)
    lamp_diffuse, lamp_specular = surface.under_lamps(rng, lamps, falloff)
    sky_diffuse, sky_specular, gather = surface.under_skies(rng)
    diffuse = np.concatenate([lamp_diffuse, sky_diffuse])
    bounce = surface.smooth((gather @ diffuse.T).T)

    def shrink(values: np.ndarray) -> np.ndarray:
        images = surface.to_images(values)
        return np.stack([cv2.resize(i, (size, size), interpolation=cv2.INTER_AREA) for i in images])

    coverage, skin_mask = shrink(np.stack([np.ones_like(surface.is_skin), surface.is_skin]))
    landmarks = view.to_local(head.project(head.landmarks)) * size / span
    return Layers(
        landmarks=to_xy(landmarks) + (size - 1) / 2,
        skin_colour=head.skin.colour,
        coverage=coverage,
        skin_mask=skin_mask,
        albedo=np.moveaxis(shrink(surface.albedo.T) / np.maximum(coverage, 1e-3), 0, -1),
        normals=unit(np.moveaxis(shrink(surface.normals.T), 0, -1)),
        diffuse=shrink(diffuse),
        bounce=shrink(bounce),
        specular=shrink(np.concatenate([lamp_specular, sky_specular])),
        depth=shrink(surface.points[None, :, 2])[0] / np.maximum(coverage, 1e-3) / view.unit,
    )


def _basis(directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    first = unit(np.cross(directions, np.float32([0.61, 0.53, -0.59])))
    return first, np.cross(directions, first)


def _disc(count: int, turn: float) -> np.ndarray:
    """Points spread evenly over the unit disc."""
    index = np.arange(count)
    return (np.sqrt((index + 0.5) / count) * np.exp(1j * (2.39996 * index + turn))).astype("F")


class _Surface:
    """The points of a head that the camera sees. Values are arrays with one column a point."""

    def __init__(self, head: Head, view: Alignment, size: int, span: float) -> None:
        self.size = size
        # Roll the head rather than the camera, so that directions are in the picture's frame.
        turn = view.axis / view.unit
        roll = np.float32([[turn.real, -turn.imag, 0], [turn.imag, turn.real, 0], [0, 0, 1]])
        self.head, self.view = head, Alignment(view.centre / turn, view.unit * span / size)
        starts = np.cumsum([0] + [len(part.vertices) for part in head.parts])
        vertices = np.concatenate([part.vertices for part in head.parts]) @ roll.T
        triangles = [
            part.triangles + start for part, start in zip(head.parts, starts, strict=False)
        ]
        owners = np.repeat(np.arange(len(triangles)), [len(t) for t in triangles])
        triangles = np.concatenate(triangles).astype(np.int32)
        self.scene = EmbreeScene()
        TriangleMesh(self.scene, vertices, triangles)

        steps = np.arange(size) - (size - 1) / 2
        plane = self.view.to_image(steps + 1j * steps[:, None]).ravel()
        camera = np.float32([0, 0, head.distance])
        rays = unit(np.stack([plane.real, -plane.imag, 0 * plane.real], axis=1) - camera).astype(
            "f"
        )
        hits = self.scene.run(np.tile(camera, (len(rays), 1)), rays, output=1)
        self.pixels = np.flatnonzero(hits["primID"] >= 0)
        triangle, u, v = (hits[key][self.pixels] for key in ("primID", "u", "v"))
        weights = np.stack([1 - u - v, u, v], axis=1).ravel()
        rows = np.arange(0, len(weights) + 1, 3)
        blend = sparse.csr_array(
            (weights, triangles[triangle].ravel(), rows), shape=(len(u), len(vertices))
        )
        self.points, self.to_camera = blend @ vertices, -rays[self.pixels]
        flat = unit(hits["Ng"][self.pixels])
        flat *= np.sign(np.einsum("ij,ij->i", flat, self.to_camera))[:, None]
        normals = unit(blend @ vertex_normals(vertices, triangles))
        self.normals = normals * np.sign(np.einsum("ij,ij->i", normals, flat))[:, None]
        self.origins = self.points + 0.03 * flat
        self.facing = np.einsum("ij,ij->i", self.normals, self.to_camera).clip(0.05, 1)
        self._paint(blend, owners[triangle])

    def _paint(self, blend: sparse.csr_array, owner: np.ndarray) -> None:
        parts, on_skin = self.head.parts, owner == 0
        self.is_skin = np.float32([True, *(part.is_skin for part in parts[1:])])[owner]
        self.albedo = blend @ np.concatenate([part.colours for part in parts], dtype="f")
        self.roughness = np.float32([part.roughness for part in parts])[owner]
        self.shine = np.float32([part.reflectance for part in parts])[owner] / 0.03
        texels = self.to_images((blend[:, : len(skin.texels())] @ skin.texels()).T)
        maps = np.dstack([self.head.skin.albedo, self.head.skin.shine])
        maps = cv2.remap(maps, *texels, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        maps = maps.reshape(-1, 4)[self.pixels[on_skin]]
        self.albedo[on_skin] = maps[:, :3]
        self.shine[on_skin] *= maps[:, 3]

    def to_images(self, values: np.ndarray) -> np.ndarray:
        images = np.zeros((len(values), self.size**2), np.float32)
        images[:, self.pixels] = values
        return images.reshape(-1, self.size, self.size)

    def smooth(self, values: np.ndarray) -> np.ndarray:
        """The mean over each point's tile."""
        images = self.to_images(np.concatenate([values, np.ones_like(values[:1])]))
        blurred = np.stack([cv2.blur(image, (_TILE, _TILE)).ravel() for image in images])
        blurred = blurred.take(self.pixels, axis=1)
        return blurred[:-1] / blurred[-1]

    @property
    def _place_in_tile(self) -> np.ndarray:
        row, column = np.divmod(self.pixels, self.size)
        return (row % _TILE * _TILE + column % _TILE) * 4 % _TILE**2

    def under_lamps(
        self, rng: np.random.Generator, lamps: Lamps, falloff: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Diffuse and specular light, each with one row a lamp."""
        directions = lamps.directions.astype("f")
        radius = np.radians(lamps.softness).astype("f")[:, None]
        nearness = (1 / lamps.distances).astype("f")[:, None]
        squared = 1 - 2 * nearness * (directions @ self.points.T)
        squared += nearness**2 * (self.points**2).sum(axis=1)

        def cosine_with(vectors: np.ndarray) -> np.ndarray:
            offset = nearness * np.einsum("ij,ij->i", vectors, self.points)
            return (directions @ vectors.T - offset) / np.sqrt(squared)

        incidence = cosine_with(self.normals)
        cosine = soft_cosine(incidence, radius)
        place = self._place_in_tile
        arriving = np.stack(
            [
                self._visible(place, _disc(_TILE**2, rng.uniform(0, 7)), *lamp)
                for lamp in zip(directions, radius[:, 0], nearness[:, 0], strict=True)
            ]
        )
        arriving /= squared

        # GGX, widened by the size of the lamp.
        halfway = np.sqrt(2 + 2 * cosine_with(self.to_camera).clip(-0.99, 1))
        alignment = ((incidence + self.facing) / halfway).clip(0, 1)
        alpha2 = self.roughness**2 + (radius / 2.5) ** 2
        lobe = alpha2 / (alignment**2 * (alpha2 - 1) + 1) ** 2
        masking = (cosine + np.sqrt(alpha2 + (1 - alpha2) * cosine**2)) * (
            self.facing + np.sqrt(alpha2 + (1 - alpha2) * self.facing**2)
        )
        specular = self._fresnel(halfway / 2) * lobe * cosine / masking
        return arriving * cosine**falloff, arriving * specular

    def _fresnel(self, cosine: np.ndarray) -> np.ndarray:
        grazing = 1 - cosine
        return self.shine * (0.03 + 0.97 * np.square(np.square(grazing)) * grazing)

    def _visible(
        self,
        place: np.ndarray,
        disc: np.ndarray,
        direction: np.ndarray,
        radius: float,
        nearness: float,
    ) -> np.ndarray:
        """The share of a lamp that each point sees."""
        first, second = _basis(direction)
        offsets = disc[:, None] * np.tan(radius) * (radius > _HARD)
        targets = direction + offsets.real * first + offsets.imag * second
        rays = targets.astype("f").take(place, axis=0) - nearness * self.points
        weight = np.einsum("ij,ij->i", rays, self.normals).clip(0, None)
        lit = np.flatnonzero(weight)
        visible = np.zeros_like(weight)
        origins, rays = self.origins.take(lit, axis=0), rays.take(lit, axis=0)
        visible[lit] = self.scene.run(origins, rays, query="OCCLUDED") < 0
        if radius <= _HARD:
            return visible
        seen, total = self.smooth(np.stack([visible * weight, weight]))
        return seen / (total + 1e-6)

    def under_skies(
        self, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, sparse.csr_array]:
        """Diffuse and specular light of the four skies, and the matrix of one bounce."""
        count = len(self.points)
        disc = _disc(_SKY_RAYS * _TILE**2, rng.uniform(0, 7)).reshape(_SKY_RAYS, -1)
        disc = disc[:, self._place_in_tile, None]
        first, second = _basis(self.normals)
        rays = disc.real * first + disc.imag * second + np.sqrt(1 - abs(disc) ** 2) * self.normals
        origins = np.tile(self.origins, (_SKY_RAYS, 1))
        reach = self.scene.run(origins, rays.reshape(-1, 3), query="DISTANCE")
        blocked = (reach < 100).reshape(_SKY_RAYS, count)
        # The open sky is known exactly, so only what is blocked needs sampling.
        lost = np.vstack([blocked.sum(axis=0), np.einsum("rp,rpi->ip", blocked.astype("f"), rays)])
        whole = np.vstack([np.ones(count, "f"), self.normals.T * (2 / 3)])
        diffuse = whole - self.smooth(lost.astype("f") / _SKY_RAYS)
        mirrored = 2 * self.facing * self.normals.T - self.to_camera.T
        sheen = self._fresnel(0.45 + 0.55 * self.facing) * diffuse[0]
        specular = sheen * np.vstack([whole[0], 0.8 * mirrored])

        # A blocked ray takes the light of the visible point in front of where it ends.
        ray = np.flatnonzero(blocked)
        ends = origins[ray] + rays.reshape(-1, 3)[ray] * reach[ray, None]
        pixel = to_xy(self.view.to_local(self.head.project(ends))) + (self.size - 1) / 2
        column, row = pixel.round().clip(0, self.size - 1).astype(int).T
        source = np.searchsorted(self.pixels, row * self.size + column).clip(0, count - 1)
        brightness = self.albedo @ LUMINANCE / (self.head.skin.colour @ LUMINANCE)
        # Where that point hides the end, as a chin hides its underside, the end is dimmer.
        hidden = self.points[source, 2] - ends[:, 2] > 0.5
        shares = np.where(hidden, 0.45, 1).astype("f") / _SKY_RAYS
        entries = (shares * brightness[source].clip(0, 4), (ray % count, source))
        return diffuse, specular, sparse.csr_array(entries, shape=(count, count))
