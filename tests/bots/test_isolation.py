"""One bot cannot hurt the others, in `sim` and in a window."""

import copy
import os
import signal
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest

import tricade
from tests.arcade import Arcade
from tests.contest.school import SLIPS, bot
from tricade.arcade.replays.playlist import play_all
from tricade.cli import main
from tricade.isolation import bot_runner, process_pool, seats
from tricade.session import catalog
from tricade.storage import replays

DUEL = "snake --set snakes=2 --tournament --json --max-ticks 40"
HOLDS_A_LOCK = """
import os, sqlite3, subprocess, sys, time
def hold(name):
    global lock
    lock = sqlite3.connect(name)
    lock.execute("BEGIN EXCLUSIVE")
    print("holding", flush=True)
    time.sleep(300)
def play(game, seat):
    subprocess.Popen([sys.executable, __file__])
    hold("bot")
if __name__ == "__main__":
    hold("child")
"""


@pytest.mark.parametrize("name", ["loops", "leaves", "asks", "pops"])
@pytest.mark.sweep
def test_it_is_named_and_forfeits_and_no_other_game_changes(sim, write, name):
    slip, why = SLIPS[name]
    ran = sim(f"{DUEL} --move-ms 200", write("bad.py", bot(slip)), "easy", "normal")
    assert (ran.status, ran.err.count("bad.py (seat")) == (1, 4)
    assert why in ran.err
    assert [game["winners"] for game in ran.games[:4]] == [[1], [0], [1], [0]]
    assert ran.games[4:] == sim(DUEL, "easy", "normal").games


def test_the_bank_pays_for_a_slow_move_but_not_for_every_one(sim, write):
    once = write("once.py", bot("time.sleep(0.2 * (game.tick == 3))"))
    always = write("always.py", bot("time.sleep(0.2)"))
    ran = sim("snake --tournament --json --max-ticks 20 --move-ms 20", once, always)
    assert [game["reason"] for game in ran.games] == ["limit", "forfeit"]


@pytest.mark.parametrize("source", ["", "1 / 0", "def play(game, seat): pass"])
@pytest.mark.sweep
def test_of_two_broken_bots_neither_wins(sim, write, source):
    ran = sim(DUEL, write("a.py", source), write("b.py", source))
    assert [(game["reason"], game["winners"]) for game in ran.games] == [("forfeit", [])] * 2
    assert ran.err.count("a.py (seat") == ran.err.count("b.py (seat") == 2


@pytest.mark.parametrize("inline", ["", "--inline"])
def test_a_turn_that_does_not_end_forfeits(sim, write, monkeypatch, inline):
    monkeypatch.setattr(bot_runner, "MAX_TURN_SECONDS", 2)
    source = "from tricade.games.artillery import Command\n"
    source += "def play(game, seat): return Command(fire=game.shots[seat] < 2)"
    ran = sim(f"artillery --json {inline}", write("stall.py", source), "easy")
    assert (ran.games[0]["winners"], ran.games[0]["stats"]["shots"][0]) == ([1], 2)
    assert "did not end its turn" in ran.err


def test_files_of_one_name_are_told_apart_in_replays(sim, write):
    sim(f"{DUEL} --record out", write("ada/bot.py", bot()), write("ben/bot.py", bot()))
    found = [replays.load(path, catalog.built_in_games()) for path in Path("out").iterdir()]
    assert sorted(replay.header.info.players for replay in found) == [
        ("ada/bot.py", "ben/bot.py"),
        ("ben/bot.py", "ada/bot.py"),
    ]


def test_a_bot_plays_the_same_game_apart_as_inline_and_can_finish_its_files(sim, write):
    path = write("a.py", bot("diary.write('.')") + "diary = open('diary', 'a')")
    apart = sim("snake --json --mode party --games 2 --max-ticks 200", path).games
    assert Path("diary").read_text()
    assert sim("snake --json --mode party --games 2 --max-ticks 200 --inline", path).games == apart


def test_a_boards_tables_cannot_be_changed_but_their_copies_can():
    board = tricade.new_match("snake").game.board
    for table in (board.ahead, board.ahead[0, 0], board.neighbours, board.portals):
        with pytest.raises(TypeError, match="shared"):
            table.clear()
        assert type(table.copy()) is type(copy.deepcopy(table)) is dict


def test_no_process_is_left_behind_even_if_we_are_killed(write):
    command = [sys.executable, "-m", "tricade", "sim", "snake", "--player"]
    with subprocess.Popen([*command, write("a.py", HOLDS_A_LOCK)], stderr=subprocess.PIPE) as run:
        said = b""
        while said.count(b"holding") < 2:
            said += run.stderr.readline() or pytest.fail(said.decode())
        run.kill()
    for name in ("bot", "child"):
        lock = sqlite3.connect(name, timeout=30)
        assert lock.execute("BEGIN EXCLUSIVE").connection.in_transaction
        lock.close()


def test_a_window_stays_alive_while_a_bot_is_stuck_and_says_whose_turn_it_is(
    write, monkeypatch, capfd
):
    monkeypatch.setattr(bot_runner, "LATE_SECONDS", 0.5)
    with Arcade(["snake"]) as arcade:
        arcade.app.new_seat = seats.live_seat
        stuck = write("stuck.py", bot("time.sleep(300)"))
        arcade.home.play(tricade.new_match("snake", snakes=2), ["easy", stuck])
        play, deadline = arcade.app.scenes[-1], time.monotonic() + 60
        while (play.match.ticks, play.lineup.seats[1].is_late) != (3, True):
            assert time.monotonic() < deadline
            arcade.frames()
        assert play.context.name_of(1) == "stuck.py"
        arcade.press("ESCAPE")
        assert type(arcade.app.scenes[-1]).__name__ == "PauseScene"
    assert "stuck.py (seat 1, seed" in capfd.readouterr().err
    process_pool.close_all()


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_second_ctrl_c_ends_a_window_whose_inline_bot_is_stuck(write):
    stuck = write("stuck.py", bot("print('stuck', flush=True); time.sleep(300)", tick=0))
    command = [sys.executable, "-m", "tricade", "play", "snake", "--inline", "--player", stuck]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
        while b"stuck" not in run.stdout.readline():
            assert run.poll() is None
        run.send_signal(signal.SIGINT)
        time.sleep(1.3)
        run.send_signal(signal.SIGINT)
        assert run.wait(60) == 130


def test_a_folder_of_replays_plays_one_after_another_and_passes_over_a_bad_one(sim, write):
    main(["sim", "snake", "--games=2", "--max-ticks=4", "--record=out"])
    first, last = sorted(Path("out").iterdir())
    with Arcade(["snake"]) as arcade:
        play_all(arcade.app, [first, Path(write("bad.tricade", "?")), last])
        seeds = []
        for _ in range(60):
            arcade.app.frame(0.1)
            seeds.append(arcade.app.scenes[-1].playback.match.seed)
        assert (seeds[0], seeds[-1], arcade.app.scenes[-1].position) == (0, 1, 4)
