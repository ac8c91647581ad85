"""Marks on the field that tell the player what is coming."""

import itertools
import math

from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.systems.forecast import BallForecast, forecast, forecast_return
from tricade.kit import Box
from tricade.kit.window import Canvas, Pen, Point, lerp, theme

DOT_SPACING = 9
AIM_LINE_LENGTH = 330
AIM_LINE_STRIDES = 24
ARROW_LENGTH = 30


def draw(field: Canvas, game: State) -> None:
    if game.rules.breakthrough:
        _draw_goal(field, game)
    if game.phase is Phase.COUNTDOWN:
        _draw_arrow(field, game)
    if game.assist and game.assist.helping and not game.outcome:
        for brick in game.bricks:
            if brick.needed:
                field.halo(brick.box, theme.WHITE, 2.5, reach=7)
        _draw_dots(field, aim_line(game))


def _draw_goal(field: Canvas, game: State) -> None:
    """Draw a chequered line along the ceiling, and a row of spikes on the floor."""
    width, height = game.rules.field.width, game.rules.field.height
    for square in range(int(width // 6)):
        field.fill(Box(square * 6, -1.2 + square % 2 * 1.2, 6, 1.2), theme.MINT)
    field.stamp(_paint_spikes, width / 2, height - 1.2, width, 5)


def _paint_spikes(pen: Pen) -> None:
    for left in range(round(-pen.width / 2), round(pen.width / 2), 8):
        pen.polygon([(left, 2.5), (left + 4, -2.5), (left + 8, 2.5)], theme.CORAL)


def _draw_arrow(field: Canvas, game: State) -> None:
    ball = game.balls[0]
    across, down = ball.vx / game.speed, ball.vy / game.speed
    start = ball.x + 2 * ball.radius * across, ball.y + 2 * ball.radius * down
    end = ball.x + ARROW_LENGTH * across, ball.y + ARROW_LENGTH * down
    field.arrow(start, end, theme.AMBER, 1.6)


def next_to_land(game: State) -> Ball | None:
    """Return the lowest ball that is falling towards the paddle, if any is."""
    falling = [ball for ball in game.balls if ball.vy > 0 and ball.y < game.paddle.y]
    return max(falling, key=lambda ball: ball.y, default=None)


def place_on_paddle(game: State, ball: Ball, fall: BallForecast) -> float | None:
    """Return where a fall meets the paddle, from -1 to 1 between its ends, or None for a miss."""
    half, off_centre = game.paddle.width / 2, fall.x - game.paddle.x
    return off_centre / half if fall.lands and abs(off_centre) <= half + ball.radius / 2 else None


def aim_line(game: State) -> list[Point]:
    """Return the path of the next ball to land, off the paddle if that stayed where it is."""
    ball = next_to_land(game)
    if ball is None or game.rules.steering is None:
        return []
    fall = forecast(game, ball, AIM_LINE_STRIDES)
    if (place := place_on_paddle(game, ball, fall)) is None:
        return fall.path[::-1]
    return forecast_return(game, fall.x, place, AIM_LINE_STRIDES).path[:4]


def _draw_dots(field: Canvas, path: list[Point]) -> None:
    """Draw evenly spaced dots along a path, fading away from its start."""
    travelled, next_dot = 0.0, 0.0
    for start, end in itertools.pairwise(path):
        length = math.dist(start, end)
        while next_dot < min(travelled + length, AIM_LINE_LENGTH):
            share = (next_dot - travelled) / length
            opacity = 0.9 - 0.7 * next_dot / AIM_LINE_LENGTH
            field.circle(*lerp(start, end, share), 1.1, theme.TEXT, opacity)
            next_dot += DOT_SPACING
        travelled += length
