"""Poison, lives and power-ups."""

import itertools

import pytest

from tests.snake.helpers import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    circle,
    line,
    offer,
    poison,
    run,
    staged,
    step,
)
from tricade import Outcome

ROWS = [[(x, y) for x in (range(4) if y % 2 else range(3, -1, -1))] for y in range(4)]
ALL_OF_4_BY_4 = [cell for row in ROWS for cell in row]


def test_poison_hides_for_10_to_20_seconds_then_shows_for_10_to_20_somewhere_new():
    game = staged(line(RIGHT, 5, 5, 1), poison=True)
    history = []
    for _ in range(8 * 3000):
        history.append(game.poison)
        circle(game)
    spells = [(cell, len(list(ticks)) / 8) for cell, ticks in itertools.groupby(history)][:-1]
    hidden, shown = spells[::2], spells[1::2]
    assert {cell for cell, _ in hidden} == {None}
    for kind in (hidden, shown):
        seconds = [seconds for _, seconds in kind]
        assert 10 <= min(seconds) < 11 and 19 < max(seconds) <= 20
    assert len({cell for cell, _ in shown}) > 0.75 * len(shown)


def test_without_the_option_there_is_no_poison():
    game = staged(line(RIGHT, 5, 5, 1))
    assert not any(circle(game) or game.poison for _ in range(8 * 45))


def test_poison_kills_only_while_it_shows():
    shown, gone = staged(line(RIGHT, 5, 5), poison=True), staged(line(RIGHT, 5, 5), poison=True)
    poison(shown, (7, 5))
    poison(gone, (7, 5), changes_at=1)
    assert run(shown, 2) == ["poison", "lost"]
    assert run(gone, 2) == ["poison_hidden"]
    assert (shown.outcome, gone.outcome) == (Outcome("poison"), None)


@pytest.mark.parametrize("wrap", [False, True])
def test_poison_never_appears_on_a_snake_or_food_or_within_three_steps_of_a_head(wrap):
    steps_away = set()
    for seed in range(200):
        snakes = line(LEFT, 1, 0, 7), line(RIGHT, 6, 5, 7)
        game = staged(*snakes, food=(4, 3), seed=seed, width=9, height=9, poison=True, wrap=wrap)
        poison(game, changes_at=0)
        step(game)
        assert game.poison not in [*game.occupied, *game.food]
        for snake in game.snakes:
            gaps = [abs(a - b) for a, b in zip(game.poison, snake.body[0], strict=True)]
            steps_away.add(sum(min(gap, 9 - gap) if wrap else gap for gap in gaps))
    assert min(steps_away) == 4


def test_poison_stays_hidden_until_there_is_a_place_for_it():
    game = staged(line(RIGHT, 0, 1, 1), food=(3, 3), width=4, height=4, poison=True)
    poison(game, changes_at=0)
    step(game)  # From (1, 1), only the cell with the food is four steps away.
    assert game.poison is None
    step(game)
    assert game.poison == (0, 3)


@pytest.mark.parametrize("squatter", ["poison", "pickup"])
def test_whatever_lies_on_the_last_cell_gives_way_to_food(squatter):
    last, food, *body = ALL_OF_4_BY_4
    game = staged((RIGHT, body), food=food, width=4, height=4, poison=True, powerups=True)
    if squatter == "poison":
        poison(game, last)
    else:
        offer(game, "bonus", last)
    step(game)
    assert (game.food, game.poison, game.pickup, game.outcome) == ([last], None, None, None)


def test_a_spare_life_brings_a_snake_back_shielded_with_its_score():
    game = staged(line(RIGHT, 19, 5), lives=2)
    snake = game.snakes[0]
    snake.score = 7
    assert run(game, 9) == ["wall", "vanish", "respawn"]
    assert (snake.alive, snake.lives, snake.score, list(snake.body)) == (True, 1, 7, [(10, 9)])
    run(game, 8)
    assert list(snake.body) == [(10, 9)]  # It stands for a second.
    run(game, 20)
    assert (snake.alive, snake.body[0]) == (True, (19, 9))  # And then waits at the wall.
    step(game)
    assert game.outcome == Outcome("wall")


def test_a_snake_comes_back_away_from_heads_and_with_room_ahead():
    game = staged(line(UP, 15, 0, 1), line(RIGHT, 6, 5, 4), lives=2)
    step(game)
    while not game.snakes[0].alive:
        circle(game)
    (x, y), (rival_x, rival_y) = (snake.body[0] for snake in game.snakes)
    assert abs(x - rival_x) + abs(y - rival_y) > 4
    cell = (x, y)
    for _ in range(4):
        cell = game.board.ahead[cell][game.snakes[0].heading]
        assert cell in game.board.floor and cell not in game.occupied


