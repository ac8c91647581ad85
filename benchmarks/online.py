"""Playing together, over real sockets on loopback.

    python benchmarks/online.py [PART...] [--share 0.25]

The parts are alike, turns, back, load and stalls. A server and its proxy are a process apart.
"""

import asyncio
import contextlib
import math
import multiprocessing
import random
import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import gc

import aiohttp
from parts import Line, main

import tricade
from tests.online.proxy import Proxy
from tests.online.steering import SteeringBot
from tricade.core.playback import verify
from tricade.core.replay import encode
from tricade.games.snake.levels.bitboard import bitboard
from tricade.games.snake.levels.board import shared_board
from tricade.net.background import DesktopSocket
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.net.server import Server, listen
from tricade.net.server_match import ServerMatch
from tricade.net.static_files import StaticFiles
from tricade.session import catalog
from tricade.session.lineup import Lineup
from tricade.session.online import messages
from tricade.session.online.bot_client import BotClient
from tricade.session.online.client import Client
from tricade.session.online.messages import (
    OPEN,
    PROTOCOL,
    CommandsMessage,
    HelloMessage,
    JoinMessage,
    PingMessage,
    TicksMessage,
)
from tricade.session.online.room_rules import new_room_match, room_game

GAMES = catalog.built_in_games()
ROOMY = ServerLimits(rooms=2000, rooms_per_address=2000, new_rooms_per_minute=9000,
                     connections=9000, connections_per_address=9000,
                     connections_per_minute=90_000)  # fmt: skip
MIXED = [
    ("snake", "showdown", {"snakes": 2, "rounds": 1}),
    ("snake", "party", {"snakes": 2, "seconds": 25}),
    ("snake", "arena", {"snakes": 2, "seconds": 25}),
    ("snake", "remix", {"snakes": 2, "seconds": 25}),
    ("artillery", "duel", {"score_limit": 1}),
    ("snake", "maze", {"snakes": 2, "seconds": 25}),
    ("snake", "arcade", {"snakes": 2, "seconds": 25}),
    ("artillery", "war", {"tanks": 2, "rounds": 1}),
]
SEARCHING = ["rot", "keys", "in_order", "shed", "stones", "lava", "fuse"]
DEAREST = [
    ("snake", "arena", {"twists": ["rot", "keys", "crates", "fuse", "stones"]}),
    ("snake", "arena", {"width": 90, "height": 40, "twists": [*SEARCHING, "crates"]}),
    ("snake", "arena", {"twists": [*SEARCHING, "ice"], "speed": 60}),
    ("snake", "arcade", {"snakes": 2, "width": 100, "height": 61}),
    ("snake", "party", {"start_length": 1_000_000}),
    ("snake", "showdown", {}),
    ("artillery", "war", {"tanks": 6}),
    ("artillery", "arsenal", {}),
]


def serve(pipe: Any, delay: Sequence[float]) -> None:
    """Run a server. The pipe asks it to open a room, or for the figures since it last asked."""
    lateness, announce_new_turn = [], ServerMatch._announce_new_turn

    def timed(match: ServerMatch, now: float) -> Any:
        """Record how late a tick is. The server calls the wrapped method before each one."""
        lateness.append(time.perf_counter() - match.next_tick_at)
        return announce_new_turn(match, now)

    async def run() -> None:
        ServerMatch._announce_new_turn = timed
        registry, listener = RoomRegistry(GAMES, ROOMY), listen("127.0.0.1", 0)
        port = listener.getsockname()[1]
        async with Server(registry, StaticFiles()).running(listener):
            pipe.send(await Proxy(port, *delay).start() if delay else port)
            while request := await asyncio.to_thread(pipe.recv):
                if request == "figures":
                    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
                    slow = sorted(lateness)[int(0.99 * len(lateness))] if lateness else 0
                    pipe.send((slow, time.process_time(), memory))
                    lateness.clear()
                else:
                    pipe.send(registry.open(messages.decode(request, messages.OpenMessage), ""))

    asyncio.run(run())


