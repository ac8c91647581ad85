"""Living on a desktop: input methods, screen savers, trackpads, scaled screens and consoles."""

import os
import subprocess
import sys

import pygame
import pytest

from tests.playing import ROOT
from tests.recording import RecordedArcade
from tests.window.virtual_pad import sdl
from tricade.desktop import window
from tricade.storage.store import PlayerData

only_on_windows = pytest.mark.skipif(sys.platform != "win32", reason="it is about Windows itself")


def taking_text():
    return bool(sdl().SDL_IsTextInputActive())


def test_the_input_method_is_on_only_while_text_is_typed(arcade):
    assert not taking_text()
    arcade.select("Settings")
    arcade.select("Name for scores")
    assert taking_text()
    arcade.type("小龙")
    arcade.press("RETURN")
    assert (arcade.app.store.settings.values.name, taking_text()) == ("小龙", False)
    arcade.start("snake")
    assert not taking_text()


def test_the_screen_stays_lit_in_play_and_may_blank_in_a_pause(starter):
    assert not pygame.display.get_allow_screensaver()
    starter.press("ESCAPE")
    assert pygame.display.get_allow_screensaver()


def test_the_screen_stays_lit_while_a_replay_runs():
    with RecordedArcade() as arcade:
        arcade.app.on_drop(ROOT / "tests/fixtures/1.0/replays/snake-classic.tricade")
        arcade.frames()
        assert (arcade.showing, arcade.app.window.lit) == ("ReplayViewer", True)
        arcade.press("RETURN")
        assert not arcade.app.window.lit


def test_the_screen_stays_lit_in_menus_until_the_pad_is_put_down(starter, plug):
    starter.press("ESCAPE")
    plug(starter).press("DPAD_DOWN")
    starter.wait(290, frame=0.25)
    assert not pygame.display.get_allow_screensaver()
    starter.wait(20, frame=0.25)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("enter", ["RETURN", "KP_ENTER"])
def test_alt_enter_toggles_full_screen_once_and_confirms_nothing(arcade, enter):
    arcade.key(enter, mod=pygame.KMOD_LALT)
    for _ in range(10):
        arcade.frames(seconds=0.1)
        assert (arcade.app.window.fullscreen, arcade.showing) == (True, "Home")
    arcade.key(enter, down=False)
    arcade.start("snake")
    arcade.press(enter, mod=pygame.KMOD_RALT)
    assert (arcade.app.window.fullscreen, arcade.showing) == (False, "Play")


def test_a_wheel_that_turns_no_notch_does_nothing(arcade, monkeypatch):
    heard = []
    monkeypatch.setattr(arcade.scene, "on_pointer", heard.append)
    for x, y in [(0, 0), (1, 0), (0, -1)]:
        arcade.post(pygame.MOUSEWHEEL, x=x, y=y)
    arcade.frames()
    assert [pointer.wheel for pointer in heard] == [-1]


def test_a_dropped_replay_may_be_named_in_capitals(arcade, tmp_path):
    path = tmp_path / "GAME.TRICADE"
    path.write_bytes((ROOT / "tests/fixtures/1.0/replays/snake-classic.tricade").read_bytes())
    arcade.post(pygame.DROPFILE, file=str(path))
    arcade.frames()
    assert arcade.showing == "ReplayViewer"


def test_the_first_window_grows_with_a_scaled_screen_as_far_as_it_fits(arcade):
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert window.first_size((3840, 2160), 2) == (2560, 1440)
    assert window.first_size((1920, 1080), 1.25) == (1600, 900)
    assert window.first_size((1920, 1080), 1.5) == (1728, 972)


@only_on_windows
def test_windows_gives_us_its_real_pixels(monkeypatch):
    # `.ci/windows` sets its screen to 150%.
    code = """
import ctypes, pygame
from tricade.desktop.window import DesktopWindow, first_size
user32, size = ctypes.windll.user32, DesktopWindow().canvas().size
context = ctypes.c_void_p(user32.GetThreadDpiAwarenessContext())
assert user32.GetAwarenessFromDpiAwarenessContext(context) == 2, "not aware of each monitor"
assert size == first_size(pygame.display.get_desktop_sizes()[0], user32.GetDpiForSystem() / 96)
"""
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0


CONSOLE_EVENT_IN_PLAY = """
import ctypes, os, sys, threading
from tricade.arcade.play.play_scene import PlayScene
from tricade.desktop import launch
from tricade.session import catalog

def send_event():  # As Windows does: this routine on a new thread, and no time after a closing.
    ctypes.windll.kernelbase.CtrlRoutine(int(sys.argv[1]))
    if sys.argv[1] == "2":
        os._exit(0)

def update(play, seconds, update=PlayScene.update, sender=threading.Thread(target=send_event)):
    update(play, seconds)
    if play.match.ticks > 10 and not sender.ident:
        sender.start()

def first(app, home):
    home.play(catalog.new_match("breakout"), [])
    if not isinstance(app.scenes[-1], PlayScene):
        app.scenes[-1].on_action("confirm", 0)

PlayScene.update = update
launch.run(first)
"""


@only_on_windows
@pytest.mark.parametrize("event", [0, 1, 2], ids=["Ctrl-C", "Ctrl-Break", "closed"])
def test_a_windows_console_that_ends_the_game_lets_it_save(home, event):
    done = subprocess.run([sys.executable, "-c", CONSOLE_EVENT_IN_PLAY, str(event)], timeout=60)
    assert done.returncode == 0
    assert [stored.header.game for stored in PlayerData(home).replays.unfinished()] == ["breakout"]
