"""Effects and the camera: what they show, how they thin out, and what they spare the eyes."""

import numpy as np
import pygame
import pytest

from tests.arcade import Arcade
from tests.screens import KIT, let_a_bot_play
from tests.spectacle import Spectacle
from tricade.core.geometry import Box
from tricade.desktop.graphics import new_canvas
from tricade.draw import theme
from tricade.draw.camera import Camera
from tricade.draw.effects import MAX_PARTICLES, Effects
from tricade.draw.effects.shapes import LightFlash

FIELD = Box(0, 0, 2000, 720)
FRAME_RATE, BLOCKS = 30, (32, 18)
MAX_FLASHING_SHARE = 0.028
"""WCAG's limit: a quarter of 341 × 256 pixels, on a screen of 1024 × 768."""


def pixels(canvas):
    return pygame.surfarray.array3d(canvas.surface).astype(int)


def test_light_is_added_to_what_is_under_it():
    canvas, effects = new_canvas((320, 180)), Effects()
    canvas.fill(canvas.bounds, (0, 0, 150))
    effects.flash(640, 360, 200, (200, 0, 0))
    effects.draw(canvas)
    once = pixels(canvas)
    effects.draw(canvas)
    assert once[:, :, 2].min() == 150
    assert pixels(canvas)[150, 90, 0] > once[150, 90, 0] > 50


def test_a_blast_is_filled_and_has_a_white_core():
    canvas, effects = new_canvas((640, 360)), Effects()
    effects.blast(640, 360, 100)
    effects.update(0.15)
    effects.draw(canvas)
    across = pixels(canvas)[285:356, 180]
    assert across[:, 0].min() > 150 and across[35].min() > 240


def test_the_oldest_particles_make_room_for_the_newest():
    effects = Effects()
    for _ in range(50):
        effects.burst(0, 0, theme.SKY, count=100)
    newest = effects.bursts[-1]
    effects.update(0.01)
    assert effects.particle_count == MAX_PARTICLES and newest in effects.bursts


@pytest.mark.parametrize("seconds", [0, 0.05, 0.1, 0.3, 1])
def test_the_pointer_points_at_what_it_is_on_while_the_camera_pans_and_punches(seconds):
    camera, canvas, window = Camera(), new_canvas((1280, 720)), Box(0, 0, 1280, 720)
    camera.look(canvas, window, FIELD, 1.2)
    camera.follow(900, 400)
    camera.punch(800, 300, 0.4)
    camera.update(seconds)
    field = camera.look(canvas, window, FIELD, 1.2)
    field.circle(850, 420, 6, theme.WHITE)
    camera.finish(canvas, window, field)
    spot = pygame.mask.from_threshold(canvas.surface, theme.WHITE, (9, 9, 9)).centroid()
    assert camera.to_field(*spot) == pytest.approx((850, 420), abs=1.5)
    assert (camera.zoom > 1) == (0 < seconds < 1)


def test_the_hud_stays_still_over_a_punch_and_a_shake(arcade):
    arcade.start("artillery", "duel", players=["human", "human"])
    view = arcade.play.presenter.view
    button = arcade.app.window.canvas().area(arcade.target("Fire").box.grown(-6))
    before = arcade.picture()
    view.effects.camera.punch(400, 400, 0.3)
    view.effects.shake(10)
    view.effects.update(0.1)
    same = pygame.mask.from_threshold(arcade.picture(), 0, (1, 1, 1), before)
    assert (
        same.overlap_area(pygame.Mask(button[2:], fill=True), button[:2]) == button[2] * button[3]
    )
    assert same.count() < 0.8 * before.width * before.height


def test_effects_thin_out_only_while_frames_are_late_and_then_come_back(arcade):
    arcade.app.push(scene := Spectacle())
    canvas = arcade.app.window.canvas()

    def share_drawn():
        drawn = sum(len(burst.sprites(canvas)) for burst in scene.effects.bursts)
        return drawn / scene.effects.particle_count

    arcade.frames(10)
    arcade.frames(seconds=0.25)  # One stall is no slow computer.
    assert share_drawn() == 1
    arcade.frames(12, seconds=0.05)
    assert share_drawn() < 0.4
    arcade.frames(100)
    assert share_drawn() == 1


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("game", ["breakout", "snake", "artillery"])
def test_reduced_motion_turns_off_shakes_punches_and_flashes(game, reduced):
    with Arcade([game]) as arcade:
        arcade.app.store.settings.change(reduced_motion=reduced)
        arcade.start(game, players=["best", "best"] if game == "artillery" else [])
        effects, moved, flashed = arcade.play.presenter.view.effects, False, False
        while arcade.showing == "Play":
            arcade.frames(seconds=0.2)
            moved |= effects.offset != (0, 0) or effects.camera.zoom != 1
            flashed |= any(isinstance(shape, LightFlash) for shape in effects.shapes)
    assert (moved, flashed) == (not reduced, not reduced)


