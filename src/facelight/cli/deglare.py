"""`facelight deglare`."""

from __future__ import annotations

import argparse
import json
from functools import partial
from pathlib import Path

from PIL import Image

from facelight.batch import Input
from facelight.cli import editing
from facelight.cli import options as shared
from facelight.cli.options import Options, Parser
from facelight.glare.remove import METHODS, choose_method, glare_of
from facelight.media.canvas import check_strength
from facelight.media.write import write_image


def register(commands: shared.Commands) -> None:
    more = "Only the pixels that shine are changed."
    parser = shared.command(commands, "deglare", _run, "take the shine off skin", more)
    editing.add_files(parser)
    editing.add_strength(parser, "how much of the shine goes")
    add = parser.add_argument
    add("--method", choices=METHODS, help="the algorithm (default: network)")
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


def _run(parser: Parser, options: Options) -> int:
    with shared.usage_errors(parser):
        check_strength(options.strength)
        choose_method(options.method, options.boxes)
    job = editing.Job.of(parser, options, options.mask)
    masks = options.mask and shared.outputs(parser, options, options.mask, job.inputs)
    if masks:
        masks.share_claims(job.outputs)
        if not masks.is_folder:
            shared.require_suffix(parser, options.mask, (".png", ".tif", ".tiff"))
    find = partial(glare_of, cropped=options.cropped, method=options.method, boxes=options.boxes)

    def deglare(item: Input) -> None:
        with job.editing(item) as canvas:
            glare = find(canvas)
            if masks:
                with editing.writing(path := masks.path_for(item, added_suffix=".png")):
                    masks.claim(path)
                    write_image(Image.fromarray(glare.mask()), path)
            glare.remove_from(canvas, options.strength)
        if options.json:
            print(json.dumps({"file": str(item.path)} | glare.to_dict()))

    return job.run(deglare)


def _box(text: str) -> tuple[int, ...]:
    try:
        x, y, width, height = map(int, text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError("give four whole numbers, such as 40,10,60,30") from None
    return x, y, width, height
