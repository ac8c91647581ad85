"""Drawing a puzzle's pieces. Each painter has a pen 24 wide, as a twist's things have."""

import math
from collections.abc import Sequence

from tricade.games.snake.levels.grid import OFFSET
from tricade.games.snake.looks import SHADOW, centre, paint_brackets
from tricade.games.snake.puzzle.moves import are_gates_open, held_plates, is_stuck
from tricade.games.snake.puzzle.step import PuzzleGame
from tricade.games.snake.twists import crates, keys, plates, swap
from tricade.games.snake.view import art
from tricade.games.snake.view.body import move_to_go
from tricade.kit.window import (
    BLACK,
    INK,
    WHITE,
    Canvas,
    Pen,
    Point,
    add_light,
    mix,
    paint_zoomed,
    theme,
    turned,
)

CAP = (0xC0, 0x62, 0xF0)


def draw_under(field: Canvas, game: PuzzleGame, fraction: float, clock: float) -> None:
    puzzle, position, snake = game.puzzle, game.position, game.snakes[0]

    for x, y in puzzle.lava:
        swell = round(6 * ((0.3 * clock + 0.37 * x + 0.61 * y) % 1))
        _stamp(field, (x, y), paint_bubble, swell, (x + 2 * y) % 3)
    for cell in puzzle.cracks - position.holes:
        _stamp(field, cell, paint_crack, (cell[0] + 3 * cell[1]) % 4)
    for cell in position.holes:
        _stamp(field, cell, paint_hole)
    for cell in puzzle.start.holes - position.holes:
        _stamp(field, cell, paint_planks)
    for cell in puzzle.plates:
        _stamp(field, cell, plates.icon, plates.GLOW, size=0.9)
    for cell in puzzle.gates:
        is_open = are_gates_open(puzzle, position) or cell in (*position.body, *position.crates)
        _stamp(
            field, cell, paint_gate, is_open, len(held_plates(puzzle, position)), len(puzzle.plates)
        )
    if not position.apples:
        add_light(field, [centre(puzzle.burrow)], 1.1 + 0.12 * math.sin(4 * clock), theme.AMBER)
    field.stamp(art.paint_mound, *centre(puzzle.burrow), 1, 1, not position.apples)
    for cell in position.husks:
        _stamp(field, cell, paint_husk)
    for cell in position.mushrooms:
        _stamp(field, cell, paint_mushroom)
    (dx, dy), to_go = OFFSET[snake.heading], move_to_go(snake, game, fraction)
    for x, y in position.crates:
        back = to_go * bool(game.earlier and (x, y) not in game.earlier[-1].crates)
        _stamp(field, (x - back * dx, y - back * dy), paint_crate)


def draw_over(field: Canvas, game: PuzzleGame, head: Point) -> None:
    puzzle, position = game.puzzle, game.position
    for cell in puzzle.cages & position.apples:
        _stamp(field, cell, paint_cage)
    for x, y in puzzle.swaps & position.apples:
        _stamp(field, (x, y + 0.06), swap.icon, WHITE, size=0.48)
    held = [centre(cell) for cell in held_plates(puzzle, position)]
    field.put_many(field.sprite(paint_held, 1, 1), held)
    if puzzle.lava and not game.outcome:
        text = f"{len(puzzle.lava.intersection(position.body))} of {len(position.body) // 2}"
        field.stamp(paint_count, *centre(position.body[1]), 0.8, 0.32, text)
    if game.acting and is_stuck(puzzle, position):
        degrees = math.degrees(math.atan2(*OFFSET[game.snakes[0].heading][::-1]))
        field.tile(art.paint_head, *head, art.HEAD_SIZE, round(degrees), theme.CORAL, False)


def _stamp(
    field: Canvas, cell: Sequence[float], painter: object, *details: object, size: float = 1
) -> None:
    field.stamp(paint_zoomed, *centre(cell), size, size, 24, painter, *details)


def paint_count(pen: Pen, text: str) -> None:
    pen.rect(-0.4, -0.16, 0.8, 0.32, INK, 0.12)
    pen.text(text, 0, 0, 0.23, WHITE)


def paint_held(pen: Pen) -> None:
    paint_brackets(pen, 0.45, 0.22, 0.08, plates.GLOW)


def paint_bubble(pen: Pen, swell: int, variant: int) -> None:
    pen.arc(5 * variant - 5, 5 - 2 * variant, 0.8 + 0.45 * swell, 0.6, (*WHITE, 230 - 36 * swell))


