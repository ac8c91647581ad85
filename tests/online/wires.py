"""A server and its clients in one process, on a fake clock, joined by wires with a delay."""

import random
from collections import deque

import tricade
from tricade.net.connection import Connection
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.session import catalog
from tricade.session.online.bot_client import BotClient
from tricade.session.online.client import Client
from tricade.session.online.messages import JoinMessage
from tricade.session.online.room_rules import opening

ADDRESS = "http://127.0.0.1:8350/"
FRAME = 1 / 60


class FakeWire:
    def __init__(self, world):
        self.world, self.up, self.down = world, deque(), deque()
        self.is_cut = world.is_down
        self.caller = Connection(world.hall, "127.0.0.1", lambda: None)

    @property
    def is_closed(self):
        return self.is_cut or (self.caller.is_over and not (self.down or self.caller.outbox))

    def send(self, data):
        self.up.append((self.world.arrival(), data))

    def receive(self):
        return list(self._due(self.down))

    def close(self):
        self.send(None)

    def carry(self):
        for data in self._due(self.up):
            self.caller.end() if data is None else self.caller.hear(data)
        while self.caller.outbox:
            self.down.append((self.world.arrival(), self.caller.next_to_send()))

    def cut(self):
        self.is_cut = True
        self.caller.end()

    def _due(self, queue):
        while queue and queue[0][0] <= self.world.now and not self.is_cut:
            yield queue.popleft()[1]


class World:
    """It is also a `Network`, for an arcade."""

    home, can_serve = "", True

    def __init__(self, round_trip=0.1, jitter=0.01, games=None, **limits):
        self.now, self.stalled_until, self.is_down = 1000.0, 0, False
        self.games = games or catalog.built_in_games()
        self.hall = RoomRegistry(self.games, ServerLimits(**limits), self.clock)
        self.wires, self.players, self.ticket = [], [], ""
        self._delay, self._jitter, self._random = round_trip / 2, jitter, random.Random(1)

    def clock(self):
        return self.now

    def arrival(self):
        return (
            max(self.now, self.stalled_until) + self._delay + self._random.random() * self._jitter
        )

    def dial(self, address):
        self.wires.append(FakeWire(self))
        return self.wires[-1]

    def serve(self, to_network):
        return ADDRESS

    def remember(self, ticket):
        self.ticket = ticket

    def recall(self):
        return self.ticket

    def close(self):
        pass

    def open(self, game, mode, players, seed=1, **options):
        match = tricade.new_match(game, mode, seed, **options)
        return self.hall.open(opening(match, players, seed, waits_for_ready=False), "127.0.0.1")

    def join(self, code, bot="normal", kind=BotClient, secret=""):
        join = JoinMessage(code, bot and "Bot", secret, is_sure=False)
        self.players.append(
            kind(Client(self.dial, ADDRESS, join, self.games, None, self.clock), bot)
        )
        return self.players[-1]

    def match(self, code):
        return self.hall.rooms[code].table.match

    def pass_time(self, seconds):
        for _ in range(2):
            self.now += seconds / 2
            self.hall.advance()
            for wire in self.wires:
                wire.carry()
        for player in self.players:
            player.update()

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.pass_time(FRAME)

    def until(self, done, seconds=600, frame=FRAME):
        end = self.now + seconds
        while not done():
            assert self.now < end, [player.guest.problem for player in self.players]
            self.pass_time(frame)

    def finish(self, frame=FRAME):
        self.until(lambda: all(player.is_done for player in self.players), frame=frame)
        assert [player.guest.problem for player in self.players] == [""] * len(self.players)
