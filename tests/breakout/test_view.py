"""Breakout through the real loop: controls, prompts, and what the picture shows."""

from dataclasses import replace

import pygame
import pytest

import tricade
from tests.arcade import Arcade
from tests.breakout.scene import SPARE, catch, give, hover, miss, run, start, strike, throw, until
from tests.layout_faults import help_text
from tricade import Event
from tricade.core.geometry import Box
from tricade.desktop.graphics import new_canvas
from tricade.draw import theme
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.view import Context
from tricade.games.breakout import SPEC
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.systems import score
from tricade.games.breakout.view import VIEW, guides

SIZE = (1280, 720)


@pytest.fixture
def arcade():
    with Arcade(["breakout"]) as opened:
        yield opened


class Listener(Context):
    def __init__(self):
        super().__init__(["human"], "Test", Keymap("breakout", VIEW.actions))
        self.sounds = []

    def keys(self, *actions, seat=None):
        return "Enter" if actions == ("confirm",) else super().keys(*actions, seat=seat)

    def sound(self, name, pan=0.0, step=0):
        self.sounds.append((name, step))


def view_of(game):
    pygame.font.init()
    return VIEW.view(game, Listener())


def picture(view, box=None):
    """The pixels of the screen, or of a box on the field."""
    canvas = new_canvas(SIZE)
    view.draw(canvas, 1.0)
    surface = canvas.surface.subsurface(view.field(canvas).area(box)) if box else canvas.surface
    return pygame.image.tobytes(surface, "RGB")


def words(view, monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "text", lambda _, text, *a, **k: written.append(text) or 0)
    picture(view)
    return " | ".join(written)


def test_a_key_reaches_full_speed_within_80_ms_and_stops_at_once(arcade):
    arcade.start("breakout")
    arcade.wait(0.5)
    first = arcade.match.ticks
    arcade.hold("RIGHT", 0.2)
    moves = [
        arcade.match.history.moves[number][0].move for number in arcade.match.history.log[first:]
    ]
    assert 0 < moves[0] < 0.2 and moves.index(1) < 0.08 * 120 and moves[-2:] == [0, 0]


def test_in_classic_a_key_moves_5_a_tick_from_the_first(arcade):
    arcade.start("breakout", "classic")
    arcade.wait(0.5)
    arcade.key("LEFT")
    arcade.frames(3, 1 / 50)
    assert arcade.match.game.paddle.box.x == 285


def test_the_device_last_moved_has_the_paddle(arcade):
    arcade.start("breakout")
    paddle = arcade.match.game.paddle
    arcade.mouse(*arcade.on_screen(85.5, 100))
    assert paddle.x == pytest.approx(85.5, abs=0.5)
    arcade.hold("D", 0.2)
    arcade.frames(10)
    assert 130 < paddle.x < 150
    arcade.mouse(1279, 300)
    assert paddle.x == 320


def test_a_click_launches_but_a_key_held_from_before_does_not(arcade):
    arcade.start("breakout")
    game = arcade.match.game
    arcade.click(640, 300)
    assert game.phase == "playing"
    arcade.key("SPACE")
    arcade.wait(0.2)
    miss(game)
    arcade.wait(0.3)
    assert game.phase == "serving"


def test_a_press_just_before_the_ball_is_back_still_launches(arcade):
    arcade.start("breakout")
    game = arcade.match.game
    throw(game, 20, 274, 0.1, 1)
    arcade.press("SPACE")
    arcade.wait(0.3)
    assert (game.lives, game.phase) == (2, "playing")


def test_a_pause_stops_the_timers_and_the_paddle_does_not_leap_after_it(arcade):
    arcade.start("breakout", "sets")
    game = arcade.match.game
    arcade.mouse(440, 300)
    give(game, "w")
    arcade.press("ESCAPE")
    before = game.paddle.x, dict(game.effects)
    arcade.mouse(1000, 700)
    arcade.wait(15, frame=0.25)
    assert (game.paddle.x, game.effects) == before
    arcade.press("ESCAPE")
    arcade.wait(0.5)
    assert arcade.showing == "Play" and game.paddle.x == before[0]
    assert arcade.play.presenter.view.pointer_home()[0] == pytest.approx(440, abs=1.3)


