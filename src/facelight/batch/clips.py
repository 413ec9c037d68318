"""The verdict on a clip, from those on its frames."""

from collections import Counter

from facelight.batch.journal import Record
from facelight.check.result import CheckedFace

_PAUSE = 0.5  # seconds: a shorter break does not end a stretch


class ClipSummary:
    """Add each frame in turn. A stretch is a run of frames that have the same fault named first."""

    def __init__(self) -> None:
        self._counts = Counter(frames=0, failed=0, without_face=0)
        self._stretches: list[Record] = []
        self._open: dict[str, Record] = {}  # by fault

    def add(self, time: float, faces: list[CheckedFace]) -> None:
        faults = {face.failed[0]: face.advice[0] for face in faces if not face.passed}
        self._counts.update(frames=1, failed=int(bool(faults)), without_face=int(not faces))
        for fault, advice in (faults if faces else {"no face": ""}).items():
            if fault not in self._open:
                self._open[fault] = {"start": time, "fault": fault, "advice": advice}
                self._stretches.append(self._open[fault])
            self._open[fault]["end"] = time
        self._open = {fault: x for fault, x in self._open.items() if time - x["end"] < _PAUSE}

    def to_dict(self) -> Record:
        return {**self._counts, "stretches": self._stretches}
