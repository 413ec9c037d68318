"""`facelight lights`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from facelight.batch import Input, Outputs, find_inputs
from facelight.classes.model import ClassModel
from facelight.cli import options as shared
from facelight.cli import text
from facelight.cli.options import Options, Parser
from facelight.errors import ImageError
from facelight.estimate import METHODS, choose_model, estimate_lights
from facelight.lights.result import LitFace
from facelight.media.photo import Photo
from facelight.media.read import read_photo
from facelight.media.write import write_image
from facelight.plot import plot_lights

_PLOT_TYPES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff")


def register(commands: shared.Commands) -> None:
    summary = "find where each light is and how strong"
    parser = shared.command(commands, "lights", _run, summary, "Left and right are the image's.")
    shared.add_inputs(parser)
    add = parser.add_argument
    add("--json", action="store_true", help="print one line of JSON for each image")
    add(
        "--plot",
        type=Path,
        metavar="FILE",
        help="save the photo with arrows and a lit sphere (for several images, name a folder)",
    )
    shared.add_overwrite(parser)
    add("--method", choices=METHODS, help="the algorithm (default: network, or the model's first)")
    shared.add_model(parser)
    add("--front", type=Path, metavar="PHOTO", help="for known-face: the face lit from the front")


def _run(parser: Parser, options: Options) -> int:
    inputs, model = list(find_inputs(options.inputs, skip=[options.plot])), _model(parser, options)
    plots = options.plot and shared.outputs(parser, options, options.plot, inputs)
    if plots:
        plots.protect(options.front, options.model)
        if not plots.is_folder:
            shared.require_suffix(parser, options.plot, _PLOT_TYPES)
    done = [_report(item, model, options, plots) for item in inputs]
    return 0 if all(done) else 1


def _model(parser: Parser, options: Options) -> ClassModel | None:
    model = choose_model(options.method, options.model, options.front)
    if model and options.front:
        model = model.with_front(options.front, **shared.reading(options))
    if options.method == "known-face" and not options.front:
        parser.error("known-face needs --front PHOTO, the same face lit from the front")
    if model:
        with shared.usage_errors(parser):
            model.choose_method(options.method)
    return model


def _report(item: Input, model: ClassModel | None, options: Options, plots: Outputs | None) -> bool:
    """Print one image's lights and save its plot. False if either failed."""
    try:
        if item.error:
            raise ImageError(item.error)
        photo = read_photo(item.path, linear=options.linear)
        faces = estimate_lights(photo, cropped=options.cropped, method=options.method, model=model)
    except ImageError as error:
        text.complain(item.path, error, as_json=options.json)
        return False
    if options.json:
        print(json.dumps({"file": str(item.path), "faces": [face.to_dict() for face in faces]}))
    else:
        print(text.lights_table(item.path, faces))
    return plots is None or _save_plot(photo, faces, item, plots)


def _save_plot(photo: Photo, faces: Sequence[LitFace], item: Input, plots: Outputs) -> bool:
    path = plots.path_for(item, added_suffix=".png")
    try:
        plots.claim(path)
        write_image(plot_lights(photo, faces), path)
    except OSError as error:
        text.complain(path, f"plot not saved: {error.strerror or error}")
        return False
    return True
