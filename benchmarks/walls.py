"""Whether relighting spills onto the background: `python -m benchmarks.walls`."""

import cv2
import numpy as np
from PIL import Image

from benchmarks import report
from facelight import relight
from recipes import data


def wall_of(pixels: np.ndarray) -> np.ndarray:
    """What a flood from the top corners reaches, in small steps and in the wall's own colour."""
    smooth, mask = cv2.blur(pixels, (3, 3)), np.pad(np.zeros(pixels.shape[:2], np.uint8), 1)
    mask[1:-1, 1:-1] = np.abs(smooth - np.median(smooth[:40], (0, 1))).max(axis=2) > 14
    mask[1:-1, 1:-1] = cv2.dilate(mask[1:-1, 1:-1], np.ones((3, 3)))
    mask[round(0.75 * len(mask)) :] = 1  # below, white shirts merge with it
    for column in (5, pixels.shape[1] - 5):
        steps, flags = (2, 2, 2), 4 | cv2.FLOODFILL_MASK_ONLY | 2 << 8
        cv2.floodFill(smooth, mask, (column, 5), 0, steps, steps, flags)
    return mask[1:-1, 1:-1] == 2


def walls() -> None:
    """How many pixels of each London wall `rembrandt` changes by over 12 levels."""
    report.header("Walls", "Portraits", "Over 100 pixels", "Median", "Most")
    for name, set_aside in (("Set aside", True), ("In training", False)):
        counts = []
        for path in data.files("london", set_aside=set_aside):
            pixels = np.asarray(Image.open(path).convert("RGB"))
            changed = cv2.absdiff(relight(pixels, "rembrandt"), pixels).max(axis=2) > 12
            counts.append(np.sum(changed & wall_of(pixels)))
        over = np.sum(np.greater(counts, 100))
        report.row(name, len(counts), over, f"{np.median(counts):.0f}", max(counts))


if __name__ == "__main__":
    walls()
