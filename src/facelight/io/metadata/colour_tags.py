"""The ways in which a file can say what its pixel values mean."""

import io
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import ImageCms

from facelight.io.analysis import SRGB, Encoding
from facelight.io.colour import BT709, Chromaticities

Cicp = tuple[int, int]  # the codes of primaries and transfer in ITU-T H.273

UNSPECIFIED: Cicp = (2, 2)
SRGB_CICP: Cicp = (1, 13)
_D50 = (0.3457, 0.3585)  # the white of a profile's colorants
_CURVE_POINTS = 256
_CICP_TAG = re.compile(rb"cicp\0{4}(..)\0\x01", re.DOTALL)  # of an ICC profile


@dataclass(frozen=True)
class ColourTags:
    """The first of these that is given counts. Without any, the values are sRGB."""

    cicp: Cicp | None = None
    profile: bytes = b""  # ICC
    gamma: float | None = None  # as in PNG: 0.45, not 2.2
    primaries: Chromaticities | None = None

    @classmethod
    def from_info(cls, info: dict[Any, Any]) -> ColourTags:
        """From a Pillow image's `info`, to which `read.open_file` adds "cicp"."""
        profile, cicp = info.get("icc_profile") or b"", info.get("cicp")
        # Beside a profile, or within it, tags count only for HDR, which a profile cannot describe.
        tags = [(found[1][0], found[1][1])] if (found := _CICP_TAG.search(profile)) else []
        if nclx := info.get("nclx_profile"):
            tags.insert(0, (nclx["color_primaries"], nclx["transfer_characteristics"]))
        counting = (tag for tag in tags if not profile or Encoding.from_cicp(*tag).hdr)
        cicp = cicp or next(counting, None)
        if "srgb" in info:
            return cls(cicp, profile)
        return cls(cicp, profile, info.get("gamma"), _if_usable(info.get("chromaticity")))

    def encoding(self, mode: str) -> Encoding:
        """For pixels of the mode L, RGB or CMYK."""
        if self.cicp:
            return Encoding.from_cicp(*self.cicp)
        if self.profile:
            return _profile_encoding(self.profile, mode)
        return Encoding(power=1 / self.gamma if self.gamma else None, primaries=self.primaries)

    def as_profile(self, mode: str) -> bytes:
        """The file's own ICC profile, or else one that stands for its other tags, if any can."""
        if self.profile or (encoding := self.encoding(mode)) == SRGB or encoding.hdr:
            return self.profile
        import imagecodecs

        levels = np.linspace(0, 1, _CURVE_POINTS, dtype=np.float32)
        white, *colours = ([x, y, 1] for x, y in np.reshape(encoding.primaries or BT709, (4, 2)))
        return imagecodecs.cms_profile(
            "gray" if mode == "L" else "rgb",
            whitepoint=white,
            primaries=np.ravel(colours).tolist(),
            gamma=encoding.power,
            transferfunction=None if encoding.power else encoding.to_linear(levels),
        )


def _if_usable(primaries: Chromaticities | None) -> Chromaticities | None:
    """None for those of sRGB, and for numbers whose white lies outside their colours."""
    if not primaries or len(primaries) != len(BT709) or np.allclose(primaries, BT709, atol=0.002):
        return None
    white, *colours = np.c_[np.reshape(primaries, (4, 2)), np.ones(4)]
    shares, _, rank, _ = np.linalg.lstsq(np.transpose(colours), white, rcond=None)
    return primaries if rank == len(colours) and shares.min() > 0 else None


@lru_cache(maxsize=16)
def _profile_encoding(profile: bytes, mode: str) -> Encoding:
    """A profile that is damaged or meant for other pixels is ignored, as viewers do."""
    srgb = ImageCms.createProfile("sRGB")
    try:
        opened = ImageCms.getOpenProfile(io.BytesIO(profile))
        to_srgb = ImageCms.buildTransform(opened, srgb, mode, "RGB", flags=ImageCms.Flags.NOCACHE)
    except ImageCms.PyCMSError:
        return SRGB
    encoding, core = Encoding(profile=to_srgb), opened.profile
    if mode == "CMYK" or abs((encoding.tone_curve.power or 0) - 1) > 0.02:
        return encoding
    # Linear light would lose its shadows, and all beyond white, in an 8-bit transform.
    colorants = core.red_colorant, core.green_colorant, core.blue_colorant
    primaries = (*_D50, *(value for each in colorants if each for value in each[1][:2]))
    return Encoding(power=1, primaries=_if_usable(primaries))
