"""Results and errors, worded for people."""

import sys
from collections.abc import Sequence
from pathlib import Path

from facelight.lighting import SOFT
from facelight.lights.estimate import LitFace


def show(path: Path) -> str:
    """A file name on one line, with control characters spelled out."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(path))


def complain(path: Path, reason: object) -> None:
    print(f"facelight: {show(path)}: {reason}", file=sys.stderr)


def lights_table(path: Path, faces: Sequence[LitFace]) -> str:
    if not faces:
        return f"{show(path)}: no face found"
    lines = [show(path)]
    for number, face in enumerate(faces, start=1):
        x, y, width, height = face.box
        lines.append(f"  face {number}: {width} × {height} px at ({x}, {y})")
        places = [
            f"{'rim' if rank and abs(light.azimuth) > 90 else 'fill' if rank else 'key'} light "
            + light.describe()
            for rank, light in enumerate(face.lights)
        ]
        ambient = "ambient" if places else "flat light, all ambient"
        column = max(map(len, [*places, ambient]))
        for place, light in zip(places, face.lights, strict=True):
            kind = "hard" if light.softness < SOFT else "soft"
            share, doubt = light.strength, light.uncertainty
            lines.append(f"    {place:{column}}  {share:4.0%}  {kind}  ±{doubt:.0f}°")
        lines.append(f"    {ambient:{column}}  {face.ambient:4.0%}")
    return "\n".join(lines)
