"""Go straight into a game."""

import argparse

from tricade.cli import match_arguments
from tricade.core.game import HUMAN
from tricade.session.lineup import Lineup, seated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    match_arguments.add(parser)
    parser.add_argument("--debug", action="store_true", help="show the live inspector; unranked")


def run(args: argparse.Namespace) -> int:
    match = match_arguments.new_match(args)
    players = seated(match, args.player, HUMAN, match.spec.modes[match.mode].rival)
    Lineup(match, players)  # So that a wrong name is refused before a window opens.

    from tricade.desktop import launch

    launch.run(lambda app, home: home.play(match, players), match.spec, args.debug)
    return 0
