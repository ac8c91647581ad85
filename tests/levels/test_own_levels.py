"""The bundled sets, and the endless generator."""

from importlib import resources

import pytest

from tricade.core.rng import Rng
from tricade.games.breakout.levels.checks import level_problem
from tricade.games.breakout.levels.generator import generate
from tricade.games.breakout.levels.level import NEEDED, count
from tricade.games.breakout.levels.reader import built_in_levels
from tricade.games.breakout.levels.writer import format_set

CAMPAIGN_CELLS = set(".defghijkbc*E")


def used(grids):
    return set("".join(row for grid in grids for row in grid))


def hits(level):
    return count(level.bricks, NEEDED) + count(level.bricks, "b") + 2 * count(level.bricks, "c")


@pytest.mark.parametrize("name", ["Campaign", "Breakthrough", "Showcase"])
def test_a_bundled_set_is_sound_and_in_the_strict_form(name):
    assert [level_problem(level) for level in built_in_levels(name)] == [None] * len(
        built_in_levels(name)
    )
    file = resources.files("tricade.games.breakout.levels") / "sets" / name
    assert file.read_bytes() == format_set(built_in_levels(name)).encode()


def test_the_campaign_is_24_different_levels_of_its_own_bricks():
    levels = built_in_levels("Campaign")
    assert len({level.name for level in levels}) == len({level.bricks for level in levels}) == 24
    assert used(level.bricks for level in levels) == CAMPAIGN_CELLS
    assert used(level.capsules for level in levels) == {"."}


def test_the_campaign_grows_harder_to_break():
    thirds = [
        sum(map(hits, built_in_levels("Campaign")[start : start + 8])) for start in (0, 8, 16)
    ]
    assert thirds == sorted(thirds)


def test_breakthrough_is_ten_ever_thicker_walls():
    full_rows = [
        sum("." not in row for row in level.bricks) for level in built_in_levels("Breakthrough")
    ]
    assert full_rows == [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]


def test_the_showcase_has_every_brick_and_every_capsule():
    assert used(level.bricks for level in built_in_levels("Showcase")) == set(
        ".E#@abcvxyzdefghijk*!"
    )
    assert used(level.capsules for level in built_in_levels("Showcase")) == set(
        ".012345g+lbsm*wp<}j&?!-f>dc~{W"
    )
    for level in built_in_levels("Showcase"):
        for brick, capsule in zip("".join(level.bricks), "".join(level.capsules), strict=True):
            assert capsule == "." or brick not in ".E"


def test_generated_levels_are_symmetric_varied_and_can_be_finished():
    rng = Rng(1)
    levels = [generate(rng, number) for number in [*range(1, 31)] * 10 + [10**9]]
    for level in levels:
        assert all(row == row[::-1] for row in level.bricks)
        assert level_problem(level) is None
        assert 32 <= count(level.bricks, NEEDED) <= 84
        assert count(level.bricks[16:], NEEDED + "E") == 0  # Room to play above the paddle.
    assert used(level.bricks for level in levels) <= CAMPAIGN_CELLS
    assert len({level.bricks for level in levels}) == len(levels)


def test_generated_levels_grow_harder_and_depend_on_the_seed_alone():
    first, late = ([generate(Rng(seed), number) for seed in range(30)] for number in (1, 25))
    assert sum(map(hits, late)) > 1.5 * sum(map(hits, first))
    assert generate(Rng(7), 25) == late[7]
