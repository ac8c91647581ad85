"""The Skipper weapon, which explodes at each bounce and hops on."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import show_tinted_blast
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, bounds
from tricade.kit.art import Colour, Pen

LIME: Colour = (0xA8, 0xE8, 0x5A)


@dataclass(frozen=True)
class SkipperWeaponNumbers(Ammunition):
    hops: Annotated[int, bounds(0, 9)]
    hop_speed: Annotated[float, bounds(0, 600)]
    stride_speed: Annotated[float, bounds(0, 600)]


def hop(game: State, shell: Shell, touch: ShellTouch, numbers: SkipperWeaponNumbers) -> bool:
    """Explode and hop onward. Every hop is alike, so that a player can count on it."""
    if isinstance(touch.thing, Tank) or shell.contacts >= numbers.hops:
        return False
    harm.explode(game, shell, touch, numbers)
    shell.vx, shell.vy = math.copysign(numbers.stride_speed, shell.vx), -numbers.hop_speed
    return True


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(-6, 9, 5, 2, colour, -90, 90)
    pen.arc(5, 9, 6, 2, colour, -90, 20)
    pen.line([(-11, 9), (-11, -6)], 2, colour)
    pen.circle(7, -3, 4.4, colour)


SKIPPER = Weapon(
    "skipper",
    "Skipper",
    "Hops on {hops} times, with a blast at each.",
    numbers=SkipperWeaponNumbers(
        Shelf.RIVAL_IN_COVER,
        price=90,
        pack=1,
        radius=28,
        damage=40,
        hops=3,
        hop_speed=170,
        stride_speed=55,
    ),
    on_contact=hop,
    on_landing=harm.explode,
    bot_aims_at=lambda game, info: game.ground.point_before(info.target.x, info.own.x, 50),
    colour=LIME,
    icon=icon,
    falling_icon=trails.dot,
    trail=trails.ShellTrail(trails.square, 4.5),
    cues=(Cue("skipper", show_tinted_blast, sound="skipper"),),
)
