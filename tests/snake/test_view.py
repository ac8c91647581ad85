"""What is on the screen, read from its pixels."""

import itertools
import math

import pygame
import pytest

from tests.snake.helpers import DOWN, LEFT, RIGHT, UP, bots, line, new, offer, poison, staged
from tricade import Event
from tricade.desktop.graphics import new_canvas
from tricade.draw import theme
from tricade.draw.actions import Keymap
from tricade.draw.canvas import Canvas
from tricade.draw.hud import Hud
from tricade.draw.view import Context
from tricade.games.snake import Command
from tricade.games.snake.events import EventKind
from tricade.games.snake.power_ups import POWER_UPS
from tricade.games.snake.view import VIEW
from tricade.games.snake.view.feedback import SILENT


class Screen:
    def __init__(self, game, players=None, size=(1280, 720)):
        pygame.font.init()
        self.game, self.sounds = game, []
        players = players or ["human"] * len(game.snakes)
        context = Context(players, "Test", Keymap("snake", VIEW.actions))
        context.sound = lambda name, *_: self.sounds.append(name)
        self.view = VIEW.view(game, context)
        self.canvas = new_canvas(size)

    def step(self, *turns, seconds=0.0):
        turns = dict(enumerate(turns))
        commands = {seat: Command(turns.get(seat)) for seat in self.game.acting}
        self.view.after_tick(self.game.step(commands))
        self.view.update(seconds)

    def draw(self, fraction=1.0):
        self.view.draw(self.canvas, fraction)
        return self

    def colour(self, x, y):
        """At a place on the board, in cells."""
        pixel = self.view.field(self.canvas).to_pixels(x, y)
        return tuple(self.canvas.surface.get_at([int(part) for part in pixel]))[:3]

    def shape(self, x, y):
        """A cell with no colour: which of 16 × 16 points are dark, middling or light."""
        points = itertools.product([(n + 0.5) / 16 for n in range(16)], repeat=2)
        return [sum(self.colour(x + dx, y + dy)) // 200 for dx, dy in points]

    def cached_board(self):
        board = self.game.board
        area = self.view.field(self.canvas).area((0, 0, board.width, board.height))
        return pygame.image.tobytes(self.view.layer._canvas.surface.subsurface(area), "RGB")

    def texts(self, monkeypatch):
        found, self.view.hud = [], Hud()
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "text", lambda _, text, *rest, **__: found.append(text) or 0)
            self.draw()
        return found


def unlike(one, other):
    return sum(1 for a, b in zip(one, other, strict=True) if a != b) / len(one)


def test_the_classic_snake_is_green_and_food_is_red_and_round():
    game = new("classic")
    game.food = [(3, 3)]
    screen = Screen(game).draw()
    red, green, blue = screen.colour(10.4, 9.5)
    assert green > 200 and green > blue > red

    def is_red(radius, degrees):
        angle = math.radians(degrees)
        red, green, _ = screen.colour(
            3.5 + radius * math.cos(angle), 3.55 + radius * math.sin(angle)
        )
        return red > 190 and green < 130

    assert all(is_red(0.32, d) and not is_red(0.44, d) for d in range(-30, 211, 15))


def test_poison_and_each_power_up_have_shapes_of_their_own():
    options = {"poison": True, "powerups": True, "power_up_kinds": [it.id for it in POWER_UPS]}
    snakes = [line(RIGHT, 15, row) for row in (11, 13, 15)]  # Three have a dark board.
    game = staged(*snakes, food=(2, 2), **options)
    poison(game, (6, 2))
    screen = Screen(game).draw()
    red, green, blue = screen.colour(6.5, 2.25)
    assert abs(red - green) < 10 and blue < 50  # A sickly olive.
    shapes = [screen.shape(2, 2), screen.shape(6, 2)]
    for power in POWER_UPS:
        offer(game, power.id, (10, 2))
        shapes.append(screen.draw().shape(10, 2))
    for one, other in itertools.combinations(shapes, 2):
        assert unlike([bool(level) for level in one], [bool(level) for level in other]) > 0.07


