"""Whole games through the real client and server, with delays, stalls and faults."""

from collections import Counter

import pytest

from tests.online.fake_network import FakeNetwork
from tests.online.steering import SteeringBot
from tricade import cli
from tricade.core.playback import verify
from tricade.core.replay import encode
from tricade.games.artillery import Command as Orders
from tricade.session import catalog
from tricade.session.online.bot_client import BotClient
from tricade.session.online.client import RESYNC_NOTICE
from tricade.session.online.messages import OPEN, ReadyMessage

SNAKES = {"snakes": 2, "seconds": 12}


def assert_same_replays(network, code):
    replays = [player.client.match.replay() for player in network.players]
    assert len({encode(replay) for replay in replays}) == 1
    assert verify(replays[0]).state_hash() == network.match(code).state_hash()


def duel(network, client_class=BotClient, **options):
    code = network.open("snake", "remix", [OPEN, OPEN], lives=9, **(SNAKES | options))
    first = network.join(code, client_class=client_class)
    network.wait(0.05)
    return code, first, network.join(code, client_class=client_class)


@pytest.mark.parametrize(
    ("game", "mode", "options"),
    [
        ("snake", "arcade", SNAKES | {"powerups": True}),
        ("snake", "party", SNAKES),
        ("snake", "maze", SNAKES),
        ("snake", "arena", SNAKES),
        ("snake", "showdown", {"snakes": 2, "rounds": 1}),
        ("artillery", "duel", {"score_limit": 1}),
        ("artillery", "arsenal", {"score_limit": 1}),
        ("artillery", "war", {"tanks": 2, "rounds": 1}),
    ],
)
def test_a_game_ends_the_same_for_players_and_a_late_spectator_through_a_stall(game, mode, options):
    network = FakeNetwork(0.15, 0.05)
    code = network.open(game, mode, [OPEN, OPEN], **options)
    network.join(code), network.join(code, "easy" if game == "snake" else "hard")
    network.wait(4)
    network.join(code, None)
    network.wait(0.5)
    network.stalled_until = network.now + 2
    network.finish(frame=0.05)
    assert_same_replays(network, code)
    assert [player.client.notices for player in network.players] == [[]] * 3


def test_a_students_game_needs_no_code_for_it(tmp_path):
    assert cli.main(["new", str(tmp_path / "volley")]) == 0
    network = FakeNetwork(games=catalog.available_games(tmp_path / "volley"))
    code = network.open(tmp_path / "volley", None, [OPEN, OPEN], score_limit=1)
    network.join(code, "best"), network.join(code, "random")
    network.finish(frame=0.04)
    assert_same_replays(network, code)


def test_turns_happen_on_the_cell_where_they_were_seen():
    network = FakeNetwork()
    _, *players = duel(network, SteeringBot, seconds=40)
    network.finish()
    as_seen, made = map(sum, zip(*(player.turns_as_seen() for player in players), strict=True))
    assert made > 60 and as_seen >= 0.99 * made


def test_no_death_is_shown_on_a_prediction_and_no_meal_is_shown_twice():
    class EventRecorder(BotClient):
        meals, deaths = Counter(), set()

        def after_tick(self, events):
            prediction = self.client.match.prediction
            self.meals.update(
                e.seat for e in events if e.kind == "eat" and e.seat in self.client.own_seats
            )
            if any(event.kind in ("wall", "body") for event in events):
                assert prediction.shown.ticks <= prediction.received_ticks or was_dead(prediction)
                self.deaths.add(prediction.shown.ticks)

    def was_dead(prediction):
        """Return whether the log has a death, which the picture may pass after a rollback."""
        return not all(snake.alive for snake in network.match(code).game.snakes)

    network = FakeNetwork(0.2)
    code = network.open(
        "snake", "remix", [OPEN, "random"], twists=[], lives=9, snakes=2, seconds=30
    )
    network.join(code, client_class=EventRecorder)
    network.finish()
    assert len(EventRecorder.deaths) > 0
    assert EventRecorder.meals[0] == network.match(code).stats["apples"][0] > 3


