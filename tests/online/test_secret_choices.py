"""War's volleys online: no client is sent another's aim, and all end with the same game."""

import pytest

from tests.online.fake_network import FakeNetwork
from tests.online.test_playing import assert_same_replays
from tricade.games.artillery import Command
from tricade.session.online import messages
from tricade.session.online.bot_client import BotClient
from tricade.session.online.messages import OPEN

SECRET_AIM = Command(elevation=133, strength=77, fire=True)


class Scripted(BotClient):
    """A player who gives the commands in its `script`, and otherwise waits."""

    def __init__(self, client, player):
        super().__init__(client, player)
        self.script = []

    def command(self, match, seat):
        return self.script.pop(0) if self.script else Command()

    @property
    def tanks(self):
        return self.client.match.prediction.shown.game.tanks


@pytest.fixture
def room():
    network = FakeNetwork(turn_seconds=12)
    code = network.open("artillery", "war", [OPEN, OPEN, "easy"], tanks=3, world=["meadow"])
    first = network.join(code, client_class=Scripted)
    network.wait(0.1)
    second = network.join(code, client_class=Scripted)
    network.wait(4)
    return network, code, first, second


def test_nothing_of_an_aim_is_sent_until_the_volley_flies(room, monkeypatch):
    network, code, first, second = room
    sent, encode = [], messages.encode
    monkeypatch.setattr(messages, "encode", lambda it: sent.append(it) or encode(it))
    x = first.tanks[0].x
    first.script = [Command(drive=1)] * 20 + [SECRET_AIM]
    network.wait(1)
    watcher = network.join(code, None)
    network.wait(2)
    assert (first.tanks[0].x, first.tanks[0].elevation) == (pytest.approx(x + 10), 133)
    assert network.match(code).game.tanks[0].elevation == 133 != second.tanks[0].elevation
    assert not any(isinstance(it, messages.TicksMessage) for it in sent)
    assert [it.commands for it in sent if isinstance(it, messages.EchoMessage)] == [[]]
    assert second.client.match.turn.seats == (1,)
    second.script = [Command(fire=True)]
    network.wait(1)
    for player in (first, second, watcher):
        tank = player.client.match.prediction.shown.game.tanks[0]
        assert (tank.x, tank.elevation) == (pytest.approx(x + 10), 133)


def test_a_free_shot_is_kept_secret_too(room):
    network, code, first, second = room
    for game in (network.match(code).game, first.client.match.prediction.shown.game):
        game.tanks[0].stock["tracer"] = 1
    first.script, awaited = [Command(weapon=game.place_of("tracer"), fire=True)], set()
    for _ in range(30):
        network.wait(0.05)
        awaited.add(second.client.match.turn.seats[:2])
    assert (awaited, network.match(code).game.tanks[0].last_shot.kind) == ({(0, 1)}, "tracer")


@pytest.mark.parametrize("volley", [0, 1])
def test_one_who_reloads_in_a_volley_finds_their_tank_where_they_drove_it(room, volley):
    network, code, first, second = room
    first.script, second.script = [Command(fire=True)] * volley, [Command(fire=True)] * volley
    network.until(lambda: network.match(code).game.turns == volley, frame=0.05)
    network.wait(1)
    first.script = [Command(drive=1)] * 20 + [Command(elevation=99)]
    network.wait(1)
    network.players.remove(first)
    network.sockets[0].cut()
    again = network.join(code, client_class=Scripted, key=first.client.join.key)
    network.wait(3)
    assert (again.tanks[0].x, again.tanks[0].elevation) == (network.match(code).game.tanks[0].x, 99)


def test_a_drive_through_a_lost_connection_ends_in_one_place_for_client_and_server(room):
    network, code, first, _ = room
    x, first.script = first.tanks[0].x, [Command(drive=0.2)] * 300
    network.wait(0.5)
    network.sockets[0].cut()
    network.wait(5)
    assert x < first.tanks[0].x == network.match(code).game.tanks[0].x and not first.script


def test_bots_finish_a_volley_for_all_who_run_out_of_time(room):
    network, code, *_ = room
    network.until(lambda: network.match(code).game.turns == 1, seconds=20, frame=0.05)
    assert min(network.match(code).stats["shots"]) >= 1


@pytest.mark.slow
@pytest.mark.parametrize("order", ["volleys", "turns"])
def test_a_war_with_a_shop_ends_the_same_for_all(order):
    network = FakeNetwork(0.15, 0.05)
    code = network.open("artillery", "war", [OPEN, OPEN], tanks=2, rounds=2, order=order)
    network.join(code, "best"), network.join(code, "easy")
    network.finish(frame=0.05)
    assert_same_replays(network, code)
    assert all(it.bought for it in network.match(code).game.seat_stats)
