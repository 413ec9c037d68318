"""Which images an evaluation learns from, and which it tests on."""

from collections.abc import Iterator

import numpy as np

from facelight.errors import DatasetError
from facelight.papers.class_model.database import Database, Indices, Selection

HOLD_OUT = ("subjects", "lights", "both")
_LAMP_FOLDS = 4
_TWINS = np.cos(np.radians(3))


def folds(
    database: Database, hold_out: str, share: float | None
) -> list[tuple[Selection, Selection]]:
    """Pairs of training and test rows: one with that `share` held out, or a full round."""
    if hold_out not in HOLD_OUT:
        raise ValueError(f"unknown hold-out {hold_out!r}: choose from {', '.join(HOLD_OUT)}")
    if share is not None and not 0 < share < 1:
        raise ValueError("the split must be a share between 0 and 1")
    count = database.subject_count
    if hold_out != "lights" and count < 2:
        raise DatasetError("there is only one subject, so hold out lights instead")
    subjects = list(_parts(database.subjects, count, share))
    lamps = list(_parts(_mirror_pairs(database), _LAMP_FOLDS, share))
    lamps = [rows & (database.lamps > 0) for rows in lamps]  # every method needs the front light
    if hold_out == "both":
        pairs = ((rows, lamps[number % len(lamps)]) for number, rows in enumerate(subjects))
        return [(~first & ~second, first & second) for first, second in pairs]
    return [(~rows, rows) for rows in (subjects if hold_out == "subjects" else lamps)]


def _parts(groups: Indices, count: int, share: float | None) -> Iterator[Selection]:
    """The rows of every `count`th group in turn, or of evenly spaced groups that make `share`."""
    if share is None:
        yield from (groups % count == part for part in range(count))
        return
    total = groups.max() + 1
    held = min(max(round(share * total), 1), total - 1)
    yield np.isin(groups, (2 * np.arange(held) + 1) * total // (2 * held + 1))


def _mirror_pairs(database: Database) -> Indices:
    """A lamp goes with its mirror image, from which a network would learn it otherwise."""
    directions = database.lamp_directions
    own, cosines = np.arange(len(directions)), directions @ (directions * (-1, 1, 1)).T
    twins = np.where(cosines.max(axis=1) > _TWINS, cosines.argmax(axis=1), own)
    return np.unique(np.minimum(own, twins), return_inverse=True)[1][database.lamps]
