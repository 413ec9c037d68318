"""`facelight train`."""

from pathlib import Path

from facelight.batch.outputs import one_file
from facelight.cli import options as shared
from facelight.cli import text
from facelight.cli.options import Options, Parser
from facelight.papers.class_model.fitted import check_methods, learn
from facelight.papers.class_model.folder import labelled_files, read_dataset
from facelight.papers.class_model.methods import METHODS
from facelight.papers.class_model.model import ClassModel


def register(commands: shared.Commands) -> None:
    summary = "learn a model of your own rig or class of objects"
    more = "Each image has one light. The first method becomes the model's default."
    parser = shared.command(commands, "train", _run, summary, more)
    shared.add_fitting(parser, [*METHODS, "network"])
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="MODEL", help="its file")
    shared.add_overwrite(parser)


def _run(parser: Parser, options: Options) -> int:
    names, settings = options.method or list(METHODS), shared.settings(parser, options)
    check_methods(names)
    inputs = labelled_files(options.folders)
    with one_file(options.out, inputs, overwrite=options.overwrite) as draft:
        with shared.usage_errors(parser):
            dataset = read_dataset(
                options.folders,
                size=options.size,
                progress=text.progress,
                **shared.reading(options),
            )
        text.left_out(dataset.left_out)
        database = dataset.database
        text.say(
            f"learning from {len(dataset.labels):,} images (subjects: {database.subject_count}, "
            f"light directions: {len(database.lamp_directions)})"
        )
        model = ClassModel(learn(database, names, settings, text.progress))
        model.save(draft)
    chosen = "" if model.pdv_lambda is None else f" (λ = {model.pdv_lambda:g})"
    text.say(f"wrote {options.out}, for {', '.join(model.methods)}{chosen}")
    return int(any(item.is_damaged for item in dataset.left_out))
