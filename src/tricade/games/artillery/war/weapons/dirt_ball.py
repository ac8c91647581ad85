"""The Dirt ball weapon, which drops earth to bury a rival or to raise a hill."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import earth, harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, Colour, Pen

DIRT: Colour = (0xD9, 0xA5, 0x6B)


@dataclass(frozen=True)
class DirtBallWeaponNumbers(Ammunition):
    core_share: Annotated[float, bounds(0, 1)]
    """The share of the ball's radius within which it also hurts a tank."""


def drop_earth(
    game: State, shell: Shell, touch: ShellTouch, numbers: DirtBallWeaponNumbers
) -> None:
    game.announce("dirt_ball", shell.x, shell.y, value=numbers.radius)
    for tank in harm.living_tanks(game):
        if tank.distance(shell.x, shell.y) < numbers.radius * numbers.core_share:
            harm.hurt(game, tank, numbers.damage, shell.kind, game.turn)
    earth.add_heap(game, shell.x, shell.y, numbers.radius)
    harm.start_settling(game)


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-12, 9), (-8, -1), (-4, -7), (0, -8), (4, -5), (8, 0), (12, 9)], colour)
    for x, y in ((-4, 3), (1, -2), (5, 5)):
        pen.circle(x, y, 1.3, ERASE)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    first, second, third = effects.earth_colours[:3]
    effects.blast(event.x, event.y, 0.8 * event.value, (third, second, first))
    effects.throw_earth(event.x, event.y - event.value / 2, event.value / 2)


DIRT_BALL = Weapon(
    "dirt_ball",
    "Dirt ball",
    "Buries a tank, which must dig or shoot its way out.",
    numbers=DirtBallWeaponNumbers(
        Shelf.GROUND, price=90, pack=2, radius=58, damage=8, core_share=0.5
    ),
    on_landing=drop_earth,
    bot_waits_to_settle=True,
    colour=DIRT,
    icon=icon,
    trail=trails.ShellTrail(trails.square, 6, every=2),
    cues=(Cue("dirt_ball", show, sound="dirt_ball"),),
)
