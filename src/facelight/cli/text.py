"""Results and errors, worded for people."""

import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from facelight.batch.journal import Record
from facelight.check.limits import RULES
from facelight.edits.fixes import Fixes
from facelight.lighting import SOFT, Lighting
from facelight.lights.result import summary
from facelight.metrics import Evaluation
from facelight.papers.class_model.folder import LeftOut

_PASSES = {"passed": "passed", "borderline": "passed, but borderline"}
_REMEDIES = {"fix": "NOT PASSED, but `fix` can repair it", "retake": "NOT PASSED, take it again"}


def show(text: Path | str) -> str:
    """On one line, with control characters spelled out."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(text))


def say(message: str) -> None:
    print(f"facelight: {show(message)}", file=sys.stderr)


def left_out(images: Sequence[LeftOut]) -> None:
    for image in images:
        say(str(image))


def progress[T](items: Sequence[T], name: str, /) -> Iterable[T]:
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


def lights_table(record: Record) -> str:
    if not record["faces"]:
        return f"{title(record)}: no face found"
    lines = [title(record)]
    for number, face in enumerate(record["faces"], start=1):
        lighting = Lighting.from_dict(face)
        lines.append(f"  {_face(number, face)}")
        places = [
            f"{'rim' if rank and abs(light.azimuth) > 90 else 'fill' if rank else 'key'} light "
            + light.describe()
            for rank, light in enumerate(lighting.lights)
        ]
        ambient = "ambient" if places else "flat light, all ambient"
        column = max(map(len, [*places, ambient]))
        notes = [
            f"{'hard' if light.softness < SOFT else 'soft'}  ±{light.uncertainty:.0f}°"
            for light in lighting.lights
        ]
        for place, note, (share, colour) in zip(
            [*places, ambient], [*notes, ""], summary(lighting), strict=True
        ):
            lines.append(f"    {place:{column}}  {share:4.0%}  {note:10}  {colour}".rstrip())
    return "\n".join(lines)


def fixes_lines() -> Callable[[Record], str]:
    """A line for each photo, and for the first frame of a video in which something is done."""
    told = ""

    def line(record: Record) -> str:
        nonlocal told
        done = "; ".join(Fixes(**record["fixes"]).describe())
        if "frame" in record and (not done or record["file"] == told):
            return ""
        told = record["file"]
        return f"{title(record)}: {done or 'unchanged'}"

    return line


def check_table(record: Record) -> str:
    """Nothing for the frames of a clip, which its summary stands for."""
    if "clip" in record:
        verdict, *stretches = clip_lines(record["clip"])
        return "\n  ".join([f"{title(record)}: {verdict}", *stretches])
    if "time" in record:
        return ""
    if not record["faces"]:
        return f"{title(record)}: no face found"
    lines = [title(record)]
    for number, face in enumerate(record["faces"], start=1):
        verdict = _REMEDIES[face["remedy"]] if face["remedy"] else _PASSES[face["outcome"]]
        lines.append(f"  {_face(number, face)}: {verdict}")
        for name, measure in face["measures"].items():
            bound = "at least" if RULES[name].best else "at most"
            line = f"    {name:18}{measure['value']:6.3f}  {bound:8} {measure['limit']:<6g}"
            lines.append((line + measure["outcome"].removeprefix("passed")).rstrip())
        for name, score in face.get("iso", {}).items():
            lines.append(f"    ISO {name:24}{'not assessed' if score is None else score:>3}")
        lines += [
            f"    > {x['measure']} ({x['outcome']}, {x['remedy']}): {x['advice']}"
            for x in face["faults"]
            if not x["cause"]
        ]
    return "\n".join(lines)


def clip_lines(clip: Record) -> list[str]:
    """Its verdict, and then each bad stretch."""
    counts = f"{clip['failed']:,} of {clip['frames']:,} frames failed"
    faceless = f", and {clip['without_face']:,} had no face" if clip["without_face"] else ""
    passed = "passed where it has a face" if faceless else "passed"
    lines = [f"{'NOT PASSED' if clip['failed'] else passed}: {counts}{faceless}"]
    for x in clip["stretches"]:
        start = f"{x['start']:.2f} to " if x["start"] < x["end"] else "at "
        lines.append(f"{start}{x['end']:.2f} s: {x['fault']}. {x['advice']}".strip())
    return lines


def title(record: Record) -> str:
    frame = f", frame {record['frame']}" if "frame" in record else ""
    return (
        show(record["file"]) + frame + (f" at {record['time']:.2f} s" if "time" in record else "")
    )


def _face(number: int, face: Record) -> str:
    x, y, width, height = face["box"]
    name = f"face {number}" if face["landmarks"] else "whole image"
    return f"{name}: {width} × {height} px at ({x}, {y})"
