"""What a moving circle meets first, and which way it leaves.

Nothing here knows of points or lives. Balls, power-ups, the bots' forecasts and the aim line all
fly by these functions, so none of them can disagree with another.
"""

import functools
from collections.abc import Container
from math import copysign
from typing import NamedTuple

from tricade.games.breakout.fixed import SAME_INSTANT, TOUCHING
from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.rules import Steering
from tricade.games.breakout.state.things import Ball, Body, Current, Surface
from tricade.games.breakout.state.wall import Brick, Wall
from tricade.kit import maths, sweep


class Hit(NamedTuple):
    """When, as a fraction of a move, a body touches a surface; and that surface's unit normal."""

    time: float
    nx: float
    ny: float
    surface: Surface
    bricks: tuple[Brick, ...] = ()
    ball: Ball | None = None


def first_obstacle(
    wall: Wall, body: Body, dx: float, dy: float, gone: Container[Cell] = ()
) -> Hit | None:
    """The first side wall, ceiling or brick on a move. Bricks in the cells `gone` do not count."""
    x, y, radius = body.x, body.y, body.radius
    left, right = (x + dx, x) if dx < 0.0 else (x, x + dx)
    top, bottom = (y + dy, y) if dy < 0.0 else (y, y + dy)

    hit = None
    if top - radius <= wall.bottom:
        reach = radius + TOUCHING
        if nearby := wall.near(left - reach, top - reach, right + reach, bottom + reach):
            hit = _first_bricks(nearby, body, dx, dy, gone)
    if left <= radius and dx < 0:
        hit = earlier(hit, Hit(max(0.0, (radius - x) / dx), 1.0, 0.0, Surface.SIDE))
    elif right >= (limit := wall.measures.width - radius) and dx > 0:
        hit = earlier(hit, Hit(max(0.0, (limit - x) / dx), -1.0, 0.0, Surface.SIDE))
    if top <= radius and dy < 0:
        hit = earlier(hit, Hit(max(0.0, (radius - y) / dy), 0.0, 1.0, Surface.CEILING))
    return hit


def earlier(hit: Hit | None, other: Hit) -> Hit:
    return other if hit is None or other.time < hit.time else hit


def _first_bricks(
    nearby: list[Brick], body: Body, dx: float, dy: float, gone: Container[Cell]
) -> Hit | None:
    """Bricks that are touched at the same instant make one surface, so a seam bounces once."""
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
        if contact.time <= time + SAME_INSTANT:
            nx, ny = nx + contact.nx, ny + contact.ny
            bricks.append(brick)
    size = maths.length(nx, ny)  # Never 0, for every one of those normals opposes the move.
    return Hit(time, nx / size, ny / size, Surface.BRICK, tuple(bricks))


def rebound(body: Body, hit: Hit, steering: Steering | None) -> None:
    """Bounce off anything but the paddle. The speed stays as it is."""
    if steering is None:  # On the diagonals even a brick's side reverses y.
        if hit.surface is Surface.SIDE:
            body.vx = -body.vx
        else:
            body.vy = -body.vy
        return
    inward = body.vx * hit.nx + body.vy * hit.ny
    body.vx -= 2 * inward * hit.nx
    body.vy -= 2 * inward * hit.ny
    keep_lively(body, hit.nx, hit.ny, steering)


def keep_lively(body: Body, nx: float, ny: float, steering: Steering) -> None:
    """Turn a body that is too nearly level or upright, but never into the surface it has left."""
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


def paddle_angle(steering: Steering, place: float, motion: float = 0) -> float:
    """Degrees to the right of straight up. The ball's place and the paddle's motion are -1 to 1."""
    degrees = maths.clamp(place, -1, 1) * steering.tip_degrees
    degrees += maths.clamp(motion, -1, 1) * steering.bend_degrees
    flattest = 90 - steering.min_degrees_from_horizontal
    return maths.clamp(degrees, -flattest, flattest)


def send(body: Body, degrees: float, speed: float) -> None:
    """Set a body going, so many degrees to the right of straight up."""
    body.vx, body.vy = speed * maths.sin(degrees), -speed * maths.cos(degrees)


def turn(body: Body, degrees: float) -> None:
    """Turn a body's direction clockwise, as seen on the screen."""
    sine, cosine = maths.sin(degrees), maths.cos(degrees)
    body.vx, body.vy = body.vx * cosine - body.vy * sine, body.vx * sine + body.vy * cosine


def bend(body: Body, currents: tuple[Current, ...], seconds: float) -> None:
    """Turn a body that is in a current, up to a limit."""
    for box, way, degrees_per_second, max_slope in currents:
        if box.contains(body.x, body.y) and way * body.vx < max_slope * abs(body.vy):
            turn(body, way * degrees_per_second * (seconds if body.vy < 0 else -seconds))


def advance(wall: Wall, body: Body, seconds: float, gone: Container[Cell] = ()) -> Hit | None:
    """Move a body for that long, or up to the first obstacle, which is returned."""
    dx, dy = body.vx * seconds, body.vy * seconds
    hit = first_obstacle(wall, body, dx, dy, gone)
    part = hit.time if hit else 1.0
    body.x += dx * part
    body.y += dy * part
    return hit