def test_at_most_three_large_flashes_start_in_any_second():
    effects, starts = Effects(), []
    for frame in range(300):
        effects.flash(0, 0, 50, theme.AMBER, large=True)
        effects.blast(0, 0, 50)
        starts += [frame for it in effects.shapes if isinstance(it, LightFlash) and it.age == 0]
        effects.update(1 / 60)
    assert len(starts) > 10
    assert min(fourth - first for first, fourth in zip(starts, starts[3:], strict=False)) > 60


def luminance(surface):
    """Return the relative luminance of each block of a picture."""
    shares = pygame.surfarray.array3d(pygame.transform.smoothscale(surface, BLOCKS)) / 255
    return (shares**2.2 @ [0.2126, 0.7152, 0.0722]).ravel()


def flashing_share(frames):
    """Return the most of the screen that flashes more than three times within one second.

    A flash is a rise and a fall of a tenth of full luminance.
    """
    low, high, way, turns = frames[0], frames[0], np.zeros(len(frames[0])), []
    for frame in frames:
        rises, falls = (way <= 0) & (frame - low >= 0.1), (way >= 0) & (high - frame >= 0.1)
        way = np.where(rises, 1, np.where(falls, -1, way))
        low = np.where(rises | falls, frame, np.minimum(low, frame))
        high = np.where(rises | falls, frame, np.maximum(high, frame))
        turns.append(rises | falls)
    seconds = np.lib.stride_tricks.sliding_window_view(np.array(turns), FRAME_RATE, axis=0)
    return (seconds.sum(axis=2) > 6).mean(axis=1).max()


def test_the_measure_of_flashing_knows_a_strobe():
    def strobe(hertz):
        return [np.full(4, 0.5 * (2 * hertz * frame // FRAME_RATE % 2)) for frame in range(90)]

    assert (flashing_share(strobe(3)), flashing_share(strobe(4))) == (0, 1)


BUSY_GAMES = {
    "run": ("breakout", "run", {"level": 10, "start_with": KIT}),
    "evolved": ("breakout", "run", {"level": 14, "start_with": "meteor,jackpot,tempest,dice"}),
    "war": ("artillery", "war", {"tanks": 6, "players": ["hard"] * 6}),
    "arena": ("snake", "arena", {"twists": "fuse,ring"}),
}


@pytest.mark.sweep
@pytest.mark.parametrize("name", BUSY_GAMES)
def test_busy_play_keeps_within_the_limit_on_flashes(name):
    game, mode, options = BUSY_GAMES[name]
    with Arcade([game]) as arcade:
        arcade.start(game, mode, seed=2, **options)
        let_a_bot_play(arcade)
        for tank in getattr(arcade.match.game, "tanks", ()):
            tank.stock = dict.fromkeys(tank.stock, 3)
        frames = []
        while len(frames) < 20 * FRAME_RATE and arcade.showing == "Play":
            arcade.frames(seconds=1 / FRAME_RATE)
            frames.append(luminance(arcade.app.window.native.get_surface()))
    assert len(frames) > 5 * FRAME_RATE and flashing_share(frames) < MAX_FLASHING_SHARE


@pytest.mark.parametrize("per_second", [5, 8, 15])
def test_a_string_of_great_blasts_in_one_place_keeps_within_the_limit(per_second):
    canvas, effects, frames = new_canvas((320, 180)), Effects(), []
    for frame in range(3 * FRAME_RATE):
        if frame % round(FRAME_RATE / per_second) == 0:
            effects.blast(640, 360, 200)
        effects.update(1 / FRAME_RATE)
        canvas.fill(canvas.bounds, theme.INK)
        effects.draw(canvas)
        frames.append(luminance(canvas.surface))
    assert flashing_share(frames) < MAX_FLASHING_SHARE


def test_a_scheduled_action_is_called_once_when_it_is_due_unless_the_effects_are_cleared():
    effects, calls = Effects(), []
    effects.after(0.5, lambda: calls.append("first"))
    effects.after(2, lambda: calls.append("second"))
    effects.update(0.4)
    assert calls == []
    effects.update(0.2)
    effects.update(0.2)
    assert calls == ["first"]
    effects.clear()
    effects.update(5)
    assert calls == ["first"]


def test_a_cut_fades_the_new_scene_in_from_black():
    canvas, effects, seen = new_canvas((32, 18)), Effects(), []
    effects.cut()
    for _ in range(3):
        canvas.clear((200, 200, 200))
        effects.draw_fade(canvas)
        seen.append(pixels(canvas).max())
        effects.update(0.125)
    assert seen == [0, pytest.approx(100, abs=2), 200]
