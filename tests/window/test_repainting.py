"""Only what changes is painted again, and that must never leave a stale pixel."""

import pygame
import pytest

import tricade
from tests.arcade import Arcade
from tests.playing import MODES
from tricade.core.geometry import Box
from tricade.desktop import sprites
from tricade.desktop.graphics import new_canvas
from tricade.draw.layer import CachedLayer, CachedTiles
from tricade.draw.sprites import SpriteCache
from tricade.games.artillery.war import legacy


def afresh(arcade, monkeypatch):
    """Draw the same moment on another surface, with every layer painted from nothing."""
    window, draw = arcade.app.window.canvas(), CachedLayer.draw
    blank = new_canvas(window.size, window.screen)
    with monkeypatch.context() as patched:
        patched.setattr(
            CachedLayer, "draw", lambda _, *how, **more: draw(CachedLayer(), *how, **more)
        )
        arcade.scene.draw(blank)
    return blank.surface


@pytest.mark.parametrize(("game", "mode"), MODES)
@pytest.mark.parametrize("size", [(731, 506), (377, 651)])
@pytest.mark.sweep
def test_a_partly_repainted_frame_equals_a_fresh_one(game, mode, size, monkeypatch):
    with Arcade([game], size) as arcade:
        content = legacy.OPTIONS[1] if mode == "war" else {}  # So a new weapon moves no crater.
        arcade.start(game, mode, seed=3 if mode == "war" else 2, **content)
        match, view = arcade.match, arcade.play.presenter.view
        bot = tricade.new_bot(game, "best", 1)
        view.command = lambda seat, _: bot(match.game, seat)
        compared = 0
        while compared < 12 and not match.outcome:
            arcade.frames(23, 0.05)
            if arcade.showing != "Play" or view.effects.offset != (0, 0):
                continue
            if mode == "war" and view.terrain._levels != match.game.war.ground.levels:
                continue  # Each drawing catches up with a further stretch of a landslide.
            shown = arcade.app.window.native.get_surface()
            same = pygame.mask.from_threshold(shown, 0, (3, 3, 3), afresh(arcade, monkeypatch))
            same.invert()
            # The smooth edge of War's ground may round the other way here and there.
            speck = 16 if mode == "war" else 0
            assert same.connected_component().count() <= speck, f"after {match.seconds} s"
            compared += 1
        assert compared >= 5


@pytest.mark.parametrize("crater_columns", [4, 5])
def test_a_broken_fort_leaves_no_sliver_in_the_sky(crater_columns, monkeypatch):
    """The crater beside it makes the block's columns change in two frames, and not in one."""
    with Arcade(["artillery"], (731, 506)) as arcade:
        arcade.start("artillery", "war", seed=1, world=["moon"], tanks=2, order="turns")
        arcade.frames(3, 0.25)
        blocks, levels = arcade.match.game.blocks, arcade.match.game.ground.levels
        blocks.remove(top := min(blocks, key=lambda block: block.y))
        for column in range(crater_columns):
            levels[int(top.x / 3) - 1 - column] += 1
        arcade.frames(12, 0.01)
        shown = arcade.app.window.native.get_surface()
        same = pygame.mask.from_threshold(shown, 0, (3, 3, 3), afresh(arcade, monkeypatch))
        same.invert()
        assert same.connected_component().count() <= 16


def test_the_sprite_cache_stays_in_its_room_and_keeps_what_is_in_use():
    cache, megabyte = SpriteCache(), sprites.blank(500, 500)
    cache.put("paddle", megabyte)
    for number in range(100):
        cache.put(number, megabyte)
        assert cache.get("paddle") is megabyte
    kept = [number for number in range(100) if cache.get(number)]
    assert (len(kept), kept[-1]) == (13, 99)


def test_a_sprite_larger_than_the_room_is_drawn_and_a_larger_window_keeps_it():
    cache, huge = SpriteCache(), sprites.blank(2000, 2000)
    assert cache.put("map", huge) is huge
    cache.fit_window(1920, 1080)
    cache.put("map", huge)
    cache.fit_window(1920, 1080)
    assert cache.get("map") is huge


def test_a_layer_paints_only_what_has_changed():
    layer, canvas, painted = CachedLayer(), new_canvas((1280, 720)), []

    def frame(looks, key=1):
        painted.clear()
        bricks = CachedTiles(
            canvas, Box(10, 10, 40, 20), looks, lambda _, cell, __: painted.append(cell)
        )
        layer.draw(canvas, lambda _: painted.append("ground"), key, [bricks])
        return painted

    wall, dented = {(0, 0): 2, (1, 0): 2}, {(0, 0): 2, (1, 0): 1}
    everything = ["ground", (0, 0), (1, 0)]
    assert frame(wall) == everything
    assert frame(dict(wall)) == []
    assert frame(dented) == [(1, 0)]
    assert frame(dented, key=2) == everything


@pytest.mark.parametrize("shake", [(7, 3), (-7, -3)])
def test_a_shaken_layer_leaves_no_stale_edge(shake):
    canvas = new_canvas((1280, 720))
    canvas.fill(canvas.bounds, (255, 0, 0))
    CachedLayer().draw(canvas.shaken(*shake), lambda layer: layer.fill(layer.bounds, (0, 0, 255)))
    assert pygame.mask.from_threshold(canvas.surface, (255, 0, 0), (1, 1, 1)).count() == 0
