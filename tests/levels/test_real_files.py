"""The level sets that Debian ships with LBreakoutHD and LBreakout2."""

import functools

import pytest

from tests.levels.samples import HD_FOLDER, OLD_FOLDER, needs_real_files
from tricade.games.breakout.levels.checks import level_problem
from tricade.games.breakout.levels.level import BRICK_CHARS, CAPSULE_CHARS, NEEDED, count
from tricade.games.breakout.levels.reader import parse_set, read_set
from tricade.games.breakout.levels.writer import format_set

pytestmark = needs_real_files


@functools.cache
def sets_in(folder):
    return {path.name: read_set(path) for path in folder.iterdir()}


def levels_in(folder):
    return [level for level_set in sets_in(folder).values() for level in level_set.levels]


@pytest.mark.parametrize(
    ("folder", "totals"),
    [(HD_FOLDER, (135, 3420, 456_350, 207_650)), (OLD_FOLDER, (113, 2416, 368_513, 164_796))],
)
def test_every_file_loads_whole(folder, totals):
    levels = levels_in(folder)
    bricks = sum(count(level.bricks, BRICK_CHARS) for level in levels)
    capsules = sum(count(level.capsules, CAPSULE_CHARS) for level in levels)
    assert (len(sets_in(folder)), len(levels), bricks, capsules) == totals


def test_the_known_oddities():
    sets, levels = sets_in(HD_FOLDER), levels_in(HD_FOLDER)
    needed = [count(level.bricks, NEEDED) for level in levels]
    assert (sum(needed), needed.count(0)) == (368_720, 22)
    assert sum(not level.author for level in levels) == 43
    assert sum(not level.name for level in levels) == 46
    assert sum(len(level_set.warnings) for level_set in sets.values()) == 94  # In column 15.
    assert max(count(level.capsules, "b") for level in levels) == 217
    assert len(sets["AllNighter"].levels) == 278
    assert "é" in sets["Fantaisie"].levels[7].name
    assert sets["P.I.T.A."].name == "P.I.T.A."
    assert level_problem(sets["Abc"].levels[31]) == "nothing to break"
    assert "sealed in" in level_problem(sets["Blues"].levels[12])
    assert level_problem(sets["AllNighter"].levels[273]) is None  # Blasts go through its walls.


@pytest.mark.parametrize("folder", [HD_FOLDER, OLD_FOLDER])
def test_writing_and_reading_again_changes_only_what_the_format_cannot_hold(folder):
    for name, level_set in sets_in(folder).items():
        again = parse_set(format_set(level_set.levels).encode("ascii"), folder / name)
        for old, new in zip(level_set.levels, again.levels, strict=True):
            assert (new.bricks, new.capsules) == (old.bricks, old.capsules)
            for before, after in ((old.name, new.name), (old.author, new.author)):
                if before.isascii() and before.isprintable():
                    assert after == before[:30].rstrip()
