"""A ball's life: it waits on the paddle, is launched, flies, and falls out or is called back."""

import math

from tricade.games.breakout import fixed
from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.things import Ball, BounceSurface, RallyState
from tricade.games.breakout.systems import paddle, physics
from tricade.games.breakout.systems.physics import BallCollision, earlier
from tricade.kit import maths, sweep, sweep_point


def start_level(game: State) -> None:
    preset, factor = game.rules.preset, game.rules.speed_factor
    gained = (game.level - 1) * preset.speed_gain_per_level
    speed = min(preset.start_speed + gained, preset.top_speed)
    gain = preset.speed_gain_per_second * factor / game.tick_rate
    game.rally = RallyState(speed * factor, preset.top_speed * factor, gain)
    prepare_serve(game)


def prepare_serve(game: State) -> None:
    """Put a new ball on the paddle, and reset the speed."""
    game.balls, game.phase = [_new_ball(game)], Phase.SERVING
    game.rally.ticks, game.rally.speed = 0, game.rally.start_speed
    game.tally.streak = 0


def _new_ball(game: State) -> Ball:
    field, radius = game.rules.field, game.ball_radius
    ball = Ball(0.0, game.paddle.y - radius, 0.0, 0.0, radius)
    ball.id, ball.held_at, ball.active_tick = game.new_id(), field.serve_offset, game.tick
    _follow_paddle(game, ball)
    return ball


def add_ball(game: State) -> None:
    """Queue one more ball, which leaves the paddle as soon as no other is in its way."""
    limit = game.rules.max_balls
    if limit is None or len(game.balls) + game.rally.balls_due < limit:
        game.rally.balls_due += 1


def launch_due_ball(game: State) -> None:
    if game.serving:
        return
    x, y = game.paddle.x, game.paddle.y - game.measures.ball_radius
    if game.rules.balls_collide:
        for ball in game.balls:
            if maths.length(ball.x - x, ball.y - y) < fixed.BALL_ROOM_RADII * ball.radius:
                return
    game.rally.balls_due -= 1
    game.balls.append(_new_ball(game))
    game.tally.max_balls = max(game.tally.max_balls, len(game.balls))
    _launch(game, game.balls[-1], aimed=False)


def _launch(game: State, ball: Ball, *, aimed: bool) -> None:
    steering = game.rules.steering
    if steering is None:
        across = round(game.speed / math.sqrt(2), fixed.SPEED_DECIMALS)
        ball.vx, ball.vy = across, -across
    elif aimed:
        paddle.send_up(game, ball)
    else:
        widest = steering.serve_degrees
        degrees = game.rng.uniform(widest / steering.serve_narrowing, widest)
        physics.set_velocity(ball, game.rng.choice((-degrees, degrees)), game.speed)
    ball.held_at, ball.active_tick = None, game.tick
    game.phase = Phase.PLAYING
    game.announce(EventKind.SERVE, ball.x, ball.y)


def speed_up(game: State) -> None:
    """Update the speed that all balls share. Nothing else changes it: a bounce only turns one."""
    rally = game.rally
    if not game.serving:
        rally.ticks += 1
    if game.modifiers.speed == "rising":
        speed = rally.start_speed + rally.gain * rally.ticks
        if speed > rally.top_speed:
            speed = rally.top_speed
    else:
        speed = rally.top_speed if game.modifiers.speed == "top" else rally.start_speed
    factor = speed / rally.speed
    for ball in game.balls:
        ball.vx *= factor
        ball.vy *= factor
    rally.speed = speed


def move(game: State, command: Command) -> None:
    for ball in game.balls:
        if ball.held_at is not None:
            _follow_paddle(game, ball)
            if not _is_released(game, ball, command):
                continue
            _launch(game, ball, aimed=not game.serving)
        fly(game, ball, ball.speed_scale / game.measures.tick_rate)
    for ball in game.balls:
        if _is_lost(game, ball) or _is_idle(game, ball):
            _remove_lost_and_idle(game)
            return


def _follow_paddle(game: State, ball: Ball) -> None:
    """Keep a held ball in its place on the paddle, and inside the field."""
    half = game.paddle.width / 2
    x = game.paddle.x + maths.clamp(ball.held_at or 0, -half, half)
    ball.x = maths.clamp(x, ball.radius, game.measures.width - ball.radius)


def _is_released(game: State, ball: Ball, command: Command) -> bool:
    if command.launch:
        return True
    if not game.serving:
        return not game.modifiers.sticky and game.tick >= ball.held_until
    seconds = game.rules.auto_serve_seconds
    return seconds is not None and game.tick - ball.active_tick >= game.ticks(seconds)


