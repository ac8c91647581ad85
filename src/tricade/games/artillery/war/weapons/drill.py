"""The Drill weapon, which bores straight through earth and forts. The earth above caves in."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.fixed import TICK_SECONDS
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.fixed import BEDROCK_Y
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Tank, WarTurnInfo
from tricade.games.artillery.war.systems import contacts, harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, INK, SOOT, Canvas, Colour, Pen, Point, add_puffs, theme, turned

COPPER: Colour = (0xF2, 0x9E, 0x62)
FOUNTAIN_SECONDS = 1.2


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
    shell.set_speed(numbers.speed)
    return True


def bore(game: State, shell: Shell, numbers: DrillWeaponNumbers) -> bool | None:
    if not shell.contacts:
        return None
    dx, dy = shell.vx * TICK_SECONDS, shell.vy * TICK_SECONDS
    if touch := contacts.touch_of_any_tank(game, shell.x, shell.y, dx, dy):
        collision.land(game, shell, touch)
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


def paint_drill(pen: Pen, degrees: int, twist: int) -> None:
    pen.polygon(turned([(-12, -20), (12, -20), (12, -8), (0, 22), (-12, -8)], degrees), INK)
    pen.polygon(turned([(-10, -18), (10, -18), (10, -10), (-10, -10)], degrees), COPPER)
    pen.polygon(turned([(-10, -8), (10, -8), (0, 18)], degrees), theme.TEXT)
    for y in range(-6 + 3 * twist, 13, 6):
        half = (18 - y) / 2.7
        pen.line(turned([(-half, y + 1.5), (half, y - 1.5)], degrees), 1.6, INK)


def draw_drill(canvas: Canvas, shell: Shell, place: Point) -> None:
    if shell.contacts:
        seconds = shell.ticks * TICK_SECONDS
        canvas.line((place[0] - shell.vx * seconds, place[1] - shell.vy * seconds), place, SOOT, 15)
    trails.stamp_along(canvas, paint_drill, shell, place, 48, shell.ticks // 4 % 2)


def show_grind(effects: WarEffects, event: Event, colour: Colour) -> None:
    effects.sparks(event.x, event.y, colour, count=8)
    effects.debris(event.x, event.y, effects.earth_colours[1], count=6)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show a blast under the ground, and the tall fountain of earth that it throws up."""
    x, y, earth = event.x, min(event.y, effects.ground_y(event.x)), effects.earth_colours

    def draw(canvas: Canvas, age: float) -> None:
        height = 760 * age * (1 - age / FOUNTAIN_SECONDS)
        puffs = [
            (
                x + 9 * math.sin(2.4 * n) * (1 + age),
                y + 20 - height * n / 13,
                13 + n,
                earth[1 + n % 2],
            )
            for n in range(14)
        ]
        add_puffs(canvas, puffs, min(1.0, 3 * (FOUNTAIN_SECONDS - age)))

    effects.animate(FOUNTAIN_SECONDS, draw)
    effects.flash(x, event.y, 2 * event.value, colour, large=True)
    spray = partial(effects.burst, speed=110, size=10, gravity=620, seconds=1.6, drift=(0, -700))
    for shade in earth[:3]:
        spray(x, y, shade, count=16)
    effects.shake(11)


DRILL = Weapon(
    "drill",
    "Drill",
    "Bores on through hills and forts, then erupts.",
    numbers=DrillWeaponNumbers(
        Shelf.RIVAL_IN_COVER,
        price=100,
        pack=1,
        radius=50,
        damage=55,
        speed=220,
        depth=70,
        bore=8,
        grind_ticks=10,
    ),
    on_contact=start_boring,
    on_tick=bore,
    on_landing=harm.explode,
    bot_aims_at=below_target,
    colour=COPPER,
    draw_shell=draw_drill,
    icon=icon,
    trail=trails.ShellTrail(trails.chevron, 8),
    cues=(Cue("drill", show, sound="drill"), Cue("grind", show_grind, sound="dig")),
)
