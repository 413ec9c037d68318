"""The options that several commands share."""

import argparse
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from facelight.papers.class_model.fitted import Settings

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]
Parser = argparse.ArgumentParser
Options = argparse.Namespace


def command(
    commands: Commands,
    name: str,
    run: Callable[[Parser, Options], int],
    summary: str,
    more: str = "",
) -> Parser:
    description = f"{summary[0].upper()}{summary[1:]}. {more}"
    parser = commands.add_parser(name, help=summary, description=description)
    parser.set_defaults(run=partial(run, parser))
    parser._negative_number_matcher = re.compile(r"-\.?\d")  # so that -45,20 is a value
    return parser


def add_reading(parser: Parser, cropped: str) -> None:
    add = parser.add_argument
    add("--cropped", action="store_true", help=cropped)
    add("--linear", action="store_true", help="pixel values are linear light, not sRGB")


def add_model(parser: Parser, use: str = "a class model from `facelight train`") -> None:
    parser.add_argument("--model", type=Path, metavar="FILE", help=use)


def add_overwrite(parser: Parser) -> None:
    parser.add_argument("--overwrite", action="store_true", help="replace existing results")


def add_fitting(parser: Parser, methods: Iterable[str]) -> None:
    """The folders to learn from, and how."""
    add, usual, names = parser.add_argument, Settings(), list(methods)
    add("folders", nargs="+", type=Path, metavar="FOLDER", help="Yale B, or one with a lights.csv")
    add_reading(parser, "take the images as they are, faces or not")
    add(
        "--method",
        action="extend",
        type=partial(_names, names),
        metavar="NAME",
        help=f"one or more of {', '.join(names)} (default: the first six)",
    )
    add("--size", type=size, metavar="WxH", help="the size to work at (default: 8,000 pixels)")
    for name, metavar, kind, meaning in (
        ("keep", "SHARE", float, "of the blocks, by the mask"),
        ("components", "N", int, "principal components beside the mean images"),
        ("steps", "N", int, "of the network's training"),
    ):
        default = getattr(usual, name)
        add(f"--{name}", type=kind, default=default, metavar=metavar, help=f"{meaning} ({default})")
    add("--rig-only", action="store_true", help="the network will only meet the rig's own lamps")
    add(
        "--lambda",
        dest="pdv_lambda",
        type=number_or_auto,
        default=usual.pdv_lambda,
        metavar="L",
        help=f"PDV's balance, from 0 (PCA) to 1 (LDA), or auto ({usual.pdv_lambda})",
    )


def settings(parser: Parser, options: Options) -> Settings:
    with usage_errors(parser):
        return Settings(**{field.name: getattr(options, field.name) for field in fields(Settings)})


@contextmanager
def usage_errors(parser: Parser) -> Iterator[None]:
    """The library refuses a bad argument with a plain ValueError, and bad files with its own."""
    try:
        yield
    except ValueError as error:
        if type(error) is ValueError:
            parser.error(str(error))
        raise


def reading(options: Options) -> dict[str, Any]:
    return {"cropped": options.cropped, "linear": options.linear}


def require_suffix(parser: Parser, path: Path, suffixes: Iterable[str]) -> None:
    if path.suffix.lower() not in suffixes:
        parser.error(f"{path} must end in one of {', '.join(sorted(filter(None, suffixes)))}")


def number_or_auto(text: str) -> float | str:
    return "auto" if text.lower() == "auto" else float(text)


def _names(known: list[str], text: str) -> list[str]:
    if unknown := set(text.split(",")) - set(known):
        raise argparse.ArgumentTypeError(f"{min(unknown)!r} is not one of {', '.join(known)}")
    return text.split(",")


def size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"(\d{1,5})(?:[xX×,](\d{1,5}))?", text)):
        raise argparse.ArgumentTypeError("give a side, or a width and a height such as 80x100")
    return int(sides[1]), int(sides[2] or sides[1])


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number from 1")
    return int(text)
