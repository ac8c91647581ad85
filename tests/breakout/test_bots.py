from pathlib import Path

import pytest

import tricade
from benchmarks.breakout_campaign import play
from benchmarks.breakout_soak import try_level
from tests.breakout.scene import SPARE, run, start, throw
from tricade.core.rng import Rng
from tricade.games.breakout import SPEC
from tricade.games.breakout.levels.reader import read_set

REAL_SETS = Path("/usr/share/games/lbreakouthd/levels")
POWER_UPS = ["double_ball", "key"]
"""Named here, so that a new power-up does not change these seeded games."""


@pytest.mark.parametrize("level", [1, 12, 24])
def test_best_clears_a_campaign_level_within_three_minutes(level):
    seconds, _ = play("best", 1, "campaign", level, level, power_up_kinds=POWER_UPS)
    assert len(seconds) == 1 and seconds[0] < 180


def test_best_breaks_through():
    assert len(play("best", 1, "breakthrough", 1, 3)[0]) == 3


def test_the_casual_bot_passes_the_first_level():
    assert len(play("casual", 1, "campaign", 1, 1, power_up_kinds=POWER_UPS)[0]) == 1


@pytest.mark.parametrize("name", SPEC.bots)
def test_no_bot_uses_the_mouse(name):
    match, bot = tricade.new_match("breakout", seed=1), tricade.new_bot("breakout", name, 1)
    for _ in range(1000):
        match.step({0: bot(match.game, 0)})
    assert {move[0].target for move in match.history.moves} == {None}


def test_the_casual_bot_takes_200_ms_to_react():
    game, bot = start(bricks=SPARE), tricade.new_bot("breakout", "casual", 1)
    throw(game, 30, 100, 0, 1)
    while game.paddle.x == 168:
        run(game, 1, bot(game, 0))
    assert game.tick == 25


def played(game, seconds):
    bot, seen = tricade.new_bot("breakout", "best", 1), []
    while game.tick < seconds * 120 and not game.cleared:
        seen += [event.kind for event in run(game, 1, bot(game, 0))]
    return seen


@pytest.mark.parametrize("cell", [(0, 0), (13, 2), (6, 9)])
def test_best_aims_at_the_last_brick(cell):
    assert "level_cleared" in played(start(bricks={cell: "d"}, assist=None), 12)


def test_best_fetches_the_key():
    game = start(bricks={(5, 5): "d"})
    game.bricks.lock(game.bricks.at((5, 5)))
    assert {"key_gained", "level_cleared"} <= set(played(game, 40))


def test_best_skips_a_level_that_cannot_be_won():
    game = start("sets", {(column, 2): "E" for column in range(14)} | SPARE)
    assert "level_cleared" in played(game, 31)


@pytest.mark.skipif(not REAL_SETS.is_dir(), reason="Debian's lbreakouthd-data is not installed")
@pytest.mark.slow
def test_a_sample_of_the_real_levels():
    rng, files = Rng(8), sorted(REAL_SETS.iterdir())
    sample = [rng.choice(read_set(rng.choice(files)).levels) for _ in range(12)]
    assert sum(try_level(level) for level in sample) <= 2
    assert try_level(read_set(REAL_SETS / "WallBricks").levels[12])
