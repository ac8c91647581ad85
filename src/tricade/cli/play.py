"""Go straight into a game."""

import argparse
import functools
from pathlib import Path

from tricade.arcade.app import App
from tricade.arcade.home.scene import HomeScene
from tricade.cli import match_arguments
from tricade.core.game import HUMAN
from tricade.isolation.seats import check_bots, live_seat
from tricade.session.lineup import Lineup, seated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    match_arguments.add(parser)
    match_arguments.add_inline(parser)
    parser.add_argument("--debug", action="store_true", help="show the live inspector; unranked")


def run(args: argparse.Namespace) -> int:
    match = match_arguments.new_match(args)
    challenge = match_arguments.challenge(match.spec, args)
    named = [*(args.player or [HUMAN]), *challenge.rivals] if challenge else args.player
    players = seated(match, named)
    new_seat = functools.partial(live_seat, inline=args.inline)
    check_bots(Lineup.of(match, players, new_seat))  # Find a bad bot before a window opens.

    from tricade.desktop import launch

    def begin(app: App, home: HomeScene) -> None:
        app.new_seat = new_seat
        if challenge:
            home.play_challenge(match, challenge, players[0])
        else:
            home.play(match, players, Path(args.levels) if args.levels else None)

    launch.run(begin, match.spec, args.debug)
    return 0
