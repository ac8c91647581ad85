"""The Air strike weapon: a marker shell, on which bombs fall from straight above."""

from dataclasses import dataclass, replace
from typing import Annotated

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import Colour, Pen, theme


@dataclass(frozen=True)
class AirStrikeWeaponNumbers(Ammunition):
    bombs: Annotated[int, bounds(1, 9)]
    gap: Annotated[float, bounds(0, 100)]
    height: Annotated[float, bounds(0, 500)]
    """The first bomb's starting height above the top of the field, in units."""
    stagger: Annotated[float, bounds(0, 200)]
    """The units by which each bomb starts higher than the one before."""
    speed: Annotated[float, bounds(0, 900)]


def drop_bombs(
    game: State, shell: Shell, touch: ShellTouch, numbers: AirStrikeWeaponNumbers
) -> None:
    if shell.contacts:  # This shell is one of the bombs.
        harm.explode(game, shell, touch, numbers)
        return
    game.announce("air_raid", shell.x, shell.y)
    for number in range(numbers.bombs):
        x = shell.x + (number - (numbers.bombs - 1) / 2) * numbers.gap
        y = -numbers.height - number * numbers.stagger
        bomb = replace(shell, x=x, y=y, vx=0.0, vy=numbers.speed, contacts=1, rising=False)
        game.shells.append(bomb)


def bomb(pen: Pen, colour: Colour, x: float = 0, y: float = 0, size: float = 1.7) -> None:
    outline = [(-3, -7), (0, -5), (3, -7), (1.6, -3), (3, 0), (3, 4), (0, 7), (-3, 4), (-3, 0)]
    pen.polygon([(x + a * size, y + b * size) for a, b in [*outline, (-1.6, -3)]], colour)


def icon(pen: Pen, colour: Colour) -> None:
    for x, y in ((-8.5, -4), (0, 4), (8.5, -4)):
        bomb(pen, colour, x, y, 1.1)


def show_marker(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.beam([(event.x, event.y), (event.x, 0)], theme.CORAL, 5)
    effects.burst(event.x, event.y, theme.CORAL, size=10, speed=30, gravity=-90, look="smoke")


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.boom(event)
    effects.sparks(event.x, event.y, colour, count=8, speed=60, jet=(0, -330))


AIR_STRIKE = Weapon(
    "air_strike",
    "Air strike",
    "{bombs} bombs fall in a row where it lands.",
    numbers=AirStrikeWeaponNumbers(
        Shelf.UNSURE_AIM,
        price=170,
        pack=1,
        radius=24,
        damage=21,
        bombs=5,
        gap=32,
        height=30,
        stagger=34,
        speed=330,
    ),
    on_landing=drop_bombs,
    colour=theme.SKY,
    icon=icon,
    falling_icon=bomb,
    trail=trails.ShellTrail(trails.chevron, 7, every=2),
    cues=(
        Cue("air_strike", show, sound="air_strike"),
        Cue("air_raid", show_marker, sound="air_raid"),
    ),
)
