"""The `jungle-ascent` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from game.errors import GameError
from game.tools import hint, replay
from game.tools.errors import ToolError
from game.tools.lab import commands as lab
from game.tools.site import commands as site

COMMANDS = (site, replay, hint, lab)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="jungle-ascent", description="An unofficial adaptation of Jungle Ascent.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in COMMANDS:
        module.add_commands(subparsers)
    args = parser.parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may not fit the terminal's encoding.
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, `head` say, has had enough. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (GameError, ToolError, OSError) as error:
        print(f"jungle-ascent: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
