"""Run a server, in whose rooms people and bots play together. It serves the browser build too."""

import argparse
import asyncio
import contextlib
import ipaddress
import signal
import sys
from pathlib import Path

from tricade.core.errors import BadInput
from tricade.core.text import escaped
from tricade.net.limits import ServerLimits
from tricade.net.open_files import LimitedListener
from tricade.net.room_registry import RoomRegistry
from tricade.net.server import Server, address_of, listen
from tricade.net.static_files import StaticFiles
from tricade.session import catalog
from tricade.session.online.links import DEFAULT_PORT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="0.0.0.0 lets your network in")
    add("--port", type=int, default=DEFAULT_PORT, metavar="N", help="0 picks a free one")
    add("--game", type=Path, metavar="GAME", help="your own game, which browsers then get")
    add("--web", type=Path, metavar="DIR", help="serve what `tricade web` wrote, and build nothing")
    add("--behind-proxy", action="store_true", help="take addresses from X-Forwarded-For")


def run(args: argparse.Namespace) -> int:
    games = catalog.available_games(args.game)
    if args.web and not (args.web / "index.html").is_file():
        raise BadInput(f"{args.web}: it has no index.html; `tricade web` writes such a folder")
    listener, site = listen(args.host, args.port), StaticFiles(args.web)
    print(address_of(listener), flush=True)
    is_private = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
    who = "Only this computer can reach it; --host 0.0.0.0 lets your network in."
    print(who if is_private else "Anyone on this computer's network can reach it.", file=sys.stderr)
    if not args.web:
        site.build(args.game)
    server = Server(RoomRegistry(games, ServerLimits()), site, args.behind_proxy)
    asyncio.run(_serve(server, listener))
    return 0


async def _serve(server: Server, listener: LimitedListener) -> None:
    stop = asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl-C.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with server.running(listener):
        while server.site.is_building and not stop.is_set():
            await asyncio.sleep(0.2)
        if server.site.problem:
            print(escaped(server.site.problem), file=sys.stderr)
        await stop.wait()
