"""A walk through every screen of the arcade, for the test of layouts and for the picture sheets."""

import contextlib
import io
import tempfile
import time
from pathlib import Path
from unittest import mock

from tricade import cli
from tricade.arcade.play import game_request, starting
from tricade.arcade.replays import playlist, viewer
from tricade.arcade.settings import backups
from tricade.draw.input_events import PointerEvent
from tricade.games.artillery.war.state import Phase
from tricade.session import catalog

CLICK = PointerEvent("up", 0, 0)
GIFTS = "static,hatchling,hot_scales,long_reach,lizard_tail,thick_skin,shockwave,frost"
KIT = "ember,wildfire,powder,arc,voltage,prism,boulder,turrets,dice"
FIRST_BOT = """
from tricade.games.snake import Command

def play(game, seat):
    (x, y), (to_x, to_y) = game.snakes[seat].body[0], game.food[0]
    print("at", (x, y), "going to", (to_x, to_y))
    return Command("right" if x < to_x else "left" if x > to_x else "down" if y < to_y else "up")
"""
LONG_NOTICE = "This browser may delete your stars and scores if you stay away for a week."


def screens(arcade, seconds=4):
    """Walk through the arcade, and name each screen while it shows. Games run for some seconds."""
    arcade.frames(5)
    yield "first-home"
    for spec in arcade.app.games:
        yield from _menus_of(arcade, spec)
        yield from _games_of(arcade, spec, seconds)
    yield from deep_screens(arcade, seconds)
    yield from stored_games(arcade)
    yield from settings(arcade)
    yield from online(arcade)


def let_a_bot_play(arcade):
    """Let `best` work the first person's controls, so that the screen is a player's."""
    match, view = arcade.match, arcade.play.presenter.view
    bot = catalog.find_bot(match.spec, "best", 1)
    view.command = lambda seat, _: bot(match.game, seat)
    view.is_waiting = lambda: False


def play_for(arcade, seconds):
    match = arcade.match
    let_a_bot_play(arcade)
    arcade.until(lambda: match.seconds > seconds - 0.5 or match.outcome, seconds=900, frame=0.25)
    arcade.wait(0.5, frame=1 / 40)


def finish(arcade):
    """Play a game to its end unseen, with `best` in every seat that is a person's."""
    let_a_bot_play(arcade)
    play = arcade.play
    while not play.match.outcome:
        play.lineup.step()
    arcade.until(lambda: arcade.scene is not play, frame=0.25)
    arcade.wait(1.5, frame=0.25)


def _home(arcade):
    arcade.app.pop_to(arcade.home)
    arcade.frames()


def _open(arcade, *labels):
    """Click through some targets, without waiting as a person would have to."""
    for label in labels:
        arcade.scene.on_click(arcade.target(label), CLICK)
        arcade.frames(seconds=0)


def _menus_of(arcade, spec):
    _open(arcade, spec.title)
    select = arcade.scene
    arcade.wait(1, frame=0.1)
    yield f"{spec.name}-cards"
    extras = [screen.title for screen in select.view_spec.screens]
    for label in (*(it.title for it in spec.series), "Classics", "Collection", *extras):
        _open(arcade, "Journey: Map" if label == "Journey" else label)
        arcade.frames(6)
        yield f"{spec.name}-{label.lower().replace(' ', '-')}"
        arcade.app.pop_to(select)
    for mode in select.setup.modes:
        select.customise(mode)
        arcade.frames(seconds=0)
        yield f"{spec.name}-{mode}-menu"
        lists = [row.label for row in arcade.scene.menu.rows if row.activate]
        for label in lists if mode in select.modes else ():
            _open(arcade, label)
            yield f"{spec.name}-{mode}-{label.lower().replace(' ', '-')}"
            arcade.app.pop()
        _open(arcade, "How to play")
        yield f"{spec.name}-{mode}-help"
        arcade.app.pop_to(select)
    _home(arcade)


def _games_of(arcade, spec, seconds):
    for mode in spec.modes:
        arcade.start(spec.name, mode, seed=2)
        arcade.frames(2, seconds=0.1)
        yield f"{spec.name}-{mode}-start"
        play_for(arcade, min(seconds, 3.2) if spec.name == "artillery" else seconds)
        yield f"{spec.name}-{mode}"
    for name, request in (
        ("daily", game_request.for_day(spec, "2026-03-14")),
        ("challenge", game_request.for_challenge(spec, spec.series[-1].challenges[0])),
    ):
        starting.begin(arcade.app, request)
        arcade.frames(seconds=0)
        play_for(arcade, 2)
        yield f"{spec.name}-{name}"
    finish(arcade)
    yield f"{spec.name}-stars"
    _home(arcade)


