"""`facelight check`."""

from pathlib import Path

from facelight import batch
from facelight.check.limits import PROFILES, RULES, parse_limits
from facelight.cli import options as shared
from facelight.cli import running, spreadsheet, text
from facelight.cli.options import Options, Parser


def register(commands: shared.Commands) -> None:
    summary = "judge whether the lighting is fit for an ID photo or a portrait"
    more = "The exit status is 3 if a face does not pass. This is guidance, not certification."
    parser = shared.command(commands, "check", _run, summary, more)
    add = parser.add_argument
    meaning = "id asks for even light (the default); portrait accepts flattering side light"
    add("--profile", type=str.lower, choices=PROFILES, default="id", help=meaning)
    add("--iso", action="store_true", help="also give the lighting scores of ISO/IEC 29794-5")
    running.add_reports(parser, "the photo with what failed marked")
    add("--report", type=Path, metavar="FILE.html", help="save a page of all faces, worst first")
    meaning = f"change a limit; repeat it for more ({', '.join(RULES)})"
    add("--limit", action="append", default=[], metavar="NAME=VALUE", help=meaning)
    running.add_inputs(parser)


def _run(parser: Parser, options: Options) -> int:
    if options.report and options.report.suffix.lower() not in (".html", ".htm"):
        parser.error(f"{text.show(options.report)} must end in .html")
    with shared.usage_errors(parser):
        task = batch.Check(
            profile=options.profile,
            limits=parse_limits(options.limit),
            iso=options.iso,
            summaries=True,
            cards=bool(options.report),
            **running.reading(options),
        )
    sheet = spreadsheet.CHECK_WITH_ISO if options.iso else spreadsheet.CHECK
    return running.run(parser, options, task, table=text.check_table, sheet=sheet)
