"""The wasp, which flies out of reach, dives at the head, and sticks in the ground."""

from dataclasses import dataclass

from tricade.games.snake.expedition.looks import SIDES, paint_eyes, paint_shell
from tricade.games.snake.expedition.rules import CreatureNumbers
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Species
from tricade.games.snake.expedition.systems import creatures, ground, harm
from tricade.games.snake.levels.grid import Direction, beside
from tricade.games.snake.rules import Seconds
from tricade.games.snake.systems.enclosure import around
from tricade.kit.art import INK, Colour, Pen

YELLOW: Colour = (0xFF, 0xEA, 0x3C)


@dataclass(frozen=True)
class WaspNumbers(CreatureNumbers):
    flight_seconds: Seconds
    warning_seconds: Seconds
    stuck_seconds: Seconds


def fly_and_dive(game: ExpeditionState, wasp: Creature, numbers: WaspNumbers) -> None:
    """Land on the marked cell, take off again, fly about, or mark a cell ahead of the snake."""
    if wasp.dazed_until == game.tick and wasp.is_flying:  # It has been hovering over its mark.
        wasp.is_flying, wasp.dazed_until = False, game.tick + game.ticks(numbers.stuck_seconds)
    elif not wasp.is_flying:
        flight = game.ticks(numbers.flight_seconds)
        wasp.is_flying, wasp.ready_at = True, game.tick + game.rng.between(flight, 2 * flight)
    elif game.tick < wasp.ready_at:
        ways = [it for it in Direction if beside(wasp.cell, it) in ground.open_ground(game.board)]
        if ways:
            way = wasp.heading if wasp.heading in ways else game.rng.choice(ways)
            creatures.move(game, wasp, beside(wasp.cell, way))
    elif cell := ground.nearest_free(game, ground.predict_head(game, numbers.warning_seconds)):
        creatures.move(game, wasp, cell)
        cells = [cell, *around(cell)]
        wasp.acts_at = wasp.dazed_until = harm.mark(game, WASP.id, cells, numbers.warning_seconds)


def paint(pen: Pen, mid_stride: bool) -> None:
    pen.polygon([(-1.6, 8), (1.6, 8), (0, 12)], INK)
    paint_shell(pen, 0, 4, 9.5, 11.5, YELLOW)
    for y, half in ((2.4, 4.2), (5.8, 3.8)):
        pen.line([(-half, y), (half, y)], 1.7, INK)
    for side in SIDES:
        y = -3.5 if mid_stride else 0
        pen.ellipse(6.6 * side, y, 10.4, 5.6, INK)
        pen.ellipse(6.6 * side, y, 9.2, 4.4, (0xD8, 0xF2, 0xFF))
    paint_shell(pen, 0, -2, 6, 6, (0x44, 0x38, 0x20))
    paint_shell(pen, 0, -6.8, 8.5, 6.5, YELLOW)
    paint_eyes(pen, 2.4, -7.2, 1.9, "angry")


WASP: Species[WaspNumbers] = Species(
    "wasp",
    "Wasp",
    "It dives at a marked square, and sticks there. Coil it then.",
    numbers=WaspNumbers(
        worth=15, step_moves=2, flight_seconds=1.8, warning_seconds=1.1, stuck_seconds=4.5
    ),
    colour=YELLOW,
    icon=lambda pen, colour: paint(pen, False),
    plural="wasps",
    on_turn=fly_and_dive,
    paint_body=paint,
    death_text="was stung by a wasp",
)
