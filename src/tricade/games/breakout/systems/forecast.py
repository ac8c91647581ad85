"""Where a ball or a power-up will go if nothing interferes. The bots and the aim line use it.

It flies a stand-in by the game's own physics, in long strides, and counts the hits that bricks
would take. It knows nothing of chance, explosions or other balls, nor of bricks that move.
"""

from dataclasses import dataclass

from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import Body, Current, Pickup, Surface
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import bricks, physics, pickups
from tricade.kit import maths

STRIDE = 20
"""Units. A longer one saves strides, but has more bricks to look at in each."""
MAX_STRIDES = 100
DRIFT_SECONDS = 0.05


@dataclass(slots=True)
class Forecast:
    path: list[tuple[float, float]]
    """The start, every bounce, and the end."""
    damaged: list[Brick]
    """One entry for each hit."""
    seconds: float = 0
    lands: bool = False
    """Whether the path ends level with the paddle's top, and not where we gave up."""
    reaches_ceiling: bool = False

    @property
    def x(self) -> float:
        return self.path[-1][0]


def forecast(game: State, body: Body, max_strides: int = MAX_STRIDES) -> Forecast:
    harmless = isinstance(body, Pickup)
    steering = pickups.steering(game) if harmless else game.rules.steering
    ghost = Body(body.x, body.y, body.vx, body.vy, body.radius)
    stride_seconds = STRIDE / (maths.length(body.vx, body.vy) or 1)
    landing_y = game.paddle.y - body.radius
    result = Forecast([(body.x, body.y)], [])
    hits_left: dict[Cell, int] = {}
    gone: list[Cell] = []
    currents = game.currents

    for _ in range(max_strides):
        to_landing = max(0.0, (landing_y - ghost.y) / ghost.vy) if ghost.vy > 0 else None
        seconds = stride_seconds if to_landing is None else min(stride_seconds, to_landing)
        if currents and not harmless:
            seconds = _drift(ghost, currents, seconds)
        hit = physics.advance(game.bricks, ghost, seconds, gone)
        result.seconds += seconds * hit.time if hit else seconds
        if hit is None:
            if seconds == to_landing:
                result.lands = True
                break
            continue

        stopped = harmless or not hit.bricks
        for brick in () if harmless else hit.bricks:
            melts = bricks.melts(game, brick)
            stopped = stopped or not melts
            if melts or bricks.can_damage(game, brick):
                result.damaged.append(brick)
                hits_left[brick.cell] = hits_left.get(brick.cell, brick.hits) - 1
                if melts or hits_left[brick.cell] == 0:
                    gone.append(brick.cell)
        if stopped:
            physics.rebound(ghost, hit, steering)
            result.path.append((ghost.x, ghost.y))
        if hit.surface is Surface.CEILING:
            result.reaches_ceiling = True

    result.path.append((ghost.x, ghost.y))
    return result


def _drift(ghost: Body, currents: tuple[Current, ...], seconds: float) -> float:
    """Near a current a stride must be short. Returns its seconds."""
    box = currents[0].box
    if box.y - STRIDE / 2 < ghost.y < box.bottom + STRIDE / 2:
        seconds = min(seconds, DRIFT_SECONDS)
        physics.bend(ghost, currents, seconds)
    return seconds


def forecast_return(
    game: State, x: float, place: float, max_strides: int = MAX_STRIDES
) -> Forecast:
    """The flight of a ball that lands at x, at a place from -1 to 1 along a paddle at rest."""
    assert game.rules.steering, "only a ball that can be steered can be aimed"
    radius = game.balls[0].radius if game.balls else game.rules.field.ball_radius
    ball = Body(x, game.paddle.y - radius, 0.0, 0.0, radius)
    physics.send(ball, physics.paddle_angle(game.rules.steering, place), game.speed)
    return forecast(game, ball, max_strides)
