"""Bricks that move. They wait for a ball that is in their way, and so never crush one."""

from tricade.games.breakout.fixed import MOVER_ROW
from tricade.games.breakout.levels.level import Cell
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.things import BrickFormation
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.state.wall import Brick
from tricade.kit import Box


def all_balls(game: RunState) -> list[Ball]:
    return game.balls + game.run.small_balls


def move_all(game: RunState, places: dict[Cell, Box]) -> bool:
    """Move all the given bricks, or none if a ball is in the way. Return whether they moved."""
    balls, wall, clearance = all_balls(game), game.bricks, game.rules.forces.clearance
    for cell, box in places.items():
        for ball in balls:
            if _would_pinch(ball, wall.movers[cell].box, box, clearance):
                return False
    for cell, box in places.items():
        wall.move(cell, box)
    return True


def march(game: RunState, formation: BrickFormation) -> None:
    wall, step = game.bricks, formation.speed / game.tick_rate
    shift = wall.shifts[formation.rows[0]] + step
    if not formation.min_shift <= shift <= formation.max_shift:
        formation.speed = -formation.speed
        return
    clearance = game.rules.forces.clearance
    top, foot = wall.row_top(formation.rows[0]), wall.row_top(formation.rows[-1] + 1)
    for ball in all_balls(game):
        reach = ball.radius + clearance + abs(step)
        if not top - reach <= ball.y <= foot + reach:
            continue
        for brick in wall.near(ball.x - reach, ball.y - reach, ball.x + reach, ball.y + reach):
            x, y, width, height = brick.box
            moved = Box(x + step, y, width, height)
            if brick.cell[1] in formation.rows and _would_pinch(ball, brick.box, moved, clearance):
                return
    for row in formation.rows:
        wall.shifts[row] = shift


def room_below_wall(game: RunState, step: float) -> float:
    """Return how much of a step down the wall can take, without coming too near to any ball."""
    wall, clearance = game.bricks, game.rules.forces.clearance
    for ball in all_balls(game):
        reach = ball.radius + clearance + step
        if ball.y - reach > wall.bottom:
            continue
        for brick in wall.near(ball.x - reach, ball.y - reach, ball.x + reach, ball.y):
            if brick.cell[1] != MOVER_ROW and brick.box.bottom < ball.y:
                gap = brick.box.distance(ball.x, ball.y) - ball.radius - clearance
                step = max(0.0, min(step, gap))
    return step


def _would_pinch(ball: Ball, before: Box, after: Box, clearance: float) -> bool:
    reach = ball.radius + clearance
    x, y, width, height = after
    if not (x - reach < ball.x < x + width + reach and y - reach < ball.y < y + height + reach):
        return False
    gap = after.distance(ball.x, ball.y)
    return gap < reach and gap < before.distance(ball.x, ball.y)


def add_if_clear(game: RunState, brick: Brick) -> bool:
    for ball in all_balls(game):
        if brick.box.distance(ball.x, ball.y) < ball.radius + game.rules.forces.clearance:
            return False
    game.bricks.add(brick)
    return True
