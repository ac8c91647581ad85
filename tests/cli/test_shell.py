"""The command among pipes, wildcards and odd file names. `.ci/windows` runs this under Wine too."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.playing import ROOT
from tricade import cli
from tricade.cli import shell

REPLAY = ROOT / "tests/fixtures/1.0/replays/snake-classic.tricade"
TRICADE = [sys.executable, "-m", "tricade"]
PRINTING = [
    ["--help"],
    ["games"],
    ["games", "--json"],
    ["sim", "snake", "--max-ticks", "5"],
    ["sim", "snake", "--max-ticks", "5", "--games", "3", "--json"],
    ["replay", REPLAY.name, "--verify"],
    ["levels", "check", "Wall"],
]
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # So that a write can fail late.
    shutil.copy(REPLAY, tmp_path)
    shutil.copy(ROOT / "tests/fixtures/1.0/levels/Wall", tmp_path)


def run_into(output, arguments):
    done = subprocess.run([*TRICADE, *arguments], stdout=output, stderr=subprocess.PIPE, text=True)
    return done.returncode, done.stderr


@pytest.mark.parametrize("arguments", PRINTING, ids=" ".join)
@pytest.mark.sweep
def test_a_closed_pipe_ends_the_command_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert run_into(pipe, arguments) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", PRINTING, ids=" ".join)
@pytest.mark.sweep
def test_output_to_a_full_disk_gets_one_line(arguments):
    said = "tricade: cannot write the output: No space left on device\n"
    with Path("/dev/full").open("w") as full:
        assert run_into(full, arguments) == (2, said)


@not_on_windows
def test_no_output_at_all_is_no_error():
    command = ["sh", "-c", '"$@" >&-', "sh", *TRICADE, "sim", "snake", "--max-ticks", "5"]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_another_failure_is_not_blamed_on_the_output(capsys):
    Path("mine").mkdir()
    Path("mine/__init__.py").write_text("open('missing.txt')")
    assert cli.main(["sim", "./mine"]) == 1
    assert "__init__.py, line 1: FileNotFoundError" in capsys.readouterr().err


def test_wildcards_are_expanded_on_windows(monkeypatch, capsys):
    monkeypatch.setattr(shell, "WINDOWS", True)
    Path("games [old]").mkdir()
    for name in ("b.tricade", "a.tricade", "notes.txt"):
        shutil.copy(REPLAY, Path("games [old]", name))
    names = [Path(word).name for word in shell.expanded(["games [old]/*.tricade", "W?ll", "x*"])]
    assert names == ["a.tricade", "b.tricade", "Wall", "x*"]
    monkeypatch.setattr(sys, "argv", ["tricade", "replay", "games [old]/*.tricade", "--verify"])
    assert (cli.main(), capsys.readouterr().out.count("verified")) == (0, 2)


def test_wildcards_are_left_to_the_shell_elsewhere(monkeypatch):
    monkeypatch.setattr(shell, "WINDOWS", False)
    assert shell.expanded(["*.tricade"]) == ["*.tricade"]


def test_a_wildcard_works_in_this_systems_own_shell():
    command = f"{shell.as_typed(sys.executable)} -m tricade replay *.tricade --verify"
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout.count("verified")) == (0, 1)


@pytest.mark.parametrize(("windows", "quote"), [(True, '"'), (False, "'")])
def test_a_printed_command_has_the_shells_own_quotes(monkeypatch, capsys, windows, quote):
    monkeypatch.setattr(shell, "WINDOWS", windows)
    assert cli.main(["new", "pong"]) == cli.main(["new", "R&D/ping"]) == 0
    plain, quoted = capsys.readouterr().out.splitlines()
    assert "`tricade play ./pong`" in plain
    assert f"`tricade play {quote}./{Path('R&D/ping')}{quote}`" in quoted


def test_every_replay_is_checked_whatever_comes_before_it(capsys):
    Path("bad.tricade").write_text("no replay")
    assert cli.main(["replay", "bad.tricade", "gone.tricade", REPLAY.name, "--verify"]) == 2
    out, err = capsys.readouterr()
    named = [line.split(": ")[1] for line in err.splitlines()]
    assert (out.count("verified"), named) == (1, ["bad.tricade", "gone.tricade"])


def test_a_bots_file_may_be_named_in_capitals():
    shutil.copy(ROOT / "examples/snake_bot.py", "BOT.PY")
    words = "sim snake --mode classic --max-ticks 5 --player BOT.PY --record out"
    assert cli.main(words.split()) == 0
    assert [path.name for path in Path("out").iterdir()] == ["snake-classic-seed0-BOT.tricade"]


@not_on_windows
@pytest.mark.parametrize(
    "source",
    [
        "def play(game, seat): return None",
        "def play(game, seat): return 'no command'",
        "def play(game, seat): return 1 / 0",
        "def play(",
        "",
    ],
)
def test_an_escape_code_in_a_bots_name_is_spelt_out(capfd, source):
    Path("\x1b[2Jbot.py").write_text(source)
    cli.main(["sim", "snake", "--max-ticks", "5", "--player", "\x1b[2Jbot.py"])
    printed = "".join(capfd.readouterr())
    assert ("\x1b" in printed, r"\x1b[2Jbot.py" in printed) == (False, True)


@not_on_windows
def test_an_escape_code_in_a_new_games_path_is_spelt_out(capsys):
    assert cli.main(["new", "\x1b[2J/pong"]) == 0
    assert r"\x1b[2J/pong" in capsys.readouterr().out
