"""Playing together, over real sockets on loopback.

    python benchmarks/online.py [PART...] [--share 0.25]

The parts are alike, turns, back and load. The server, and any proxy, are a process of their own.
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

import aiohttp
from parts import Line, main

import tricade
from tests.online.proxy import Proxy
from tests.online.steering import Steerer
from tricade.core.playback import verify
from tricade.core.replay import encode
from tricade.net.background import DesktopSocket
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.net.server import Server, listen
from tricade.net.server_match import ServerMatch
from tricade.net.static_files import StaticFiles
from tricade.session import catalog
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
from tricade.session.online.room_rules import opening

GAMES = catalog.built_in_games()
ROOMY = ServerLimits(rooms=2000, rooms_per_address=2000, new_rooms_a_minute=9000, connections=9000,
               connections_per_address=9000, connections_a_minute=90_000)  # fmt: skip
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


def serve(pipe: Any, delay: Sequence[float]) -> None:
    """It answers each question on the pipe with the figures since the last."""
    lateness, play = [], ServerMatch._play

    def timed(table: ServerMatch, people: Any) -> None:
        lateness.append(time.perf_counter() - table.due_at)
        play(table, people)

    async def run() -> None:
        ServerMatch._play, hall, listener = (
            timed,
            RoomRegistry(GAMES, ROOMY),
            listen("127.0.0.1", 0),
        )
        port = listener.getsockname()[1]
        async with Server(hall, StaticFiles()).running(listener):
            pipe.send(await Proxy(port, *delay).start() if delay else port)
            while terms := await asyncio.to_thread(pipe.recv):
                if terms == "figures":
                    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
                    slow = sorted(lateness)[int(0.99 * len(lateness))] if lateness else 0
                    pipe.send((slow, time.process_time(), memory))
                    lateness.clear()
                else:
                    pipe.send(hall.open(messages.decode(terms, messages.OpenMessage), ""))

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


def terms(game: str, mode: str, options: dict[str, Any], seed: int, bots: int = 0) -> bytes:
    match = tricade.new_match(game, mode, seed, **options)
    players = [OPEN] * (len(match.scores) - bots) + ["normal"] * bots
    return messages.encode(opening(match, players, seed, waits_for_ready=False))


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
                guests = [Client(DesktopSocket, address, join, GAMES) for _ in range(seats)]
                under_way.append([kind(guest, "normal") for guest in guests])
            for players in list(under_way):
                for player in players:
                    player.update()
                if all(player.is_done for player in players):
                    under_way.remove(players)
                    yield players
                    for player in players:
                        player.guest.leave()
            time.sleep(max(0, began + 1 / 60 - time.perf_counter()))


def alike(share: float) -> Iterator[Line]:
    count = math.ceil(200 * share)
    rooms = [(terms(*MIXED[seed % len(MIXED)], seed), 2) for seed in range(count)]
    ended = mended = 0
    replays = []
    for players in played(rooms, 30, BotClient, 0.15, 0.025, 15):
        if all(each.guest.sitting and each.guest.sitting.is_over for each in players):
            replays.append([each.guest.sitting.replay() for each in players])
        mended += sum(len(each.guest.notices) for each in players)
    for first, second in replays:
        ended += encode(first) == encode(second) and verify(first).outcome is not None
    yield f"{ended} of {count} games ended alike, with {mended} mendings", ended == count


def turns(share: float) -> Iterator[Line]:
    for mode, options in (("showdown", {"rounds": 2}), ("arena", {"seconds": 60})):
        seeds = range(math.ceil(4 * share))
        bots = 2 if mode == "showdown" else 6
        rooms = [(terms("snake", mode, options, seed, bots), 2) for seed in seeds]
        players = [each for room in list(played(rooms, 4, Steerer, 0.1, 0.005)) for each in room]
        as_seen, made = map(sum, zip(*(each.turns_as_seen() for each in players), strict=True))
        text = f"{mode}: {as_seen / made:.2%} of {made} turns happened where they were seen"
        yield text, as_seen >= 0.99 * made


def back(share: float) -> Iterator[Line]:
    """From dialling, with nothing but the secret, to steering again."""
    for game, mode in (("snake", "arena"), ("snake", "showdown"), ("artillery", "war")):
        with server(0.1) as (address, ask):
            seats = len(tricade.new_match(game, mode).scores)
            first = Client(
                DesktopSocket,
                address,
                JoinMessage(ask(terms(game, mode, {}, 1, seats - 1)), ""),
                GAMES,
            )
            while not first.sitting:
                first.update()
                time.sleep(0.01)
            first.line.hang_up()
            time.sleep(3 + 40 * share)
            began, again = time.perf_counter(), Client(DesktopSocket, address, first.join, GAMES)
            while not (again.sitting and again.sitting.forecast.ticks) or again.sitting.is_skipping:
                again.update()
                time.sleep(1 / 60)
            taken, so_far = time.perf_counter() - began, again.sitting.forecast.sure.seconds
            yield f"{mode}: back after {taken:.2f} s, {so_far:.0f} s in", taken < 2 + so_far / 50


async def crowd(address: str, codes: list[str], ask: Any, seconds: float) -> tuple[Any, ...]:
    """Four players a room, who ping and turn as people do but play nothing themselves."""
    sizes, rng = [0, 0], random.Random(1)

    async def player(session: aiohttp.ClientSession, code: str) -> None:
        async def say(message: Any) -> None:
            sizes[1] += len(data := messages.encode(message)) + 6
            await ws.send_bytes(data)

        async with session.ws_connect(f"{address}play") as ws:
            await say(HelloMessage(PROTOCOL, tricade.__version__))
            await say(JoinMessage(code, "Bot"))
            seat, tick, pongs, due, turn = 0, 0, 0, 0.0, rng.randrange(4)
            await say(PingMessage(0, 0, True))
            async for data in ws:
                sizes[0] += len(data.data) + 2
                heard = messages.decode(data.data, messages.ToClient)
                pongs += isinstance(heard, messages.PongMessage)
                seat = heard.yours[0] if isinstance(heard, messages.LobbyMessage) else seat
                tick = heard.first if isinstance(heard, TicksMessage) else tick
                if not tick and isinstance(heard, messages.PongMessage):
                    await asyncio.sleep(0.5)
                if (now := time.monotonic()) >= due:
                    due = max(due + 0.5, now - 0.5) if tick else now
                    await say(PingMessage(now, pongs, True))
                    if tick:
                        turn = (turn + rng.choice((1, 3))) % 4
                        command = messages.raw((("up", "left", "down", "right")[turn], False))
                        await say(CommandsMessage(1, [(tick + 4, seat, command)], tick))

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
            codes = [ask(terms("snake", "showdown", {"rounds": 9}, seed)) for seed in range(rooms)]
            slow, costs[rooms], memory, down, up = asyncio.run(
                crowd(address, codes, ask, 20 * share)
            )
        text = (
            f"{rooms} rooms: 99% of ticks within {1000 * slow:.1f} ms; {costs[rooms]:.0%} of a core"
        )
        text += f"; {memory:.0f} MB; {down:.0f} bytes a second to a player, and {up:.0f} back"
        yield text, slow < 0.02 or rooms > 50
    yield f"50 rooms cost {costs[50] / costs[5]:.1f} times as much as 5", costs[50] <= 10 * costs[5]


if __name__ == "__main__":
    sys.exit(main(__doc__, alike, turns, back, load))
