"""The `facelight` command."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence

from PIL import Image

import facelight
from facelight.cli import (
    check,
    deglare,
    edit,
    evaluate,
    fix,
    lights,
    maps,
    normalize,
    relight,
    serve,
    text,
    train,
)
from facelight.errors import DatasetError, ImageError, ModelError
from facelight.io.analysis import MAX_PIXELS


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command. Returns its exit status, but bad usage exits with 2."""
    parser = argparse.ArgumentParser(prog="facelight", description=facelight.__doc__)
    parser.add_argument("--version", action="version", version=f"facelight {facelight.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    photos = fix, lights, check, deglare, relight, edit, maps, normalize
    for module in (*photos, train, evaluate, serve):
        module.register(commands)
    options = parser.parse_args(arguments)

    Image.MAX_IMAGE_PIXELS = MAX_PIXELS  # Pillow's own limit is below what phones take
    warnings.filterwarnings("ignore", module="PIL")  # about metadata that we do not use
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        return 141
    except (DatasetError, ImageError, ModelError, ImportError) as error:
        text.say(str(error))
    except OSError as error:
        text.say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return 1
