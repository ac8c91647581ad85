"""Take a seat in a room: in a window, or with a bot and no window."""

import argparse
import contextlib
import functools
import json
import math
import sys
import time
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.text import escaped
from tricade.isolation.seats import check_bots, live_seat
from tricade.net.background import POLL_SECONDS, DesktopSocket, visit_room
from tricade.session import catalog
from tricade.session.lineup import Lineup, short_names
from tricade.session.online.bot_client import BotClient
from tricade.session.online.client import Client
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.links import RoomLink, device_key, read_link
from tricade.session.online.messages import JoinMessage
from tricade.storage import files
from tricade.storage.settings import MAX_NAME_LENGTH
from tricade.storage.store import PlayerData
from tricade.tournament.result import JSON_KEYS

# Inline, because a client's match is rolled back, which a copy in another process cannot follow.
new_seat = functools.partial(live_seat, inline=True, timeout=math.inf)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("link", metavar="LINK", help="as `tricade room` or the lobby gave it")
    add("--player", default=HUMAN, metavar="WHO", help="human, a bot's name, or a bot's file")
    add("--watch", action="store_true", help="take no seat")
    add("--game", type=Path, metavar="GAME", help="your copy of a game that is not built in")
    add("--json", action="store_true", help="with no window; print the line of `sim --json`")


def run(args: argparse.Namespace) -> int:
    link, games = read_link(args.link), catalog.available_games(args.game)
    if args.player == HUMAN and args.json and not args.watch:
        raise BadInput("--json needs a bot as --player, or --watch")
    if args.player == HUMAN and not args.json:
        from tricade.arcade.online.joining import join
        from tricade.desktop import launch

        own = games[-1] if args.game else None
        launch.run(lambda app, _: join(app, link, args.watch), own)
        return 0
    with contextlib.redirect_stdout(sys.stderr):  # What a bot prints is not the result.
        match = _play(link, games, None if args.watch else args.player).prediction.confirmed
    print(json.dumps(_json_result(match), default=str) if args.json else _summary(match))
    return 0


def _check_bot(link: RoomLink, games: list[catalog.Spec], player: str) -> list[catalog.Spec]:
    """Test a bot on the room's game first, since the last seat starts it. Return that game."""
    client = visit_room(link.address, link.code, games)
    if (spec := client.spec) and (lobby := client.lobby):
        match = Match(spec, lobby.mode, spec.mode(lobby.mode).rules, seed=0)
        check_bots(Lineup.of(match, [player], new_seat))
    return [spec] if spec else games


def _play(link: RoomLink, games: list[catalog.Spec], player: str | None) -> ClientMatch:
    if player:
        games = _check_bot(link, games, player)
    store, name = PlayerData(files.data_folder()), short_names([player or "Watcher"])[0]
    key = device_key(store.notes, link.address, player) if player else ""
    join = JoinMessage(link.code, name[:MAX_NAME_LENGTH], not player, is_program=True, key=key)
    client = Client(DesktopSocket, link.address, join, games)
    bot = BotClient(client, player, new_seat)
    try:
        while not bot.is_done:
            bot.update()
            while client.notices:
                print(client.notices.pop(0), file=sys.stderr)
            time.sleep(POLL_SECONDS)
    finally:
        problem, match = client.problem, client.match
        bot.close()
        if match and not match.is_over:  # The seat is kept, in case the bot is started again.
            client.connection.disconnect()
        else:
            client.leave()
        DesktopSocket.wait_for_all()
        if match and match.prediction.confirmed.ticks:
            replays = store.replays
            replays.save(match.file_name, match.replay())
            if problem and replays.last_saved:
                problem += f"; the replay so far is in {replays.last_saved}"
    if not (match and match.is_over):
        raise BadInput(problem or "the game was ended before it had a result")
    return match


def _json_result(match: Match) -> dict[str, object]:
    assert match.outcome
    known = {"game": match.spec.name, **vars(match.outcome)}
    return {key: known[key] if key in known else getattr(match, key) for key in JSON_KEYS}


def _summary(match: Match) -> str:
    assert match.outcome
    winners = " and ".join(f"seat {seat + 1}" for seat in match.outcome.winners) or "nobody"
    scores = "-".join(map(str, match.scores))
    return escaped(f"{match.spec.name} {match.mode}: {scores}, won by {winners}")
