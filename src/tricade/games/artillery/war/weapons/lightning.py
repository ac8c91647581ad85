"""The Lightning weapon: a rod that draws a bolt down on the highest tank near it."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import WHITE, Colour, Pen

SPARK: Colour = (0xFF, 0xF0, 0x7A)
KINKS, KINK_REACH = 8, 20


@dataclass(frozen=True)
class LightningWeaponNumbers(Ammunition):
    reach: Annotated[float, bounds(0, 500)]
    """The units to each side of the rod within which a tank can be struck."""


def strike(game: State, shell: Shell, touch: ShellTouch, numbers: LightningWeaponNumbers) -> None:
    game.announce("rod", shell.x, shell.y, value=round(numbers.reach))
    near = [tank for tank in harm.living_tanks(game) if abs(tank.x - shell.x) <= numbers.reach]
    x, y = min(near, key=lambda tank: tank.y).pivot if near else (shell.x, shell.y)
    harm.blast(game, shell.kind, x, y, numbers.radius, numbers.damage, game.turn)


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(4, -12), (-8, 2), (-1, 2), (-4, 12), (8, -3), (1, -3)], colour)


def show_rod(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.wave(event.x, event.y, event.value, colour)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    for reach in (KINK_REACH, 2 * KINK_REACH):
        kinks = [
            (event.x + effects.rng.uniform(-reach, reach) * bool(n), event.y * (1 - n / KINKS))
            for n in range(KINKS + 1)
        ]
        effects.beam(kinks, colour, 5)
    effects.flash(event.x, event.y, 84, WHITE, large=True)
    effects.sparks(event.x, event.y, colour, count=22, speed=300)
    effects.shake(5)


LIGHTNING = Weapon(
    "lightning",
    "Lightning",
    "Strikes the highest tank near where it lands.",
    numbers=LightningWeaponNumbers(
        Shelf.RIVAL_IN_COVER, price=170, pack=2, radius=10, damage=26, reach=100
    ),
    on_landing=strike,
    colour=SPARK,
    icon=icon,
    trail=trails.ShellTrail(trails.spark, 11, every=2),
    cues=(Cue("lightning", show, sound="lightning"), Cue("rod", show_rod)),
)
