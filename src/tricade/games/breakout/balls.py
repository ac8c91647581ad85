"""A ball's life: it waits on the paddle, is launched, flies, and falls out or is called back."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from tricade.core import maths
from tricade.core.geometry import sweep, sweep_point
from tricade.games.breakout import bricks, paddle, physics
from tricade.games.breakout.events import Kind
from tricade.games.breakout.physics import Hit, Surface, earlier
from tricade.games.breakout.things import Ball, Command, Effect

if TYPE_CHECKING:
    from tricade.games.breakout.game import Breakout

FLOOR_HEIGHT = 12
"""How far above the bottom of the field the floor capsule closes it."""
SCATTER_DEGREES = 75
"""A chaotic bounce leaves within this of straight out from the surface."""
RATTLES = 3
"""After so many contacts in one tick a ball is pinched, and slips straight up or down."""


def prepare_serve(game: Breakout) -> None:
    """Put a ball on the paddle, and start the speed again."""
    game.balls = [_new_ball(game)]
    game.serving = True
    game.rally_ticks = 0
    game.speed = game.start_speed


def _new_ball(game: Breakout) -> Ball:
    field = game.rules.field
    ball = Ball(0.0, game.paddle.y - field.ball_radius, 0.0, 0.0, field.ball_radius)
    ball.number, ball.held_at, ball.active_tick = game.new_number(), field.serve_offset, game.tick
    _ride(game, ball)
    return ball


def add_ball(game: Breakout) -> None:
    """Have one more ball leave the paddle, as soon as no other is in its way."""
    limit = game.rules.max_balls
    if limit is None or len(game.balls) + game.balls_due < limit:
        game.balls_due += 1


def launch_due_ball(game: Breakout) -> None:
    x, y = game.paddle.x, game.paddle.y - game.rules.field.ball_radius
    if game.rules.balls_collide and any(
        maths.length(ball.x - x, ball.y - y) < 3 * ball.radius for ball in game.balls
    ):
        return
    game.balls_due -= 1
    game.balls.append(_new_ball(game))
    _launch(game, game.balls[-1], aimed=False)


def _launch(game: Breakout, ball: Ball, *, aimed: bool) -> None:
    steering = game.rules.steering
    if steering is None:
        across = round(game.speed / math.sqrt(2), 6)  # Exactly 250, and not a hair less.
        ball.vx, ball.vy = across, -across
    elif aimed:
        paddle.send_up(game, ball)
    else:
        degrees = game.rng.uniform(steering.serve_degrees / 3, steering.serve_degrees)
        physics.send(ball, game.rng.choice((-degrees, degrees)), game.speed)
    ball.held_at, ball.active_tick = None, game.tick
    game.serving = False
    game.announce(Kind.SERVE, ball.x, ball.y)


def speed_up(game: Breakout) -> None:
    """All balls have one speed, and only this changes it. A bounce changes direction alone."""
    if not game.serving:
        game.rally_ticks += 1
    speed = game.start_speed + game.speed_gain * game.rally_ticks
    if speed > game.top_speed:
        speed = game.top_speed
    if game.effects:
        if Effect.SLOW in game.effects:
            speed = game.start_speed
        elif Effect.FAST in game.effects:
            speed = game.top_speed
    if speed != game.speed:
        factor = speed / game.speed
        for ball in game.balls:
            ball.vx *= factor
            ball.vy *= factor
        game.speed = speed


def move(game: Breakout, command: Command) -> None:
    field = game.rules.field
    seconds, idle_since = 1 / field.tick_rate, game.tick - game.idle_ticks
    alone = len(game.balls) == 1 or not game.rules.balls_collide
    leaving = False
    for ball in game.balls:
        if ball.held_at is not None:
            _ride(game, ball)
            if not _is_let_go(game, ball, command):
                continue
            _launch(game, ball, aimed=not game.serving)
        # Most of the time a ball is in the open, below the bricks, with nothing to search for.
        x, y, radius = ball.x + ball.vx * seconds, ball.y + ball.vy * seconds, ball.radius
        top, bottom = game.bricks.bottom + radius, field.paddle_y - radius
        if (
            alone
            and top < y < bottom
            and top < ball.y < bottom
            and radius < x < field.width - radius
        ):
            ball.x, ball.y = x, y
        else:
            _fly(game, ball, seconds)
        if ball.y - radius > field.height or ball.active_tick <= idle_since:
            leaving = True
    if leaving:
        _remove_lost_and_idle(game)


def _ride(game: Breakout, ball: Ball) -> None:
    """Keep a held ball in its place on the paddle, and inside the field."""
    half = game.paddle.width / 2
    x = game.paddle.x + maths.clamp(ball.held_at or 0, -half, half)
    ball.x = maths.clamp(x, ball.radius, game.rules.field.width - ball.radius)


def _is_let_go(game: Breakout, ball: Ball, command: Command) -> bool:
    if command.launch:
        return True
    if not game.serving:
        return Effect.STICKY not in game.effects
    patience = game.rules.auto_serve_seconds
    return patience is not None and game.tick - ball.active_tick >= game.ticks(patience)


def _fly(game: Breakout, ball: Ball, seconds: float) -> None:
    """Move up to the first contact, answer it, and go on with the time that is left."""
    dx, dy = ball.vx * seconds, ball.vy * seconds
    contacts = 0
    while hit := _first_hit(game, ball, dx, dy):
        ball.x += dx * hit.time
        ball.y += dy * hit.time
        _answer(game, ball, hit)
        contacts += 1
        if contacts == physics.MAX_CONTACTS or ball.held_at is not None:
            return
        seconds *= 1 - hit.time
        dx, dy = ball.vx * seconds, ball.vy * seconds
        if hit.surface is Surface.PADDLE:
            if contacts >= RATTLES:
                dx = 0.0
            if (outward := dx * hit.nx + dy * hit.ny) < 0:  # Roll round the corner, not into it.
                dx, dy = dx - outward * hit.nx, dy - (outward - physics.SAME_INSTANT) * hit.ny
    ball.x += dx
    ball.y += dy


def _first_hit(game: Breakout, ball: Ball, dx: float, dy: float) -> Hit | None:
    hit = physics.first_obstacle(game.bricks, ball, dx, dy)
    x, y, radius = ball.x, ball.y, ball.radius

    if (y + dy if dy > 0 else y) + radius >= game.paddle.y:
        within_reach = abs(x - game.paddle.x) < game.paddle.width + radius + abs(dx)
        contact = within_reach and sweep(x, y, dx, dy, radius, game.paddle.box)
        if contact and game.paddle.solid and not paddle.is_inside(game, ball):
            hit = earlier(hit, Hit(*contact, Surface.PADDLE))
        if (floor := _floor(game)) and y <= floor - radius + physics.TOUCHING < y + dy:
            hit = earlier(hit, Hit(max(0.0, (floor - radius - y) / dy), 0.0, -1.0, Surface.FLOOR))

    if game.rules.balls_collide and len(game.balls) > 1:
        reach = 2 * radius + abs(dx) + abs(dy)
        for other in game.balls:
            if -reach < x - other.x < reach and other is not ball and other.held_at is None:
                contact = sweep_point(x - other.x, y - other.y, dx, dy, 2 * radius)
                if contact:
                    hit = earlier(hit, Hit(*contact, Surface.BALL, ball=other))
    return hit


def _floor(game: Breakout) -> float | None:
    """Where the floor is, if the field has one."""
    if game.effects and Effect.FLOOR in game.effects:
        return game.rules.field.height - FLOOR_HEIGHT
    return game.rules.field.height if game.rules.breakthrough else None


def _answer(game: Breakout, ball: Ball, hit: Hit) -> None:
    steering = game.rules.steering
    if hit.surface is Surface.PADDLE:
        paddle.deflect(game, ball, hit.nx, hit.ny)
    elif other := hit.ball:
        physics.rebound(ball, hit, steering)
        if other.vx * hit.nx + other.vy * hit.ny > 0:  # It was coming this way too.
            physics.rebound(other, hit._replace(nx=-hit.nx, ny=-hit.ny), steering)
        game.announce(Kind.BALL_HIT, (ball.x + other.x) / 2, (ball.y + other.y) / 2)
    elif hit.bricks:
        stopped_by = [brick for brick in hit.bricks if bricks.meet(game, ball, brick)]
        if stopped_by:
            chaotic = any(bricks.BRICKS[brick.char].scatters for brick in stopped_by)
            _bounce(game, ball, hit, chaotic=chaotic)
    elif game.rules.breakthrough and hit.surface is not Surface.SIDE:
        game.edge_touched = game.edge_touched or hit.surface
        ball.vx = ball.vy = 0.0
    else:
        _bounce(game, ball, hit, chaotic=False)
        x, y = ball.x - hit.nx * ball.radius, ball.y - hit.ny * ball.radius
        game.announce(Kind.WALL_HIT, x, y)


def _bounce(game: Breakout, ball: Ball, hit: Hit, *, chaotic: bool) -> None:
    steering = game.rules.steering
    if steering and (chaotic or Effect.CHAOS in game.effects):
        ball.vx, ball.vy = hit.nx * game.speed, hit.ny * game.speed
        physics.turn(ball, game.rng.uniform(-SCATTER_DEGREES, SCATTER_DEGREES))
        physics.keep_lively(ball, hit.nx, hit.ny, steering)
    else:
        physics.rebound(ball, hit, steering)


def _remove_lost_and_idle(game: Breakout) -> None:
    staying, idle = [], 0
    for ball in game.balls:
        if ball.y - ball.radius > game.rules.field.height:
            game.announce(Kind.BALL_LOST, ball.x, ball.y)
        elif ball.held_at is None and game.tick - ball.active_tick >= game.idle_ticks:
            game.announce(Kind.BALL_RETURNED, ball.x, ball.y)
            idle += 1
        else:
            staying.append(ball)
    game.balls = staying
    if idle and not staying:
        prepare_serve(game)
        idle -= 1
    game.balls_due += idle
