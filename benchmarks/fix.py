"""`fix` on faults staged from good photos of people set aside: `python -m benchmarks.fix`."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

import numpy as np
from PIL import Image

from benchmarks import report
from benchmarks.shadows import Sitting, delta_e, half_shaded, lab, places, sitting
from facelight import Face, Look, estimate_maps, find_faces, fix_lighting, relight
from facelight._utils.maths import smoothstep
from facelight.io.colour import linear_to_srgb, srgb_to_linear
from facelight.lighting.colours import parse_colour
from recipes import data

TUNGSTEN, BLUE = np.array(parse_colour("3200K")), np.array([0.62, 0.9, 1.7])
_EXTREMES = 10  # people in each of the groups with the darkest and the lightest skin


def times(pixels: np.ndarray, gains: np.ndarray | float) -> np.ndarray:
    return (255 * linear_to_srgb(srgb_to_linear(pixels / 255) * gains)).round().astype(np.uint8)


def backlit(pixels: np.ndarray, face: Face, _: int = 0) -> np.ndarray:
    """The person three stops under, and the background one over."""
    person = estimate_maps(pixels, faces=face).person
    neck = int(face.alignment.centre.imag + 1.5 * face.alignment.unit)
    person[neck:] = np.maximum.accumulate(person[neck:])
    return times(pixels, (2 - (2 - 1 / 8) * person)[..., None])


def mixed(pixels: np.ndarray, face: Face, number: int) -> np.ndarray:
    side = smoothstep(-0.6, 0.6, places(pixels, face).real * (-1) ** number)[..., None]
    return times(pixels, 0.85 * (TUNGSTEN**side * BLUE ** (1 - side)) ** 0.6)


FAULTS: dict[str, Callable[[np.ndarray, Face, int], np.ndarray]] = {
    "None": lambda pixels, *_: pixels,
    "Four stops under": lambda pixels, *_: times(pixels, 1 / 16),
    "Two stops under": lambda pixels, *_: times(pixels, 1 / 4),
    "Backlit": backlit,
    "Tungsten": lambda pixels, *_: times(pixels, 0.8 * TUNGSTEN),
    "Blue": lambda pixels, *_: times(pixels, BLUE),
    "Mixed light": mixed,
    "Half shadow": half_shaded,
}


@cache
def people() -> list[Sitting]:
    """One photo of each, from the darkest face to the lightest."""
    london = [x for x in data.files("london", set_aside=True) if "neutral" in x.parent.name]
    nasa = sorted((data.DATA / "nasa" / "portraits").glob("[!s]*"))
    images = [Image.open(x) for x in (*london, *data.files("congress", set_aside=True), *nasa)]
    found = [sitting(image.reduce(max(image.size) // 560 or 1)) for image in images]
    return sorted(found, key=lambda one: lab(*one)[:, 0].mean())


def faults() -> None:
    columns = "Darkest", "Lightest", "L* of the darkest", "Of the lightest"
    report.header("Fault", "ΔE before", "After", "Within 8", *columns)
    for name, spoil in FAULTS.items():
        rows = []
        for number, (good, face) in enumerate(people()):
            fixed = fix_lighting(spoilt := spoil(good, face, number), faces=face)
            shift = lab(fixed, face)[:, 0].mean() - lab(good, face)[:, 0].mean()
            rows.append((delta_e(spoilt, good, face), delta_e(fixed, good, face), shift))
        before, after, shifts = np.transpose(rows)
        ends = np.s_[:_EXTREMES], np.s_[-_EXTREMES:]
        report.row(
            name,
            *(f"{x.mean():.1f}" for x in (before, after)),
            f"{np.mean(after < 8):.0%}",
            *(f"{after[end].mean():.1f}" for end in ends),
            *(f"{shifts[end].mean():+.1f}" for end in ends),
        )


def matching() -> None:
    rng, chosen, before, after = np.random.default_rng(0), people()[2::5][:10], [], []
    look = Look.from_image(people()[len(people()) // 2][0])
    for good, face in chosen:
        copies = []
        for _ in range(3):
            lit = relight(
                good, [(rng.uniform(-60, 60), rng.uniform(0, 30))], ambient=0.3, faces=face
            )
            cast = np.array(parse_colour(f"{1e6 / rng.uniform(90, 280):.0f}K"))
            copies.append(times(lit, cast * 2 ** rng.uniform(-2.5, 0)))
        matched = [fix_lighting(copy, match=look, faces=face) for copy in copies]
        for scores, images in ((before, copies), (after, matched)):
            scores += [delta_e(*pair, face) for pair in combinations(images, 2)]
    itself = [delta_e(relight(good, like=good), good, face) for good, face in people()[::2]]
    report.header("Test", "Pairs", "ΔE before", "After", "Worst")
    for name, old, new in (("`--match`", before, after), ("`relight X --like X`", [0], itself)):
        report.row(name, len(new), *(f"{x:.1f}" for x in (np.mean(old), np.mean(new), max(new))))


def contact_sheets() -> None:
    """Of FairFace's snapshots set aside: the 30 darkest, and the 30 with the strongest colour."""
    photos = [np.asarray(Image.open(x)) for x in data.files("fairface", set_aside=True)]
    photos = [photo for photo in photos if find_faces(photo)]
    orders = {
        "dark": lambda photo: photo.mean(),
        "colour": lambda photo: -np.ptp(np.log(photo.mean((0, 1)) / (1.35, 1, 0.85))),
    }
    for name, order in orders.items():
        pairs = [np.hstack([x, fix_lighting(x)]) for x in sorted(photos, key=order)[:30]]
        rows = [np.hstack(pairs[start : start + 3]) for start in range(0, 30, 3)]
        Image.fromarray(np.vstack(rows)).save(data.OUT / f"fixed-{name}.png")


if __name__ == "__main__":
    faults()
    matching()
    contact_sheets()
