"""The things that lie on the board. A field is a canvas whose unit is a cell."""

import math

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.theme import Colour
from tricade.games.snake.board import Board
from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import Cell
from tricade.games.snake.powerups import Power
from tricade.games.snake.view import art

TIMER_SIZE = 1.45
TIMER_DEGREES_STEP = 12
POP_SECONDS = 0.2
SHIELD_WARNING_SECONDS = 3


def fitted(canvas: Canvas, board: Board, space: Box) -> tuple[Canvas, Box]:
    """The largest field in the middle of a space, and its box. Its cells are whole pixels."""
    side = max(1, int(min(space.width / board.width, space.height / board.height) * canvas.scale))
    x, y = canvas.to_pixels(*space.centre)
    left = math.floor(x - side * board.width / 2 + 0.3)  # Not 0.5, where floats waver.
    top = math.floor(y - side * board.height / 2 + 0.3)
    cell = side / canvas.scale
    box = Box(*canvas.to_units(left, top), cell * board.width, cell * board.height)
    return canvas.placed(side, left, top), box


def centre(cell: Cell) -> tuple[float, float]:
    return cell[0] + 0.5, cell[1] + 0.5


def draw_items(field: Canvas, game: SnakeGame, ages: dict[Cell, float]) -> None:
    """`ages` holds the seconds since each new apple appeared."""
    rules = game.rules
    for cell in game.food:
        x, y = centre(cell)
        size = min(1.0, round(2 + 4 * min(ages.get(cell, 1), 1) / POP_SECONDS) / 6)
        field.glow(x, y, 0.85, art.APPLE, 0.65)
        field.stamp(art.paint_apple, x, y, size, size)
    if game.poison and rules.poison:
        x, y = centre(game.poison)
        left = (game.poison_changes_at - game.tick) / game.ticks(rules.poison.max_seconds)
        field.stamp(art.paint_poison, x, y, 1, 1)
        draw_timer(field, x, y, left, art.POISON)
    if game.pickup and rules.powerups:
        x, y = centre(game.pickup.cell)
        colour = art.POWER_COLOURS[game.pickup.power]
        left = (game.pickup_changes_at - game.tick) / game.ticks(rules.powerups.shown_seconds)
        field.glow(x, y, 0.95, colour, 0.45)
        field.stamp(art.paint_power, x, y, 1, 1, game.pickup.power)
        draw_timer(field, x, y, left, colour)


def draw_portals(field: Canvas, board: Board, clock: float) -> None:
    """They are drawn over the snakes, which so seem to dive in."""
    degrees = round(clock * 20) * 6 % 120
    for x, y in board.portals:
        digit = board.maze.rows[y][x] if board.maze else ""
        field.stamp(
            art.paint_portal, x + 0.5, y + 0.5, art.PORTAL_SIZE, art.PORTAL_SIZE, degrees, digit
        )


def draw_shield(field: Canvas, x: float, y: float, seconds_left: float) -> None:
    """A bubble round the head, whose rim runs down where the player is looking."""
    if seconds_left > SHIELD_WARNING_SECONDS:
        field.stamp(art.paint_bubble, x, y, TIMER_SIZE, TIMER_SIZE)
    else:
        share = seconds_left / SHIELD_WARNING_SECONDS
        draw_timer(field, x, y, share, art.POWER_COLOURS[Power.SHIELD])


def draw_timer(field: Canvas, x: float, y: float, share: float, colour: Colour) -> None:
    degrees = math.ceil(min(share, 1) * 360 / TIMER_DEGREES_STEP) * TIMER_DEGREES_STEP
    field.stamp(art.paint_timer, x, y, TIMER_SIZE, TIMER_SIZE, degrees, colour)
