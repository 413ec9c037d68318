"""The lighting that a caller asks for."""

import json
import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

from facelight.errors import ImageError
from facelight.io.radiance import read_radiance
from facelight.lighting import WHITE, Light, Lighting
from facelight.lighting.colours import parse_colour

LightLike = Light | Sequence[Any]
LightsLike = str | os.PathLike[str] | Lighting | LightLike | Sequence[LightLike]

PRESETS = {
    "rembrandt": Lighting((Light(-50, 35, 0.9, 12),), 0.1),
    "loop": Lighting((Light(-30, 25, 0.8, 12),), 0.2),
    "butterfly": Lighting((Light(0, 40, 0.8, 12),), 0.2),
    "split": Lighting((Light(-80, 0, 0.95, 12),), 0.05),
}
_MOST_LIGHTS = 32


def as_lighting(
    lights: LightsLike, ambient: float | None, usual_ambient: float, *, is_absolute: bool = False
) -> Lighting:
    """Checked. Lights that bring no ambient get the usual one.

    Unless it `is_absolute`, its strengths and ambient sum to 1.
    """
    if isinstance(lights, os.PathLike) or (isinstance(lights, str) and "." in lights):
        lights = read_lighting(Path(lights))
    if isinstance(lights, str):
        lights = _preset(lights)
    if not isinstance(lights, Lighting):
        items: list[Any] = list(lights) if isinstance(lights, Iterable) else [lights]
        is_single = any(isinstance(item, Real) for item in items)
        lights = Lighting(tuple(map(_as_light, [items] if is_single else items)), usual_ambient)
    ambient = lights.ambient if ambient is None else ambient
    if not 0 <= ambient <= 1:
        raise ValueError("the ambient share must be from 0 to 1")
    strengths = [light.strength for light in lights.lights]
    if not (all(0 <= s < math.inf for s in strengths) and (any(strengths) or ambient == 1)):
        raise ValueError("strengths cannot be negative, and there must be some light")
    if not all(abs(x.azimuth) <= 360 and abs(x.elevation) <= 90 for x in lights.lights):
        raise ValueError("an azimuth is from -360 to 360 degrees, and an elevation from -90 to 90")
    if not all(x.softness >= 0 for x in lights.lights):
        raise ValueError("a softness cannot be negative")
    scale = 1 if is_absolute else (1 - ambient) / (sum(strengths) or 1)
    scaled = tuple(replace(light, strength=light.strength * scale) for light in lights.lights)
    return Lighting(scaled, ambient, ambient_colour=lights.ambient_colour)


def _as_light(light: LightLike) -> Light:
    if isinstance(light, Light):
        return light
    fields = list(light) if isinstance(light, Iterable) else []
    numbers, colours = fields[:4], fields[4:]
    if not (2 <= len(fields) <= 5 and all(isinstance(number, Real) for number in numbers)):
        raise ValueError(
            "a light is a Light, or an azimuth, an elevation and perhaps a strength, a softness "
            "and a colour"
        )
    colour = colours[0] if colours else WHITE
    return replace(
        Light(*numbers), colour=parse_colour(colour) if isinstance(colour, str) else colour
    )


def parse_light(text: str) -> Light:
    """From AZIMUTH,ELEVATION[,STRENGTH[,SOFTNESS[,COLOUR]]]."""
    fields = text.split(",")
    try:
        azimuth, elevation, *others = map(float, fields[:4])
    except ValueError:
        raise ValueError(
            "a light is two to four numbers, and after all four a colour: -45,20,1,10,3200K"
        ) from None
    return _as_light([azimuth, elevation, *others, *fields[4:]])


def choose_lights(texts: Sequence[str], preset: str | None) -> Lighting | list[Light]:
    """From `--light`s or a preset's name. Neither can name a file."""
    if bool(texts) == bool(preset) or len(texts) > _MOST_LIGHTS:
        presets = ", ".join(PRESETS)
        raise ValueError(f"give either up to {_MOST_LIGHTS} lights or a preset: {presets}")
    return _preset(preset) if preset else [*map(parse_light, texts)]


def _preset(name: str) -> Lighting:
    if name not in PRESETS:
        raise ValueError(f"unknown preset {name!r}: choose from {', '.join(PRESETS)}")
    return PRESETS[name]


def read_lighting(path: Path) -> Lighting:
    """From an .hdr map, exported JSON, or the largest face in one line of `lights --json`."""
    try:
        if path.suffix.lower() == ".hdr":
            return Lighting.from_environment_map(read_radiance(path))
        fields = json.loads(path.read_bytes())
        return Lighting.from_dict(fields["faces"][0] if "faces" in fields else fields)
    except ImageError as error:
        raise ImageError(f"{path}: {error}") from error
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        raise ImageError(f"{path}: not an .hdr map, or the JSON of one lit face") from error
