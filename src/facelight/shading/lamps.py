"""An evenly lit head under other lights, by its own normals and depths."""

import math

import cv2
import numpy as np

from facelight.lighting import Floats, Lighting, soft_cosine
from facelight.media.colour import LUMINANCE
from facelight.relief import highlight, visibility
from facelight.shading.even import FRONT_SHARE, Head
from facelight.shading.tone import lit_level

_LEAST_SOFTNESS = 8.0  # degrees: light spreads under the skin, and the shape is not exact
_BOUNCE = 0.03  # the share of a lamp's light that the face throws back on itself
_GLOSS, _SHARPNESS = 0.2, 14.0  # a highlight's height, of the skin's light, and its narrowness


def gains(head: Head, lighting: Lighting) -> Floats:
    """From even light to `lighting`, in which the face's lit parts are as bright."""
    shading = np.full_like(head.skin, lighting.ambient)
    shine = np.zeros_like(shading)
    depth = head.depth - 40 * (1 - head.skin) ** 2  # hair and background cast no shadow
    for light in lighting.lights:
        radius = math.radians(min(max(light.softness, _LEAST_SOFTNESS), 60))
        cosine = soft_cosine(head.normals @ light.direction.astype(np.float32), radius)
        seen = visibility(depth, light.direction, edge=1 + 10 * radius)
        seen = np.asarray(cv2.GaussianBlur(seen, (0, 0), 4 * radius))
        shading += light.strength * (cosine * seen + _BOUNCE)
        lobe = highlight(head.normals, light.direction, _SHARPNESS / (1 + 4 * radius**2))
        shine += light.strength * lobe * seen * np.minimum(4 * cosine, 1)
    front = FRONT_SHARE * head.normals[..., 2] + (1 - FRONT_SHARE)
    even = head.even
    grey = even @ LUMINANCE
    level = lit_level(grey, head.skin)
    old_shine = FRONT_SHARE * highlight(head.normals, np.array([0, 0, 1]), _SHARPNESS)
    gloss = _GLOSS * np.minimum(grey, level) * np.minimum(grey / (0.5 * level), 1)
    matte = np.maximum(even - (gloss * old_shine)[..., None], 0.5 * even)
    lit = matte * (shading / front)[..., None] + (gloss * shine)[..., None]
    lit *= level / lit_level(lit @ LUMINANCE, head.skin)
    return np.asarray(np.log((lit + head.floor) / (even + head.floor)) * head.skin[..., None])
