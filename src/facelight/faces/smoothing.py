"""Where smoothing over time enters. `batch.smoothing` does it for video."""

from facelight._utils.types import Floats
from facelight.faces.face import Face


class Smoothing:
    """Takes what is measured on a face, by name, and gives what to use: for a still, the same."""

    def values(self, face: Face, name: str, values: Floats) -> Floats:
        return values

    def map(self, face: Face, name: str, values: Floats, crop: Floats) -> Floats:
        """For values that lie over `crop`, which is the face's light. Channels are last."""
        return values

    def flicker(self, thumbnail: Floats) -> float:
        """The log gain that gives this frame the exposure of those before it."""
        return 0

    def scene(self, name: str, values: Floats | None) -> Floats | None:
        """For what holds for a whole shot. Without values, those of the frames before, if any."""
        return values

    def onset(self, name: str) -> float:
        """From 0 to 1 over the first frames with such values, if the shot began without."""
        return 1


NO_SMOOTHING = Smoothing()
