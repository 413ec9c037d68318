"""`facelight even` and `facelight relight`."""

from __future__ import annotations

import argparse
from pathlib import Path

from facelight.batch import Input
from facelight.cli import editing
from facelight.cli import options as shared
from facelight.cli.options import Options, Parser
from facelight.errors import ImageError, NoFaceError
from facelight.estimate import estimate_lights
from facelight.lighting import Light, Lighting
from facelight.shading.relight import METHODS, Relighting
from facelight.shading.targets import PRESETS


def register(commands: shared.Commands) -> None:
    even = shared.command(commands, "even", _run, "show each face as if softly lit from the front")
    even.set_defaults(lights=None, like=None, ambient=None)
    relight = shared.command(commands, "relight", _run, "show each face under other lights")
    one_of = relight.add_mutually_exclusive_group(required=True).add_argument
    one_of(
        "--light",
        dest="lights",
        action="append",
        type=_light,
        metavar="AZIMUTH,ELEVATION[,STRENGTH]",
        help="in degrees, positive to image right and up; repeat it for more lights",
    )
    one_of("--preset", dest="lights", type=str.lower, choices=PRESETS, help="a portrait set-up")
    one_of("--like", type=Path, metavar="PHOTO", help="copy the lighting of its largest face")
    relight.add_argument("--ambient", type=float, metavar="SHARE", help="of light from all around")
    for parser in (even, relight):
        editing.add_files(parser)
        editing.add_face(parser)
        editing.add_strength(parser, "how far the light is changed")
        parser.add_argument("--method", choices=METHODS, help="the algorithm (default: network)")
        shared.add_model(parser, "a class model for the method quotient, which it selects")


def _run(parser: Parser, options: Options) -> int:
    lights = _lighting_of(options) if options.like else options.lights
    with shared.usage_errors(parser):
        plan = Relighting.of(
            lights, options.ambient, options.strength, options.method, options.model
        )
    job = editing.Job.of(parser, options)
    job.outputs.protect(options.like, options.model)

    def relight(item: Input) -> None:
        with job.editing(item) as canvas:
            plan.apply(canvas, face=options.face, cropped=options.cropped)

    return job.run(relight)


def _lighting_of(options: Options) -> Lighting:
    try:
        if not (faces := estimate_lights(options.like, **shared.reading(options))):
            raise NoFaceError
    except ImageError as error:
        raise ImageError(f"{options.like}: {error}") from error
    return faces[0]


def _light(text: str) -> Light:
    try:
        azimuth, elevation, *strength = map(float, text.split(",", 2))
    except ValueError:
        raise argparse.ArgumentTypeError("give two or three numbers, such as -45,20") from None
    return Light(azimuth, elevation, *strength)
