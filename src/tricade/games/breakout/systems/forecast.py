"""Predicting where a ball or a power-up will go, for the bots and the aim line.

A stand-in flies by the game's own physics, in long strides, and counts the hits that bricks
would take. The prediction ignores chance, explosions, other balls and the movement of bricks.
"""

from dataclasses import dataclass

from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import BounceSurface, MovingCircle, PrizePickup
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import bricks, physics, pickups
from tricade.kit import maths

STRIDE = 20
"""The length of a stride, in field units. A longer one has more bricks to check in each stride."""
MAX_STRIDES = 100
DRIFT_SECONDS = 0.05
"""The longest stride near a current, where the path curves."""


@dataclass(slots=True)
class BallForecast:
    path: list[tuple[float, float]]
    """The points of the predicted path: its start, every bounce, and its end."""
    damaged: list[Brick]
    """The bricks that would be damaged, with one entry for each hit."""
    seconds: float = 0
    lands: bool = False
    """Whether the path ends level with the paddle's top, and not where the strides ran out."""
    reaches_ceiling: bool = False

    @property
    def x(self) -> float:
        return self.path[-1][0]


def forecast(game: State, body: MovingCircle, max_strides: int = MAX_STRIDES) -> BallForecast:
    harmless = isinstance(body, PrizePickup)
    steering = pickups.steering(game) if harmless else game.rules.steering
    probe = MovingCircle(body.x, body.y, body.vx, body.vy, body.radius)
    stride_seconds = STRIDE / (maths.length(body.vx, body.vy) or 1)
    landing_y = game.paddle.y - body.radius
    result = BallForecast([(body.x, body.y)], [])
    hits_left: dict[Cell, int] = {}
    gone: list[Cell] = []
    currents = game.currents

    for _ in range(max_strides):
        to_landing = max(0.0, (landing_y - probe.y) / probe.vy) if probe.vy > 0 else None
        seconds = stride_seconds if to_landing is None else min(stride_seconds, to_landing)
        if currents and not harmless:
            water = currents[0].box
            if water.y - STRIDE / 2 < probe.y < water.bottom + STRIDE / 2:
                seconds = min(seconds, DRIFT_SECONDS)
                physics.bend(probe, currents, seconds)
        hit = physics.advance(game.bricks, probe, seconds, gone)
        result.seconds += seconds * hit.time if hit else seconds
        if hit is None:
            if seconds == to_landing:
                result.lands = True
                break
            continue

        stopped = harmless or not hit.bricks
        for brick in () if harmless else hit.bricks:
            pierces = bricks.is_pierced(game, brick)
            stopped = stopped or not pierces
            if pierces or bricks.can_damage(game, brick):
                result.damaged.append(brick)
                hits_left[brick.cell] = hits_left.get(brick.cell, brick.hits) - 1
                if pierces or hits_left[brick.cell] == 0:
                    gone.append(brick.cell)
        if stopped:
            physics.rebound(probe, hit, steering)
            result.path.append((probe.x, probe.y))
        if hit.surface is BounceSurface.CEILING:
            result.reaches_ceiling = True

    result.path.append((probe.x, probe.y))
    return result


def forecast_return(
    game: State, x: float, place: float, max_strides: int = MAX_STRIDES
) -> BallForecast:
    """Predict the flight of a ball that lands at x, at a place from -1 to 1 on a still paddle."""
    assert game.rules.steering, "only a ball that can be steered can be aimed"
    radius = game.balls[0].radius if game.balls else game.rules.field.ball_radius
    ball = MovingCircle(x, game.paddle.y - radius, 0.0, 0.0, radius)
    physics.set_velocity(ball, physics.paddle_angle(game.rules.steering, place), game.speed)
    return forecast(game, ball, max_strides)
