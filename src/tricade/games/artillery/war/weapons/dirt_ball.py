"""A ball of earth, to bury a rival or to raise a hill."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell, Touch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.bursts import Bursts
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import earth, harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, Colour, Pen

DIRT: Colour = (0xD9, 0xA5, 0x6B)


@dataclass(frozen=True)
class Numbers(Ammunition):
    core_share: Annotated[float, bounds(0, 1)]
    """Of its radius, within which it also hurts."""


def dump(game: State, shell: Shell, touch: Touch, numbers: Numbers) -> None:
    game.announce("dirt_ball", shell.x, shell.y, value=numbers.radius)
    for tank in harm.living(game):
        if tank.distance(shell.x, shell.y) < numbers.radius * numbers.core_share:
            harm.hurt(game, tank, numbers.damage, shell.kind, game.turn)
    earth.heap(game, shell.x, shell.y, numbers.radius)
    harm.disturb(game)


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-12, 9), (-8, -1), (-4, -7), (0, -8), (4, -5), (8, 0), (12, 9)], colour)
    for x, y in ((-4, 3), (1, -2), (5, 5)):
        pen.circle(x, y, 1.3, ERASE)


def show(effects: Bursts, event: Event, colour: Colour) -> None:
    first, second, third = effects.earth[:3]
    effects.bloom(event.x, event.y, 0.8 * event.value, (third, second, first))
    effects.clods(event.x, event.y - event.value / 2, event.value / 2)


DIRT_BALL = Weapon(
    "dirt_ball",
    "Dirt ball",
    "Buries a tank, which must dig or shoot its way out.",
    numbers=Numbers(Shelf.GROUND, price=90, pack=2, radius=58, damage=8, core_share=0.5),
    on_landing=dump,
    bot_waits=True,
    colour=DIRT,
    icon=icon,
    trail=trails.Trail(trails.square, 6, every=2),
    cues=(Cue("dirt_ball", show, sound="dirt_ball"),),
)