def deep_screens(arcade, seconds=1):
    arcade.start("breakout", "run", seed=2, level=10, start_with=KIT)
    play_for(arcade, seconds)
    yield "run"
    arcade.start("breakout", "run", seed=3, start_with=KIT)
    arcade.frames(3, seconds=0.2)
    yield "run-cards"
    arcade.play.open_menu()
    arcade.frames()
    yield "pause"
    arcade.start("artillery", "war", seed=1, tanks=6, teams=2)
    arcade.frames(2, seconds=0.2)
    yield "war-of-six"
    arcade.start("artillery", "war", seed=1, tanks=2, rounds=2, players=("human", "easy"))
    let_a_bot_play(arcade)
    while arcade.match.game.phase is not Phase.SHOPPING:
        arcade.play.presenter.single_step()
    del arcade.play.presenter.view.command
    arcade.frames(3, seconds=0.2)
    yield "war-shop"
    finish(arcade)
    yield "war-results"
    _open(arcade, "Save clip")
    yield "clip"
    arcade.start("snake", "expedition", seed=1, bosses=["spider"], start_with=GIFTS)
    let_a_bot_play(arcade)
    while not arcade.match.game.expedition.doors or not arcade.match.acting:
        arcade.play.presenter.single_step()
    arcade.frames(2, seconds=0.01)
    yield "expedition-doors"
    arcade.start(
        "snake", "expedition", seed=1, rooms_per_world=0, bosses=["stag"], start_with=GIFTS
    )
    play_for(arcade, 1.5)
    yield "expedition-boss"
    finish(arcade)
    yield "expedition-results"
    arcade.start("snake", "puzzle", level=9)
    arcade.frames(2, seconds=0.2)
    yield "puzzle"
    arcade.start("snake", "arena", seed=1, seconds=10)
    play_for(arcade, 1)
    yield "arena"
    finish(arcade)
    yield "arena-results"
    arcade.start("snake", "arcade", seed=1)
    arcade.until("SnakeSetup", frame=0.25)
    yield "snake-results"
    _home(arcade)


def stored_games(arcade):
    arcade.app.notify(LONG_NOTICE)
    arcade.wait(0.5, frame=0.1)
    yield "home"
    _open(arcade, "Breakout", "Run")
    yield "question"
    _home(arcade)
    arcade.scene.on_click(arcade.target("Waiting game"), CLICK)
    arcade.scene.refresh()
    yield "resuming"
    for label in ("Continue", "Scores", "Replays"):
        _home(arcade)
        _open(arcade, label)
        yield label.lower()
    paths = [stored.path for stored in arcade.app.store.replays.past()]
    viewer.watch(arcade.app, paths[1])
    arcade.wait(3, frame=0.25)
    yield "viewer"
    playlist.play_all(arcade.app, paths)
    arcade.frames()
    yield "playlist"
    watch_a_faulty_bot(arcade)
    yield "why"
    _home(arcade)


def watch_a_faulty_bot(arcade):
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        (bot := Path(folder, "ada.py")).write_text(FIRST_BOT)
        rules = "snake --set snakes=2 --set ends=first_death --seed 5"
        cli.main(
            ["sim", *rules.split(), f"--player={bot}", "--player=normal", f"--record={folder}"]
        )
        viewer.watch(arcade.app, next(Path(folder).glob("*.tricade")))
    arcade.frames()
    _open(arcade, "Next problem")
    arcade.wait(0.5, frame=0.25)


def settings(arcade):
    _open(arcade, "Settings")
    menu = arcade.scene
    yield "settings"
    for name, labels in (
        ("name", ["Name for scores"]),
        ("keys", ["Keys"]),
        ("new-key", ["Keys", "Move left"]),
    ):
        _open(arcade, *labels)
        yield name
        arcade.app.pop_to(menu)
    arcade.app.push(backups.BackupListScene(arcade.app))
    arcade.frames()
    yield "backups"
    _home(arcade)


def online(arcade):
    serve = arcade.app.network.serve
    arcade.app.network.serve = lambda to_network: serve(False)
    _open(arcade, "Play online")
    yield "online"
    _open(arcade, "Host Artillery")
    yield "hosting"
    with (  # On any free port, so that walks can run side by side, and with no page to build.
        mock.patch("tricade.desktop.network.DEFAULT_PORT", 0),
        mock.patch("tricade.net.static_files.StaticFiles.build"),
    ):
        _open(arcade, "Open the room")
        if arcade.showing == "TextInputDialog":
            arcade.press("RETURN")
        _until_told(arcade, lambda: arcade.showing == "Lobby" and arcade.scene.client.lobby)
    yield "lobby"
    _open(arcade, "Start with bots")
    _until_told(arcade, lambda: arcade.showing == "OnlinePlay")
    yield "online-play"
    arcade.scene.open_menu()
    arcade.frames()
    yield "online-menu"
    _open(arcade, "Leave the room")


def _until_told(arcade, done):
    """Run frames until the room's server, which runs on the real clock, has answered."""
    for _ in range(1000):
        arcade.frames()
        if done():
            return
        time.sleep(0.01)
    raise AssertionError(f"the room did not answer, on {arcade.showing}")
