"""Turns, driving, points, wind and the options."""

import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tricade
from tests.artillery.helpers import arena, finish_turn, give, hit_rival, kinds, miss, shoot
from tricade.games.artillery import SPEC, Command, predict
from tricade.games.artillery.duel.rules import Rules


def test_two_tanks_face_each_other_from_opposite_ends_with_blocks_between():
    game = tricade.new_match("artillery", seed=1).game
    assert [tuple(tank.box) for tank in game.tanks] == [(56, 478, 48, 22), (856, 478, 48, 22)]
    assert [tank.facing for tank in game.tanks] == [1, -1]
    assert {(block.width, block.height) for block in game.blocks} == {(32, 24)}
    assert {block.x for block in game.blocks} == {192 + 32 * column for column in range(18)}
    assert game.tick_rate == 120


def test_duel_is_the_default_and_seats_the_computer():
    assert list(SPEC.modes) == ["duel", "classic", "arsenal", "practice", "war"]
    assert [mode.rival for mode in SPEC.modes.values()][:3] == ["normal", "human", "normal"]


def test_a_turn_lasts_until_its_one_shot_and_nobody_acts_while_that_flies():
    match = arena()
    give(match, 500, elevation=61, strength=33)
    tank = match.game.tanks[0]
    assert (match.acting, tank.elevation, tank.strength) == ((0,), 61, 33)
    give(match, fire=True)
    assert match.acting == ()
    match.step({0: Command(fire=True, drive=1), 1: Command(fire=True)})
    assert (len(match.game.shells), tank.x) == (1, 80)
    finish_turn(match)
    assert (match.acting, tank.elevation, tank.strength) == ((1,), 61, 33)
    miss(match)
    assert (match.acting, match.stats["shots"]) == ((0,), [1, 1])


def test_aim_is_held_to_0_to_90_and_10_to_100():
    match = arena()
    tank = match.game.tanks[0]
    give(match, elevation=91, strength=9)
    assert (tank.elevation, tank.strength) == (90, 10)
    give(match, elevation=-1, strength=101)
    assert (tank.elevation, tank.strength) == (0, 100)


@pytest.mark.parametrize(
    ("seat", "way", "x"), [(0, 1, 110), (0, -1, 50), (1, 1, 910), (1, -1, 850)]
)
def test_a_tank_drives_either_way_at_60_a_second(seat, way, x):
    match = arena(turn=seat)
    assert "drive" in kinds(give(match, 60, drive=way))
    assert match.game.tanks[seat].x == x


def test_a_turn_has_60_of_fuel():
    match = arena()
    events = give(match, 80, drive=1) + give(match, 200, drive=-1)
    assert (match.game.tanks[0].x, kinds(events).count("no_fuel")) == (100, 1)
    miss(match)
    miss(match)
    give(match, 200, drive=1)
    assert match.game.tanks[0].x == 160


def test_driving_is_unlimited_in_classic():
    match = arena("classic")
    for way in (1, -1, 1):
        give(match, 1400, drive=way)
    assert match.game.tanks[0].x == 780


@pytest.mark.parametrize(
    ("seat", "way", "hill", "stop"),
    [
        (0, 1, 1, 168),
        (1, -1, 1, 248),
        (0, -1, 1, 24),
        (1, 1, 1, 936),
        (0, 1, 0, 832),
        (1, -1, 0, 128),
    ],
)
def test_a_tank_stops_dead_against_a_block_the_edge_or_the_other_tank(seat, way, hill, stop):
    match = arena("classic", heights=[0] * 6 + [hill], turn=seat)
    events = give(match, 1600, drive=way)
    expected = [stop, 880] if seat == 0 else [80, stop]
    assert [tank.x for tank in match.game.tanks] == expected
    assert (match.game.tanks[seat].vx, kinds(events).count("bump")) == (0, 1)
    assert len(match.game.blocks) == hill


def test_pushing_against_a_wall_burns_no_fuel():
    match = arena()
    give(match, 200, drive=-1)
    assert match.game.tanks[0].fuel == 4


@given(
    st.integers(0, 99),
    st.sampled_from(["classic", "arsenal"]),
    st.lists(st.tuples(st.floats(-1, 1), st.integers(0, 70), st.integers(10, 30)), max_size=6),
    st.sampled_from(["wall", "blast", "digger"]),
)
def test_no_tank_ever_ends_up_inside_anything(seed, mode, turns, shell):
    match = tricade.new_match("artillery", mode, seed, fuel=960, score_limit=20)
    for drive, elevation, strength in turns:
        give(match, 200, drive=drive)
        shoot(match, elevation, strength, shell)
        left, right = (tank.box for tank in match.game.tanks)
        assert 0 <= left.x < left.right <= right.x < right.right <= 960
        for block in match.game.blocks:
            for hull in (left, right):
                assert block.x >= hull.right or block.x + 32 <= hull.x or block.y + 24 <= 478


