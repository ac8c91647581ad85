"""The stinkbug, which hangs about other creatures, and spoils any coil that it is in."""

from dataclasses import dataclass

from tricade.games.snake.expedition.looks import paint_eyes, paint_legs
from tricade.games.snake.expedition.rules import CreatureNumbers, Steps
from tricade.games.snake.expedition.state import Creature, ExpeditionState, Species
from tricade.games.snake.expedition.systems import creatures
from tricade.games.snake.looks import centre
from tricade.games.snake.state.things import Coil
from tricade.kit import Cue, Event
from tricade.kit.art import INK, WHITE, Colour, Effects, Pen, mirrored

STENCH: Colour = (0xA8, 0xB8, 0x2A)


@dataclass(frozen=True)
class StinkbugNumbers(CreatureNumbers):
    steps_apart: Steps


def hang_about(game: ExpeditionState, stinkbug: Creature, numbers: StinkbugNumbers) -> None:
    creatures.join_a_crowd(game, stinkbug, numbers.steps_apart)


def spoil(game: ExpeditionState, coil: Coil, stinkbug: Creature, numbers: StinkbugNumbers) -> None:
    coil.factor = 0
    game.announce("stank", *stinkbug.cell)


def show_stench(effects: Effects, event: Event, colour: Colour) -> None:
    at = centre((event.x, event.y))
    effects.burst(*at, colour, count=9, speed=4, size=0.7, seconds=1.3, look="smoke")


def paint(pen: Pen, mid_stride: bool) -> None:
    paint_legs(pen, (-2, 2, 5), 10.5, mid_stride)
    shield = mirrored([(3.5, -8), (9, -3), (7, 5), (0, 11)])
    pen.line([*shield, shield[0]], 1.8, INK)
    pen.polygon(shield, STENCH)
    for tilt in (-3.2, 3.2):
        pen.line([(-3.2, 2.5 - tilt), (3.2, 2.5 + tilt)], 3.4, INK)
    for tilt in (-3.2, 3.2):
        pen.line([(-3.2, 2.5 - tilt), (3.2, 2.5 + tilt)], 1.6, WHITE)
    paint_eyes(pen, 2.4, -6.5, 1.8)


STINKBUG: Species[StinkbugNumbers] = Species(
    "stinkbug",
    "Stinkbug",
    "Keep it out of your coil, or nothing in there counts.",
    numbers=StinkbugNumbers(worth=0, step_moves=9, steps_apart=3),
    colour=STENCH,
    icon=lambda pen, colour: paint(pen, False),
    plural="stinkbugs",
    is_prey=False,
    on_turn=hang_about,
    on_caught=spoil,
    paint_body=paint,
    cues=(Cue("stank", show_stench, sound="rot"),),
)
