"""Scores methods on a folder of labelled images, as Bouganis and Brookes did."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from facelight._utils.progress import Progress, silent
from facelight.api.lights import estimate_lights
from facelight.errors import DatasetError
from facelight.evaluation import splits
from facelight.evaluation.trials import front_photo, trial_photos
from facelight.io.analysis import AnalysisImage
from facelight.lighting import Light
from facelight.lights.scores import LightScores, score_lights
from facelight.papers.class_model.database import Database
from facelight.papers.class_model.fitted import Settings, check_methods, learn
from facelight.papers.class_model.folder import Folders, LeftOut, read_dataset
from facelight.papers.class_model.methods import METHODS
from facelight.papers.class_model.model import ClassModel, ModelLike

SHIPPED = "shipped"  # the default method of `estimate_lights`, which learns nothing here
_NETWORK_SPLIT = 0.25  # a network for each subject left out would take hours


@dataclass(frozen=True)
class Evaluation:
    scores: dict[str, dict[int, LightScores]]  # by method, then by number of lights
    trials: dict[int, int]  # by number of lights
    subjects: list[str]  # those tested
    left_out: list[LeftOut]

    def to_dict(self) -> dict[str, Any]:
        """The form that `--json` prints. A score that is undefined is None."""
        rows = [
            {"method": method, "lights": count, "trials": self.trials[count]}
            | {key: None if math.isnan(v) else round(v, 4) for key, v in asdict(scores).items()}
            for method, by_count in self.scores.items()
            for count, scores in by_count.items()
        ]
        return {"subjects": self.subjects, "scores": rows}


def evaluate(
    folder: Folders,
    *,
    method: str | Sequence[str] | None = None,
    model: ModelLike | None = None,
    hold_out: str | None = None,
    split: float | None = None,
    add: Folders | None = None,
    lights: int = 3,
    trials: int = 100,
    seed: int = 0,
    cropped: bool = False,
    linear: bool = False,
    size: tuple[int, int] | None = None,
    settings: Settings | None = None,
    progress: Progress = silent,
) -> Evaluation:
    """Train on a part of a folder, and test on sums of the other part's images.

    Parameters
    ----------
    folder, cropped, linear, size, settings, progress
        As for `ClassModel.fit`.
    method
        One or several; by default the paper's six. "shipped" is the default network, untrained.
    model
        Test this model on the whole folder, instead of training.
    hold_out
        What training does not see: "subjects" (the default, if there are several), "lights" or
        "both".
    split
        Hold out this share once. The default is each subject, or each quarter of the lights, in
        turn; with the method "network" it is 0.25.
    add
        Folders that join every training set and are never tested.
    lights, trials
        Each test subject gets `trials` photos for each number of lights from 1 to `lights`.
    """
    if not (1 <= lights <= 6 and trials >= 1 and seed >= 0):
        raise ValueError("lights must be from 1 to 6, trials at least 1, and seed at least 0")
    if model is not None and (hold_out or split is not None or add):
        raise ValueError("a given model is tested on the whole folder, with nothing held out")
    given = None if model is None else ClassModel.from_any(model)
    names = [method] if isinstance(method, str) else method or (given.methods if given else METHODS)
    names = list(dict.fromkeys(names))
    fitted = [] if given else [name for name in names if name != SHIPPED]
    check_methods(fitted)
    cropped = cropped or bool(given and given.fitted.framing.crop_size)
    dataset = read_dataset(folder, cropped=cropped, linear=linear, size=size, progress=progress)
    database, left_out, added = dataset.database, dataset.left_out, []
    if add:
        size = database.framing.size
        extra = read_dataset(add, cropped=cropped, linear=linear, size=size, progress=progress)
        if shared := {one.subject for one in extra.labels} & {o.subject for o in dataset.labels}:
            raise DatasetError(f"the subject {min(shared)!r} is both tested and added to training")
        added, left_out = [extra.database], left_out + extra.left_out
    everything = np.ones(len(dataset.labels), bool)
    folds = [(~everything, everything)]
    if fitted:
        hold_out = hold_out or ("subjects" if database.subject_count > 1 else "lights")
        split = _NETWORK_SPLIT if split is None and "network" in fitted else split
        folds = splits.folds(database, hold_out, split)

    results = defaultdict(list)
    tested = set()
    for number, (train, test) in enumerate(progress(folds, "testing")):
        if fitted:
            seen = Database.join([database.select(train), *added])
            given = ClassModel(learn(seen, fitted, settings or Settings(), progress))
        for subject in np.unique(database.subjects[test]).tolist():
            rows = np.flatnonzero(test & (database.subjects == subject))
            tested.add(dataset.labels[rows[0]].subject)
            models = dict.fromkeys(names, given)
            if given and "known-face" in names:
                front = front_photo(dataset, subject)
                models["known-face"] = given.with_front(front, cropped=True)
            rng = np.random.default_rng([seed, subject, number * (hold_out == "lights")])
            for photo, true in trial_photos(dataset, rows, lights, trials, rng):
                for name, runner in models.items():
                    results[name, len(true)].append((_lights(photo, name, runner, cropped), true))
    counts = {count: len(images) for (_, count), images in results.items()}
    scores = {name: {n: score_lights(results[name, n]) for n in counts} for name in names}
    return Evaluation(scores, counts, sorted(tested), left_out)


def _lights(
    photo: AnalysisImage, method: str, model: ClassModel | None, cropped: bool
) -> Sequence[Light]:
    if method == SHIPPED:
        faces = estimate_lights(photo, cropped=cropped)
    else:
        faces = estimate_lights(photo, cropped=cropped, method=method, model=model)
    return faces[0].lights if faces else ()
