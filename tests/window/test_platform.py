"""Stalls, odd windows, keyboards and pads on real computers. Disk faults are in tests/storage."""

import os
import subprocess
import sys

import pygame
import pytest

from tests.arcade import Arcade
from tests.playing import STARTER
from tricade.arcade.settings.keymaps import clashes, keymaps
from tricade.desktop import launch, window
from tricade.desktop.graphics import new_canvas
from tricade.desktop.input import KEY_CODES
from tricade.draw import theme, widgets
from tricade.draw.seat_input import SeatInput


def paddle(arcade, seat=0):
    return arcade.match.game.paddles[seat].box.y


def python(code, **changes):
    environment = {k: v for k, v in (os.environ | changes).items() if v is not None}
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


MAIN = "from tricade.cli import main; raise SystemExit(main([]))"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_is_said_with_status_2():
    gone = dict.fromkeys(["SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"])
    done = python(MAIN, XDG_RUNTIME_DIR="/nonexistent", **gone)
    assert (done.returncode, "there is no display" in done.stderr) == (2, True)


def test_the_old_pygame_gets_its_cure():
    done = python(f"import pygame; del pygame.IS_CE; {MAIN}")
    assert (done.returncode, "pip uninstall -y pygame" in done.stderr) == (2, True)


def test_a_stall_catches_up_a_quarter_second_at_most_and_a_long_one_pauses(starter):
    before = starter.match.ticks
    starter.frames(seconds=0.9)
    assert starter.match.ticks - before == 30
    starter.frames(seconds=5)
    assert (starter.showing, starter.match.ticks - before) == ("Pause", 30)


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_losing_focus_pauses_frees_the_pointer_and_fires_nothing(arcade, event):
    arcade.start("breakout")
    assert arcade.app.window.pointer_held
    arcade.key("LEFT")
    arcade.frames(3)
    ticks = arcade.match.ticks
    arcade.key("LEFT", down=False)
    arcade.post(event)
    arcade.post(pygame.WINDOWFOCUSGAINED)
    arcade.wait(0.3)
    assert (arcade.showing, arcade.match.ticks) == ("Pause", ticks)
    assert not arcade.app.window.pointer_held
    arcade.press("SPACE")
    arcade.wait(0.6)
    assert (arcade.showing, arcade.match.game.serving) == ("Play", True)


