"""`tricade sim --tournament` and `tricade contest` give the same results for the same games."""

import json
from pathlib import Path

import pytest

from tests.contest import school
from tests.playing import ROOT
from tricade.cli import main

SNAKE = "--set snakes=2 --set ends=first_death --set seconds=120"
"""The options that a contest of Snake chooses for itself."""
AIMS = (ROOT / "examples/artillery_bot.py").read_text("utf-8")
MISSES = "from tricade.games.artillery import Command\n"
MISSES += "def play(game, seat): return Command(elevation=20, strength=30, fire=True)"
KEEN = (ROOT / "examples/breakout_bot.py").read_text("utf-8")
SLIPS = f"{KEEN}\nkeen = play\n"
SLIPS += "def play(game, seat): return None if game.scores[0] else keen(game, seat)"


def rows(table, names):
    """Each player's row, in order, without the last two columns, which hold real times."""
    found = [line.replace(".py", "").split() for line in table.splitlines()]
    return [words[:-4] for words in found if words[0].isdigit() and words[1] in names]


@pytest.mark.parametrize(
    ("game", "words", "bots", "reasons"),
    [
        (
            "snake",
            f"{SNAKE} --games 3 --max-ticks 30",
            {"ada": school.bot(), "ben": school.bot(haze=30), "cy": school.bot("1 / 0", tick=20)},
            {"limit", "forfeit"},
        ),
        (
            "artillery",
            "--set score_limit=9 --set blocks=0 --games 1 --max-ticks 4000",
            {"aims": AIMS, "misses": MISSES},
            {"limit"},
        ),
        (
            "breakout",
            "--games 2 --max-ticks 600",
            {"keen": KEEN, "slips": SLIPS},
            {"limit", "forfeit"},
        ),
    ],
    ids=["duels with forfeits", "the tick limit", "alone"],
)
@pytest.mark.sweep
def test_the_games_and_the_standings_are_the_same(
    contest, capfd, monkeypatch, game, words, bots, reasons
):
    school.write(Path("class"), {f"{name}.py": source for name, source in bots.items()})
    held = contest(f"{words} --move-ms 5000", game)

    monkeypatch.chdir("class")
    sim = ["sim", game, "--tournament", *words.split(), *(f"--player={name}.py" for name in bots)]
    main([*sim, "--json"])
    lines = [json.loads(line.replace(".py", "")) for line in capfd.readouterr().out.splitlines()]
    main(sim)
    table = rows(capfd.readouterr().out, bots)

    assert lines == [{key: line[key] for key in lines[0]} for line in held.games]
    assert {line["reason"] for line in lines} >= reasons
    assert table == rows(held.out, bots)
    assert [row[:2] for row in table] == [[row["rank"], name] for name, row in held.rows.items()]
    if game == "artillery":
        assert table[0][:6] == ["1", "aims", "2", "0", "0", "100%"]
