"""Evening out and relighting: `python -m benchmarks.shading`. Writes contact sheets to out/."""

from contextlib import suppress
from functools import partial

import cv2
import numpy as np
from PIL import Image

from benchmarks import report, shiny_heads, timing, yale
from benchmarks.glare_labels import skin_within
from benchmarks.pathtraced import TONES
from facelight import Light, NoFaceError, estimate_lights, even_light, find_faces, relight
from facelight.api.methods import RELIGHTING as METHODS
from facelight.edits.targets import PRESETS
from facelight.faces.alignment import Alignment, to_points
from facelight.io.colour import LUMINANCE, srgb_to_linear
from facelight.lighting import angle_between
from facelight.metrics import normalised_correlation
from recipes import data, labels

_REQUESTS = [(-60, 0), (-45, 20), (-20, 35), (0, 0), (0, 40), (30, -20), (45, 20), (70, 10)]


def _portraits() -> list[np.ndarray]:
    paths = timing.portraits() + data.files("congress", set_aside=True)[:26]
    return [np.asarray(Image.open(path).convert("RGB")) for path in paths]


def evening() -> None:
    report.header("Evening", "Yale B correlation", "London ΔE, mean", "Worst")
    report.row("None", f"{yale.evening(lambda image, _: image):.3f}", "", "")
    report.row(
        "`quotient`, 14 other Yale subjects", f"{yale.evening(yale.compensated):.3f}", "", ""
    )
    for method in METHODS:
        even, shifts = partial(even_light, method=method), []
        for path, points in labels.labelled_photos(set_aside=True):
            if "london" in path.parts[-3:]:
                pixels = np.asarray(Image.open(path).convert("RGB"))
                unit = Alignment.from_landmarks(to_points(labels.five_of_68(points))).unit
                skin = skin_within(points[:, :2], pixels.shape[:2], unit)
                before, after = (
                    cv2.cvtColor(image[skin][None] / np.float32(255), cv2.COLOR_RGB2Lab).mean(
                        (0, 1), float
                    )
                    for image in (pixels, even(pixels))
                )
                shifts.append(np.linalg.norm(after - before))
        correlation = yale.evening(lambda image, _, even=even: even(image, **yale.CROPS))
        report.row(
            f"`{method}`", f"{correlation:.3f}", f"{np.mean(shifts):.1f}", f"{max(shifts):.1f}"
        )


def _on_face(image: np.ndarray, alignment: Alignment) -> np.ndarray:
    """Linear luminance within an oval from forehead to chin."""
    rows, columns = np.indices(image.shape[:2])
    places = alignment.to_local(columns + 1j * rows)
    return (
        srgb_to_linear(image[np.hypot(places.real / 0.9, places.imag / 1.15) < 1] / 255) @ LUMINANCE
    )


def relighting() -> None:
    columns = "Path-traced, lightest", "Darkest", "Yale B", "Requested light off by", "Within 12°"
    report.header("Relighting", *columns)
    for method in (None, *METHODS):
        change = partial(relight, method=method) if method else lambda image, *_, **__: image
        cells = []
        for skin in TONES:
            scores = []
            for source, truth, lighting in shiny_heads.relit(skin):
                for face in find_faces(source)[:1]:
                    pair = (
                        _on_face(image, face.alignment)
                        for image in (change(source, lighting), truth)
                    )
                    scores.append(normalised_correlation(*pair))
            cells.append(f"{np.mean(scores):.2f}")
        scores = [
            normalised_correlation(change(front, [light], ambient=0.02, **yale.CROPS), truth)
            for subject, ((_, front), *others) in enumerate(yale.subjects())
            for light, truth in others[subject % 3 :: 3]
        ]
        angles = []
        for number, pixels in enumerate(_portraits()):
            for request in _REQUESTS[number % 4 :: 4]:
                key = estimate_lights(change(pixels, [request]), faces=find_faces(pixels)[:1])[
                    0
                ].key
                angles.append(
                    angle_between(key.direction, Light(*request).direction) if key else 90
                )
        found = f"{np.median(angles):.1f}°", f"{np.mean(np.less_equal(angles, 12)):.0%}"
        report.row(f"`{method}`" if method else "None", *cells, f"{np.mean(scores):.2f}", *found)


def contact_sheets() -> None:
    for name in ("even", *PRESETS):
        tiles = []
        for pixels in _portraits():
            with suppress(NoFaceError):
                result = even_light(pixels) if name == "even" else relight(pixels, name)
                crop = find_faces(pixels)[0].alignment.crop(result, 400, 4.4)
                tiles.append(cv2.resize(crop, (200, 200), interpolation=cv2.INTER_AREA))
        sheet = np.vstack([np.hstack(tiles[start : start + 8]) for start in range(0, 40, 8)])
        Image.fromarray(sheet).save(data.OUT / f"contact-sheet-{name}.png")


if __name__ == "__main__":
    evening()
    relighting()
    contact_sheets()
