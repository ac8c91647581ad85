"""The arcade needs nothing but a back end: no pygame, no thread and no sleep."""

import subprocess
import sys

from tests.playing import ROOT
from tests.recording import RecordedArcade
from tricade.arcade.scene import Scene

AS_IN_A_BROWSER = """
import sys, threading, time
sys.modules["pygame"] = threading.Thread.start = time.sleep = None
from tests.test_back_end import visit_every_screen
from tricade.storage import backup
backup.usual_folders = list
visit_every_screen()
"""


def test_the_whole_arcade_runs_on_a_back_end_that_only_records():
    command = [sys.executable, "-c", AS_IN_A_BROWSER]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def visit_every_screen():
    with RecordedArcade() as arcade:
        seen, push = {"HomeScene"}, arcade.app.push
        arcade.app.push = lambda scene: (seen.add(type(scene).__name__), push(scene))
        assert {"TRICADE", "Breakout", "Snake", "Artillery"} <= arcade.words
        for spec in arcade.app.games:
            for mode in spec.listed_modes:
                play_and_leave(arcade, spec, mode)
        finish_a_game(arcade)
        visit_the_games_own_screens(arcade)
        visit_what_is_stored(arcade)
        assert arcade.notices == []
        assert {"confirm", "serve", "fire", "wall"} <= arcade.app.audio.heard
        assert min(arcade.app.window.graphics.calls[kind] for kind in ("stroke", "shape")) > 1000
    assert seen == {scene.__name__ for scene in kinds_of(Scene)} - {
        "PageScene",
        "DialogScene",
        "ProgressDialog",
        "LivePageScene",
        "MenuScene",
        "TileScene",
        "MatchScene",
        "GifExportScene",  # No film here,
        "ReplayPlaylistScene",  # and no command line.
    }, seen

    with RecordedArcade(debug=True) as arcade:
        arcade.start("breakout")
        assert {"STATE", "Freeze"} <= arcade.words


def kinds_of(base):
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]


def play_and_leave(arcade, spec, mode):
    arcade.open(spec.name, mode)
    assert spec.modes[mode].title in arcade.words
    arcade.select("Windfalls" if mode == "journey" else "Play")
    if arcade.showing == "Help":
        arcade.press("RETURN")
    if arcade.play.presenter.view.is_waiting():
        arcade.press("RIGHT")
    arcade.until(lambda: arcade.match.ticks)
    arcade.press("SPACE")
    arcade.wait(0.3)
    arcade.press("ESCAPE")
    assert "Paused" in arcade.words
    arcade.select("How to play")
    assert len(arcade.words) > 12
    arcade.press("ESCAPE")
    arcade.select("Save and leave")
    while arcade.scene is not arcade.home:
        arcade.press("ESCAPE")


def finish_a_game(arcade):
    arcade.start("snake", "classic")
    bot = arcade.match.spec.bots["best"](1)
    view = arcade.play.presenter.view
    view.command = lambda seat, _: bot(view.game, seat)
    arcade.until(lambda: arcade.match.seconds > 31)
    arcade.press("ESCAPE")
    arcade.select("Restart")
    assert "Restart?" in arcade.words
    arcade.select("Cancel")
    arcade.select("Resume")
    del view.command
    arcade.until("Results")
    assert {"Game Over", "New best!"} <= arcade.words
    arcade.wait(0.5, frame=0.25)
    arcade.select("Enter name")
    arcade.press("RETURN")
    arcade.app.pop_to(arcade.home)
    arcade.frames()


def visit_the_games_own_screens(arcade):
    for game, mode, item, word in (
        ("breakout", None, "Browse sets", "Showcase"),
        ("breakout", None, "Editor", "BRICKS"),
        ("artillery", "arsenal", "Weapons", "Bouncer"),
    ):
        arcade.open(game, mode)
        arcade.select(item)
        assert word in arcade.words, arcade.words
        arcade.app.pop_to(arcade.home)
        arcade.frames()
    for item, word in (("Walls", "Clear the wall"), ("Collection", "CAPSULES")):
        arcade.mode_select("breakout")
        arcade.select(item)
        assert word in arcade.words, arcade.words
        arcade.press("ESCAPE", "ESCAPE")


def visit_what_is_stored(arcade):
    arcade.click("Scores")
    assert "Yours to take" in arcade.words
    arcade.press("ESCAPE")
    arcade.select("Replays")
    arcade.press("RETURN", "UP", "UP", "DOWN")
    assert "Take over from here" in arcade.words
    arcade.press("ESCAPE", "ESCAPE")
    arcade.select("Settings")
    arcade.select("Keys")
    assert "Space, ↑, W" in arcade.words
    arcade.select("Move left")
    arcade.click("Cancel")
    arcade.press("ESCAPE")
    arcade.select("Restore")
    assert "No backup is in" in " ".join(arcade.words)
    arcade.press("ESCAPE", "ESCAPE")
    arcade.select("Continue")
    arcade.press("RETURN")
    arcade.until("Pause")
