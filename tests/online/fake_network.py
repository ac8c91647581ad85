"""A server and its clients in one process, on a fake clock, joined by sockets with latency."""

import random
from collections import deque

import tricade
from tricade.net.connection import ConnectionToClient
from tricade.net.limits import ServerLimits
from tricade.net.room_registry import RoomRegistry
from tricade.session import catalog
from tricade.session.online.bot_client import BotClient
from tricade.session.online.client import Client
from tricade.session.online.messages import JoinMessage, OpenMessage
from tricade.session.online.room_rules import room_game

ADDRESS = "http://127.0.0.1:8350/"
FRAME = 1 / 60


class FakeSocket:
    failure = ""

    def __init__(self, network):
        self.network, self.to_server, self.to_client = network, deque(), deque()
        self.is_cut = network.is_down
        self.connection = ConnectionToClient(network.registry, "127.0.0.1")

    @property
    def is_closed(self):
        return self.is_cut or (
            self.connection.is_closed and not (self.to_client or self.connection.outbox)
        )

    def send(self, data):
        self.to_server.append((self.network.arrival_time(), data))

    def receive(self):
        return list(self._due(self.to_client))

    def close(self):
        self.send(None)

    def deliver(self):
        for data in self._due(self.to_server):
            self.connection.close() if data is None else self.connection.receive(data)
        while self.connection.outbox:
            self.to_client.append((self.network.arrival_time(), self.connection.next_to_send()))

    def cut(self):
        self.is_cut = True
        self.connection.close()

    def _due(self, queue):
        while queue and queue[0][0] <= self.network.now and not self.is_cut:
            yield queue.popleft()[1]


class Idle:
    def __init__(self, client):
        self.client, self.update = client, client.update


class FakeNetwork:
    """A server, its bot clients and their sockets. An arcade can use it as its `NetworkAccess`."""

    home, can_serve = "", True

    def __init__(self, round_trip=0.1, jitter=0.01, games=None, **limits):
        self.now, self.stalled_until, self.is_down = 1000.0, 0, False
        self.games = games or catalog.built_in_games()
        self.registry = RoomRegistry(self.games, ServerLimits(**limits), self.clock)
        self.sockets, self.players, self.ticket, self.joins = [], [], "", 0
        self._delay, self._jitter, self._random = round_trip / 2, jitter, random.Random(1)

    def clock(self):
        return self.now

    def arrival_time(self):
        return (
            max(self.now, self.stalled_until) + self._delay + self._random.random() * self._jitter
        )

    def connect(self, address):
        self.sockets.append(FakeSocket(self))
        return self.sockets[-1]

    def serve(self, to_network):
        return ADDRESS

    def save_ticket(self, ticket):
        self.ticket = ticket

    def load_ticket(self):
        return self.ticket

    def close(self):
        pass

    def open(self, game, mode, players, seed=1, waits_for_ready=False, **options):
        match = tricade.new_match(game, mode, seed, **options)
        new_room = OpenMessage(room_game(match, players, seed), waits_for_ready)
        return self.registry.open(new_room, "127.0.0.1")

    def join(self, code, bot="normal", client_class=BotClient, key=""):
        join = JoinMessage(code, "Bot", only_watches=not bot, key=key or f"key {self.joins}")
        self.joins += 1
        client = Client(self.connect, ADDRESS, join, self.games, None, self.clock)
        self.players.append(client_class(client, bot))
        return self.players[-1]

    def person(self, code, name="", key=""):
        """Return the client of somebody who is never ready unless told to be, and never moves."""
        client = Client(
            self.connect, ADDRESS, JoinMessage(code, name, key=key), self.games, None, self.clock
        )
        self.players.append(Idle(client))
        return client

    def close_tab(self, client):
        self.players = [player for player in self.players if player.client is not client]
        client.connection.disconnect()

    def match(self, code):
        return self.registry.rooms[code].match.authoritative

    def pass_time(self, seconds):
        for _ in range(2):
            self.now += seconds / 2
            self.registry.advance()
            for socket in self.sockets:
                socket.deliver()
        for player in self.players:
            player.update()

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.pass_time(FRAME)

    def until(self, done, seconds=600, frame=FRAME):
        deadline = self.now + seconds
        while not done():
            assert self.now < deadline, [player.client.problem for player in self.players]
            self.pass_time(frame)

    def finish(self, frame=FRAME):
        self.until(lambda: all(player.is_done for player in self.players), frame=frame)
        assert [player.client.problem for player in self.players] == [""] * len(self.players)
