"""A game in one file in the Studio: playing, pausing, stepping, and the keys under new code."""

import json

import pytest

from tests.one_file.games import HOPPER, save
from tests.studio.conftest import KINDS
from tricade.one_file import loops

TALKS = HOPPER.replace("game.x += 1", "game.x += 1\n    print('x is', game.x)")


@pytest.fixture
def studio(studio):
    save(studio.folder, "")
    studio.send("open", {"kind": "game"})
    return studio


def hop(studio, code=TALKS):
    studio.run(code, "game")
    studio.wait(2)
    studio.send("key", "SPACE", True)
    studio.wait(0.3)
    studio.send("key", "ESCAPE", True)


def test_escape_pauses_and_play_goes_on_from_any_moment(studio):
    hop(studio)
    assert (studio.banner[1], studio.shown["showMode"]) == ("Paused.", [False, True])
    assert studio.shown["showPrints"][0][-1] == f"x is {studio.position}"
    studio.send("seek", 3)
    studio.send("step", -1)
    assert (studio.state["game.x"], studio.shown["showPrints"][0]) == ("2", ["x is 1", "x is 2"])
    studio.send("play on")
    studio.send("interrupted")
    assert studio.shown["showTimeline"][:2] == [2, 2]


def test_the_same_keys_are_played_under_new_code_even_after_a_mistake(studio):
    hop(studio)
    tick, height = studio.position, int(studio.state["game.y"])
    broken = TALKS.replace("GRAVITY = 1", "GRAVITI = 1")
    assert studio.run(broken, "game", replays_keys=True)[3] == 13
    studio.run(TALKS.replace("GRAVITY = 1", "GRAVITY = 0"), "game", replays_keys=True)
    assert studio.position == tick
    assert int(studio.state["game.y"]) < height < 600
    assert studio.shown["showPrints"][0] == [f"x is {x + 1}" for x in range(tick)]


def test_run_starts_a_game_though_it_took_the_focus_from_the_last(studio):
    studio.run(HOPPER, "game")
    request = {"kind": "game", "file": "game.py", "code": HOPPER}
    studio.app.frame(0, json.dumps([["interrupted"], ["run", request]]))
    assert studio.shown["showMode"] == [True, False]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("game.x += 1", "game.x += (", 15),
        ("game.x += 1", "while True: print('x')", 15),
        ("game.x += 1", "game.x = [0] * 10**30", 15),
        ('"star"', '"stars"', 21),
        ("GRAVITY = 1", "GRAVITY = 1 / 0", 3),
    ],
)
def test_a_mistake_is_told_at_its_line(studio, monkeypatch, old, new, line):
    monkeypatch.setattr(loops, "MAX_SECONDS", 0.2)
    studio.run(HOPPER.replace(old, new), "game")
    studio.wait(2)
    assert (studio.banner[1], studio.shown["showMode"][0]) == (f"A mistake on line {line}.", False)
    assert studio.run(HOPPER, "game")[1] == "You are playing."


def test_every_name_in_help_is_real(studio):
    names = [name for name, _ in KINDS["game"]["names"]]
    update, draw = ("; ".join(it for it in names if ("canvas" in it) == side) for side in (0, 1))
    code = "x = y = width = height = radius = 50\n"
    studio.run(f"{code}def update(game, keys): {update}\ndef draw(game, canvas): {draw}", "game")
    studio.wait(4)
    assert studio.banner[1] == "You landed. Score: 0."
