"""What `fix` says that it did."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

_WORDS = {
    "exposure": "brighter",
    "light": "relit to match",
    "shadows": "shadows lifted",
    "mixed_light": "one colour of light",
    "shine": "less shine",
    "reflections": "fewer reflections",
}


@dataclass(frozen=True)
class Fixes:
    """What was done to an image.

    Attributes
    ----------
    exposure, backlight
        Stops: for the whole image, and on top of that for the person.
    warmth, greenness
        Stops: of red against blue, and of green against both.
    faces
        For each face that was changed, its "face" number and how far "shadows", "mixed_light",
        "shine", "reflections", "exposure" (in a group) and "light" (for a match) were repaired,
        from 0 to 1.
    """

    exposure: float = 0
    backlight: float = 0
    warmth: float = 0
    greenness: float = 0
    faces: list[dict[str, float]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints."""
        return asdict(self)

    def describe(self) -> list[str]:
        """A phrase for each repair.

        >>> Fixes(1.5, warmth=-0.4, faces=[{"face": 1, "shine": 0.5}]).describe()
        ['1.5 stops brighter', 'cooler by 0.4 stops', 'face 1: less shine (50%)']
        """
        phrases = []
        if round(self.exposure, 1):
            phrases.append(
                f"{abs(self.exposure):.1f} stops {'brighter' if self.exposure > 0 else 'darker'}"
            )
        if round(self.backlight, 1):
            phrases.append(f"lifted against the light by {self.backlight:.1f} stops")
        for stops, more, less in (
            (self.warmth, "warmer", "cooler"),
            (self.greenness, "greener", "pinker"),
        ):
            if round(stops, 1):
                phrases.append(f"{more if stops > 0 else less} by {abs(stops):.1f} stops")
        for face in self.faces:
            done = [
                f"{words} ({face[name]:.0%})" for name, words in _WORDS.items() if face.get(name)
            ]
            phrases.append(f"face {face['face']}: {', '.join(done)}")
        return phrases


def face_record(number: int, amounts: Mapping[str, float]) -> dict[str, float]:
    """An item of `Fixes.faces`."""
    return {"face": number} | {name: round(amount, 2) for name, amount in amounts.items()}
