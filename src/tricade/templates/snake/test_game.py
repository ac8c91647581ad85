"""Run these with `pytest`, from this folder or the one above it."""

from pathlib import Path

import tricade

from . import Command, Way

GAME = Path(__file__).parent


def test_an_apple_makes_the_snake_grow() -> None:
    match = tricade.new_match(GAME, seed=1)
    match.game.apple = (5, 3)  # Just ahead of its head.
    match.step({0: Command()})
    assert (match.scores, len(match.game.snakes[0].body)) == ([1], 4)


def test_it_cannot_turn_back_into_itself() -> None:
    match = tricade.new_match(GAME, seed=1)
    match.step({0: Command(turn=Way.LEFT)})
    assert (match.outcome, match.game.snakes[0].body[0]) == (None, (5, 3))


def test_best_outlives_random() -> None:
    match = tricade.new_match(GAME, "duel", seed=1)
    bots = [tricade.new_bot(GAME, name, seed=1) for name in ("best", "random")]
    while match.outcome is None:
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    assert match.outcome.winners == (0,)
