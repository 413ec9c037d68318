"""Read the lighting off a face photo, and repair it."""

from facelight import batch, filters, metrics
from facelight.api.augment import RandomLighting
from facelight.api.fix import fix_lighting
from facelight.api.glare import find_glare, remove_glare
from facelight.api.lights import estimate_lights
from facelight.api.maps import estimate_maps
from facelight.api.relight import even_light, relight
from facelight.batch.stream import Stream
from facelight.check.result import CheckedFace
from facelight.check.verdict import check_lighting
from facelight.edits.fixes import Fixes
from facelight.edits.look import Look
from facelight.errors import DatasetError, ImageError, ModelError, NoFaceError
from facelight.faces.face import Face
from facelight.faces.search import find_faces
from facelight.lighting import Light, Lighting
from facelight.lights.result import LitFace
from facelight.maps.glare import Glare, GlareRegion
from facelight.maps.layers import Maps
from facelight.papers.class_model.fitted import Settings
from facelight.papers.class_model.model import ClassModel
from facelight.plot import plot_check, plot_lights
from facelight.recognition.normalize import normalize

__version__ = "0.2.0"
__all__ = [
    "CheckedFace",
    "ClassModel",
    "DatasetError",
    "Face",
    "Fixes",
    "Glare",
    "GlareRegion",
    "ImageError",
    "Light",
    "Lighting",
    "LitFace",
    "Look",
    "Maps",
    "ModelError",
    "NoFaceError",
    "RandomLighting",
    "Settings",
    "Stream",
    "batch",
    "check_lighting",
    "estimate_lights",
    "estimate_maps",
    "even_light",
    "filters",
    "find_faces",
    "find_glare",
    "fix_lighting",
    "metrics",
    "normalize",
    "plot_check",
    "plot_lights",
    "relight",
    "remove_glare",
]
