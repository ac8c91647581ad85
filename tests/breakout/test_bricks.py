"""Each brick of the level format, as the mode `sets` plays it."""

import pytest

from tests.breakout.scene import (
    SPARE,
    catch,
    degrees,
    hover,
    kinds,
    run,
    start,
    strike,
    throw,
    until,
)
from tricade.games.breakout import Command
from tricade.games.breakout.fixed import BRICKS
from tricade.games.breakout.levels import level
from tricade.games.breakout.systems.score import earn

HITS_AND_POINTS = {
    **dict.fromkeys("defghijkFGHIJKa", (1, 100)),
    "b": (2, 200),
    "c": (3, 300),
    "v": (4, 400),
    "x": (1, 200),
    "y": (2, 400),
    "z": (3, 600),
    "*": (1, 200),
    "!": (1, 200),
}
SKIP = Command(skip=True)


def with_bricks(bricks, capsules=None, **changes):
    return start("sets", bricks | SPARE, capsules, **changes)


def test_the_table_has_every_brick_of_the_format():
    assert set(BRICKS) == set(level.BRICK_CHARS) == {*HITS_AND_POINTS, *"E#@"}
    assert {char for char, kind in BRICKS.items() if kind.needed} == set(level.NEEDED)


@pytest.mark.parametrize("char", HITS_AND_POINTS)
def test_a_needed_brick_takes_its_hits_and_pays_once_on_removal(char):
    hits, points = HITS_AND_POINTS[char]
    game = with_bricks({(5, 5): char})
    for left in range(hits - 1, 0, -1):
        assert kinds(strike(game, 5, 5)) == ["brick_hit"]
        assert (game.bricks.at((5, 5)).hits, game.score) == (left, 0)
    assert kinds(strike(game, 5, 5))[0] == "brick_broken"
    assert (game.bricks.at((5, 5)), game.score) == (None, points)


@pytest.mark.parametrize(("difficulty", "points"), [("easy", 80), ("hard", 130)])
def test_difficulty_scales_the_points(difficulty, points):
    game = with_bricks({(5, 5): "d"}, difficulty=difficulty)
    strike(game, 5, 5)
    assert game.score == points


@pytest.mark.parametrize(("char", "points"), [("E", 0), ("#", 1000), ("@", 1000)])
def test_only_an_energy_ball_removes_metal_and_nothing_a_wall(char, points):
    game = with_bricks({(5, 5): char, (6, 5): "*"})
    assert kinds(strike(game, 5, 5)) == ["brick_unharmed"] and game.balls[0].vy > 0
    strike(game, 6, 5)
    assert "explosion" in kinds(hover(game, 20)) and game.bricks.at((5, 5))
    catch(game, "m")
    strike(game, 5, 5)
    assert game.score == 200 + points
    assert (game.bricks.at((5, 5)) is not None) == (game.balls[0].vy > 0) == (char == "E")


@pytest.mark.parametrize(("char", "scatters"), [("#", False), ("@", True)])
def test_chaotic_metal_sends_the_ball_any_way(char, scatters):
    game, angles = with_bricks({(5, 5): char}), set()
    for _ in range(30):
        strike(game, 5, 5)
        angles.add(round(degrees(game.balls[0])))
    assert (len(angles) > 15) == scatters
    assert all(110 <= abs(angle) <= 170 for angle in angles)


def test_a_regenerating_brick_gains_a_hit_every_4_seconds_up_to_3():
    game = with_bricks({(5, 5): "x", (7, 5): "y", (9, 5): "z"})
    history = []
    for ticks in (479, 1, 480, 480):
        hover(game, ticks)
        history.append([game.bricks.at((column, 5)).hits for column in (5, 7, 9)])
    assert history == [[1, 2, 3], [2, 3, 3], [3, 3, 3], [3, 3, 3]]


def test_a_hit_restarts_the_healing():
    game = with_bricks({(5, 5): "y", (7, 5): "x"})
    hover(game, 400)
    strike(game, 5, 5)
    hover(game, 479)
    assert (game.bricks.at((5, 5)).hits, game.bricks.at((7, 5)).hits) == (1, 2)
    assert kinds(hover(game, 1)) == ["brick_healed"]


def test_an_explosion_takes_its_8_neighbours_after_150_ms_and_chains():
    block = {(column, row): "c" for column in range(3, 9) for row in (3, 4, 5)}
    game = with_bricks(block | {(5, 5): "*", (6, 4): "*"})
    strike(game, 5, 5)
    assert hover(game, 17) == []
    assert kinds(hover(game, 1)) == ["explosion"] + ["brick_broken"] * 5
    hover(game, 18)
    left = {brick.cell for brick in game.bricks} - set(SPARE)
    assert left == {(column, row) for column in (3, 8) for row in (3, 4, 5)} | {(4, 3)}


def test_a_growing_brick_fills_the_empty_cells_around_it_that_no_ball_touches():
    game = with_bricks({(5, 17): "!", (4, 16): "E"})
    strike(game, 5, 17)
    grown = {brick.cell: brick for brick in game.bricks if brick.char in "FGHIJK"}
    assert set(grown) == {(5, 16), (6, 16), (4, 17), (6, 17), (4, 18), (6, 18)}
    assert game.bricks.needed == 4 + 6


def test_a_capsule_in_an_empty_cell_waits_for_a_brick_to_grow_there():
    game = with_bricks({(5, 5): "!"}, {(6, 5): "l"})
    strike(game, 5, 5)
    assert game.pickups == []
    game.bricks.remove(game.bricks.at((6, 6)))
    strike(game, 6, 5)
    assert [pickup.kind for pickup in game.pickups] == ["l"]


@pytest.mark.parametrize("bricks", [{}, {(3, 3): "E", (4, 4): "#"}])
def test_a_level_with_nothing_to_break_is_won_at_once(bricks):
    game = start("sets", bricks)
    assert kinds(run(game)) == ["level_cleared"]
    until(game, "won")
    assert game.lives == 5


def test_the_skip_is_offered_once_fewer_than_a_fifth_remain_grown_bricks_aside():
    row = {(column, 10): "d" for column in range(14)}
    game = start("sets", row | {(5, 3): "!"})  # A fifth of 15 is 3.
    strike(game, 5, 3)
    for column in range(11):
        strike(game, column, 10)
    assert not game.can_skip and hover(game, 1, SKIP) == []
    assert "skip_offered" in kinds(strike(game, 11, 10))
    score = game.score
    until(game, "level_started", SKIP)
    assert (game.level, game.lives, game.score, game.can_skip) == (2, 5, score, False)


def test_sealed_bricks_never_trap_the_player():
    game = start("sets", {(column, 2): "E" for column in range(14)} | SPARE)
    assert hover(game, 30 * 120 - 1, SKIP) == []
    assert kinds(hover(game, 1, SKIP)) == ["skip_offered", "level_cleared"]


def test_sets_have_no_locks_no_adapting_paddle_and_balls_that_pass_through_each_other():
    game = with_bricks({})
    assert game.rules.locks is None
    earn(game, 50_000)
    left, _ = throw(game, 100, 200, 1, -1), throw(game, 140, 200, -1, -1, keep=True)
    assert run(game, 40) == [] and left.x > 130
    assert (game.paddle.width, game.lives) == (32.4, 5)
