"""What moves, or comes and goes, on the board. It is drawn in every frame."""

from collections.abc import Mapping, Sequence

from tricade.games.snake.events import Kind
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OFFSET, Cell, Direction
from tricade.games.snake.state import State
from tricade.games.snake.state.looks import RING_SIZE, SHIELD_COLOUR, centre, draw_ring
from tricade.games.snake.view import art
from tricade.games.snake.view.body import Body
from tricade.kit import Box
from tricade.kit.window import Canvas, Entry, Point

POP_SECONDS = 0.2
SHIELD_WARNING_SECONDS = 3
IMPACT_SETBACK: dict[str, float] = {Kind.WALL: 0.4, Kind.BODY: 0.25}
"""How far the mark of a crash lies before the centre of the fatal cell, in cells."""
TWIST_SETBACK = 0.45


def draw_items(field: Canvas, game: State, ages: Mapping[Cell, float]) -> None:
    """`ages` holds the seconds since each new apple appeared."""
    for cell in game.food:
        x, y = centre(cell)
        size = min(1.0, round(2 + 4 * min(ages.get(cell, 1), 1) / POP_SECONDS) / 6)
        field.glow(x, y, 0.85, art.APPLE, 0.65)
        field.stamp(art.paint_apple, x, y, size, size)
    for twist in game.twists:
        twist.draw_kept(field, game, twist.numbers)
    if (supply := game.supply) and supply.pickup:
        (x, y), kind = centre(supply.pickup.cell), supply.kind(supply.pickup.power)
        left = (supply.changes_at - game.tick) / game.ticks(supply.rules.shown_seconds)
        field.glow(x, y, 0.95, kind.colour, 0.45)
        field.stamp(kind.paint, x, y, 1, 1)
        draw_ring(field, x, y, left, kind.colour)


def draw_snakes(
    field: Canvas,
    game: State,
    bodies: Sequence[Body],
    fraction: float,
    turns: Sequence[Direction | None],
) -> None:
    """Wrecks lie lowest, and a shielded snake is drawn over those that it crosses."""
    heights = [(snake.alive, snake.shield_until) for snake in game.snakes]
    for body in sorted(bodies, key=lambda body: heights[body.seat]):
        body.draw(field, game, fraction, turns[body.seat])
        snake = game.snakes[body.seat]
        if snake.alive and snake.shield_until > game.tick:
            _draw_shield(field, *body.head, (snake.shield_until - game.tick) / game.tick_rate)


def draw_portals(field: Canvas, board: Board, clock: float) -> None:
    """They are drawn over the snakes, which so seem to dive in."""
    degrees, size = round(clock * 20) * 6 % 120, art.PORTAL_SIZE
    for x, y in board.portals:
        digit = board.maze.rows[y][x] if board.maze else ""
        field.stamp(art.paint_portal, x + 0.5, y + 0.5, size, size, degrees, digit)


def _draw_a_portal(canvas: Canvas, box: Box) -> None:
    size = art.PORTAL_SIZE
    canvas.within(box, size).stamp(art.paint_portal, size / 2, size / 2, size, size, 0, "1")


PORTAL = Entry("Portal", "You come out of its twin, going the same way.", _draw_a_portal)


def draw_impacts(field: Canvas, game: State) -> None:
    for x, y in impacts(game).values():
        field.stamp(art.paint_impact, x, y, 0.8, 0.8)


def impacts(game: State) -> dict[int, Point]:
    """Where each wreck's nose met what killed it. At the end, those cleared away count too."""
    points = {}
    for seat, snake in enumerate(game.snakes):
        if snake.crash and (snake.body or game.outcome):
            (x, y), (dx, dy) = centre(snake.crash.cell), OFFSET[snake.heading]
            back = IMPACT_SETBACK.get(snake.crash.cause, TWIST_SETBACK)
            points[seat] = (x - back * dx, y - back * dy)
    return points


def _draw_shield(field: Canvas, x: float, y: float, seconds_left: float) -> None:
    """A bubble round the head, whose rim runs down where the player is looking."""
    if seconds_left > SHIELD_WARNING_SECONDS:
        field.stamp(art.paint_bubble, x, y, RING_SIZE, RING_SIZE)
    else:
        draw_ring(field, x, y, seconds_left / SHIELD_WARNING_SECONDS, SHIELD_COLOUR)
