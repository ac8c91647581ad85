"""The lava twist: a body bridges a few cells of lava, and a head that reaches further sinks."""

import itertools
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell, Direction, beside
from tricade.games.snake.looks import centre, draw_timer_ring
from tricade.games.snake.rules import Command
from tricade.games.snake.state import Heads, State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import Snake, TwistObject
from tricade.games.snake.twists.ice import IceNumbers, random_patches
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Effects, Pen, theme

MOLTEN: Colour = (0xE8, 0x43, 0x1F)


@dataclass(frozen=True)
class LavaNumbers(IceNumbers):
    span: Annotated[int, bounds(0, 99)]
    """The cells in a row that a body can bridge. Half of the body must be left to hold it up."""


def pour(game: State, numbers: LavaNumbers) -> None:
    cells = random_patches(game, numbers) - game.board.ice
    for cell in sorted(cells):
        shores = " ".join(way for way in Direction if beside(cell, way) not in cells)
        game.things[cell] = TwistObject(LAVA.id, kind=shores)


def is_lava(game: State, cell: Cell) -> bool:
    return cell in game.things and game.things[cell].twist == LAVA.id


def reach(game: State, snake: Snake) -> int:
    """Return the number of segments, from the head back, that are out over lava."""
    return len(list(itertools.takewhile(lambda cell: is_lava(game, cell), snake.body)))


def span(snake: Snake, numbers: LavaNumbers) -> int:
    return min(numbers.span, snake.length // 2)


def is_too_far(game: State, cell: Cell, numbers: LavaNumbers) -> bool:
    snakes = game.snakes if is_lava(game, cell) else ()
    return any(it.head == cell and reach(game, it) > span(it, numbers) for it in snakes)


def sizzle(game: State, seat: int, command: Command, numbers: LavaNumbers) -> None:
    if is_lava(game, head := game.snakes[seat].body[0]):
        game.count("sizzled", head, seat)


def draw_heat(field: Canvas, game: State, heads: Heads, numbers: LavaNumbers) -> None:
    for seat, at in heads.items():
        if cells := reach(game, game.snakes[seat]):
            left = max(0, 1 - cells / (span(game.snakes[seat], numbers) + 1))
            draw_timer_ring(field, *at, left, WHITE)


def show_sizzle(effects: Effects, event: Event, colour: Colour) -> None:
    at = centre((event.x, event.y))
    effects.burst(*at, theme.AMBER, count=7, speed=5, size=0.2, look="ember")


def icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-6.5, -11, 13, 22, colour, 3)
    pen.ellipse(0, -7, 7, 3, theme.AMBER)
    pen.ellipse(1, 7.5, 6, 2.6, theme.AMBER)
    pen.line([(-10, 0), (10, 0)], 6, INK)
    pen.line([(-10, 0), (10, 0)], 4, theme.MINT)


LAVA: Twist[LavaNumbers] = Twist(
    "lava",
    "Lava",
    "Your body bridges {span} cells of it. Go further and you sink.",
    numbers=LavaNumbers(
        cells_each=80, min_side=2, max_side=4, bank=1, clear_steps=4, tries_each=20, span=3
    ),
    colour=MOLTEN,
    icon=icon,
    on_start=pour,
    on_move=sizzle,
    kills_at=is_too_far,
    bot_shuns=lambda game, snake: [cell for cell in game.things if is_lava(game, cell)],
    planes=(Plane("lava"),),
    draw_over=draw_heat,
    death_text="sank in lava",
    cues=(Cue("sizzled", show_sizzle),),
)
