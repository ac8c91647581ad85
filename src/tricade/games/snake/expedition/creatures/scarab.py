"""The scarab, which runs straight on until something stops it, and then lies dazed."""

from dataclasses import dataclass

from tricade.games.snake.expedition.looks import paint_eyes, paint_legs, paint_shell
from tricade.games.snake.expedition.rules import CreatureNumbers
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Species
from tricade.games.snake.expedition.systems import creatures, ground
from tricade.games.snake.levels.grid import beside
from tricade.games.snake.looks import sparkle
from tricade.games.snake.rules import Seconds
from tricade.kit import Cue
from tricade.kit.art import INK, Colour, Pen, star

GOLD: Colour = (0xFF, 0xE0, 0x4A)
JADE: Colour = (0x1F, 0xC8, 0xC0)


@dataclass(frozen=True)
class ScarabNumbers(CreatureNumbers):
    dazed_seconds: Seconds
    """Seconds for which a scarab lies still after it has run into the body."""


def run(game: ExpeditionState, scarab: Creature, numbers: ScarabNumbers) -> None:
    ahead = beside(scarab.cell, scarab.heading)
    if ground.can_stand(game, ahead):
        creatures.move(game, scarab, ahead)
    elif ahead in game.occupied and game.tick >= scarab.ready_at:
        scarab.dazed_until = game.tick + game.ticks(numbers.dazed_seconds)
        scarab.ready_at = scarab.dazed_until + game.tick_rate
        game.announce("scarab_stopped", *scarab.cell)
    else:
        creatures.wander(game, scarab)


def paint(pen: Pen, mid_stride: bool) -> None:
    paint_legs(pen, (-4, 1, 6), 10.5, mid_stride, 1.6)
    paint_shell(pen, 0, 4, 14, 13.5, GOLD)
    for x in (-3.5, 0, 3.5):
        pen.line([(x, 0), (0.8 * x, 8.5)], 1.3, JADE)
    paint_shell(pen, 0, -3.5, 12, 6, JADE)
    pen.polygon([(x, y - 7.5) for x, y in star(7, 4.6, 3)], INK)
    pen.polygon([(x, y - 7.5) for x, y in star(7, 3.7, 2.3)], GOLD)
    paint_eyes(pen, 2.6, -5, 1.6)


SCARAB: Species[ScarabNumbers] = Species(
    "scarab",
    "Scarab",
    "It runs in straight lines. Lay your body across its path to daze it.",
    numbers=ScarabNumbers(worth=20, step_moves=2, dazed_seconds=3.5),
    colour=GOLD,
    icon=lambda pen, colour: paint(pen, False),
    plural="scarabs",
    on_turn=run,
    paint_body=paint,
    cues=(Cue("scarab_stopped", sparkle, sound="bonk"),),
)
