"""Why a bot lost, on its page and in the replay viewer."""

import html
import json
import re
import shlex
from pathlib import Path

import pytest

from tests.contest import school
from tests.recording import RecordedArcade
from tricade.arcade.replays import viewer
from tricade.cli import main
from tricade.isolation import bot_runner


@pytest.mark.parametrize("slip", school.LOSSES)
@pytest.mark.sweep
def test_the_page_and_the_viewer_explain_a_loss(contest, monkeypatch, capfd, slip):
    game, words, source, on_page, in_viewer = school.LOSSES[slip]
    monkeypatch.setattr(bot_runner, "MAX_TURN_SECONDS", 2)
    school.write(Path("class"), {"ada.py": source})
    ran = contest(f"--against normal {words}", game)
    page = html.unescape(Path("out/entries/entry-ada.html").read_text("utf-8"))
    cause, *commands = re.search(
        r"</b><br>(.*)\n *<code>(.*)</code><code>(.*)</code>", page
    ).groups()
    assert on_page in cause

    watch, play = (shlex.split(command)[1:] for command in commands)
    with RecordedArcade() as arcade:
        viewer.watch(arcade.app, Path("out", watch[1]))
        arcade.frames(seconds=0)
        for _ in arcade.scene.panel.problem_ticks:
            arcade.select("Next problem")
            arcade.until(lambda: not arcade.scene.animating)
            playback = arcade.scene.playback
            said = " ".join(
                it for it, _ in arcade.scene.panel.lines(playback, *playback.replay.bots)
            )
            assert set(said.split()) <= set(" ".join(arcade.words).split())
            if all(part in said for part in in_viewer):
                break
        else:
            pytest.fail(str(arcade.words))
        tick = arcade.scene.position
        arcade.select("Step back")
        arcade.until(lambda: not arcade.scene.animating)
        assert arcade.scene.playback.match.ticks == tick - 1

    monkeypatch.chdir("class")
    main([*play, "--json"])
    (played,) = (game for game in ran.games if game["replay"] == watch[1])
    assert json.loads(capfd.readouterr().out).items() <= played.items()


def test_sim_tells_the_cause_and_records_each_moves_prints(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    Path("ada.py").write_text(school.LOSSES["a reversal"][2])
    assert main(["sim", "snake", "--player=ada.py", "--record=out"]) == 0
    out, err = capfd.readouterr()
    assert "ada.py lost. In tick" in out
    with RecordedArcade() as arcade:
        viewer.watch(arcade.app, next(Path("out").iterdir()))
        (bot,) = arcade.scene.playback.replay.bots
    assert [note.printed for note in bot.notes] == err.splitlines()
    assert [note.tick for note in bot.notes] == list(range(len(bot.notes)))


def test_no_print_is_lost_while_a_slow_bot_is_waited_for(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    Path("ada.py").write_text(school.bot("for n in range(100_000): print(n)", tick=0))
    assert main(["sim", "snake", "--player=ada.py", "--record=out", "--max-ticks=1"]) == 0
    assert capfd.readouterr().err.split() == list(map(str, range(100_000)))
