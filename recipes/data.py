"""Where the source data lies, which part of it is set aside, and the cache of built files."""

import os
import re
import zlib
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DATA = Path(os.environ.get("FACELIGHT_DATA", ROOT.parent / "shared" / "data"))
TRAINING = DATA.parent / "training"  # the teacher network, and ready-made skin textures
OUT = ROOT / "out"

_PATTERNS = {
    "fairface": "*.jpg",
    "congress": "*.jpg",
    "london": "*/*.jpg",
    "backgrounds": "*.jpg",
    "hdri": "*.hdr",
}


def is_set_aside(path: Path) -> bool:
    """One subject in six is kept for testing. All views of a person or place go together."""
    subject = path.stem
    if "london" in path.parts[-3:]:
        subject = subject.split("_")[0]
    elif view := re.fullmatch(r"pano_(.*)_\d+", subject):
        subject = view[1]
    return zlib.crc32(subject.encode()) % 6 == 0


def files(collection: str, *, set_aside: bool = False) -> list[Path]:
    """The training part of a collection, or the part set aside."""
    paths = sorted((DATA / collection).glob(_PATTERNS[collection]))
    if not paths:
        raise SystemExit(f"No data in {DATA / collection}: set FACELIGHT_DATA (docs/training.md).")
    return [path for path in paths if is_set_aside(path) == set_aside]


def cached(name: str, build: Callable[[Path], object]) -> Path:
    """The path of a built file, calling `build(path)` first if it is not there."""
    path = OUT / name
    if not path.exists():
        OUT.mkdir(exist_ok=True)
        partial = path.with_name(f"partial-{os.getpid()}-{name}")
        build(partial)
        partial.replace(path)
    return path
