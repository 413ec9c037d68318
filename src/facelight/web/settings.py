"""What the page needs to know of the library."""

from typing import Any

import numpy as np

from facelight.check.limits import RULES
from facelight.edits.targets import PRESETS
from facelight.io.read import EXTENSIONS, RAW_EXTENSIONS, VIDEO_FORMATS
from facelight.lighting import Lighting
from facelight.lighting.colours import parse_colour
from facelight.lights.result import as_hex
from facelight.maps.head import FRONT
from facelight.web.common import api_router
from facelight.web.guard import LARGEST_UPLOAD

_TEMPERATURES = ("2700K", "4000K", "10000K")

router = api_router()


@router.get("/presets")
def presets() -> dict[str, Any]:
    """The lights of each preset."""
    return {name: lighting.to_dict() for name, lighting in PRESETS.items()}


@router.get("/settings")
def settings() -> dict[str, Any]:
    """Extensions, limits, and the presets with the gain that makes each about absolute."""
    usual = _lit_level(Lighting((FRONT,), 1 - FRONT.strength))
    return {
        "images": sorted(EXTENSIONS),
        "raw": sorted(RAW_EXTENSIONS),
        "videos": sorted(VIDEO_FORMATS),
        "largest_upload": LARGEST_UPLOAD,
        "at_least": [name for name, rule in RULES.items() if rule.best],
        "temperatures": {name: as_hex(parse_colour(name)) for name in _TEMPERATURES},
        "presets": {k: x.to_dict() | {"gain": usual / _lit_level(x)} for k, x in PRESETS.items()},
    }


def _lit_level(lighting: Lighting) -> float:
    """Of the brightest quarter of a ball's front, which stands in for a face."""
    x, y = np.mgrid[-0.75:0.75:16j, -0.45:0.45:16j]
    light = lighting.shade(np.dstack([x, y, np.sqrt(1 - x**2 - y**2)]))
    return float(light[light >= np.quantile(light, 0.75)].mean())
