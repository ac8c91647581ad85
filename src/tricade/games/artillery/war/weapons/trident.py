"""The Trident weapon, which becomes three exploding shells at the top of its arc."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.artillery.ballistics.looks import sparkle
from tricade.games.artillery.ballistics.things import Shell
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import show_tinted_blast
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class TridentWeaponNumbers(Ammunition):
    speed: Annotated[float, bounds(0, 200)]
    """The speed, in units a second, at which the outer two shells leave the middle one."""


def fork(game: State, shell: Shell, numbers: TridentWeaponNumbers) -> None:
    for change in (-numbers.speed, numbers.speed):
        game.shells.append(replace(shell, vx=shell.vx + change))
    game.announce("fork", shell.x, shell.y)


def icon(pen: Pen, colour: Colour) -> None:
    pen.line([(0, -11), (0, 6)], 2.2, colour)
    pen.line([(-8, 5), (-8, -1), (-5, -4), (5, -4), (8, -1), (8, 5)], 2.2, colour)
    for x in (-8, 0, 8):
        pen.polygon([(x - 3.2, 5), (x + 3.2, 5), (x, 12)], colour)


def prong(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-7, -8), (0, -4), (7, -8), (0, 11)], colour)


TRIDENT = Weapon(
    "trident",
    "Trident",
    "Splits in three at the top of its arc.",
    numbers=TridentWeaponNumbers(
        Shelf.UNSURE_AIM, price=100, pack=1, radius=32, damage=30, speed=48
    ),
    on_apex=fork,
    on_landing=harm.explode,
    colour=theme.PINK,
    icon=icon,
    falling_icon=prong,
    trail=trails.ShellTrail(trails.diamond, 8),
    cues=(Cue("trident", show_tinted_blast, sound="trident"), Cue("fork", sparkle, sound="split")),
)
