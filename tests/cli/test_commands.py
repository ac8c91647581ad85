import json
import subprocess
import sys

import pytest

from tests.playing import NO_SUCH_FILE
from tricade import cli


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("sin snake", "unknown command 'sin' (did you mean 'sim'?)"),
        ("play snek", "did you mean 'snake'"),
        ("play snake --mode clasic", "did you mean 'classic'"),
        ("play snake --set widht=9", "did you mean 'width'"),
        ("play snake --set width=999", "width must be a whole number from 4 to 100, not '999'"),
        ("play snake --set width", "--set takes NAME=VALUE"),
        ("play snake --sed 1", "did you mean '--se"),
        ("play snake --seed one", "--seed"),
        ("play snake --player bset", "did you mean 'best'"),
        ("play snake --player nobody.py", "nobody.py: no such file"),
        ("play snake --player human --player best", "2 players were named"),
        ("play breakout --levels /no/such\nfile", rf"such\nfile: {NO_SUCH_FILE}"),
        ("play", "GAME"),
        ("games pong", "unknown game 'pong'"),
        ("replay .", "holds no replays"),
        ("new 9lives", "a game's name is a letter"),
        ("new snake", "is taken"),
        ("new tests", "exists already; nothing was written"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, tmp_path, monkeypatch, arguments, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tests").mkdir()
    assert cli.main(arguments.split(" ")) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), said in err) == ("", 1, True)


def test_games_lists_modes_options_with_their_bounds_and_bots(capsys):
    assert cli.main(["games", "--json"]) == 0
    breakout, snake, artillery = json.loads(capsys.readouterr().out)
    assert [g["default_mode"] for g in (breakout, snake, artillery)] == [
        "campaign",
        "arcade",
        "duel",
    ]
    width = next(option for option in snake["options"] if option["name"] == "width")
    assert (width["min"], width["max"], width["default"]) == (4, 100, 20)
    assert cli.main(["games"]) == 0
    assert "a whole number from 4 to 100" in capsys.readouterr().out


def test_nothing_without_a_window_imports_pygame_or_numpy(tmp_path):
    code = """
import sys, glob
from tricade.cli import main
assert main(["games"]) == 0
for game in ("breakout", "snake", "artillery"):
    assert main(["sim", game, "--max-ticks", "50", "--record", game]) == 0
    assert main(["replay", glob.glob(game + "/*")[0], "--verify"]) == 0
raise SystemExit("pygame" in sys.modules or "numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == 0


def test_a_new_game_passes_its_own_tests_and_is_simulated(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["new", "pong"]) == 0
    assert subprocess.run([sys.executable, "-m", "pytest", "-q", "pong"]).returncode == 0
    capsys.readouterr()
    assert cli.main(["sim", "./pong", "--player", "random", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["game"], result["winners"]) == ("pong", [1])
