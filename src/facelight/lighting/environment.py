"""Lighting as radiance from every direction: equirectangular maps and spherical harmonics."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

import cv2
import numpy as np

from facelight._utils.maths import smoothstep
from facelight._utils.types import Floats
from facelight.lighting.geometry import angle_between, to_direction

if TYPE_CHECKING:
    from facelight.lighting.lights import Light

LOBES = 4
_LOBE_REACH = 42.0  # degrees
_WEAKEST_LOBE = 0.07  # of all light


def radiances(lights: Iterable[Light], height: int) -> list[Floats]:
    """The maps of ambient light and of each light, at a strength of 1."""
    (rays, areas), pixel = _cells(height), 180 / height
    maps = [np.ones(len(rays))]
    for light in lights:
        radius = min(max(light.softness, 2 * pixel), 90)
        disc = smoothstep(radius + pixel, radius - pixel, angle_between(rays, light.direction))
        maps.append(disc / (disc * areas @ (rays @ light.direction)))
    return [values.reshape(height, -1) for values in maps]


def to_hdr(rgb: Floats) -> bytes:
    return cv2.imencode(".hdr", rgb[..., ::-1])[1].tobytes()


def harmonics(lights: Iterable[Light]) -> list[Floats]:
    """The coefficients of ambient light and of each light, at a strength of 1."""
    rows: list[Floats] = [np.eye(9)[0] * math.sqrt(4 * math.pi)]
    for light in lights:
        (x, y, z), cosine = light.direction, math.cos(math.radians(min(light.softness, 90)))
        first = math.sqrt(3) * np.array([y, z, x])
        second = [x * y, y * z, (3 * z * z - 1) / math.sqrt(12), x * z, (x * x - y * y) / 2]
        # The factors with the cosine make a disc of a point.
        bands = [2 / (1 + cosine)], first, cosine * math.sqrt(15) * np.array(second)
        rows.append(math.sqrt(math.pi) / 2 * np.concatenate(bands))
    return rows


def decompose(
    radiance: Floats, luminance: Floats, height: int = 128
) -> tuple[Floats, Floats, Floats]:
    """Take the brightest lobes out of a map with channels, which `luminance` weighs.

    Returns their directions and radii, and a row of colour for each lobe, then for what is left as
    a sky of 1, x, y and z. Lobes that the map has no use for get no colour.
    """
    (rays, areas), channels = _cells(height), radiance.shape[2]
    small = cv2.resize(radiance, (2 * height, height), interpolation=cv2.INTER_AREA)
    left = small.reshape(-1, channels) / (areas @ small.reshape(-1, channels) @ luminance)
    directions, softness = np.tile([0.0, 1, 0], (LOBES, 1)), np.ones(LOBES)
    weights, (places, _) = np.zeros((LOBES + 4, channels)), _cells(16)
    nearness = np.exp(12 * (places.astype(np.float32) @ rays.T.astype(np.float32) - 1))
    order = np.argsort(left @ luminance)
    floor = left[order[np.searchsorted(areas[order].cumsum(), 0.55 * areas.sum())]] @ luminance
    for lobe in range(LOBES):
        grey = left @ luminance + 1e-9
        excess = np.maximum(grey - floor, 0)
        peak = places[np.argmax(nearness @ (excess * areas).astype(np.float32))]
        excess *= angle_between(rays, peak) < _LOBE_REACH
        if excess @ areas < _WEAKEST_LOBE:
            break
        mean = (excess * areas) @ rays / (excess @ areas)
        taken, length = left * (excess / grey)[:, None], np.linalg.norm(mean)
        directions[lobe], weights[lobe] = mean / length, areas @ taken * length
        softness[lobe] = math.degrees(math.acos(min(2 * length - 1, 1)))
        left = left - taken
    weights[-4:] = np.vstack([areas / 4, 3 / 4 * areas * rays.T]) @ left
    return directions, softness.clip(0.5, 45), weights


def _cells(height: int) -> tuple[Floats, Floats]:
    """Each pixel's direction, and its solid angle over π."""
    steps = (np.arange(2 * height) + 0.5) * 180 / height
    azimuth, elevation = np.meshgrid(180 - steps, 90 - steps[:height])
    areas = np.cos(np.radians(elevation)).ravel()
    return to_direction(azimuth, elevation).reshape(-1, 3), areas * 4 / areas.sum()
