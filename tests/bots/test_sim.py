"""`tricade sim` with the built-in bots: its output, its seeds, its seats and its processes."""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import tricade
from tricade import tournament
from tricade.cli import main
from tricade.core.playback import verify
from tricade.session import catalog
from tricade.storage import replays
from tricade.tournament.intervals import mean_margin, rate_interval

KEYS = ["game", "mode", "seed", "ticks", "seconds", "scores", "winners", "reason", "stats"]
SIM = [sys.executable, "-m", "tricade", "sim"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_json_has_the_listed_keys_and_nothing_is_stored(sim, home, game):
    ran = sim(f"{game} --json --games 2 --max-ticks 7")
    assert (ran.status, ran.err) == (0, "")
    assert [list(line) for line in ran.games] == [KEYS, KEYS]
    assert [(g["seed"], g["ticks"], g["reason"], g["winners"]) for g in ran.games] == [
        (0, 7, "limit", []),
        (1, 7, "limit", []),
    ]
    assert not home.exists()


def test_game_k_is_the_game_that_python_plays_with_seed_plus_k(sim):
    line = sim("snake --json --seed 40 --games 3 --set width=6 --set height=6").games[2]
    match = tricade.new_match("snake", seed=42, width=6, height=6)
    bot = tricade.new_bot("snake", "best", seed=42)
    while match.outcome is None:
        match.step({seat: bot(match.game, seat) for seat in match.acting})
    assert (line["ticks"], line["scores"], line["stats"]) == (
        match.ticks,
        match.scores,
        match.stats,
    )
    assert line["seconds"] == match.ticks / 8


def test_it_imports_neither_pygame_nor_numpy():
    code = "import sys; from tricade.cli import main\n"
    code += "for game in 'snake', 'breakout', 'artillery': main(['sim', game, '--max-ticks=9'])\n"
    code += "assert not {'pygame', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("snake --player human", "tricade play"),
        ("snake --player bset", "did you mean 'best'"),
        ("snake --player missing.py", "missing.py: no such file"),
        ("snake --player best --player random", "--tournament"),
        ("snake --games 0", "from 1 to 1,000,000"),
        ("snake --games 99999999999999999999", "from 1 to 1,000,000"),
        ("snake --max-ticks 0", "1 or more"),
        ("snake --jobs 0", "--jobs"),
        ("snake --seed 18446744073709551615 --games 2", "past the highest"),
        ("snake --record taken", "this is a file"),
        ("snake --set width=3", "from 4 to 100"),
    ],
)
def test_bad_input_gets_one_line(sim, write, words, cause):
    write("taken", "")
    ran = sim(words)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err


def test_records_verify_are_unranked_and_never_replace_another(sim, write):
    lines = sim("snake --json --games 2 --record out/new", "random").games
    sim("snake --games 2 --record out/new", "random")
    sim("snake --max-ticks 2 --record out/new", "random")
    names = sorted(path.name for path in Path("out/new").iterdir())
    assert names == [
        f"snake-arcade-seed{end}.tricade" for end in ("0-random-2", "0-random", "1-random")
    ]
    replay = replays.load(Path("out/new", names[2]), catalog.built_in_games())
    assert verify(replay).ticks == lines[1]["ticks"]
    assert (replay.header.info.players, replay.header.info.ranked) == (("random",), False)


@pytest.mark.parametrize(
    ("words", "players", "seatings"),
    [
        ("snake", "easy hard", ["easy", "hard"]),
        ("artillery", "easy", ["easy best", "best easy"]),
        ("artillery", "easy easy", ["easy easy (2)", "easy (2) easy"]),
        (
            "artillery",
            "easy hard best",
            ["easy hard", "hard easy", "easy best", "best easy", "hard best", "best hard"],
        ),
        (
            "snake --set snakes=3",
            "easy hard best",
            ["easy hard best", "hard best easy", "best easy hard"],
        ),
    ],
)
def test_a_tournament_plays_each_seed_from_every_seat(sim, words, players, seatings):
    ran = sim(f"{words} --tournament --json --games 2 --seed 5 --max-ticks 1", *players.split())
    played = [(line["seed"], " ".join(line["players"])) for line in ran.games]
    assert played == [(seed, seating) for seed in (5, 6) for seating in seatings]


