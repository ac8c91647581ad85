"""Bricks that move. None ever pushes a ball: it waits for it to leave, and so crushes none."""

from typing import Final

from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.state import State, run_of
from tricade.games.breakout.state.run import Formation
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Box

CLEARANCE: Final = 0.5
"""It waits so far off, so that a ball between two things has room to slip out."""
TICKS_PER_MOVE: Final = 2
"""Movers go only so often, which is still once in a frame."""


def all_balls(game: State) -> list[Ball]:
    return game.balls + run_of(game).small_balls


def go_to(game: State, places: dict[Cell, Box]) -> bool:
    """Move all of these, or none. Say which."""
    balls, wall = all_balls(game), game.bricks
    for cell, box in places.items():
        for ball in balls:
            if _closes_on(ball, wall.movers[cell].box, box):
                return False
    for cell, box in places.items():
        wall.move(cell, box)
    return True


def march(game: State, formation: Formation) -> None:
    wall, step = game.bricks, formation.speed / game.tick_rate
    shift = wall.shifts[formation.rows[0]] + step
    if not formation.least <= shift <= formation.most:
        formation.speed = -formation.speed
        return
    for ball in all_balls(game):
        reach = ball.radius + CLEARANCE + abs(step)
        for brick in wall.near(ball.x - reach, ball.y - reach, ball.x + reach, ball.y + reach):
            x, y, width, height = brick.box
            is_ours = brick.cell[1] in formation.rows
            if is_ours and _closes_on(ball, brick.box, Box(x + step, y, width, height)):
                return
    for row in formation.rows:
        wall.shifts[row] = shift


def _closes_on(ball: Ball, before: Box, after: Box) -> bool:
    reach = ball.radius + CLEARANCE
    x, y, width, height = after
    if not (x - reach < ball.x < x + width + reach and y - reach < ball.y < y + height + reach):
        return False
    gap = after.distance(ball.x, ball.y)
    return gap < reach and gap < before.distance(ball.x, ball.y)


def add_if_clear(game: State, brick: Brick) -> bool:
    for ball in all_balls(game):
        if brick.box.distance(ball.x, ball.y) < ball.radius + CLEARANCE:
            return False
    game.bricks.add(brick)
    return True
