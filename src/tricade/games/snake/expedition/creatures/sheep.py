"""The sheep, which runs from the head and so has to be penned by the body."""

from dataclasses import dataclass

from tricade.games.snake.expedition.looks import SIDES, paint_eyes, paint_shell
from tricade.games.snake.expedition.rules import CreatureNumbers, Steps
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Species
from tricade.games.snake.expedition.systems import creatures
from tricade.games.snake.levels.grid import distance
from tricade.games.snake.rules import Seconds
from tricade.kit.art import INK, Colour, Pen, mix, star

WOOL: Colour = (0xFA, 0xF6, 0xEC)


@dataclass(frozen=True)
class SheepNumbers(CreatureNumbers):
    shy_steps: Steps
    """The distance from the head within which the sheep runs."""
    graze_seconds: Seconds


def run_or_graze(game: ExpeditionState, sheep: Creature, numbers: SheepNumbers) -> None:
    if distance(sheep.cell, game.snake.body[0]) <= numbers.shy_steps:
        creatures.flee(game, sheep)
    elif game.tick >= sheep.ready_at:
        sheep.ready_at = game.tick + game.ticks(numbers.graze_seconds)
        creatures.graze(game, sheep)


def paint(pen: Pen, mid_stride: bool) -> None:
    for side in SIDES:
        for y in (-2.0, 7.0):
            pen.circle(6.8 * side, y + side * (1.3 if mid_stride else -1.3), 1.7, INK)
    tufts = [(x, 2.5 + 1.1 * y) for x, y in star(5, 5, 5)]
    for radius, colour in ((3.7, INK), (2.9, mix(WOOL, INK, 0.12))):
        for x, y in tufts:
            pen.circle(x, y, radius, colour)
    pen.ellipse(-0.5, 2, 11, 12, WOOL)
    pen.ellipse(0, -5.4, 13, 3, INK)
    paint_shell(pen, 0, -7, 7, 8, (0x4A, 0x42, 0x52))
    paint_eyes(pen, 1.9, -7, 1.5)


SHEEP: Species[SheepNumbers] = Species(
    "sheep",
    "Sheep",
    "It runs from your head, but cannot cross your body. Coil it.",
    numbers=SheepNumbers(worth=4, step_moves=3, shy_steps=3, graze_seconds=0.9),
    colour=WOOL,
    icon=lambda pen, colour: paint(pen, False),
    plural="sheep",
    on_turn=run_or_graze,
    paint_body=paint,
)
