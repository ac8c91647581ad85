"""The firebug, whose blast adds the creatures round it to the coil that caught it."""

from dataclasses import dataclass

from tricade.games.snake.expedition.looks import paint_eyes, paint_legs, paint_shell
from tricade.games.snake.expedition.rules import CreatureNumbers, Steps
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Species
from tricade.games.snake.expedition.systems import creatures
from tricade.games.snake.levels.grid import distance
from tricade.games.snake.looks import centre
from tricade.games.snake.state.things import Coil
from tricade.kit import Cue, Event
from tricade.kit.art import WHITE, Colour, Effects, Pen, star, theme

EMBER: Colour = (0xFF, 0x7A, 0x2E)


@dataclass(frozen=True)
class FirebugNumbers(CreatureNumbers):
    blast_steps: Steps


def join_a_crowd(game: ExpeditionState, firebug: Creature, numbers: FirebugNumbers) -> None:
    creatures.join_a_crowd(game, firebug, numbers.blast_steps - 1)


def explode(game: ExpeditionState, coil: Coil, firebug: Creature, numbers: FirebugNumbers) -> None:
    game.announce("firebug_burst", *firebug.cell)
    for creature in game.prey():
        if distance(creature.cell, firebug.cell) <= numbers.blast_steps:
            creatures.catch(game, coil, creature)


def show_burst(effects: Effects, event: Event, colour: Colour) -> None:
    effects.blast(*centre((event.x, event.y)), 1.7)
    effects.wave(*centre((event.x, event.y)), 3.5, colour)
    effects.shake(3)


def paint(pen: Pen, mid_stride: bool) -> None:
    paint_legs(pen, (-2, 2, 5), 10, mid_stride)
    paint_shell(pen, 0, 3, 16, 16, EMBER)
    pen.polygon([(x, y + 3.5) for x, y in star(7, 5.8, 2.8)], theme.AMBER)
    pen.circle(0, 3.5, 2.2, WHITE)
    paint_shell(pen, 0, -6, 8, 6.5, (0x55, 0x22, 0x1A))
    paint_eyes(pen, 2.1, -7, 1.8)


FIREBUG: Species[FirebugNumbers] = Species(
    "firebug",
    "Firebug",
    "When it is caught it bursts, and takes the creatures near it too.",
    numbers=FirebugNumbers(worth=5, step_moves=7, blast_steps=3),
    colour=EMBER,
    icon=lambda pen, colour: paint(pen, False),
    plural="firebugs",
    on_turn=join_a_crowd,
    on_caught=explode,
    paint_body=paint,
    cues=(Cue("firebug_burst", show_burst, sound="blast"),),
)
