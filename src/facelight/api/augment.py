"""Random light, for training pipelines."""

import sys

import numpy as np

from facelight.api.editing import check_strength
from facelight.api.relight import relight
from facelight.errors import NoFaceError
from facelight.io.channels import swapped
from facelight.io.editable import EditableImage, Pixels
from facelight.io.read import ImageLike
from facelight.lighting import Light, Lighting
from facelight.lighting.colours import parse_colour
from facelight.maps.layers import Maps


class RandomLighting:
    """A callable that gives every face of an image new, random light.

    An image without a face comes back as it is.

    Parameters
    ----------
    seed
        The same seed gives the same series of lightings. Each worker of a PyTorch `DataLoader` has
        a series of its own, which also follows `torch.manual_seed`.
    most_lights
        Each lighting has from one to this many.
    azimuth, elevation, ambient, softness, temperature
        The least and the most: in degrees, as a share, in degrees and in kelvins.
    strength, cropped, bgr
        As for `relight`. With `cropped`, as for aligned faces, no face is sought.
    """

    def __init__(
        self,
        seed: int | None = None,
        *,
        most_lights: int = 2,
        azimuth: tuple[float, float] = (-80, 80),
        elevation: tuple[float, float] = (-20, 55),
        ambient: tuple[float, float] = (0.05, 0.5),
        softness: tuple[float, float] = (0, 30),
        temperature: tuple[float, float] = (4500, 9000),
        strength: float = 1.0,
        cropped: bool = False,
        bgr: bool = False,
    ) -> None:
        check_strength(strength)
        if most_lights < 1:
            raise ValueError("most_lights must be at least 1")
        self._seed, self._calls, self._most_lights = seed, 0, most_lights
        self._ranges = azimuth, elevation, softness
        self._ambient, self._temperature = ambient, temperature
        self._strength, self._cropped, self._bgr = strength, cropped, bgr

    def sample(self) -> Lighting:
        """The next lighting."""
        loader = sys.modules.get("torch.utils.data")
        worker = loader and loader.get_worker_info()
        self._calls += 1
        series = [self._seed or 0, worker.seed if worker else 0, self._calls]
        rng = np.random.default_rng(None if self._seed is None else series)
        ambient, lights = rng.uniform(*self._ambient), []
        weights = rng.uniform(0.3, 1, rng.integers(self._most_lights) + 1)
        for strength in ((1 - ambient) * weights / weights.sum()).tolist():
            azimuth, elevation, softness = (rng.uniform(*limits) for limits in self._ranges)
            kelvins = 1 / rng.uniform(1 / max(self._temperature), 1 / min(self._temperature))
            colour = parse_colour(f"{kelvins:.0f}K")
            lights.append(Light(azimuth, elevation, strength, softness, colour=colour))
        return Lighting(tuple(lights), ambient)

    def __call__(self, image: ImageLike, *, maps: Maps | None = None, **_: object) -> Pixels:
        """`maps` are those of `estimate_maps`. It ignores albumentations' keywords."""
        try:
            return relight(
                image,
                self.sample(),
                strength=self._strength,
                maps=maps,
                cropped=self._cropped,
                bgr=self._bgr,
            )
        except NoFaceError:
            return swapped(EditableImage.from_image(swapped(image, self._bgr)).result(), self._bgr)
