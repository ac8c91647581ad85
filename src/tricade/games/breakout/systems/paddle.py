"""The paddle: how it moves, how it changes size, and what it does to a ball."""

import math

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.fixed import GAP_EPSILON, MIN_OVERLAP, RESTING_SPEED
from tricade.games.breakout.rules import Command
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import Ball, Paddle
from tricade.games.breakout.systems import physics
from tricade.kit import maths


def move(game: State, command: Command) -> None:
    paddle, field = game.paddle, game.measures
    before = paddle.x
    if game.modifiers.frozen or game.tick < paddle.stunned_until:
        goal = before
    elif command.target is None:
        goal = before + command.move * field.paddle_speed / field.tick_rate
    else:
        goal = command.target

    width = min(field.paddle_widths[paddle.size] * paddle.scale, field.width)
    for ball in game.balls:
        top = paddle.y - ball.radius + GAP_EPSILON
        level_with_paddle = top < ball.y < paddle.y + paddle.height + ball.radius
        if level_with_paddle and (paddle.solid or goal != before):
            _move_between_balls(game, goal, width)
            break
    else:
        low, high = width / 2, field.width - width / 2
        paddle.x, paddle.width = low if goal < low else high if goal > high else goal, width

    if paddle.x != before:
        paddle.moved_tick = game.tick
    elif -RESTING_SPEED < paddle.vx < RESTING_SPEED:
        paddle.vx = 0.0
    paddle.vx += (paddle.x - before - paddle.vx / field.tick_rate) / field.motion_seconds
    fade = game.modifiers.fade_seconds
    paddle.solid = not fade or game.tick - paddle.moved_tick < game.ticks(fade)


def _move_between_balls(game: State, goal: float, width: float) -> None:
    """Move the paddle towards a goal, but stop it at any ball, and knock that ball away.

    The paddle never carries a ball, so none can leap, be squeezed into a wall or end up on top.
    """
    paddle, field_width = game.paddle, game.measures.width
    left, right = -math.inf, math.inf
    beside = []
    for ball in game.balls:
        above = max(paddle.y - ball.y, max(0.0, ball.y - (paddle.y + paddle.height)))
        if above < ball.radius - GAP_EPSILON and not is_inside(game, ball):
            half_chord = math.sqrt(ball.radius * ball.radius - above * above)
            if ball.x < paddle.x:
                left = max(left, ball.x + half_chord)
            else:
                right = min(right, ball.x - half_chord)
            beside.append(ball)

    low, high = max(left, 0.0), min(right, field_width)
    room = min(2 * min(paddle.x - left, right - paddle.x), high - low)
    paddle.width = min(width, max(room, paddle.width))
    paddle.x = maths.clamp(goal, low + paddle.width / 2, high - paddle.width / 2)

    for ball in beside:
        if not is_near(paddle, ball):
            continue
        box = paddle.box
        pushed = goal - width / 2 < box.x if ball.x < paddle.x else goal + width / 2 > box.right
        if pushed and (gap := box.distance(ball.x, ball.y)) < ball.radius + GAP_EPSILON:
            nx = (ball.x - maths.clamp(ball.x, box.x, box.right)) / gap
            ny = (ball.y - maths.clamp(ball.y, box.y, box.bottom)) / gap
            if ball.vy > 0 or ball.vx * nx < 0:  # Skip a ball that is already leaving.
                deflect(game, ball, nx, ny)


def is_inside(game: State, ball: Ball) -> bool:
    """Return whether a ball is passing through the paddle, having entered while it was faded."""
    paddle, depth = game.paddle, ball.radius - MIN_OVERLAP
    return is_near(paddle, ball) and paddle.box.distance(ball.x, ball.y) < depth


def is_near(paddle: Paddle, ball: Ball, margin: float = 0.0) -> bool:
    """Return whether a ball is near the paddle in x. This quick test rules out most balls."""
    return abs(ball.x - paddle.x) < paddle.width / 2 + 2 * ball.radius + margin


def deflect(game: State, ball: Ball, nx: float, ny: float) -> None:
    """Bounce a ball that touches the paddle where its surface has this normal."""
    paddle, steering = game.paddle, game.rules.steering
    gap_to_wall = paddle.box.x if nx < 0 else game.measures.width - paddle.box.right
    on_top = ny < 0 and nx == 0
    on_tip = steering is not None and ny <= -steering.tip_rise
    wedged = ny < 0 and gap_to_wall < 2 * ball.radius - GAP_EPSILON  # It has no way down.

    if on_top or on_tip or wedged:
        game.tally.returns += 1
        game.tally.streak = 0
    if on_top and game.modifiers.sticky:
        ball.held_at, ball.vx, ball.vy = ball.x - paddle.x, 0.0, 0.0
        game.announce(EventKind.BALL_STUCK, ball.x, ball.y)
    elif on_top or on_tip or wedged:
        send_up(game, ball, nx)
        game.announce(EventKind.PADDLE_HIT, ball.x, ball.y)
    else:
        before = ball.vx > 0, ball.vy > 0
        _glance(game, ball, nx, ny)
        if (ball.vx > 0, ball.vy > 0) != before:  # One long push is one event.
            game.announce(EventKind.PADDLE_EDGE, ball.x, ball.y)
    ball.active_tick = game.tick


def send_up(game: State, ball: Ball, nx: float = 0) -> None:
    """Send a ball upward, at the angle that its place on the paddle gives."""
    paddle, steering = game.paddle, game.rules.steering
    if steering:
        place = (ball.x - paddle.x) / (paddle.width / 2)
        motion = paddle.vx / game.measures.paddle_speed
        physics.set_velocity(ball, physics.paddle_angle(steering, place, motion), game.speed)
    else:
        ball.vx, ball.vy = math.copysign(ball.vx, nx or ball.vx), -abs(ball.vy)


def _glance(game: State, ball: Ball, nx: float, ny: float) -> None:
    """Knock a ball outward off the paddle's side, or downward off its underside."""
    degrees = game.rules.steering.glance_degrees if game.rules.steering else 0.0
    if abs(ball.vx) < game.speed * maths.sin(degrees):
        physics.set_velocity(ball, degrees if ball.vy < 0 else 180 - degrees, game.speed)
    ball.vx = math.copysign(ball.vx, nx or ball.vx)
    if ny > 0:
        ball.vy = abs(ball.vy)


def resize(game: State, steps: int) -> None:
    """Make the paddle `steps` sizes wider, or narrower if negative, if there is such a size."""
    paddle, widths = game.paddle, game.measures.paddle_widths
    if can_resize(game, steps):
        paddle.size += steps
        kind = EventKind.PADDLE_GREW if steps > 0 else EventKind.PADDLE_SHRANK
        width = min(widths[paddle.size] * paddle.scale, game.measures.width)
        game.announce(kind, paddle.x, paddle.y, value=round(width))
        _move_between_balls(game, paddle.x, width)


def can_resize(game: State, steps: int) -> bool:
    return 0 <= game.paddle.size + steps < len(game.measures.paddle_widths)
