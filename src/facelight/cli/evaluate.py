"""`facelight evaluate`."""

import json
from pathlib import Path

from facelight.batch.outputs import one_file
from facelight.cli import options as shared
from facelight.cli import text
from facelight.cli.options import Options, Parser
from facelight.evaluation.experiment import SHIPPED
from facelight.evaluation.splits import HOLD_OUT
from facelight.metrics import Evaluation, evaluate, plot_scores
from facelight.papers.class_model.folder import labelled_files
from facelight.papers.class_model.methods import METHODS

_PASSED_ON = ("method", "model", "hold_out", "split", "add", "lights", "trials", "seed", "size")


def register(commands: shared.Commands) -> None:
    summary = "score methods on labelled images"
    more = "They learn from a part of the folder, and are tested on sums of the other images."
    parser = shared.command(commands, "evaluate", _run, summary, more)
    shared.add_fitting(parser, [*METHODS, "network", SHIPPED])
    add = parser.add_argument
    add("--hold-out", choices=HOLD_OUT, help="what training does not see (default: subjects)")
    add("--split", type=float, metavar="SHARE", help="hold out this share once, not each in turn")
    add("--add", type=Path, action="append", metavar="FOLDER", help="learn from this too")
    shared.add_model(parser, "test this model on the whole folder, instead of training")
    add("--lights", type=int, default=3, metavar="N", help="test with 1 to N lights (3)")
    add("--trials", type=int, default=100, metavar="N", help="a subject and number of lights (100)")
    add("--seed", type=int, default=0, metavar="N", help="of the random trials (0)")
    add("--json", action="store_true", help="print JSON instead of the table")
    add("--plot", type=Path, metavar="FILE", help="save the four plots as PNG, SVG or PDF")
    shared.add_overwrite(parser)


def _run(parser: Parser, options: Options) -> int:
    if options.plot:
        shared.require_suffix(parser, options.plot, (".png", ".svg", ".pdf"))
        inputs = options.model, *labelled_files([*options.folders, *(options.add or ())])
        with one_file(options.plot, inputs, overwrite=options.overwrite) as draft:
            plot_scores(evaluation := _report(parser, options)).savefig(draft)
    else:
        evaluation = _report(parser, options)
    return int(any(item.is_damaged for item in evaluation.left_out))


def _report(parser: Parser, options: Options) -> Evaluation:
    with shared.usage_errors(parser):
        evaluation = evaluate(
            options.folders,
            settings=shared.settings(parser, options),
            progress=text.progress,
            **{name: getattr(options, name) for name in _PASSED_ON},
            **shared.reading(options),
        )
    text.left_out(evaluation.left_out)
    if len(evaluation.trials) < options.lights:
        text.say(f"no {len(evaluation.trials) + 1} of the tested lights are 40° from each other")
    print(json.dumps(evaluation.to_dict()) if options.json else text.scores_table(evaluation))
    return evaluation
