"""Comfort and accessibility: legible text, few flashes, reduced motion and quick response."""

import pygame
import pytest

import tricade
from tests.arcade import Arcade
from tests.breakout.scene import give
from tests.layout_faults import faults
from tests.playing import STARTER
from tricade.arcade.home.series_map import SeriesMapScene
from tricade.arcade.play import inspector
from tricade.desktop import fonts
from tricade.desktop.graphics import GRAPHICS


@pytest.mark.parametrize(("asked", "ticks_lost"), [(0.05, 6), (5, 12)])
def test_a_hit_stop_holds_the_game_for_100_ms_at_most(starter, asked, ticks_lost):
    before = starter.match.ticks
    starter.play.context.hit_stop(asked)
    starter.wait(0.5)
    assert starter.match.ticks - before == 60 - ticks_lost


def test_one_scene_fades_into_the_next():
    with Arcade([STARTER]) as arcade:
        arcade.wait(1)
        arcade.select("Settings")
        window, differences = arcade.app.window.native.get_surface(), []
        for _ in range(30):
            arcade.frames()
            shown = window.copy()
            same = pygame.mask.from_threshold(shown, (0, 0, 0), (12, 12, 12), arcade.picture())
            differences.append(shown.width * shown.height - same.count())
        assert differences[0] > differences[6] > differences[-1] == 0


@pytest.mark.parametrize("game", ["breakout", "snake", "artillery"])
@pytest.mark.sweep
def test_text_is_18_pixels_or_larger_at_1080p(game, monkeypatch):
    sizes, render = {}, fonts.render

    def noting(text, weight, pixels, *rest):
        sizes[text] = min(pixels, sizes.get(text, pixels))
        return render(text, weight, pixels, *rest)

    monkeypatch.setattr(fonts, "render", noting)
    monkeypatch.setattr(GRAPHICS.cache, "get", lambda key: None)
    with Arcade([game], size=(1920, 1080)) as arcade:
        arcade.open(game)
        arcade.select("How to play")
        for mode in arcade.app.games[0].modes:
            arcade.start(game, mode)
            if mode == "sets":
                give(arcade.match.game, "p")
            arcade.wait(0.5, frame=0.25)
            arcade.press("ESCAPE")
    assert len(sizes) > 40
    assert {text: size for text, size in sizes.items() if size < 18} == {}


def test_the_inspector_lists_state_and_not_rules():
    game = tricade.new_match("breakout", seed=1).game
    names = [name for name, _ in inspector._parts(game.bricks, game.rules, 100)]
    assert ("needed" in names, "field" in names) == (True, False)


@pytest.mark.parametrize("frame_rate", [60, 144])
@pytest.mark.parametrize("mode", ["classic", "campaign"])
@pytest.mark.sweep
def test_a_key_moves_the_paddle_in_the_next_frame_even_without_a_tick(mode, frame_rate):
    with Arcade(["breakout"], size=(1280, 720)) as arcade:
        strip = arcade.app.window.native.get_surface().subsurface(216, 600, 848, 90)
        for phase in range(6):
            arcade.start("breakout", mode)
            arcade.wait(0.5, frame=0.25)
            arcade.frames(1 + phase, 1 / frame_rate)
            before = pygame.image.tobytes(strip, "RGB")
            arcade.key("LEFT")
            arcade.frames(1, 1 / frame_rate)
            arcade.key("LEFT", down=False)
            assert pygame.image.tobytes(strip, "RGB") != before, phase


@pytest.mark.parametrize("size", [(360, 640), (667, 331), (800, 600)])
@pytest.mark.slow
def test_every_challenges_words_fit_beside_its_map(size):
    with Arcade(size=size) as arcade:
        for spec in arcade.app.games:
            for series in spec.series:
                arcade.app.push(SeriesMapScene(arcade.app, spec, series))
                for place in range(len(series.challenges)):
                    arcade.scene.move_to(place)
                    arcade.scene.refresh()
                    assert list(faults(arcade)) == []
