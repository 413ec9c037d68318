"""Light on a surface that is known by its normals and depths, as the camera sees them."""

import math

import cv2
import numpy as np

from facelight._utils.types import Floats


def visibility(depth: Floats, direction: Floats, edge: float, sunk: Floats | float = 0) -> Floats:
    """0 in cast shadow and 1 in the light. Depths are in pixels, towards the camera.

    A point that lies `edge` pixels below the lowest ray that reaches it is in full shadow. For
    casting shadows, the surface counts as `sunk` by that much.
    """
    x, y, z = direction.tolist()
    height, width = depth.shape
    # Turn the depths so that the light comes from the left, and sweep the horizon along each row.
    side, angle = round(math.hypot(width, height)), math.degrees(math.atan2(-y, x)) + 180
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    turn[:, 2] += (side - width) / 2, (side - height) / 2
    turned = cv2.warpAffine(depth - sunk, turn, (side, side), borderMode=cv2.BORDER_REPLICATE)
    slope = float(max(z, 0) / max(math.hypot(x, y), 0.05))
    turned = turned + np.arange(side, dtype=np.float32) * slope
    buried = np.maximum.accumulate(turned, axis=1) - turned
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    buried = cv2.warpAffine(buried, turn, (width, height), flags=flags) - sunk
    return np.asarray((1 - buried / edge).clip(0, 1))


def highlight(normals: Floats, direction: Floats, sharpness: float) -> Floats:
    """1 where the surface mirrors the light into the camera, falling off around that."""
    x, y, z = direction.tolist()
    halfway = np.array([x, y, z + 1], np.float32) / math.hypot(x, y, z + 1.001)
    return np.asarray(np.exp((normals @ halfway - 1) * sharpness))
