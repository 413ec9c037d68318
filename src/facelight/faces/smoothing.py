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


NO_SMOOTHING = Smoothing()
