"""The beetle, which grazes with its own kind and does no harm."""

from tricade.games.snake.expedition.looks import paint_eyes, paint_legs, paint_shell
from tricade.games.snake.expedition.rules import CreatureNumbers
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Species
from tricade.games.snake.expedition.systems import creatures
from tricade.kit.art import INK, Colour, Pen, mix

SHELL: Colour = (0xB4, 0x9B, 0xFF)


def graze(game: ExpeditionState, beetle: Creature, numbers: CreatureNumbers) -> None:
    creatures.graze(game, beetle)


def paint(pen: Pen, mid_stride: bool) -> None:
    paint_legs(pen, (-1, 3, 6), 9.5, mid_stride)
    paint_shell(pen, 0, 3, 13.5, 14.5, SHELL)
    pen.line([(0, -2), (0, 10)], 0.9, INK)
    paint_shell(pen, 0, -5, 9, 7.5, mix(SHELL, INK, 0.55))
    paint_eyes(pen, 2.3, -6, 2)


BEETLE: Species[CreatureNumbers] = Species(
    "beetle",
    "Beetle",
    "It keeps near other beetles, so one coil can take several.",
    numbers=CreatureNumbers(worth=5, step_moves=8),
    colour=SHELL,
    icon=lambda pen, colour: paint(pen, False),
    plural="beetles",
    on_turn=graze,
    paint_body=paint,
)
