"""Walls that come down, the smash, sparks and the storm's beam."""

import pytest

import tricade
from benchmarks.breakout_run import faults
from tests.breakout.run.helpers import (
    MIDDLE,
    bench,
    dealt,
    destroy,
    give,
    give_back,
    hanging,
    hit,
    new_run,
    of_kind,
    put,
    wait,
)
from tricade.games.breakout.run.systems import descent
from tricade.games.breakout.run.things import DamageCause

BLOCK = [(column, row) for row in range(14) for column in range(2, 12)]


def foot(match):
    return max(brick.box.bottom for brick in match.game.bricks)


@pytest.mark.parametrize(("stage", "speed"), [(1, 2.2), (9, 3.48)])
def test_the_wall_comes_down_faster_in_later_stages(stage, speed):
    match = hanging(*BLOCK, level=stage)
    wait(match, 4)
    assert foot(match) == pytest.approx(112 + 4 * speed, abs=0.1)


def test_the_wall_waits_for_the_serve():
    match = new_run()
    give(match, 600)
    assert foot(match) == 112


def test_rows_wait_above_the_field_out_of_reach_and_come_in():
    match = hanging(*BLOCK)
    wall = match.game.bricks
    assert (wall.rows_above, len(wall), match.stats["bricks_left"]) == (4, 100, 140)
    assert min(brick.cell[1] for brick in wall.near(0, -99, 336, 99)) == 4
    wait(match, 6)
    assert (wall.rows_above, len(wall)) == (3, 110)


def test_a_brick_at_the_line_costs_one_heart_and_the_lowest_rows_burst():
    match = hanging(*BLOCK)
    game = match.game
    game.bricks.drop += 85
    assert (of_kind(wait(match, 0.3), "breach"), game.lives) == ([], 3)
    events = wait(match, 0.4)
    assert (len(of_kind(events, "breach")), len(of_kind(events, "brick_burst"))) == (1, 60)
    assert (game.lives, game.score, game.phase) == (2, 0, "playing")
    wait(match, 1.5)
    assert (foot(match), match.stats["hearts_lost"]) == (pytest.approx(126, abs=0.1), ["wall"])


def test_the_last_heart_can_go_to_the_wall():
    match = hanging(*BLOCK)
    match.game.lives, match.game.bricks.drop = 1, match.game.bricks.drop + 86
    give(match, 2)
    assert (match.outcome.reason, match.game.phase) == ("no_lives", "game_over")
    assert "wall reach the line" in match.rule_set.why_lost(match.game, 0)


def test_a_ball_that_is_lost_just_after_a_heart_costs_no_second():
    match = hanging(*BLOCK)
    match.game.bricks.drop += 86
    put(match, 10, 268)
    give(match, 60)
    assert (match.game.lives, match.game.serving) == (2, True)


@pytest.mark.parametrize(("rows", "hurries_to"), [(10, 112), (1, 136)])
def test_the_wall_hurries_when_it_is_high_and_further_when_little_is_left(rows, hurries_to):
    match = hanging(*BLOCK)
    for row in match.game.bricks.grid[rows:]:
        for brick in filter(None, row[:]):
            match.game.bricks.remove(brick)
    while descent.front(match.game.bricks) < hurries_to:
        wait(match, 0.1)
    wait(match, 1)
    assert match.seconds < 5 and foot(match) < hurries_to + 4


@pytest.mark.parametrize("y", [4.0, 116.2])
def test_the_wall_waits_for_a_ball_under_it_even_at_the_ceiling(y):
    match = hanging((0, 13), (6, 13), (6, 3), (7, 3))
    for _ in range(600):
        put(match, 150, y, 1, 0.001)
        give(match)
        assert list(faults(match.game, {})) == []


@pytest.mark.parametrize(("left", "is_cleared"), [(4, False), (3, True)])
def test_lightning_finishes_off_a_walls_last_three_bricks(left, is_cleared):
    match = hanging(*BLOCK[-left:])
    assert bool(of_kind(wait(match, 0.5), "level_cleared")) == is_cleared


