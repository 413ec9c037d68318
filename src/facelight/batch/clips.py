"""The verdict on a clip, from those on its frames."""

from collections import Counter
from dataclasses import dataclass, field

from facelight.batch.journal import Record
from facelight.check.result import CheckedFace

_PAUSE = 0.5  # seconds: a shorter break does not end a stretch


@dataclass
class _Stretch:
    start: float
    end: float
    causes: Counter[str] = field(default_factory=Counter)  # how often each was named first
    advice: dict[str, str] = field(default_factory=dict)

    def to_dict(self) -> Record:
        ((cause, _),) = self.causes.most_common(1)
        return {"start": self.start, "end": self.end, "fault": cause, "advice": self.advice[cause]}


class ClipSummary:
    """Add each frame in turn."""

    def __init__(self) -> None:
        self._counts = Counter(frames=0, failed=0, without_face=0)
        self._stretches: list[_Stretch] = []
        self._open: dict[bool, _Stretch] = {}  # without faces, and with

    def add(self, time: float, faces: list[CheckedFace]) -> None:
        faults = [face.faults[0] for face in faces if not face.passed]
        self._counts.update(frames=1, failed=int(bool(faults)), without_face=int(not faces))
        if faults or not faces:
            if not (stretch := self._open.get(bool(faces))):
                self._stretches.append(stretch := _Stretch(time, time))
                self._open[bool(faces)] = stretch
            cause, advice = (faults[0].measure, faults[0].advice) if faults else ("no face", "")
            stretch.end, stretch.advice[cause] = time, advice
            stretch.causes[cause] += 1
        self._open = {kind: x for kind, x in self._open.items() if time - x.end < _PAUSE}

    def to_dict(self) -> Record:
        return {**self._counts, "stretches": [stretch.to_dict() for stretch in self._stretches]}
