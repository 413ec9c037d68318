"""A person as a portrait shows them, with finer hair and clothes than `dress` gives."""

from dataclasses import replace

import cv2
import numpy as np

from recipes.heads import dress, photograph, shape, skin
from recipes.heads.head import Head, assemble
from recipes.heads.mesh import Part, vertex_normals


def noise(rng: np.random.Generator, cells: tuple[int, int], size: tuple[int, int]) -> np.ndarray:
    coarse = rng.standard_normal(cells, np.float32)
    return cv2.resize(coarse, size[::-1], interpolation=cv2.INTER_CUBIC)[..., None]


def refined(part: Part, rows: int, size: tuple[int, int], bumps: np.ndarray) -> Part:
    """A sheet on a finer grid, pushed along its normals by `bumps`."""
    grid, colours = (
        cv2.resize(np.float32(x).reshape(rows, -1, 3), size[::-1])
        for x in (part.vertices, part.colours)
    )
    sheet = Part.sheet(grid, colours, part.reflectance, part.roughness)
    normals = vertex_normals(sheet.vertices, sheet.triangles)
    return replace(sheet, vertices=sheet.vertices + normals * bumps.reshape(-1, 1))


def hair(rng: np.random.Generator, scalp: np.ndarray, colour: np.ndarray) -> Part:
    """Straight, wavy or curly, with ragged ends."""
    size, curly = (40, 280), rng.random() < 0.35
    down = int(rng.integers(12, 40) if curly else rng.integers(2, 9))
    locks, strands = noise(rng, (down, 70), size), noise(rng, (down, 280), size)
    bumps = rng.uniform(0.05, 0.3) * locks + rng.uniform(0.02, 0.12) * strands
    part = refined(dress.hair(rng, scalp, colour), 16, size, bumps)
    streaks = np.exp(rng.uniform(0.1, 0.4) * strands + 0.2 * locks + 0.2 * noise(rng, (3, 9), size))
    ends = 1 - rng.uniform(0.02, 0.14) * np.abs(noise(rng, (1, 200), size))
    part = replace(part, colour=np.minimum(part.colour * streaks.reshape(-1, 1), 0.85))
    return part.where(np.linspace(0, 1, size[0])[:, None, None] <= ends)


def cloth(rng: np.random.Generator, size: tuple[int, int]) -> np.ndarray:
    """A plain colour, or a piece of a photo as a pattern."""
    colour = dress.cloth_colour(rng)
    if rng.random() < 0.65:
        return np.broadcast_to(colour, (*size, 3)).copy()
    photos = photograph.backgrounds()
    patch = photograph.random_patch(rng, photos[rng.integers(len(photos))], 64)
    return cv2.LUT(cv2.resize(patch, size[::-1]), photograph.DECODE).clip(0.01, 0.85)


def clothes(rng: np.random.Generator) -> list[Part]:
    """A top with folds, often under a jacket."""
    size = (42, 160)
    folds = 0.25 * noise(rng, (8, 30), size) + 0.08 * noise(rng, (20, 70), size)
    top = refined(dress.shirt(rng), 7, size, folds * rng.uniform(0.3, 1.3))
    top = replace(top, vertices=top.vertices + np.float32([0, rng.uniform(-0.6, 2.5), 0]))
    colours, across = cloth(rng, size), np.abs(np.linspace(-1, 1, size[1]))
    parts = []
    if rng.random() < 0.45:
        opening = rng.uniform(0.15, 0.3) * np.linspace(1, -0.3, size[0])[:, None]
        wider = top.vertices * np.float32([1.08, 1, 1.1]) + np.float32([0, 0.6, 0])
        jacket = replace(top, vertices=wider, colour=cloth(rng, size).reshape(-1, 3))
        parts.append(jacket.where(across > opening))
        colours[:] = rng.uniform(0.5, 0.85) if rng.random() < 0.6 else colours
        colours[2:, across < 0.05 * (rng.random() < 0.5)] = dress.cloth_colour(rng)
    return [replace(top, colour=colours.reshape(-1, 3)), *parts]


def bare_shoulders(rng: np.random.Generator, colour: np.ndarray) -> list[Part]:
    """A chest that grows out of the neck, mostly under a low top with straps."""
    size = (42, 160)
    grid = dress.shirt(rng).vertices.reshape(7, -1, 3).copy()
    grid[:2] *= np.float32([[[0.6, 1, 0.5]], [[0.85, 1, 0.8]]])
    grid = cv2.blur(cv2.resize(np.float32(grid), size[::-1]), (3, 5))
    chest = replace(Part.sheet(grid, colour, 0.025, 0.4), is_skin=True)
    down, across = np.linspace(0, 1, size[0])[:, None], np.abs(np.linspace(-1, 1, size[1]))
    straps = (np.abs(np.abs(across - 0.5) - 0.3) < rng.uniform(-0.02, 0.06)) & (down > 0.25)
    top = Part.sheet(grid * np.float32([1.03, 0.99, 1.05]), cloth(rng, size))
    return [chest, top.where(straps | (down > rng.uniform(0.4, 0.8)))]


def random_sitter(rng: np.random.Generator, *, detailed: bool, hats: bool = True) -> Head:
    """Without `detailed`, hair and clothes are only good enough for a small crop of the face."""
    vertices, tone = shape.random_shape(rng), rng.random()
    vertices = vertices * np.exp(rng.normal(0, [0.025, 0.02, 0.05])).astype("f")
    colour, scalp = dress.random_hair_colour(rng, tone), vertices[shape.SKIN]
    surface = skin.random_skin(rng, tone, colour, set_aside=False)
    worn, kind = clothes(rng) if detailed else [dress.shirt(rng)], rng.random()
    if detailed and rng.random() < 0.12:
        worn = bare_shoulders(rng, surface.colour)
    if hats and kind < 0.1:
        worn += dress.hat(rng, scalp)
    if kind > 0.96:  # a scarf
        scarf = refined(dress.hair(rng, scalp, colour), 16, (24, 90), np.zeros((24, 90)))
        worn.append(replace(scarf, colour=cloth(rng, (24, 90)).reshape(-1, 3), reflectance=0.0))
    elif kind < 0.05 or 0.1 < kind < 0.88:
        worn.append((hair if detailed else dress.hair)(rng, scalp, colour))
    if rng.random() < 0.25:
        worn += dress.glasses(rng, vertices[shape.model()["landmarks68"]])
    limits = (rng.choice([45, 70], p=[0.85, 0.15]), 25, 25)
    pose = rng.uniform(-1, 1, 3) * limits * rng.choice([0.15, 0.35, 0.6, 1, 1])
    head = assemble(rng, vertices, surface, worn, pose, 35 * (600 / 35) ** rng.random())
    finish = replace(head.parts[0], roughness=rng.uniform(0.14, 0.5))  # from oily to dry
    return replace(head, parts=[finish, *head.parts[1:]])
