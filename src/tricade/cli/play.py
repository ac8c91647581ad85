"""Go straight into a game. A game in one file is loaded again each time that it is saved."""

import argparse
import contextlib
import functools
from collections.abc import Callable
from pathlib import Path

from tricade.arcade.home.scene import HomeScene
from tricade.cli import match_arguments
from tricade.core.errors import GameMistake
from tricade.core.game import HUMAN
from tricade.isolation.seats import check_bots, live_seat
from tricade.session import catalog
from tricade.session.lineup import Lineup, seated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    match_arguments.add(parser)
    match_arguments.add_inline(parser)
    parser.add_argument("--debug", action="store_true", help="show the live inspector; unranked")


def run(args: argparse.Namespace) -> int:
    match_arguments.refuse_bot_as_game(args.game, "play")
    if catalog.is_one_file(args.game):
        _run_one_file(args)
        return 0
    spec = catalog.find_game(args.game)
    begin = _checked_start(args, spec)

    from tricade.desktop import launch

    launch.run(lambda app, home: begin(home), spec, args.debug)
    return 0


def _run_one_file(args: argparse.Namespace) -> None:
    with contextlib.suppress(GameMistake):  # The window will show it, and wait for a save.
        _checked_start(args, catalog.find_game(args.game))

    from tricade.arcade.reloading.reloader import Reloader
    from tricade.desktop import launch

    def begin(home: HomeScene, spec: catalog.Spec) -> None:
        _checked_start(args, spec)(home)

    launch.run(lambda app, _: Reloader(app, Path(args.game), begin), debug=args.debug)


def _checked_start(args: argparse.Namespace, spec: catalog.Spec) -> Callable[[HomeScene], None]:
    """Return the function that starts the game. Bad input is found now, before a window opens."""
    match, challenge = match_arguments.new_match(args, spec), match_arguments.challenge(spec, args)
    named = [*(args.player or [HUMAN]), *challenge.rivals] if challenge else args.player
    players = seated(match, named)
    new_seat = functools.partial(live_seat, inline=args.inline)
    check_bots(Lineup.of(match, players, new_seat))

    def begin(home: HomeScene) -> None:
        home.app.new_seat = new_seat
        if challenge:
            home.play_challenge(match, challenge, players[0])
        else:
            home.play(match, players, Path(args.levels) if args.levels else None)

    return begin
