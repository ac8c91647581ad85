"""Slips in a game that is a folder: each either works, or is told at its file and line."""

import shutil
from pathlib import Path

import pytest

from tests.recording import RecordedArcade
from tricade import cli
from tricade.cli.new import ONE_FILE_FOLDER
from tricade.core.errors import BadInput
from tricade.draw.actions import Action
from tricade.session import mistakes
from tricade.storage.assets import assets_of


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["new", "mine"]) == 0
    capsys.readouterr()


def change(name, old, new):
    path = Path("mine", name)
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def play():
    with RecordedArcade(["./mine"]) as arcade:
        arcade.start("./mine")
        arcade.wait(5, frame=0.25)


@pytest.mark.parametrize(
    ("name", "old", "new", "code", "words"),
    [
        ("game.py", "        return events\n", "", "def step(", "returning a list"),
        ("game.py", "        return game\n", "", "@classmethod", "must return the new game"),
        ("game.py", "    return game.scores,", "    game.scores,", "def facts(", "`return`"),
        ("game.py", "wait_ticks > 0:", "wait_ticks > 0", "wait_ticks > 0", "cannot read"),
        ("game.py", "wait_ticks -= 1", 'wait_ticks -= "1"', 'wait_ticks -= "1"', "'str'"),
        ("game.py", "self.rng.uniform(", "random.uniform(", "random.uniform(", "import random"),
        ("view.py", 'axis("up", "down")', 'axis("upp", "down")', '"upp"', "mean 'up'"),
        ("view.py", '("W",)', '("spcae",)', '"spcae"', "mean 'SPACE'"),
        ("view.py", "ball.radius, theme.WHITE", 'ball.radius, "yelow"', '"yelow"', "'yellow'"),
    ],
)
def test_a_slip_is_told_at_its_line(name, old, new, code, words):
    change(name, old, new)
    with pytest.raises(Exception) as raised:
        play()
    first, line, *_ = mistakes.report(mistakes.explain(raised.value)).splitlines()
    assert first.startswith(f"{Path('mine', name)}, line ")
    assert (words in first, code in line) == (True, True)


def test_random_in_the_rules_is_refused(capsys):
    change("game.py", "from typing", "import random\nfrom typing")
    change("game.py", "self.rng.uniform(", "random.uniform(")
    assert cli.main(["sim", "./mine"]) == 1
    assert "keep an Rng in the game" in capsys.readouterr().err


def test_what_only_looks_like_a_slip_still_plays():
    change(
        "game.py",
        "        self.ball = Ball()",
        "        random = self.rng\n        random.below(2)",
    )
    memo = "class Memo:\n    known = {}\nMemo.known[1] = 1\n"
    demo = 'if __name__ == "__main__":\n    import random\n    random.random()\n'
    change("game.py", "def facts(", f"{memo}{demo}def facts(")
    assert cli.main(["sim", "./mine", "--max-ticks", "10"]) == 0


def test_a_list_on_the_class_is_named(capsys):
    change("game.py", "    tick_rate: int", "    trail = []\n    tick_rate: int")
    change(
        "game.py", "        return events", "        self.trail.append(1)\n        return events"
    )
    assert cli.main(["sim", "./mine"]) == 1
    assert "Game.trail is on the class" in capsys.readouterr().err


def test_a_view_saved_as_text_is_named():
    Path("mine/view.py").rename("mine/view.py.txt")
    with pytest.raises(BadInput, match=r"take \.txt off its name"):
        play()


@pytest.mark.parametrize("keys", [("space",), "SPACE", [" "]])
def test_a_key_is_bound_however_it_is_spelt(keys):
    assert Action("jump", "Jump", keys).keys == ("SPACE",)


def test_it_plays_with_a_plain_bot_in_utf_16_and_with_the_least_of_a_view():
    change("__init__.py", '"best": BestBot', '"best": lambda game, seat: Command()')
    for method in ("draw_card", "draw_help", "ending"):
        change("view.py", f"def {method}(", f"def unused_{method}(")
    change("view.py", "ball.radius, theme.WHITE", 'ball.radius, "yellow"')
    change("view.py", "str(self.game.scores[seat])", "self.game.scores[seat]")
    for path in Path("mine").glob("*.py"):
        path.write_text(path.read_text("utf-8"), "utf-16")
    with RecordedArcade(["./mine"]) as arcade:
        arcade.mode_select("mine")
        arcade.start("./mine", "sudden_death")
        arcade.until("Results")
        assert any(word.endswith(" wins") for word in arcade.words)


def test_a_wav_is_among_its_sounds():
    Path("mine/sounds").mkdir(exist_ok=True)
    shutil.copy(ONE_FILE_FOLDER / "ding.wav", "mine/sounds/flap.wav")
    with RecordedArcade(["./mine"]) as arcade:
        assert assets_of(arcade.app.games[0].package).sound("flap").name == "flap.wav"


@pytest.mark.parametrize("score", [0.5, True])
def test_a_score_that_is_no_int_is_refused_and_leaves_no_unreadable_replay(score, capsys):
    change("game.py", "scores=[0, 0]", f"scores=[{score}, 0]")
    said = f"scores must each be an int, not {score}"
    cli.main(["sim", "./mine", "--max-ticks=2", "--record=kept"])
    assert said in capsys.readouterr().err
    assert not list(Path("kept").iterdir())
    Path("bot.py").write_text("from mine import Command\nplay = lambda *_: Command()")
    words = ["--against=best", "--max-ticks=2", "--out=out", "--jobs=1", "--trust-entries"]
    assert cli.main(["contest", "./mine", "bot.py", *words]) == 2
    assert said in capsys.readouterr().err
