"""Finding and removing glare: `python -m benchmarks.glare`."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import astuple
from functools import partial
from itertools import count, product

import cv2
import numpy as np

from benchmarks import glare_labels, report, shiny_heads, yale
from benchmarks.pathtraced import TONES
from facelight import NoFaceError, find_faces, find_glare, remove_glare
from facelight.api.methods import GLARE as METHODS
from facelight.evaluation.regions import PLAIN_GLARE
from facelight.maps.glare import REGION_EDGE
from facelight.metrics import glare_copies, score_regions, similarity


def _removed(image: np.ndarray, method: str, **options: object) -> np.ndarray:
    with suppress(NoFaceError):
        return remove_glare(image, method=method, **options)
    return image


def _boxes(image: np.ndarray, method: str, **options: object) -> list[tuple[int, ...]]:
    with suppress(NoFaceError):
        return [region.box for region in find_glare(image, method=method, **options).regions]
    return []


def _lift(shiny: np.ndarray, matte: np.ndarray) -> np.ndarray:
    """On the head. The neck below the chin, and the chest, do not count."""
    first, second = (cv2.cvtColor(np.float32(x), cv2.COLOR_RGB2GRAY) for x in (shiny, matte))
    lift = cv2.GaussianBlur(first - second, (0, 0), 0.7)  # the path tracer's noise is no shine
    lift[shiny_heads.CHIN :] = 0
    return lift


def decibels(
    remove: Callable[[np.ndarray], np.ndarray], pairs: list[tuple], *, in_grey: bool = False
) -> float:
    """By how much the error to the matte picture falls, where there is shine."""
    before = after = 0
    for pair in pairs:
        shines = _lift(*pair) > REGION_EDGE
        shiny, matte = (cv2.cvtColor(x, cv2.COLOR_RGB2GRAY) if in_grey else x for x in pair)
        before += np.square(shiny - matte.astype(float))[shines].sum()
        with suppress(NoFaceError):
            shiny = remove(shiny)
        after += np.square(shiny - matte.astype(float))[shines].sum()
    return 10 * np.log10(before / after)


def mottled(matte: np.ndarray, seed: int) -> np.ndarray:
    """With patches of less pigment on the face, which are lighter and whiter, as shine is."""
    noise = np.random.default_rng(seed).standard_normal((14, 14), np.float32)
    pale = np.zeros(matte.shape[:2], np.float32)
    pale[shiny_heads.FACE] = cv2.resize(np.pad(noise, 1), pale[shiny_heads.FACE].shape)
    return (255 * (matte / 255) ** (1 - 0.12 * pale[..., None])).round().astype(np.uint8)


def removal() -> None:
    columns = "Error down by", "In grey", "Matte faces change by", "Mottled ones", "Untouched"
    report.header("Skin", "Method", *columns)
    for oily, skin, method in product((False, True), TONES, METHODS):
        pairs, remove = shiny_heads.pairs(skin, oily=oily), partial(remove_glare, method=method)
        gains = [f"{decibels(remove, pairs, in_grey=grey):.1f} dB" for grey in (False, True)]
        mattes = [matte for _, matte in pairs]
        plain, patchy = (
            [np.abs(_removed(image, method) - image.astype(float)) for image in images]
            for images in (mattes, map(mottled, mattes, count()))
        )
        changes = (f"{np.mean([c[shiny_heads.FACE] for c in x]):.2f}" for x in (plain, patchy))
        untouched = f"{np.mean([not change.any() for change in plain]):.0%}"
        report.row(skin + ", oily" * oily, f"`{method}`", *gains, *changes, untouched)


def regions() -> None:
    def row(name: str, method: str, images: Iterable[tuple[list, np.ndarray]]) -> None:
        found, missed, false, *shares = astuple(score_regions(images))
        counts = (
            found + missed,
            f"{found / (found + missed):.1%}",
            f"{100 * false / (found + missed):.0f}",
        )
        report.row(name, f"`{method}`", *counts, *(f"{share:.1f}" for share in shares))

    columns = "Regions", "Found", "False per 100", "ESD", "ISD", "UED", "NDR", "EDA", "Processed"
    report.header("Photos", "Method", *columns)
    flashes, portraits = list(glare_labels.yale_b()), list(glare_labels.congress())
    for method in METHODS:
        for oily in (False, True):
            on_head = (
                ([box for box in _boxes(a, method) if box[1] < shiny_heads.CHIN - 4], _lift(a, b))
                for skin in TONES
                for a, b in shiny_heads.pairs(skin, oily=oily)
            )
            row("Path-traced" + ", oily" * oily, method, on_head)
        row("Yale B", method, ((_boxes(a, method, **yale.CROPS), lift) for a, lift in flashes))
        on_skin = (  # the labels know nothing of ears, necks and scalps
            (
                [(x, y, w, h) for x, y, w, h in _boxes(a, method) if skin[y + h // 2, x + w // 2]],
                lift,
            )
            for a, lift, skin in portraits
        )
        row("Congress", method, on_skin)


def clear_regions() -> None:
    """As in the paper: real photos whose face Viola and Jones find, and that have such glare."""
    photos = list(glare_labels.by_network())
    report.header("Photos", "Count", "Regions", "Of them", "Found", "False per 100")
    results = [(_boxes(pixels, "cascade"), lift, clear) for pixels, lift, clear in photos]
    shiny = [result for result in results if result[2].any()]
    for name, chosen, only_clear in (
        ("With clear glare", shiny, True),
        ("All", results, True),
        ("All", results, False),
    ):
        scores = score_regions(
            (boxes, np.where(clear | (not only_clear), lift, lift.clip(max=PLAIN_GLARE - 1)))
            for boxes, lift, clear in chosen
        )
        total = scores.found + scores.missed
        shares = f"{scores.found / total:.1%}", f"{100 * scores.false / total:.0f}"
        report.row(name, len(chosen), "Clear" if only_clear else "All", total, *shares)


def similarities() -> None:
    scores = {name: [] for name in (None, *METHODS)}
    for subject, flashes in enumerate(yale.subjects()):
        face = find_faces(flashes[0][1], **yale.CROPS)[0]
        for number, (_, image) in enumerate(flashes[:3]):
            for copy in glare_copies(image, face, seed=3 * subject + number):
                for method, results in scores.items():
                    result = _removed(copy, method, **yale.CROPS) if method else copy
                    results.append(similarity(image, result, face.landmarks[:2]))
    report.header("Method", "Image domain", "Gap closed", "Frequency domain")
    raw = np.mean(scores[None], axis=0)[0]
    for method, results in scores.items():
        image, frequency = np.mean(results, axis=0)
        name = f"`{method}`" if method else "None"
        report.row(name, f"{image:.3f}", f"{(image - raw) / (1 - raw):.0%}", f"{frequency:.3f}")


if __name__ == "__main__":
    removal()
    regions()
    clear_regions()
    similarities()
