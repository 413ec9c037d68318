"""`facelight even` and `facelight relight`."""

from __future__ import annotations

import argparse
from functools import partial

from facelight.classes.model import ClassModel
from facelight.cli import editing
from facelight.cli import options as shared
from facelight.cli.options import Options, Parser
from facelight.lighting import Light
from facelight.shading.relight import FRONT, METHODS, as_lighting, relight_canvas


def register(commands: shared.Commands) -> None:
    even = shared.command(commands, "even", _run, "show each face as if lit from the front")
    even.set_defaults(lights=FRONT)
    relight = shared.command(commands, "relight", _run, "show each face under other lights")
    relight.add_argument(
        "--light",
        dest="lights",
        action="append",
        type=_light,
        required=True,
        metavar="AZIMUTH,ELEVATION[,STRENGTH]",
        help="in degrees, positive to image right and up; repeat it for more lights",
    )
    for parser in (even, relight):
        editing.add_files(parser)
        parser.add_argument("--method", choices=METHODS, default=METHODS[0], help="the algorithm")
        shared.add_model(parser)


def _run(parser: Parser, options: Options) -> int:
    with shared.usage_errors(parser):
        target = as_lighting(options.lights)
    model = ClassModel.of(options.model)
    edit = partial(relight_canvas, target=target, model=model, cropped=options.cropped)
    return editing.edit_all(parser, options, edit)


def _light(text: str) -> Light:
    try:
        azimuth, elevation, *strength = map(float, text.split(",", 2))
    except ValueError:
        raise argparse.ArgumentTypeError("give two or three numbers, such as -45,20") from None
    return Light(azimuth, elevation, *strength)
