"""Bouganis and Brookes's experiment, and what they left open: `python -m benchmarks.classes`."""

from functools import cache
from pathlib import Path

from benchmarks import report
from benchmarks.yale import CROPS, YALE
from facelight import ClassModel, Settings
from facelight.metrics import evaluate
from facelight.papers.class_model.folder import read_dataset
from recipes import data, studio

PAPER = CROPS | {"size": (80, 100)}
EIGHT = [YALE / f"yaleB{number:02}" for number in (1, 3, 4, 6, 7, 8, 9, 10)]
APPROACHES = ["mean", "correlated"]


@cache
def rendered(*, expressions: bool = False) -> list[Path]:
    """People under Yale's lamps: 1,020 neutral ones, or the last 120 of them with expressions."""

    def build(out: Path) -> None:
        numbers = range(900 * expressions, 1020)
        studio.write_subjects(read_dataset(YALE, **PAPER), out, numbers, expressions=expressions)

    return sorted(data.cached("studio" + "-expressions" * expressions, build).iterdir())


def main() -> None:
    report.methods_header("Test")
    report.methods("Their eight subjects", evaluate(EIGHT, **PAPER))
    for balance in (0, 1, "auto"):
        scores = evaluate(EIGHT, method="pdv", settings=Settings(pdv_lambda=balance), **PAPER)
        report.methods(f"The same, λ = {balance}", scores)
    report.methods("All 28 subjects", evaluate(YALE, **PAPER))

    people, unseen = rendered()[:1000], rendered()[1000:]
    report.methods_header("Learned from, tested on")
    for count in (7, 27, 1000):
        model = ClassModel.fit(people[:count], method=APPROACHES, **PAPER)
        report.methods(f"{count} rendered, rendered", evaluate(unseen, model=model, **PAPER))
    report.methods("1000 rendered, Yale", evaluate(YALE, model=model, **PAPER))
    scores = evaluate(YALE, method=APPROACHES, add=people, **PAPER)
    report.methods("27 Yale and 1000 rendered, Yale", scores)

    report.methods_header("Learned from")
    others = [folder for folder in sorted(YALE.iterdir()) if folder not in EIGHT]
    for real, count in ((1, 0), (1, 7), (2, 0), (2, 7), (7, 0), (7, 7), (7, 100)):
        model = ClassModel.fit(EIGHT[:real] + people[:count], method="mean", **PAPER)
        report.methods(f"{real} Yale and {count} rendered", evaluate(others, model=model, **PAPER))

    report.methods_header("Learned from, tested on")
    lively = rendered(expressions=True)
    for name, train, test in (
        ("Neutral, neutral", people[900:], unseen),
        ("Neutral, expressions", people[900:], lively[100:]),
        ("Expressions, expressions", lively[:100], lively[100:]),
    ):
        model = ClassModel.fit(train, method=["mean", "enhanced-fisher"], **PAPER)
        report.methods(name, evaluate(test, model=model, **PAPER))

    report.methods_header("Object")
    for folder in sorted((data.DATA / "objects").iterdir()):
        scores = evaluate(folder, method=["mean", "enhanced-fisher"], **CROPS)
        report.methods(folder.name, scores)


if __name__ == "__main__":
    main()
