"""The poison twist: a deadly apple hides and shows by turns, each time for a random while."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre, draw_timer_ring
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import TwistObject
from tricade.games.snake.systems import hazards
from tricade.games.snake.systems.places import near_heads, random_free_cell
from tricade.kit import BadInput, Cue, Event, bounds
from tricade.kit.art import BLACK, INK, WHITE, Canvas, Colour, Effects, Pen, mix

OLIVE: Colour = (0xC8, 0xD0, 0x20)


@dataclass(frozen=True)
class PoisonNumbers:
    min_seconds: Seconds
    max_seconds: Seconds
    clear_steps: Annotated[int, bounds(0, 10)]
    """Moves from a head within which the poison never appears."""

    def __post_init__(self) -> None:
        if self.min_seconds > self.max_seconds:
            raise BadInput("min_seconds is more than max_seconds")


@dataclass
class PoisonApple:
    cell: Cell | None
    """The poison apple's cell. None while it hides."""
    changes_at: int | None
    """The tick in which the poison next shows or hides. None until the first apples are placed."""


def show_or_hide(game: State, numbers: PoisonNumbers) -> None:
    apple: PoisonApple = game.kept[POISON.id]
    if apple.changes_at is None:
        apple.changes_at = _next_change(game, numbers)
    if game.tick < apple.changes_at:
        return
    if apple.cell:
        hide(game, numbers)
    elif cell := random_free_cell(game, avoiding=near_heads(game, numbers.clear_steps)):
        apple.cell, apple.changes_at = cell, _next_change(game, numbers)
        game.things[cell] = TwistObject(POISON.id, deadly=True)
        game.announce("poison_shown", *cell)


def hide(game: State, numbers: PoisonNumbers) -> None:
    apple: PoisonApple = game.kept[POISON.id]
    if apple.cell:
        hazards.remove(game, apple.cell, POISON.id)
        game.announce("poison_hidden", *apple.cell)
        apple.cell, apple.changes_at = None, _next_change(game, numbers)


def _next_change(game: State, numbers: PoisonNumbers) -> int:
    wait = game.rng.between(game.ticks(numbers.min_seconds), game.ticks(numbers.max_seconds))
    return game.tick + wait


def draw_timer(field: Canvas, game: State, now: float, numbers: PoisonNumbers) -> None:
    apple: PoisonApple = game.kept[POISON.id]
    if apple.cell and apple.changes_at and hazards.has(game, apple.cell, POISON.id):
        left = (apple.changes_at - game.tick) / game.ticks(numbers.max_seconds)
        draw_timer_ring(field, *centre(apple.cell), left, OLIVE)


def icon(pen: Pen, colour: Colour) -> None:
    """Paint an apple rotted into a skull, which is unlike food even without its colour."""
    for rim, paint in ((1.9, INK), (1.2, WHITE), (0, colour)):
        pen.ellipse(0, -1.2, 18.4 + 2 * rim, 15 + 2 * rim, paint)
        pen.rect(-5.28 - rim, 2.4, 10.56 + 2 * rim, 7.6 + rim, paint, 1.92 + rim)
    pen.line([(0, -7.6), (1.92, -10.56), (4.32, -10.08)], 1.44, mix(colour, BLACK, 0.5))
    for side in (-1, 1):
        pen.circle(4.08 * side, -0.72, 2.76, INK)
        pen.line([(1.8 * side, 7.2), (1.8 * side, 9.6)], 1.2, INK)
    pen.polygon([(0, 2.16), (1.44, 4.56), (-1.44, 4.56)], INK)


def show_fumes(effects: Effects, event: Event, colour: Colour) -> None:
    effects.burst(*centre((event.x, event.y)), colour, speed=2, size=0.5, look="smoke")


POISON: Twist[PoisonNumbers] = Twist(
    "poison",
    "Poison apple",
    "It comes and goes. Do not eat it.",
    numbers=PoisonNumbers(min_seconds=10, max_seconds=20, clear_steps=3),
    colour=OLIVE,
    icon=icon,
    sound="poison",
    on_start=lambda game, numbers: PoisonApple(None, None),
    on_tick=show_or_hide,
    on_board_full=hide,
    planes=(Plane("poison"),),
    draw_kept=draw_timer,
    death_text="ate the poison",
    cues=(
        Cue("poison_shown", show_fumes, sound="poison_shown"),
        Cue("poison_hidden", show_fumes, sound="poison_hidden"),
    ),
)
