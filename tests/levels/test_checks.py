import json

import pytest

from tests.levels.samples import TEXT, level, with_line
from tests.playing import NO_SUCH_FILE
from tricade.cli import main
from tricade.games.breakout.levels.checks import level_problem, sealed_bricks
from tricade.games.breakout.levels.writer import write_set


@pytest.mark.parametrize(
    ("rows", "capsules", "sealed"),
    [
        (["dE", "E"], [], [(0, 0)]),
        (["dE", "."], [], []),
        (["dE", "c"], [], []),  # What can be broken is no barrier.
        (["d#", "@"], [], [(0, 0)]),
        (["d#d", "@"], ["..m"], []),
        (["d#d", "@"], ["m"], [(0, 0)]),  # The way in is itself sealed in.
        (["d#", "@"], ["...m"], [(0, 0)]),  # No brick drops it.
        (["dEd", "E"], ["..m"], [(0, 0)]),
        (["dE", "E*"], [], []),  # A blast crosses the corner.
        (["d*E", "EE*"], [], []),
        (["ddE", "EE*"], [], [(0, 0)]),
        (["d", "E" * 14], [], [(0, 0)]),
        (["d", "E" * 13], [], []),
    ],
)
def test_sealed_bricks(rows, capsules, sealed):
    assert sealed_bricks(level(*rows, capsules=capsules)) == sealed


@pytest.mark.parametrize("rows", [[], ["E#@"]])
def test_a_level_with_no_needed_brick_has_nothing_to_break(rows):
    assert level_problem(level(*rows)) == "nothing to break"


def test_check_prints_a_line_of_json_for_each_file(tmp_path, capsys):
    good, bad = tmp_path / "Good", tmp_path / "Bad"
    good.write_bytes(TEXT.encode())
    bad.write_bytes(with_line(7, "dd"))
    assert main(["levels", "check", str(bad), str(good), "--json"]) == 2
    cause = "line 7 (level 1): brick row 2 is too short: it has 2 characters of 14"
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"file": str(bad), "error": f"{bad}: {cause}"},
        {
            "file": str(good),
            "levels": [
                {"name": "Café", "author": "Zoë", "bricks": 9, "capsules": 2},
                {"name": "", "author": "", "bricks": 5, "capsules": 2},
            ],
            "warnings": [],
        },
    ]


def test_check_warns_without_failing(tmp_path, capsys):
    file = tmp_path / "[bold]"
    write_set(file, [level("ddE", "EE", name="[red]Box"), level("E", name=""), level("d")])
    file.write_text(file.read_text().replace("d.", "dQ"))
    assert main(["levels", "check", str(file)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{file}: 3 levels, 7 bricks, 0 capsules, 3 warnings",
        "  warning: line 88: unknown brick character 'Q', read as an empty cell",
        "  warning: level 1 ([red]Box): 2 bricks are sealed in, from row 1, column 1",
        "  warning: level 2: nothing to break",
    ]


@pytest.mark.parametrize("action", ["check", "edit"])
def test_a_damaged_file_gets_one_message_and_is_left_alone(action, tmp_path, capsys):
    file = tmp_path / "Bad"
    file.write_bytes(b"Not levels")
    assert main(["levels", action, str(file)]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert f"{file}: line 1 " in message
    assert file.read_bytes() == b"Not levels"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chek", "a"], "did you mean 'check'"),
        (["check", "a", "--jsn"], "did you mean '--json'"),
        (["check", "--json", "missing"], f"missing: {NO_SUCH_FILE}"),
        (["check"], "FILE"),
        (["edit", "a", "b"], "one FILE"),
    ],
)
def test_bad_arguments_get_one_message(arguments, message, capsys):
    assert main(["levels", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