def test_the_table_ranks_the_players(sim):
    ran = sim("artillery --tournament --games 2 --set score_limit=1", "random", "best")
    title, headings, first, second = ran.out.splitlines()
    assert title == "artillery duel, seeds 0 to 1: 4 games"
    assert headings.split()[-2:] == ["Thinking", "Slowest"]
    assert first.split()[:10] == ["1", "best", "4", "0", "0", "100%", "(34-100)", "1.0", "±", "0.0"]
    assert second.split()[:7] == ["2", "random", "0", "0", "4", "0%", "(0-66)"]


def test_intervals_agree_with_the_tables_of_statistics():
    assert rate_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert rate_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert mean_margin([1, 3]) == pytest.approx(12.706)
    for count, t in ((8, 2.365), (30, 2.045), (1000, 1.962)):
        assert mean_margin([-1, 1] * (count // 2)) == pytest.approx(t / (count - 1) ** 0.5, 0.003)


def test_jobs_give_the_same_lines_in_the_same_order(sim):
    words = "snake --set snakes=2 --set width=8 --tournament --json --games 60 --max-ticks 40"
    alone, spread = sim(words, "easy", "random"), sim(f"{words} --jobs 2", "easy", "random")
    assert len(alone.games) == 120
    assert spread.out == alone.out


def test_jobs_play_a_game_folder_with_a_users_bot(sim, write):
    main(["new", "pong"])
    bot = write(
        "bots/mine.py",
        """
        import random
        from pong import Command
        print("loading")
        def play(game, seat):
            return Command(move=random.uniform(-1, 1))
        """,
    )
    words = "./pong --tournament --json --games 2 --set score_limit=1"
    alone, spread = sim(words, bot), sim(f"{words} --jobs 2 --record out", bot)
    assert (spread.status, len(spread.games), len(list(Path("out").iterdir()))) == (0, 4, 4)
    assert spread.out == alone.out


def test_fixtures_results_and_matches_pickle():
    def sent(thing):
        return pickle.loads(pickle.dumps(thing))

    fixtures = tournament.schedule("snake", ["easy", "random"], games=2, width=6, max_ticks=50)
    results = [sent(tournament.play(sent(fixture))) for fixture in fixtures]
    assert [line.split()[1] for line in tournament.table(results).splitlines()[:3]] == [
        "Player",
        "easy",
        "random",
    ]
    for game in catalog.BUILT_IN:
        match = tricade.new_match(game, seed=1)
        assert sent(match).game == match.game


def test_a_job_that_dies_is_reported(sim, write):
    ran = sim("snake --games 2 --jobs 2 --inline", write("gone.py", "import os; os._exit(3)"))
    assert ran.status == 1
    assert "a process died" in ran.err


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_it_while_a_bot_is_stuck(write, jobs):
    source = "import os, time\ndef play(game, seat): os.write(1, b'stuck\\n'); time.sleep(999)"
    command = [*SIM, "snake", "--games=9", "--jobs", jobs, "--player", write("stuck.py", source)]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert [process.stderr.readline() for _ in range(int(jobs))] == ["stuck\n"] * int(jobs)
        os.killpg(process.pid, signal.SIGINT)
        said = process.communicate(timeout=60)[1]  # So no process holds the pipe open.
    assert said.count("stuck.py (seat 0, seed") == said.count("\n") == int(jobs)
    assert process.returncode == 130


@posix_only
def test_a_terminal_gets_a_progress_bar_that_leaves_the_output_alone(write):
    source = """
        from tricade.games.snake import Command
        def play(game, seat):
            print("[/oops]", end="", flush=True)
            return Command()
        """
    ours, theirs = os.openpty()
    command = [*SIM, "snake", "--json", "--games=2", "--player", write("loud.py", source)]
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, env=environment) as run:
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):  # How a terminal says that it has ended.
            while more := os.read(ours, 4096):
                shown += more
        assert run.stdout.read().count(b'"reason": "wall"') == 2
    os.close(ours)
    assert b"Playing" in shown
    assert b"[/oops]" in shown


def test_a_runs_replays_are_verified_by_one_command(sim, tmp_path, capfd):
    sim(f"snake --games 3 --max-ticks 50 --record {tmp_path / 'games'}")
    files = [str(path) for path in (tmp_path / "games").iterdir()]
    assert main(["replay", "--verify", *files, str(tmp_path / "games")]) == 0
    assert capfd.readouterr().out.count("verified") == 6
