"""Lighting as a glTF scene. Its axes are ours: y up, and a camera that looks along -z."""

import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from facelight.lighting.lights import Light, Lighting

_EXTENSION = "KHR_lights_punctual"
_LUMENS_PER_WATT = 683  # glTF counts in lux, which Blender divides by this
_DISTANCE = 1.5  # metres from the face to the camera, and to where the lights are drawn


def scene(lighting: Lighting) -> dict[str, Any]:
    camera = {"name": "Camera", "camera": 0, "translation": [0, 0, _DISTANCE]}
    nodes = [camera, *(_node(index, light) for index, light in enumerate(lighting.lights))]
    # glTF has neither ambient light nor soft lights.
    extras = {"ambient": lighting.ambient, "ambient_colour": list(lighting.ambient_colour)}
    document: dict[str, Any] = {
        "asset": {"version": "2.0", "generator": "facelight"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(nodes))), "extras": extras}],
        "nodes": nodes,
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.3, "znear": 0.1}}],
    }
    if lighting.lights:  # an empty list is not valid
        lights = [_lamp(light) for light in lighting.lights]
        document |= {"extensionsUsed": [_EXTENSION], "extensions": {_EXTENSION: {"lights": lights}}}
    return document


def _lamp(light: Light) -> dict[str, Any]:
    """A colour may not exceed 1, so the intensity is that of its brightest channel."""
    peak = max(light.colour)
    return {
        "type": "directional",
        "color": [channel / peak for channel in light.colour],
        "intensity": _LUMENS_PER_WATT * math.pi * light.strength * peak,
    }


def _node(index: int, light: Light) -> dict[str, Any]:
    """A light shines along its own -z, so +z is tilted up and then turned to the azimuth."""
    turn, tilt = math.radians(light.azimuth) / 2, -math.radians(light.elevation) / 2
    return {
        "name": f"Light {index + 1}",
        "translation": (_DISTANCE * light.direction).tolist(),
        "rotation": [
            math.cos(turn) * math.sin(tilt),
            math.sin(turn) * math.cos(tilt),
            -math.sin(turn) * math.sin(tilt),
            math.cos(turn) * math.cos(tilt),
        ],
        "extensions": {_EXTENSION: {"light": index}},
        "extras": {"softness": light.softness},
    }