def test_the_pointer_is_held_in_the_window_during_play_only(arcade, monkeypatch):
    held = []
    monkeypatch.setattr(arcade.app.window, "hold_pointer", held.append)
    arcade.start("breakout")
    assert held[-1] == pytest.approx((640, 360))
    arcade.press("ESCAPE")
    assert held[-1] is None


def test_a_mouse_button_that_is_held_through_a_pause_does_not_stop_the_steering(arcade):
    arcade.start("breakout")
    arcade.steady()
    arcade.mouse(640, 300, down=True)
    arcade.press("ESCAPE", "ESCAPE")
    arcade.wait(1.1, frame=0.1)
    arcade.mouse(*arcade.on_screen(250, 100))
    arcade.frames(3)
    assert arcade.match.game.paddle.x == pytest.approx(250, abs=1)


def test_the_skip_key(arcade):
    arcade.start("breakout", "sets")
    arcade.match.game.level_skip.offered = True
    arcade.press("N")
    assert arcade.match.game.cleared


def test_enter_after_a_classic_game_restores_bricks_lives_and_score(arcade):
    arcade.start("breakout", "classic")
    arcade.hold("LEFT", 0.3)
    while arcade.match.outcome is None:
        arcade.press("SPACE")
        arcade.wait(0.5, frame=0.1)
    assert arcade.match.scores[0] > 0
    arcade.until("Results")
    arcade.wait(0.6, frame=0.1)
    arcade.press("RETURN")
    game = arcade.match.game
    assert (len(game.bricks), game.lives, game.score, game.phase) == (56, 3, 0, "serving")


def test_one_key_retries_a_failed_wall(arcade):
    arcade.start("breakout", "breakthrough")
    throw(arcade.match.game, 200, 6, 1, -1)
    arcade.until(lambda: arcade.match.game.level == 2)
    throw(arcade.match.game, 20, 265, 0.1, 1)
    arcade.until("Results")
    arcade.wait(0.6, frame=0.1)
    arcade.press("RETURN")
    assert (arcade.match.game.level, arcade.match.game.phase) == (2, "countdown")


def test_each_classic_state_has_its_prompt_and_the_score_and_lives(monkeypatch):
    game = start("classic")
    shown = [words(view_of(game), monkeypatch)]
    throw(game, 300, 300, 1, 1)
    shown.append(words(view_of(game), monkeypatch))
    for _ in range(3):
        miss(game)
    shown.append(words(view_of(game), monkeypatch))
    game = start("classic")
    game.bricks.clear()
    run(game)
    shown.append(words(view_of(game), monkeypatch))
    prompts = ("Space or click to launch", "← → | Move", "Game over | Press", "You won! | Press")
    for text, prompt in zip(shown, prompts, strict=True):
        assert prompt in text and "SCORE" in text and "LIVES" in text


@pytest.mark.parametrize(
    ("y", "way", "kind", "news"),
    [(6, -1, "level_cleared", "You broke through!"), (265, 1, "game_over", "touched the floor")],
)
def test_the_ceiling_and_the_floor_are_announced(y, way, kind, news, monkeypatch):
    game = start("breakthrough", SPARE)
    throw(game, 300, y, 0.2, way)
    until(game, kind)
    assert news in words(view_of(game), monkeypatch)


def test_the_hud_shows_the_next_shrink_timers_and_the_skip(monkeypatch):
    game = start()
    score.earn(game, 1200)
    assert "SHRINKS IN | 2,300" in words(view_of(game), monkeypatch)
    game = start("sets")
    catch(game, "w")
    game.level_skip.offered = True
    text = words(view_of(game), monkeypatch)
    assert "Floor | 10 s" in text and "N | Skip level" in text


def test_the_key_shows_once_it_is_held():
    game = start()
    without = picture(view_of(game))
    game.has_key = True
    assert picture(view_of(game)) != without