def test_snakes_differ_in_colour_and_pattern_and_a_head_is_unlike_a_body():
    rows = (3, 7, 11, 15)
    screen = Screen(staged(*[line(RIGHT, 12, row, 9) for row in rows]), ["easy"] * 4).draw()
    colours = [screen.colour(8.02, row + 0.5) for row in rows]
    assert colours == [theme.MINT, theme.SKY, theme.AMBER, theme.PINK]
    points = list(itertools.product([n / 16 for n in range(16)], [n / 16 for n in range(4, 13)]))
    patterns = [
        [screen.colour(8 + dx, row + dy) == colour for dx, dy in points]
        for row, colour in zip(rows, colours, strict=True)
    ]
    assert all(unlike(*pair) > 0.1 for pair in itertools.combinations(patterns, 2))
    assert all(unlike(screen.shape(12, row), screen.shape(8, row)) > 0.2 for row in rows)


def test_each_score_stands_at_the_top_in_its_snakes_colour():
    screen = Screen(new(snakes=2)).draw()

    def pixels(left, colour):
        top = screen.canvas.surface.subsurface(left, 0, 640, 58)
        return pygame.mask.from_threshold(top, colour, (2, 2, 2, 255)).count()

    before = pixels(640, theme.SKY)
    assert pixels(0, theme.MINT) > 100 and before > 100
    assert pixels(0, theme.SKY) == pixels(640, theme.MINT) == 0
    screen.game.snakes[1].score = 88
    screen.draw()
    assert pixels(640, theme.SKY) > before


def test_the_part_that_is_off_the_board_is_not_drawn():
    long, short = Screen(new(start_length=1000)).draw(), Screen(new()).draw()
    assert long.colour(0.05, 9.5) == theme.MINT
    assert all(long.colour(x, 9.5) == short.colour(x, 9.5) for x in (-0.05, -0.3, -0.5))


def test_a_dead_snake_is_drawn_whole_under_game_over_and_its_cause(monkeypatch):
    screen = Screen(staged(line(RIGHT, 19, 3, 6)))
    screen.step(seconds=2)
    screen.draw()
    colours = [screen.colour(x + 0.5, 3.5) for x in range(13, 20)]
    assert [green > max(red, 100) for red, green, _ in colours] == [False] + [True] * 6
    assert {"Game Over", "It hit the wall"} <= set(screen.texts(monkeypatch))
    assert screen.colour(20.1, 3.5) == theme.WHITE  # The mark of the crash.


def test_losing_does_not_look_like_a_freeze():
    screen = Screen(staged(line(RIGHT, 19, 3, 6)))
    screen.step()
    frames = set()
    for _ in range(4):
        screen.view.update(0.1)
        frames.add(hash(screen.draw().canvas.surface.get_buffer().raw))
    assert len(frames) == 4


@pytest.mark.parametrize(
    ("snakes", "said"),
    [
        ([line(RIGHT, 8, 5), line(LEFT, 10, 5)], {"P1 met P2 head on", "P2 met P1 head on"}),
        ([line(RIGHT, 8, 5), line(DOWN, 7, 4)], {"P2 ran into P1"}),
        ([(UP, [(5, 6), (6, 6), (6, 5), (5, 5), (4, 5)])], {"It bit itself"}),
    ],
)
def test_the_board_says_what_killed_whom(snakes, said, monkeypatch):
    screen = Screen(staged(*snakes))
    screen.step()
    assert said <= set(screen.texts(monkeypatch))


