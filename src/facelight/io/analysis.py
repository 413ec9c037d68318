"""An upright image in memory, and what its pixel values mean."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from facelight._utils.maths import weighted
from facelight._utils.types import Floats
from facelight.errors import ImageError
from facelight.io import colour
from facelight.io.colour import LUMINANCE, Chromaticities, linear_to_srgb, srgb_to_linear

MAX_PIXELS = 250_000_000
_LONGEST_SIDE = 6000  # a photo that reaches this is halved until it does not
_THUMBNAIL = 128
_LEVELS = np.arange(256, dtype=np.float32) / 255
_ROOT_STEPS = 8191  # in the square root of light: enough to tell all 8-bit levels apart
_ROUNDING = 1e-6  # how far below 0 a float may have strayed
# Transfer curves by their code in ITU-T H.273. The others, BT.709's among them, count as sRGB.
_POWERS = {4: 2.2, 5: 2.8, 8: 1.0, 17: 2.6}
_HDR_CURVES = {
    16: (colour.pq_to_linear, colour.linear_to_pq),
    18: (colour.hlg_to_linear, colour.linear_to_hlg),
}


def reduction(width: int, height: int) -> int:
    """The power of two by which a photo of this size is shrunk for analysis."""
    if width * height > MAX_PIXELS:
        limit = MAX_PIXELS // 10**6
        raise ImageError(f"{width} × {height} pixels is over the limit of {limit} megapixels")
    return 1 << (max(width, height) // _LONGEST_SIDE).bit_length()


@dataclass(frozen=True)
class Encoding:
    """How stored values stand for light: by a profile, else by a curve and primaries.

    The curve is an HDR one, else a power, else that of sRGB.
    """

    profile: ImageCms.ImageCmsTransform | None = None  # to sRGB
    power: float | None = None
    hdr: int | None = None  # the code of PQ or HLG. Their light is 1 at diffuse white.
    primaries: Chromaticities | None = None  # if not those of sRGB

    @classmethod
    def from_cicp(cls, primaries: int, transfer: int) -> Encoding:
        """For the colour tags of ITU-T H.273 (CICP, NCLX). Unknown codes count as sRGB."""
        hdr = transfer if transfer in _HDR_CURVES else None
        return cls(None, _POWERS.get(transfer), hdr, colour.PRIMARIES.get(primaries))

    def to_linear(self, pixels: NDArray[Any]) -> Floats:
        """Linear sRGB for grey or RGB pixels, as float32."""
        if self.profile:
            if self.profile.input_mode == "L" and pixels.ndim == 3:  # grey that had alpha
                pixels = pixels[..., 0]
            stored = Image.fromarray(cv2.convertScaleAbs(pixels, alpha=255 / white_of(pixels)))
            pixels = np.asarray(self.profile.apply(stored))
        if pixels.dtype == np.uint8:
            light: Floats = np.asarray(cv2.LUT(pixels, self._levels), np.float32)
        elif self.hdr and pixels.dtype == np.uint16:
            light = _deep_levels(self.hdr).take(pixels)
        else:
            light = self._curve(np.maximum(pixels, 0) / np.float32(white_of(pixels)))
        if self.primaries and light.shape[2:] == (3,):
            return np.maximum(cv2.transform(light, colour.matrix_to_srgb(self.primaries)), 0)
        return light

    def to_stored(self, light: Floats, like: NDArray[Any]) -> NDArray[Any]:
        """The inverse of `to_linear`, in the type of `like`. Only for `tone_curve` encodings."""
        if like.dtype == np.uint8 and not self.hdr:
            roots = np.sqrt(light.clip(0, 1))
            roots *= _ROOT_STEPS
            return np.asarray(self._bytes.take(roots.astype(np.int16)))
        values = self._inverse(np.maximum(light, 0))
        if like.dtype.kind == "f":
            return values.astype(like.dtype)
        return np.asarray(np.minimum(values, 1) * white_of(like) + 0.5, like.dtype)

    def own_gains(self, colour: Floats, gains: Floats) -> Floats:
        """The gains in its own primaries that do to a colour what `gains` do in sRGB."""
        if self.tone_curve is self or (self.profile and self.profile.input_mode != "RGB"):
            return gains
        probes = np.uint8(150 + 40 * np.eye(3))[None]
        from_srgb = np.linalg.solve(self.to_linear(probes)[0], self.tone_curve.to_linear(probes)[0])
        before, after = np.maximum([colour, colour * gains] @ from_srgb, 1e-3 * colour.max())
        return np.asarray(after / before)

    @cached_property
    def tone_curve(self) -> Encoding:
        """The curve without the primaries. Light can be scaled in any primaries, and exactly."""
        if not self.profile:
            return replace(self, primaries=None) if self.primaries else self
        greys = np.array([[64, 128]], np.uint8)
        ramp = np.dstack([greys] * 3) if self.profile.input_mode == "RGB" else greys
        light = self.to_linear(ramp)[0, :, 1]
        if np.allclose(light, SRGB.to_linear(greys), rtol=0.035):
            return SRGB
        return Encoding(power=float(np.log(np.clip(light[1], 0.05, 0.8)) / np.log(128 / 255)))

    @cached_property
    def _levels(self) -> Floats:
        return self._curve(_LEVELS)

    @cached_property
    def _bytes(self) -> NDArray[np.uint8]:
        roots = (np.arange(_ROOT_STEPS + 1) + 0.5) / _ROOT_STEPS
        return np.asarray(255 * self._inverse(roots**2) + 0.5, np.uint8)

    def _inverse(self, light: Floats) -> Floats:
        if self.hdr:
            return _HDR_CURVES[self.hdr][1](light)
        return linear_to_srgb(light) if self.power is None else light ** (1 / self.power)

    def _curve(self, values: Floats) -> Floats:
        if self.hdr:
            return _HDR_CURVES[self.hdr][0](values)
        return srgb_to_linear(values) if self.power is None else values**self.power


@cache
def _deep_levels(hdr: int) -> Floats:
    return _HDR_CURVES[hdr][0](np.linspace(0, 1, 2**16)).astype(np.float32)


SRGB = Encoding()
LINEAR = Encoding(power=1)


class Scalable(Protocol):
    """An image that can be had at a smaller size for less work."""

    @property
    def size(self) -> tuple[int, int]: ...

    def photo(self, shrink: int = 1) -> AnalysisImage:
        """With at most one pixel in `shrink` along each side."""


@dataclass(frozen=True)
class AnalysisImage:
    """Grey, RGB or RGBA pixels of uint8, uint16 or float32.

    `size` is the width and height of the image itself; `pixels` of a very large one are fewer.
    """

    pixels: NDArray[Any]
    encoding: Encoding
    size: tuple[int, int]

    @classmethod
    def from_pixels(
        cls,
        pixels: NDArray[Any],
        encoding: Encoding,
        size: tuple[int, int] | None = None,
        shrink: int = 1,
    ) -> AnalysisImage:
        """Check an array. `size` is the image's own, if its decoder has shrunk it.

        The photo keeps at most one pixel in `shrink` along each side.
        """
        pixels = _in_known_layout(pixels)
        size = size or (pixels.shape[1], pixels.shape[0])
        factor = max(reduction(*size), shrink)
        pixels = _in_known_type(pixels, encoding)
        return cls(np.ascontiguousarray(pixels), encoding, size).photo(factor)

    def photo(self, shrink: int = 1) -> AnalysisImage:
        pixels, (width, height) = self.pixels, (-(-side // shrink) for side in self.size)
        while pixels.shape[0] > height or pixels.shape[1] > width:  # halving is the fast case
            half = max(-(-pixels.shape[1] // 2), width), max(-(-pixels.shape[0] // 2), height)
            pixels = cv2.resize(pixels, half, interpolation=cv2.INTER_LINEAR)
        return AnalysisImage(pixels, self.encoding, self.size)

    @property
    def scale(self) -> float:
        """Turns the image's coordinates into those of `pixels`."""
        return float(max(self.pixels.shape[:2]) / max(self.size))

    def grey(self) -> NDArray[np.uint8]:
        """Brightness as the eye sees it, for finding faces. What is transparent is black."""
        grey = self.pixels
        if grey.ndim == 3:
            grey = cv2.cvtColor(grey, cv2.COLOR_RGB2GRAY)
        if self.pixels.shape[2:] == (4,):
            grey = cv2.multiply(grey, self.pixels[..., 3], scale=1 / white_of(grey))
        if self.encoding.hdr:  # highlights are bent towards white
            light = self.encoding.to_linear(grey)
            return np.asarray(cv2.convertScaleAbs(np.sqrt(light / (1 + light)), alpha=255))
        if grey.dtype == np.uint8 and self.encoding.power is None:
            return grey
        values = np.maximum(grey, 0) / np.float32(grey.max() or 1)
        if self.encoding.power is not None:
            values **= self.encoding.power / 2.2
        return np.asarray(cv2.convertScaleAbs(values, alpha=255), np.uint8)

    def to_light(self, pixels: NDArray[Any]) -> Floats:
        """Linear sRGB and opacity, shape (height, width, 4), for a piece of this photo."""
        has_alpha = pixels.shape[2:] == (4,)
        light = self.encoding.to_linear(
            np.ascontiguousarray(pixels[..., :3]) if has_alpha else pixels
        )
        code = cv2.COLOR_GRAY2RGBA if light.ndim == 2 else cv2.COLOR_RGB2RGBA
        light = np.asarray(cv2.cvtColor(light, code), np.float32)
        if has_alpha:
            light[..., 3] = pixels[..., 3] / white_of(pixels)
        return light

    def luminance(self, size: tuple[int, int]) -> Floats:
        """Linear luminance at another width and height. What is transparent is black."""
        pixels, (width, height) = self.pixels, size
        if pixels.shape[0] > 4 * height and pixels.shape[1] > 4 * width:
            pixels = cv2.resize(pixels, (4 * width, 4 * height), interpolation=cv2.INTER_AREA)
        if pixels.ndim == 2 and not self.encoding.profile:
            light = self.encoding.to_linear(pixels)
        else:
            light = self.to_light(pixels)
            light = light[..., :3] @ LUMINANCE * light[..., 3]
        return np.asarray(cv2.resize(light, size, interpolation=cv2.INTER_AREA), np.float32)

    def preview(self, width: int, height: int) -> Image.Image:
        """The photo at another size, in sRGB, on grey where it is transparent."""
        shrinks = width < self.pixels.shape[1]
        method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
        pixels = cv2.resize(self.pixels, (width, height), interpolation=method)
        if pixels.dtype == np.uint8 and pixels.shape[2:] == (3,):
            if (profile := self.encoding.profile) and profile.input_mode == "RGB":
                return profile.apply(Image.fromarray(pixels))
            if self.encoding == SRGB:
                return Image.fromarray(pixels)
        light = self.to_light(pixels)
        flat = 0.2 + (light[..., :3] - 0.2) * light[..., 3:]
        return Image.fromarray(SRGB.to_stored(flat, np.empty(0, np.uint8)))


