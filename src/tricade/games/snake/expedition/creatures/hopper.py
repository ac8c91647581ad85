"""The hopper, which jumps over the body, so that only a quick loop catches it."""

from dataclasses import dataclass

from tricade.games.snake.expedition.looks import SIDES, paint_eyes, paint_shell
from tricade.games.snake.expedition.rules import CreatureNumbers, Steps
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Species
from tricade.games.snake.expedition.systems import creatures, ground
from tricade.games.snake.levels.grid import Direction
from tricade.kit.art import INK, Colour, Pen, mix

GREEN: Colour = (0xC6, 0xF0, 0x4A)


@dataclass(frozen=True)
class HopperNumbers(CreatureNumbers):
    hop_steps: Steps


def hop(game: ExpeditionState, hopper: Creature, numbers: HopperNumbers) -> None:
    ends = [game.board.ray(hopper.cell, way, numbers.hop_steps)[-1:] for way in Direction]
    if cells := [cell for end in ends for cell in end if ground.can_stand(game, cell)]:
        creatures.move(game, hopper, game.rng.choice(cells))


def paint(pen: Pen, mid_stride: bool) -> None:
    for side in SIDES:
        knee, foot = ((5, 7), (4, 11)) if mid_stride else ((9, -1), (8, 9))
        leg = [(2 * side, 5), (knee[0] * side, knee[1]), (foot[0] * side, foot[1])]
        pen.line(leg, 3.2, INK)
        pen.line(leg, 1.7, mix(GREEN, INK, 0.2))
        pen.line([(side, -7), (3 * side, -10), (6 * side, -11)], 0.9, INK)
    paint_shell(pen, 0, 3, 7.5, 15, GREEN)
    paint_shell(pen, 0, -5, 8, 7, GREEN)
    paint_eyes(pen, 2.7, -5.5, 2.1)


HOPPER: Species[HopperNumbers] = Species(
    "hopper",
    "Hopper",
    "It sits, and then jumps over anything. Coil it as it lands.",
    numbers=HopperNumbers(worth=10, step_moves=22, hop_steps=3),
    colour=GREEN,
    icon=lambda pen, colour: paint(pen, False),
    plural="hoppers",
    on_turn=hop,
    paint_body=paint,
)
