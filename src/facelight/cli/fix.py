"""`facelight fix`."""

from pathlib import Path

from facelight import batch
from facelight.api.fix import MatchLike
from facelight.batch.inputs import find_inputs
from facelight.cli import options as shared
from facelight.cli import running, text
from facelight.cli.options import Options, Parser
from facelight.edits.fix import PARTS, PROFILES
from facelight.io.read import is_video


def register(commands: shared.Commands) -> None:
    more = "It does only as much as each photo needs, and says what it did."
    parser = shared.command(commands, "fix", _run, "repair what is wrong with the light", more)
    running.add_out(parser)
    add = parser.add_argument
    meaning = "portrait keeps flattering light (the default); id goes on to even light"
    add("--profile", type=str.lower, choices=PROFILES, default="portrait", help=meaning)
    meaning = "take its light, exposure and white balance; auto takes the inputs' typical ones"
    add("--match", metavar="PHOTO", help=meaning)
    add("--json", action="store_true", help="print one line of JSON for each image or frame")
    running.add_face(parser)
    running.add_only(parser)
    running.add_strength(parser, "how far all is repaired")
    parts = parser.add_argument_group("the strength of each repair, from 0 (off) to 1 (default)")
    for name in PARTS:
        parts.add_argument(f"--{name.replace('_', '-')}", type=float, default=1.0, metavar="S")
    running.add_inputs(parser)


def _run(parser: Parser, options: Options) -> int:
    match: MatchLike | None = None
    if options.match and options.match.lower() == "auto":
        found = find_inputs(options.inputs, lambda _: False, skip=[options.out])
        match, options.match = [item.path for item in found if not is_video(item.path)], None
    elif options.match:
        match = options.match = Path(options.match)
    settings = {
        name: getattr(options, name) for name in ("profile", "strength", "face", "only", *PARTS)
    }
    with shared.usage_errors(parser):
        task = batch.Fix(match=match, **settings, **running.reading(options))
    return running.run(parser, options, task, table=text.fixes_lines())
