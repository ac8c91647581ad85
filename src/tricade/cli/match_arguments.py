"""The command-line arguments that describe a match, which several subcommands share."""

import argparse
import re
from pathlib import Path

from tricade.cli import shell
from tricade.core.challenges import Challenge
from tricade.core.errors import BadInput, quoted
from tricade.core.match import Match
from tricade.session import catalog
from tricade.storage import files


def add_rules(parser: argparse.ArgumentParser) -> None:
    names = ", ".join(catalog.BUILT_IN)
    parser.add_argument("game", metavar="GAME", help=f"{names}, or your own game's file or folder")
    parser.add_argument("--mode", help="see `tricade games`")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="change an option"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")
    parser.add_argument("--levels", metavar="FILE", help="play a level file")


def add(parser: argparse.ArgumentParser) -> None:
    add_rules(parser)
    parser.add_argument("--challenge", metavar="ID", help="play one, in place of a mode")
    parser.add_argument(
        "--player",
        action="append",
        default=[],
        metavar="WHO",
        help="human, a bot's name, a .py file that defines play(game, seat), or a program;"
        " one for each seat, in order. It runs as your own code, with all your rights",
    )


def add_inline(parser: argparse.ArgumentParser) -> None:
    text = "run .py bots in this process: quicker, and a debugger works, but one can stop all"
    parser.add_argument("--inline", action="store_true", help=text)


def refuse_bot_as_game(game: str, subcommand: str) -> None:
    """Raise BadInput, with the right command, if the file that is named as the game is a bot."""
    if not (catalog.is_one_file(game) and files.is_file(game)):
        return
    code = files.decode_text(files.read_start(Path(game), files.MEGABYTE))
    if re.search(r"(?m)^def play\(.*\bseat\b", code) and not re.search(r"(?m)^(def )?draw\b", code):
        name = next((it for it in catalog.BUILT_IN if f"games.{it}" in code), "GAME")
        command = f"tricade {subcommand} {name} --player {shell.as_typed(game)}"
        raise BadInput(f"{game} is a bot, not a game; write `{command}`")


def options(args: argparse.Namespace) -> dict[str, str]:
    found = {}
    for setting in args.set:
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"--set takes NAME=VALUE, not {quoted(setting)}")
        found[name.strip().replace("-", "_")] = value
    return found


def challenge(spec: catalog.Spec, args: argparse.Namespace) -> Challenge | None:
    if args.challenge is None:
        return None
    found = spec.challenge(args.challenge)
    if args.mode or args.set or args.levels:
        raise BadInput("a challenge has rules of its own: leave out --mode, --set and --levels")
    if found.rivals and (len(args.player) > 1 or getattr(args, "tournament", False)):
        raise BadInput(f"{found.id} has rivals of its own: name one player, for the first seat")
    return found


def new_match(args: argparse.Namespace, spec: catalog.Spec | None = None) -> Match:
    spec = spec or catalog.find_game(args.game)
    if chosen := challenge(spec, args):
        return Match(spec, chosen.mode, chosen.rules, catalog.choose_seed(args.seed))
    mode, rules = catalog.choose_rules(spec, args.mode, options(args), args.levels)
    return Match(spec, mode, rules, catalog.choose_seed(args.seed))
