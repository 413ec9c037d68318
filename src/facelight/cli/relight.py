"""`facelight even` and `facelight relight`."""

import argparse
from pathlib import Path

from facelight import batch
from facelight.api.methods import RELIGHTING
from facelight.api.relight import look_of
from facelight.cli import options as shared
from facelight.cli import running
from facelight.cli.options import Options, Parser
from facelight.edits.look import Look
from facelight.edits.targets import PRESETS, parse_light
from facelight.errors import ImageError
from facelight.lighting import Light


def register(commands: shared.Commands) -> None:
    even = shared.command(commands, "even", _run, "show each face as if softly lit from the front")
    even.set_defaults(
        lights=None,
        lights_file=None,
        like=None,
        ambient=None,
        add=False,
        absolute=False,
        level=False,
    )
    relight = shared.command(commands, "relight", _run, "show each face under other lights")
    one_of = relight.add_mutually_exclusive_group(required=True).add_argument
    one_of(
        "--light",
        dest="lights",
        action="append",
        type=_light,
        metavar="AZIMUTH,ELEVATION[,STRENGTH[,SOFTNESS[,COLOUR]]]",
        help="in degrees, positive to image right and up; repeat it for more lights",
    )
    one_of("--preset", dest="lights", type=str.lower, choices=PRESETS, help="a portrait set-up")
    one_of("--like", type=Path, metavar="PHOTO", help="copy the lighting of its face, or its scene")
    meaning = "our JSON, or an equirectangular .hdr map"
    one_of("--lights", dest="lights_file", type=Path, metavar="FILE", help=meaning)
    relight.add_argument("--ambient", type=float, metavar="SHARE", help="of light from all around")
    relight.add_argument("--add", action="store_true", help="on top of the photo's own light")
    meaning = "take the strengths as they are: weak lights leave the face dark"
    relight.add_argument("--absolute", action="store_true", help=meaning)
    relight.add_argument("--level", action="store_true", help="copy the brightness too")
    for parser in (even, relight):
        running.add_out(parser)
        running.add_face(parser)
        running.add_only(parser)
        running.add_strength(parser, "how far the light is changed")
        parser.add_argument("--method", choices=RELIGHTING, help="the algorithm (default: network)")
        shared.add_model(parser, "a class model for the method quotient, which it selects")
        running.add_inputs(parser)


def _run(parser: Parser, options: Options) -> int:
    lights = _look(options) if options.like else options.lights_file or options.lights
    names = ("add", "absolute", "level", "ambient", "strength", "face", "only", "method", "model")
    settings = {name: getattr(options, name) for name in names}
    with shared.usage_errors(parser):
        task = batch.Relight(lights=lights, **settings, **running.reading(options))
    return running.run(parser, options, task)


def _look(options: Options) -> Look:
    try:
        return look_of(options.like, **shared.reading(options))
    except ImageError as error:
        raise ImageError(f"{options.like}: {error}") from error


def _light(text: str) -> Light:
    try:
        return parse_light(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
