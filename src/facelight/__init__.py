"""Read the lighting off a face photo."""

from facelight.errors import ImageError
from facelight.faces.face import Face
from facelight.faces.finder import find_faces
from facelight.lighting import Light, Lighting
from facelight.lights.estimate import LitFace, estimate_lights
from facelight.plot import plot_lights

__version__ = "0.1.0"
__all__ = [
    "Face",
    "ImageError",
    "Light",
    "Lighting",
    "LitFace",
    "estimate_lights",
    "find_faces",
    "plot_lights",
]