def paint_crack(pen: Pen, variant: int) -> None:
    """Paint cracks in the bare floor. They have no outline, since the cell can still be crossed."""
    cracks: list[Sequence[Point]] = [
        [(-4, -11), (-2, -6), (1, -4), (-1, 0), (3, 4), (2, 8), (4, 11)],
        [(-11, 1), (-7, -1), (-4, 2), (-1, 0)],
        [(1, -4), (5, -6), (7, -3), (11, -4)],
        [(3, 4), (7, 3), (10, 7)],
        [(-4, 2), (-5, 6), (-9, 9)],
        [(-2, -6), (-7, -6), (-9, -9)],
        [(5, -6), (7, -10)],
    ]
    pen.rect(-12, -12, 24, 24, (*BLACK, 50))
    for shift, paint in ((0.55, (*WHITE, 130)), (0, BLACK)):
        for crack in cracks:
            pen.line([(x, y + shift) for x, y in turned(crack, 90 * variant)], 0.75, paint)


def paint_hole(pen: Pen) -> None:
    pen.rect(-12, -12, 24, 24, mix(art.EARTH, BLACK, 0.7), 1.5)
    pen.polygon([(-11, -7), (-6, -8.5), (0, -6.5), (5, -8), (11, -7), (11, 11), (-11, 11)], BLACK)


def paint_planks(pen: Pen) -> None:
    pen.rect(-12, -12, 24, 24, mix(art.EARTH, BLACK, 0.7), 1.5)
    for y in (-10.5, -3.3, 3.9):
        pen.rect(-10.5, y, 21, 6.4, mix(crates.WOOD, INK, 0.3), 1)


def paint_crate(pen: Pen) -> None:
    pen.rect(-10.5, -9.5, 21, 21, SHADOW, 2)
    pen.rect(-10.5, -11, 21, 21, mix(crates.WOOD, INK, 0.7), 2)
    pen.rect(-9.5, -10, 19, 19, crates.WOOD, 1.5)
    pen.rect(-7, -7.5, 14, 14, mix(crates.WOOD, INK, 0.35))
    for tilt in (-6.5, 5.5):
        pen.line([(-6, tilt), (6, -1 - tilt)], 2.6, crates.WOOD)


def paint_gate(pen: Pen, is_open: bool, held: int, count: int) -> None:
    """Paint a gate, with a lamp for each plate. An open one has sunk into the floor."""
    pen.rect(-11.5, -11.5, 23, 23, (*INK, 70 if is_open else 235), 2.5)
    for x in (-7.5, -2.5, 2.5, 7.5):
        if is_open:
            pen.circle(x, 0, 1.3, mix(plates.GLOW, INK, 0.35))
        else:
            pen.line([(x, -9.5), (x, 9.5)], 2.2, plates.GLOW)
    if not is_open:
        pen.rect(-10.5, -3.6, 21, 7.2, mix(plates.GLOW, INK, 0.55), 2)
        for number in range(count):
            pen.circle(6 * number - 3 * (count - 1), 0, 2.3, WHITE if number < held else INK)


def paint_cage(pen: Pen) -> None:
    for colour, thickness in ((INK, 2.6), (keys.STEEL, 1.3)):
        for x in (-10, -3.4, 3.4, 10):
            pen.line([(x, -10), (x, 10)], thickness, colour)
        for y in (-10, 10):
            pen.line([(-10, y), (10, y)], thickness + 0.8, colour)


def paint_mushroom(pen: Pen) -> None:
    pen.ellipse(0, 9, 15, 4, SHADOW)
    pen.rect(-3.2, -1, 6.4, 10.5, (0xF4, 0xEA, 0xD5), 2.6)
    pen.ellipse(0, -3, 21, 13.5, mix(CAP, INK, 0.6))
    pen.ellipse(0, -3.5, 19.5, 12, CAP)
    for x, y, radius in ((-5, -4, 2), (1, -6.5, 1.7), (5.5, -2.5, 1.5)):
        pen.circle(x, y, radius, WHITE)


def paint_husk(pen: Pen) -> None:
    colour = art.SEAT_COLOURS[0]
    for more, paint in ((1.2, mix(colour, INK, 0.75)), (0, mix(colour, INK, 0.2))):
        for step in range(9):
            pen.circle(-3 + 1.3 * step, 0, 6.5 - 0.5 * step + more, paint)
    pen.ellipse(-5.5, 0, 5, 10, mix(colour, WHITE, 0.6))
