"""Markdown tables of results."""

from facelight.metrics import LightScores

SCORE_COLUMNS = ("Error", "Deviation", "Missed", "Spurious", "Within uncertainty")


def header(*columns: str) -> None:
    print()
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def score_cells(s: LightScores) -> list[str]:
    angles = [f"{s.error:.1f}°", f"{s.deviation:.1f}°"]
    return [*angles, f"{s.missed:.1%}", f"{s.spurious:.2f}", f"{s.covered:.0%}"]