def test_every_run_ends_by_itself_once_served():
    match = tricade.new_match("breakout", "run", 1, difficulty="easy")
    while not match.outcome and match.seconds < 300:
        give(match, launch=True, move=-1)
    assert match.outcome


def test_a_ball_that_bounces_off_a_low_brick_falls_slowly():
    match = hanging(*BLOCK)
    match.game.bricks.drop += 70
    put(match, 60, 190, 0, -1)
    give(match, 4)
    start = match.ticks
    while match.game.balls[0].y < 252:
        give(match)
    assert match.ticks - start == pytest.approx(0.7 * 120, abs=4)


@pytest.mark.parametrize(("place", "broken"), [(0, 3), (0.19, 3), (0.21, 1)])
def test_a_return_from_the_middle_smashes_through_three_bricks(place, broken):
    match = bench(hits=1)
    assert bool(of_kind(give_back(match, place), "smash")) == (broken == 3)
    put(match, 156, 120, 0, -1)
    assert len(of_kind(give(match, 50), "brick_broken")) == broken
    assert match.game.balls[0].vy > 0


def test_a_smash_flies_faster_until_it_turns_back():
    match = bench(rows=[3])
    give_back(match, 0)
    ball, y = match.game.balls[0], match.game.balls[0].y
    give(match)
    assert y - ball.y == pytest.approx(1.7 * match.game.speed / 120)
    put(match, 168, 100)
    give(match)
    assert (ball.smash, ball.speed_scale) == (0, 1)


def test_a_smash_breaks_a_plain_brick_of_any_stage_and_stops_at_a_tougher_one():
    match = bench(hits=8, level=9)
    assert 7 < match.game.run.toughness < 8
    give_back(match, 0)
    assert of_kind(hit(match, then=0), "brick_broken")
    match = bench(hits=9)
    give_back(match, 0)
    hit(match, then=0)
    assert (dealt(match), match.game.balls[0].vy > 0, match.game.balls[0].smash) == (2, True, 0)


@pytest.mark.parametrize(("x", "charge"), [(156, 3 * 0.6 / 22), (30, 0)])
def test_only_the_sparks_that_are_caught_charge_the_storm(x, charge):
    match = bench(hits=1)
    destroy(match, MIDDLE, DamageCause.BALL)
    assert (len(match.game.run.sparks), match.game.run.storm) == (3, 0)
    wait(match, 2, target=x)
    assert (match.game.run.sparks, match.game.run.storm) == ([], pytest.approx(charge))


def test_the_storm_is_a_beam_straight_up_from_the_paddle_when_the_player_says():
    match = bench(hits=50)
    run = match.game.run
    assert not of_kind(wait(match, 0.1, storm=True), "storm")
    run.storm = 1.0
    assert not of_kind(wait(match, 0.5, target=60), "brick_broken")
    broken = of_kind(wait(match, 1, storm=True, target=60), "brick_broken")
    assert [(event.x, event.y) for event in broken] == [(60, y) for y in range(102, 36, -12)]
    assert (run.storm, run.sparks, run.beam_ticks) == (0, [], 0)


def test_a_beam_that_is_moved_shaves_the_lowest_row():
    match = bench(hits=50)
    match.game.run.storm = 1.0
    give(match, target=30)
    broken = of_kind(wait(match, 0.8, storm=True, move=1), "brick_broken")
    assert len({event.x for event in broken if event.y == 102}) >= 10


def test_the_storm_fills_by_itself_for_the_last_bricks():
    match = bench(rows=[3])
    for brick in list(match.game.bricks)[5:]:
        match.game.bricks.remove(brick)
    assert of_kind(wait(match, 8.1), "storm_ready")


def test_a_bot_in_another_language_sees_the_line_the_sparks_and_the_beam():
    match = hanging(*BLOCK)
    destroy(match, (6, 13), DamageCause.BALL)
    give_back(match, 0)
    seen = match.rule_set.snapshot(match.game, 0)
    run = seen["run"]
    assert (run["line_y"], run["rows_above"], run["beam_ticks"], run["smashes"]) == (198, 4, 0, [3])
    assert [sorted(spark) for spark in run["sparks"]] == [["tick", "x"]] * 3
    assert run["roles"] == ["brick"] * len(seen["bricks"])