@contextlib.contextmanager
def server(*delay: float) -> Iterator[tuple[str, Callable[[Any], Any]]]:
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    (process := context.Process(target=serve, args=(far_end, delay))).start()

    def ask(question: Any) -> Any:
        pipe.send(question)
        return pipe.recv()

    try:
        yield f"http://127.0.0.1:{pipe.recv()}/", ask
    finally:
        process.terminate()


def room_message(game: str, mode: str, options: dict[str, Any], seed: int, bots: int = 0) -> bytes:
    match = tricade.new_match(game, mode, seed, **options)
    players = [OPEN] * (len(match.scores) - bots) + ["normal"] * bots
    return messages.encode(messages.OpenMessage(room_game(match, players, seed), False))


def played(
    rooms: list[tuple[bytes, int]], at_once: int, kind: type[BotClient], *delay: float
) -> Iterator[list[Any]]:
    """The players of each room, as its game ends. They all get sixty frames a second."""
    with server(*delay) as (address, ask):
        under_way: list[list[BotClient]] = []
        while rooms or under_way:
            began = time.perf_counter()
            if rooms and len(under_way) < at_once:
                opened, seats = rooms.pop()
                join = JoinMessage(ask(opened), "Bot")
                clients = [Client(DesktopSocket, address, join, GAMES) for _ in range(seats)]
                under_way.append([kind(client, "normal") for client in clients])
            for players in list(under_way):
                for player in players:
                    player.update()
                if all(player.is_done for player in players):
                    under_way.remove(players)
                    yield players
                    for player in players:
                        player.client.leave()
            time.sleep(max(0, began + 1 / 60 - time.perf_counter()))


def alike(share: float) -> Iterator[Line]:
    count = math.ceil(200 * share)
    rooms = [(room_message(*MIXED[seed % len(MIXED)], seed), 2) for seed in range(count)]
    ended = resyncs = 0
    replays = []
    for players in played(rooms, 30, BotClient, 0.15, 0.025, 15):
        if all(each.client.match and each.client.match.is_over for each in players):
            replays.append([each.client.match.replay() for each in players])
        resyncs += sum(len(each.client.notices) for each in players)
    for first, second in replays:
        ended += encode(first) == encode(second) and verify(first).outcome is not None
    yield f"{ended} of {count} games ended alike, with {resyncs} resyncs", ended == count


def turns(share: float) -> Iterator[Line]:
    for mode, options in (("showdown", {"rounds": 2}), ("arena", {"seconds": 60})):
        seeds = range(math.ceil(4 * share))
        bots = 2 if mode == "showdown" else 6
        rooms = [(room_message("snake", mode, options, seed, bots), 2) for seed in seeds]
        players = [
            each for room in list(played(rooms, 4, SteeringBot, 0.1, 0.005)) for each in room
        ]
        as_seen, made = map(sum, zip(*(each.turns_as_seen() for each in players), strict=True))
        text = f"{mode}: {as_seen / made:.2%} of {made} turns happened where they were seen"
        yield text, as_seen >= 0.99 * made


def back(share: float) -> Iterator[Line]:
    """Time from connecting, with nothing but the secret, to steering again."""
    for game, mode in (("snake", "arena"), ("snake", "showdown"), ("artillery", "war")):
        with server(0.1) as (address, ask):
            seats = len(tricade.new_match(game, mode).scores)
            first = Client(
                DesktopSocket,
                address,
                JoinMessage(ask(room_message(game, mode, {}, 1, seats - 1)), ""),
                GAMES,
            )
            while not first.match:
                first.update()
                time.sleep(0.01)
            first.connection.disconnect()
            time.sleep(3 + 40 * share)
            began, again = time.perf_counter(), Client(DesktopSocket, address, first.join, GAMES)
            while not (again.match and again.match.prediction.ticks) or again.match.is_catching_up:
                again.update()
                time.sleep(1 / 60)
            taken, so_far = time.perf_counter() - began, again.match.prediction.confirmed.seconds
            yield f"{mode}: back after {taken:.2f} s, {so_far:.0f} s in", taken < 2 + so_far / 50


