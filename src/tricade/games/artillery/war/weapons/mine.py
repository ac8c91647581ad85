"""The Mine weapon, which explodes when a tank touches it or ends a turn beside it."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.looks import ArtilleryEffects, sparkle
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.fixed import HULL_RADIUS
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Tank, WarTurnInfo, WeaponRemnant
from tricade.games.artillery.war.systems import harm, remnants
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, FIRE, INK, SOOT, WHITE, Canvas, Colour, Pen, turned

ALARM: Colour = (0xFF, 0x4F, 0x5E)
BLINKS_A_SECOND = 2


@dataclass(frozen=True)
class MineWeaponNumbers(Ammunition):
    senses: Annotated[float, bounds(0, 200)]
    """The distance from a hull, in units, within which ending a turn sets the mine off."""
    touch_reach: Annotated[float, bounds(0, 50)]


def plant(game: State, shell: Shell, touch: ShellTouch, numbers: MineWeaponNumbers) -> None:
    remnants.place(game, shell)
    game.announce("mine_set", shell.x, shell.y)
    harm.start_settling(game)


def is_touched(mine: WeaponRemnant, tank: Tank, numbers: MineWeaponNumbers) -> bool:
    return tank.distance(mine.x, mine.y) <= numbers.touch_reach


def check_touch(game: State, mine: WeaponRemnant, numbers: MineWeaponNumbers) -> None:
    remnants.stay_on_ground(game, mine, numbers)
    if any(is_touched(mine, tank, numbers) for tank in harm.living_tanks(game)):
        _go_off(game, mine, numbers)


def check_nearby(game: State, mine: WeaponRemnant, numbers: MineWeaponNumbers) -> None:
    tanks = [tank for tank in game.turn_takers() if tank.health]
    if any(tank.distance(mine.x, mine.y) <= numbers.senses for tank in tanks):
        _go_off(game, mine, numbers)


def _go_off(game: State, mine: WeaponRemnant, numbers: MineWeaponNumbers) -> None:
    remnants.remove(game, mine)
    harm.blast(game, mine.kind, mine.x, mine.y, numbers.radius, numbers.damage, mine.owner)


def worth(game: State, info: WarTurnInfo) -> float:
    mines = remnants.of_kind(game, "mine")
    return 18 * any(info.target.distance(mine.x, mine.y) < 40 for mine in mines)


def icon(pen: Pen, colour: Colour) -> None:
    pen.circle(0, 0, 7.5, colour)
    for degrees in range(0, 180, 45):
        pen.line(turned([(0, -10.5), (0, 10.5)], degrees), 2.4, colour)
    pen.circle(-2.5, -2.5, 2, ERASE)


def paint_mine(pen: Pen, senses: float) -> None:
    for degrees in range(-90, 91, 20):
        pen.arc(0, 0, senses + HULL_RADIUS - 1, 1.6, (*WHITE, 190), degrees - 4, degrees + 4)
    icon(pen.zoomed(24, share=18 / pen.width), INK)


def draw_mine(
    canvas: Canvas, mine: WeaponRemnant, seconds: float, numbers: MineWeaponNumbers
) -> None:
    size = 2 * (numbers.senses + HULL_RADIUS)
    canvas.stamp(paint_mine, mine.x, mine.y - 3, size, size, numbers.senses)
    canvas.circle(mine.x, mine.y - 3, 3, ALARM if seconds * BLINKS_A_SECOND % 1 < 0.5 else WHITE)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, (SOOT, colour, FIRE[2]))
    effects.sparks(event.x, event.y, FIRE[2], count=18, speed=120, jet=(0, -420))


MINE = Weapon(
    "mine",
    "Mine",
    "Waits for a tank that stays near it, or touches it.",
    numbers=MineWeaponNumbers(
        Shelf.GROUND, price=70, pack=1, radius=50, damage=55, senses=40, touch_reach=4
    ),
    on_landing=plant,
    on_motion=check_touch,
    holds_tank=is_touched,
    on_turn_end=check_nearby,
    bot_worth=worth,
    bot_waits_to_settle=True,
    bot_safe_distance=8,
    colour=ALARM,
    icon=icon,
    trail=trails.ShellTrail(trails.cross, 7, every=2),
    draw_remnant=draw_mine,
    cues=(Cue("mine", show, sound="mine"), Cue("mine_set", sparkle, sound="mine_set")),
)
