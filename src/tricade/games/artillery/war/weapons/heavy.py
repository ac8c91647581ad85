"""The Heavy weapon: a shell so massive that the wind's force hardly moves it."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import FIRE, SOOT, Colour, Pen

IRON: Colour = (0x9F, 0xB0, 0xD8)


@dataclass(frozen=True)
class HeavyWeaponNumbers(Ammunition):
    weight: Annotated[float, bounds(1, 100)]
    """The shell's mass, as a multiple of a plain shell's."""


def add_mass(game: State, shell: Shell, numbers: HeavyWeaponNumbers) -> None:
    shell.mass *= numbers.weight


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(0, -7, 3.2, 2, colour)
    pen.polygon([(-7, -4), (7, -4), (11, 10), (-11, 10)], colour)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, (SOOT, FIRE[0], FIRE[1]))
    effects.debris(event.x, event.y, colour, count=16, width=event.value)
    effects.shake(9)


HEAVY = Weapon(
    "heavy",
    "Heavy",
    "A hard blow, and the wind barely moves it.",
    numbers=HeavyWeaponNumbers(Shelf.DAMAGE, price=190, pack=2, radius=35, damage=40, weight=8),
    on_fire=add_mass,
    on_landing=harm.explode,
    colour=IRON,
    icon=icon,
    trail=trails.ShellTrail(trails.dot, 8, every=2),
    cues=(Cue("heavy", show, sound="heavy"),),
)
