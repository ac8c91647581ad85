"""Bots as students and course sites hand them in, in a contest and in `sim` alike."""

import html
import io
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.contest import school
from tricade.cli import main
from tricade.contest import submissions

BOT, BROKEN = school.bot(), "def play(game, seat):\n    pass\n"
JS = 'require("readline").createInterface(process.stdin).on("line", () => console.log("{}"))'
SHELL = '#!/bin/sh\nwhile read -r line; do echo "{}"; done\n'
HELPER = 'class Helper { static String move() { return "{}"; } }\n'
JAVA = """public class Main { public static void main(String[] words) {
  var in = new java.util.Scanner(System.in);
  while (in.hasNextLine()) { in.nextLine(); System.out.println(Helper.move()); } } }
"""


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def notebook(*cells):
    cells = [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mine"}, *cells]})


CASES = {
    "a file": {"ada.py": BOT},
    "a text file": {"ada.py.txt": BOT},
    "a notebook": {"ada.ipynb": notebook("!pip install tricade", "%%bash\nls -l", BOT)},
    "a zip": {"ada.zip": zipped({"snake/bot.py": BOT, "__MACOSX/snake/._bot.py": "\0"})},
    "a zip in a folder": {"ada/report.pdf": "%PDF", "ada/work.zip": zipped({"mine.py": BOT})},
    "a script beside it": {"ada/MyBot.py": BOT, "ada/run_game.sh": "#!/bin/sh\nexit 1\n"},
    "a project": {
        "ada/src/bot.py": f"import util\nfrom src import tools\nopen('data/w.json').close()\n{BOT}",
        "ada/src/util.py": "",
        "ada/src/tools.py": "",
        "ada/data/w.json": "{}",
        "ada/tests/test_bot.py": "from bot import play\n1 / 0",
        "ada/README.md": "Mine",
        "ada/.git/HEAD": "x",
        "ada/venv/pyvenv.cfg": "",
        "ada/venv/bin/python": "#!/bin/sh",
    },
    "a helper in UTF-16": {
        "ada/bot.py": "from brain import play",
        "ada/brain.py": BOT.encode("utf-16"),
    },
    "a newer copy that is broken": {"ada/bot.py": BOT, "ada/bot (1).py": "def play(game, seat:"},
    "a newer copy that works": {"ada/bot.py": BROKEN, "ada/bot (1).py": BOT},
    "a second try": {"ada/bot.py": "def play(game, seat:", "ada/fixed.py": BOT},
    "an old folder": {"ada/old/bot.py": BROKEN, "ada/src/snake/bot.py": BOT},
    "node: input in a module": {
        "ada/main.js": "require('./io').run()",
        "ada/io.js": f"exports.run = () => {JS}",
    },
    "sh: with notes": {"ada.sh": SHELL.replace("\n", "\necho hello >/dev/stderr || exit\n", 1)},
    "node: in UTF-16": {"ada.js": JS.encode("utf-16")},
    "node: with a module": {"ada/index.js": f"require('./util'); {JS}", "ada/util.js": ""},
    "sh: from Windows": {"ada.sh": SHELL.replace("\n", "\r\n")},
    "sh: by a command": {"ada/command.txt": "./go.sh", "ada/go.sh": SHELL},
    "java: the helper first": {"ada.java": HELPER + JAVA},
    "java: in several files": {"ada/Main.java": JAVA, "ada/Helper.java": HELPER},
    "java: in a package": {
        "ada/pom.xml": "",
        "ada/src/main/java/uni/Main.java": f"package uni;\n{JAVA}",
        "ada/src/main/java/uni/Helper.java": f"package uni; // Zoë\n{HELPER}".encode("cp1252"),
    },
    "javac: by a command": {"ada/command.txt": "java -cp out Main", "ada/Main.java": HELPER + JAVA},
}
REFUSED = {
    "an essay": ({"ada.docx": "PK"}, "this is no bot"),
    "no play": ({"ada.py": "x = 1"}, "must define play"),
    "a damaged zip": ({"ada.zip": "PK"}, "is no zip"),
    "a damaged notebook": ({"ada.ipynb": "{"}, "is no notebook"),
    "a zip that leads outside": ({"ada.zip": zipped({"../bot.py": BOT})}, "leads outside"),
    "a zip that is too large": (
        {"ada.zip": zipped({"bot.py": BOT, "x": bytes(51 << 20)})},
        "50 MB",
    ),
    "zips in zips": (
        {
            "ada.zip": zipped(
                {"b.zip": zipped({"c.zip": zipped({"d.zip": zipped({"bot.py": BOT})})})}
            )
        },
        "3 deep",
    ),
    "java: a mistake": ({"ada.java": JAVA}, "cannot find symbol"),
}


def both_ways(contest, capfd, case, files):
    needs = case.partition(":")[0] if ":" in case else "sh"
    if not shutil.which(needs):
        pytest.skip(f"needs {needs}")
    school.write(Path("class"), files)
    if needs == "javac":
        subprocess.run(["javac", "-d", "out", "Main.java"], cwd="class/ada", check=True)
    words = "--max-ticks 25 --move-ms 5000 --mode classic"
    held = contest(f"{words} --against easy")
    player = next(Path("class").iterdir())
    status = main(["sim", "snake", *words.split(), "--json", f"--player={player}"])
    return held, status, *capfd.readouterr()


@pytest.mark.parametrize("case", CASES)
@pytest.mark.sweep
def test_what_plays_in_a_contest_plays_the_same_game_in_sim(contest, capfd, case):
    held, status, out, _ = both_ways(contest, capfd, case, CASES[case])
    (game,) = (game for game in held.games if game["players"] == ["ada"])
    assert (status, held.rows["ada"]["problem"]) == (0, "")
    assert json.loads(out).items() <= game.items()


@pytest.mark.parametrize("case", REFUSED)
@pytest.mark.sweep
def test_what_cannot_play_gets_the_same_cause_in_both(contest, capfd, case):
    files, cause = REFUSED[case]
    held, status, _, err = both_ways(contest, capfd, case, files)
    assert status and cause in err and cause in held.rows["ada"]["problem"]


@pytest.mark.slow
def test_a_program_that_never_flushes_is_told_to(contest):
    source = "import sys\nfor line in sys.stdin: print('{}')"
    python = "python" if os.name == "nt" else "python3"
    school.write(Path("class"), {"ada/command.txt": f"{python} -E it.py", "ada/it.py": source})
    assert "flush" in contest("--against easy").rows["ada"]["problem"]


EXPORTS = {
    "moodle": (
        {
            "Iris Núñez_71_assignsubmission_file_/bot.py": BOT,
            "Jo Park_72_assignsubmission_file/hw/snake/bot (1).py": BOT,
            "Jo Park_73_assignsubmission_file_/snake.zip": zipped({"snake/bot.py": BOT}),
            "Jo Park_73_assignsubmission_onlinetext_/onlinetext.html": "Here it is.",
            "王芳_74_assignsubmission_file_Untitled2.ipynb": notebook(BOT),
            "Lu_Wei_75_assignsubmission_file_/bot.py.txt": BOT,
            "__MACOSX/._x": "\0",
        },
        {"Iris Núñez": "71", "Jo Park": "72", "Jo Park (2)": "73", "王芳": "74", "Lu_Wei": "75"},
    ),
    "canvas": (
        {
            "nuneziris_71_901_bot.py": BOT,
            "parkjo_LATE_72_902_bot-1.py": "open('net-64.txt').close()\nfrom helpers import play",
            "parkjo_LATE_72_900_net-64.txt": "",
            "parkjo_LATE_72_903_helpers.py": BROKEN,
            "parkjo_LATE_72_904_helpers-2.py": BOT,
            "weilu_75_905_bot.zip": zipped({"bot.py": BOT}),
            "weilu_75_906_report.pdf": "%PDF",
        },
        {"nuneziris": "71", "parkjo": "72", "weilu": "75"},
    ),
    "classroom": (
        {
            "Snakes/bot.py": BOT,
            "Snakes/bot(1).py": BOT,
            "Snakes/bot (2) - Iris Núñez.py": BOT,
            "Snakes/Jo Park - Snakes.ipynb": notebook(BOT),
            "Snakes/Jo Park - Snakes.docx": "PK",
        },
        dict.fromkeys(["bot", "bot(1)", "Iris Núñez", "Jo Park"]),
    ),
}


@pytest.mark.parametrize("site", EXPORTS)
@pytest.mark.parametrize("source", ["export.zip", "export"])
@pytest.mark.sweep
def test_every_students_bot_in_an_export_plays_under_their_name(contest, site, source):
    files, ids = EXPORTS[site]
    Path("export.zip").write_bytes(zipped(files))
    school.write(Path("export"), files)
    ran = contest("--against easy --max-ticks 5", source=source)
    assert ran.err == ""
    rows = ran.rows
    assert {name: row.get("id") for name, row in rows.items()} == ids
    assert {(row["games"], row["problem"]) for row in rows.values()} == {("2", "")}


def test_the_list_says_which_file_was_chosen_and_why(contest):
    files = CASES["a newer copy that is broken"] | {"ben/bot.py": BROKEN, "ben/bot (2).py": BOT}
    school.write(Path("class"), files | {"cy/MyBot.py": BOT, "cy/x.py": BOT, "di.pdf": "%PDF"})
    assert contest("--list").out.splitlines()[:3] == [
        "ada: bot.py, since bot (1).py did not load and move",
        "ben: bot (2).py, since it is the newest of bot (2).py, bot.py",
        "cy: MyBot.py, since it has a bot's name",
    ]
    assert not Path("out").exists()
    assert "ada: bot.py, since bot (1).py did not" in contest("--max-ticks 2").out


def declaring(data, size):
    """Change the size that an archive's last member claims to have."""
    at = data.rindex(b"PK\1\2") + 24
    return data[:at] + size.to_bytes(4, "little") + data[at + 4 :]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a.py": BOT, "../b.py": BOT}), "leads outside"),
        (zipped({"a.py": BOT, "/b.py": BOT}), "leads outside"),
        (zipped({"a.py": BOT, "c:\\b.py": BOT}), "leads outside"),
        (zipped({"a.py": BOT, "x\\..\\..\\b.py": BOT}), "leads outside"),
        (zipped({"a.py": BOT, "d/" * 21 + "b.py": BOT}), "deeper than"),
        (declaring(zipped({"a.py": BOT, "b.py": BOT}), 2 << 30), "unpacks to more than"),
        (zipped({"a.py": BOT, "b.py": BOT})[:-30], "damaged"),
    ],
    ids=["up", "root", "drive", "backslashes", "deep", "large", "cut"],
)
def test_a_bad_export_is_refused_at_once(contest, data, cause):
    Path("export.zip").write_bytes(data)
    ran = contest(source="export.zip")
    assert (ran.status, ran.err.count("\n"), cause in ran.err) == (2, 1, True)
    assert [path.name for path in Path().iterdir()] == ["export.zip"]


