"""The default method: a network, trained on rendered heads, scores every direction."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from facelight._utils import networks
from facelight._utils.types import Floats
from facelight.faces.crop import dim_below_white, is_grey, light_crop, with_mirror
from facelight.faces.face import Face
from facelight.faces.smoothing import NO_SMOOTHING, Smoothing
from facelight.io.analysis import AnalysisImage
from facelight.lighting import WHITE, Colour, Light, Lighting, as_colour, to_angles
from facelight.lights.sphere import Peak, find_peaks

CROP_SIZE = 64
CROP_SPAN = 2.9  # in the face's units: 20 cm, from forehead to below the chin

_FLAT = Lighting((), 1.0)  # of a blank crop, which shows no direction
_LIKELY = 0.33  # a peak that holds fewer expected lights is not reported
_DOUBT_IN_FLAT_LIGHT = 0.9  # added to that, times the square of the ambient share
_WEAKEST = 0.05  # a light with a smaller share is not reported either
_MOSTLY_AMBIENT = 0.6  # with less ambient light there is a key light, however unsure its place


class Outputs(NamedTuple):
    """A tint is log red/green and log blue/green. A class model's network lacks the last four."""

    log_density: Floats  # of lights, for each direction
    strength: Floats  # that a light there would have
    softness: Floats
    ambient: Floats
    calibration: Floats  # a peak's uncertainty is the first, times its spread to the second's power
    tint: Floats | None = None
    ambient_tint: Floats | None = None
    share: Floats | None = None  # of the light on the face
    ambient_share: Floats | None = None


def upright(photo: AnalysisImage, face: Face, smoothing: Smoothing = NO_SMOOTHING) -> Lighting:
    """The lighting on a face, as if the camera were rolled with it."""
    crop = light_crop(photo, face.alignment, CROP_SIZE, CROP_SPAN)
    if _is_blank(crop):
        return _FLAT
    dim_below_white(crop)
    named = zip(Outputs._fields, networks.shipped("lights")(with_mirror(crop)), strict=False)
    outputs = Outputs(*(smoothing.values(face, name, values) for name, values in named))
    return interpret(outputs._replace(tint=None, ambient_tint=None) if is_grey(crop) else outputs)


def estimate(crop: Floats, network: networks.Network) -> Lighting:
    """The lighting in an aligned crop, by the network of a class model."""
    return _FLAT if _is_blank(crop) else interpret(Outputs(*network(with_mirror(crop))))


def _is_blank(crop: Floats) -> bool:
    green = crop[..., 1][crop[..., 3] > 0]
    return bool(not green.size or np.ptp(green) <= 1e-4 * green.max())


def interpret(outputs: Outputs) -> Lighting:
    """Lights from the network's outputs for a crop and its mirror image."""
    strength, softness = _unmirror(outputs.strength), _unmirror(outputs.softness)
    ambient, (factor, power) = float(outputs.ambient.mean()), outputs.calibration

    def is_reported(rank: int, peak: Peak) -> bool:
        is_key = rank == 0 and ambient < _MOSTLY_AMBIENT
        needed = _LIKELY + _DOUBT_IN_FLAT_LIGHT * ambient**2
        return bool(is_key or (peak.mass > needed and peak.weights @ strength > _WEAKEST))

    peaks = find_peaks(_unmirror(np.exp(outputs.log_density)))
    peaks = [peak for rank, peak in enumerate(peaks) if is_reported(rank, peak)]
    lights = [
        Light(
            *to_angles(peak.direction),
            strength=part,
            softness=float(peak.weights @ softness),
            uncertainty=float(factor * peak.spread**power),
            colour=WHITE
            if outputs.tint is None
            else _colour(_unmirror(outputs.tint) @ peak.weights),
        )
        for peak, part in zip(peaks, _parts(peaks, strength, ambient), strict=True)
    ]
    if outputs.share is not None and outputs.ambient_share is not None:
        shares = _parts(peaks, _unmirror(outputs.share), float(outputs.ambient_share.mean()))
        lights = [replace(x, share=share) for x, share in zip(lights, shares, strict=True)]
    lights.sort(key=lambda light: -(light.share or light.strength))
    tint = outputs.ambient_tint
    return Lighting(
        tuple(lights),
        max(1.0 - sum(light.strength for light in lights), 0.0),
        ambient_colour=WHITE if tint is None else _colour(tint.mean(axis=0)),
    )


def _parts(peaks: list[Peak], values: Floats, ambient: float) -> list[float]:
    """Each peak's part of the whole. A light that may not be there counts for less."""
    parts = [float(peak.weights @ values) * min(peak.mass, 1) ** 0.5 for peak in peaks]
    return [part / (ambient + sum(parts)) for part in parts]


def _colour(tint: Floats) -> Colour:
    return as_colour(np.exp([tint[0], 0, tint[1]]))


def _unmirror(pair: Floats) -> Floats:
    mean: Floats = (pair[0] + pair[1, ..., ::-1]) / 2
    return mean
