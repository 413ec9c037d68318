"""Results and errors, worded for people."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from facelight.classes.folder import LeftOut
from facelight.lighting import SOFT
from facelight.lights.result import LitFace
from facelight.metrics import Evaluation
from facelight.progress import T


def show(text: Path | str) -> str:
    """On one line, with control characters spelled out."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text))


def say(message: str) -> None:
    print(f"facelight: {show(message)}", file=sys.stderr)


def complain(path: Path, reason: object, *, as_json: bool = False) -> None:
    say(f"{path}: {reason}")
    if as_json:
        print(json.dumps({"file": str(path), "error": str(reason)}))


def left_out(images: Sequence[LeftOut]) -> None:
    for image in images:
        say(str(image))


def progress(items: Sequence[T], name: str, /) -> Iterable[T]:
    """A bar, once a job has taken a second. Into a log, it is drawn only now and then."""
    from tqdm import tqdm

    pause = 0.1 if sys.stderr.isatty() else 20
    yield from tqdm(items, name, leave=False, delay=1, mininterval=pause, maxinterval=60)


def scores_table(evaluation: Evaluation) -> str:
    lines = [f"{'method':16}lights  trials   error  deviation  missed  spurious"]
    for method, by_count in evaluation.scores.items():
        lines += [
            f"{method:16}{count:6}{evaluation.trials[count]:8}{s.error:7.1f}°{s.deviation:10.1f}°"
            f"{s.missed:8.1%}{s.spurious:10.2f}"
            for count, s in by_count.items()
        ]
    return "\n".join(lines)


def lights_table(path: Path, faces: Sequence[LitFace]) -> str:
    if not faces:
        return f"{show(path)}: no face found"
    lines = [show(path)]
    for number, face in enumerate(faces, start=1):
        x, y, width, height = face.box
        name = f"face {number}" if face.landmarks else "whole image"
        lines.append(f"  {name}: {width} × {height} px at ({x}, {y})")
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
