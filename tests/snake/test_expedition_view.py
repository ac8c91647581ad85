"""The Expedition in a window: the way in, the waits for a key, and the held squeeze."""

import pytest

from tests.recording import RecordedArcade
from tests.snake.expeditions import INSIDE, LOOP, add, lay
from tests.snake.helpers import RIGHT, UP
from tricade.games.snake.view.expedition import lesson


@pytest.fixture
def arcade():
    with RecordedArcade(["snake"]) as arcade:
        arcade.mode_select("snake")
        assert arcade.scene.focused.label == "Expedition"
        arcade.press("RETURN")
        arcade.wait(1, frame=0.25)
        yield arcade


def waits(arcade):
    arcade.wait(2, frame=0.25)
    before = arcade.match.ticks
    arcade.wait(2, frame=0.25)
    return arcade.match.ticks == before


def test_a_newcomers_snake_is_slower_and_waits_for_a_key_at_first_and_after_a_hit(arcade):
    game = arcade.match.game
    assert game.rules.speed == 5 and waits(arcade) and "Steer to begin" in arcade.words
    arcade.press("UP")
    arcade.until(lambda: game.expedition.hits)
    assert waits(arcade) and (game.expedition.hits, game.snake.head[1]) == (1, 0)
    arcade.press("DOWN", "UP")
    assert waits(arcade)
    arcade.press("RIGHT")
    arcade.wait(0.5, frame=0.1)
    assert game.snake.heading is RIGHT


def test_the_game_is_held_for_a_squeeze_and_a_key_pressed_then_counts(arcade):
    game = arcade.match.game
    arcade.press("RIGHT")
    game.expedition.creatures = []
    add(game, "beetle", INSIDE[0])
    lay(game, RIGHT, LOOP)
    arcade.until(lambda: game.expedition.coils, frame=1 / 60)
    tick = game.tick
    arcade.press("UP")
    arcade.wait(0.4)
    assert game.tick == tick and "Coiled!" in arcade.words
    arcade.until(lambda: game.tick > tick, frame=1 / 60)
    assert game.snake.heading is UP


def test_the_doors_wait_to_be_read_and_show_their_gifts_and_twists(arcade):
    game = arcade.match.game
    arcade.press("RIGHT")
    game.expedition.progress = game.target
    assert waits(arcade)
    words = " ".join(arcade.words).lower()
    for door in game.expedition.doors:
        gifts = [gift.title for gift in game.expedition.gifts_left if gift.id in door.gifts]
        assert gifts and all(name.lower() in words for name in (*gifts, *door.twists))


@pytest.mark.parametrize(("length", "cells"), [(20, 16), (15, 14), (14, 14), (9, 8)])
def test_the_lessons_ring_fits_the_snake_and_stays_while_it_holds_prey(arcade, length, cells):
    game = arcade.match.game
    game.expedition.creatures, game.snake.length = [], length
    add(game, "beetle", (12, 4))
    ring = lesson.ring_for(game, None)
    assert ring.length == cells and ring.holds((12, 4))
    add(game, "beetle", (4, 9))
    add(game, "beetle", (5, 9))
    assert lesson.ring_for(game, ring) == ring
