"""`facelight lights`."""

from __future__ import annotations

import argparse
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from facelight.batch import Input, Outputs, find_inputs
from facelight.cli import text
from facelight.errors import ImageError
from facelight.lights.estimate import METHODS, LitFace, estimate_lights
from facelight.media.photo import Photo
from facelight.media.read import read_photo
from facelight.media.write import write_image
from facelight.plot import plot_lights

_PLOT_TYPES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff")


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    parser = commands.add_parser(
        "lights",
        help="find where each light is and how strong",
        description="Find every face and report its lights. Left and right are the image's.",
    )
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="INPUT", help="an image, or a folder of them")
    add("--json", action="store_true", help="print one line of JSON for each image")
    add(
        "--plot",
        type=Path,
        metavar="FILE",
        help="save the photo with arrows and a lit sphere (for several images, name a folder)",
    )
    add("--overwrite", action="store_true", help="let a plot replace an existing file")
    add("--cropped", action="store_true", help="each image is one tight crop of a face")
    add("--linear", action="store_true", help="pixel values are linear light, not sRGB")
    add("--method", choices=METHODS, default="network", help="the algorithm (default: network)")
    parser.set_defaults(run=partial(_run, parser))


def _run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> int:
    inputs = list(find_inputs(options.inputs, skip=options.plot))
    plots = None
    if options.plot:
        is_folder = len(options.inputs) > 1 or options.inputs[0].is_dir() or options.plot.is_dir()
        if is_folder and options.plot.is_file():
            parser.error("with several images, --plot names a folder, not an existing file")
        if not is_folder and options.plot.suffix.lower() not in _PLOT_TYPES:
            parser.error(f"the --plot file must end in one of {', '.join(_PLOT_TYPES)}")
        plots = Outputs(options.plot, inputs, is_folder=is_folder, overwrite=options.overwrite)
    done = [_report(item, options, plots) for item in inputs]
    return 0 if all(done) else 1


def _report(item: Input, options: argparse.Namespace, plots: Outputs | None) -> bool:
    """Print one image's lights and save its plot. False if either failed."""
    try:
        if item.error:
            raise ImageError(item.error)
        photo = read_photo(item.path, linear=options.linear)
    except ImageError as error:
        text.complain(item.path, error)
        if options.json:
            print(json.dumps({"file": str(item.path), "error": str(error)}))
        return False
    faces = estimate_lights(photo, cropped=options.cropped, method=options.method)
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
