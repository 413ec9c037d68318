"""The task that writes each input's maps."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import cv2
import numpy as np
import tifffile
from numpy.typing import NDArray

from facelight._utils.files import atomic, write_bytes
from facelight._utils.types import Floats
from facelight.api.maps import estimate_maps
from facelight.batch.journal import Record
from facelight.batch.task import Targets, Task, writing
from facelight.errors import ImageError
from facelight.io import read
from facelight.io.colour import linear_to_srgb

_FIRST = "albedo.png"


@dataclass(frozen=True, kw_only=True)
class Maps(Task):
    """`facelight maps`. Its `out` is a folder, even for one input."""

    FILES: ClassVar[Mapping[str, str]] = {"out": f".{_FIRST}"}
    NEEDS_FOLDER: ClassVar[bool] = True

    def name_for(self, kind: str, name: Path) -> str:
        return super().name_for(kind, name.with_suffix(""))

    def __call__(self, source: Path, targets: Targets) -> Iterator[Record]:
        if read.is_video(source):
            raise ImageError("it is a video, and maps takes one picture")
        maps = estimate_maps(
            source, cropped=self.cropped, linear=self.linear, thorough=self.thorough
        )
        stem = targets["out"].name.removesuffix(_FIRST)

        def save(name: str, pixels: NDArray[Any]) -> None:
            import imagecodecs

            with writing(path := targets["out"].with_name(stem + name)):
                if path.suffix == ".png":
                    write_bytes(path, bytes(imagecodecs.png_encode(pixels, level=1)))
                else:
                    with atomic(path) as partial:
                        kind = "rgb" if pixels.ndim == 3 else "minisblack"
                        tifffile.imwrite(
                            partial,
                            pixels,
                            photometric=kind,
                            compression="zlib",
                            compressionargs={"level": 1},
                            metadata=None,
                        )

        save(_FIRST, _deep(linear_to_srgb(maps.albedo)))
        save("shine.png", _deep(linear_to_srgb(maps.shine)))
        save("normals.png", _deep((maps.normals + 1) / 2))
        save("person.png", cv2.convertScaleAbs(maps.person, alpha=255))
        save("skin.png", cv2.convertScaleAbs(maps.skin, alpha=255))
        beyond_white = np.maximum(maps.shine - 1, 0)  # which a PNG cannot hold
        save("shading.tif", maps.shading + beyond_white / np.maximum(maps.albedo, 1e-6))
        save("depth.tif", maps.depth)
        yield {}


def _deep(values: Floats) -> NDArray[np.uint16]:
    return (65535 * values + 0.5).astype(np.uint16)
