"""The home screen and a newcomer's first game."""

import subprocess
import sys

import pygame
import pytest

from tests.arcade import Arcade
from tests.playing import ROOT, play_randomly
from tests.recording import RecordedArcade
from tricade.session import catalog

FIRST_FRAME = """
import os, sys
from tricade import cli
from tricade.desktop.window import DesktopWindow

def show(window):
    print(*sys.modules, flush=True)
    os._exit(0)

DesktopWindow.show = show
cli.main([])
"""


def test_the_first_frame_waits_for_no_game_and_no_other_screen():
    command = [sys.executable, "-c", FIRST_FRAME]
    modules = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "tricade.arcade.home.scene" in modules
    unwanted = ("tricade.games.", "tricade.arcade.play.play_scene", "tricade.contest", "numpy")
    assert [name for name in modules if name.startswith(unwanted)] == []


def test_the_listings_say_what_the_games_do():
    for listing in catalog.BUILT_IN_LISTINGS:
        assert catalog.GameListing.of(listing.load())[:3] == listing[:3]


def test_home_draws_thirty_frames_a_second_and_rests_after_a_minute():
    def frames_drawn():
        return sum(arcade.app.frame(1 / 60) for _ in range(60))

    with RecordedArcade() as arcade:
        arcade.wait(1)
        assert frames_drawn() == 30
        arcade.app.devices.seconds_since_input += 56.5
        assert frames_drawn() == 30
        arcade.wait(1, frame=0.25)
        ticks = [card.demo.presenter.match.ticks for card in arcade.home.cards]
        assert frames_drawn() == 0
        assert ticks == [card.demo.presenter.match.ticks for card in arcade.home.cards]
        arcade.press("RIGHT")
        assert frames_drawn() >= 30


@pytest.mark.parametrize("by_touch", [False, True])
def test_after_a_moment_only_the_chosen_card_plays_or_by_touch_each_in_turn(by_touch):
    def cards_that_play():
        before = [card.demo.presenter.match.ticks for card in arcade.home.cards]
        arcade.wait(1, frame=0.25)
        after = [card.demo.presenter.match.ticks for card in arcade.home.cards]
        arcade.wait(3, frame=0.25)
        return [place for place in range(3) if before[place] != after[place]]

    with RecordedArcade() as arcade:
        arcade.wait(1, frame=0.25)
        arcade.app.devices.by_touch = by_touch
        later = [[1], [2]] if by_touch else [[0], [0]]
        assert [cards_that_play() for _ in range(3)] == [[0, 1, 2], *later]


def test_home_shows_a_waiting_game_and_goes_on_with_it():
    with RecordedArcade() as arcade:
        arcade.start("snake", "classic")
        arcade.until(lambda: arcade.match.ticks > 2)
        left = arcade.match.game
    with RecordedArcade() as arcade:
        assert {"Continue Classic", "Snake · 0 · 0:00"} <= arcade.words
        arcade.select("Waiting game")
        arcade.until("Pause")
        assert arcade.match.game == left


@pytest.mark.parametrize(
    ("game", "option", "values"),
    [("breakout", "difficulty", ["easy", "normal"]), ("artillery", "tanks", [2, 4])],
)
def test_only_the_first_game_is_gentle(game, option, values):
    with RecordedArcade([game]) as arcade:
        for value in values:
            arcade.press("RETURN", "RETURN")
            assert getattr(arcade.match.rules, option) == value
            if value == values[0]:
                play_randomly(arcade.match, 100_000)
                arcade.until("Results", frame=0.25)
                arcade.app.pop_to(arcade.home)
                arcade.frames()


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_the_cards_open_before_their_pictures_and_the_classics_pictures_differ(game):
    with Arcade([game]) as arcade:
        arcade.press("RETURN")
        assert arcade.scene.cards.wanted
        arcade.select("Classics")
        arcade.wait(0.6, frame=0.05)
        canvas, shown = arcade.app.window.canvas(), arcade.app.window.native.get_surface()
        boxes = [box for part, box in arcade.scene.pane.placed if getattr(part, "width", 0) == 256]
        pictures = {pygame.image.tobytes(shown.subsurface(canvas.area(it)), "RGB") for it in boxes}
        assert len(pictures) == len(arcade.scene.tiles()) and not arcade.scene.animating
