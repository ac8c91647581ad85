"""Bots in any language, and the lines that they read."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

import tricade
from tests.playing import ROOT
from tricade.cli import main
from tricade.isolation import json_lines
from tricade.isolation.programs import command_for
from tricade.session import catalog

MODES = [(spec.name, mode) for spec in catalog.built_in_games() for mode in spec.modes]


@pytest.fixture
def program(write):
    """A folder whose command runs some Python for each line, as any other language would."""

    def program(statement):
        write("bot/it.py", f"import json, sys\nfor line in sys.stdin:\n    {statement}")
        Path("bot/command.txt").write_text(f'\r\n"{sys.executable}" -u it.py\r\n', "utf-16")
        return "bot"

    return program


@pytest.mark.parametrize(("runner", "file"), [("node", "snake_bot.js"), ("java", "SnakeBot.java")])
def test_the_examples_play_creditably(sim, runner, file):
    if not shutil.which(runner):
        pytest.skip(f"needs {runner}")
    ran = sim("snake --json --max-ticks 200", ROOT / "examples" / file)
    assert (ran.status, ran.err) == (0, "")
    assert ran.games[0]["scores"][0] >= 10


@pytest.mark.parametrize(
    ("statement", "why"),
    [
        ("print('up')", "'up' is no JSON object; print notes to standard error"),
        ("print('[' * 9999)", "no JSON object"),
        ("sys.stdout.buffer.write(b'\\xff\\n')", "no JSON object"),
        ("print(json.dumps({'trun': 'up'}))", "did you mean 'turn'"),
        ("print(json.dumps({'turn': ['up']}))", "Command.turn must be a Direction"),
        ("sys.stdout.write('{}\\n{}\\n')", "more than one line"),
        ("print(json.dumps({'turn': 'UP'}))", "choose from: "),
        ("sys.exit(3)", "exit status 3"),
        ("print('x' * 2_000_000)", "more than 1 MB"),
    ],
)
def test_a_wrong_answer_forfeits_with_its_cause(sim, program, statement, why):
    ran = sim("snake --json", program(statement))
    assert (ran.status, ran.games[0]["reason"], ran.err.count("\n")) == (1, "forfeit", 1)
    assert why in ran.err


def test_a_program_that_cannot_answer_is_found_before_a_window_opens(program, capfd):
    assert main(["play", "snake", "--player", program("sys.exit(3)")]) == 1
    assert "exit status 3" in capfd.readouterr().err


def test_what_is_not_installed_is_named(sim, write):
    ran = sim("snake", write("bot.cob", "#!/usr/bin/env no-such-cobol\r\n"))
    assert (ran.status, ran.err) == (
        2,
        "tricade: bot.cob needs 'no-such-cobol', which is not installed\n",
    )


def test_a_replay_exports_the_very_lines_that_the_program_read(sim, program):
    echo = program("print(line, end='', file=sys.stderr); print(json.dumps({'turn': 'up'}))")
    read = [json.loads(line) for line in sim("snake --record out", echo).err.splitlines()]
    assert main(["replay", "out", "--export", "game.jsonl"]) == 0
    exported = [json.loads(line) for line in Path("game.jsonl").read_text().splitlines()]
    command = {"turn": "up", "boost": False, "haunt": False, "undo": False}
    assert [line.pop("command") for line in exported] == [command] * len(read)
    assert exported == read != []
    head, state = read[0]["state"]["snakes"][0]["body"][0], read[0]["state"]
    assert (read[0]["format"], state["ahead"]["up"]) == (1, [head[0], head[1] - 1])


def keys_in(value):
    if isinstance(value, dict):
        for key, part in value.items():
            yield key
            if key not in ("ahead", "stock", "effects", "levels"):  # Their keys are values.
                yield from keys_in(part)
    elif isinstance(value, list):
        for part in value[:2]:
            yield from keys_in(part)


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_the_manual_names_every_key_of_every_mode(game, mode):
    match, bot = tricade.new_match(game, mode, seed=1), tricade.new_bot(game, "random", seed=1)
    keys = set()
    while match.outcome is None and match.ticks < 400:
        for seat in match.acting if match.ticks % 20 == 0 else ():
            keys.update(keys_in(json.loads(json_lines.state_line(match, seat))))
        match.step({seat: bot(match.game, seat) for seat in match.acting})
    manual = (ROOT / "docs/any-language.md").read_text("utf-8")
    assert "state" in keys
    assert keys - set(re.findall(r"`(\w+)`", manual)) == set()


def test_a_students_game_is_sent_field_by_field(write):
    main(["new", "pong"])
    match = tricade.new_match("./pong", seed=1)
    state = json.loads(json_lines.state_line(match, 1))["state"]
    assert (state["ball"]["x"], "rng" in state) == (match.game.ball.x, False)
    knot = {"cells": {(1, 2): {3}}}
    knot["itself"] = knot
    assert json_lines.to_json_types(knot) == {"cells": [[[1, 2], [3]]], "itself": None}


@pytest.mark.parametrize(("name", "start"), [("command.txt", ""), ("bot", "#!")])
@pytest.mark.parametrize("padding", ["", " "])
def test_a_long_files_first_line_keeps_its_accents(tmp_path, name, start, padding):
    """With one padding or the other, any fixed number of bytes ends in mid-character."""
    text = f'{start}"{sys.executable}" Zoë\n{padding}' + "é" * 5000
    (tmp_path / name).write_text(text, "utf-8")
    assert command_for(tmp_path / name, None)[1] == "Zoë"