def test_a_member_that_lies_about_its_size_harms_only_its_student(contest):
    Path("export.zip").write_bytes(declaring(zipped({"a.py": BOT, "b.py": bytes(9 << 20)}), 100))
    rows = contest("--against easy --max-ticks 2", source="export.zip").rows
    assert (rows["a"]["problem"], "damaged" in rows["b"]["problem"]) == ("", True)


@pytest.mark.parametrize(
    "names",
    [
        ["Ana Ruiz - snake bot.py", "Ben Lee - snake bot.py"],
        ["Ana Ruiz - Week Two.py", "Ben Lee - Week Two.py"],
        ["team_2026_1_ana.py", "team_2026_2_ben.py"],
        ["ana.py", "ana - Copy.py", "bot.py"],
    ],
)
def test_a_teachers_own_names_are_never_taken_for_an_export(tmp_path, names):
    found = submissions.read(school.write(tmp_path, dict.fromkeys(names, BOT)), None, True, True)
    assert sorted(f"{each.name}.py" for each in found) == sorted(names)


@pytest.mark.parametrize("case", ["a project", "a helper in UTF-16", "a script beside it"])
@pytest.mark.sweep
def test_a_student_rehearses_with_their_project_or_its_zip(contest, case):
    files = {name.removeprefix("ada/"): data for name, data in CASES[case].items()}
    school.write(Path("mine"), files)
    Path("mine.zip").write_bytes(zipped(files))
    for source in ("mine", "mine.zip"):
        rows = contest("--against easy --max-ticks 3", source=source, out=f"{source}-out").rows
        assert {name: row["problem"] for name, row in rows.items()} == {"mine": ""}


