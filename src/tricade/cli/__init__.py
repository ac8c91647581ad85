"""The `tricade` command. Each subcommand is a module with `add_arguments` and `run`.

Exit status: 0 done, 1 a check or a user's bot or game failed, 2 bad input.
"""

import argparse
import gc
import importlib
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

import tricade
from tricade.cli import shell
from tricade.core.errors import BadInput, unknown
from tricade.core.history import IS_COMPILED
from tricade.core.text import escaped
from tricade.isolation import commands
from tricade.session import mistakes
from tricade.session.seats import BotError

SUBCOMMANDS = {
    "play": "go straight into a game",
    "sim": "let bots play without a window",
    "contest": "let a folder of bots play each other, and write the standings",
    "games": "list the games with their modes, options and bots",
    "replay": "watch, verify or export a replay",
    "levels": "check or edit Breakout level sets",
    "backup": "write all of your scores, stars, replays and levels to one file",
    "restore": "add what such a file holds to what you have",
    "new": "write a small game of your own into a new file or folder",
    "web": "write the arcade as a static web site",
    "serve": "run a server for playing together",
    "room": "open a room on a server, and print its link",
    "join": "take a seat in a room",
}
INTERRUPTED = 130


class CliParser(argparse.ArgumentParser):
    """An argument parser that reports a mistake in one line, without argparse's usage text."""

    def error(self, message: str) -> NoReturn:
        flags = [flag for flag in self._option_string_actions if flag.startswith("--")]
        if found := re.match(r"unrecognized arguments: (--[^ =]*)", message):
            raise unknown("flag", found[1], flags)
        raise BadInput(f"{message} (see `{self.prog} --help`)")


def main(arguments: Sequence[str] | None = None) -> int:
    shell.open_output()
    try:
        try:
            return _dispatch(shell.expanded(sys.argv[1:]) if arguments is None else list(arguments))
        finally:
            sys.stdout.flush()  # Flush now, while a failure can still be reported.
    except BotError as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and shell.is_closed_pipe(error):
            shell.discard_output()
            return 0
        if mistake := mistakes.explain(error):
            print(mistakes.report(mistake), file=sys.stderr)
            return 2 if isinstance(error, BadInput) else 1
        if isinstance(error, BadInput):
            print(f"tricade: {escaped(str(error))}", file=sys.stderr)
            return 2
        if isinstance(error, OSError) and shell.is_output_error(error):
            shell.discard_output()
            print(f"tricade: cannot write the output: {error.strerror}", file=sys.stderr)
            return 2
        raise


def _dispatch(arguments: list[str]) -> int:
    if not arguments or arguments[0].startswith("-"):
        return _open_home_screen(arguments)
    name, *rest = arguments
    if name in commands.MODULES:
        importlib.import_module(commands.MODULES[name]).serve(*rest)
        return 0
    if name.lower().endswith(".py"):
        name, rest = "play", arguments
    if name not in SUBCOMMANDS:
        raise unknown("command", name, SUBCOMMANDS)
    module = importlib.import_module(f"tricade.cli.{name}")  # Late, to start sooner.
    parser = CliParser(f"tricade {name}", description=module.__doc__, allow_abbrev=False)
    module.add_arguments(parser)
    status: int = module.run(parser.parse_args(rest))
    return status


def _open_home_screen(arguments: list[str]) -> int:
    listed = "\n".join(f"  {name:8} {summary}" for name, summary in SUBCOMMANDS.items())
    parser = CliParser(
        "tricade",
        usage="tricade [--debug] | tricade COMMAND ...",
        description="Breakout, Snake and Artillery. With no command, it opens the home screen.",
        epilog=f"commands (each has its own --help):\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    version = f"tricade {tricade.__version__}{' (compiled)' if IS_COMPILED else ''}"
    parser.add_argument("--version", action="version", version=version)
    parser.add_argument("--debug", action="store_true", help="show the inspector in every game")
    debug = parser.parse_args(arguments).debug

    gc.disable()  # Starting makes many objects and no garbage. The window's loop turns it on again.
    from tricade.desktop import launch

    launch.run(debug=debug)
    return 0
