"""`facelight normalize`."""

from __future__ import annotations

from PIL import Image

from facelight.batch import Input
from facelight.cli import editing
from facelight.cli import options as shared
from facelight.cli.options import Options, Parser
from facelight.media.read import EXTENSIONS, read_photo
from facelight.media.write import write_image
from facelight.normalization import METHODS, check, normalize_faces


def register(commands: shared.Commands) -> None:
    summary = "make a lighting-free grey crop for a recogniser"
    more = "The second face of a.png is written to a.face2.png, and so on."
    parser = shared.command(commands, "normalize", _run, summary, more)
    editing.add_files(parser)
    editing.add_face(parser)
    add = parser.add_argument
    add(
        "--size",
        type=shared.size,
        metavar="N|WxH",
        help="of the crop (112; with --cropped, its own)",
    )
    add("--method", choices=METHODS, default=METHODS[0], metavar="NAME", help=", ".join(METHODS))


def _run(parser: Parser, options: Options) -> int:
    with shared.usage_errors(parser):
        check(options.method, options.size)
    job, settings = (
        editing.Job.of(parser, options),
        {"cropped": options.cropped, "method": options.method},
    )

    def normalize(item: Input) -> None:
        photo, first = read_photo(item.path, linear=options.linear), job.outputs.path_for(item)
        if first.suffix.lower() not in EXTENSIONS:
            first = first.with_name(f"{first.name}.png")
        for index, crop in enumerate(
            normalize_faces(photo, options.size, options.face, **settings)
        ):
            path = first.with_stem(f"{first.stem}.face{index + 1}") if index else first
            with editing.writing(path):
                job.outputs.claim(path)
                write_image(Image.fromarray(crop), path)

    return job.run(normalize)
