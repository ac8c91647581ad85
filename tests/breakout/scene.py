"""Setting up a moment of Breakout, and playing on from it."""

import math
from dataclasses import replace

from tricade.core.geometry import Box
from tricade.games.breakout import SPEC, Command
from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.state import Phase
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.systems import pickups, prizes

STILL = Command()
LAUNCH = Command(launch=True)
SPARE = {(column, 0): "d" for column in range(4)}
"""Bricks out of the way, so that a level neither ends nor starts to help."""


def grid(cells):
    return tuple(
        "".join(cells.get((column, row), ".") for column in range(14)) for row in range(18)
    )


def level(bricks, capsules=None):
    return Level("Test", "", grid(bricks), grid(capsules or {}))


def rules_of(mode, **changes):
    return replace(SPEC.modes[mode].rules, **changes)


def start(mode="campaign", bricks=None, capsules=None, seed=1, **changes):
    """A game of that mode. Given bricks, by (column, row), it has two levels of just those."""
    if bricks is not None:
        changes["levels"] = (level(bricks, capsules),) * 2
    return SPEC.new_game(rules_of(mode, **changes), seed)


def throw(game, x, y, dx, dy, keep=False):
    """Put a ball there, going that way at the game's speed, in place of any others."""
    scale = game.speed / math.hypot(dx, dy)
    ball = Ball(x, y, dx * scale, dy * scale, game.rules.field.ball_radius, game.new_id())
    ball.active_tick = game.tick
    game.balls = [*game.balls, ball] if keep else [ball]
    game.phase, game.wait_ticks = Phase.PLAYING, 0
    return ball


def run(game, ticks=1, command=STILL):
    events = []
    for _ in range(ticks):
        if game.outcome is None:
            events += game.step({0: command})
    return events


def until(game, kind, command=STILL, limit=2400):
    """Play to the end of the first tick with such an event, and return that event."""
    for _ in range(limit):
        for event in run(game, 1, command):
            if event.kind == kind:
                return event
    raise AssertionError(f"no {kind} in {limit} ticks")


def hover(game, ticks, command=STILL):
    """Let time pass with one ball in play, but kept in mid-air."""
    events = []
    for _ in range(ticks):
        throw(game, 20, 235, 1, -2)
        events += run(game, 1, command)
    return events


def strike(game, column, row):
    """Hit a brick squarely from below, and return that tick's events."""
    box = game.rules.field.brick_box(column, row)
    throw(game, box.centre[0], box.bottom + game.rules.field.ball_radius + 0.5, 0.2, -1)
    return run(game)


def miss(game):
    throw(game, 20, game.rules.field.height - 5, 0.2, 1)
    return until(game, "life_lost")


def catch(game, char):
    """Have a capsule land on the paddle, and return that tick's events."""
    pickups.drop(game, char, Box(game.paddle.x - 12, game.paddle.y - 12, 24, 12))
    return hover(game, 1)


def give(game, kind):
    """Apply a prize, with no catch and no tick."""
    prizes.apply(game, game.prizes.by_kind[kind])


def kinds(events):
    return [event.kind for event in events]


def degrees(ball):
    """To the right of straight up."""
    return math.degrees(math.atan2(ball.vx, -ball.vy))


def speed(body):
    return math.hypot(body.vx, body.vy)
