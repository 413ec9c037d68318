"""`facelight maps`."""

from facelight import batch
from facelight.cli import options as shared
from facelight.cli import running
from facelight.cli.options import Options, Parser


def register(commands: shared.Commands) -> None:
    summary = "save albedo, shading, shine, normals, depth and masks"
    more = "Those of a.jpg are a.albedo.png, a.shading.tif, and so on."
    parser = shared.command(commands, "maps", _run, summary, more)
    running.add_out(parser, "the folder to write into")
    running.add_inputs(parser, "an image or a folder")


def _run(parser: Parser, options: Options) -> int:
    return running.run(parser, options, batch.Maps(**running.reading(options)))
