"""`facelight deglare`."""

import argparse
from pathlib import Path

from facelight import batch
from facelight.api.methods import GLARE
from facelight.cli import options as shared
from facelight.cli import running
from facelight.cli.options import Options, Parser


def register(commands: shared.Commands) -> None:
    more = "Only the pixels that shine are changed."
    parser = shared.command(commands, "deglare", _run, "take the shine off skin", more)
    running.add_out(parser)
    running.add_strength(parser, "how much of the shine goes")
    running.add_face(parser)
    running.add_only(parser)
    add = parser.add_argument
    add("--method", choices=GLARE, help="the algorithm (default: network)")
    add(
        "--box",
        dest="boxes",
        action="append",
        type=_box,
        metavar="X,Y,W,H",
        help="normalise this window by the cascade method, with no search; repeat it for more",
    )
    add("--mask", type=Path, metavar="FILE", help="save where the shine is, as PNG (or a folder)")
    add("--json", action="store_true", help="print one line of JSON with each image's regions")
    running.add_inputs(parser)


def _run(parser: Parser, options: Options) -> int:
    names = ("strength", "face", "only", "method", "boxes")
    settings = {name: getattr(options, name) for name in names}
    with shared.usage_errors(parser):
        task = batch.Deglare(**settings, **running.reading(options))
    return running.run(parser, options, task)


def _box(text: str) -> tuple[int, ...]:
    try:
        x, y, width, height = map(int, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError("give four whole numbers, such as 40,10,60,30") from None
    return x, y, width, height
