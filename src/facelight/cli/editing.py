"""What every command that edits images does: read, edit and write each input."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from facelight.batch import Input, Outputs, find_inputs
from facelight.cli import options as shared
from facelight.cli import text
from facelight.cli.options import Options, Parser
from facelight.errors import ImageError
from facelight.media.canvas import Canvas
from facelight.media.read import EXTENSIONS


@dataclass(frozen=True)
class Job:
    """The inputs of a command, and where its results go."""

    inputs: list[Input]
    outputs: Outputs
    options: Options

    @classmethod
    def of(cls, parser: Parser, options: Options, *skipped: Path | None) -> "Job":
        inputs = list(find_inputs(options.inputs, skip=[options.out, *skipped]))
        outputs = shared.outputs(parser, options, options.out, inputs)
        if not outputs.is_folder:
            shared.require_suffix(parser, options.out, {*EXTENSIONS, inputs[0].path.suffix.lower()})
        return cls(inputs, outputs, options)

    def run(self, do: Callable[[Input], None]) -> int:
        """Do each input, whatever becomes of the others. Returns the exit status."""
        status = 0
        for item in self.inputs:
            try:
                if item.error:
                    raise ImageError(item.error)
                do(item)
            except ImageError as error:
                text.complain(item.path, error, as_json=getattr(self.options, "json", False))
                status = 1
        return status

    @contextmanager
    def editing(self, item: Input) -> Iterator[Canvas]:
        """The input's canvas, which is then saved."""
        path = self.outputs.path_for(item)
        with writing(path):
            self.outputs.claim(path)
        canvas = Canvas.of(item.path, linear=self.options.linear)
        yield canvas
        with writing(path):
            canvas.save(path)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A result that cannot be written fails its input."""
    try:
        yield
    except OSError as error:
        raise ImageError(f"{path} not written: {error.strerror or error}") from error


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


def add_strength(parser: Parser, meaning: str) -> None:
    parser.add_argument(
        "--strength", type=float, default=1.0, metavar="S", help=f"{meaning}, from 0 to 1 (1)"
    )


def add_face(parser: Parser) -> None:
    meaning = "only this face, from 1 for the largest (default: all)"
    parser.add_argument("--face", type=shared.face_number, metavar="N", help=meaning)
