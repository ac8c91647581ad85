"""Run these with `pytest`, from this folder or the one above it."""

from pathlib import Path

import tricade

from . import Command

GAME = Path(__file__).parent


def after_one_shot(wind: int) -> tricade.Match:
    match = tricade.new_match(GAME, seed=1)
    match.game.wind = wind
    match.step({match.acting[0]: Command(fire=True)})
    while not match.acting:
        match.step({})
    return match


def crater_column(match: tricade.Match) -> int:
    before = tricade.new_match(GAME, seed=1).game.ground
    return max(range(len(before)), key=lambda column: match.game.ground[column] - before[column])


def test_a_shell_digs_a_crater_further_downwind() -> None:
    assert 0 < crater_column(after_one_shot(-40)) < crater_column(after_one_shot(40))


def test_best_beats_random() -> None:
    match = tricade.new_match(GAME, seed=1)
    bots = [tricade.new_bot(GAME, name, seed=1) for name in ("best", "random")]
    while match.outcome is None:
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    assert match.outcome == tricade.Outcome("hits", winners=(0,))
