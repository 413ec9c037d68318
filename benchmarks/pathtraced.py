"""The whole pipeline on path-traced heads of unseen people: `python -m benchmarks.pathtraced`.

Each scene is traced with the lightest and with the darkest skin, and is otherwise the same.
"""

import json
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import report
from facelight import Light, Lighting, estimate_lights
from facelight.io.colour import linear_to_srgb
from facelight.lighting import SOFT, WHITE, Colour, angle_between, as_colour, to_angles
from facelight.metrics import match_lights, score_lights
from recipes import data
from recipes.heads import photograph, rigs
from recipes.heads.head import random_head
from recipes.heads.pathtrace import pathtrace

SCENES = {0: 30, 1: 100, 2: 100, 3: 100}  # for each number of lights
TONES = {"lightest": 0.0, "darkest": 1.0}
_SIZE = 144


def random_lighting(rng: np.random.Generator, count: int) -> Lighting:
    """Hard and soft lights up to 90° from the camera and at least 40° apart."""
    directions = []
    while len(directions) < count:
        new = rigs.random_direction(rng)
        if new[2] > 0 and all(angle_between(new, old) >= 40 for old in directions):
            directions.append(new)
    ambient, weights = rng.uniform(0, 0.3) if count else 1.0, rng.uniform(0.5, 1, count)
    lights = [
        Light(*to_angles(d), (1 - ambient) * w / weights.sum(), rng.choice([0, rng.uniform(4, 25)]))
        for d, w in zip(directions, weights, strict=True)
    ]
    return Lighting(tuple(lights), ambient)


def _trace(folder: Path) -> None:
    folder.mkdir()
    truths = {}
    for count, total in SCENES.items():
        for scene, (name, tone) in ((s, tone) for s in range(total) for tone in TONES.items()):
            rng = np.random.default_rng([8, count, scene])
            lighting = random_lighting(rng, count)
            tints = np.array([rigs.random_tint(rng, 0.1) for _ in range(count)])
            backdrop = photograph.random_backdrop(rng, _SIZE, set_aside=True)
            head = random_head(rng, max_yaw=30, tone=tone, set_aside=True)
            traced = pathtrace(head, lighting.lights, lighting.ambient, _SIZE, 34, tints=tints)
            light = photograph.expose(traced[..., :3], traced[50:94, 50:94, :3], 0.75 - 0.4 * tone)
            light += backdrop * (1 - traced[..., 3:])
            file = f"{count}-{scene}-{name}.jpg"
            pixels = (255 * linear_to_srgb(light)).round().astype(np.uint8)
            Image.fromarray(pixels).save(folder / file, quality=92)
            tinted = (
                replace(x, colour=as_colour(t)) for x, t in zip(lighting.lights, tints, strict=True)
            )
            truths[file] = asdict(replace(lighting, lights=tuple(tinted)))
    (folder / "truth.json").write_text(json.dumps(truths))


def scenes() -> list[tuple[Path, Lighting]]:
    folder = data.cached("pathtraced", _trace)
    return [
        (folder / file, Lighting.from_dict(truth))
        for file, truth in json.loads((folder / "truth.json").read_text()).items()
    ]


def _colour_error(*colours: Colour) -> float:
    """The angle between two colours as RGB vectors, by which white balance is usually scored."""
    return float(angle_between(*(colours / np.linalg.norm(colours, axis=1, keepdims=True))))


def main() -> None:
    results = {}
    for file, true in scenes():
        faces = estimate_lights(file)  # a face that is not found has its lights missed
        results[file] = faces[0] if faces else Lighting((), 1.0), true

    def select(pattern: str) -> list[tuple[Lighting, Lighting]]:
        return [pair for file, pair in results.items() if file.match(pattern)]

    report.header("Lights", "Skin", *report.SCORE_COLUMNS)
    for count in (1, 2, 3):
        for skin in ("*", *TONES):
            scores = score_lights((a.lights, b.lights) for a, b in select(f"{count}-*-{skin}.jpg"))
            report.row(count, skin.replace("*", "both"), *report.score_cells(scores))

    report.header("Skin", "Strength error", "Softness error", "Ambient error", "Flat: no light")
    for skin in TONES:
        lit = select(f"[123]-*-{skin}.jpg")
        pairs = [pair for a, b in lit for pair in match_lights(a.lights, b.lights)]
        report.row(
            skin,
            f"{np.mean([abs(a.strength - b.strength) for a, b, _ in pairs]):.3f}",
            f"{np.mean([abs(a.softness - b.softness) for a, b, _ in pairs]):.1f}°",
            f"{np.mean([abs(a.ambient - b.ambient) for a, b in lit]):.3f}",
            f"{np.mean([not found.lights for found, _ in select(f'0-*-{skin}.jpg')]):.0%}",
        )

    report.header("Skin", "Colour error", "If all were white")
    for skin in TONES:
        lit = select(f"[123]-*-{skin}.jpg")
        pairs = [pair for a, b in lit for pair in match_lights(a.lights, b.lights)]
        errors = [
            (_colour_error(a.colour, b.colour), _colour_error(WHITE, b.colour)) for a, b, _ in pairs
        ]
        report.row(skin, *(f"{error:.1f}°" for error in np.mean(errors, axis=0)))

    report.header("True softness", "Found, median", "Called soft")
    pairs = [pair for a, b in results.values() for pair in match_lights(a.lights, b.lights)]
    for low, high in ((0, 1), (4, 15), (15, 25)):
        found = np.array([a.softness for a, b, _ in pairs if low <= b.softness < high])
        report.row(
            f"{low}° to {high}°", f"{np.median(found):.1f}°", f"{np.mean(found >= SOFT):.0%}"
        )


if __name__ == "__main__":
    main()