def test_the_head_glides_round_corners_without_a_jump():
    screen = Screen(staged(line(RIGHT, 5, 5)), size=(320, 180))
    heads = []
    for turn in (None, DOWN, LEFT, None, UP, LEFT):
        screen.step(turn)
        for frame in range(12):
            screen.view.update(1 / 60)
            screen.draw(frame / 12)
            heads.append(screen.view.bodies[0].head)
    assert all(0 < math.dist(*pair) < 0.2 for pair in itertools.pairwise(heads))


def test_a_turn_shows_within_two_frames_and_before_its_move():
    screen = Screen(staged(line(RIGHT, 5, 5), speed=5))
    screen.step()
    straight = screen.draw(0.5).shape(6, 5)
    screen.view.controls.press(0, DOWN, RIGHT)
    for _ in range(2):
        screen.view.update(1 / 60)
        screen.draw(0.5)
    assert unlike(screen.shape(6, 5), straight) > 0.1


def test_a_swallowed_apple_is_a_bulge():
    screen = Screen(staged(line(RIGHT, 9, 5, 9), food=(10, 5)))
    for _ in range(4):
        screen.step(seconds=1)
    screen.draw()
    assert [screen.colour(x + 0.5, 5.94) == theme.MINT for x in (9, 10, 11)] == [False, True, False]
    screen.view.update(0.5)  # It is digested while the snake waits.
    assert screen.draw().colour(10.5, 5.94) != theme.MINT


def test_a_running_power_up_has_a_timer():
    game = staged(line(RIGHT, 5, 5), powerups=True, wrap=True)
    offer(game, "speed", (6, 5))
    screen, lit = Screen(game), []
    for _ in range(3):
        for _ in range(40):
            screen.step()
        panel = screen.draw().canvas.surface.subsurface(screen.view.layout.seats)
        lit.append(pygame.mask.from_threshold(panel, theme.AMBER, (2, 2, 2, 255)).count())
    assert lit[0] > lit[1] > lit[2] > 0


OWN_KINDS = sorted(
    set(EventKind) - {*SILENT, EventKind.MAZE_CLEARED, EventKind.HARDENED, EventKind.ROUND_OVER}
)
CONTENTS_KINDS = ["poison", "poison_shown", "poison_hidden", "speed", "shield", "bonus", "penalty"]


@pytest.mark.parametrize("kind", OWN_KINDS + CONTENTS_KINDS)
def test_an_event_answers_in_sound_and_picture(kind):
    screen = Screen(new("party"))
    screen.view.after_tick([Event(kind, 3, 3, 0, 3, "speed")])
    assert screen.sounds == [kind] and screen.view.effects.bursts


def test_a_new_maze_is_announced(monkeypatch):
    screen = Screen(new("maze"))
    screen.game.eaten, screen.game.food = 5, [(6, 3)]
    screen.step()
    assert screen.sounds == ["eat", "maze_cleared"] and "Four gates" in screen.texts(monkeypatch)


@pytest.mark.parametrize(
    "options", [{"mode": "party", "width": 10, "height": 8}, {"mode": "maze", "level": 3}]
)
def test_the_cached_picture_never_goes_stale(options):
    game = new(speed=2, lives=9, powerups=True, snakes=4, **options)
    screen, players = Screen(game, size=(320, 180)), bots("easy", "random")
    while game.outcome is None and game.tick < 600:
        commands = {seat: players[game.tick % 13 == 0](game, seat) for seat in game.acting}
        screen.view.after_tick(game.step(commands))
        screen.draw()
        if game.tick % 40 == 0:
            assert screen.cached_board() == Screen(game, size=(320, 180)).draw().cached_board()


def test_the_snake_that_lasted_longer_is_called_what_the_rest_of_the_results_call_it():
    game = staged((UP, [(5, 3), (5, 4)]), (UP, [(9, 0), (9, 1)]), ends="last_death")
    game.world = "garden"
    screen = Screen(game, ["human", "normal"])
    while not game.outcome:
        screen.step()
    assert screen.view.ending().detail.endswith("You hit the wall. You lasted longer.")
