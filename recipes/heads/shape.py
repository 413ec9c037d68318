"""The ICT FaceKit head model: identities and expressions."""

from functools import cache

import numpy as np

from recipes import data

# Ranges of vertices.
SKIN = slice(0, 11248)
MOUTH = slice(11248, 13294)
TEETH = slice(17039, 21451)
EYES = slice(21451, 22221), slice(23021, 23791)

# Each expression: how often it appears, and the largest weight of its modes.
_EXPRESSIONS = [
    (0.40, {"mouthSmile": 1.0, "cheekSquint": 0.6, "mouthUpperUp": 0.5, "mouthLowerDown": 0.4}),
    (0.20, {"mouthSmile": 0.6}),
    (0.15, {"jawOpen": 0.45}),
    (0.12, {"eyeBlink": 1.5}),
    (0.25, {"eyeSquint": 0.7, "eyeBlink": 0.3}),
    (0.15, {"browInnerUp": 0.8, "browOuterUp": 0.8}),
    (0.15, {"browDown": 0.8}),
    (0.06, {"mouthPucker": 0.6}),
    (0.08, {"mouthFrown": 0.7, "mouthPress": 0.6}),
    (0.10, {"cheekPuff": 0.35}),
]


@cache
def model() -> dict[str, np.ndarray]:
    with np.load(data.DATA / "ict_facekit" / "ict_facekit.npz") as file:
        arrays = dict(file)
    for modes in ("identity_modes", "expression_modes"):
        arrays[modes] = arrays[modes].astype(np.float32)
    return arrays


@cache
def triangles_of(start: int, stop: int) -> np.ndarray:
    """The triangles of a range of vertices, numbered from its start."""
    triangles = model()["triangles"]
    return triangles[((triangles >= start) & (triangles < stop)).all(axis=1)] - start


def expression(weights: dict[str, float]) -> np.ndarray:
    """Vertex offsets. A name stands for both sides of the face."""
    offsets = np.zeros_like(model()["neutral"])
    for name, mode in zip(model()["expression_names"], model()["expression_modes"], strict=True):
        if weight := weights.get(name.split("_")[0]):
            offsets += min(weight, 1.0) * mode
    return offsets


def random_shape(rng: np.random.Generator, liveliness: float = 1) -> np.ndarray:
    """`liveliness` scales the chance of each expression; 0 gives a neutral face."""
    identity = rng.standard_normal(100, np.float32) * rng.uniform(0.8, 1.25)
    weights = {}
    for chance, modes in _EXPRESSIONS:
        if rng.random() < chance * liveliness:
            amount = rng.uniform(0.3, 1)
            weights |= {name: top * amount * rng.uniform(0.6, 1) for name, top in modes.items()}
    offsets = np.tensordot(identity, model()["identity_modes"], 1)
    return model()["neutral"] + offsets + expression(weights)
