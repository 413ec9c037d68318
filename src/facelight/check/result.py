"""The verdict on a face."""

from dataclasses import asdict, dataclass, field
from typing import Any

from facelight._utils.types import Floats
from facelight.check.finding import Finding
from facelight.check.limits import severity
from facelight.faces.alignment import to_xy
from facelight.lights.result import LitFace


@dataclass(frozen=True)
class Measure:
    """`outcome` is "passed", "borderline" or "failed". A borderline measure has `passed` too."""

    value: float
    limit: float
    passed: bool
    outcome: str


@dataclass(frozen=True)
class Fault:
    """A measure that has failed or is borderline.

    Attributes
    ----------
    remedy
        "fix" if `fix` can repair it, or "retake" if the photo must be taken again.
    advice
        How to avoid it.
    cause
        The measure from whose fault this one may follow, if any. It has that one's remedy and
        advice.
    """

    measure: str
    outcome: str
    remedy: str
    advice: str
    cause: str | None = None


@dataclass(frozen=True)
class CheckedFace(LitFace):
    """A `LitFace` with its verdict.

    Attributes
    ----------
    measures
        By name.
    faults
        The failed ones, with causes before their effects, and then the borderline ones.
    iso
        The lighting scores of ISO/IEC 29794-5 by name, if they were asked for.
    """

    measures: dict[str, Measure]
    faults: tuple[Fault, ...]
    iso: dict[str, int | None] | None
    findings: dict[str, Finding] = field(repr=False, compare=False)

    @property
    def outcome(self) -> str:
        """The worst of its measures'."""
        return self.faults[0].outcome if self.faults else "passed"

    @property
    def passed(self) -> bool:
        """True unless a measure has failed."""
        return self.outcome != "failed"

    @property
    def failed(self) -> list[str]:
        """The names of the measures that are beyond their limits."""
        return [fault.measure for fault in self._failures]

    @property
    def advice(self) -> tuple[str, ...]:
        """For each cause of failure."""
        return tuple(fault.advice for fault in self._failures if not fault.cause)

    @property
    def remedy(self) -> str | None:
        """None if it has passed, "fix" if `fix` can repair all that failed, else "retake"."""
        remedies = {fault.remedy for fault in self._failures}
        return "retake" if "retake" in remedies else "fix" if remedies else None

    @property
    def severity(self) -> float:
        """How far its worst measure is off: 0 is perfect, and 1 is the limit."""
        return max(severity(name, m.value, m.limit) for name, m in self.measures.items())

    @property
    def _failures(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.outcome == "failed"]

    def outlines(self, measure: str) -> list[Floats]:
        """Where that measure finds fault: closed polygons, each of (x, y) in the image."""
        return [to_xy(self.alignment.to_image(x)) for x in self.findings[measure].outlines()]

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        verdict = {
            "passed": self.passed,
            "outcome": self.outcome,
            "remedy": self.remedy,
            "measures": {name: asdict(measure) for name, measure in self.measures.items()},
            "faults": [asdict(fault) for fault in self.faults],
            "advice": list(self.advice),
        }
        return super().to_dict() | verdict | ({"iso": self.iso} if self.iso else {})
