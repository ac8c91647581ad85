"""Aim assistance: the last few bricks pull on a ball that has a clear path to them."""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.state import State
from tricade.games.breakout.state.parts import AimAssistState
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.games.breakout.systems import bricks, physics
from tricade.kit import maths


def help_finish(game: State, assist: AimAssistState) -> None:
    if game.bricks.needed > game.measures.assist_bricks:
        return
    rules = assist.rules
    assist.ticks += 1
    if not assist.helping and assist.ticks >= game.ticks(rules.after_seconds):
        assist.helping = True
        game.announce(EventKind.HELP_STARTED)
    if assist.helping and game.tick % rules.pull_ticks == 0:
        degrees = rules.pull_degrees_per_second * rules.pull_ticks / game.rules.field.tick_rate
        targets = [brick for brick in game.bricks if bricks.can_damage(game, brick)]
        for ball in game.balls:
            if ball.held_at is None:
                _pull(game, ball, targets, degrees, rules.min_cosine)


def _pull(
    game: State, ball: Ball, targets: list[Brick], max_degrees: float, min_cosine: float
) -> None:
    steering = game.rules.steering
    for brick in sorted(targets, key=lambda brick: brick.box.distance(ball.x, ball.y)):
        x, y = brick.box.centre
        dx, dy = x - ball.x, y - ball.y
        scale = maths.length(dx, dy) * game.speed
        if steering is None or ball.vx * dx + ball.vy * dy < min_cosine * scale:
            continue
        hit = physics.first_obstacle(game.bricks, ball, dx, dy)
        if hit and brick in hit.bricks:
            off_course = (ball.vx * dy - ball.vy * dx) / scale / maths.RADIANS_PER_DEGREE
            physics.turn(ball, maths.clamp(off_course, -max_degrees, max_degrees))
            physics.limit_angle(ball, 0, 0, steering)
            return