@pytest.mark.parametrize("seat", [0, 1])
def test_a_hit_scores_a_point(seat):
    match = arena(turn=seat)
    events = hit_rival(match)
    assert (match.scores[seat], match.scores[1 - seat]) == (1, 0)
    assert match.stats["hits"] == match.stats["shots"] == match.scores
    assert [(e.kind, e.seat) for e in events if e.kind in ("hit_tank", "point")] == [
        ("hit_tank", 1 - seat),
        ("point", seat),
    ]


def test_hitting_yourself_scores_for_the_opponent():
    match = arena()
    shoot(match, 90, 50)
    assert (match.scores, match.stats) == ([0, 1], {"shots": [1, 0], "hits": [0, 0]})


@pytest.mark.parametrize(("options", "limit"), [({}, 3), ({"score_limit": 1}, 1)])
def test_the_first_to_the_score_limit_wins(options, limit):
    match = arena(**options)
    for _ in range(limit - 1):
        hit_rival(match)
        hit_rival(match)
    assert match.outcome is None
    assert kinds(hit_rival(match))[-1] == "win"
    assert (match.outcome, match.acting) == (tricade.Outcome("score_limit", (0,)), ())
    assert match.scores == [limit, limit - 1]


def test_firing_flight_and_each_impact_have_their_events():
    assert kinds(shoot(arena(), 50, 60)) == ["fire", "flight", "hit_ground", "turn"]
    on_a_block = shoot(arena(heights=[0] * 6 + [2]), 0, 100)
    assert kinds(on_a_block) == ["aim", "fire", "flight", "hit_block", "block_land", "turn"]


def test_a_seeded_coin_picks_who_starts():
    starters = [tricade.new_match("artillery", seed=seed).acting[0] for seed in range(200)]
    assert 80 < starters.count(0) < 120


@pytest.mark.parametrize("winner", [0, 1])
def test_the_loser_starts_the_rematch(winner):
    match = arena(turn=winner, score_limit=1)
    hit_rival(match)
    rules = SPEC.rematch(match.rules, match.game)
    assert rules.score_limit == 1
    assert {SPEC.new_game(rules, seed).acting for seed in range(20)} == {(1 - winner,)}


def test_the_wind_starts_within_4():
    winds = {tricade.new_match("artillery", seed=seed).game.wind for seed in range(200)}
    assert winds == set(range(-4, 5))


def test_the_wind_holds_until_both_have_fired_and_then_moves_by_up_to_3():
    match, shifts = arena(), set()
    for _ in range(150):
        before = match.game.wind
        miss(match)
        give(match, 3, drive=0, wind=9)
        give(match, elevation=10, strength=20, fire=True)
        while not match.acting:
            assert match.game.wind == before
            events = match.step({})
        assert ("wind" in kinds(events)) == (match.game.wind != before)
        assert -10 <= match.game.wind <= 10
        shifts.add(match.game.wind - before)
    assert shifts == set(range(-3, 4))


def test_the_wind_is_drawn_afresh_after_a_point():
    winds = set()
    for seed in range(150):
        match = arena(seed=seed)
        shoot(match, 90, 10)
        winds.add(match.game.wind)
    assert winds == set(range(-10, 11))


@pytest.mark.parametrize("most", [0, 2])
def test_max_wind_caps_the_wind(most):
    match, winds = tricade.new_match("artillery", seed=3, max_wind=most, score_limit=20), set()
    for turn in range(40):
        winds.add(match.game.wind)
        shoot(match, 90 if turn % 3 else 10, 10)
    assert winds == set(range(-most, most + 1))


def test_gravity_and_damping_change_the_range():
    def lands(**options):
        return predict(arena(**options).game, 0, 45, 40).x

    assert lands(gravity=800) < lands() - 100 < lands(gravity=200) - 200
    assert lands(damping=0.4) < lands() - 50 < lands(damping=1) - 70


@pytest.mark.parametrize("fuel", [0, 25, 300])
def test_fuel_is_the_distance_that_a_turn_allows(fuel):
    match = arena(fuel=fuel)
    give(match, 700, drive=1)
    assert match.game.tanks[0].x == 80 + fuel


def test_blocks_can_be_switched_off():
    assert not list(tricade.new_match("artillery", seed=1, blocks=False).game.blocks)


def test_rules_that_contradict_themselves_are_refused():
    with pytest.raises(tricade.BadInput, match="lowest_peak"):
        dataclasses.replace(Rules(), highest_peak=4)