def test_the_same_commands_give_the_same_game_at_any_frame_rate():
    def played(rate):
        with Arcade([STARTER], size=(320, 180)) as arcade:
            arcade.start(STARTER)
            for key in ("W", "S", "S"):
                arcade.key(key)
                arcade.frames(rate // 2, 1 / rate)
                arcade.key(key, down=False)
            return arcade.match.ticks, arcade.match.game

    assert played(30) == played(60) == played(144) == played(240)


def test_a_pointer_that_rests_where_the_window_opens_chooses_nothing(arcade):
    assert arcade.home.focus == 0
    arcade.mouse(641, 361)
    assert arcade.home.focus == 1


def test_odd_refresh_rates():
    assert [window.frame_rate(hertz) for hertz in (0, 24, 144, 500)] == [60, 30, 144, 240]


@pytest.mark.parametrize("size", [(320, 180), (333, 777), (2000, 400), (1921, 1079)])
def test_any_window_shows_the_whole_screen_and_maps_the_mouse(arcade, size):
    arcade.app.window.native.size = size
    arcade.frames()
    canvas = arcade.app.window.canvas()
    assert canvas.surface.size == size
    assert canvas.surface.get_rect().inflate(2, 2).contains(canvas.area(canvas.screen.box))
    quit_button = canvas.to_pixels(*arcade.target("Quit").box.centre)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        arcade.post(kind, pos=quit_button, button=1)
    arcade.frames()
    assert not arcade.app.running


@pytest.mark.parametrize("game", ["breakout", "snake", "artillery"])
@pytest.mark.parametrize("size", [(1, 1), (7, 500), (64, 36)])
@pytest.mark.sweep
def test_a_tiny_surface_draws_without_raising(arcade, game, size):
    canvas = new_canvas(size)
    arcade.scene.draw(canvas)
    arcade.open(game)
    arcade.scene.draw(canvas)
    arcade.start(game, players=["best"])
    arcade.wait(2, frame=0.25)
    canvas.surface.fill((1, 2, 3))
    arcade.scene.draw(canvas)
    assert canvas.surface.get_at((0, 0)) != (1, 2, 3)


def test_a_dense_screen_has_more_pixels_than_points(arcade, monkeypatch):
    dense = new_canvas((1280, 720))
    monkeypatch.setattr(arcade.app.window, "canvas", lambda: dense)
    assert arcade.app.window.pointer_space().to_units(320, 90) == (640, 180)


def test_the_first_window_fits_a_small_screen():
    assert window.first_size((1024, 600)) == (922, 518)
    assert window.first_size((1920, 1080)) == (1280, 720)


def test_f11_toggles_full_screen_and_is_remembered(starter, home):
    starter.press("F11")
    assert starter.app.window.fullscreen
    assert "fullscreen = true" in (home / "settings.toml").read_text()
    starter.press("F11")
    assert not starter.app.window.fullscreen


def test_a_tap_within_one_frame_counts_and_shows_in_that_frame(starter):
    before = paddle(starter)
    starter.press("W")
    assert paddle(starter) < before


def test_keys_are_bound_by_place_not_by_letter(starter):
    before = paddle(starter)
    for letter in ("z", "ц"):
        starter.post(pygame.KEYDOWN, scancode=KEY_CODES["W"], key=ord(letter), mod=0)
        starter.post(pygame.KEYUP, scancode=KEY_CODES["W"], key=ord(letter), mod=0)
        starter.frames()
    assert paddle(starter) == before - 2 * 2.5


def test_a_pad_is_picked_up_in_play_and_pulling_it_pauses(starter, plug):
    pad, before = plug(starter), paddle(starter)
    pad.press("DPAD_DOWN")
    assert paddle(starter) > before
    assert starter.play.context.keys("pause") == "Start"
    pad.detach()
    starter.frames(2)
    assert starter.showing == "Pause"


def test_each_seat_has_its_own_pad(starter, plug):
    first, second = plug(starter), plug(starter)
    starter.start(STARTER, players=["human", "human"])
    middle = paddle(starter)
    first.press("DPAD_UP")
    second.press("DPAD_DOWN")
    assert paddle(starter, 0) < middle < paddle(starter, 1)


def test_a_drifting_stick_does_nothing_and_the_dead_zone_is_adjustable(starter, plug):
    pad, before = plug(starter), paddle(starter)
    pad.tilt("LEFTY", 0.23)
    starter.wait(0.2)
    assert paddle(starter) == before
    pad.tilt("LEFTY", 0.3)
    assert before < paddle(starter) < before + 1
    starter.press("ESCAPE")
    starter.app.store.settings.change(dead_zone=60)
    pad.tilt("LEFTY", 0.59)
    starter.wait(1)
    assert starter.scene.menu.focus == 0
    pad.tilt("LEFTY", 1)
    assert starter.scene.menu.focus == 1


def test_rumble_can_be_turned_off(starter, plug, monkeypatch):
    shaken = []
    monkeypatch.setattr(starter.app.input, "rumble", lambda *how: shaken.append(how))
    plug(starter).press("DPAD_UP")
    starter.play.context.rumble(0, 0.5, 0.1)
    starter.app.store.settings.change(rumble=False)
    starter.play.context.rumble(0, 0.9, 0.1)
    assert shaken == [(0, 0.5, 0.1)]


def rebind(arcade, key):
    arcade.select("Player 1: Up")
    arcade.press(key)


@pytest.mark.slow
def test_rebinding_works_at_once_and_a_clash_offers_a_swap(starter):
    starter.press("ESCAPE")
    starter.select("Settings")
    starter.select("Keys")
    rebind(starter, "S")
    assert "already does “Player 1: Down”" in starter.scene.subheading
    starter.select("Swap")
    assert (starter.row("Player 1: Up"), starter.row("Player 1: Down")) == ("S", "W")
    rebind(starter, "ESCAPE")  # It only cancels.
    rebind(starter, "F11")
    assert "Full screen" in starter.scene.subheading
    starter.select("Cancel")
    rebind(starter, "I")
    starter.press("ESCAPE", "ESCAPE", "ESCAPE")
    starter.wait(1)
    before = paddle(starter)
    starter.hold("S", 0.5)
    assert paddle(starter) == before
    starter.press("I")
    assert (paddle(starter) < before, starter.play.context.keys("up")) == (True, "I")


def test_no_default_binding_clashes(arcade):
    for keymap in keymaps(arcade.app).values():
        for action in keymap.actions:
            for pad, names in ((False, action.keys), (True, action.buttons)):
                for name in names:
                    assert not list(clashes(arcade.app, keymap, action, name, pad))


def test_bad_bindings_in_the_file_are_named_and_fall_back(home):
    home.mkdir()
    lines = '[keys.starter]\nup_1 = "Banana"\ndown_1 = "Up"\njump = "J"\nup_2 = ["I", "Up"]'
    (home / "settings.toml").write_text(lines)
    with Arcade([STARTER]) as arcade:
        arcade.start(STARTER)
        assert arcade.play.context.keys("up", "down") == "W S"
        causes = ["'BANANA'", "already does “Player 2: Up”", "unknown starter action 'jump'"]
        assert [c in n for c, n in zip(causes, arcade.notices, strict=True)] == [True] * 3


@pytest.mark.parametrize("text", ["a\x00b\x0e", "\ud800", "\u200b", "", "😀", "W" * 100_000])
def test_any_text_is_drawn_and_fits(text):
    canvas = new_canvas((1280, 720))
    assert canvas.text(text, 0, 20, max_width=200) <= 200


def test_nothing_is_drawn_while_nothing_moves(starter):
    starter.press("ESCAPE")
    starter.wait(0.5)
    assert [starter.app.frame(1 / 60) for _ in range(30)] == [False] * 30
    starter.key("DOWN")
    assert starter.app.frame(1 / 60)


def test_game_speed_changes_the_pacing(starter):
    starter.app.store.settings.change(game_speed=50)
    before = starter.match.ticks
    starter.wait(1)
    assert starter.match.ticks - before == 60


def test_a_press_up_to_80_ms_early_still_counts():
    def taken_after(ticks):
        pressed = SeatInput()
        pressed.change("fire", "SPACE", True)
        for _ in range(ticks):
            pressed.ticked(0.01, acted=False)
        return [pressed.take("fire"), pressed.take("fire")]

    assert (taken_after(7), taken_after(9)) == ([True, False], [False, False])


def test_text_has_a_contrast_of_4_5_to_1():
    def luminance(colour):
        parts = [c / 255 for c in colour]
        red, green, blue = (c / 12.92 if c < 0.04 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    inks = [theme.TEXT, theme.DIM, theme.CORAL, theme.AMBER, theme.MINT, theme.SKY, theme.VIOLET]
    grounds = [theme.PANEL, theme.INK, theme.WELL, widgets.BACKDROP_LIGHT]
    lightest = max(map(luminance, grounds))
    assert min(luminance(ink) / lightest for ink in [*inks, theme.PINK]) >= 4.5


@pytest.mark.parametrize("steps", [[], ["RETURN"], ["RETURN", "RETURN", "SPACE", "ESCAPE"]])
def test_closing_the_window_leaves_from_any_screen(home, steps):
    arcade = Arcade()
    arcade.press(*steps)
    arcade.post(pygame.QUIT)
    launch.loop(arcade.app)
    assert len(arcade.app.store.replays.unfinished()) == ("SPACE" in steps)