def fly(game: State, ball: Ball, seconds: float) -> None:
    """Move a ball to its first collision, resolve that, and go on with the time that is left."""
    dx, dy = ball.vx * seconds, ball.vy * seconds
    contacts = 0
    while hit := _first_hit(game, ball, dx, dy):
        ball.x += dx * hit.time
        ball.y += dy * hit.time
        _resolve_hit(game, ball, hit)
        contacts += 1
        if contacts == fixed.MAX_CONTACTS or ball.held_at is not None:
            return
        seconds *= 1 - hit.time
        dx, dy = ball.vx * seconds, ball.vy * seconds
        if hit.surface is BounceSurface.PADDLE:
            if contacts >= fixed.PINCHED_CONTACTS:
                dx = 0.0
            if (outward := dx * hit.nx + dy * hit.ny) < 0:  # Roll round the corner, not into it.
                dx, dy = dx - outward * hit.nx, dy - (outward - fixed.TIME_EPSILON) * hit.ny
    ball.x += dx
    ball.y += dy


def _first_hit(game: State, ball: Ball, dx: float, dy: float) -> BallCollision | None:
    hit = physics.first_obstacle(game.bricks, ball, dx, dy)
    x, y, radius = ball.x, ball.y, ball.radius

    if (y + dy if dy > 0 else y) + radius >= game.paddle.y:
        within_reach = paddle.is_near(game.paddle, ball, abs(dx))
        contact = sweep(x, y, dx, dy, radius, game.paddle.box) if within_reach else None
        if contact and game.paddle.solid and not paddle.is_inside(game, ball):
            hit = earlier(hit, BallCollision(*contact, BounceSurface.PADDLE))
        if (floor := _floor(game)) and y <= floor - radius + fixed.GAP_EPSILON < y + dy:
            time = max(0.0, (floor - radius - y) / dy)
            hit = earlier(hit, BallCollision(time, 0.0, -1.0, BounceSurface.FLOOR))

    if len(game.balls) > 1 and game.rules.balls_collide:
        reach = 2 * radius + abs(dx) + abs(dy)
        for other in game.balls:
            if -reach < x - other.x < reach and other is not ball and other.held_at is None:
                contact = sweep_point(x - other.x, y - other.y, dx, dy, 2 * radius)
                if contact:
                    hit = earlier(hit, BallCollision(*contact, BounceSurface.BALL, ball=other))
    return hit


def _floor(game: State) -> float | None:
    """Return the y of the floor, or None if the bottom of the field is open."""
    raised = game.modifiers.floor_height
    return game.measures.height - raised if raised or game.breakthrough else None


def _resolve_hit(game: State, ball: Ball, hit: BallCollision) -> None:
    steering = game.rules.steering
    if hit.surface is BounceSurface.PADDLE and ball.is_small:
        physics.rebound(ball, hit, steering)
    elif hit.surface is BounceSurface.PADDLE:
        paddle.deflect(game, ball, hit.nx, hit.ny)
        if hit.ny < 0 and ball.vy <= 0:
            game.on_return(ball)
    elif other := hit.ball:
        physics.rebound(ball, hit, steering)
        if other.vx * hit.nx + other.vy * hit.ny > 0:  # It was coming this way too.
            physics.rebound(other, hit._replace(nx=-hit.nx, ny=-hit.ny), steering)
        game.announce(EventKind.BALL_HIT, (ball.x + other.x) / 2, (ball.y + other.y) / 2)
    elif hit.bricks:
        stopped_by = [brick for brick in hit.bricks if game.collide_with_brick(ball, brick)]
        if stopped_by:
            chaotic = any(fixed.BRICKS[brick.char].scatters for brick in stopped_by)
            _bounce(game, ball, hit, chaotic=chaotic)
    elif game.breakthrough and hit.surface is not BounceSurface.SIDE:
        game.breakthrough.touched = game.breakthrough.touched or hit.surface
        ball.vx = ball.vy = 0.0
    else:
        _bounce(game, ball, hit, chaotic=False)
        x, y = ball.x - hit.nx * ball.radius, ball.y - hit.ny * ball.radius
        if not ball.is_small:
            game.announce(EventKind.WALL_HIT, x, y)
        game.on_bounce(ball, hit.surface)


def _bounce(game: State, ball: Ball, hit: BallCollision, *, chaotic: bool) -> None:
    steering = game.rules.steering
    if steering and (chaotic or game.modifiers.scattering):
        ball.vx, ball.vy = hit.nx * game.speed, hit.ny * game.speed
        physics.turn(ball, game.rng.uniform(-steering.scatter_degrees, steering.scatter_degrees))
        physics.limit_angle(ball, hit.nx, hit.ny, steering)
    else:
        physics.rebound(ball, hit, steering)


def _is_lost(game: State, ball: Ball) -> bool:
    return ball.y - ball.radius > game.measures.height


def _is_idle(game: State, ball: Ball) -> bool:
    limit = game.measures.idle_ticks
    return limit is not None and game.tick - ball.active_tick >= limit and ball.held_at is None


def _remove_lost_and_idle(game: State) -> None:
    staying, idle = [], 0
    for ball in game.balls:
        if _is_lost(game, ball):
            game.announce(EventKind.BALL_LOST, ball.x, ball.y)
        elif _is_idle(game, ball):
            game.announce(EventKind.BALL_RETURNED, ball.x, ball.y)
            idle += 1
        else:
            staying.append(ball)
    game.balls = staying
    if idle and not staying:
        prepare_serve(game)
        idle -= 1
    game.rally.balls_due += idle
