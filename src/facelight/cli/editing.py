"""What every command that edits images does: read, edit and write each input."""

from collections.abc import Callable
from pathlib import Path

from facelight.batch import Input, Outputs, find_inputs
from facelight.cli import options as shared
from facelight.cli import text
from facelight.cli.options import Options, Parser
from facelight.errors import ImageError
from facelight.media.canvas import Canvas
from facelight.media.read import EXTENSIONS


def add_files(parser: Parser) -> None:
    shared.add_inputs(parser)
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        required=True,
        help="the file to write or, for several images, the folder",
    )
    shared.add_overwrite(parser)


def edit_all(parser: Parser, options: Options, edit: Callable[[Canvas], None]) -> int:
    inputs = list(find_inputs(options.inputs, skip=options.out))
    outputs = shared.outputs(parser, options, options.out, inputs)
    if not outputs.is_folder:
        shared.require_suffix(parser, options.out, {*EXTENSIONS, inputs[0].path.suffix.lower()})
    done = [_edit(item, outputs, options, edit) for item in inputs]
    return 0 if all(done) else 1


def _edit(item: Input, outputs: Outputs, options: Options, edit: Callable[[Canvas], None]) -> bool:
    path = outputs.path_for(item)
    try:
        if item.error:
            raise ImageError(item.error)
        outputs.claim(path)
        canvas = Canvas.of(item.path, linear=options.linear)
        edit(canvas)
        canvas.save(path)
    except ImageError as error:
        text.complain(item.path, error)
    except OSError as error:
        text.complain(item.path, f"{text.show(path)} not written: {error.strerror or error}")
    else:
        return True
    return False
