"""Lights, their angles, and the forms in which other tools take them."""

from facelight.lighting.colours import WHITE, Colour, as_colour, temperature
from facelight.lighting.geometry import angle_between, roll, soft_cosine, to_angles, to_direction
from facelight.lighting.lights import EXPORTS, SOFT, Light, Lighting

__all__ = [
    "EXPORTS",
    "SOFT",
    "WHITE",
    "Colour",
    "Light",
    "Lighting",
    "angle_between",
    "as_colour",
    "roll",
    "soft_cosine",
    "temperature",
    "to_angles",
    "to_direction",
]
