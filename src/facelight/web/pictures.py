"""Images and maps as JPEG, for the page to show."""

import numpy as np
from PIL import Image

from facelight._utils.types import Floats
from facelight.io.analysis import LINEAR, AnalysisImage
from facelight.io.editable import EditableImage
from facelight.io.edited import encode
from facelight.maps.layers import Layers

_SHOWN_LIGHT = {"albedo": 1.0, "shading": 0.6, "shine": 2.0}  # factors that suit a screen
_DEEPEST = 4.5  # units of the largest face


def of_image(image: EditableImage, *, draft: bool = False) -> bytes:
    return _jpeg(image.photo().preview(*image.size), draft)


def of_layer(layers: Layers, name: str) -> bytes:
    values: Floats = getattr(layers, name)
    if name in _SHOWN_LIGHT:
        light = AnalysisImage(values * _SHOWN_LIGHT[name], LINEAR, layers.size)
        return _jpeg(light.preview(*layers.size), False)
    if name == "normals":
        values = (values + 1) / 2
    elif name == "depth":
        values = values / (_DEEPEST * layers.heads[0].face.alignment.unit)
    return _jpeg(Image.fromarray((255 * values.clip(0, 1)).round().astype(np.uint8)), False)


def _jpeg(image: Image.Image, draft: bool) -> bytes:
    return encode(image, "JPEG", quality=88 if draft else 94, subsampling=2 if draft else 0)