@pytest.mark.parametrize("source", ["project.zip", "bot-1.0"])
def test_a_rehearsal_starts_afresh_whatever_its_source_is_called(contest, source):
    for note in ("# First try", "# Second try"):
        code = f"{BOT}\n{note}"
        Path("project.zip").write_bytes(zipped({"snaky/bot.py": code, "snaky/util.py": ""}))
        school.write(Path("bot-1.0"), {"bot.py": code})
        held = contest("--against easy --games 1 --max-ticks 2 --trust-entries", source=source)
        assert [row["games"] for row in held.rows.values()] == ["2"]
        assert "another contest" not in held.err


def test_a_notebooks_cell_that_fails_is_passed_over_and_named(contest, capfd):
    future, typed = "from __future__ import annotations", "def unused(game: Game): ..."
    files = {"ada.ipynb": notebook("if", f"{future}\n{BOT}", "play(game, 0)", "exit()", typed)}
    held, status, _, err = both_ways(contest, capfd, "notebook", files)
    assert (status, held.rows["ada"]["problem"]) == (0, "")
    note = "ada.ipynb: cell 4 was passed over: nothing is called"
    assert "'Game'" not in err
    assert note in err and note in Path("out/entries/entry-ada.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([f"1 / 0\n{BOT}", "[][0]"], "no play(game, seat); cell 2 failed: ZeroDivisionError"),
        (["print(x)", "def play(game, seat)"], "no play(game, seat); cell 3 failed: Python cannot"),
        (["", "def play(game, seat):\n    1 / 0"], 'ada.ipynb, cell 3", line 2, in play\n    1 /'),
    ],
)
def test_a_notebooks_mistake_is_told_by_its_cell(contest, capfd, cells, words):
    _, status, _, err = both_ways(contest, capfd, "notebook", {"ada.ipynb": notebook(*cells)})
    page = html.unescape(Path("out/entries/entry-ada.html").read_text("utf-8"))
    assert status and words in err and words in page
