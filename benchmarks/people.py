"""How well `--face N` stays on one person: `python -m benchmarks.people`."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import report
from facelight import relight
from facelight.faces.people import PeopleTracker
from facelight.io import video
from facelight.io.read import read_photo
from recipes import data

_HEIGHT = 320
_COUNT = 60


def _load(path: Path) -> np.ndarray:
    with Image.open(path) as image:
        return np.asarray(image.resize((image.width * _HEIGHT // image.height, _HEIGHT)))


def _keeps_number(frames: Sequence[np.ndarray]) -> bool | None:
    """Whether the topmost face has it in the last frame. None if that or the first has no face."""
    tracker, numbers = PeopleTracker(), []
    for frame in frames:
        tracks = tracker.follow(read_photo(frame))
        numbers.append(tracks[min(tracks, key=lambda face: face.box.y)].number if tracks else None)
    return numbers[0] == numbers[-1] if numbers[0] and numbers[-1] else None


def _row(name: str, pairs: Iterable[Sequence[np.ndarray]]) -> None:
    cuts, gaps = [], []
    for first, second in pairs:
        cuts.append(_keeps_number([first, *[second] * 3]))
        gaps.append(_keeps_number([first, np.zeros_like(first), *[second] * 3]))
    report.row(name, *(f"{x.count(True)} of {len(x) - x.count(None)}" for x in (cuts, gaps)))


def main() -> None:
    smiling = sorted((data.DATA / "london" / "smiling_front").glob("*.jpg"))
    neutral = {p.name[:3]: p for p in sorted(data.DATA.glob("london/neutral_front/*.jpg"))}
    portraits = [_load(path) for path in sorted(data.DATA.glob("congress/*.jpg"))[-_COUNT:]]
    clips = [
        [picture.image.photo().pixels.copy() for picture in video.pictures(path)]
        for path in sorted((data.DATA / "video").iterdir())
    ]
    report.header("Who follows, in the same place", "Same number after a cut", "After a gap")
    moments = ((clip[k], clip[k + 25]) for clip in clips for k in range(0, len(clip) - 25, 4))
    _row("The same person, 25 frames later", moments)
    smiles = ((neutral[p.name[:3]], p) for p in smiling if p.name[:3] in neutral)
    _row("The same person, now smiling", ([*map(_load, pair)] for pair in smiles))
    _row("The same person, relit", ((x, relight(x, (60, 20))) for x in portraits))
    _row("Another person", pairwise(portraits))
    _row("Another, in the same studio and shirt", pairwise(map(_load, neutral.values())))


if __name__ == "__main__":
    main()
