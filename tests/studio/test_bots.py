"""A bot in the Studio: its lessons, its marks, its moves and its mistakes."""

import json
import re

import pytest

from tests.playing import ROOT
from tests.studio.conftest import KINDS, LESSONS
from tricade import cli
from tricade.games.artillery import predict
from tricade.games.snake import Direction
from tricade.one_file import loops
from tricade.session import catalog
from tricade.web.studio.bot_games import BotSchedule

START = "from tricade.games.snake import Command\n"
PLAY = f"{START}def play(game, seat):\n"
DICE = "\nimport random\nsure = play\n"
DICE += "def play(game, seat): return sure(game, seat) if random.random() < 0.97 else Command()\n"
CLUMSY = KINDS["breakout"]["code"].replace("0.5", "0.05")


def solution(number):
    return (ROOT / f"examples/lessons/lesson_{number}.py").read_text("utf-8")


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, pytest.param(6, marks=pytest.mark.slow)])
def test_a_lessons_solution_passes_and_its_start_does_not(studio, number):
    lesson = LESSONS[number - 1]
    studio.run(lesson["code"], lesson=number, rival=lesson["rival"])
    assert (studio.has_passed, studio.banner[0]) == (False, "bad")
    assert lesson["startsAt"] in lesson["code"]
    assert not studio.banner[3]  # It fails by its play, and not by a mistake.
    studio.run(solution(number), lesson=number, rival=lesson["rival"])
    assert (studio.has_passed, studio.banner[0]) == (True, "good")


@pytest.mark.parametrize(
    ("kind", "code", "rivals"),
    [
        ("snake", solution(4) + DICE, "easy,normal"),
        pytest.param("artillery", KINDS["artillery"]["code"], "easy", marks=pytest.mark.slow),
        pytest.param("breakout", CLUMSY, "random", marks=pytest.mark.slow),
    ],
    ids=["snake", "artillery", "breakout"],
)
def test_the_marks_are_those_of_a_contest(studio, tmp_path, kind, code, rivals):
    studio.run(code, kind, marked_against=rivals.split(","))
    words = ["--against", rivals, "--seed=1", "--trust-entries", "--jobs=1", "--move-ms=5000"]
    words += ["--games=5" if kind == "breakout" else "--games=3"]
    assert cli.main(["contest", kind, str(studio.folder), f"--out={tmp_path / 'out'}", *words]) == 0
    assert verdicts(tmp_path / "out") == {
        (card["rival"], game["seed"], game["seat"]): game["verdict"]
        for card in studio.cards
        for game in card["games"]
    }


def verdicts(out):
    """Work out, from a contest's lines alone, how the entry called `bot` did in each game."""
    games = list(map(json.loads, (out / "results.jsonl").read_text("utf-8").splitlines()))
    found, own = {}, {it["seed"]: it["scores"][0] for it in games if it["players"] == ["bot"]}
    for game in (it for it in games if it["players"] != ["bot"]):
        (rival,) = set(game["players"]) - {"bot"}
        seat = 0 if own else game["players"].index("bot")
        if own:
            lead = own[game["seed"]] - game["scores"][0]
        else:
            lead = (seat in game["winners"]) - (1 - seat in game["winners"])
        found[rival, game["seed"], seat] = "won" if lead > 0 else "lost" if lead < 0 else "drawn"
    return found


def test_stepping_shows_each_moves_command_prints_line_and_variables(studio):
    tone, heading, cause, _ = studio.run(LESSONS[0]["code"], lesson=1, watched=["game.tick"])
    assert (tone, heading) == ("bad", "Turns to the snake’s own left: 0. The goal is 1.")
    assert cause.startswith("In tick 10 it ran into a wall at (20, 9); 1 of its 10 commands was")
    studio.send("next problem")
    rows, line = studio.shown["showMoves"]
    why = "a snake cannot reverse: it asked for left while heading right"
    assert rows[1] == [6, "Command(turn=Direction.LEFT)", why, "I am at 15 9", True]
    assert (line, studio.shown["showTimeline"]) == (9, [5, 10, False, [0.5]])
    assert studio.state == {"x": "15", "y": "9", "game.tick": "5"}
    studio.send("step", -1)
    assert (studio.position, studio.shown["showMoves"][1], studio.state["x"]) == (4, 10, "14")


