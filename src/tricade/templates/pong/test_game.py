"""Run these with `pytest`, from this folder or the one above it."""

from pathlib import Path

import tricade

from . import Command

GAME = Path(__file__).parent


def play(seed: int, *players: str) -> tricade.Match:
    match = tricade.new_match(GAME, seed=seed, score_limit=3)
    bots = [tricade.new_bot(GAME, name, seed=seed) for name in players]
    while match.outcome is None:
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    return match


def test_best_beats_random() -> None:
    assert play(1, "best", "random").outcome == tricade.Outcome("score_limit", winners=(0,))


def test_the_same_seed_gives_the_same_game() -> None:
    assert play(7, "best", "random").game == play(7, "best", "random").game


def test_a_paddle_stays_on_the_court() -> None:
    match = tricade.new_match(GAME, seed=1)
    for _ in range(200):
        match.step({0: Command(move=-1)})
    assert match.game.paddles[0].box.y == 0
