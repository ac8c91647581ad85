"""The glow of a loop that is nearly closed, and the brackets round what it would catch."""

from typing import NamedTuple

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre, paint_brackets
from tricade.games.snake.state import State
from tricade.games.snake.systems.enclosure import coming_loops
from tricade.kit.window import BLACK, WHITE, Canvas, Colour, Pen, mix, theme

GOLD: Colour = (0xFF, 0xD8, 0x55)
WARMTH: Colour = (0xFF, 0xCC, 0x38)
"""The light that is added to a floor to make it gold."""
PREVIEW_MOVES = 6
LIGHT_STEPS = 10


class Preview(NamedTuple):
    """A loop that is nearly closed."""

    gap: list[Cell]
    inside: frozenset[Cell]
    prey: list[list[Cell]]
    is_spoilt: bool = False


def find_preview(
    game: State, seat: int, prey: list[list[Cell]], spoilers: list[Cell]
) -> Preview | None:
    """Return the nearest loop that would catch something, or else an empty one dead ahead."""
    snake, empty = game.snakes[seat], None
    if not (snake.alive and game.is_under_way) or game.outcome:
        return None
    for gap, inside in coming_loops(
        game.board, snake.body, snake.length, snake.heading, PREVIEW_MOVES
    ):
        if caught := [cells for cells in prey if inside.issuperset(cells)]:
            return Preview(gap, inside, caught, not inside.isdisjoint(spoilers))
        is_ahead = gap[-1] == game.board.ahead[snake.body[0]][snake.heading]
        if not empty and is_ahead and len(gap) <= PREVIEW_MOVES // 2:
            empty = Preview(gap, inside, [])
    return empty


def draw_preview(field: Canvas, preview: Preview) -> None:
    if preview.is_spoilt:
        field.put_many(field.sprite(_paint_cross, 1, 1), [centre(it) for it in preview.inside])
        return
    nearness = 1 - len(preview.gap) / (PREVIEW_MOVES + 1)
    light_floor(field, preview.inside, 0.15 + 0.45 * nearness if preview.prey else 0.1)
    if preview.prey:
        field.put_many(field.sprite(_paint_dot, 0.3, 0.3), [centre(it) for it in preview.gap])
    for cells in preview.prey:
        field.put_many(field.sprite(_paint_prey_mark, 1.2, 1.2), [centre(it) for it in cells])


def light_floor(field: Canvas, cells: frozenset[Cell], strength: float) -> None:
    if steps := round(LIGHT_STEPS * strength):
        sprite = field.sprite(_paint_square, 1, 1, mix(BLACK, WARMTH, steps / LIGHT_STEPS))
        field.put_many(sprite, [centre(cell) for cell in cells], is_light=True)


def _paint_square(pen: Pen, colour: Colour) -> None:
    pen.rect(-1, -1, 2, 2, colour)


def _paint_cross(pen: Pen) -> None:
    pen.rect(-1, -1, 2, 2, (*BLACK, 90))
    for tilt in (-0.14, 0.14):
        pen.line([(-0.14, -tilt), (0.14, tilt)], 0.06, theme.DIM)


def _paint_dot(pen: Pen) -> None:
    pen.circle(0, 0, 0.14, mix(GOLD, WHITE, 0.5))


def _paint_prey_mark(pen: Pen) -> None:
    paint_brackets(pen, 0.5, 0.28, 0.08, WHITE)
