"""Read the lighting off a face photo."""

from facelight.classes.model import ClassModel
from facelight.classes.parts import Settings
from facelight.errors import DatasetError, ImageError, ModelError, NoFaceError
from facelight.estimate import estimate_lights
from facelight.faces.face import Face
from facelight.faces.finder import find_faces
from facelight.lighting import Light, Lighting
from facelight.lights.result import LitFace
from facelight.plot import plot_lights
from facelight.shading.relight import even_light, relight

__version__ = "0.1.0"
__all__ = [
    "ClassModel",
    "DatasetError",
    "Face",
    "ImageError",
    "Light",
    "Lighting",
    "LitFace",
    "ModelError",
    "NoFaceError",
    "Settings",
    "estimate_lights",
    "even_light",
    "find_faces",
    "plot_lights",
    "relight",
]
