"""`facelight lights`."""

from pathlib import Path

from facelight import batch
from facelight.api.methods import LIGHTS, choose_model
from facelight.cli import options as shared
from facelight.cli import running, spreadsheet, text
from facelight.cli.options import Options, Parser
from facelight.lighting import EXPORTS
from facelight.papers.class_model.model import ClassModel


def register(commands: shared.Commands) -> None:
    summary = "find where each light is and how strong"
    parser = shared.command(commands, "lights", _run, summary, "Left and right are the image's.")
    running.add_reports(parser, "the photo with arrows and a lit sphere")
    add = parser.add_argument
    kinds = ", ".join(f".{kind}" for kind in EXPORTS)
    add("--export", type=Path, metavar="FILE", help=f"save one face's lights as {kinds}")
    meaning = "which face's, from 1 for the largest (1)"
    add("--export-face", type=shared.positive, default=1, metavar="N", help=meaning)
    add("--export-as", choices=EXPORTS, default="gltf", help="where --export names a folder (gltf)")
    add("--method", choices=LIGHTS, help="the algorithm (default: network, or the model's first)")
    shared.add_model(parser)
    add("--front", type=Path, metavar="PHOTO", help="for known-face: the face lit from the front")
    running.add_inputs(parser)


def _run(parser: Parser, options: Options) -> int:
    if options.export_face > 1 and not options.export:
        parser.error("--export-face goes with --export")
    task = batch.Lights(
        method=options.method,
        model=_model(parser, options),
        export_as=options.export_as,
        export_face=options.export_face,
        **running.reading(options),
    )
    return running.run(parser, options, task, table=text.lights_table, sheet=spreadsheet.LIGHTS)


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