def test_a_snake_that_waits_at_a_wall_cannot_be_turned_back_on_itself():
    game = staged(line(RIGHT, 5, 0))
    game.snakes[0].shield_until = 99
    step(game, UP)
    assert game.snakes[0].body[0] == (5, 0)
    step(game, LEFT)
    assert game.snakes[0].body[0] == (6, 0)


def test_without_power_ups_one_tick_is_one_move_and_none_appears():
    game = staged(line(RIGHT, 5, 5, 1))
    for _ in range(8 * 30):
        assert (game.acting, game.pickup) == ([0], None)
        circle(game)


@pytest.mark.parametrize("snakes", [1, 2])
def test_every_power_appears_and_one_that_hits_rivals_only_with_a_rival(snakes):
    game = staged(*[line(RIGHT, 5, 5, 1), line(RIGHT, 15, 15, 1)][:snakes], powerups=True, speed=1)
    seen = set()
    for _ in range(game.ticks(300) * len(game.power_ups)):
        circle(game)
        seen.add(game.pickup and game.pickup.power)
    assert seen - {None} == {it.id for it in game.power_ups if snakes > 1 or not it.hits_rivals}
    assert "bonus" in seen and ("penalty" in seen) == (snakes > 1)


def duel_with(power):
    game = staged(line(RIGHT, 5, 5), line(RIGHT, 5, 9), powerups=True, width=64, wrap=True)
    game.snakes[0].score, game.snakes[1].score = 1, 5
    offer(game, power, (6, 5))
    assert step(game) == [power]
    game.spawner.changes_at = 10_000
    return game


def moves_in(game, ticks):
    moves = [0, 0]
    for _ in range(ticks):
        for seat in game.acting:
            moves[seat] += 1
        step(game)
    return moves


def test_speed_gives_three_moves_for_two_for_six_seconds_and_then_falls_back_in_step():
    game = duel_with("speed")
    assert game.tick_rate == 24
    assert moves_in(game, 6 * 24) == [72, 48]
    assert moves_in(game, 24) == [8, 8]
    assert game.snakes[0].moves_at == game.snakes[1].moves_at


@pytest.mark.parametrize("gap", range(4, 14))
def test_a_head_on_crash_kills_both_when_only_one_is_moving(gap):
    game = staged(line(RIGHT, 3, 5), line(LEFT, 3 + gap, 5), powerups=True)
    offer(game, "speed", (4, 5))
    run(game, 40)
    assert game.outcome == Outcome("body", ())


def test_free_points_come_without_growth():
    game = duel_with("bonus")
    assert (game.scores, game.snakes[0].length) == ([4, 5], 3)


def test_a_deduction_takes_from_the_rival_but_never_below_zero():
    game = duel_with("penalty")
    assert game.scores == [1, 2]
    offer(game, "penalty", (7, 5))
    run(game, 3)
    assert game.scores == [1, 0]


def test_an_invincible_snake_crosses_bodies_and_poison_and_waits_at_a_wall_for_seven_seconds():
    game = staged(line(DOWN, 9, 5), line(RIGHT, 10, 8, 11), powerups=True, poison=True, width=64)
    game.snakes[1].moves_at = 10_000
    poison(game, (9, 12))
    offer(game, "shield", (9, 6))
    kinds = run(game, 1 + 7 * 24)
    assert (game.snakes[0].alive, game.snakes[0].body[0]) == (True, (9, 19))
    assert "power_ended" in kinds
    assert "wall" in run(game, 3)


def test_food_does_not_stay_under_a_shielded_snake_that_met_another_on_it():
    game = staged(line(RIGHT, 8, 5), line(LEFT, 10, 5), food=(9, 5))
    game.snakes[0].shield_until = 99
    step(game)
    assert [snake.alive for snake in game.snakes] == [True, False]
    assert game.scores == [0, 0] and game.food[0] not in game.occupied


def test_a_power_up_that_nobody_takes_goes_after_ten_seconds():
    game = staged(line(RIGHT, 5, 5, 1), powerups=True)
    while not game.pickup:
        circle(game)
    shown_at = game.tick
    while game.pickup:
        circle(game)
    assert (game.tick - shown_at) / game.tick_rate == 10
