"""Whole games through the real client and server, with delays, stalls and faults."""

from collections import Counter

import pytest

from tests.online.steering import Steerer
from tests.online.wires import World
from tricade import cli
from tricade.core.playback import verify
from tricade.core.replay import encode
from tricade.games.artillery import Command as Orders
from tricade.session import catalog
from tricade.session.online.bot_client import BotClient
from tricade.session.online.client import MENDING
from tricade.session.online.messages import OPEN, ReadyMessage

SNAKES = {"snakes": 2, "seconds": 12}


def assert_alike(world, code):
    replays = [player.guest.sitting.replay() for player in world.players]
    assert len({encode(replay) for replay in replays}) == 1
    assert verify(replays[0]).state_hash() == world.match(code).state_hash()


def duel(world, kind=BotClient, **options):
    code = world.open("snake", "remix", [OPEN, OPEN], lives=9, **(SNAKES | options))
    first = world.join(code, kind=kind)
    world.wait(0.05)
    return code, first, world.join(code, kind=kind)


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
def test_a_game_ends_alike_for_players_and_a_late_watcher_through_a_stall(game, mode, options):
    world = World(0.15, 0.05)
    code = world.open(game, mode, [OPEN, OPEN], **options)
    world.join(code), world.join(code, "easy" if game == "snake" else "hard")
    world.wait(4)
    world.join(code, None)
    world.wait(0.5)
    world.stalled_until = world.now + 2
    world.finish(frame=0.05)
    assert_alike(world, code)
    assert [player.guest.notices for player in world.players] == [[]] * 3


def test_a_students_game_needs_no_code_for_it(tmp_path):
    assert cli.main(["new", str(tmp_path / "volley")]) == 0
    world = World(games=catalog.with_own(tmp_path / "volley"))
    code = world.open(tmp_path / "volley", None, [OPEN, OPEN], score_limit=1)
    world.join(code, "best"), world.join(code, "random")
    world.finish(frame=0.04)
    assert_alike(world, code)


def test_turns_happen_on_the_cell_where_they_were_seen():
    world = World()
    _, *players = duel(world, Steerer, seconds=40)
    world.finish()
    as_seen, made = map(sum, zip(*(player.turns_as_seen() for player in players), strict=True))
    assert made > 60 and as_seen >= 0.99 * made


def test_no_death_is_shown_on_a_guess_and_no_meal_is_told_twice():
    class Witness(BotClient):
        meals, deaths = Counter(), set()

        def after_tick(self, events):
            forecast = self.guest.sitting.forecast
            self.meals.update(
                e.seat for e in events if e.kind == "eat" and e.seat in self.guest.seats
            )
            if any(event.kind in ("wall", "body") for event in events):
                assert forecast.shown.ticks <= forecast.known_ticks or was_dead(forecast)
                self.deaths.add(forecast.shown.ticks)

    def was_dead(forecast):
        """After a correction the picture has gone on, past a death that the log has."""
        return not all(snake.alive for snake in world.match(code).game.snakes)

    world = World(0.2)
    code = world.open("snake", "remix", [OPEN, "random"], twists=[], lives=9, snakes=2, seconds=30)
    world.join(code, kind=Witness)
    world.finish()
    assert len(Witness.deaths) > 0
    assert Witness.meals[0] == world.match(code).stats["apples"][0] > 3


@pytest.mark.parametrize("how", ["cut off", "reloaded"])
def test_a_bot_stands_in_until_a_player_is_back(how):
    world = World()
    code, first, second = duel(world, seconds=20)
    world.wait(5)
    world.players.remove(first)
    world.wires[0].cut()
    world.wait(8)
    assert second.guest.lobby.sitters[0].state == "away"
    assert world.match(code).stats["apples"][0] > 0
    if how == "reloaded":
        first = world.join(code, secret=first.guest.join.secret)
    else:
        world.players.append(first)
    world.wait(1)
    assert (first.guest.seats, second.guest.lobby.sitters[0].state) == ((0,), "here")
    assert first.guest.sitting.forecast.ticks >= world.match(code).ticks
    world.finish()
    assert_alike(world, code)


def test_a_planted_difference_is_noticed_within_two_seconds_and_mended():
    world = World()
    code, first, second = duel(world)
    world.wait(6)
    first.guest.sitting.forecast.sure.game.snakes[1].score += 1
    world.until(lambda: first.guest.notices, seconds=2)
    world.finish()
    assert_alike(world, code)
    assert (first.guest.notices, second.guest.notices) == ([MENDING], [])


def test_a_bot_finishes_a_turn_that_has_run_out_of_time():
    class Idler(BotClient):
        def command(self, match, seat):
            return Orders()

    world = World(turn_seconds=2)
    code = world.open("artillery", "duel", [OPEN, OPEN])
    world.join(code, kind=Idler), world.join(code, kind=Idler)
    world.wait(5)
    assert sum(world.match(code).stats["shots"]) == 0
    world.until(lambda: min(world.match(code).stats["shots"]) == 1, seconds=20)


def test_a_rematch_keeps_the_room_and_waits_for_everyone():
    world = World()
    code, first, second = duel(world, seconds=2)
    world.finish()
    seed = world.match(code).seed
    first.guest.line.send(ReadyMessage(True))
    world.wait(2)
    assert second.guest.sitting.start.number == 1
    second.guest.line.send(ReadyMessage(True))
    world.wait(1)
    world.finish()
    assert first.guest.sitting.start.number == 2 and world.match(code).seed != seed
    assert_alike(world, code)


def test_a_second_window_does_not_take_the_firsts_seat():
    world = World()
    code = world.open("snake", "party", [OPEN] * 4)
    first = world.join(code)
    world.wait(1)
    second = world.join(code, secret=first.guest.join.secret)
    world.wait(1)
    assert (first.guest.seats, second.guest.seats) == ((0,), (1,))


def test_a_game_that_fails_or_is_too_heavy_closes_only_its_own_room(monkeypatch):
    world = World()
    (code, first, _), (other, *_), (heavy, third, _) = duel(world), duel(world), duel(world)
    world.wait(4)
    monkeypatch.setattr(world.match(code), "step", lambda commands: 1 / 0)
    monkeypatch.setattr(world.hall.rooms[heavy].busy, "spend", lambda *_: False)
    world.wait(1)
    assert "failed on the server" in first.guest.problem and "computing" in third.guest.problem
    assert list(world.hall.rooms) == [other]


def test_a_turn_waits_for_a_reload_and_one_who_missed_the_end_is_shown_it():
    world = World()
    code = world.open("artillery", "duel", [OPEN, "best"], score_limit=1)
    first = world.join(code)
    world.until(lambda: first.guest.sitting)
    world.players.clear()
    world.wires[0].cut()
    world.wait(14)
    assert world.match(code).stats["shots"][0] == 0
    world.until(lambda: world.match(code).outcome, frame=0.2)
    world.join(code, secret=first.guest.join.secret)
    world.finish()
    assert_alike(world, code)


def test_one_who_lacks_the_game_gets_no_seat():
    world = World()
    code = world.open("snake", "arena", [OPEN, "easy"], snakes=2)
    world.games = [catalog.find_game("artillery")]
    guest = world.join(code).guest
    world.wait(1)
    assert "--game" in guest.problem and world.hall.rooms[code].table is None
