"""What moves: the paddle, balls with their trails, pickups and shots, drawn between two ticks."""

import itertools
import math
from collections import deque
from collections.abc import Sequence

from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.canvas import Canvas
from tricade.draw.pen import Point
from tricade.games.breakout.balls import FLOOR_HEIGHT
from tricade.games.breakout.game import Breakout
from tricade.games.breakout.powerups import POWER_UPS
from tricade.games.breakout.things import Body, Effect
from tricade.games.breakout.view import art, art_capsules, icons

TRAIL_SECONDS = 0.12
TRAIL_DOTS = 64
"""Shared among all the balls, so that many balls cost little more than a few."""
MOST_GLOWING_BALLS = 8
GIVE = 0.4
"""How far the paddle sinks under a ball, as a share of its height."""
LEAN = 1.5
"""In field units. It lets a key show in a frame that has no tick."""
SPRING_PER_SECOND = 16
BALL_TINTS = {Effect.ENERGY: theme.AMBER, Effect.EXPLOSIVE: theme.CORAL, Effect.WEAK: theme.LINE}
FROST: theme.Colour = (0xDD, 0xF1, 0xFF)


class Actors:
    def __init__(self, game: Breakout) -> None:
        self.game = game
        self.paddle_x = game.paddle.x
        self.paddle_width = game.paddle.width
        """As drawn. It eases towards the real one."""
        self.sunk = 0.0
        self.lean = 0.0
        """From -1 to 1: the way of a key that was pressed just now."""
        self._places: deque[dict[int, Point]] = deque([{}], round(TRAIL_SECONDS * game.tick_rate))
        """For each of the latest ticks, newest first: where everything was, by its number."""

    def remember(self) -> None:
        game = self.game
        self.paddle_x = game.paddle.x
        bodies = itertools.chain(game.balls, game.pickups, game.shots)
        self._places.appendleft({body.number: (body.x, body.y) for body in bodies})

    def update(self, seconds: float) -> None:
        kept = math.exp(-SPRING_PER_SECOND * seconds)
        self.sunk *= kept
        self.lean *= kept
        width = self.game.paddle.width
        self.paddle_width = width + (self.paddle_width - width) * kept

    def places(self, bodies: Sequence[Body], fraction: float) -> list[Point]:
        """Where to draw each body, that fraction of the way from its last place."""
        before = self._places[0]
        starts = [before.get(body.number) or (body.x, body.y) for body in bodies]
        return [
            (x + (body.x - x) * fraction, y + (body.y - y) * fraction)
            for body, (x, y) in zip(bodies, starts, strict=True)
        ]

    def draw(self, field: Canvas, fraction: float) -> None:
        self._draw_floor(field)
        self._draw_pickups(field, fraction)
        for x, y in self.places(self.game.shots, fraction):
            field.box(Box(x - 1, y, 2, 6), theme.AMBER, 1)
        self._draw_trails(field, fraction)
        self._draw_paddle(field, fraction)
        self._draw_balls(field, fraction)

    def _draw_floor(self, field: Canvas) -> None:
        ticks_left, measures = self.game.effects.get(Effect.FLOOR), self.game.rules.field
        if ticks_left:  # It fades through its last second, so that its end is no surprise.
            box = Box(0, measures.height - FLOOR_HEIGHT, measures.width, 3)
            field.box(box, theme.MINT, 1.5, opacity=0.25 + ticks_left / measures.tick_rate)

    def _draw_pickups(self, field: Canvas, fraction: float) -> None:
        pickups, measures = self.game.pickups, self.game.rules.field
        capsules: dict[str, list[Point]] = {}
        for pickup, place in zip(pickups, self.places(pickups, fraction), strict=True):
            if pickup.kind in POWER_UPS:
                icons.draw_power_up(field, *place, pickup.radius + 1, pickup.kind)
            else:
                capsules.setdefault(pickup.kind, []).append(place)
        for char, places in sorted(capsules.items()):
            look, width = art.CAPSULE_LOOKS[char], art.PEN_WIDTH
            inside = field.within(Box(0, 0, measures.brick_width, 0), width)
            size = width, width * measures.brick_height / measures.brick_width
            sprite = inside.sprite(art_capsules.capsule, *size, look.shell, look.icon)
            field.put_many(sprite, places)

    def _draw_paddle(self, field: Canvas, fraction: float) -> None:
        paddle, effects = self.game.paddle, self.game.effects
        x = self.paddle_x + (paddle.x - self.paddle_x) * fraction + LEAN * self.lean
        # Sized in whole pixels, or its edges would round apart and it would shimmer as it moves.
        width = round(self.paddle_width * field.scale) / field.scale
        height = round(paddle.height * field.scale) / field.scale
        box = Box(x - width / 2, paddle.y + self.sunk * GIVE * height, width, height)
        colour = FROST if Effect.FROZEN in effects else theme.SKY
        if Effect.GHOST in effects:
            field.box(box, colour if paddle.solid else None, height / 2, theme.TEXT, 0.7, 0.6)
            return
        if Effect.GUN in effects:
            field.box(Box(x - 2, box.y - 3.5, 4, 6), theme.AMBER, 1.2)
        field.halo(box, colour, height / 2, reach=1.3 * height)
        field.box(box, colour, height / 2)
        if Effect.STICKY in effects:
            field.box(Box(box.x + 1, box.y - 0.6, width - 2, 3.2), theme.MINT, 1.6)
        else:
            shine = Box(box.x + 0.7 * height, box.y + height / 4, width - 1.4 * height, height / 6)
            field.box(shine, FROST, height / 12)

    def _tint(self) -> theme.Colour | None:
        return next((BALL_TINTS[each] for each in self.game.effects if each in BALL_TINTS), None)

    def _draw_trails(self, field: Canvas, fraction: float) -> None:
        flying = [ball.number for ball in self.game.balls if ball.held_at is None]
        length = len(self._places) - 1
        dots = min(length, TRAIL_DOTS // max(1, len(flying)))
        if self.game.wait_ticks or self.game.outcome or dots < 3:
            return
        colour, diameter = self._tint() or theme.SKY, 2 * self.game.rules.field.ball_radius
        for age in reversed(range(dots)):  # Among many balls, trails are shorter.
            newer, older = self._places[age], self._places[age + 1]
            moves = [(older[number], newer[number]) for number in flying if number in older]
            places = [
                (x + (to_x - x) * fraction, y + (to_y - y) * fraction)
                for (x, y), (to_x, to_y) in moves
            ]
            freshness = round(1 - age / dots, 1)
            sprite = field.sprite(icons.paint_trail, diameter, diameter, colour, freshness)
            field.put_many(sprite, places)

    def _draw_balls(self, field: Canvas, fraction: float) -> None:
        places, tint = self.places(self.game.balls, fraction), self._tint()
        radius = self.game.rules.field.ball_radius
        if len(places) <= MOST_GLOWING_BALLS:
            for x, y in places:
                field.glow(x, y, 3 * radius, tint or theme.SKY)
        sprite = field.sprite(icons.paint_ball, 2 * radius, 2 * radius, tint or theme.WHITE)
        field.put_many(sprite, places)
