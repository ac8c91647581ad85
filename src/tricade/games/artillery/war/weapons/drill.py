"""The Drill weapon, which bores straight through earth and forts. The earth above caves in."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.fixed import TICK_SECONDS
from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.fixed import BEDROCK_Y
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Tank, WarTurnInfo
from tricade.games.artillery.war.systems import contacts, harm
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import ERASE, FIRE, Colour, Pen, Point

COPPER: Colour = (0xF2, 0x9E, 0x62)


@dataclass(frozen=True)
class DrillWeaponNumbers(Ammunition):
    speed: Annotated[float, bounds(50, 900)]
    depth: Annotated[float, bounds(0, 400)]
    bore: Annotated[float, bounds(0, 30)]
    """The radius of the drill's tunnel, in units."""
    grind_ticks: Annotated[int, bounds(2, 120)]
    """The ticks from one removal of earth to the next."""


def start_boring(game: State, shell: Shell, touch: ShellTouch, numbers: DrillWeaponNumbers) -> bool:
    if isinstance(touch.thing, Tank):
        return False
    share = numbers.speed / max(1.0, maths.length(shell.vx, shell.vy))
    shell.vx, shell.vy = shell.vx * share, shell.vy * share
    return True


def bore(game: State, shell: Shell, numbers: DrillWeaponNumbers) -> bool | None:
    if not shell.contacts:
        return None
    dx, dy = shell.vx * TICK_SECONDS, shell.vy * TICK_SECONDS
    for tank in harm.living_tanks(game):
        if contact := contacts.sweep_hull(tank, shell.x, shell.y, dx, dy):
            collision.land(game, shell, ShellTouch(contact, tank))
            return False
    shell.x, shell.y, shell.ticks = shell.x + dx, shell.y + dy, shell.ticks + 1
    if shell.ticks % numbers.grind_ticks == 1:
        game.announce("grind", shell.x, shell.y, value=shell.ticks // numbers.grind_ticks)
        harm.dig(game, shell.x, shell.y, numbers.bore)
    if shell.ticks * TICK_SECONDS * numbers.speed < numbers.depth and shell.y < BEDROCK_Y:
        return True
    collision.land(game, shell)
    return False


def below_target(game: State, info: WarTurnInfo) -> Point:
    return info.target.x, info.target.y + 12


def icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-5, -12, 10, 4, colour, 1)
    pen.polygon([(-8, -7), (8, -7), (0, 12)], colour)
    for y in (-3, 1.5, 6):
        pen.line([(-9, y + 1.5), (9, y - 2.5)], 1.3, ERASE)


def show_grind(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.sparks(event.x, event.y, colour, count=5)
    effects.debris(event.x, event.y, effects.earth_colours[1], count=4)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, (effects.earth_colours[3], colour, FIRE[2]))
    spray = partial(effects.burst, speed=70, size=7, gravity=500, seconds=1.3, drift=(0, -520))
    for shade in effects.earth_colours[:2]:
        spray(event.x, event.y, shade, count=14)


DRILL = Weapon(
    "drill",
    "Drill",
    "Bores on through hills and forts, then bursts.",
    numbers=DrillWeaponNumbers(
        Shelf.RIVAL_IN_COVER,
        price=140,
        pack=2,
        radius=38,
        damage=38,
        speed=220,
        depth=85,
        bore=8,
        grind_ticks=10,
    ),
    on_contact=start_boring,
    on_tick=bore,
    on_landing=harm.explode,
    bot_aims_at=below_target,
    colour=COPPER,
    icon=icon,
    trail=trails.ShellTrail(trails.chevron, 8),
    cues=(Cue("drill", show, sound="drill"), Cue("grind", show_grind, sound="dig")),
)
