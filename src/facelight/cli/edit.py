"""`facelight edit`."""

import argparse
from dataclasses import fields
from typing import Any

from facelight import batch
from facelight.api.steps import STEPS
from facelight.cli import options as shared
from facelight.cli import running, text
from facelight.cli.options import Options, Parser
from facelight.edits.fix import PARTS
from facelight.edits.targets import PRESETS

_REPEATED = ("face", "light")


def register(commands: shared.Commands) -> None:
    more = "Each step is followed by its own options, as in --deglare --relight --preset loop."
    parser = shared.command(commands, "edit", _run, "make several edits at once", more)
    parser.set_defaults(steps=[])
    running.add_out(parser)
    steps = parser.add_argument_group("steps, which are made in this order")
    for name in STEPS:
        meaning = f"as `facelight {name}`"
        steps.add_argument(f"--{name}", action=_Start, nargs=0, help=meaning)
    group = parser.add_argument_group("options of the step before them, as for its command")

    def add(name: str, **settings: Any) -> None:  # noqa: ANN401
        group.add_argument(f"--{name.replace('_', '-')}", action=_Set, **settings)

    add("face", type=shared.positive, metavar="N", help="repeat it for more faces (default: all)")
    add("strength", type=float, metavar="S", help="from 0 to 1 (1)")
    add("profile", type=str.lower, metavar="NAME", help="for --fix: portrait or id")
    for name in PARTS:
        add(name, type=float, metavar="S", help="for --fix: the strength of this repair")
    add("preset", type=str.lower, metavar="NAME", help=f"for --relight: {', '.join(PRESETS)}")
    add("light", help="or AZIMUTH,ELEVATION[,STRENGTH[,SOFTNESS[,COLOUR]]], which repeats")
    add("ambient", type=float, metavar="SHARE", help="of light from all around")
    add("add", nargs=0, help="on top of the light that is there")
    add("absolute", nargs=0, help="take the strengths as they are")
    running.add_inputs(parser, "an image or a folder")


class _Start(argparse.Action):
    def __call__(
        self, parser: Parser, options: Options, value: object, flag: str | None = None
    ) -> None:
        options.steps = [*options.steps, {"command": self.dest}]


class _Set(argparse.Action):
    def __call__(
        self, parser: Parser, options: Options, value: object, flag: str | None = None
    ) -> None:
        if not options.steps:
            parser.error(f"{flag} must follow a step, such as --even")
        step, name = options.steps[-1], self.dest
        if name not in {field.name for field in fields(STEPS[step["command"]])}:
            parser.error(f"{flag} is not an option of --{step['command']}")
        if name in _REPEATED:
            step[name] = (*step.get(name, ()), value)
        else:
            step[name] = True if self.nargs == 0 else value


def _run(parser: Parser, options: Options) -> int:
    if not options.steps:
        parser.error(f"give one or more steps: {', '.join(f'--{name}' for name in STEPS)}")
    with shared.usage_errors(parser):
        steps = tuple(STEPS[step["command"]](**step) for step in options.steps)
        task = batch.Edit(steps=steps, **running.reading(options))
    has_fix = any(step.command == "fix" for step in steps)
    return running.run(parser, options, task, table=text.fixes_lines() if has_fix else None)
