"""How well found glare agrees with true glare, by Álvarez Morales et al.'s measures (3) to (7)."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike

from facelight.maps.glare import REGION_EDGE, patches

PLAIN_GLARE = 24.0  # grey levels: a true region that reaches this must be found


@dataclass(frozen=True)
class RegionScores:
    """The five measures and `processed` are percentages, NaN where undefined."""

    found: int  # true regions with their brightest pixel, or half their area, in found boxes
    missed: int
    false: int  # found boxes without any true glare
    esd: float  # the excess of found boxes that hold a whole true box, of their area
    isd: float  # what found boxes that lie within a true box lack, of all true boxes
    ued: float  # the excess of the squares around the true regions, of those regions
    ndr: float  # the part of the true boxes that no found box covers
    eda: float  # the part of the rest of the image that found boxes cover
    processed: float  # the part of the whole image that they cover


def score_regions(images: Iterable[tuple[Sequence[Sequence[int]], ArrayLike]]) -> RegionScores:
    """Scores over images, each given as its found boxes (x, y, width, height) and its truth.

    The truth is a boolean mask, or the grey levels by which shine lifts each pixel. Glare is then
    what exceeds 12 levels, and a region of it that stays below 24 may be found or not.
    """
    total: Counter[str] = Counter()
    for boxes, truth in images:
        levels = np.asarray(truth)
        total.update(_areas(boxes, levels * np.float32(255 if levels.dtype == bool else 1)))

    def percent(part: str, whole: str) -> float:
        return 100 * total[part] / total[whole] if total[whole] else math.nan

    return RegionScores(
        total["found"],
        total["missed"],
        total["false"],
        esd=percent("outer excess", "outer"),
        isd=percent("inner lack", "true"),
        ued=percent("square excess", "regions"),
        ndr=percent("uncovered", "true"),
        eda=percent("wrong", "rest"),
        processed=percent("covered", "image"),
    )


def _areas(boxes: Sequence[Sequence[int]], levels: np.ndarray) -> Counter[str]:
    sums: Counter[str] = Counter()
    covered, in_true_box = np.zeros((2, *levels.shape), bool)
    for x, y, width, height in boxes:
        window = np.s_[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        covered[window] = True
        sums["false"] += not (levels[window] > REGION_EDGE).any()
    for region in patches(levels, REGION_EDGE, PLAIN_GLARE):
        x, y, width, height = true = cv2.boundingRect(region.view(np.uint8))
        window, area = np.s_[y : y + height, x : x + width], width * height
        in_true_box[window] = True
        brightest = levels[region] == levels[region].max()
        is_found = covered[region][brightest].any() or covered[region].mean() >= 0.5
        sums["found" if is_found else "missed"] += 1
        sums["true"] += area
        sums["uncovered"] += area - int(covered[window].sum())
        sums["regions"] += int(region.sum())
        sums["square excess"] += max(width, height) ** 2 - int(region.sum())
        if outer := [box[2] * box[3] for box in boxes if _holds(box, true)]:
            sums["outer"] += min(outer)
            sums["outer excess"] += min(outer) - area
        elif inner := [box[2] * box[3] for box in boxes if _holds(true, box)]:
            sums["inner lack"] += area - max(inner)
    sums["wrong"], sums["rest"] = int((covered & ~in_true_box).sum()), int((~in_true_box).sum())
    sums["covered"], sums["image"] = int(covered.sum()), covered.size
    return sums


def _holds(outer: Sequence[int], inner: Sequence[int]) -> bool:
    return all(
        outer[axis] <= inner[axis]
        and inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2]
        for axis in (0, 1)
    )
