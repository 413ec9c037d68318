"""`facelight check`."""

from facelight import batch
from facelight.check.limits import LIMITS, parse_limits
from facelight.cli import options as shared
from facelight.cli import running, spreadsheet, text
from facelight.cli.options import Options, Parser


def register(commands: shared.Commands) -> None:
    summary = "judge whether the lighting is fit for an ID photo"
    more = "The exit status is 3 if a face does not pass. This is guidance, not certification."
    parser = shared.command(commands, "check", _run, summary, more)
    running.add_reports(parser, "the photo with what failed marked")
    usual = ", ".join(f"{name}={limit:g}" for name, limit in LIMITS.items())
    meaning = f"change a limit; repeat it for more ({usual})"
    parser.add_argument("--limit", action="append", default=[], metavar="NAME=VALUE", help=meaning)
    running.add_inputs(parser)


def _run(parser: Parser, options: Options) -> int:
    with shared.usage_errors(parser):
        task = batch.Check(limits=parse_limits(options.limit), **running.reading(options))
    return running.run(parser, options, task, table=text.check_table, sheet=spreadsheet.CHECK)
