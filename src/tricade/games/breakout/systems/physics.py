"""Collisions: what a moving circle hits first, and which way it bounces.

Nothing here knows of points or lives. Balls, power-ups, the bots' forecasts and the aim line all
fly by these functions, so none of them can disagree with another.
"""

import functools
from collections.abc import Container
from math import copysign
from typing import NamedTuple

from tricade.games.breakout.fixed import GAP_EPSILON, TIME_EPSILON
from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.rules import SteeringRules
from tricade.games.breakout.state.things import Ball, BounceSurface, MovingCircle, WaterCurrent
from tricade.games.breakout.state.wall import Brick, BrickWall
from tricade.kit import maths, sweep


class BallCollision(NamedTuple):
    """A collision: its time as a fraction of a move, the unit normal, and what was touched."""

    time: float
    nx: float
    ny: float
    surface: BounceSurface
    bricks: tuple[Brick, ...] = ()
    ball: Ball | None = None


def first_obstacle(
    wall: BrickWall, body: MovingCircle, dx: float, dy: float, gone: Container[Cell] = ()
) -> BallCollision | None:
    """Return a move's first collision with a side, the ceiling or a brick outside `gone`."""
    x, y, radius = body.x, body.y, body.radius
    left, right = (x + dx, x) if dx < 0.0 else (x, x + dx)
    top, bottom = (y + dy, y) if dy < 0.0 else (y, y + dy)

    hit = None
    if top - radius <= wall.bottom:
        reach = radius + GAP_EPSILON
        if nearby := wall.near(left - reach, top - reach, right + reach, bottom + reach):
            hit = _first_bricks(nearby, body, dx, dy, gone)
    if left <= radius and dx < 0:
        hit = earlier(hit, BallCollision(max(0.0, (radius - x) / dx), 1.0, 0.0, BounceSurface.SIDE))
    elif right >= (limit := wall.measures.width - radius) and dx > 0:
        hit = earlier(hit, BallCollision(max(0.0, (limit - x) / dx), -1.0, 0.0, BounceSurface.SIDE))
    if top <= radius and dy < 0:
        time = max(0.0, (radius - y) / dy)
        hit = earlier(hit, BallCollision(time, 0.0, 1.0, BounceSurface.CEILING))
    return hit


def earlier(hit: BallCollision | None, other: BallCollision) -> BallCollision:
    return other if hit is None or other.time < hit.time else hit


def _first_bricks(
    nearby: list[Brick], body: MovingCircle, dx: float, dy: float, gone: Container[Cell]
) -> BallCollision | None:
    """Return the first collision with bricks. Those touched together count as one surface.

    That way a ball that hits the seam between two bricks bounces only once.
    """
    touched = []
    for brick in nearby:
        contact = sweep(body.x, body.y, dx, dy, body.radius, brick.box)
        if contact and brick.cell not in gone:
            touched.append((contact, brick))
    if not touched:
        return None
    time = min(contact.time for contact, _ in touched)
    nx = ny = 0.0
    bricks = []
    for contact, brick in touched:
        if contact.time <= time + TIME_EPSILON:
            nx, ny = nx + contact.nx, ny + contact.ny
            bricks.append(brick)
    size = maths.length(nx, ny)  # Never 0, for every one of those normals opposes the move.
    return BallCollision(time, nx / size, ny / size, BounceSurface.BRICK, tuple(bricks))


def rebound(body: MovingCircle, hit: BallCollision, steering: SteeringRules | None) -> None:
    """Bounce a body off anything but the paddle, without changing its speed."""
    if steering is None:  # On the diagonals even a brick's side reverses y.
        if hit.surface is BounceSurface.SIDE:
            body.vx = -body.vx
        else:
            body.vy = -body.vy
        return
    inward = body.vx * hit.nx + body.vy * hit.ny
    body.vx -= 2 * inward * hit.nx
    body.vy -= 2 * inward * hit.ny
    limit_angle(body, hit.nx, hit.ny, steering)


def limit_angle(body: MovingCircle, nx: float, ny: float, steering: SteeringRules) -> None:
    """Turn a body that is too near horizontal or vertical, but never into the surface it left."""
    speed = maths.length(body.vx, body.vy)
    sine, cosine = _sine_and_cosine(steering.min_degrees_from_horizontal)
    if abs(body.vy) < speed * sine:
        body.vx, body.vy = copysign(speed * cosine, body.vx), copysign(speed * sine, body.vy)
        if body.vx * nx + body.vy * ny < 0:
            body.vy = -body.vy
    sine, cosine = _sine_and_cosine(steering.min_degrees_from_vertical)
    if abs(body.vx) < speed * sine:
        body.vx, body.vy = copysign(speed * sine, body.vx), copysign(speed * cosine, body.vy)
        if body.vx * nx + body.vy * ny < 0:
            body.vx = -body.vx


@functools.lru_cache(maxsize=16)
def _sine_and_cosine(degrees: float) -> tuple[float, float]:
    return maths.sin(degrees), maths.cos(degrees)


def paddle_angle(steering: SteeringRules, place: float, motion: float = 0) -> float:
    """Return a bounce's degrees right of straight up. `place` and `motion` are from -1 to 1."""
    degrees = maths.clamp(place, -1, 1) * steering.tip_degrees
    degrees += maths.clamp(motion, -1, 1) * steering.bend_degrees
    flattest = 90 - steering.min_degrees_from_horizontal
    return maths.clamp(degrees, -flattest, flattest)


def set_velocity(body: MovingCircle, degrees: float, speed: float) -> None:
    """Set a body's velocity from a speed and an angle to the right of straight up."""
    body.vx, body.vy = speed * maths.sin(degrees), -speed * maths.cos(degrees)


def turn(body: MovingCircle, degrees: float) -> None:
    """Turn a body's direction clockwise, as seen on the screen."""
    sine, cosine = maths.sin(degrees), maths.cos(degrees)
    body.vx, body.vy = body.vx * cosine - body.vy * sine, body.vx * sine + body.vy * cosine


def bend(body: MovingCircle, currents: tuple[WaterCurrent, ...], seconds: float) -> None:
    """Turn a body that is in a current, up to a limit."""
    for box, way, degrees_per_second, max_slope in currents:
        if box.contains(body.x, body.y) and way * body.vx < max_slope * abs(body.vy):
            turn(body, way * degrees_per_second * (seconds if body.vy < 0 else -seconds))


def advance(
    wall: BrickWall, body: MovingCircle, seconds: float, gone: Container[Cell] = ()
) -> BallCollision | None:
    """Move a body for some seconds or up to its first collision, and return that collision."""
    dx, dy = body.vx * seconds, body.vy * seconds
    hit = first_obstacle(wall, body, dx, dy, gone)
    part = hit.time if hit else 1.0
    body.x += dx * part
    body.y += dy * part
    return hit
