"""`facelight normalize`."""

from facelight import batch
from facelight.cli import options as shared
from facelight.cli import running
from facelight.cli.options import Options, Parser
from facelight.recognition.normalize import METHODS


def register(commands: shared.Commands) -> None:
    summary = "make a lighting-free grey crop for a recogniser"
    more = "The second face of a.png is written to a.face2.png, and so on."
    parser = shared.command(commands, "normalize", _run, summary, more)
    running.add_out(parser)
    running.add_face(parser)
    add = parser.add_argument
    add(
        "--size",
        type=shared.size,
        metavar="N|WxH",
        help="of the crop (112; with --cropped, its own)",
    )
    add("--method", choices=METHODS, default=METHODS[0], metavar="NAME", help=", ".join(METHODS))
    running.add_inputs(parser, "an image or a folder")


def _run(parser: Parser, options: Options) -> int:
    settings = {name: getattr(options, name) for name in ("size", "face", "method")}
    with shared.usage_errors(parser):
        task = batch.Normalize(**settings, **running.reading(options))
    return running.run(parser, options, task)
