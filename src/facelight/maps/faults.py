"""Where a face has faults. This is the only place that runs the fault network."""

from typing import NamedTuple

import cv2
import numpy as np

from facelight._utils import networks
from facelight._utils.types import Floats
from facelight.faces.alignment import Alignment
from facelight.faces.crop import dim_below_white, is_grey, light_crop, with_mirror
from facelight.io.analysis import AnalysisImage

SIZE, SPAN = 128, 5.0  # of the crop: in pixels, and in the face's units
_STEPS = (np.arange(SIZE) - (SIZE - 1) / 2) * SPAN / SIZE
PLACES = np.asarray(_STEPS + 1j * _STEPS[:, None], np.complex64)  # of its pixels, in units


class FaultMaps(NamedTuple):
    """Maps over the crop. All but the last two run from 0 to 1."""

    cast_shadow: Floats  # on the face, of another thing: the band along the inside of its edge
    wall_shadow: Floats  # likewise
    reflection: Floats  # in lenses
    cover: Floats  # a mask, dark glasses or another thing before the face
    no_face: Floats
    sockets: Floats  # at the eyes alone: the share of the light on cheek or brow that they lack
    warmth: Floats  # of the light at a point against its mean over the face, as in `Balance`
    greenness: Floats

    @classmethod
    def from_photo(cls, photo: AnalysisImage, alignment: Alignment) -> FaultMaps:
        crop = light_crop(photo, alignment, SIZE, SPAN)
        dim_below_white(crop)
        own, mirrored = networks.shipped("faults")(with_mirror(crop))[0]
        maps = (own + mirrored[..., ::-1]) / 2
        maps[-2:] *= not is_grey(crop)
        return cls(*(cv2.resize(x, (SIZE, SIZE)) * crop[..., 3] for x in maps))
