"""The poison apple hides and shows by turns, each time for a random while."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import Cue, State, Thing, Twist
from tricade.games.snake.state.looks import centre, draw_ring, paint_shape
from tricade.games.snake.systems.places import near_heads, random_free_cell
from tricade.kit import BadInput, bounds
from tricade.kit.art import BLACK, INK, Canvas, Colour, Effects, Pen, mix

OLIVE: Colour = (0x94, 0x96, 0x22)


@dataclass(frozen=True)
class Numbers:
    min_seconds: Seconds = 10
    max_seconds: Seconds = 20
    clear_steps: Annotated[int, bounds(0, 10)] = 3
    """It never appears this near a head."""

    def __post_init__(self) -> None:
        if self.min_seconds > self.max_seconds:
            raise BadInput("min_seconds is more than max_seconds")


@dataclass
class Apple:
    cell: Cell | None
    """None while it hides."""
    changes_at: int


def begin_hidden(game: State, numbers: Numbers) -> Apple:
    return Apple(None, _next_change(game, numbers))


def come_and_go(game: State, apple: Apple, numbers: Numbers) -> None:
    if game.tick < apple.changes_at:
        return
    if apple.cell:
        hide(game, apple, numbers)
    elif cell := random_free_cell(game, avoiding=near_heads(game, numbers.clear_steps)):
        apple.cell, apple.changes_at = cell, _next_change(game, numbers)
        game.things[cell] = Thing(POISON.id, deadly=True)
        game.announce(SHOWN.kind, *cell)


def hide(game: State, apple: Apple, numbers: Numbers) -> None:
    if apple.cell:
        del game.things[apple.cell]
        game.announce(HIDDEN.kind, *apple.cell)
        apple.cell, apple.changes_at = None, _next_change(game, numbers)


def _next_change(game: State, numbers: Numbers) -> int:
    wait = game.rng.between(game.ticks(numbers.min_seconds), game.ticks(numbers.max_seconds))
    return game.tick + wait


def its_cell(game: State, apple: Apple, numbers: Numbers) -> list[Cell]:
    return [apple.cell] if apple.cell else []


def draw(field: Canvas, game: State, apple: Apple, numbers: Numbers) -> None:
    if apple.cell:
        left = (apple.changes_at - game.tick) / game.ticks(numbers.max_seconds)
        field.stamp(icon, *centre(apple.cell), 1, 1, OLIVE)
        draw_ring(field, *centre(apple.cell), left, OLIVE)


def icon(pen: Pen, colour: Colour) -> None:
    """An apple that has rotted into a skull: nothing like the food, even without its colour."""
    unit = pen.width
    stalk = [(0, -0.3), (0.08, -0.44), (0.18, -0.42)]
    pen.line([(x * unit, y * unit) for x, y in stalk], 0.06 * unit, mix(colour, BLACK, 0.3))
    pen.ellipse(0, -0.04 * unit, 0.8 * unit, 0.64 * unit, colour)
    pen.rect(-0.22 * unit, 0.1 * unit, 0.44 * unit, 0.33 * unit, colour, 0.08 * unit)
    for side in (-unit, unit):
        pen.circle(0.17 * side, -0.03 * unit, 0.115 * unit, INK)
        pen.line([(0.075 * side, 0.3 * unit), (0.075 * side, 0.44 * unit)], 0.05 * unit, INK)
    paint_shape(pen, [(0, 0.09), (0.06, 0.19), (-0.06, 0.19)], INK)


def fumes(effects: Effects, cell: Cell, colour: Colour) -> None:
    effects.burst(*centre(cell), colour, speed=2, size=0.5, look="smoke")


SHOWN = Cue("poison_shown", sound="poison_shown", particles=fumes)
HIDDEN = Cue("poison_hidden", sound="poison_hidden", particles=fumes)

POISON: Twist[Numbers, Apple] = Twist(
    "poison",
    "Poison apple",
    "It comes and goes, and kills while it shows.",
    numbers=Numbers(),
    colour=OLIVE,
    icon=icon,
    sound="poison",
    on_new_board=begin_hidden,
    on_tick=come_and_go,
    on_crowded=hide,
    shun=its_cell,
    draw=draw,
    epitaph="ate the poison",
    cues=(SHOWN, HIDDEN),
)
