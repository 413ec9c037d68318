"""The verdicts of `check`: `python -m benchmarks.check`."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from benchmarks import report, sitters, yale
from benchmarks.faults import FAULTS, STRENGTHS
from benchmarks.shadows import lab, sitting
from benchmarks.sitters import Sitter
from facelight import CheckedFace, check_lighting, estimate_maps, fix_lighting
from recipes import data

# The renderer's own faults: its lamp, and the measures that may be named first.
_LAMPS = {
    "Lit from the side": ("side", ("side_light", "left_right")),
    "Lit from above": ("above", ("eye_sockets", "top_bottom", "shadow")),
}
_EXTREMES = 10  # real people in each of the groups with the darkest and the lightest skin
_JITTER, _REPEATS = 2, 6  # the deviation in pixels, and how often each photo gets it


class Trial(NamedTuple):
    group: str
    fault: str
    strength: str
    is_caught: bool
    is_first: bool
    is_repaired: bool | None = None  # if it was said to be repairable, and that was tried


def verdict(pixels: np.ndarray, sitter: Sitter, profile: str = "id") -> CheckedFace:
    return check_lighting(pixels, faces=sitter.face, profile=profile)[0]


@cache
def real(collection: str) -> list[Sitter]:
    found = []
    for path in data.files(collection, set_aside=True):
        pixels, face = sitting((image := Image.open(path)).reduce(max(image.size) // 550))
        person = estimate_maps(pixels, faces=face).person
        neck = int(face.alignment.centre.imag + 1.5 * face.alignment.unit)
        person[neck:] = np.maximum.accumulate(person[neck:])  # the mask fades over the chest
        found.append(Sitter(pixels, face, person))
    return found


@cache
def rendered(tone: str) -> list[tuple[Sitter, CheckedFace]]:
    people = (sitters.stored(number, tone) for number in range(sitters.COUNT))
    return [(sitter, verdict(sitter.pixels, sitter)) for sitter in people]


def _row(name: str, faces: list[CheckedFace]) -> None:
    faults = Counter(face.failed[0] for face in faces if face.failed).most_common(3)
    passed, near = np.mean([(face.passed, face.outcome == "borderline") for face in faces], 0)
    named = ", ".join(f"`{measure}` {count}" for measure, count in faults)
    report.row(name, len(faces), f"{passed:.1%}", f"{near:.0%}", named)


def as_taken() -> None:
    report.header("Photos", "Count", "Passed", "Borderline", "Named first")
    for tone in sitters.TONES:
        _row(f"Rendered, {tone} skin", [face for _, face in rendered(tone)])
    _row("London", [verdict(x.pixels, x) for x in real("london")])
    for profile in ("id", "portrait"):
        _row(f"Congress, `{profile}`", [verdict(x.pixels, x, profile) for x in real("congress")])
    nasa = sorted((data.DATA / "nasa" / "portraits").iterdir())
    _row("NASA, `portrait`", [check_lighting(path, profile="portrait")[0] for path in nasa])
    for kind, name in (("free", "without"), ("shaded", "with")):
        paths = sorted((data.DATA / "shadow_pairs" / kind).iterdir())
        _row(f"In the sun, {name} a shadow", [check_lighting(path)[0] for path in paths])


def flashes() -> None:
    front, side, told = [], [], []
    for light, image in [flash for own in yale.subjects() for flash in own][::3]:
        if np.degrees(np.arccos(light.direction[2])) < 12:
            front += check_lighting(image, **yale.CROPS)
        elif abs(light.azimuth) >= 50:
            side += check_lighting(image, **yale.CROPS)
            right, wrong = ("your left", "your right")[:: 1 if light.azimuth > 0 else -1]
            told.append(right in (advice := " ".join(side[-1].advice)) and wrong not in advice)
    _row("Yale B, up to 12° off axis", front)
    _row("Yale B, from 50° to the side", side)
    print(f"\nThe advice names the right side for {np.mean(told):.1%} of those from the side.")


def _trials(group: str, sitter: Sitter, fault: str, seed: int, *, fix: bool) -> Iterator[Trial]:
    for strength in STRENGTHS:
        face = verdict(pixels := FAULTS[fault](sitter, strength, seed), sitter)
        is_first, is_repaired = face.failed[:1] == [FAULTS[fault].measure], None
        if fix and strength == "clear" and face.remedy == "fix":
            fixed = fix_lighting(pixels, profile="id", faces=sitter.face)
            is_repaired = verdict(fixed, sitter).passed
        yield Trial(group, fault, strength, not face.passed, is_first, is_repaired)


def trials() -> Iterator[Trial]:
    """On those that pass as they are: every fault on a real person, and one on a rendered one."""
    good = [x for x in (*real("london"), *real("congress")) if verdict(x.pixels, x).passed]
    good.sort(key=lambda x: lab(x.pixels, x.face)[:, 0].mean())
    for rank, sitter in enumerate(good):
        end = "darkest" if rank < _EXTREMES else "lightest"
        group = "Real, between" if _EXTREMES <= rank < len(good) - _EXTREMES else f"Real, {end}"
        for fault in FAULTS:
            yield from _trials(group, sitter, fault, rank, fix=rank % 2 == 0)
    names = [*FAULTS, *_LAMPS]
    for tone in sitters.TONES:
        for number, (sitter, before) in enumerate(rendered(tone)):
            group, fault = f"Rendered, {tone}", names[number // 2 % len(names)]
            if before.passed and fault in FAULTS:
                yield from _trials(group, sitter, fault, number, fix=False)
            elif before.passed:
                lamp, measures = _LAMPS[fault]
                failed = verdict(sitters.stored(number, tone, lamp).pixels, sitter).failed
                yield Trial(group, fault, "clear", bool(failed), bool({*failed[:1]} & {*measures}))


def _share(values: list[bool], digits: int = 0) -> str:
    return f"{np.mean(values):.{digits}%}" if values else ""


def staged() -> None:
    by_fault, by_group = defaultdict(list), defaultdict(list)
    for trial in (every := list(trials())):
        by_fault[trial.fault].append(trial)
        if trial.strength != "mild":
            by_group[trial.group].append(trial)
    report.header("Fault", "Caught: mild", "Clear", "Strong", "Named first", "Passed after `fix`")
    for fault, own in (by_fault | {"All": every}).items():
        caught = (_share([x.is_caught for x in own if x.strength == k]) for k in STRENGTHS)
        first = _share([x.is_first for x in own if x.strength != "mild"])
        repaired = [x.is_repaired for x in own if x.is_repaired is not None]
        report.row(fault, *caught, first, f"{sum(repaired)} of {len(repaired)}" if repaired else "")
    report.header("Skin", "Clear and strong faults", "Caught", "Named first")
    for group, own in sorted(by_group.items()):
        caught, first = _share([x.is_caught for x in own], 1), _share([x.is_first for x in own], 1)
        report.row(group, len(own), caught, first)


def jitter() -> None:
    rng, changes = np.random.default_rng(0), Counter()
    for sitter in (*real("london"), *real("congress")):
        before = verdict(sitter.pixels, sitter).outcome
        for moved in rng.normal(sitter.face.landmarks, _JITTER, (_REPEATS, 5, 2)):
            changes[before, check_lighting(sitter.pixels, faces=moved)[0].outcome] += 1
    outcomes = "passed", "borderline", "failed"
    report.header("Without jitter", "With: passed", "Borderline", "Failed")
    for before in outcomes:
        report.row(before.capitalize(), *(changes[before, after] for after in outcomes))


if __name__ == "__main__":
    as_taken()
    flashes()
    staged()
    jitter()