@pytest.mark.parametrize(("char", "hits"), [("d", 1), ("b", 2), ("c", 3), ("z", 3)])
def test_every_hit_changes_a_brick_and_the_last_leaves_the_screen_bare(char, hits):
    game = start("sets", {(5, 5): char} | SPARE)
    view, box, looks = view_of(game), Box(120, 60, 24, 12), []
    for _ in range(hits):
        looks.append(picture(view, box))
        strike(game, 5, 5)
        hover(game, 1)
    bare = picture(view, box)
    assert len({*looks, bare}) == hits + 1
    assert bare == bytes(theme.WELL) * (len(bare) // 3)


def test_darkness_hides_the_bricks_and_an_invisible_one_shows_once_hit():
    game = start("sets", {(5, 5): "v"} | SPARE)
    view, box = view_of(game), Box(120, 60, 24, 12)
    unseen = picture(view, box)
    strike(game, 5, 5)
    hover(game, 1)
    seen = picture(view, box)
    catch(game, "d")
    assert unseen == picture(view, box) != seen
    catch(game, "!")
    assert picture(view, box) == seen


def test_the_cached_wall_is_the_same_as_one_drawn_afresh():
    match, bot = tricade.new_match("breakout", "sets", 1, level=4), SPEC.bots["best"](1)
    view, wall = view_of(match.game), Box(0, 0, 336, 228)
    for _ in range(10):
        for _ in range(200):
            match.step({0: bot(match.game, 0)})
        assert picture(view, wall) == picture(view_of(match.game), wall)


def test_growing_has_a_sound_and_a_burst_over_the_paddle_while_waiting_to_serve():
    game = start()
    miss(game)
    view = view_of(game)
    plain = picture(view, game.paddle.box)
    view.after_tick([event for event in game.events if event.kind == "paddle_grew"])
    view.effects.shapes.clear()
    assert game.phase == "serving" and view.context.sounds == [("paddle_grew", 0)]
    assert picture(view, game.paddle.box) != plain


def test_the_pitch_climbs_through_a_run_until_the_paddle_is_touched():
    game = start(bricks={(column, 5): "d" for column in (3, 5, 7)} | SPARE)
    view = view_of(game)
    view.after_tick(strike(game, 3, 5))
    view.after_tick(strike(game, 5, 5))
    throw(game, 168, 247.5, 0, 1)
    view.after_tick(run(game) + strike(game, 7, 5))
    assert [step for name, step in view.context.sounds if name == "brick_broken"] == [0, 1, 0]


@pytest.mark.parametrize("kind", list(EventKind)[: list(EventKind).index(EventKind.STORM_READY)])
def test_every_event_has_a_picture_or_shows_in_the_state(kind):
    in_the_state = {"key_gained", "shot_fired", "help_started", "skip_offered", "countdown"}
    view = view_of(start("sets"))
    view.after_tick([Event(kind, 100, 100, detail="b")])
    effects = view.effects
    shown = effects.bursts or effects.shapes or effects.labels or any(effects.offset)
    assert bool(shown) != (kind in in_the_state | {"level_started", "won"})


def test_the_aim_line_is_where_the_ball_then_goes():
    game = start(bricks={(11, 2): "c"})
    throw(game, 150, 200, 0.5, 1)
    _, (x, y), *_ = guides.aim_line(game)
    until(game, "paddle_hit")
    until(game, "brick_hit")
    assert (game.balls[0].x, game.balls[0].y) == pytest.approx((x, y), abs=1.5)


@pytest.mark.parametrize("mode", ["campaign", "sets"])
@pytest.mark.parametrize("count", [0, 1, 5, 6, 24, 25, 45])
def test_help_has_room_for_any_list(mode, count):
    game = start(mode)
    listed = [
        replace(POWER_UPS["key"], id=f"p{n}", title=f"Prize {n}", about=f"Number {n} " * 30)
        for n in range(count)
    ]
    game.prizes = replace(game.prizes, by_kind={prize.kind: prize for prize in listed})
    written = " ".join(help_text(view_of(game)))
    assert all(prize.title in written for prize in listed)
    assert all(written.count(f"Number {n} ") >= 29 for n in range(count))
