"""Credit goes to whoever earned it, and a round never starts or rests in a senseless state."""

import itertools
import math

import pytest

import tricade
from tests.artillery.test_view import view_of
from tests.artillery.war.helpers import WORLD_IDS, cliff, drop, field, pass_turn, win_round
from tricade.games.artillery import predict
from tricade.games.artillery.war.view import hud


def test_whoever_pushes_a_tank_into_the_flood_is_credited_with_its_damage_and_the_kill():
    match = field(200, 715, ground=cliff)
    game, stats = match.game, match.game.seat_stats[0]
    game.flood_y = 420.0
    drop(match, "shove", 690)
    assert stats.dealt["flood"] == 10
    while game.tanks[1].health:
        pass_turn(match)
    assert (game.results[0].ended_by, stats.damage, stats.kills) == ("flood", 100, 1)
    assert game.tanks[0].money == 200 + 100 + 40 + 50


def test_a_flood_that_rises_to_a_tank_earns_nobody_anything():
    match = field(200, 800, ground=cliff)
    drop(match, "shell", 830)
    dealt = match.game.seat_stats[0].damage
    while match.game.tanks[1].health:
        pass_turn(match)
    assert dealt > 0 and match.game.results[0].ended_by == "flood"
    assert (match.game.seat_stats[0].damage, match.game.seat_stats[0].kills) == (dealt, 0)


@pytest.mark.parametrize("others", [(700,), (17,), (943,), (700, 735), (17, 52, 87)])
def test_a_teleport_onto_a_tank_leaves_all_hulls_apart_and_on_the_field(others):
    match = field(400, *others)
    drop(match, "teleport", others[0])
    tanks = match.game.tanks
    assert abs(tanks[0].x - others[0]) < 60 and all(17 <= tank.x <= 943 for tank in tanks)
    assert min(math.dist(a.centre, b.centre) for a, b in itertools.combinations(tanks, 2)) >= 34


def test_with_nothing_to_sell_the_next_round_follows_at_once():
    match = field(weapons=[], gear=[])
    win_round(match)
    assert (match.game.phase, match.game.round) == ("aiming", 2)


@pytest.mark.parametrize("world", WORLD_IDS)
def test_the_first_aim_lands_on_the_field(world):
    for seed in range(10):
        game = tricade.new_match("artillery", "war", seed, world=[world], tanks=2 + seed % 5).game
        assert all(
            0 < predict(game, it.seat, it.elevation, it.strength).x < 960 for it in game.tanks
        )


def test_only_a_buried_person_is_told_to_dig():
    match = field()
    match.game.tanks[0].y += 40
    views = [view_of(match, (who, "hard")) for who in ("human", "hard")]
    said = [hud.message(match.game, view.context, view.controls)[0] for view in views]
    assert ["Buried" in text for text in said] == [True, False]


def test_a_wrecks_burst_is_seen_and_heard():
    match = field(200, 500, 700)
    match.game.tanks[2].health = 1
    burst = next(event for event in drop(match, "shell", 700) if event.kind == "wreck_burst")
    view, heard = view_of(match, ("human", "hard", "hard")), []
    view.context.sound = lambda name, pan, step: heard.append(name)
    view.after_tick([burst])
    assert heard == ["wreck_burst"] and view.effects.shapes
