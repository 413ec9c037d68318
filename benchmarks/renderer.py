"""Our head renderer against Mitsuba's path tracer: `python -m benchmarks.renderer`."""

from dataclasses import dataclass

import numpy as np

from benchmarks import report
from facelight import Light
from facelight.faces.alignment import Alignment
from facelight.io.colour import LUMINANCE
from facelight.lighting import angle_between, to_angles
from recipes.heads import photograph, rigs
from recipes.heads.head import Head, random_head
from recipes.heads.pathtrace import pathtrace
from recipes.heads.render import Lamps, render

_SIZE, _WIDTH = 96, 22.0


@dataclass(frozen=True)
class Agreement:
    """Over the skin."""

    correlation: float
    brightness: float  # ours over Mitsuba's
    shadows: float  # the share of pixels on which both agree about lit or shadowed
    direction: float  # degrees from the light to the one at which our picture fits Mitsuba's best


def compare(rng: np.random.Generator, head: Head, light: Light) -> Agreement:
    shifts = [(0, 0), *((a, e) for a in range(-6, 7, 2) for e in range(-6, 7, 2))]
    directions = np.array(
        [Light(light.azimuth + a, light.elevation + e).direction for a, e in shifts]
    )
    count = len(directions)
    lamps = Lamps(directions, np.full(count, light.softness), np.full(count, np.inf))
    layers = render(rng, head, lamps, Alignment(0, 1), _SIZE, _WIDTH)
    skin, pictures = layers.skin_mask > 0.99, []
    for weights in np.eye(count + 4)[:count]:
        shading, specular = photograph.shade(layers, rigs.Rig(np.outer(weights, np.ones(3))))
        pictures.append((layers.albedo * shading + specular)[skin] @ LUMINANCE)
    traced = pathtrace(head, [light], 0, _SIZE, _WIDTH)[skin, :3] @ LUMINANCE
    correlations = np.corrcoef(traced, pictures)[0, 1:]
    dark = 0.15 * np.percentile(traced, 95)
    return Agreement(
        correlations[0],
        pictures[0].mean() / traced.mean(),
        np.mean((pictures[0] < dark) == (traced < dark)),
        angle_between(directions[correlations.argmax()], light.direction),
    )


def main() -> None:
    rng = np.random.default_rng(9)
    report.header("Light", "Correlation", "Brightness", "Shadows agree", "Direction off by")
    for name, softness in (("hard", 0), ("soft, 20°", 20)):
        results = []
        for _ in range(15):
            light = Light(*to_angles([*rng.normal(0, 1, 2), 1]), softness=softness)
            results.append(list(vars(compare(rng, random_head(rng), light)).values()))
        correlation, brightness, shadows, direction = np.mean(results, axis=0)
        report.row(
            name, f"{correlation:.3f}", f"{brightness:.2f}", f"{shadows:.1%}", f"{direction:.1f}°"
        )


if __name__ == "__main__":
    main()
