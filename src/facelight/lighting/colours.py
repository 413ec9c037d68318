"""The colour of a light: linear sRGB with a luminance of 1."""

import re
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from facelight._utils.types import Floats

Colour = tuple[float, float, float]

WHITE: Colour = (1.0, 1.0, 1.0)
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
LUMINANCE = _TO_XYZ[1]
_KELVINS = 1e6 / np.arange(50, 667)  # 20,000 to 1,500, in steps that look equal
_NEAR_BLACK_BODY = 0.02  # in CIE 1960 uv: further off, a light looks green or pink


def as_colour(rgb: ArrayLike) -> Colour:
    """Linear RGB of any brightness, scaled to a luminance of 1."""
    if rgb is WHITE:
        return WHITE
    values = np.asarray(rgb, float)
    if values.shape != (3,) or not (np.isfinite(values).all() and 0 <= values.min() < values.sum()):
        raise ValueError("a colour is three numbers, none negative and not all 0")
    if not np.ptp(values):
        return WHITE
    red, green, blue = (values / (values @ LUMINANCE)).tolist()
    return red, green, blue


def parse_colour(text: str) -> Colour:
    """From a temperature or an sRGB code.

    >>> temperature(parse_colour("3200K")), parse_colour("#808080")
    (3200, (1.0, 1.0, 1.0))
    """
    if code := re.fullmatch(r"#([0-9a-f]{6})", text.strip().lower()):
        values = np.array(list(bytes.fromhex(code[1]))) / 255
        return as_colour(
            np.where(values > 0.04045, ((values + 0.055) / 1.055) ** 2.4, values / 12.92)
        )
    kelvins = re.fullmatch(r"(\d{4,5}) ?k", text.strip().lower())
    if not (kelvins and 1500 <= int(kelvins[1]) <= 20000):
        raise ValueError(f"a colour is from 1500K to 20000K, or #rrggbb, not {text!r}")
    place = _planckian_locus()[abs(_KELVINS - int(kelvins[1])).argmin()]
    xyz = 3 * place.real, 2 * place.imag, 4 - place.real - 10 * place.imag
    return as_colour(np.linalg.solve(_TO_XYZ, xyz).clip(0))


def temperature(colour: Colour) -> int | None:
    """The correlated colour temperature to 100 K, or None if no black body looks like it.

    WHITE has none either: it stands for a colour that was not measured.

    >>> temperature((1.4, 0.94, 0.45))
    3900
    """
    if colour == WHITE:
        return None
    x, y, z = _TO_XYZ @ np.round(colour, 3)  # as in JSON, so that both give the same
    distances = np.abs(_planckian_locus() - complex(4 * x, 6 * y) / (x + 15 * y + 3 * z))
    kelvins = round(int(_KELVINS[distances.argmin()]), -2)
    return kelvins if distances.min() < _NEAR_BLACK_BODY else None


@cache
def _planckian_locus() -> Floats:
    """u + iv for each temperature, by Krystek (1985)."""
    t = _KELVINS
    u = np.polyval([1.28641212e-7, 1.54118254e-4, 0.860117757], t)
    v = np.polyval([4.20481691e-8, 4.22806245e-5, 0.317398726], t)
    u /= np.polyval([7.08145163e-7, 8.42420235e-4, 1], t)
    v /= np.polyval([1.61456053e-7, -2.89741816e-5, 1], t)
    return np.asarray(u + 1j * v)
