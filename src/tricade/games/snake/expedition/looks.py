"""Drawing code that creatures, bosses and gifts share. All are painted facing up."""

import math
from collections.abc import Callable, Hashable, Sequence

from tricade.games.snake.levels.grid import Cell, Direction
from tricade.games.snake.looks import SHADOW, centre
from tricade.games.snake.state import State
from tricade.kit import maths
from tricade.kit.art import (
    INK,
    WHITE,
    Canvas,
    Colour,
    Pen,
    Point,
    lerp,
    mix,
    paint_zoomed,
    star,
    theme,
)

QUARTER_TURNS = (Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)
SIDES = (-1, 1)
ARRIVAL_SECONDS, ARRIVED_SECONDS = 1.7, 0.7
"""The length of a boss's entrance, and the time from its end to the first move."""


def draw_facing(
    field: Canvas,
    painter: Callable[..., None],
    at: Point,
    size: float,
    heading: Direction,
    *details: Hashable,
) -> None:
    """Draw a picture that was painted facing up on a pen 24 wide, turned to face some way."""
    turns = (QUARTER_TURNS.index(heading) + field.quarter_turns) % 4
    field.put(
        field.sprite(paint_zoomed, size, size, 24, painter, *details, quarter_turns=turns), *at
    )


def glide(start: Sequence[float], end: Sequence[float], share: float) -> Point:
    """Return the point that is some share of the way from one cell's centre to another's."""
    return lerp(centre(start), centre(end), maths.clamp(share, 0, 1))


def arrival(game: State, now: float) -> float:
    """Return how much of a boss's entrance has been played, from 0 to 1."""
    seconds_left = (game.began_at - now) / game.tick_rate - ARRIVED_SECONDS
    return maths.clamp(1 - seconds_left / ARRIVAL_SECONDS, 0, 1)


def cell_text(cell: Cell) -> str:
    """Write a cell as text, so that an event can name a second one in its detail."""
    return f"{cell[0]} {cell[1]}"


def cell_of(text: str) -> Cell:
    return tuple(map(int, text.split()))


def lifted(field: Canvas, at: Point, height: float) -> Point:
    """Return the point that is some cells further up the screen, on a turned board too."""
    x, y = field.to_pixels(*at)
    return field.to_units(x, y - height * field.scale)


def draw_shadow(field: Canvas, at: Point, width: float) -> None:
    field.stamp(_paint_shadow, *lifted(field, at, -0.15 * width), width, 0.6 * width)


def _paint_shadow(pen: Pen) -> None:
    pen.ellipse(0, 0, pen.width, pen.height, SHADOW)


def draw_stars(field: Canvas, at: Point, reach: float, seconds: float) -> None:
    """Draw the stars that circle something dazed."""
    angles = [5 * seconds + third * math.tau / 3 for third in range(3)]
    places = [(at[0] + reach * math.cos(it), at[1] + reach * math.sin(it)) for it in angles]
    field.put_many(field.sprite(_paint_star, 0.25 + reach / 3, 0.25 + reach / 3), places)


def _paint_star(pen: Pen) -> None:
    pen.polygon(star(5, pen.width / 2, pen.width / 4.2), INK)
    pen.polygon(star(5, pen.width / 2.7, pen.width / 6), mix(theme.AMBER, WHITE, 0.4))


def paint_shell(pen: Pen, x: float, y: float, width: float, height: float, colour: Colour) -> None:
    """Paint an outlined, shaded oval: the usual piece of a creature's body."""
    rim = min(1.6, 0.14 * width + 0.4)
    pen.ellipse(x, y, width + rim, height + rim, INK)
    pen.ellipse(x, y, width, height, mix(colour, INK, 0.3))
    pen.ellipse(x - 0.04 * width, y - 0.06 * height, 0.86 * width, 0.84 * height, colour)
    shine = mix(colour, WHITE, 0.45)
    pen.ellipse(x - 0.2 * width, y - 0.22 * height, 0.26 * width, 0.22 * height, shine)


def paint_legs(
    pen: Pen, rows: Sequence[float], reach: float, mid_stride: bool, thickness: float = 1.3
) -> None:
    for number, y in enumerate(rows):
        for side in SIDES:
            swing = 1.2 * side * (1 if mid_stride == bool(number % 2) else -1)
            spread = 1.6 * (number - (len(rows) - 1) / 2)
            knee = (0.78 * reach * side, y + spread / 2 + swing / 2 - 1)
            pen.line([(0, y), knee, (reach * side, y + spread + swing + 1)], thickness, INK)


def paint_eyes(pen: Pen, apart: float, y: float, radius: float, mood: str = "") -> None:
    """Paint two eyes: plain, "angry", "scared" or "dazed"."""
    for side in SIDES:
        x = apart * side
        pen.circle(x, y, 1.18 * radius, INK)
        pen.circle(x, y, radius, WHITE)
        for tilt in SIDES if mood == "dazed" else ():
            arm = 0.5 * radius
            pen.line([(x - arm, y - tilt * arm), (x + arm, y + tilt * arm)], 0.35 * radius, INK)
        if mood == "scared":
            pen.circle(x, y, 0.28 * radius, INK)
        elif mood != "dazed":
            pupil = theme.CORAL if mood == "angry" else INK
            pen.circle(x - 0.1 * side * radius, y - 0.2 * radius, 0.55 * radius, pupil)
            pen.circle(x - 0.1 * side * radius, y - 0.2 * radius, 0.3 * radius, INK)