async def crowd(address: str, codes: list[str], ask: Any, seconds: float) -> tuple[Any, ...]:
    """Four players a room, who ping and turn as people do but play nothing themselves."""
    sizes, rng = [0, 0], random.Random(1)

    async def player(session: aiohttp.ClientSession, code: str) -> None:
        async def send(message: Any) -> None:
            sizes[1] += len(data := messages.encode(message)) + 6
            await ws.send_bytes(data)

        async with session.ws_connect(f"{address}play") as ws:
            await send(HelloMessage(PROTOCOL, tricade.__version__))
            await send(JoinMessage(code, "Bot"))
            seat, tick, pongs, due, turn = 0, 0, 0, 0.0, rng.randrange(4)
            await send(PingMessage(0, 0, True))
            async for data in ws:
                sizes[0] += len(data.data) + 2
                received = messages.decode(data.data, messages.ToClient)
                pongs += isinstance(received, messages.PongMessage)
                if isinstance(received, messages.StartMessage):
                    seat = received.own_seats[0]
                tick = received.first_tick if isinstance(received, TicksMessage) else tick
                if not tick and isinstance(received, messages.PongMessage):
                    await asyncio.sleep(0.5)
                if (now := time.monotonic()) >= due:
                    due = max(due + 0.5, now - 0.5) if tick else now
                    await send(PingMessage(now, pongs, True))
                    if tick:
                        turn = (turn + rng.choice((1, 3))) % 4
                        command = messages.raw((("up", "left", "down", "right")[turn], False))
                        await send(CommandsMessage(1, [(tick + 4, seat, command)], tick))

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        tasks = []
        for code in codes:
            tasks += [asyncio.create_task(player(session, code)) for _ in range(4)]
            await asyncio.sleep(2 / len(codes))
        await asyncio.sleep(5)
        before, sizes[:] = ask("figures")[1], (0, 0)
        await asyncio.sleep(seconds)
        slow, after, memory = ask("figures")
        assert not any(task.done() for task in tasks)
        for task in tasks:
            task.cancel()
    return slow, (after - before) / seconds, memory, *(n / seconds / len(tasks) for n in sizes)


def load(share: float) -> Iterator[Line]:
    costs = {}
    for rooms in (5, 50, 60, 80):
        with server() as (address, ask):
            codes = [
                ask(room_message("snake", "showdown", {"rounds": 9}, seed)) for seed in range(rooms)
            ]
            slow, costs[rooms], memory, down, up = asyncio.run(
                crowd(address, codes, ask, 20 * share)
            )
        text = (
            f"{rooms} rooms: 99% of ticks within {1000 * slow:.1f} ms; {costs[rooms]:.0%} of a core"
        )
        text += f"; {memory:.0f} MB; {down:.0f} bytes a second to a player, and {up:.0f} back"
        yield text, slow < 0.02 or rooms > 50
    yield f"50 rooms cost {costs[50] / costs[5]:.1f} times as much as 5", costs[50] <= 10 * costs[5]


def stalls(share: float) -> Iterator[Line]:
    """Time the dearest requests that a server accepts, and the slowest tick of each one's game."""
    gc.freeze()  # As the server does.
    for game, mode, options in DEAREST:
        match = tricade.new_match(game, mode, 1, **options)
        request = room_game(match, [OPEN, *["best"] * (len(match.scores) - 1)], 2)
        shared_board.cache_clear()
        bitboard.cache_clear()
        began = time.thread_time()
        match = new_room_match(request, GAMES, is_request=True)
        opening, slowest = time.thread_time() - began, 0.0
        lineup = Lineup.of(match, ["best"] * len(match.scores))
        while match.seconds < 60 * share and not match.outcome:
            began = time.thread_time()
            lineup.step()
            slowest = max(slowest, time.thread_time() - began)
        text = (
            f"{mode} {options}: opens in {1000 * opening:.0f} ms, slowest tick {1000 * slowest:.0f}"
        )
        yield text, max(opening, slowest) < 0.05


if __name__ == "__main__":
    sys.exit(main(__doc__, alike, turns, back, load, stalls))
