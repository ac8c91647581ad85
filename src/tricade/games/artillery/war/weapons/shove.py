"""The Shove weapon: a gust that throws tanks. Their landing does most of the harm."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import Colour, Pen

AIR: Colour = (0xC9, 0xE8, 0xFF)


@dataclass(frozen=True)
class ShoveWeaponNumbers(Ammunition):
    speed: Annotated[float, bounds(0, 900)]


def shove(game: State, shell: Shell, touch: ShellTouch, numbers: ShoveWeaponNumbers) -> None:
    game.announce("shove", shell.x, shell.y, value=numbers.radius)
    for tank in game.tanks:
        if share := harm.nearness(tank, shell.x, shell.y, numbers.radius):
            harm.hurt(game, tank, round(numbers.damage * share), shell.kind, game.turn)
            harm.throw(game, tank, shell.x, shell.y, numbers.speed * (1 + share) / 2)


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(-8, 0, 3, colour)
    for radius in (7.5, 13, 18.5):
        pen.arc(-8, 0, radius, 2.2, colour, 56, 124)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    for share in (0.4, 0.7, 1, 1.3):
        effects.wave(event.x, event.y, event.value * share, colour)
    effects.burst(event.x, event.y, colour, count=22, speed=330, size=10, look="smoke")
    effects.shake(4)


SHOVE = Weapon(
    "shove",
    "Shove",
    "Throws tanks: off a cliff, or into the flood.",
    numbers=ShoveWeaponNumbers(Shelf.MOVING, price=70, pack=1, radius=90, damage=25, speed=400),
    on_landing=shove,
    bot_waits_to_settle=True,
    colour=AIR,
    icon=icon,
    trail=trails.ShellTrail(trails.ring, 11, every=3),
    cues=(Cue("shove", show, sound="shove"),),
)
