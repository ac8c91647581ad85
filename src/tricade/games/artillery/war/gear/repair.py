"""The Repair gear, which restores some of a tank's health at once."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import sparkle
from tricade.games.artillery.war.rules import Shelf, ShopItemNumbers
from tricade.games.artillery.war.state import State, TankGear
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, bounds
from tricade.kit.art import ERASE, Colour, Pen, theme

MAX_HEALTH_TO_USE = 70


@dataclass(frozen=True)
class RepairGearNumbers(ShopItemNumbers):
    points: Annotated[int, bounds(1, 500)]


def mend(game: State, tank: Tank, numbers: RepairGearNumbers) -> bool:
    has_worked = harm.heal(game, tank, numbers.points)
    if has_worked:
        game.announce("repair", *tank.centre)
    return has_worked


def icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-8, 8), (3, -3)], 5, colour)
    pen.circle(4.5, -4.5, 7, colour)
    pen.line([(5, -5), (11, -11)], 5, ERASE)


REPAIR = TankGear(
    "repair",
    "Repair",
    "Mends {points} health.",
    numbers=RepairGearNumbers(Shelf.GEAR, price=80, pack=1, points=30),
    on_use=mend,
    bot_wants=lambda tank, is_in_danger: tank.health <= MAX_HEALTH_TO_USE,
    colour=theme.MINT,
    icon=icon,
    cues=(Cue("repair", sparkle, sound="repair"),),
)
