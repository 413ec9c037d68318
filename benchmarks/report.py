"""Markdown tables of results."""

from facelight.metrics import Evaluation, LightScores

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


def methods_header(first: str) -> None:
    header(first, "Method", "Error", "Deviation", "Missed", "Spurious", "Within uncertainty")


def methods(first: str, evaluation: Evaluation) -> None:
    """A row for each method, with its scores for one, two and three lights in each cell."""
    for method, by_count in evaluation.scores.items():
        columns = zip(*map(score_cells, by_count.values()), strict=True)
        row(first, f"`{method}`", *(" / ".join(cells) for cells in columns))
