"""The default method: a network, trained on rendered heads, scores every direction."""

from collections.abc import Sequence

import numpy as np

from facelight._utils import networks
from facelight._utils.types import Floats
from facelight.faces.crop import light_crop
from facelight.faces.face import Face
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import AnalysisImage
from facelight.lighting import Light, Lighting, to_angles
from facelight.lights.sphere import Peak, find_peaks

CROP_SIZE = 64
CROP_SPAN = 2.9  # in the face's units: 20 cm, from forehead to below the chin

_FLAT = Lighting((), 1.0)  # of a blank crop, which shows no direction
_LIKELY = 0.33  # a peak that holds fewer expected lights is not reported
_DOUBT_IN_FLAT_LIGHT = 0.9  # added to that, times the square of the ambient share
_WEAKEST = 0.05  # a light with a smaller share is not reported either
_MOSTLY_AMBIENT = 0.6  # with less ambient light there is a key light, however unsure its place


def upright(photo: AnalysisImage, face: Face, smoothing: Smoothing = NO_SMOOTHING) -> Lighting:
    """The lighting on a face, as if the camera were rolled with it."""
    crop = light_crop(photo, face.alignment, CROP_SIZE, CROP_SPAN)
    if _is_blank(crop):
        return _FLAT
    outputs = enumerate(networks.shipped("lights")(with_mirror(crop)))
    return interpret([smoothing.values(face, f"lights {n}", values) for n, values in outputs])


def estimate(crop: Floats, network: networks.Network) -> Lighting:
    """The lighting in an aligned crop, by the network of a class model."""
    return _FLAT if _is_blank(crop) else interpret(network(with_mirror(crop)))


def _is_blank(crop: Floats) -> bool:
    green = crop[..., 1][crop[..., 3] > 0]
    return bool(not green.size or np.ptp(green) <= 1e-4 * green.max())


def with_mirror(crop: Floats) -> Floats:
    """The network's batch. The mirrored crop is a second opinion, and makes answers symmetric."""
    return np.stack([crop, crop[:, ::-1]])


def interpret(outputs: Sequence[Floats]) -> Lighting:
    """Lights from the network's outputs for a crop and its mirror image."""
    log_density, strength, softness, ambient, calibration = outputs
    peaks = find_peaks(_unmirror(np.exp(log_density)))
    strength, softness, ambient_share = _unmirror(strength), _unmirror(softness), ambient.mean()

    def is_reported(rank: int, peak: Peak) -> bool:
        is_key = rank == 0 and ambient_share < _MOSTLY_AMBIENT
        needed = _LIKELY + _DOUBT_IN_FLAT_LIGHT * ambient_share**2
        return bool(is_key or (peak.mass > needed and peak.weights @ strength > _WEAKEST))

    peaks = [peak for rank, peak in enumerate(peaks) if is_reported(rank, peak)]
    # A light that may not be there counts for less, so that it does not become the key light.
    shares = [float(peak.weights @ strength) * min(peak.mass, 1) ** 0.5 for peak in peaks]
    total = float(ambient_share) + sum(shares)
    lights = [
        Light(
            *to_angles(peak.direction),
            strength=share / total,
            softness=float(peak.weights @ softness),
            uncertainty=float(calibration[0] * peak.spread ** calibration[1]),
        )
        for peak, share in zip(peaks, shares, strict=True)
    ]
    lights.sort(key=lambda light: -light.strength)
    return Lighting(tuple(lights), max(1.0 - sum(light.strength for light in lights), 0.0))


def _unmirror(pair: Floats) -> Floats:
    mean: Floats = (pair[0] + pair[1, ::-1]) / 2
    return mean
