"""The Roller weapon: a ball that rolls on from where it lands, and so finds a tank in a hollow."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.fixed import SHELL_RADIUS, TICK_RATE, TICK_SECONDS, WIDTH
from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import Colour, Pen, theme, tinted

TICKS_PER_RUMBLE = 24


@dataclass(frozen=True)
class RollerWeaponNumbers(Ammunition):
    first_speed: Annotated[float, bounds(0, 400)]
    """The greatest speed, in units a second, that the ball keeps from its flight."""
    seconds: Annotated[float, bounds(0, 5)]
    stall_speed: Annotated[float, bounds(0, 400)]
    stall_slope: Annotated[float, bounds(0, 2)]
    """The ball explodes when it is slower than `stall_speed` on a slope below `stall_slope`."""
    clearance: Annotated[float, bounds(0.5, 10)]
    """The gap, in units, between the rolling ball and the ground."""


def start_rolling(
    game: State, shell: Shell, touch: ShellTouch, numbers: RollerWeaponNumbers
) -> bool:
    if touch.thing is not None:
        return False
    shell.vx, shell.rising = maths.clamp(shell.vx, -numbers.first_speed, numbers.first_speed), False
    return True


def roll(game: State, shell: Shell, numbers: RollerWeaponNumbers) -> bool | None:
    if not shell.contacts:
        return None
    ground = game.ground
    slope = ground.slope_at(shell.x, SHELL_RADIUS)
    shell.vx += game.gravity * slope / (1 + slope * slope) * TICK_SECONDS
    x = shell.x + shell.vx * TICK_SECONDS
    y = ground.y_at(x) - SHELL_RADIUS - numbers.clearance
    touch = game.first_touch(shell.x, shell.y, x - shell.x, y - shell.y)
    shell.x, shell.y, shell.vy = x, y, shell.vx * slope
    if shell.ticks % TICKS_PER_RUMBLE == 0:
        game.announce("rolling", x, y)
    shell.ticks += 1
    has_stalled = abs(shell.vx) < numbers.stall_speed and abs(slope) < numbers.stall_slope
    if touch and touch.thing:
        collision.land(game, shell, touch)
    elif has_stalled or shell.ticks >= numbers.seconds * TICK_RATE or not 0 <= x <= WIDTH:
        collision.land(game, shell)
    else:
        return True
    return False


def icon(pen: Pen, colour: Colour) -> None:
    pen.arc(2, -4, 5.6, 2.4, colour)
    pen.circle(2, -4, 1.8, colour)
    pen.line([(-10.5, 1), (10.5, 10)], 2.4, colour)


def show_rolling(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.debris(event.x, event.y, effects.earth_colours[0], count=3)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.boom(event, tinted(colour))
    for side in (-1, 1):
        effects.sparks(event.x, event.y, colour, count=9, speed=60, jet=(side * 300, -40))


ROLLER = Weapon(
    "roller",
    "Roller",
    "Rolls on downhill, and bursts on what it meets.",
    numbers=RollerWeaponNumbers(
        Shelf.RIVAL_IN_COVER,
        price=150,
        pack=2,
        radius=28,
        damage=34,
        first_speed=110,
        seconds=2.2,
        stall_speed=12,
        stall_slope=0.1,
        clearance=1,
    ),
    on_contact=start_rolling,
    on_tick=roll,
    on_landing=harm.explode,
    bot_aims_at=lambda game, info: game.ground.point_before(info.target.x, info.own.x, 30),
    colour=theme.MINT,
    icon=icon,
    falling_icon=trails.ring,
    trail=trails.ShellTrail(trails.ring, 7, every=2),
    cues=(
        Cue("roller", show, sound="roller"),
        Cue("rolling", show_rolling, sound="rolling"),
    ),
)