def test_a_step_skips_a_shells_flight(studio):
    studio.run(KINDS["artillery"]["code"], "artillery")
    studio.send("seek", 0)
    studio.send("step", 1)  # The rival shoots first.
    first = studio.position
    studio.send("step", 1)
    assert studio.position > first + 100 > 200
    assert [row[0] for row in studio.shown["showMoves"][0] if row[-1]] == [2]
    studio.send("step", -1)
    assert studio.position == first


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (f"{PLAY}    while True:\n        pass", 3, "this loop has not ended"),
        (f"{START}while True:\n    pass", 2, "this loop has not ended"),
        (f"{PLAY}    any(0 for _ in iter(int, 1))", 3, "this loop has not ended"),
        (f"{PLAY}    for n in range(999):\n        print(9999 * 'x')", 4, "printed more than 1 MB"),
        (f"{PLAY}    [0] * 10**30", 3, "not enough memory"),
        (f"{PLAY}    raise MemoryError", 3, "not enough memory"),
        (f"{PLAY}    return Command(", 3, "Python cannot read this line: '(' was never closed"),
        (f"{PLAY}    return Comand()", 3, "did you mean 'Command'?"),
        (f"{PLAY}    return 'left'", 3, "returned no valid command"),
        (f"{PLAY}    if game.tick < 3:\n        return Command()", 3, "returned no valid command"),
        (f"{PLAY}    game.food.clear()\n    return Command()", 4, "has changed the game"),
        (f"{PLAY}    return play(game, seat)", 3, "play calls itself without end"),
        (f"{PLAY}    raise SystemExit", 3, "a bot cannot exit"),
        (f"{PLAY}    input()", 3, "a bot cannot ask"),
        (f"{PLAY}    me = game.snakes[0]\n    heading", 4, "did you mean 'me.heading'?"),
        (f"{PLAY}    Direction.UP", 3, "from tricade.games.snake import Direction"),
        (f"{PLAY}    play -= 1", 3, "play is a function"),
        (f"{PLAY}    print() > 1", 3, "a function that ends with no `return`"),
        (f"{PLAY}    Command()\n    return Command()", 3, "needs `return`"),
        (f"{PLAY}    return Command()\n    print()", 4, "never runs"),
        (f"{PLAY}    game.snakes[0].heading == 'UP'\n    return Command()", 3, "Direction.UP"),
        (f"{START}def play(game):\n    pass", 0, "def play(game, seat):"),
        (START, 0, "def play(game, seat):"),
    ],
)
@pytest.mark.sweep
def test_a_mistake_is_told_at_its_line_and_a_new_run_works(studio, monkeypatch, code, line, words):
    monkeypatch.setattr(loops, "MAX_SECONDS", 0.2)
    tone, _, detail, shown_line = studio.run(code)
    assert (tone, shown_line) == ("bad", line)
    assert words in detail
    assert studio.run(f"{PLAY}    return Command()")[1].startswith("Your bot")


def test_what_was_printed_before_a_mistake_is_shown(studio):
    studio.run(f"{PLAY}    n = 3 - game.tick\n    print(n)\n    1 / n\n    return Command()")
    assert studio.shown["showMoves"][0][-1] == [4, "No command", "", "0", True]
    assert studio.state == {"n": "0"}


def test_an_endless_loop_is_not_marked(studio, monkeypatch):
    monkeypatch.setattr(loops, "MAX_SECONDS", 0.2)
    studio.run(f"{PLAY}    while True: pass", marked_against=["easy"])
    assert studio.cards == []


def test_a_bot_that_never_fires_is_told_before_its_time_is_up(studio):
    code = KINDS["artillery"]["code"].replace("fire=True", "")
    request = {"kind": "artillery", "code": code, "rival": "easy"}
    events = json.dumps([["run", request]])
    while studio.app.frame(0, events)[1] and "fire=True" not in studio.banner[2]:
        events = "[]"
    assert studio.banner[1] == "Your bot is taking a long time over one turn."


def test_marking_stops_when_asked(studio):
    request = {"kind": "snake", "code": solution(6), "rival": "easy", "marked_against": ["hard"]}
    assert studio.app.frame(0, json.dumps([["run", request]]))[1]
    assert not studio.app.frame(0, '[["stop"]]')[1]
    assert studio.cards[0]["games"][-1]["verdict"] == "waiting"


def test_a_person_plays_against_the_bot_and_then_steps_through_it(studio):
    studio.run(solution(6), rival="human", seat=1)
    assert studio.shown["showMode"] == [True, False]
    studio.wait(2)
    studio.send("interrupted")
    assert (studio.banner[1], studio.shown["showMode"]) == ("Paused.", [False, True])
    studio.send("play on")
    studio.wait(12)
    assert studio.banner[1].startswith("Your bot beat you.")
    studio.send("step", -1)
    assert studio.shown["showMoves"][1] == solution(6).count("\n")


@pytest.mark.parametrize("kind", catalog.BUILT_IN)
def test_every_name_in_help_is_real(kind, studio):
    studio.run(KINDS[kind]["code"], kind, rival=KINDS[kind]["rivals"][0])
    assert not studio.banner[3]
    match = BotSchedule(kind, studio.folder, None).game("random", 1, 0).match
    bot, unseen = catalog.new_bot(kind, "best", 1), [name for name, _ in KINDS[kind]["names"]]
    names = {"seat": 0, "cell": (5, 5), "Direction": Direction, "predict": predict}
    while unseen and not match.outcome:
        for name in list(unseen) if match.ticks % 20 == 0 else ():
            try:
                eval(name, names | {"game": match.game, "Command": match.spec.command})
                unseen.remove(name)
            except (IndexError, AttributeError) as error:
                assert re.search("out of range|NoneType", str(error))
        match.step({seat: bot(match.game, seat) for seat in match.acting})
    assert unseen == []
