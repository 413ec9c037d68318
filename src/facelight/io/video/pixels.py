"""Between a video's own planes and upright RGB."""

from typing import Any

import av
import numpy as np
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

_RGB_FORMATS = {(3, 1): "rgb24", (4, 1): "rgba", (3, 2): "rgb48le", (4, 2): "rgba64le"}


def has_alpha(layout: av.VideoFormat) -> bool:
    return any(component.is_alpha for component in layout.components)


def depth(layout: av.VideoFormat) -> int:
    return layout.components[0].bits


def display_matrix(frame: av.VideoFrame) -> list[int]:
    stored = frame.side_data.get("DISPLAYMATRIX")
    return list(map(int, np.frombuffer(bytes(stored), np.int32))) if stored else []


def upright(pixels: NDArray[Any], frame: av.VideoFrame) -> NDArray[Any]:
    """A view of the pixels as a player shows them."""
    a, b, _, c, d, *_ = display_matrix(frame) or (1, 0, 0, 0, 1)
    if abs(b) > abs(a):
        pixels, a, d = pixels.swapaxes(0, 1), c, b
    return pixels[:: -1 if d < 0 else 1, :: -1 if a < 0 else 1]


class Converter:
    """It keeps FFmpeg's tables from frame to frame."""

    def __init__(self) -> None:
        self._to_rgb, self._to_planes = VideoReformatter(), VideoReformatter()

    def rgb(self, frame: av.VideoFrame) -> NDArray[Any]:
        """RGB or RGBA, of uint8 or uint16."""
        channels, size = 4 if has_alpha(frame.format) else 3, 2 if depth(frame.format) > 8 else 1
        converted = self._to_rgb.reformat(frame, format=_RGB_FORMATS[channels, size], threads=1)
        return np.ascontiguousarray(converted.to_ndarray())

    def add_change(self, frame: av.VideoFrame, before: NDArray[Any], after: NDArray[Any]) -> None:
        """Only the difference is converted back, so that untouched pixels keep their values."""
        old, new = (_planes(self._like(frame, rgb)) for rgb in (before, after))
        frame.make_writable()
        white = 2 ** depth(frame.format) - 1
        for planes in zip(_planes(frame), old, new, strict=True):
            width = min(plane.shape[1] for plane in planes)  # their padding may differ
            plane, was, now = (plane[:, :width] for plane in planes)
            rows = np.flatnonzero((was != now).any(axis=1))
            plane[rows] = (now[rows].astype(np.int32) - was[rows] + plane[rows]).clip(0, white)

    def _like(self, frame: av.VideoFrame, rgb: NDArray[Any]) -> av.VideoFrame:
        return self._to_planes.reformat(
            av.VideoFrame.from_numpy_buffer(rgb, _RGB_FORMATS[rgb.shape[2], rgb.itemsize]),
            format=frame.format.name,
            dst_colorspace=None if frame.format.is_rgb else frame.colorspace,
            dst_color_range=frame.color_range,
            threads=1,
        )


def _planes(frame: av.VideoFrame) -> list[NDArray[Any]]:
    kind = "u1" if depth(frame.format) <= 8 else ">u2" if frame.format.is_big_endian else "<u2"
    planes: Any = frame.planes
    return [np.frombuffer(plane, kind).reshape(plane.height, -1) for plane in planes]
