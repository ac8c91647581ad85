"""A whole class, half of it broken."""

from pathlib import Path

import pytest

from tests.contest import school
from tricade.cli import main


@pytest.mark.timeout(600)
def test_a_class_of_twenty_gets_whole_standings_and_the_broken_hurt_nobody(contest):
    school.write(Path("class"), school.GOOD)
    alone = contest("--jobs 2 --max-ticks 60", out="alone")
    school.whole_class(Path("class"), late=["pops"])
    handed_in = sorted(Path("class").rglob("*"))
    ran = contest("--max-ticks 60")

    assert (ran.status, ran.err) == (0, "")
    names = [name.removeprefix("'") for name in ran.rows]
    assert (len(names), set(names[:10]), names[10]) == (20, school.GOOD_NAMES, "pops")
    assert "'=1+1" in ran.rows
    reasons = {Path(name).stem: why for name, (_, why) in (school.SLIPS | school.NO_BOTS).items()}
    reasons["loops"] = "ran out of time"
    assert [name for name, why in reasons.items() if why not in ran.rows[name]["problem"]] == []
    assert {ran.rows[name]["rank"] for name in names[11:]} == {"12"}

    assert len(alone.games) == 90
    assert [game for game in ran.games if "pops" not in game["players"]] == alone.games
    assert not any(game["forfeits"] for game in alone.games)
    assert len({game["ticks"] for game in alone.games}) > 5
    assert len(list(Path("out/replays").iterdir())) == len(ran.games) == 110
    assert main(["replay", "out", "--verify"]) == 0
    assert sorted(Path("class").rglob("*")) == handed_in

    page = Path("out/entries/entry-ada.html").read_text("utf-8")
    assert "&lt;b&gt;tick&lt;/b&gt; 3 \\x1b[2J é" in page
    assert "File &#34;pops.py&#34;, line 8" in Path("out/entries/entry-pops.html").read_text(
        "utf-8"
    )
