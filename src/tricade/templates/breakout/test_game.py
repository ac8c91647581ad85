"""Run these with `pytest`, from this folder or the one above it."""

from pathlib import Path

import tricade

from . import Command

GAME = Path(__file__).parent


def test_even_a_very_fast_ball_hits_the_first_brick_in_its_way() -> None:
    match = tricade.new_match(GAME, seed=1)
    ball = match.game.ball
    ball.is_held, ball.x, ball.vy = False, 100, -100_000
    (event,) = match.step({0: Command()})
    assert (event.kind, event.y, ball.vy) == ("brick_broken", 99, 100_000)


def test_a_ball_that_falls_costs_a_life() -> None:
    match = tricade.new_match(GAME, seed=1)
    ball = match.game.ball
    ball.is_held, ball.x, ball.y, ball.vy = False, 20, 405, 300
    match.step({0: Command()})
    assert (match.game.lives, match.game.ball.is_held) == (2, True)


def test_best_clears_the_first_wall() -> None:
    match, bot = tricade.new_match(GAME, seed=1), tricade.new_bot(GAME, "best")
    while match.game.level == 1 and match.outcome is None and match.seconds < 300:
        match.step({0: bot(match.game, 0)})
    assert match.game.level == 2
