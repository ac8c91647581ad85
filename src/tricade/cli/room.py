"""Open a room on a server, and print its link. Its game starts when every open seat is taken."""

import argparse

from tricade.cli import match_arguments
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.net.background import DesktopSocket, visit_room
from tricade.session import catalog
from tricade.session.lineup import seated
from tricade.session.online.links import read_address
from tricade.session.online.messages import OpenMessage
from tricade.session.online.room_rules import room_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("address", metavar="ADDRESS", help="as `tricade serve` printed it")
    match_arguments.add(parser)
    parser.epilog = "Here WHO is `open` or a built-in bot. With no --player, every seat is open."


def run(args: argparse.Namespace) -> int:
    address, match = read_address(args.address), match_arguments.new_match(args)
    if args.challenge:
        raise BadInput("a challenge is for one player; choose a mode")
    if any(map(catalog.is_bot_file, args.player)):
        raise BadInput("a server runs no bot file: leave its seat open, and use `tricade join`")
    players = seated(match, args.player) if args.player else seated(match, [], HUMAN)
    new_room = OpenMessage(room_game(match, players, args.seed), waits_for_ready=False)
    print(visit_room(address, "", [match.spec], new_room).link, flush=True)
    DesktopSocket.wait_for_all()
    return 0