@pytest.mark.parametrize("how", ["disconnected", "reloaded"])
def test_a_bot_stands_in_until_a_player_is_back(how):
    network = FakeNetwork()
    code, first, second = duel(network, seconds=20)
    network.wait(5)
    network.players.remove(first)
    network.sockets[0].cut()
    network.wait(8)
    assert second.client.lobby.seats[0].state == "away"
    assert network.match(code).stats["apples"][0] > 0
    if how == "reloaded":
        first = network.join(code, key=first.client.join.key)
    else:
        network.players.append(first)
    network.wait(1)
    assert (first.client.own_seats, second.client.lobby.seats[0].state) == ((0,), "here")
    assert first.client.match.prediction.ticks >= network.match(code).ticks
    network.finish()
    assert_same_replays(network, code)


def test_a_planted_desync_is_noticed_within_two_seconds_and_resynced():
    network = FakeNetwork()
    code, first, second = duel(network)
    network.wait(6)
    first.client.match.prediction.confirmed.game.snakes[1].score += 1
    network.until(lambda: first.client.notices, seconds=2)
    network.finish()
    assert_same_replays(network, code)
    assert (first.client.notices, second.client.notices) == ([RESYNC_NOTICE], [])


def test_a_bot_finishes_a_turn_that_has_run_out_of_time():
    class Idler(BotClient):
        def command(self, match, seat):
            return Orders()

    network = FakeNetwork(turn_seconds=2)
    code = network.open("artillery", "duel", [OPEN, OPEN])
    network.join(code, client_class=Idler), network.join(code, client_class=Idler)
    network.wait(5)
    assert sum(network.match(code).stats["shots"]) == 0
    network.until(lambda: min(network.match(code).stats["shots"]) == 1, seconds=20)


def test_a_rematch_keeps_the_room_and_waits_for_everyone():
    network = FakeNetwork()
    code, first, second = duel(network, seconds=2)
    network.finish()
    seed = network.match(code).seed
    first.client.connection.send(ReadyMessage(True))
    network.wait(2)
    assert second.client.match.start.match_number == 1
    second.client.connection.send(ReadyMessage(True))
    network.wait(1)
    network.finish()
    assert first.client.match.start.match_number == 2 and network.match(code).seed != seed
    assert_same_replays(network, code)


def test_a_second_window_does_not_take_the_firsts_seat():
    network = FakeNetwork()
    code = network.open("snake", "party", [OPEN] * 4)
    first = network.join(code)
    network.wait(1)
    second = network.join(code, key=first.client.join.key)
    network.wait(1)
    assert (first.client.own_seats, second.client.own_seats) == ((0,), (1,))


def test_a_game_that_fails_closes_only_its_own_room(monkeypatch):
    network = FakeNetwork()
    (code, first, _), (other, *_) = duel(network), duel(network)
    network.wait(4)
    monkeypatch.setattr(network.match(code), "step", lambda commands: 1 / 0)
    network.wait(1)
    assert "failed on the server" in first.client.problem
    assert list(network.registry.rooms) == [other]


def test_a_game_that_takes_more_than_its_share_is_slowed_and_never_closed():
    network = FakeNetwork()
    code, *_ = duel(network, seconds=4)
    network.wait(4)
    network.registry.rooms[code].cpu_time.charge(network.now, 3)
    ticks = network.match(code).ticks
    network.wait(4)
    assert network.match(code).ticks == ticks
    network.finish()
    assert_same_replays(network, code)


def test_a_turn_waits_for_a_reload_and_one_who_missed_the_end_is_shown_it():
    network = FakeNetwork()
    code = network.open("artillery", "duel", [OPEN, "best"], score_limit=1)
    first = network.join(code)
    network.until(lambda: first.client.match)
    network.players.clear()
    network.sockets[0].cut()
    network.wait(14)
    assert network.match(code).stats["shots"][0] == 0
    network.until(lambda: network.match(code).outcome, frame=0.2)
    network.join(code, key=first.client.join.key)
    network.finish()
    assert_same_replays(network, code)


def test_one_who_lacks_the_game_gets_no_seat():
    network = FakeNetwork()
    code = network.open("snake", "arena", [OPEN, "easy"], snakes=2)
    network.games = [catalog.find_game("artillery")]
    client = network.join(code).client
    network.wait(1)
    assert "--game" in client.problem and network.registry.rooms[code].match is None
