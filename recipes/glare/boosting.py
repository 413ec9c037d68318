"""Gentle AdaBoost on Haar features, and the stages it makes, in OpenCV's file format."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from facelight.papers.glare_cascade.cascade import WINDOW

Feature = tuple[tuple[int, int, int, int, int], ...]  # rectangles: x, y, width, height, weight

_POOL = 6000
_TRIED = 700  # features in each round
_BINS = 48


@dataclass(frozen=True)
class Stage:
    stumps: list[tuple[int, float, float, float]]  # feature, threshold, value below, value above
    threshold: float

    def passes(self, windows: np.ndarray) -> np.ndarray:
        chosen, thresholds, below, above = map(np.array, zip(*self.stumps, strict=True))
        values = responses(windows, chosen)
        return np.where(thresholds > values.T, below, above).sum(axis=1) >= self.threshold


@cache
def features() -> list[Feature]:
    """A random pool of edges, lines, diagonals and centres with their surround."""
    rng, pool = np.random.default_rng(0), []
    shapes = [
        (2, 1, [(1, 0, 2)]),
        (1, 2, [(0, 1, 2)]),
        (3, 1, [(1, 0, 3)]),
        (1, 3, [(0, 1, 3)]),
        (2, 2, [(0, 0, 2), (1, 1, 2)]),
        (3, 3, [(1, 1, 9)]),
    ]
    for number in range(_POOL):
        across, down, cells = shapes[number % len(shapes)]
        width, height = (int(rng.integers(1, WINDOW // count + 1)) for count in (across, down))
        x, y = rng.integers(WINDOW + 1 - np.array([across * width, down * height])).tolist()
        inner = [(x + i * width, y + j * height, width, height, weight) for i, j, weight in cells]
        pool.append(((x, y, across * width, down * height, -1), *inner))
    return pool


@cache
def _kernels() -> np.ndarray:
    kernels = np.zeros((_POOL, WINDOW, WINDOW), np.float32)
    for kernel, feature in zip(kernels, features(), strict=True):
        for x, y, width, height, weight in feature:
            kernel[y : y + height, x : x + width] += weight
    return kernels.reshape(_POOL, -1)


def responses(windows: np.ndarray, chosen: np.ndarray | slice = slice(None)) -> np.ndarray:
    """One row a feature, over the contrast of each window's inner part, as OpenCV has it."""
    inner = windows[:, 1:-1, 1:-1]
    contrast = inner[0].size * inner.std(axis=(1, 2), dtype=np.float32) + 1e-3
    return _kernels()[chosen] @ (windows.reshape(len(windows), -1) / contrast[:, None]).T


def train_stage(
    rng: np.random.Generator, positives: np.ndarray, negatives: np.ndarray, most: int, hits: float
) -> Stage:
    """Add stumps until half the negatives fail where the share `hits` of the positives passes."""
    values = responses(np.concatenate([positives, negatives]))
    signs = np.repeat([1.0, -1.0], [len(positives), len(negatives)])
    low, high = np.quantile(values[:, ::16], [0.01, 0.99], axis=1)[..., None].astype("f")
    step = (high - low) / _BINS + 1e-9
    bins = ((values - low) / step).clip(0, _BINS - 1).astype(np.uint8)
    bins[:, len(positives) :] += _BINS
    balance = np.where(signs > 0, 1 / len(positives), 1 / len(negatives))
    scores, stumps = np.zeros(len(signs)), []
    while True:
        weights, tried = balance * np.exp(-signs * scores), rng.permutation(_POOL)[:_TRIED]
        counts = np.array([np.bincount(bins[row], weights, 2 * _BINS) for row in tried])
        good, bad = counts.reshape(-1, 2, _BINS).cumsum(axis=2).swapaxes(0, 1)
        # Each side of a stump answers with the weighted mean of its signs.
        sums, totals = good - bad, good + bad + 1e-4 * weights.sum()
        below, above = (
            sums / totals,
            (sums[:, -1:] - sums) / (totals[:, -1:] - totals + totals[0, -1] * 1e-4),
        )
        gains = below * sums + above * (sums[:, -1:] - sums)
        row, cut = np.unravel_index(gains[:, :-1].argmax(), (_TRIED, _BINS - 1))
        feature, threshold = tried[row], (low + (cut + 1) * step)[tried[row], 0]
        stumps.append((int(feature), float(threshold), below[row, cut], above[row, cut]))
        scores += np.where(values[feature] < threshold, below[row, cut], above[row, cut])
        needed = np.quantile(scores[signs > 0], 1 - hits) - 1e-4
        if np.mean(scores[signs < 0] >= needed) < 0.5 or len(stumps) >= most:
            return Stage(stumps, float(needed))


def to_xml(stages: list[Stage]) -> str:
    used = sorted({stump[0] for stage in stages for stump in stage.stumps})
    lines = [
        '<?xml version="1.0"?>',
        '<opencv_storage><cascade type_id="opencv-cascade-classifier">',
        "<stageType>BOOST</stageType><featureType>HAAR</featureType>",
        f"<height>{WINDOW}</height><width>{WINDOW}</width>",
        "<featureParams><maxCatCount>0</maxCatCount></featureParams><stages>",
    ]
    for stage in stages:
        lines.append(f"<_><stageThreshold>{stage.threshold:.5f}</stageThreshold><weakClassifiers>")
        lines += [
            f"<_><internalNodes>0 -1 {used.index(feature)} {threshold:.6e}</internalNodes>"
            f"<leafValues>{below:.5f} {above:.5f}</leafValues></_>"
            for feature, threshold, below, above in stage.stumps
        ]
        lines.append("</weakClassifiers></_>")
    lines.append("</stages><features>")
    for feature in used:
        rectangles = "".join("<_>{} {} {} {} {}.</_>".format(*r) for r in features()[feature])
        lines.append(f"<_><rects>{rectangles}</rects></_>")
    return "\n".join([*lines, "</features></cascade></opencv_storage>\n"])
