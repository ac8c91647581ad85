"""Only what changes is painted again, and that must never leave a stale pixel."""

import pygame
import pytest

import tricade
from tests.arcade import Arcade
from tests.playing import MODES
from tricade.desktop import sprites
from tricade.desktop.graphics import new_canvas
from tricade.draw.layer import Layer
from tricade.draw.sprites import Cache


def afresh(arcade, monkeypatch):
    """The same moment, with every layer painted from nothing, on another surface."""
    blank, draw = new_canvas(arcade.app.window.canvas().size), Layer.draw
    with monkeypatch.context() as patched:
        patched.setattr(Layer, "draw", lambda _, *how, **more: draw(Layer(), *how, **more))
        arcade.scene.draw(blank)
    return blank.surface


@pytest.mark.parametrize(("game", "mode"), MODES)
def test_a_mended_frame_equals_a_fresh_one(game, mode, monkeypatch):
    with Arcade([game], size=(731, 466)) as arcade:
        arcade.start(game, mode, seed=2)
        match, view = arcade.match, arcade.play.stage.view
        bot = tricade.new_bot(game, "best", 1)
        view.command = lambda seat, _: bot(match.game, seat)
        compared = 0
        while compared < 12 and not match.outcome:
            arcade.frames(23, 0.05)
            if arcade.showing != "Play" or view.effects.offset != (0, 0):
                continue
            shown = arcade.app.window.native.get_surface()
            same = pygame.mask.from_threshold(shown, 0, (3, 3, 3), afresh(arcade, monkeypatch))
            assert same.count() == 731 * 466, f"after {match.seconds} s"
            compared += 1
        assert compared >= 5


def test_the_sprite_cache_stays_in_its_room_and_keeps_what_is_in_use():
    cache, megabyte = Cache(), sprites.blank(500, 500)
    cache.put("paddle", megabyte)
    for number in range(100):
        cache.put(number, megabyte)
        assert cache.get("paddle") is megabyte
    kept = [number for number in range(100) if cache.get(number)]
    assert (len(kept), kept[-1]) == (13, 99)
