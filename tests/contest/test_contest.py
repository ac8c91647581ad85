"""`tricade contest`: its rules, its ranking, its refusals, and going on after Ctrl-C."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
import zlib
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.contest import school
from tests.playing import ROOT
from tricade.cli import main
from tricade.contest import entries, exports, runner, submissions
from tricade.storage import files

DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.I)
PAIR = {"ada.py": school.bot(), "ben.py": school.bot(haze=30)}
EXAMPLES = {
    game: (ROOT / f"examples/{game}_bot.py").read_text() for game in ("artillery", "breakout")
}


def enter(files):
    school.write(Path("class"), files)


def everything(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.slow
def test_in_snake_outliving_the_other_counts_and_a_slip_in_mid_game_forfeits(contest):
    dives = school.bot("if game.snakes[seat].score: return Command()")
    enter({"dives.py": dives, "lives.py": school.bot(), "loops.py": school.bot("while 1: pass")})
    ran = contest("--move-ms 20")
    assert list(ran.rows)[2] == "loops"
    assert (ran.rows["loops"]["forfeits"], ran.rows["loops"]["wins"]) == ("4", "0")
    assert "20 ms for each move" in ran.rows["loops"]["problem"]
    crashes = [game for game in ran.games if game["reason"] == "wall"]
    assert crashes
    assert {game["players"][game["winners"][0]] for game in crashes} == {"lives"}


def test_a_game_at_its_limit_goes_to_the_higher_score(contest):
    never_hits = "from tricade.games.artillery import Command\n"
    never_hits += "def play(game, seat): return Command(elevation=20, strength=30, fire=True)"
    enter({"aims.py": EXAMPLES["artillery"], "misses.py": never_hits})
    ran = contest("--max-ticks 4000 --set score_limit=9 --set blocks=0", "artillery")
    assert [(game["reason"], game["winners"]) for game in ran.games] == [
        ("limit", [0]),
        ("limit", [1]),
    ]
    assert [row["share"] for row in ran.rows.values()] == ["1.0", "0.0"]


def test_those_who_play_alone_are_ranked_by_score_on_the_same_seeds(contest):
    idle = "from tricade.games.breakout import Command\ndef play(game, seat): return Command()"
    enter({"idle.py": idle, "keen.py": EXAMPLES["breakout"]})
    ran = contest("--games 2 --max-ticks 900", "breakout")
    keen = [game["scores"][0] for game in ran.games if game["players"] == ["keen"]]
    assert list(ran.rows) == ["keen", "idle"]
    assert float(ran.rows["keen"]["mean_score"]) == sum(keen) / 2 > 0
    assert (ran.rows["keen"]["wins"], ran.rows["idle"]["losses"]) == ("2", "2")


def test_further_seats_go_to_our_own_bots(contest):
    enter(PAIR)
    assert [game["players"] for game in contest("--mode party --max-ticks 30").games] == [
        ["ada", "ben", "easy", "easy"],
        ["ben", "ada", "easy", "easy"],
    ]


def test_a_students_game_has_contests_too(contest):
    main(["new", "pong"])
    bot = "from pong import Command\ndef play(game, seat): return Command(move={})"
    enter({"up.py": bot.format(-1), "still.py": bot.format(0)})
    ran = contest("--max-ticks 300", "./pong")
    assert [(game["game"], game["forfeits"]) for game in ran.games] == [("pong", [])] * 2


def test_with_nobody_able_to_play_each_still_has_its_reason(contest):
    enter({"a.py.txt": "", "b.zip": "", "c/notes.txt": "", "d/x.py": "", "d/y.py": ""})
    problems = [row["problem"] for row in contest().rows.values()]
    for problem, why in zip(
        problems, ["must define play", "is no zip", "no bot", "must define play"], strict=True
    ):
        assert why in problem


@pytest.mark.parametrize(
    ("files", "words", "cause"),
    [
        ({}, "", "class: "),
        ({".DS_Store": ""}, "", "holds no entries"),
        ({"ada.py": ""}, "", "only one entry, ada.py"),
        ({f"{n}.py": "" for n in range(201)}, "", "past the limit of 200"),
        (PAIR, "--against easy,hrad", "did you mean 'hard'"),
        (PAIR, "--games 0", "from 1 to"),
        (PAIR, "--games 999999", "lower --games"),
        (PAIR, "--move-ms 0", "--move-ms"),
        (PAIR, "--memory-mb 1", "--memory-mb"),
        (PAIR, "--jobs 0", "--jobs"),
        (PAIR, "--ray 127.0.0.1:0", "ay"),
        (PAIR, "--out class/ada.py/x", "class"),
    ],
)
def test_bad_input_gets_one_line_and_nothing_is_written(contest, files, words, cause):
    enter(files)
    ran = contest(words)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err
    assert not Path("out").exists()


def test_other_work_is_never_overwritten(contest):
    enter(PAIR)
    school.write(Path(), {"site/index.html": "Mine", "file": "Mine", "odd/journal.sqlite": "Mine"})
    assert contest().status == 0
    enter({"ada.py": school.bot(haze=2)})
    before = everything(".")
    for out, words, cause in [
        ("site", "", "holds other work (index.html)"),
        ("file", "", "is a file"),
        ("odd", "", "cannot be used"),
        ("out", "", "differs in the entry ada"),
        ("out", "--games 2", "differs in --games"),
        ("out", "--set wrap=on", "differs in its rules"),
    ]:
        ran = contest(words, out=out)
        assert (ran.status, ran.err.count("\n")) == (2, 1)
        assert cause in ran.err
    assert everything(".") == before


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.slow
def test_ctrl_c_gives_the_standings_so_far_and_the_same_command_goes_on(contest, jobs):
    gate = Path("gate").absolute()
    waits = f"if (game.tick, game.food) == (0, LATE): wait({str(gate)!r})"
    source = school.bot(waits, tick=0) + (
        "import tricade\nLATE = tricade.new_match('snake', seed=1, snakes=2).game.food\n"
        "def wait(gate):\n    while not os.path.exists(gate): time.sleep(0.02)\n"
    )
    enter({**PAIR, "ada.py": source})
    words = "--games 2 --seed 0 --move-ms 99000 --trust-entries"  # It must see the gate.
    command = [sys.executable, "-m", "tricade", "contest", "snake", "class", "--out", "out"]
    with subprocess.Popen(
        [*command, *words.split(), "--jobs", jobs],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        results, deadline = Path("out/results.jsonl"), time.monotonic() + 100
        while not results.exists() or results.read_bytes().count(b"\n") < 2:
            assert time.monotonic() < deadline and run.poll() is None
            time.sleep(0.05)
        assert "still running" in contest(words).err
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate(timeout=60)
    assert (run.returncode, "2 of 4 games" in out, "goes on from here" in err) == (130, True, True)
    assert "Unfinished" in Path("out/index.html").read_text("utf-8")

    first = {path: path.stat().st_mtime_ns for path in Path("out/replays").iterdir()}
    gate.touch()
    assert contest(words).games == contest(words, out="at_once").games
    assert [path.stat().st_mtime_ns for path in first] == list(first.values())


@pytest.mark.skipif(sys.platform == "win32", reason="the class's folder could not hold it")
def test_an_entry_called_con_plays_and_its_results_can_be_copied_to_windows(contest):
    enter({"con/bot.py": school.bot(), "nul.py": school.bot()})
    ran = contest("--max-ticks 20")
    assert (sorted(ran.rows), len(ran.games)) == (["con", "nul"], 2)
    assert [path for path in Path("out").rglob("*") if DEVICE.match(path.name)] == []


@pytest.mark.slow
def test_an_entry_has_ten_seconds_to_load(contest):
    enter(PAIR | {"slow.py": "import time\ntime.sleep(60)\n"})
    ran = contest("--max-ticks 20")
    assert len(ran.games) == 2
    page = Path("out/entries/entry-slow.html").read_text("utf-8")
    assert "gave no answer within 10 s of starting" in page


def test_names_are_told_apart_and_stay_text(tmp_path):
    names = ["ada.py", "Ada.js", "李.py", "王.py"]
    if sys.platform != "win32":  # There no folder can have the name of a device.
        names += ["con/bot.py"]
    if sys.platform == "linux":
        names += [os.fsdecode(b"Ren\xe9.py"), "a\x1b[2J\nb.py"]
    folder = school.write(tmp_path, dict.fromkeys(names, ""))
    found = entries.gather(submissions.read(folder, None, False, True), (), "")
    expected = {"ada.py", "Ada.js", "李", "王", "con", "René", "a[2J b"}
    assert len({entry.name for entry in found} & expected) == len(names)
    assert len({entry.slug for entry in found}) == len(names)
    assert [exports._quote_formulas(name) for name in ("-1", "@a", "a;=b", "a-b")] == [
        "'-1",
        "'@a",
        "a;'=b",
        "a-b",
    ]


def test_a_mended_entry_and_a_late_one_join_without_the_others_playing_again(contest):
    dies = {"eve/command.txt": f'"{sys.executable}" it.py', "eve/it.py": "1 / 0"}
    enter(PAIR | dies)
    assert "exit status 1): ZeroDivisionError" in contest().rows["eve"]["problem"]
    shutil.rmtree("out/replays")
    shutil.rmtree("class/eve")
    enter({"eve/mine.py": school.bot("print('x' * 900)"), "eve/main.py": "print('scratch')"})
    assert [game["forfeits"] for game in contest().games] == [[]] * 6
    assert len(list(Path("out/replays").iterdir())) == 4


def test_results_may_lie_inside_the_class_folder(contest):
    enter(PAIR)
    for _ in range(2):
        assert sorted(contest(out="class/results").rows) == ["ada", "ben"]


@pytest.mark.skipif(not shutil.which("java"), reason="needs Java")
@pytest.mark.slow
def test_java_enters_under_any_name_and_encoding(contest):
    java = (ROOT / "examples/SnakeBot.java").read_text("utf-8").replace("A Snake", "Zoë's")
    enter({"Zoë K.java": java.encode("cp1252"), "ben.py": PAIR["ben.py"]})
    ran = contest("--move-ms 2000")
    assert (ran.rows["Zoë K"]["wins"], ran.rows["Zoë K"]["problem"]) == ("2", "")


def test_a_mark_against_our_bots_does_not_depend_on_classmates(contest):
    enter({"ada.py": school.bot()})
    words = "--against easy,normal --max-ticks 80"
    alone = contest(words, out="alone")
    enter({"easy.py": school.bot(haze=30), "cy.py": "1 / 0"})
    ran = contest(words)
    assert (len(alone.games), len(ran.games), list(alone.rows)) == (4, 8, ["ada"])
    assert [game for game in ran.games if "ada" in game["players"]] == alone.games
    assert ran.rows["ada"]["share"] == alone.rows["ada"]["share"]
    assert [(name, row["rank"]) for name, row in ran.rows.items()][2] == ("cy", "3")
    assert "easy (2)" in ran.rows


@pytest.mark.slow
def test_alone_against_our_bots_wins_are_counted_only_against_them(contest):
    enter({"a.py": EXAMPLES["breakout"], "b.py": EXAMPLES["breakout"]})
    ran = contest("--against random --max-ticks 600", "breakout")
    results = [
        int(row["wins"]) + int(row["draws"]) + int(row["losses"]) for row in ran.rows.values()
    ]
    assert (len(ran.games), results) == (3, [1, 1])
    enter({"idle.py": EXAMPLES["breakout"].replace("launch=True", "launch=False")})
    contest("--against best --max-ticks 600", "breakout", out="best")
    assert "It scored 0, and best scored" in Path("best/entries/entry-idle.html").read_text("utf-8")


@pytest.mark.slow
def test_wars_starter_bot_plays_the_preset_to_its_end(contest):
    ran = contest(
        "--mode war --against easy", "artillery", source=str(ROOT / "examples/war_bot.py")
    )
    assert [(len(it["scores"]), it["reason"]) for it in ran.games] == [(2, "rounds")] * 2


@pytest.mark.slow
def test_nothing_that_is_published_under_aliases_holds_a_name(contest):
    enter(
        {
            "Ada Byron.py": school.bot("print('by Byron'); 1 / 0"),
            "benedict/benedicts.py": school.bot("[][0]"),
            "benedict/x.txt": "",
            "cy_wu.ipynb": "{",
        }
    )
    ran = contest("--aliases --max-ticks 20")
    aliases = [row["alias"] for row in ran.rows.values()]
    assert sorted(ran.rows) == ["Ada Byron", "benedict", "cy_wu"]
    for path, data in everything("out/public").items():
        data = zlib.decompress(data[10:]) if path.suffix == ".tricade" else data
        assert not re.search(rb"(?i)byron|benedict|cy_wu", os.fsencode(path) + data), path
    assert all(alias in Path("out/public/index.html").read_text("utf-8") for alias in aliases)
    assert Path("out", ran.games[0]["replay"]).exists()
    assert [row["alias"] for row in contest("--aliases --max-ticks 20").rows.values()] == aliases
    assert [
        row["alias"] for row in contest("--aliases --max-ticks 20", out="b").rows.values()
    ] != aliases


@pytest.mark.slow
def test_a_refresh_rewrites_only_the_pages_with_news(contest, monkeypatch):
    enter({f"{name}.py": school.bot() for name in "abcde"})
    written, write = [], files.write_atomically
    monkeypatch.setattr(runner, "REFRESH_SECONDS", 0)
    monkeypatch.setattr(runner, "REFRESH_SHARE", 1e9)
    monkeypatch.setattr(
        files, "write_atomically", lambda path, data: written.append(path) or write(path, data)
    )
    assert len(contest("--max-ticks 5").games) == 20
    assert sum(path.parent.name == "entries" for path in written) == 5 + 2 * 20 + 5
    written.clear()
    contest("--max-ticks 5")
    assert written == []


@pytest.mark.skipif(not school.IS_WINE, reason="only Wine has no AppContainers")
def test_a_windows_that_cannot_confine_stops_the_contest(contest, capfd, monkeypatch):
    from tricade.isolation.sandbox import windows

    enter(PAIR)
    assert main(["contest", "snake", "class", "--out=out"]) == 2
    assert re.search("no AppContainers.*--trust-entries", capfd.readouterr().err)

    # With a container that does nothing, the rest of the start can be tried, and the probe too.
    update = windows.kernel.UpdateProcThreadAttribute

    def all_but_the_container(*given):
        return given[2].value == windows.SECURITY_CAPABILITIES or update(*given)

    hollow = SimpleNamespace(CreateAppContainerProfile=None, DeleteAppContainerProfile=len)
    monkeypatch.setattr(windows, "userenv", hollow)
    monkeypatch.setattr(windows, "_new_container", lambda *_: None)
    monkeypatch.setattr(windows.kernel, "UpdateProcThreadAttribute", all_but_the_container)
    assert main(["contest", "snake", "class", "--out=out"]) == 2
    assert "a probe could read and could delete" in capfd.readouterr().err


def test_a_mark_takes_twelve_seeds_but_a_contest_that_goes_on_keeps_its_count(contest, capfd):
    enter({"ada.py": school.bot()})
    words = "--against easy --max-ticks 1 --trust-entries"
    contest(words)
    for out, games in (("out", 2), ("new", 24)):
        assert main(["contest", "snake", "class", "--jobs=1", "--out", out, *words.split()]) == 0
        assert f"{games} of {games} games" in capfd.readouterr().out


def test_a_rehearsal_starts_afresh_but_no_other_entrys_results_are_replaced(contest):
    words = "--against easy --max-ticks 2 --trust-entries"
    fails_later = "def play(game, seat): return None if game.tick else Command()"
    enter({"ada.py": f"from tricade.games.snake import Command\n{fails_later}"})
    assert contest(f"{words} --games 2", source="class/ada.py").rows["ada"]["forfeits"] == "4"
    Path("out/replays/kept.tricade").write_text("mine")
    enter({"ada.py": school.bot()})
    assert "another contest" in contest(words).err  # A class of one is no rehearsal.
    row = contest(words, source="class/ada.py").rows["ada"]
    assert (row["games"], row["forfeits"]) == ("2", "0")
    assert len(list(Path("out/replays").iterdir())) == 2 + 1
    Path("ben.py").write_text(school.bot())
    assert "another contest" in contest(words, source="ben.py").err
    enter({"cy.py": school.bot()})
    assert len(contest(words).games) == 4
    enter({"ada.py": school.bot(haze=30)})
    assert "differs in the entry ada" in contest(words, source="class/ada.py").err


def test_the_mark_book_gives_an_error_with_its_hint(contest):
    enter({"ada.py": "from tricade.games.snake import Direction\nplay = lambda *_: Direction.up"})
    problem = contest("--against easy").rows["ada"]["problem"]
    assert problem.startswith("raised an error: AttributeError: ")
    assert problem.endswith("; Direction has no 'up' (did you mean 'UP'?)")


def test_the_pages_show_draws_and_what_ended_a_game_that_the_score_did_not_decide(contest):
    up = "from tricade.games.snake import Command\ndef play(game, seat): return Command('up')"
    enter({"ada.py": up})
    contest("--against hard")
    assert "Lost 0–0, ended by: wall<" in Path("out/entries/entry-ada.html").read_text("utf-8")
    contest("--against hard --max-ticks 1", source="class/ada.py")
    assert ">Drawn 0–0<" in Path("out/entries/entry-ada.html").read_text("utf-8")
    index = Path("out/index.html").read_text("utf-8")
    assert ">0–2–0<" in index and "95% confidence interval" in index
