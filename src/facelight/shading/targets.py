"""The lighting that a caller asks for."""

import math
from collections.abc import Sequence
from dataclasses import replace

from facelight.lighting import Light, Lighting

LightsLike = str | Lighting | Light | Sequence[Light | Sequence[float]]

PRESETS = {
    "rembrandt": Lighting((Light(-50, 35, 0.85, 12),), 0.15),
    "loop": Lighting((Light(-30, 25, 0.8, 12),), 0.2),
    "butterfly": Lighting((Light(0, 40, 0.8, 12),), 0.2),
    "split": Lighting((Light(-80, 0, 0.9, 12),), 0.1),
}


def as_lighting(lights: LightsLike, ambient: float | None, usual_ambient: float) -> Lighting:
    """Checked, with shares that sum to 1. Lights that bring no ambient get the usual one."""
    if isinstance(lights, str):
        if lights not in PRESETS:
            raise ValueError(f"unknown preset {lights!r}: choose from {', '.join(PRESETS)}")
        lights = PRESETS[lights]
    if not isinstance(lights, Lighting):
        items = [lights] if isinstance(lights, Light) else lights
        if not all(
            isinstance(x, Light) or (hasattr(x, "__len__") and len(x) in (2, 3)) for x in items
        ):
            raise ValueError("lights are a list, each of azimuth, elevation and perhaps strength")
        lights = Lighting(
            tuple(x if isinstance(x, Light) else Light(*x) for x in items), usual_ambient
        )
    ambient = lights.ambient if ambient is None else ambient
    if not 0 <= ambient <= 1:
        raise ValueError("the ambient share must be from 0 to 1")
    strengths = [light.strength for light in lights.lights]
    if not (all(0 <= s < math.inf for s in strengths) and (any(strengths) or ambient == 1)):
        raise ValueError("strengths cannot be negative, and there must be some light")
    if not all(abs(x.azimuth) <= 360 and abs(x.elevation) <= 90 for x in lights.lights):
        raise ValueError("an azimuth is from -360 to 360 degrees, and an elevation from -90 to 90")
    scale = (1 - ambient) / (sum(strengths) or 1)
    return Lighting(tuple(replace(x, strength=x.strength * scale) for x in lights.lights), ambient)
