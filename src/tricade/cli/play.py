"""Go straight into a game."""

import argparse
from pathlib import Path

from tricade.cli import match_arguments
from tricade.core.game import HUMAN
from tricade.session.lineup import Lineup, seated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    match_arguments.add(parser)
    parser.add_argument("--debug", action="store_true", help="show the live inspector; unranked")


def run(args: argparse.Namespace) -> int:
    match = match_arguments.new_match(args)
    challenge = match_arguments.challenge(match.spec, args)
    named = [*(args.player or [HUMAN]), *challenge.rivals] if challenge else args.player
    players = seated(match, named, HUMAN, match.spec.modes[match.mode].rival)
    Lineup(match, players)  # So that a wrong name is refused before a window opens.

    from tricade.desktop import launch

    if challenge:
        launch.run(
            lambda _, home: home.play_challenge(match, challenge, players[0]),
            match.spec,
            args.debug,
        )
    else:
        levels = Path(args.levels) if args.levels else None
        launch.run(lambda _, home: home.play(match, players, levels), match.spec, args.debug)
    return 0
