"""An evenly lit head under other lights, by its own normals and depths."""

import math

import cv2
import numpy as np

from facelight._utils.types import Floats
from facelight.edits import outline
from facelight.io.colour import LUMINANCE
from facelight.lighting import Lighting, soft_cosine
from facelight.maps import portrait
from facelight.maps.head import FRONT_SHARE, FaceMaps
from facelight.maps.tone import lit_level
from facelight.training.relief import highlight, visibility

_LEAST_SOFTNESS = 8.0  # degrees: light spreads under the skin, and the shape is not exact
_BOUNCE = 0.03  # the share of a lamp's light that the face throws back on itself
_GLOSS, _SHARPNESS = 0.3, 16.0  # a highlight's height, of the skin's light, and its narrowness
_CONTRAST = 1.35  # as a power: a camera's curve deepens shadows
_STEEPNESS = 1.45  # the network's shapes are too flat, since it averages over its doubts
_MODELLING = 0.5  # the same for its even light, as a power of the cosine to the camera
_DEEPENING = 0.5


def modelling(head: FaceMaps) -> Floats:
    """Gains that give a face back its roundness and deep features, as far as it was changed."""
    rounding = _MODELLING * np.log(np.maximum(head.normals[..., 2], 0.2))
    logs = np.log(head.even[..., 1] + head.floor)
    hollows = np.minimum(logs - np.median(logs[portrait.FACE]), 0).clip(-1)
    return np.asarray(((rounding + _DEEPENING * hollows) * head.skin * head.magnitude)[..., None])


def gains(head: FaceMaps, lighting: Lighting) -> Floats:
    """From even light to `lighting`, in which the face's lit parts are as bright."""
    shading = np.full_like(head.skin, lighting.ambient)
    shine = np.zeros_like(shading)
    normals = head.normals * np.array([_STEEPNESS, _STEEPNESS, 1], np.float32)
    normals /= np.sqrt(np.square(normals) @ np.ones(3, np.float32))[..., None]
    depth, sunk = _STEEPNESS * head.depth, 200 * (1 - head.skin)  # only skin casts shadows
    for light in lighting.lights:
        radius = math.radians(min(max(light.softness, _LEAST_SOFTNESS), 60))
        cosine = soft_cosine(normals @ light.direction.astype(np.float32), radius)
        seen = visibility(depth, light.direction, edge=1 + 10 * radius, sunk=sunk)
        seen = np.asarray(cv2.GaussianBlur(seen, (0, 0), 4 * radius))
        shading += light.strength * (cosine * seen + _BOUNCE)
        lobe = highlight(normals, light.direction, _SHARPNESS / (1 + 4 * radius**2))
        shine += light.strength * lobe * seen * np.minimum(4 * cosine, 1)
    front = FRONT_SHARE * head.normals[..., 2] + (1 - FRONT_SHARE)
    even = head.even
    grey = even @ LUMINANCE
    level = lit_level(grey, head.skin)
    old_shine = FRONT_SHARE * highlight(head.normals, np.array([0, 0, 1]), _SHARPNESS)
    gloss = _GLOSS * np.minimum(grey, level) * np.minimum(grey / (0.5 * level), 1)
    matte = np.maximum(even - (gloss * old_shine)[..., None], 0.5 * even)
    ratio = shading / front
    ratio *= (ratio / lit_level(ratio, head.skin)).clip(0, 1) ** (_CONTRAST - 1)
    lit = matte * ratio[..., None] + (gloss * shine)[..., None]
    lit *= level / lit_level(lit @ LUMINANCE, head.skin)
    lifted = even + head.floor
    return outline.spread(np.log((lit + head.floor) / lifted), lifted, head.skin, head.ownership)
