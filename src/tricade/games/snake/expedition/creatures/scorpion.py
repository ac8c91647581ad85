"""The scorpion, which stings in a cross when the head comes near, and then has to rest."""

from dataclasses import dataclass

from tricade.games.snake.expedition.looks import SIDES, paint_eyes, paint_legs, paint_shell
from tricade.games.snake.expedition.rules import CreatureNumbers, Steps
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Species
from tricade.games.snake.expedition.systems import creatures, harm
from tricade.games.snake.levels.grid import Direction, distance
from tricade.games.snake.rules import Seconds
from tricade.kit.art import INK, WHITE, Colour, Pen

RED: Colour = (0xF0, 0x4E, 0x6E)


@dataclass(frozen=True)
class ScorpionNumbers(CreatureNumbers):
    sight_steps: Steps
    reach: Steps
    """The length of each arm of the cross. A body stops an arm."""
    warning_seconds: Seconds
    sting_seconds: Seconds
    rest_seconds: Seconds
    stalk_seconds: Seconds


def sting(game: ExpeditionState, scorpion: Creature, numbers: ScorpionNumbers) -> None:
    head = game.snake.body[0]
    if game.tick < scorpion.ready_at:
        return
    if distance(scorpion.cell, head) > numbers.sight_steps:
        scorpion.ready_at = game.tick + game.ticks(numbers.stalk_seconds)
        creatures.approach(game, scorpion, head)
        return
    cells = [scorpion.cell]
    for way in Direction:
        for cell in game.board.ray(scorpion.cell, way, numbers.reach):
            if cell in game.occupied:
                break
            cells.append(cell)
    due = harm.mark(game, SCORPION.id, cells, numbers.warning_seconds, numbers.sting_seconds)
    scorpion.ready_at = due + game.ticks(numbers.rest_seconds)


def paint(pen: Pen, mid_stride: bool) -> None:
    paint_legs(pen, (-1, 1.5, 4), 8, mid_stride, 1.1)
    for side in SIDES:
        pen.line([(2 * side, -3), (7 * side, -4), (7 * side, -7)], 2, INK)
        paint_shell(pen, 7 * side, -8, 5.5, 6.5, RED)
        pen.polygon([(7 * side, -8), (5.5 * side, -12), (7.6 * side, -12)], INK)
    for x, y in ((0, 6.5), (1.6, 9.2), (4.6, 9.8), (7.2, 8.2)):
        paint_shell(pen, x, y, 3.6, 3.6, RED)
    pen.polygon([(6.4, 7), (9.6, 2.4), (9.2, 8)], WHITE)
    paint_shell(pen, 0, 0, 8.5, 12, RED)
    paint_eyes(pen, 2, -3.5, 1.8, "angry")


SCORPION: Species[ScorpionNumbers] = Species(
    "scorpion",
    "Scorpion",
    "It stings along a marked cross. Coil it while it rests.",
    numbers=ScorpionNumbers(
        worth=12,
        step_moves=2,
        sight_steps=5,
        reach=3,
        warning_seconds=0.9,
        sting_seconds=0.4,
        rest_seconds=2.6,
        stalk_seconds=1,
    ),
    colour=RED,
    icon=lambda pen, colour: paint(pen, False),
    plural="scorpions",
    on_turn=sting,
    paint_body=paint,
    death_text="was stung by a scorpion",
)