def thumbnail(image: Scalable) -> Floats:
    """Linear sRGB, at most twice _THUMBNAIL pixels a side. What is transparent is black."""
    photo = image.photo(1 << max((max(image.size) // _THUMBNAIL).bit_length() - 1, 0))
    light = photo.to_light(photo.pixels)
    return weighted(np.asarray(cv2.cvtColor(light, cv2.COLOR_RGBA2RGB)), light[..., 3].copy())


def check_pixels(pixels: NDArray[Any], encoding: Encoding) -> None:
    """Raise ImageError for an array that is no image."""
    _in_known_type(_in_known_layout(pixels), encoding)
    reduction(*pixels.shape[1::-1])
    if pixels.dtype.kind == "f" and (darkest := pixels.min()) < -_ROUNDING:
        raise ImageError(
            f"pixels cannot be negative, but these go down to {darkest:g}: "
            "undo any normalisation, or clip them at 0"
        )


def white_of(pixels: NDArray[Any]) -> int:
    return 1 if pixels.dtype.kind == "f" else int(np.iinfo(pixels.dtype).max)


def _in_known_layout(pixels: NDArray[Any]) -> NDArray[Any]:
    if pixels.ndim not in (2, 3) or pixels.shape[2:] > (4,) or not pixels.size:
        raise ImageError(
            "an image array has the shape (height, width) or (height, width, 1 to 4 channels), "
            f"not {pixels.shape}"
        )
    if pixels.shape[2:] == (1,):
        return pixels[..., 0]
    return pixels[..., [0, 0, 0, 1]] if pixels.shape[2:] == (2,) else pixels


def _in_known_type(pixels: NDArray[Any], encoding: Encoding) -> NDArray[Any]:
    if pixels.dtype.kind == "u" and pixels.itemsize <= 2:
        return pixels.astype(pixels.dtype.newbyteorder("="), copy=False)
    if pixels.dtype.kind != "f":
        raise ImageError(f"pixels must be uint8, uint16 or float, not {pixels.dtype}")
    if not np.isfinite([pixels.min(), brightest := pixels.max()]).all():
        raise ImageError("the image holds NaN or infinite values")
    if brightest > 2 and encoding.power != 1:
        raise ImageError(
            f"float pixels run from 0 to 1, but these reach {brightest:g}: "
            "scale them, or say that they are linear light"
        )
    return pixels.astype(np.float32, copy=False)
