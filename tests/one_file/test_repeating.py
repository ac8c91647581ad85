"""A game in one file plays the same each time, and a copy of it plays on by itself."""

import codecs
import math
import random

import pytest

import tricade
from tests.one_file.games import HOPPER, save
from tests.playing import recorded
from tricade.core import replay
from tricade.desktop.graphics import new_canvas
from tricade.draw.presenter import MatchPresenter, silent_context
from tricade.one_file import modules
from tricade.one_file.sets import OrderedSet

KEEPERS = {
    "a global": ("n = 0", "global n; n += roll; game.score = n"),
    "a list": ("rolls = []", "rolls.append(roll); game.score = sum(rolls)"),
    "a class": ("class Box: n = 0", "Box.n += roll; game.score = Box.n"),
    "a list on a class": ("class Box: all = []", "Box.all += [roll]; game.score = sum(Box.all)"),
    "an object": ("class Box: n = 0\nbox = Box()", "box.n += roll; game.score = box.n"),
    "a default": ("def add(n, all=[]): all += [n]; return sum(all)", "game.score = add(roll)"),
    "a closure": (
        "def adder():\n n = 0\n def add(more):\n  nonlocal n; n += more; return n\n return add\n"
        "add = adder()",
        "game.score = add(roll)",
    ),
    "a dataclass": (
        "import dataclasses\n@dataclasses.dataclass\nclass Box: n: int = 0\nbox = Box()",
        "box.n += roll; game.score = box.n",
    ),
    "a long chain": (
        "class Cell: n = 0\nfirst = last = Cell()\nfor _ in range(3000): last.next = last = Cell()",
        "last.n += roll; game.score = last.n",
    ),
    "a set": (
        "cells = {(x, 0) for x in range(40)} | {'a', 'b'}",
        "cells.remove(random.choice(list(cells))); cells.add((roll, 1));"
        " game.score += 1 + sum(n for n, it in enumerate(cells) if it[0] in range(0, 999, 3))",
    ),
    "linked objects with hashes": (
        "class Cell:\n def __init__(s, x): s.x, s.near = x, set()\n def __hash__(s): return s.x\n"
        "a, b = Cell(1), Cell(2); a.near.add(b); b.near.add(a)",
        "game.score += roll + len(a.near)",
    ),
    "the clock": ("from time import time", "game.score += roll + 60 * time()"),
    "a name in underscores": ("__version__ = 1", "game.score += roll + __version__"),
    "dice of its own": ("dice = random.Random(4)", "game.score += roll + dice.randrange(99)"),
}
GAME = """\
import random
{top}
def update(game, keys):
    roll = random.randrange(1000)
    {step}
def draw(game, canvas):
    canvas.circle(random.random(), 0, 5, "red")
"""


def scores_of(match, ticks=5):
    return [(match.step({}), match.scores[0])[1] for _ in range(ticks)]


@pytest.mark.parametrize("keeper", KEEPERS)
def test_variables_start_afresh_and_a_copy_has_its_own(tmp_path, keeper):
    top, step = KEEPERS[keeper]
    path = save(tmp_path, GAME.format(top=top, step=step))
    first = tricade.new_match(path, seed=1)
    expected = scores_of(first, 10)
    assert expected == sorted(set(expected))
    match = type(first)(first.spec, first.mode, first.rules, 1)
    assert scores_of(match) == expected[:5]
    copy = match.copy()
    for tick in range(5, 10):  # They take turns, as a replay and its kept copies do.
        assert scores_of(copy, 1) == scores_of(match, 1) == [expected[tick]]
    assert scores_of(tricade.new_match(path, seed=2), 10) != expected


def test_neither_drawing_nor_pythons_own_dice_change_a_game(tmp_path):
    path = save(tmp_path, GAME.format(top="", step="game.score = roll"))
    expected, match = scores_of(tricade.new_match(path, seed=1)), tricade.new_match(path, seed=1)
    presenter = MatchPresenter(match, silent_context(match, ["human"]), list)
    before, canvas = random.getstate(), new_canvas((128, 72))
    for score in expected:
        presenter.draw(canvas)
        assert scores_of(match, 1) == [score]
    assert random.getstate() == before


@pytest.mark.parametrize("name", [it for it in dir(set) if it[0] != "_" and it != "pop"])
def test_a_games_set_does_what_pythons_does(name):
    ours, theirs = OrderedSet([3, 1, 2]), {3, 1, 2}
    arguments = {"clear": (), "copy": (), "add": (5,), "discard": (1,), "remove": (1,)}
    given = arguments.get(name, ([2, 3, 4],))
    assert getattr(ours, name)(*given) == getattr(theirs, name)(*given)
    assert ours == theirs


def test_the_clock_is_the_games_own(tmp_path):
    path = save(tmp_path, GAME.format(top="import time", step="game.score = 600 * time.time()"))
    assert scores_of(tricade.new_match(path)) == [10, 20, 30, 40, 50]


def test_the_portable_functions_agree_with_pythons():
    ours, dice = modules._math(), random.Random(1)
    for _ in range(300):
        x, y = dice.uniform(-50, 50), dice.uniform(-50, 50)
        for name, arguments in {"sin": [x], "cos": [x], "atan2": [y, x], "hypot": [x, y]}.items():
            expected = getattr(math, name)(*arguments)
            assert getattr(ours, name)(*arguments) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("    ", "\t").rstrip().encode(),
    ],
)
def test_a_file_as_an_editor_saves_it_plays_as_a_clean_one(tmp_path, encode):
    text = '"""Un café."""\n' + HOPPER
    (path := save(tmp_path, "")).write_bytes(encode(text))
    match = tricade.new_match(path)
    scores_of(match)
    assert (match.spec.tagline, match.game.program.game.x) == ("Un café.", 5)


@pytest.mark.parametrize("winner", ["2 > 1", "2 / 2"])
def test_a_winner_that_only_equals_a_seats_number_leaves_a_sound_replay(tmp_path, winner):
    text = f"PLAYERS = 2\ndef update(game, keys): game.end(winner={winner})\n"
    match = tricade.new_match(save(tmp_path, f"{text}def draw(game, canvas): pass"))
    match.step({})
    assert replay.decode_header(replay.encode(recorded(match))).outcome.winners == (1,)
